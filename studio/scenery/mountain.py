"""The layouts of the maps on Mount Cloudsleep."""

import numpy as np

from .canvas import Mask, grow, shift, shrink
from .eddies import whirl
from .place import Kit, Place, corner_count
from .riverbed import when_dry
from .valley import meadow, river, trodden


def _cave_rooms(p: Place) -> Mask:
    """The floor, as seen from above: walls take the top two rows of every room."""
    rooms = (p.blob(12, 46, 8, 6) | p.blob(12, 29, 9, 7.5) | p.blob(33, 44, 9.5, 7) | p.blob(52, 45, 5.5, 5.5)
             | p.blob(35, 27, 8, 6) | p.blob(52, 26, 6, 7.4) | p.blob(35, 11, 11, 8)
             | p.blob(11, 11, 7.5, 6.5)
             | p.blob(53, 9, 4, 4.5) | p.blob(35, 18, 11, 6) | p.box(31, 3, 39, 8))
    passages = (p.box(10, 50, 14, 56) | p.box(11, 33, 13, 42) | p.trail(6, (18, 47), (22, 45), (27, 45))
                | p.box(41, 43, 48, 47) | p.box(19, 26, 29, 30) | p.box(41, 25, 47, 29)
                | p.box(11, 15, 13, 24)
                | p.box(44, 7, 52, 11))
    return rooms | passages


def cave(kit: Kit) -> Place:
    p = Place(kit, "cave", (60, 56), title="The Hollow Stair", music="music/cave", ambience="ambience/cave", dark=0.55)
    p.ground("cave_floor")
    hollow = _cave_rooms(p)
    whirlpool = p.box(33, 43, 38, 48) | p.box(32, 44, 39, 47)
    pools = whirlpool | p.blob(8.5, 12, 3, 2.2) | p.blob(55, 48, 2.5, 1.6)
    paved = p.box(8, 28, 16, 32) | p.box(50, 25, 54, 29) | p.box(34, 6, 36, 14) | p.box(33, 22, 37, 25)
    chasm = (p.trail(5, (22, 17), (28, 19), (35, 18), (42, 17), (48, 19)) & ~p.box(31, 0, 39, 56)
             | p.box(31, 16, 39, 20))
    fringe = hollow & ~shrink(hollow & shift(hollow, 0, 2), 2) & ~grow(paved | chasm | pools)
    p.paint("shade", p.patches(4, 0.35))
    p.paint("undergrowth", ~shrink(hollow & shift(hollow, 0, 2)))
    p.paint("rubble", fringe & p.patches(3, 0.6))
    p.paint("lichen", grow(pools, 2) & p.patches(3, 0.8) | p.blob(7, 47, 3, 2) | p.blob(42, 10, 3, 2))
    p.paint("cave_paving", paved)
    p.paint("pool", pools, blocks=True)
    p.paint("chasm", chasm, blocks=True)
    p.paint("abyss", chasm & shift(chasm, 0, 2))
    p.layer("bridge")
    p.strew("crack crack crack pebbles pebbles bones toadstools", hollow & ~grow(pools | paved | chasm), 0.1)
    p.block(p.plateau("cave_roof", "cave_wall", ~hollow, 2, ivy=0))
    p.paint("undergrowth", shrink(~hollow), "gloom")
    p.paint("abyss", shrink(~hollow, 2), "dark")
    p.stamp("cave_exit", 33, 2, "doorway")
    p.put("torch", (10, 43), (14, 43), (6, 27), (17, 27), (32, 22), (37, 22), (32, 5), (37, 5), (49, 23),
          (54, 23))
    p.put("crystal", (31, 40), (39, 42), (28, 48), (13, 8), (6, 10), (41, 8), (27, 11), (39, 29), (55, 8),
          (22, 44))
    p.put("amethyst", (32, 40), (53, 42), (50, 48), (15, 13), (14, 9), (28, 10), (52, 31), (28, 23))
    p.put("mushrooms", (6, 46), (8, 48), (32, 48), (40, 46), (12, 11), (43, 11), (23, 28), (54, 45), (30, 29))
    p.put("stalagmite", (17, 49), (27, 42), (35, 40), (5, 31), (37, 31), (39, 13), (56, 27),
          (7, 50),
          (41, 23), (16, 34), (30, 13), (16, 10), (50, 43))
    p.put("statue", (9, 25), (14, 25), (30, 7), (39, 7))
    p.put("spring_stele", (10, 7))
    p.put("rock", (16, 45), (30, 44), (18, 32), (27, 13), (31, 30))
    p.put("crate", (7, 44))
    p.put("barrel", (8, 44))
    p.put("post", (33, 14), (36, 14), (33, 21), (36, 21))
    p.door("bamboo", (10, 55, 4, 1), (12, 52), start=True)
    p.door("shrine", (34, 4, 2, 1), (35, 7))
    p.keep_open(rest=(12, 46), bat_hall=(31, 45), grotto=(52, 45), plate_room=(12, 30), spring=(13, 12),
                chasm_south=(35, 22), block_room=(52, 27), chasm_north=(35, 14), treasury=(53, 10))
    p.gate("plate_room", (11, 38), (12, 38))
    p.gate("spring", (11, 19), (12, 19))
    p.gate("chasm_south", (24, 28), (24, 29))
    p.gate("block_room", (45, 27), (45, 28))
    p.gate("grotto", (45, 45), (45, 46))
    p.gate("treasury", (47, 9), (47, 10))
    p.gate("to_shrine", (34, 18), (35, 18))
    p.openable = [(x, y) for x in (34, 35) for y in range(15, 21)]
    whirl(p, whirlpool, (35.5, 45.5))
    p.put("crystal", (35, 45))
    p.layer("dry eddies")
    when_dry(p, {"pool": pools})
    return p


