"""The layout of the Drowned Bell Hall, under the shrine. It is built of whole cells, as its currents are."""

import numpy as np

from .bell_tiles import EAST, NORTH, SOUTH, WEST
from .canvas import Mask, grow, shift, shrink
from .place import Kit, Place, Way

Box = tuple[int, int, int, int]  # The first and the last cell, across and down.

ROOMS: dict[str, Box] = {
    "porch": (3, 49, 18, 59), "cell": (23, 47, 42, 60), "gallery": (47, 47, 68, 60), "niche": (71, 55, 74, 58),
    "race_foot": (47, 34, 53, 40), "race": (14, 36, 46, 38), "north_bay": (36, 33, 40, 35),
    "south_bay": (24, 39, 28, 41), "race_head": (4, 34, 13, 41), "sleepers": (3, 13, 26, 29),
    "weir": (31, 14, 47, 29), "sounding": (54, 14, 73, 29), "bowl": (59, 36, 69, 41),
    "peal": (77, 38, 97, 51), "great_bell": (78, 13, 96, 29)}
PASSAGES: tuple[Box, ...] = (
    (19, 54, 22, 55), (43, 53, 46, 54), (69, 57, 70, 57), (49, 41, 50, 46), (7, 30, 8, 33), (27, 20, 30, 21),
    (48, 27, 53, 28), (61, 30, 62, 35), (70, 39, 76, 40), (82, 30, 83, 37))
WEIR = """..#.........
          ..#.........
          ..#.........
          ..#..#######
          ..#..#######
          ..#..#######
          ..#.........
          ..##.#......
          .....#......"""


def _cells(box: Box) -> tuple[slice, slice]:
    left, top, right, bottom = box
    return slice(top, bottom + 1), slice(left, right + 1)


def _sides(mask: Mask, x: int, y: int) -> int:
    """On which sides of a cell the mask lies."""
    steps = ((NORTH, 0, -1), (EAST, 1, 0), (SOUTH, 0, 1), (WEST, -1, 0))
    return sum(side for side, dx, dy in steps if mask[y + dy:y + dy + 1, x + dx:x + dx + 1].any())


def _flood(p: Place, kind: str, way: str, *boxes: Box) -> None:
    for box in boxes:
        p.blocked[_cells(box)] = kind == "deep"
        for y in range(box[1], box[3] + 1):
            for x in range(box[0], box[2] + 1):
                p.stamp(f"{kind}_{way}{int(p.random.random() < 0.25) if way == 'still' else ''}", x, y, "water")


def _whirl(p: Place, kind: str, box: Box, width: int) -> None:
    """A ring of water that runs clockwise."""
    for lane in range(width):
        left, top, right, bottom = box[0] + lane, box[1] + lane, box[2] - lane, box[3] - lane
        _flood(p, kind, "e", (left, top, right - 1, top))
        _flood(p, kind, "s", (right, top, right, bottom - 1))
        _flood(p, kind, "w", (left + 1, bottom, right, bottom))
        _flood(p, kind, "n", (left, top + 1, left, bottom))


def _piers(p: Place, *cells: tuple[int, int]) -> None:
    for x, y in cells:
        p.layer("water")[y, x] = 0
        p.stamp("pier", x, y, "ground", blocks=True)


def _waters(p: Place) -> None:
    _flood(p, "shallow", "s", (11, 49, 12, 53), (11, 54, 11, 54))
    _flood(p, "shallow", "e", (12, 54, 25, 54), (11, 55, 25, 55))
    _flood(p, "shallow", "still", (3, 57, 8, 59), (3, 56, 5, 56))
    _whirl(p, "shallow", (26, 49, 39, 58), 2)
    _flood(p, "deep", "still", (54, 52, 68, 60), (56, 51, 66, 51))
    _flood(p, "shallow", "still", (51, 57, 53, 60))
    _piers(p, (55, 55), (58, 57), (61, 55), (64, 57))
    p.blocked[_cells((68, 52, 68, 57))] = False
    p.layer("water")[_cells((68, 52, 68, 57))] = 0
    _flood(p, "torrent", "e", ROOMS["race"])
    _flood(p, "shallow", "still", (47, 36, 50, 38), (10, 36, 13, 38))
    _flood(p, "shallow", "s", (10, 34, 11, 35), (57, 47, 58, 50), (29, 47, 30, 48), (61, 14, 62, 16))
    _flood(p, "deep", "still", (8, 17, 21, 25))
    _whirl(p, "deep", (9, 18, 20, 24), 1)
    _piers(p, (12, 21), (17, 21))
    _flood(p, "deep", "w", (36, 17, 47, 25))
    _piers(p, *((36 + x, 17 + y) for y, row in enumerate(WEIR.split()) for x, mark in enumerate(row)
                if mark == "#"))
    _whirl(p, "shallow", (60, 17, 67, 25), 3)
    _flood(p, "deep", "still", (63, 20, 64, 22))
    _whirl(p, "shallow", (82, 42, 92, 48), 2)
    _flood(p, "deep", "still", (85, 45, 89, 45))
    _flood(p, "shallow", "still", (84, 44, 90, 44), (84, 46, 90, 46), (84, 45, 84, 45), (90, 45, 90, 45))
    _whirl(p, "shallow", (81, 18, 93, 28), 2)


