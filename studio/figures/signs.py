"""Emotes, and small marks."""

from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, Picture, outlined, save, stamp
from studio.figures.sources import grid, grids


def edged(picture: Picture) -> Picture:
    return outlined(np.pad(picture, 1, constant_values=CLEAR))


def build(art: Path) -> None:
    for name in grids("emotes").keys() - {"bubble"}:
        bubble = stamp(grid("emotes", "bubble").copy(), grid("emotes", name), 2, 1)
        save(edged(bubble), art / "emotes" / f"{name}.png")
    for name in grids("marks"):
        save(edged(grid("marks", name)), art / "ui" / f"{name}.png")
