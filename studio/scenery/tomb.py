"""The founder's tomb: its masonry, and its layout."""

import random

import numpy as np

from . import terrain as t
from .canvas import CELL, Canvas, Mask, shift
from .place import Kit, Place, corner_count
from .sheets import stairs
from .tilesets import Sheet

Box = tuple[int, int, int, int]

# Floors, in cells: left, top, width, height.
ROOMS = {
    "porch": (24, 55, 13, 8), "chapel": (42, 55, 13, 8), "gallery": (20, 39, 21, 12),
    "store": (45, 42, 10, 8), "pit": (3, 30, 14, 21), "court": (2, 9, 17, 15), "vigil": (23, 12, 17, 14),
    "vestry": (44, 23, 15, 6), "vault": (44, 5, 19, 14), "gulf": (63, 18, 31, 23),
}
PASSAGES = ((29, 63, 3, 3), (37, 58, 5, 2), (29, 51, 3, 4), (41, 47, 4, 2), (17, 47, 3, 2), (9, 24, 2, 6),
            (19, 16, 4, 2), (40, 24, 4, 2), (52, 19, 3, 4), (59, 25, 4, 2))
CROSSING = (4, 36, 7, 8)
PEN = (7, 13, 7, 5)
# What stands in the gulf: the near ledge, the islands, the lone pillar's stack and the far ledge.
LEDGES = ((63, 18, 5, 13), (72, 23, 5, 5), (75, 30, 3, 4), (74, 37, 4, 3), (82, 30, 11, 3), (89, 24, 4, 6),
          (85, 28, 1, 1), (80, 18, 8, 4))
# The shadows that the last lamp leaves, from east to west or from north to south.
LASTING = {"across": ((67, 25, 6, 1), (76, 31, 6, 1), (84, 26, 6, 1)), "down": ((74, 26, 1, 6), (85, 22, 1, 6))}
# The corners of each gutter, which the events fill with oil. Each ends in sight of the near bank.
GUTTERS = (((23, 45), (23, 41), (21, 41), (21, 39), (25, 39), (25, 40)),
           ((30, 45), (30, 41), (27, 41), (27, 39), (36, 39), (36, 41), (33, 41)), ((38, 44), (38, 42)))


def brick_wall(variant: int) -> Canvas:
    """Two cells of brick under a painted frieze, and the shadow on the floor."""
    canvas, dice = Canvas(CELL, 3 * CELL), random.Random(variant)
    canvas.rect("K", 0, 0, CELL, 2 * CELL)
    for row, y in enumerate(range(8, 28, 4)):
        for x in range(-4 * (row % 2), CELL, 8):
            canvas.panel("112" if dice.random() < 0.3 and 0 <= x <= 8 else "123", x, y, 7, 3)
    canvas.bands("kqqqqqa", 0, 0, CELL)
    for x in (0, 8):
        canvas.text("oooooo.. o....o.. o.oo.o.. o.oooooo", x, 2)
    canvas.bands("3221___~~", 0, 28, CELL)
    if variant == 3:
        canvas.text("..f.... .fgf... .ff..f. fgf.fgf ffefffe", 4, 23)
    return canvas


def slab(variant: int) -> Canvas:
    """One of those over the pit. The false ones look no different."""
    canvas = Canvas(CELL, CELL, "k")
    canvas.panel("Kfj", 1, 1, 14, 14)
    canvas.text(("eeeeee e....e e.ee.e e.e..e e.eeee", "..ee.. .e..e. e.ee.e .e..e. ..ee..")[variant], 5, 5)
    return canvas


def seal(ramp: str) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for inset, colour in enumerate(ramp):
        canvas.oval(colour, inset, inset, CELL - 2 * inset, CELL - 2 * inset)
    return canvas


def ledge_face(variant: int) -> Canvas:
    """What is seen of a ledge's south side before the dark takes it."""
    canvas, dice = Canvas(CELL, CELL, "k"), random.Random(variant)
    canvas.bands("42", 0, 0, CELL)
    for row, ramp in enumerate(("K12", "KK1", "kKK")):
        for x in range(-4 * (row % 2), CELL, 8):
            if row < 2 or dice.random() < 0.6:
                canvas.panel(ramp, x, 2 + 4 * row, 7, 3)
    return canvas


def ledge_rim(west: bool, east: bool, north: bool) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for is_edge, colours, x in ((west, "43", 0), (east, "1K", CELL - 2)):
        if is_edge:
            canvas.stripes(colours, x, 0, CELL)
    if north:
        canvas.bands("43", 0, 0, CELL)
    return canvas


