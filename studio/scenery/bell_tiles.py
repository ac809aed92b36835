"""The sheet of the bell hall: wet stone, and water that runs."""

import random

from PIL import Image

from . import terrain as t
from .bell_props import BRONZE, VERDIGRIS, temple_bell
from .canvas import CELL, Canvas, grid
from .heights import round_floor
from .sheets import speck, stairs
from .tilesets import Frames, Sheet

# The quarter turns that take a picture of water running east to each direction.
TURNS = {"e": 0, "n": 1, "w": 2, "s": 3}
# For each kind of water: its colour, its streaks' tail and head, and cells a second.
WATERS = {"shallow": ("v", "+w", 2), "deep": ("t", "uv", 2), "torrent": ("v", "wP", 9)}
FRAMES = 8
# The sides of a cell, as bits.
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def _bed(kind: str) -> Canvas:
    """Paving shows through water that can be waded."""
    canvas = Canvas(CELL, CELL, WATERS[kind][0])
    if kind != "deep":
        canvas.rect("~", 0, 15, CELL)
        canvas.rect("~", 15, 0, 1, CELL)
    return canvas


def _running(kind: str, way: str) -> Frames:
    tail, head = tuple(WATERS[kind][1])
    streaks = ((0, 3, 5), (9, 11, 4)) if kind != "torrent" else ((0, 2, 9), (9, 7, 7), (4, 12, 8))
    frames = []
    for frame in range(FRAMES):
        foam = Canvas(CELL, CELL)
        for start, y, length in streaks:
            for lap in (-CELL, 0, CELL):
                x = (start + frame * CELL // FRAMES) % CELL + lap
                foam.rect(tail, x - length, y, length)
                foam.line(head, (x - 1, y - 1), (x, y), (x - 1, y + 1))
        foam.image = foam.image.rotate(90 * TURNS[way], Image.Resampling.NEAREST)
        frames.append(_bed(kind))
        frames[-1].paste(foam)
    return frames


def _still(kind: str, ripples: bool) -> Frames:
    frames = [_bed(kind) for _ in range(4)]
    for wave, canvas in zip(("..11..", ".1..1. 1....1", "11..11", "...... .1111."), frames):
        if ripples:
            canvas.text(wave.replace("1", WATERS[kind][1][0]), 5, 6)
    return frames


def _bank(sides: int) -> Canvas:
    """Lies on water that has dry stone on those sides."""
    canvas = Canvas(CELL, CELL)
    if sides & WEST:
        canvas.stripes("K_", 0, 0, CELL)
    if sides & EAST:
        canvas.stripes("+K", 14, 0, CELL)
    if sides & SOUTH:
        canvas.bands("+3", 0, 14, CELL)
    if sides & NORTH:
        canvas.bands("311e_~", 0, 0, CELL)
        canvas.rect("K", 7, 1, 1, 3)
    return canvas


def _coping(sides: int) -> Canvas:
    """The top of a wall that has a room on those sides."""
    canvas = Canvas(CELL, CELL, "k")
    edges = ((NORTH, 0, 0, CELL, 6), (SOUTH, 0, 10, CELL, 6), (WEST, 0, 0, 6, CELL), (EAST, 10, 0, 6, CELL))
    for side, x, y, width, height in edges:
        for step in range(0, CELL * bool(sides & side), 8):
            across = width > height
            canvas.panel("K12", x + step * across, y + step * (not across), min(width, 8), min(height, 8))
    return canvas


def _wall(variant: int) -> Canvas:
    """Two cells of brick under a lacquered beam, green where the flood has stood. The last has a post."""
    canvas, dice = Canvas(CELL, 2 * CELL, "K"), random.Random(variant)
    for row, y in enumerate(range(7, 32, 5)):
        for x in range(-4 * (row % 2), CELL, 8):
            canvas.panel(("K12", "K11", "K12")[dice.randrange(3)] if row < 3 else "eef", x, y, 8, 5)
    canvas.bands("arrqa__", 0, 0, CELL)
    for x in range(1, CELL, 8):
        canvas.text("ooo.o o.ooo", x, 1)
    for _ in range(3):
        canvas.rect("f", dice.randrange(CELL), dice.randint(17, 21), 1, 5)
    if variant == 3:
        canvas.stripes("aRrrqa_", 5, 4, 25)
        canvas.panel("123", 3, 27, 10, 5)
    return canvas


def _spout() -> Frames:
    """A dragon's head in the wall, and the water that falls from it."""
    head = grid("""j..........j fj.jjjjjj.jf .fjjwjjwjjf. .jjyKjjKyjj. .fjjjjjjjjf. ..fjKjjKjf.. .yfPjjjjPfy.
                   y.fkkkkkkf.y""", 1).outline()
    frames = [Canvas(2 * CELL, 3 * CELL) for _ in range(4)]
    for frame, canvas in enumerate(frames):
        canvas.stripes("uvvwvvvu", 12, 14, 24)
        for n, x in enumerate((13, 15, 17, 18)):
            for y in range(14 + (n * 3 + frame * 2) % 8, 35, 8):
                canvas.rect("P" if n % 2 else "w", x, y, 1, 3)
        for n, x in enumerate(range(7, 22, 4)):
            canvas.oval("wP"[n % 2], x, 34 + (n + frame) % 3, 7, 5)
        canvas.paste(head, 9, 6)
    return frames


def _paving(variant: int) -> Canvas:
    return t.flagstones("123")(variant).crop(t.PAD, t.PAD, CELL, CELL)


def _pier() -> Canvas:
    canvas = Canvas(CELL, CELL)
    canvas.panel("efg", 0, 0, CELL, CELL)
    canvas.panel("134", 2, 1, 12, 11)
    canvas.text("gh... fgg.. .f...", 2, 1)
    canvas.bands("11e", 2, 12, 12)
    return canvas


def _shadow(sides: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    canvas.bands("___~~" * bool(sides & NORTH), 0, 0, CELL)
    canvas.stripes("__~~" * bool(sides & WEST), 0, 0, CELL)
    return canvas


def _niche(ramp: str) -> Canvas:
    """One of the ninety bells, in an arch of the wall."""
    canvas = Canvas(2 * CELL, 2 * CELL)
    canvas.oval("2", 6, 6, 20, 18)
    canvas.rect("2", 6, 15, 20, 13)
    canvas.oval("k", 8, 8, 16, 16)
    canvas.rect("k", 8, 15, 16, 12)
    canvas.bands("31", 5, 27, 22)
    canvas.rect("c", 15, 8, 2, 4)
    canvas.paste(temple_bell(ramp, 12, 13), 6, 10)
    return canvas


def _sunken_bell() -> Canvas:
    canvas, bell = Canvas(2 * CELL, 2 * CELL), temple_bell("ttue", 20, 24, 3)
    canvas.paste(bell.recoloured("Ke", "kv").crop(0, 0, bell.width, 17), 2, 6)
    canvas.line("v", (4, 23), (12, 24), (22, 24), (29, 22))
    canvas.line("u", (8, 27), (24, 27))
    return canvas


def _stairs_up() -> Canvas:
    canvas = stairs(3)
    for rows in (6, 14, 22, 30):
        canvas.rect("+", 4, 0, 24, rows)
    return canvas


def sheet(first_gid: int) -> Sheet:
    running = {f"{kind}_{way}": (kind, way) for kind in WATERS for way in TURNS}
    still = {f"{kind}_still{n}": _still(kind, n == 1) for kind in ("shallow", "deep") for n in range(2)}
    stamps: dict[str, Canvas | Frames] = {
        **{name: _running(*water) for name, water in running.items()}, **still,
        **{f"{name}{sides}": draw(sides) for sides in range(16)
           for name, draw in (("bank", _bank), ("coping", _coping), ("wall_shadow", _shadow))},
        **{f"hall_wall{n}": _wall(n) for n in range(4)}, **{f"hall_paving{n}": _paving(n) for n in range(6)},
        "niche0": _niche(BRONZE), "niche1": _niche(VERDIGRIS), "sunken_bell": _sunken_bell(),
        "bell_floor": round_floor(7 * CELL, 7 * CELL), "spout": _spout(),
        "pier": _pier(), "stairs_up": _stairs_up(),
        "shards": speck(".oy...... ocb...yo. .b_...cb_ ......... ...yoc... ...cb_..."),
        "wet_stone": speck("...uuuu... .uuvvuuuu. uuuuuuwuuu .uuuuuuuu. ....uuu...")}
    result = Sheet("bell_hall", first_gid, stamps, {})
    for name, (kind, way) in running.items():
        speed = WATERS[kind][2]
        result.describe(name, max(1000 // (speed * FRAMES), 30), ground="water", current=f"{way} {speed}")
    for name in still:
        result.describe(name, ground="water")
    return result
