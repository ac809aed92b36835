"""The cave and mountain sheets."""

import math
import random

import numpy as np

from . import sky
from . import terrain as t
from .canvas import CELL, Canvas, Mask, grow, rim, shift, shrink
from .sheets import GROUND_WEIGHTS, MOSS, cave_mouth, stairs
from .tilesets import Frames, Sheet

COBBLES = ((2, 2), (10, 4), (5, 10), (13, 12))


def plank_bridge() -> Canvas:
    """A west and an east tile, which repeat from north to south."""
    canvas = Canvas(2 * CELL, CELL)
    for n, y in enumerate(range(0, CELL, 4)):
        canvas.bands("dcca" if n % 2 else "pdca", 1 + n % 2, y, 29)
        canvas.rect("b", 7 + n * 11 % 15, y + 2, 4)
    for x in (3, 26):
        for y in range(0, CELL, 4):
            canvas.text("apa ada dpb ada", x, y)
    return canvas


def rope_bridge(cells: int) -> Canvas:
    """Runs west to east; its planks take the lower two of its three rows."""
    canvas = Canvas(cells * CELL, 3 * CELL)

    def sag(x: int) -> int:
        return round(5 * math.sin(math.pi * x / canvas.width))
    for x in range(0, canvas.width, 5):
        canvas.panel("acd" if x % 15 else "adp", x, 15 + sag(x) + x % 3 // 2, 5, 26)
    for top in (6, 32):
        for x in range(canvas.width):
            canvas.bands("pda" if x % 3 else "dca", x, top + sag(x), 1)
            if x % 15 == 7:
                canvas.stripes("pb", x, top + sag(x) + 2, 9)
        for x in (0, canvas.width - 6):
            canvas.text(".aaaa. adpdca " + "acbbba " * 2 + "apdpda " + "acbbba " * 9 + ".aaaa.", x, top - 3)
    return canvas


def waterfall(rows: int) -> Frames:
    frames = [Canvas(5 * CELL, rows * CELL) for _ in range(4)]
    for frame, canvas in enumerate(frames):
        dice = random.Random(1)
        canvas.stripes("Kuu" + "v" * 52 + "uuK", 11, 0, canvas.height - 6)
        for x in range(15, 66, 2):
            start, length = dice.randrange(CELL), dice.randint(4, 11)
            for y in range(start - 2 * CELL + frame * 4, canvas.height - 18, CELL):
                canvas.rect("u" if x % 10 == 9 else "w", x, y, 1 + (x % 6 == 1), length)
                canvas.rect("P", x, y + length - 2, 1, 3 * (x % 4 == 1))
        for colour, rise in (("w", 19), ("P", 17)):
            for n, x in enumerate(range(7, 62, 6)):
                canvas.oval(colour, x, canvas.height - rise + (n * 3 + frame) % 4, 12, rise * 2 - 24)
    return frames


def pit(texture: t.Texture) -> t.Painter:
    """The rock inside a hole, under the floor's broken lip."""
    def paint(mask: Mask, variant: int) -> Canvas:
        canvas = texture(variant).keep(mask)
        canvas.fill("_", mask)
        canvas.fill("k", mask & ~shrink(mask))
        canvas.fill("3", grow(mask) & ~mask)
        return canvas
    return paint


def cave_roof(mask: Mask, variant: int) -> Canvas:
    """The dim rock above the cave's walls, behind a rim of rubble."""
    canvas = t.rocky("kabc", ((0, 3), (11, 13), (7, 5)))(variant).keep(mask)
    canvas.fill("=", mask)
    canvas.paste(t.rocky("abcd", COBBLES)(0).keep(mask & ~shrink(mask, 5)))
    canvas.fill("k", grow(mask) & ~mask | shrink(mask, 5) & ~shrink(mask, 6))
    canvas.fill("_", shift(mask, 0, 4) & ~mask)
    return canvas


def round_floor(width: int, height: int) -> Canvas:
    """Rings of stone, inlaid with the eight trigrams and a coil."""
    canvas = Canvas(width, height)
    x, y = canvas.coordinates()
    u, v = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
    reach, turn = np.hypot(u, v), np.arctan2(v, u) / (2 * np.pi) + 1
    canvas.fill("3", reach < 1)
    for outer, inner, stones in ((1, 0.87, 36), (0.87, 0.74, 28), (0.44, 0.3, 16)):
        band = (reach < outer) & (reach >= inner)
        canvas.fill("+", band & ((turn * stones).astype(int) % 3 == stones % 3))
        for stone in range(stones):
            canvas.fill("2", rim(band & ((turn * stones).astype(int) % stones == stone), -1, -1))
    canvas.fill("2", (reach < 0.72) & (reach > 0.46))
    for sector in range(8):
        angle = sector * np.pi / 4
        along, across = u * np.cos(angle) + v * np.sin(angle), abs(v * np.cos(angle) - u * np.sin(angle))
        for bar in range(3):
            stroke = (abs(along - 0.52 - bar * 0.065) < 0.018) & (across < 0.13)
            stroke &= across >= 0.025 * (sector >> bar & 1)
            canvas.fill("1", shift(stroke, 0, 1))
            canvas.fill("4", stroke)
    for radius, colour in ((0.985, "4"), (0.73, "d"), (0.45, "d")):
        canvas.fill(colour, abs(reach - radius) < 0.013)
    canvas.fill("f", reach < 0.29)
    canvas.fill("j", (reach < 0.27) & ((turn * 2 + reach * 6) % 1 < 0.5))
    return canvas


def dais() -> Canvas:
    canvas = Canvas(14 * CELL, 11 * CELL)
    for colour, drop in (("_", 11), ("K", 9), ("1", 8), ("2", 5)):
        canvas.oval(colour, 2, drop, 220, 164)
    canvas.paste(round_floor(220, 164), 2, 2)
    return canvas


def cave(first_gid: int) -> Sheet:
    wall = t.crag("kabc")
    return Sheet("cave", first_gid, {"bridge": plank_bridge(), "cave_exit": cave_mouth("P")}, {
        "cave_floor": t.terrain(t.plain(t.flecked("2", t.CAVE_GRIT)), GROUND_WEIGHTS, edges=False),
        "lichen": t.terrain(t.loose("_fgj", 2), ragged=0.07),
        "cave_paving": t.terrain(t.bordered(t.flagstones("K23"), "K31"), (4, 4, 2, 3), reach=15),
        "pool": t.terrain(t.water("u", "w~", "kK"), (3, 1, 1, 1), ragged=0.02),
        "chasm": t.terrain(pit(t.crag("kK12")), level=0.36),
        "abyss": t.terrain(t.depths("k", ""), (1,), level=0.58), "rubble": t.terrain(t.loose("_123")),
        "cave_wall": t.terrain(t.face(wall, "k"), level=0.35, ragged=0.03),
        "cave_roof": t.terrain(cave_roof, level=0.4, ragged=0.03)})


def mountain(first_gid: int) -> Sheet:
    stamps: dict[str, Canvas | Frames] = {
        "rope_bridge": rope_bridge(12), "waterfall": waterfall(5), "dais": dais(), "steps": stairs(5),
        **sky.stamps("day"), **sky.stamps("dusk")}
    return Sheet("mountain", first_gid, stamps, {
        "rock_face": t.terrain(t.face(t.crag("K123"), "K"), level=0.24, ragged=0.03),
        "moss_top": t.terrain(t.ledge(MOSS, "efh"), GROUND_WEIGHTS, level=0.6, ragged=0.02),
        "scree": t.terrain(t.loose("f234"), (2, 2, 1, 1)),
        "stream": t.terrain(t.water("v", "w~", "K1"), (2, 1, 1, 1), ragged=0.015)})