def in_the_sky(p: Place, hour: str, land: Mask, *peaks: tuple[int, int]) -> None:
    """Stands land on a tall rock in a sea of clouds."""
    p.backdrop(f"{hour}_sea")
    for x, y in peaks:
        p.stamp(f"{hour}_peaks", x, y, "far peaks")
    p.blocked[:] = True
    rock = p.plateau("moss_top", "rock_face", land, 5, "crag")
    clear = ~grow(land, 3)
    for y, x in np.argwhere(shift(rock, 0, 1) & ~rock & clear).tolist():
        if x % 3 or not rock[y - 1, x - 1:x + 2].all():
            size = p.random.choice(("puff", "billow"))
            p.put(f"{hour}_{size}", (x, y - 1.4 + (x % 3 != 1) * 1.6 + p.random.random() / 2))


def cliffs(kit: Kit) -> Place:
    p = Place(kit, "cliffs", (62, 52), title="Cloudsleep Cliffs", music="music/cliffs",
              ambience="ambience/wind", mist=0.25)
    high_west = (p.blob(8, 5, 12, 9) | p.box(0, 0, 14, 13)) & (p.y <= 13) | p.blob(-1, 14, 5, 6)
    high_east = (p.blob(53, 8, 11, 8.6) | p.box(44, 0, 62, 8) | p.box(49, 8, 62, 15)) & (p.y <= 15)
    west = (p.blob(10, 38, 9, 5) | p.blob(13, 27, 12, 8) | p.blob(12, 17, 11.5, 9) | p.box(0, 36, 6, 41)
            | p.box(20, 24, 26, 29) | p.box(0, 10, 8, 36) | shift(high_west, 0, 4) | high_west)
    east = (p.blob(48, 27, 11.5, 7) | p.blob(53, 19, 13, 7) | p.box(36, 24, 42, 29) | p.blob(54, 41, 5, 3.4)
            | p.box(52, 32, 55, 39) | shift(high_east, 0, 4) | high_east)
    in_the_sky(p, "day", west | east | p.blob(32, 8, 3, 2) | p.blob(32, 39, 3.4, 2.2),
               (25, 16), (35, 15), (23, 2), (36, 1), (22, 42), (39, 42))
    road = (p.trail(2.4, (-1, 38.5), (7, 39), (14, 37), (12, 31), (16, 27), (25, 27))
            | p.trail(2.4, (37, 27), (44, 28), (51, 26), (52, 20)) | p.blob(17, 21.5, 2.6, 1.6)
            | p.trail(2.2, (52, 15), (51, 10), (47, 7), (47, -1)) | p.box(51, 10, 59, 11)
            | p.trail(2.2, (52, 22), (59, 21), (63, 21)))
    pool = p.blob(10.5, 20, 4.4, 3.2) | p.box(9, 17, 12, 19)
    brook = p.trail(2.4, (5, -1), (8, 5), (11, 8), (10.5, 12)) | p.box(9, 10, 12, 13)
    p.paint("shade", shrink(west | east) & p.patches(5, 0.4))
    p.paint("scree", shrink(west | east) & p.patches(3, 0.14) & ~grow(road))
    trodden(p, road)
    river(p, pool, "stream")
    rock = p.plateau("moss_top", "rock_face", high_west | high_east, 4)
    p.block(high_west)
    p.paint("path", road & high_east, "high path")
    p.paint("stream", brook, "high stream")
    p.stamp("waterfall", 8, 13, "works", blocks=True)
    p.stamp("steps", 51, 15, "works", blocks=False)
    p.stamp("rope_bridge", 25, 25, "works")
    p.blocked[26:28, 25:37] = False
    meadow(p, (shrink(west | east) & ~rock | shrink(high_east)) & ~(road | pool), "fern")
    p.put("hut", (16, 18))
    p.put("campfire", (19, 23))
    p.put("pavilion", (56, 8))
    p.put("pine", (5, 28), (21, 31), (4, 35), (40, 24), (57, 27), (57, 41), (31.5, 7), (44, 8))
    p.put("old_pine", (4, 42), (46, 32), (31.5, 38), (21, 15), (58, 24))
    p.put("maple", (5, 23), (54, 5), (55, 30))
    p.put("ginkgo", (43, 21))
    p.put("red_bush", (46, 13), (10, 34), (43, 25))
    p.put("woodpile", (20, 21))
    p.put("stone_lantern", (23, 25), (38, 25), (50, 20), (53, 20), (45, 4), (49, 4), (8, 36))
    p.put("crag", (8, 30), (46, 22))
    p.put("boulder", (17, 32), (55, 23), (8, 41))
    p.put("mossy_rock", (15, 22), (7, 26), (43, 31), (52, 30), (49, 12), (51, 41))
    p.put("statue", (49, 21), (54, 40))
    p.put("dark_bush", (7, 33), (50, 32), (57, 13), (12, 41))
    p.thicket("fir fir pine", shrink(high_west) & ~grow(brook), 2.2)
    p.thicket("fir", p.box(51, 0, 62, 3) | p.box(60, 0, 62, 13) | p.box(0, 25, 2, 34), 2, "dark_bush")
    p.door("shrine", (0, 34, 1, 7), (2, 38), start=True)
    p.door("summit", (44, 0, 7, 1), (47, 2))
    p.door("terraces", (61, 20, 1, 3), (59, 20))
    p.openable += [(x, 39) for x in range(18, 31)]  # by kite
    p.keep_open(pine_rock=(33, 39), hermit=(17, 22), pool=(11, 24), west_clearing=(14, 29),
                bridge=(31, 26), east_clearing=(48, 27),
                lookout=(54, 42), stairs=(51, 17), rest=(54, 12), behind_hut=(21, 19))
    p.gate("east_clearing", (26, 26), (26, 27))
    p.gate("to_summit", (51, 18), (52, 18))
    when_dry(p, {"stream": pool, "high stream": brook})
    return p


