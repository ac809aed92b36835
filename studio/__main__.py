"""Builds the art and sound into missions/: `python3 -m studio [PART...]`."""

import importlib
import sys
from pathlib import Path

PARTS = ("scenery", "figures", "fonts", "sound", "signature")
MISSIONS = Path(__file__).resolve().parent.parent / "missions"

for part in sys.argv[1:] or PARTS:
    importlib.import_module(f"studio.{part}").build(MISSIONS)