def lasting_shadow(runs_down: bool) -> Canvas:
    canvas = Canvas(CELL, CELL, "l")
    x, y = canvas.coordinates()
    canvas.fill("K", (x // 1 + 2 * (y // 1)) % 8 == 0)
    canvas.fill("m", np.isin((x if runs_down else y) // 1, (0, CELL - 1)))
    return canvas


def sheet(first_gid: int) -> Sheet:
    stamps = {f"brick_{n}": brick_wall(n) for n in range(4)} | {f"slab_{n}": slab(n) for n in range(2)}
    kerb, gutter = Canvas(CELL, CELL), Canvas(CELL, CELL)
    kerb.panel("K23", 0, 10, CELL, 6)
    kerb.panel("234", 0, 0, CELL, 11)
    kerb.text("222222 2....2 2.22.2 2.2222", 5, 3)
    gutter.panel("K13", 0, 0, CELL, CELL)
    gutter.rect("a", 2, 2, 12, 12)
    stamps |= {"kerb": kerb, "gutter": gutter, "socket": seal("Kcbk"), "seal": seal("ayoqyoqy"),
               "tomb_stairs": stairs(3).crop(4, 0, CELL, 3 * CELL)}
    locked = Canvas(CELL, CELL)
    locked.panel("123", 0, 0, CELL, CELL)
    locked.paste(slab(0).crop(5, 5, 6, 5).recoloured("ef", "o2"), 5, 5)
    stamps |= {"locked_slab": locked, "nothing": Canvas(CELL, CELL, "k")}
    stamps |= {f"ledge_face_{n}": ledge_face(n) for n in range(3)}
    stamps |= {"shadow_across": lasting_shadow(False), "shadow_down": lasting_shadow(True)}
    stamps |= {f"ledge_rim_{n}": ledge_rim(n & 1 > 0, n & 2 > 0, n & 4 > 0) for n in range(1, 8)}
    return Sheet("tomb", first_gid, stamps, {
        "tomb_floor": t.terrain(t.plain(t.flagstones("122")), (4, 4, 3, 3, 1), edges=False),
        "tomb_roof": t.terrain(t.bordered(t.patterned("k", "."), "k3221Kk"), (1,), reach=16)})


def _cells(p: Place, *boxes: Box) -> Mask:
    cells = np.zeros((p.height, p.width), bool)
    for left, top, width, height in boxes:
        cells[top:top + height, left:left + width] = True
    return cells


def _lay(p: Place, names: str, cells: Mask, layer: str, blocks: bool | None = None) -> None:
    for y, x in np.argwhere(cells).tolist():
        p.stamp(p.random.choice(names.split()), x, y, layer, blocks)


def _walls(p: Place, floor: Mask) -> None:
    feet = shift(floor, 0, -1) & ~floor
    _lay(p, "brick_0 brick_1 brick_2 brick_0 brick_1 brick_3", shift(feet, 0, -1), "walls")
    roof = ~(floor | feet | shift(feet, 0, -1))
    p.paint("tomb_roof", corner_count(np.pad(roof, 1, mode="edge")) == 4)
    p.blocked |= ~floor


def _hazards(p: Place) -> None:
    """The gallery's canal and gutters, the pit, and the porter's pen."""
    p.paint("pool", p.box(19, 43, 42, 44), blocks=True)
    for corners in GUTTERS:
        for (ax, ay), (bx, by) in zip(corners, corners[1:]):
            _lay(p, "gutter", _cells(p, (min(ax, bx), min(ay, by), abs(ax - bx) + 1, abs(ay - by) + 1)), "works")
    pit = p.box(2, 36, 12, 44) | p.box(12, 36, 18, 37)
    p.paint("chasm", pit, blocks=True)
    p.paint("abyss", pit & shift(pit, 0, 1))
    _lay(p, "slab_0 slab_1", _cells(p, CROSSING, (6, 35, 1, 1)), "slabs", False)
    p.stamp("slab_0", 7, 44, "slabs", False)
    _lay(p, "locked_slab", _cells(p, CROSSING, (6, 35, 1, 1), (7, 44, 1, 1)), "locked")
    p.hidden.append("locked")
    left, top, width, height = PEN
    pen = _cells(p, PEN)
    _lay(p, "kerb", _cells(p, (left - 1, top - 1, width + 2, height + 2)) & ~pen, "works", True)
    p.pens = [(x, y) for y, x in np.argwhere(pen).tolist()]
    for name, x, y in (("socket", 9, 15), ("socket", 12, 14), ("seal", 11, 15)):
        p.stamp(name, x, y, "works")
    p.put("grave", (10, 17), (9, 13), (11, 16))


def _gulf(p: Place) -> None:
    void = _cells(p, ROOMS["gulf"]) & ~_cells(p, *LEDGES)
    land = _cells(p, *LEDGES)
    _lay(p, "nothing", void, "slabs", True)
    _lay(p, "ledge_face_0 ledge_face_1 ledge_face_2", void & shift(land, 0, 1), "slabs")
    rims = land * (shift(void, 1, 0) + 2 * shift(void, -1, 0) + 4 * shift(void, 0, 1))
    for y, x in np.argwhere(rims).tolist():
        p.stamp(f"ledge_rim_{rims[y, x]}", x, y, "slabs")
    _lay(p, "blocked", void, "gulf")
    p.blocked[28, 85] = True  # Or someone who left on a shadow might come back on the lone pillar's stack.
    for way, boxes in LASTING.items():
        _lay(p, f"shadow_{way}", _cells(p, *boxes), "lasting")
    p.hidden += ["gulf", "lasting"]
    p.openable = [(x, y) for y, x in np.argwhere(void).tolist()]


def _furnish(p: Place) -> None:
    p.put("torch", (28, 55), (32, 55), (28, 62), (32, 62), (20, 45), (40, 50), (3, 50), (16, 45), (8, 30),
          (11, 30), (2, 9), (18, 9), (2, 23), (18, 23), (51, 23), (55, 23), (44, 28), (63, 22), (67, 30),
          (72, 23), (77, 33), (92, 24),
          (80, 18), (87, 18))
    p.put("statue", (24, 55), (36, 55), (44, 55), (46, 55), (50, 55), (52, 55), (3, 30), (16, 30), (6, 9),
          (14, 9), (23, 12), (39, 12), (47, 23), (58, 23), (49, 5), (57, 5))
    p.put("pillar", (44, 58), (52, 58), (44, 61), (52, 61), (26, 49), (34, 49), (29, 18), (33, 18), (44, 5),
          (62, 5), (44, 18), (62, 18))
    p.put("altar", (47, 55), (30, 12))
    p.put("blameless_stele", (26, 55), (53, 5))
    p.put("grave", (24, 24), (25, 25), (38, 13), (23, 14), (5, 31), (47, 42), (52, 42), (64, 19),
          (66, 20))
    p.put("wine_jar", (54, 62), (45, 42), (45, 43), (54, 49), (40, 39), (39, 39), (20, 39), (58, 28))
    p.put("crate", (54, 42), (53, 49), (42, 62), (57, 28))
    p.put("mushrooms", (24, 62), (54, 55), (20, 41), (15, 40), (4, 34), (45, 49), (23, 25),
          (40, 41), (54, 44), (39, 19), (76, 27), (74, 39), (90, 32))


def tomb(kit: Kit) -> Place:
    p = Place(kit, "tomb", (96, 66), title="The Founder's Tomb", music="music/tomb",
              ambience="ambience/tomb", dark=0.66)
    floor = _cells(p, *ROOMS.values(), *PASSAGES)
    p.ground("tomb_floor")
    p.paint("shade", p.patches(4, 0.35))
    p.paint("lichen", p.blob(24, 61, 2.5, 2) | p.blob(54, 56, 2, 2) | p.blob(33, 41, 4, 1.5)
            | p.blob(46, 49, 3, 2) | p.blob(4, 34, 2, 2) | p.blob(23, 25, 3, 2)
            | p.blob(65, 20, 3, 2) | p.blob(76, 27, 2, 1.5) | p.blob(91, 32, 3, 2) | p.blob(75, 39, 2, 2))
    p.paint("cave_paving", p.box(30, 46, 31, 63) | p.box(48, 7, 59, 17) | p.box(25, 14, 38, 24)
            & ~p.box(28, 17, 35, 21) | p.box(8, 14, 13, 17)
            | p.box(59, 25, 66, 26) | p.box(82, 18, 86, 21))
    p.paint("red_rug", p.box(47, 57, 50, 62) | p.box(53, 20, 54, 27), "rugs")
    p.strew("crack crack crack pebbles bones", p.everywhere, 0.05)
    _hazards(p)
    _gulf(p)
    _lay(p, "tomb_stairs", _cells(p, (29, 63, 3, 1)), "works")
    _walls(p, floor)
    _furnish(p)
    p.door("marsh", (29, 65, 3, 1), (30, 61), start=True)
    p.keep_open(**{name: (left + 3, top + height - 2) for name, (left, top, _, height) in ROOMS.items()})
    p.gate("gallery", (29, 53), (30, 53), (31, 53))
    p.gate("store", (43, 47), (43, 48))
    p.gate("pit", (18, 47), (18, 48))
    p.gate("court", (9, 27), (10, 27))
    p.gate("vigil", (20, 16), (20, 17))
    p.gate("vestry", (41, 24), (41, 25))
    p.gate("vault", (52, 21), (53, 21), (54, 21))
    return p