def summit(kit: Kit) -> Place:
    p = Place(kit, "summit", (44, 42), title="The Great Lantern", music="music/summit",
              ambience="ambience/wind", mist=0.2, dark=0.2)
    land = p.blob(22, 17, 13, 10) | p.blob(22, 33, 6.5, 3.5) | p.box(19, 24, 25, 42) | p.blob(22, 7, 7, 4)
    in_the_sky(p, "dusk", land | p.blob(4, 27, 2.6, 2) | p.blob(39, 30, 3, 2) | p.blob(40, 6, 2.4, 1.8),
               (2, 7), (36, 16), (8, 33), (30, 34), (30, 0), (9, 0))
    paving = p.box(21, 22, 23, 42) | p.box(19, 6, 25, 13) | p.box(19, 32, 25, 34)
    p.paint("shade", shrink(land) & p.patches(4, 0.4))
    p.paint("scree", shrink(land) & (p.patches(3, 0.2) | p.blob(22, 17.5, 8.6, 7)))
    p.paint("paving", paving)
    meadow(p, shrink(land) & ~paving, "fern leaves")
    p.stamp("dais", 15, 12, "works")
    p.put("gateway", (20, 28))
    p.blocked[28, 19:25] = (True, True, False, False, True, True)
    p.put("pillar", (18, 10), (25, 10))
    p.put("dragon_wall", (18, 5))
    p.put("torch", (19, 7), (24, 7))
    p.put("stone_lantern", (14, 13), (29, 13), (12, 17), (31, 17), (15, 22), (28, 22), (19, 32), (24, 32))
    p.put("maple", (12, 12), (31, 12))
    p.put("red_bush", (13, 21), (30, 23), (16, 10), (25, 35), (18, 34), (19, 28), (24, 28))
    p.put("lantern_banner", (18, 25), (25, 25))
    p.put("pine", (3.5, 26), (39.5, 5), (33, 15))
    p.put("old_pine", (28, 10), (38.5, 29), (10, 19))
    p.put("crag", (15, 7), (27, 6))
    p.put("statue", (17, 32))
    p.put("keepers_stele", (26, 32))
    p.put("rock", (16, 24), (32, 20), (11, 15))
    p.door("cliffs", (19, 41, 6, 1), (22, 39), start=True)
    p.keep_open(rest=(22, 33), gate=(21, 28), arena=(22, 17), great_lantern=(22, 8), keeper=(20, 10))
    p.gate("arena", (21, 28), (22, 28))
    return p


