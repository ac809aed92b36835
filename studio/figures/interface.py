"""Frames, pointers, the plain backdrop and the program's icon."""

from pathlib import Path

import numpy as np
from PIL import Image

from studio.figures.canvas import CLEAR, blank, enlarged, outlined, save, swapped
from studio.figures.drawing import draw
from studio.figures.sources import grid

# Each nine-slice's grid, with the colours of its frame and inside.
FRAMES = {"panel": ("panel", "vtTh"), "slot": ("slot", "vtTh"), "button": ("button", "k12k"),
          "button_focus": ("button", "5yYm")}
SYMBOLS = ("cursor", "heart", "mana", "more", "prompt", "marker", "missing")
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def _backdrop() -> Image.Image:
    """A compass rose in a pool of light, as a white stencil that the window tints."""
    width, height, levels = 640, 400, 7
    ys, xs = np.indices((height, width))
    dx, dy = xs - (width - 1) / 2, ys - (height - 1) * 0.42
    radius, angle = np.hypot(dx, dy), np.arctan2(dx, -dy)
    pool = np.clip(0.85 - np.hypot(dx / 1.4, dy) / 330, 0, 1)
    light = np.floor(pool * levels + BAYER[ys % 4, xs % 4]) / levels * 0.8
    ticks = (np.abs((angle / np.pi * 32 + 0.5) % 1 - 0.5) * radius * np.pi / 32 < 0.6) & (np.abs(radius - 117) < 4)
    light[ticks | (np.abs(radius - 112) < 0.6) | (np.abs(radius - 122) < 0.6) | (np.abs(radius - 70) < 0.6)] = 1
    for count, turn, length, breadth in ((8, 0.5, 84, 12), (4, 0.5, 106, 20), (4, 0, 150, 24)):
        offset = ((angle / (2 * np.pi) * count + turn + 0.5) % 1 - 0.5) * 2 * np.pi / count
        along, across = radius * np.cos(offset), radius * np.sin(offset)
        point = np.abs(across) < breadth * (1 - along / length)
        light[point] = np.where(across > 0, 1, 0.22)[point]
    return Image.fromarray(np.dstack([np.full(light.shape, 255), light * 255]).astype(np.uint8))


def build(art: Path) -> None:
    folder = art / "ui"
    for name, (source, colours) in FRAMES.items():
        quarter = swapped(grid("ui", source), "vtTh", colours)
        save(np.pad(quarter, (0, 12), "symmetric"), folder / f"{name}.png")
    for name in SYMBOLS:
        save(outlined(np.pad(grid("ui", name), 1, constant_values=CLEAR)), folder / f"{name}.png")
    save(grid("ui", "shadow"), folder / "shadow.png")
    save(enlarged(outlined(draw(blank(32, 32), "ui", "icon")), 2), folder / "icon.png")
    _backdrop().save(folder / "backdrop.png", optimize=True)
