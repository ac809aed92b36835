"""Streaks that lie over any water, and make it a current that can be waded."""

import math

import numpy as np

from .canvas import CELL, Canvas, Mask, Point
from .place import Place, corner_count
from .tilesets import Frames, Sheet

WAYS = {"e": (1, 0), "s": (0, 1), "w": (-1, 0), "n": (0, -1)}
FRAMES, SPEED = 8, 2
STREAKS = ((2, 3), (9, 7), (5, 12))


def _streaks(way: str) -> Frames:
    dx, dy = WAYS[way]
    frames = [Canvas(CELL, CELL) for _ in range(FRAMES)]
    for frame, canvas in enumerate(frames):
        for x, y in STREAKS:
            for along, colour in enumerate("vvvww", frame * CELL // FRAMES):
                canvas.rect(colour, (x + dx * along) % CELL, (y + dy * along) % CELL, 1)
    return frames


def sheet(first_gid: int) -> Sheet:
    result = Sheet("eddies", first_gid, {f"eddy_{way}": _streaks(way) for way in WAYS}, {})
    for way in WAYS:
        result.describe(f"eddy_{way}", 1000 // (SPEED * FRAMES), ground="water", current=f"{way} {SPEED}")
    return result


def whirl(p: Place, water: Mask, middle: Point) -> None:
    """Opens some water, and turns it clockwise. The water's rim draws inward, so what floats stays in."""
    wet = corner_count(water) >= 3
    p.blocked[corner_count(water) > 0] = False
    for y, x in np.argwhere(wet).tolist():
        ahead = round(math.atan2(y + 0.5 - middle[1], x + 0.5 - middle[0]) * 2 / math.pi + 1)
        ways = (list(WAYS)[quarter % 4] for quarter in range(ahead, ahead + 4))
        way = next(way for way in ways if wet[y + WAYS[way][1], x + WAYS[way][0]])
        p.stamp(f"eddy_{way}", x, y, "eddies")