def _terrace_edges(p: Place, floor: Mask) -> None:
    """Walls along the terrace's far edges; railings over a precipice along the rest."""
    for y, x in np.argwhere(floor & ~shrink(floor)).tolist():
        for side, beyond in (("left", floor[y + 1, x]), ("right", floor[y, x + 1])):
            if not beyond:
                p.stamp(f"precipice_{side}{(x + y) % 3}", x, y, f"{side} faces")
                if (x + y) % 3 == 0 and not floor[y + 1:y + 9, x + 1:x + 9].any():
                    p.put(p.random.choice(("dawn_puff", "dawn_billow")), (x + 5 + p.random.random(), y + 5))
        if not p.blocked[y, x]:
            axis = "y" if floor[y - 1, x] and floor[y + 1, x] or x == 14 else "x"
            p.put(f"{'red_wall' if 14 in (x, y) else 'railing'}_{axis}", (x, y))


def shrine(kit: Kit) -> Place:
    p = Place(kit, "shrine", (68, 70), title="Shrine of the Founders", music="music/shrine",
              ambience="ambience/shrine", mist=0.1)
    p.isometric, p.background = True, "S"
    p.backdrop("dawn_sea")
    for x, y in ((1, 27), (2, 14), (30, 2), (40, 10), (47, 21), (3, 49), (36, 56)):
        p.stamp("dawn_peaks", x, y, "far peaks")
    p.layer("left faces")
    p.layer("right faces")
    floor = np.zeros_like(p.blocked)
    for left, top, width, height in ((14, 14, 24, 22), (24, 36, 4, 3), (14, 39, 25, 11), (24, 50, 4, 11),
                                     (39, 42, 3, 4), (42, 37, 10, 13), (38, 24, 15, 4)):
        p.floor("court", left, top, width, height, "terrace")
        floor[top:top + height, left:left + width] = True
    lawns = (p.box(16, 41, 21, 47) | p.box(16, 16, 18, 33) | p.box(34, 16, 35, 21) | p.box(31, 41, 36, 41)
             | p.box(31, 48, 36, 48))
    p.paint("lawn", lawns)
    p.paint("aisle", p.box(26, 24, 26, 60) | p.box(26, 44, 44, 44) | p.box(30, 26, 52, 26))
    p.paint("inlay", p.box(23, 27, 29, 33) | p.box(45, 41, 49, 46))
    p.paint("basin", p.box(18, 43, 20, 45))
    p.blocked |= corner_count(p.box(18, 43, 20, 45)) > 0
    p.strew("iso_lotus iso_lily_pad", p.box(18, 43, 20, 45), 0.8)
    p.strew("iso_leaves iso_leaves iso_tall_grass", lawns & ~p.box(17, 42, 21, 46), 0.4)
    p.strew("iso_leaves", p.box(16, 16, 36, 34) & p.patches(3, 0.3), 0.3)
    p.stamp("medallion", 20, 29, "hall")
    p.stamp("hall", 10, 12, "hall")
    p.blocked[14:22, 20:32] = p.blocked[15:21, 15:20] = p.blocked[14, 16:20] = True
    _terrace_edges(p, floor)
    p.blocked[55:, 25:27] = p.blocked[25:27, 47:] = True
    p.put("arch_x", (27, 54))
    p.put("arch_y", (46, 27))
    p.put("dawn_billow", (26, 60.5), (28, 61), (26, 62.5), (28, 63), (30, 63.5), (28, 65.5), (30, 66),
          (53, 26),
          (53, 28), (55, 27), (55, 29), (57, 29), (57, 31), (59, 31))
    p.blocked |= ~floor
    p.put("pagoda", (16, 20.6), (43.6, 38.6))
    p.put("ginkgo", (16, 27), (16, 41), (34.5, 17))
    p.put("maple", (16, 32), (16, 47))
    p.put("pine", (35, 21))
    p.put("censer", (26, 24))
    p.put("column", (21, 25), (21, 29), (21, 33), (23, 40), (28, 40))
    p.put("broken_column", (32, 33), (35, 30), (44, 48))
    p.put("stone_lantern", (23, 48), (28, 48), (23, 23), (29, 23), (37, 42), (37, 46), (36, 23), (36, 28))
    p.put("statue", (31, 40), (33, 40), (35, 40))
    p.put("rain_stele", (48, 38))
    p.put("stele", (18, 24))
    p.put("camellia", (21, 47), (20, 40), (31, 47), (35, 47))
    p.blocked[20:23, 15:18] = p.blocked[38:41, 43:46] = True
    p.door("cave", (25, 54, 2, 1), (25, 51), start=True)
    p.door("bell_hall", (47, 43, 1, 1), (45, 43))
    p.door("cliffs", (46, 25, 1, 2), (43, 25))
    p.keep_open(rest=(22, 44), outer_court=(30, 44), bell_court=(47, 44), gate=(25, 37), arena=(26, 30),
                hall_steps=(25, 23), exit_gate=(40, 25), behind_hall=(33, 15))
    p.gate("arena", (25, 37), (26, 37))
    p.gate("bell_court", (40, 43), (40, 44))
    p.gate("to_cliffs", (40, 25), (40, 26))
    return p
