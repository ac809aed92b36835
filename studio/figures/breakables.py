"""What blows and fire act on: pots, grass, oil, brambles and torches, and the bits that fly off them."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, Picture, blank, outlined, save, stamp
from studio.figures.drawing import fill
from studio.figures.effects import around, polar, save_strips
from studio.figures.props import framed
from studio.figures.sources import grids

# Each pot's glaze, its band, and what shows in its mouth.
POTS = {"pot": ("678", "p", "5"), "oil_jar": ("k12", "Y", "y"), "water_jar": ("bBC", "P", "n")}
# Each blade's foot and height.
BLADES = ((3, 15, 9), (8, 14, 12), (13, 14, 11), (17, 15, 8), (5, 20, 10), (10, 21, 11), (15, 20, 10))


def _pot(glaze: str, band: str, contents: str) -> Picture:
    body = blank(14, 15)
    fill(body, "curve", glaze, 4, 3, 9, 3, 13, 7, 10, 14, 3, 14, 0, 7)
    zigzag = np.indices(body.shape)[0] == 8 + np.indices(body.shape)[1] // 2 % 2
    body[zigzag & (body != CLEAR)] = band
    fill(body, "oval", glaze[2], 2, 0, 11, 4)
    fill(body, "oval", contents, 4, 1, 9, 3)
    return framed(body)


def _tall_grass(step: int) -> Picture:
    frame = blank(22, 24)
    for x, foot, height in BLADES:
        tuft, sway = blank(22, 24), math.sin(step * math.pi / 2 + x / 5)
        for lean, colour in ((2.2, "g"), (0, "G"), (-2.2, "L")):
            top = foot - height + abs(lean)
            fill(tuft, "lock", colour, 1.1, 0.5, x + 1 + lean / 3, foot, x + 1 + lean + sway, top)
        stamp(frame, outlined(tuft, "e"))
    return frame


def _stubble() -> Picture:
    frame = blank(22, 24)
    for x, foot, _ in BLADES:
        stamp(frame, np.array([list("L.L"), list("geg")]), x, foot - 2)
    return frame


def _oil(step: int) -> Picture:
    frame, (radius, angle) = blank(20, 20), polar(20)
    frame[radius < 9 - 0.9 * np.cos(angle * 4)] = "6"
    frame[radius < 8.2 - 0.9 * np.cos(angle * 4)] = "7"
    for n, (x, y) in enumerate(((5, 6), (11, 10), (6, 13))):
        frame[y, x:x + 2 + (step + n) % 3] = "yYP"[(step + n) % 3]
    return frame


def _blaze(step: int) -> Picture:
    frame = _oil(step)
    for n, (x, y) in enumerate(((0, 2), (9, 1), (5, 7))):
        stamp(frame, grids("props")["flame"][(step + n) % 4], x, y)
    return frame


def _brambles() -> Picture:
    body = blank(20, 21)
    fill(body, "oval", "5", 3, 9, 16, 20)
    for foot, bend, tip, height in ((5, 2, 3, 6), (14, 17, 16, 5), (8, 5, 9, 2), (11, 15, 11, 3),
                                    (15, 9, 2, 12), (4, 10, 17, 12), (10, 7, 6, 8), (9, 12, 14, 9)):
        middle = (19 + height) // 2 - 1
        fill(body, "lock", "6785", 1.4, 0.5, foot, 19, bend, middle, tip, height)
        body[middle - 2:middle, bend + (1 if bend > 9 else -1) * 2] = "p"
        body[height - 1, tip] = "P"
    return framed(body)


def _torch(embers: str) -> Picture:
    body = blank(12, 26)
    fill(body, "poly", "567", 1, 25, 4, 21, 7, 21, 10, 25)
    fill(body, "box", "678", 4, 13, 7, 21)
    fill(body, "box", "7yY", 3, 17, 8, 18)
    fill(body, "poly", "7yY", 0, 9, 11, 9, 8, 13, 3, 13)
    fill(body, "oval", "Y", 0, 7, 11, 10)
    fill(body, "box", embers, 2, 8, 9, 9)
    return framed(body)


def _bits(colours: str, t: float) -> Picture:
    """Thrown up and out, and falling."""
    frame = blank(32, 32)
    for n, (x, y) in enumerate(around(32, 9, 3 + 10 * math.sqrt(t), 0.2)):
        y, size = y - 5 * math.sin(math.pi * t), 2.6 - 1.6 * t
        fill(frame, "poly", colours[n % 3], x - size, y, x + n % 2, y - size, x + size, y + 1)
    return outlined(frame, "k")


def _props() -> Iterator[tuple[str, list[Picture]]]:
    for name, colours in POTS.items():
        yield name, [_pot(*colours)] * 4
    yield "tall_grass", [_tall_grass(step) for step in range(4)]
    yield "stubble_flat", [_stubble()] * 4
    yield "oil_flat", [_oil(step) for step in range(4)]
    yield "blaze_flat_lit", [_blaze(step) for step in range(4)]
    yield "brambles", [_brambles()] * 4
    yield "torch", [_torch("K")] * 4
    yield "torch_lit", [stamp(_torch("R"), flame, 3, 1) for flame in grids("props")["flame"]]


def build(art: Path) -> None:
    for name, frames in _props():
        save(np.hstack(frames), art / "props" / f"{name}.png")
    save_strips(art, {"shards": partial(_bits, "78p"), "clippings": partial(_bits, "gGL")})