def _walls(p: Place, floor: Mask) -> None:
    face = ~floor & (shift(floor, 0, -1) | shift(floor, 0, -2))
    seen, wet = floor | face, p.layer("water") != 0
    for y, x in np.argwhere(floor).tolist():
        p.stamp(f"bank{_sides(~wet & floor, x, y) * wet[y, x]}", x, y, "banks")
        p.stamp(f"wall_shadow{_sides(~floor, x, y)}", x, y, "shadows")
        if not floor[y - 1, x]:
            p.stamp(f"hall_wall{3 if x % 4 == 0 else p.random.randrange(3)}", x, y - 2, "walls")
    for y, x in np.argwhere(grow(seen) & ~seen).tolist():
        p.stamp(f"coping{_sides(seen, x, y)}", x, y, "walls")
    p.layer("details")
    dry, shore = floor & ~wet & ~p.blocked, grow(wet)
    for y, x in np.argwhere(dry).tolist():
        if p.random.random() < (0.12 if shore[y, x] else 0.05):
            p.stamp(p.random.choice(("wet_stone", "clover") if shore[y, x] else ("crack", "shards")), x, y)


def _furnish(p: Place) -> None:
    for x, y in ((11, 47), (57, 45), (10, 32), (29, 45), (61, 12)):
        p.stamp("spout", x, y, "hangings")
    for y, columns in ((47, (13,)), (45, (25, 33, 37, 53, 61, 65)), (34, (17, 21, 25, 29, 33, 41)),
                       (11, (5, 9, 13, 17, 21, 81, 93)), (12, (33, 37, 41, 45, 65, 69)), (34, (65,)),
                       (36, (89, 93))):
        for x in columns:
            p.stamp(f"niche{p.random.randrange(2)}", x + 1, y, "hangings")
    for x, y in ((56, 58), (62, 59), (63, 52), (14, 20), (63, 21), (87, 45)):
        p.stamp("sunken_bell", x, y)
    p.stamp("bell_floor", 84, 20)
    for x, y in ((4, 57), (7, 58), (57, 59), (60, 52), (65, 60), (60, 59), (19, 22), (15, 22), (52, 59),
                 (50, 38), (8, 25), (21, 17)):
        p.stamp("lotus" if x % 2 else "lily_pad", x, y)
    p.put("stone_lantern", (3, 49), (8, 49), (18, 52), (18, 57), (29, 51), (36, 51), (42, 51), (42, 56),
          (48, 47), (51, 47), (68, 47), (53, 34), (47, 40), (36, 33), (28, 41), (4, 34), (4, 41), (3, 13),
          (26, 13), (3, 29), (26, 29), (26, 18), (31, 14), (31, 29), (43, 14), (43, 29), (54, 14), (73, 14),
          (73, 29), (59, 29), (64, 36), (69, 36), (83, 14), (91, 14), (78, 29), (96, 29), (74, 55),
          (77, 38), (97, 38), (81, 38))
    p.put("pillar", (15, 50), (15, 58), (24, 48), (41, 48), (24, 59), (41, 59), (55, 48), (64, 48), (79, 15),
          (95, 15), (79, 25), (95, 25), (55, 21), (72, 24))
    p.put("mushrooms", (9, 58), (47, 59), (23, 51), (53, 39), (5, 26), (24, 15), (33, 27), (60, 40), (95, 19),
          (14, 14), (15, 28))
    p.put("wine_jar", (17, 49), (18, 49), (29, 55), (47, 48), (13, 41), (59, 41), (96, 13))
    p.put("crate", (18, 59), (12, 41), (59, 36), (78, 13))
    p.blocked[15, [85, 86, 88, 89]] = True  # Under the great bell.
    p.put("tea_table", (30, 55))
    p.put("statue", (13, 49), (66, 50), (54, 29), (33, 14), (22, 13))
    p.put("rock", (3, 55), (42, 47), (22, 29), (38, 29), (71, 29), (80, 29))
    p.put("woodpile", (35, 56))


def bell_hall(kit: Kit) -> Place:
    p = Place(kit, "bell_hall", (100, 64), title="The Drowned Bell Hall", music="music/bell_hall",
              ambience="ambience/flood", dark=0.3)
    floor = np.zeros_like(p.blocked)
    for box in (*ROOMS.values(), *PASSAGES):
        floor[_cells(box)] = True
    p.blocked = ~floor
    for y, x in np.argwhere(floor).tolist():
        p.stamp(f"hall_paving{p.random.choice((0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5))}", x, y, "ground")
    inside = np.pad(floor, ((0, 1), (0, 1))) & np.pad(floor, ((1, 0), (1, 0)))
    p.paint("shade", inside & p.patches(4, 0.4))
    p.paint("undergrowth", inside & ~shrink(inside) & p.patches(3, 0.5))
    p.paint("rubble", shrink(inside) & ~shrink(inside, 2) & p.patches(2, 0.3))
    p.paint("lichen", shrink(inside) & p.patches(3, 0.16))
    _waters(p)
    p.layer("turned")  # For the script, which stills the race and turns the weir.
    _walls(p, floor)
    _furnish(p)
    for x, y in ((5, 46), (93, 30)):
        p.stamp("stairs_up", x, y, "hangings", blocks=False)
    p.ways.append(Way("door", "back_stair", (93, 32, 2, 1), {"map": "shrine", "spawn": "from_bell_hall"}))
    p.door("shrine", (5, 47, 2, 1), (6, 50), start=True)
    p.keep_open(ringer=(32, 53), gallery=(53, 55), niche=(72, 56), race_head=(8, 37), sleepers=(7, 22),
                weir=(46, 16), sounding=(57, 18), bowl=(66, 39), peal=(87, 49), great_bell=(87, 17))
    p.gate("gallery", (44, 53), (44, 54))
    p.gate("niche", (69, 57))
    p.gate("race_head", (49, 44), (50, 44))
    p.gate("sleepers", (7, 32), (8, 32))
    p.gate("weir", (28, 20), (28, 21))
    p.gate("sounding", (51, 27), (51, 28))
    p.gate("peal", (71, 39), (71, 40))
    p.gate("great_bell", (82, 34), (83, 34))
    return p
