"""Effects: each is a function from the time, 0 to 1, to one square frame."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.figures.canvas import CLEAR, Picture, blank, save, stamp, swapped
from studio.figures.drawing import fill
from studio.figures.sources import grids

FRAMES = 6

Effect = Callable[[float], Picture]


def polar(size: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    ys, xs = np.indices((size, size)) - (size - 1) / 2
    return np.hypot(xs, ys), np.arctan2(ys, xs)


def around(size: int, count: int, radius: float, turn: float = 0) -> list[tuple[float, float]]:
    angles = [2 * math.pi * (index + turn) / count for index in range(count)]
    return [(size / 2 + radius * math.cos(angle), size / 2 + radius * math.sin(angle)) for angle in angles]


def slash(t: float) -> Picture:
    frame, (radius, angle) = blank(32, 32), polar(32)
    head, tail = min(1.4, 0.3 + 4 * t), -1.6 + 2.2 * t * t
    width = np.sin(np.clip((angle - tail) / (head - tail), 0, 1) ** 1.6 * math.pi) * (10 - 7 * t)
    for colour, share in (("B", 1), ("C", 0.8), ("P", 0.5)):
        frame[(radius < 15) & (radius > 15 - width * share)] = colour
    return frame


def star(size: int, points: int, colours: str, t: float) -> Picture:
    frame, (radius, angle) = blank(size, size), polar(size)
    spike = np.abs((angle * points / math.pi + 0.5) % 2 - 1) ** 2
    reach = size / 2 * min(1, 0.6 + 1.5 * t) * (0.35 + 0.65 * spike)
    for colour, share in zip(colours, (1, 0.8, 0.55)):
        frame[(radius < reach * share) & (radius > size * 0.55 * (t - 0.3))] = colour
    return frame


def ring(colours: str, t: float, size: int = 48) -> Picture:
    frame, (radius, _) = blank(size, size), polar(size)
    outer = 8 + (size / 2 - 8.5) * math.sqrt(t)
    for colour, share in zip(colours, (1, 0.7, 0.35)):
        frame[(radius < outer) & (radius > outer - (6 - 4.8 * t) * share)] = colour
    return frame


def peal(t: float) -> Picture:
    """Thin waves, one after another. It is drawn large, since it is shown several cells wide."""
    frame, (radius, angle) = blank(112, 112), polar(112)
    for wave, colour in enumerate("PYy"):
        reach = 55 * math.sqrt(0.2 + 0.8 * t) - wave * (9 - 4 * t)
        is_whole = np.cos(angle * 10 + wave * math.pi) > 1.5 * t * t + 0.35 * wave - 1.4
        frame[(abs(radius - reach + 1) < 1.1 - 0.25 * wave) & is_whole] = colour
    return frame


def puffs(size: int, count: int, ramp: str, t: float) -> Picture:
    frame = blank(size, size)
    for index, (x, y) in enumerate(around(size, count, size * (0.1 + 0.27 * math.sqrt(t)), 0.3)):
        radius = size * (0.19 - 0.15 * t * t) * (1 - index % 2 * 0.25)
        fill(frame, "lock", ramp, radius, radius, x, y - 2 * t, x, y - 2 * t)
    return frame


def _burst(t: float) -> Picture:
    frame = puffs(48, 9, ("yYP", "yYP", "RyY", "rRy", "mrR", "k12")[round(t * 5)], t)
    return stamp(frame, star(40, 7, "yYP", t * 1.5), 4, 4) if t < 0.5 else frame


def fire(t: float) -> Picture:
    frame = blank(32, 32)
    for x, height in ((9, 15), (23, 17), (16, 25)):
        rise, sway = math.sin(math.pi * (0.2 + 0.72 * t)), 2.5 * math.sin(9 * t + x)
        base = 25 - 12 * t * t
        for colour, share in (("r", 1), ("R", 0.85), ("Y", 0.58), ("P", 0.3)):
            top = max(1, base - height * rise * share)
            fill(frame, "lock", colour, 5.5 * rise * share, 0.5,
                 x, base, x - sway, (base + top) / 2, x + sway, top)
    return frame


def frost(t: float) -> Picture:
    frame = ring("bBC", t)
    for x, y in sorted(around(48, 9, 6 + 13 * math.sqrt(t)), key=lambda place: place[1]):
        height = 2 + 8 * math.sin(math.pi * (0.15 + 0.8 * t))
        fill(frame, "poly", "BCPb", x - height / 3, y, x, y - height, x + height / 3, y, x, y + 2)
    return frame


def rising(size: int, colours: str, t: float) -> Picture:
    frame = blank(size, size)
    top, bottom = size * (0.72 - 0.5 * t), size * (0.92 - 0.5 * t)
    fill(frame, "oval", colours[0], size * 0.2, top, size * 0.8, bottom)
    fill(frame, "oval", CLEAR, size * 0.2 + 2, top - 1, size * 0.8 - 2, bottom - 2)
    for index in range(size // 5):
        x, y = index * 0.382 % 1 * (size - 8), (0.45 + index * 0.27 % 0.4 - 0.45 * t) * size
        sparkle = grids("props")["sparkle"][(index + round(t * 5)) % 4]
        stamp(frame, swapped(sparkle, "YP", colours), round(x), round(y))
    return frame


def _warn(t: float) -> Picture:
    frame, (radius, _) = blank(64, 64), polar(64)
    frame[radius < 32] = "~"
    frame[np.abs(radius - 4 - 25 * t) < 0.6] = "R"
    frame[np.abs(radius - 31) < 1] = "R"
    frame[np.abs(radius - 31.5) < 0.5] = "m"
    return frame


EFFECTS: dict[str, Effect] = {
    "slash": slash, "burst": _burst, "fire": fire, "frost": frost, "warn": _warn,
    "hit": partial(star, 20, 4, "yYP"), "crit": partial(star, 32, 7, "rYP"), "ring": partial(ring, "yYP"),
    "dust": partial(puffs, 16, 4, "8pP"), "poof": partial(puffs, 32, 7, "34P"),
    "heal": partial(rising, 32, "LP"), "level_up": partial(rising, 48, "YP"), "peal": peal,
}


def save_strips(art: Path, effects: dict[str, Effect], count: int = FRAMES) -> None:
    for name, effect in effects.items():
        frames = [effect(step / (count - 1)) for step in range(count)]
        save(np.hstack(frames), art / "effects" / f"{name}.png")


def build(art: Path) -> None:
    save_strips(art, EFFECTS)
