"""Frames, pointers and the program's icon."""

from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, blank, enlarged, outlined, save, swapped
from studio.figures.drawing import draw
from studio.figures.sources import grid

# Each nine-slice's grid, with the colours of its frame and inside.
FRAMES = {"panel": ("panel", "vtTh"), "slot": ("slot", "vtTh"), "button": ("button", "k12k"),
          "button_focus": ("button", "5yYm")}
SYMBOLS = ("cursor", "heart", "mana", "more", "prompt", "marker", "missing")


def build(art: Path) -> None:
    folder = art / "ui"
    for name, (source, colours) in FRAMES.items():
        quarter = swapped(grid("ui", source), "vtTh", colours)
        save(np.pad(quarter, (0, 12), "symmetric"), folder / f"{name}.png")
    for name in SYMBOLS:
        save(outlined(np.pad(grid("ui", name), 1, constant_values=CLEAR)), folder / f"{name}.png")
    save(grid("ui", "shadow"), folder / "shadow.png")
    save(enlarged(outlined(draw(blank(32, 32), "ui", "icon")), 2), folder / "icon.png")
