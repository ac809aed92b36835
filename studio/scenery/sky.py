"""The sea of clouds under the mountain, at three hours of the day, and the far peaks that stand in it."""

import random

import numpy as np

from .canvas import CELL, Canvas, rim, shift
from .tilesets import Prop

# Hollow, body, light and gleam; then the far rock's shade, body and light.
HOURS = {"day": ("vwPP", "uvw"), "dawn": ("nSPP", "mns"), "dusk": ("lmnS", "tlm")}
SEA = (14 * CELL, 12 * CELL)


def _heap(canvas: Canvas, ramp: str, left: int, foot: int, width: int, seed: int) -> None:
    """Paints round billows, tallest in the middle, whose feet melt into what is behind them."""
    dice, (x, y) = random.Random(seed), canvas.coordinates()
    checks = (x + y) % 2 == 0
    for row, share in enumerate((0.45, 0.85, 1.0)):
        count = max(2, round(width * share / 19))
        for n in dice.sample(range(count), count):
            radius = dice.randint(9, 14) - row
            cx = left + width / 2 + (n / (count - 1) - 0.5) * (width * share - 28) + dice.randint(-2, 2)
            cy = foot - 26 + row * 9 + dice.randint(-3, 3)
            reach = np.hypot((x - cx) / 1.25, y - cy)
            puff = (reach < radius) & ((y < foot - 4) | checks & (y < foot))
            lit = puff & (np.hypot((x - cx - 2) / 1.3, y - cy - 9 + row * 2) > radius)
            canvas.fill(ramp[1], puff)
            canvas.fill(ramp[2], lit | puff & shift(lit, 0, 2) & checks)
            canvas.fill(ramp[3], rim(puff, 1, 2) & lit)


def sea(ramp: str) -> Canvas:
    """Repeats without a seam."""
    width, height = SEA
    canvas = Canvas(width, height, ramp[1])
    heaps = ((10, 34, 110), (130, 44, 84), (176, 66, 70), (50, 84, 116), (150, 112, 104), (204, 132, 64),
             (40, 142, 90), (106, 166, 126))
    x, y = canvas.coordinates()
    turn = x * 2 * np.pi / width
    hollows = np.sin(y * 6 * np.pi / height + 2 * np.sin(turn) + np.sin(4 * turn) / 3)
    canvas.fill(ramp[0], hollows + (x + y) % 2 * 0.4 > 0.8)
    canvas.fill(ramp[1], (x % 2 == y % 2) | (y % 2 == 0) & (hollows < 0.75))
    canvas.fill("+", hollows + (x + y) % 2 * 0.25 < -0.5)
    for down in (-height, 0, height):
        for seed, (left, foot, span) in enumerate(heaps):
            for across in (0, -width):
                _heap(canvas, ramp[:3] + ramp[2], left + across, foot + down, span, seed)
    return canvas


def billow(ramp: str, width: int) -> Canvas:
    canvas = Canvas(width + 12, 46)
    _heap(canvas, ramp, 6, 46, width, width)
    return canvas


def far_peaks(cloud: str, rock: str, seed: int) -> Canvas:
    """Three stone towers, pale with distance."""
    canvas, dice = Canvas(6 * CELL, 7 * CELL), random.Random(seed)
    x, y = canvas.coordinates()
    for cx, top in ((48, 4), (68, dice.randint(22, 40)), (29, dice.randint(30, 46))):
        half = 3.2 * (y - top).clip(0) ** 0.38 + np.sin(y // 5 * 2.1 + cx) * (y > top + 4)
        out = (x - cx - np.sin(y / 13 + cx) * 2) / (half + 0.01)
        tower = (abs(out) < 1) & (y > top) & (y < 98)
        canvas.fill(rock[1], tower)
        canvas.fill(rock[2], tower & ((out < -0.35) | (abs(out) < 0.1) & (y % 17 < 9)))
        canvas.fill(rock[0], tower & ((out > 0.6) | rim(tower, 0, 3)))
    haze = (y > 50) & (x % 2 == 0) & (y % 2 == 0) | (y > 60) & ((x + y) % 2 == 0) | (y > 72) & (y % 2 == 0)
    canvas.fill(cloud[1], canvas.solid() & haze)
    _heap(canvas, cloud, 4, 111, 88, seed)
    return canvas


def stamps(hour: str) -> dict[str, Canvas]:
    cloud, rock = HOURS[hour]
    return {f"{hour}_sea": sea(cloud), f"{hour}_peaks": far_peaks(cloud, rock, len(hour))}


def props() -> dict[str, Prop]:
    return {f"{hour}_{size}": Prop(billow(cloud, width), (0, 0)) for hour, (cloud, _) in HOURS.items()
            for size, width in (("puff", 60), ("billow", 88))}
