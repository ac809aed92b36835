"""Makes only some sounds: `python3 -m studio.sound music/inn steps/`."""

import sys
from pathlib import Path

from studio.sound import build

for wanted in sys.argv[1:]:
    build(Path(__file__).resolve().parents[2] / "missions", wanted)
