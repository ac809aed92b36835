"""The layouts of the maps by the river."""

from .canvas import Mask, grow, shift, shrink
from .place import Kit, Place, corner_count
from .riverbed import when_dry

WOODS = "oak elm dark_oak dark_elm oak elm maple ginkgo"
HEDGE = "bush dark_bush bush jasmine"


def meadow(p: Place, area: Mask, weeds: str = "clover") -> None:
    """Drifts of flowers and long grass."""
    for flower in ("daisies", "poppies", "asters"):
        p.strew(f"{flower} {flower} {flower} {weeds}", area & p.patches(3, 0.12), 0.7)
    p.strew("tall_grass", area & p.patches(3, 0.2), 0.7)
    p.strew(f"tall_grass pebbles {weeds} {weeds}", area, 0.08)


def trodden(p: Place, road: Mask) -> None:
    p.paint("path", road)
    p.paint("dust", shrink(road) & p.patches(3, 0.7))
    p.paint("cobbles", road & grow(shrink(road)) & p.patches(2, 0.16))


def river(p: Place, area: Mask, terrain: str = "water") -> None:
    p.paint(terrain, area, blocks=True)
    p.paint("deep", grow(shrink(area, 3)))
    p.strew("lily_pad lily_pad lotus", area & ~shrink(area, 3) & p.patches(3, 0.45), 0.5, "lilies")


def red_bridge(p: Place, left: int, top: int) -> None:
    """Opens a way seven cells long and two wide."""
    p.stamp("red_bridge", left, top - 1, "bridge", blocks=True)
    p.blocked[top:top + 2, left:left + 7] = False


def garden(p: Place, left: int, top: int, width: int, *rows: str) -> Mask:
    plot = p.box(left + 1, top + 1, left + width - 1, top + len(rows) - 1)
    p.paint("soil", plot)
    for down, crop in enumerate(rows):
        for x in range(left, left + width):
            p.stamp(crop, x, top + down, "crops")
    return grow(plot)


def yard(kit: Kit) -> Place:
    p = Place(kit, "yard", (44, 34), title="Riverside Yard", music="music/yard", ambience="ambience/river")
    p.ground("grass")
    water = p.trail(8, (-3, 26), (4, 29), (9, 30.5), (13, 30), (18, 27), (27, 28), (34, 30),
                    (47, 23)) | p.box(8, 30, 36, 34)
    woods = ~(p.blob(22, 17, 20, 13) | p.box(4, 19, 40, 27) | p.trail(5, (34, 16), (40, 13), (45, 14))
              | p.blob(39, 4, 3, 2.5) | p.trail(2.4, (33, 10), (35, 5), (38, 4))) & ~grow(water)
    road = (p.trail(2.6, (18, 13), (19, 17), (28, 18), (36, 15), (40, 13.5), (45, 14))
            | p.blob(18, 14.5, 5, 2.5)
            | p.trail(2.2, (19, 16), (20, 20), (23, 22), (23, 25)) | p.trail(2, (17, 15), (12, 17), (9, 16)))
    p.paint("shade", p.patches(6, 0.3) | grow(woods, 2))
    p.paint("undergrowth", woods)
    trodden(p, road)
    p.paint("paving", p.box(14, 12, 22, 13) | p.box(7, 14, 11, 16))
    river(p, water)
    p.paint("jetty", p.box(23, 23, 23, 28) | p.box(23, 27, 26, 28), blocks=False)
    plot = garden(p, 6, 20, 5, "cabbage", "pumpkin", "cabbage")
    p.strew("petals", p.blob(29, 13, 6, 4), 0.6)
    meadow(p, ~(road | water | woods | plot | p.box(6, 6, 24, 17)))
    p.put("inn", (13, 6))
    p.put("plum_tree", (28, 11))
    p.put("tea_table", (26, 14), (31, 13))
    p.put("stool", (25, 14), (28, 14), (30, 13), (33, 13))
    p.put("well", (8, 14))
    p.put("banner", (23, 12))
    p.put("wine_jar", (13, 12), (14, 12), (23, 10))
    p.put("barrel", (12, 11), (26, 27))
    p.put("woodpile", (10, 10))
    p.put("laundry", (13, 20))
    p.put("fence", *((x, 19) for x in range(5, 10)))
    p.put("haystack", (4, 17))
    p.put("lantern_post", (21, 22), (37, 12), (14, 16))
    p.put("willow", (31, 23), (12.5, 24))
    p.put("boat", (27.3, 28))
    p.put("post", (21.7, 25), (21.7, 28), (26.3, 28.2), (23.3, 24.6))
    p.put("heron", (15, 27))
    p.put("reeds", (17, 24), (18, 23.6), (34, 25), (7, 26), (37, 27))
    p.put("rushes", (14, 25.7), (35, 24.6), (6, 25), (28, 24))
    p.put("camellia", (24, 8), (33, 18), (11, 8))
    p.put("mossy_rock", (34, 19), (27, 22))
    p.put("maple", (37, 20))
    p.put("bamboo", (25, 6), (9, 8))
    p.thicket(WOODS, woods, 2.2, HEDGE)
    p.door("inn", (17, 11, 2, 1), (17, 13), start=True)
    p.door("village", (43, 12, 1, 5), (41, 14))
    p.keep_open(boatman=(24, 27), cat=(27, 16), hen=(11, 18), well=(9, 15), plum_tree=(29, 12),
                secret_glade=(37, 3), river_bank=(35, 22), garden=(8, 21))
    brook = p.trail(2, (-3, 27), (4, 29), (11, 32), (19, 30), (26, 32), (34, 31), (47, 23))
    when_dry(p, {"water": water}, brook)
    return p


def village(kit: Kit) -> Place:
    p = Place(kit, "village", (56, 46), title="Reedwater Village", music="music/village", ambience="ambience/village")
    p.ground("grass")
    course = ((45, 6), (45, 14), (42, 21), (45, 29), (41, 37), (33, 42), (30, 48))
    water = p.trail(4, *course) | p.blob(45, 10, 4, 3)
    hill = p.box(0, 0, 25, 4) | p.box(31, 0, 56, 4) | p.blob(21, 3, 3.5,
                                                             2.6) | p.blob(2, 4, 7, 5) | p.blob(56, 4, 5, 4)
    woods = ~(p.box(4, 0, 52, 38) | p.blob(22, 36, 17, 7) | p.box(0, 29, 6, 34) | p.blob(49, 40, 4, 3)
              | grow(water))
    road = (p.trail(2.8, (-1, 31.5), (8, 32), (16, 29), (25, 26))
            | p.trail(2.8, (28, 21), (29, 14), (28, 8), (28, -1))
            | p.trail(2.2, (32, 25), (38, 25), (48, 25), (50, 20))
            | p.trail(2.2, (24, 22), (17, 19), (15, 14))
            | p.trail(2.2, (27, 27), (28, 33), (24, 38), (14, 39)) | p.trail(2, (9, 31), (8, 26))
            | p.blob(35, 34, 4, 2) | p.trail(2, (28, 33), (34, 34)) | p.trail(2, (29, 15), (36, 16)))
    square = p.blob(27.5, 24, 7, 4.2) | p.box(12, 13, 18, 15) | p.box(48, 18, 52, 20)
    p.paint("shade", p.patches(6, 0.3) | grow(woods, 2))
    p.paint("undergrowth", woods)
    trodden(p, road)
    p.paint("paving", square)
    river(p, water)
    red_bridge(p, 40, 24)
    rock = p.plateau("grass_top", "earth_face", hill, 3)
    p.block(hill)
    p.paint("water", p.box(44, 0, 47, 4), "high stream")
    p.stamp("waterfall", 43, 4, "works", blocks=True)
    plots = garden(p, 6, 35, 6, "cabbage", "cabbage", "pumpkin") | garden(p, 48, 29, 4, "shoot", "cabbage")
    p.strew("leaves", p.blob(22, 14, 4, 3) | p.blob(50, 15, 3, 3), 0.5)
    meadow(p, ~(road | water | woods | plots | square | rock))
    _village_buildings(p)
    p.thicket(WOODS, woods, 2.2, HEDGE)
    brow = hill & shift(hill, 0, -1) & ~(p.box(25, 0, 31, 5) | p.box(43, 0, 48, 5))
    p.paint("shade", brow, "hill shade")
    p.thicket("fir pine bamboo maple", brow, 2, HEDGE)
    p.door("yard", (0, 28, 1, 7), (2, 31), start=True)
    p.door("elder_house", (14, 12, 2, 1), (14, 14))
    p.door("bamboo", (26, 0, 4, 1), (28, 2))
    p.keep_open(shop=(23, 23), herbalist=(32, 23), smith=(35, 33), guard=(26, 10), gate=(27, 8),
                shrine=(50, 19),
                child=(25, 27), farmer=(12, 36), fisher=(40, 12), secret_glade=(50, 40), behind_elder=(10, 9))
    p.gate("to_bamboo", (27, 8), (28, 8))
    p.gate("shrine", (43, 24), (43, 25))
    when_dry(p, {"water": water, "high stream": p.box(44, 0, 47, 4)}, p.trail(1.6, (45, 10), *course[1:]))
    return p


def _village_buildings(p: Place) -> None:
    p.put("elder_house", (12, 10))
    p.put("tea_house", (33, 9))
    p.put("house", (5, 23), (15, 34))
    p.put("cottage", (6, 16))
    p.put("red_cottage", (13, 23))
    p.put("smithy", (31, 29))
    p.put("pavilion", (48, 16))
    p.put("gateway", (26, 8))
    p.blocked[8, 25:31] = (True, True, False, False, True, True)
    p.put("garden_wall", *((x, 15) for x in (10, 11, 12, 17, 18, 19)), (24, 8), (25, 8), (30, 8), (31, 8))
    p.put("red_stall", (22, 21))
    p.put("blue_stall", (31, 21))
    p.put("well", (27, 24))
    p.put("garland", (25, 19), (24, 29))
    p.blocked[19, (25, 31)] = p.blocked[29, (24, 30)] = True
    p.put("plum_tree", (12, 20))
    p.put("forge", (37, 31))
    p.put("anvil", (36, 33))
    p.put("ginkgo", (22, 13), (52, 13))
    p.put("maple", (20, 31), (51, 36), (10, 13))
    p.put("willow", (39, 21), (32, 38), (47, 34))
    p.put("oak", (23, 34), (5, 28))
    p.put("lantern_post", (20, 25), (10, 29), (37, 27))
    p.put("stone_lantern", (47, 19), (52, 19), (25, 11), (30, 11))
    p.put("barrel", (30, 31), (21, 21), (17, 25))
    p.put("crate", (25, 21), (34, 21), (11, 25))
    p.put("wine_jar", (32, 14), (39, 14))
    p.put("water_jar", (38, 33), (10, 18))
    p.put("tea_table", (35, 18))
    p.put("stool", (34, 18), (37, 18))
    p.put("laundry", (17, 41))
    p.put("haystack", (12, 34))
    p.put("woodpile", (21, 37))
    p.put("fence", *((x, 34) for x in range(6, 11)), *((x, 28) for x in range(48, 52)))
    p.put("camellia", (18, 13), (11, 11), (23, 17), (32, 17), (12, 27))
    p.put("jasmine", (20, 17), (30, 36), (5, 19))
    p.put("reeds", (41, 11), (43, 16), (46, 30), (38, 37))
    p.put("rushes", (48, 11), (41, 21), (43, 32))


def bamboo(kit: Kit) -> Place:
    p = Place(kit, "bamboo", (60, 54), title="Whispering Bamboo", music="music/wilds",
              ambience="ambience/bamboo", mist=0.12)
    p.ground("grass")
    main = ((12, 55), (12, 47), (17, 42), (28, 45), (38, 43), (42, 35), (33, 29), (20, 28), (14, 21),
            (20, 14),
            (32, 15), (42, 14), (44, 7))
    east = ((41, 37), (49, 38), (54, 35), (61, 36))
    clearings = (p.blob(29, 45, 8, 5) | p.blob(14, 25, 9, 6.5) | p.blob(40, 33, 7, 5.5)
                 | p.blob(29, 13, 7.5, 4.6)
                 | p.blob(44, 10, 6, 4) | p.blob(52, 22, 5, 4) | p.blob(5, 9, 3.5, 3) | p.blob(51, 48, 4, 3))
    tracks = (p.trail(3, (44, 30), (47, 26), (51, 24)) | p.trail(2.6, (18, 15), (12, 12), (7, 10))
              | p.trail(2.6, (38, 44), (43, 49), (49, 49)))
    grove = ~(p.trail(5, *main) | p.trail(4.6, *east) | clearings | tracks)
    road = p.trail(2.3, *main) | p.trail(2.2, *east) | p.blob(11, 24, 4, 2)
    pond = (p.blob(53.5, 21.5, 2.8, 1.9) | p.blob(28.5, 22, 4, 2.4) | p.blob(22, 36.5, 4, 2.2)
            | p.trail(2.6, (28, 22), (27.5, 27), (27.5, 32), (23, 36)))
    grove &= ~pond
    p.paint("shade", p.patches(5, 0.35) | grow(grove))
    p.paint("undergrowth", grove & grow(shrink(grove)))
    trodden(p, road & ~pond)
    river(p, pond)
    hill = p.box(35, 0, 60, 3) | p.blob(56, 3, 6, 4) | p.blob(32, 0, 6, 3)
    rock = p.plateau("grass_top", "rock_face", hill, 3)
    p.block(rock)
    p.stamp("cave_mouth", 42, 4, "works")
    p.strew("bamboo_leaves bamboo_leaves shoot fern tall_grass", ~(road | pond | rock), 0.2)
    meadow(p, ~(road | pond | rock | grove))
    p.put("hut", (8, 20))
    p.put("woodpile", (12, 22), (6, 24))
    p.put("stump", (10, 27), (15, 29), (18, 23))
    p.put("campfire", (13, 27))
    p.put("stone_lantern", (41, 7), (46, 7), (15, 46), (46, 35), (23, 12), (32, 27))
    p.put("statue", (50, 20), (4, 7), (27, 10), (29, 10), (31, 10))
    p.put("boulder", (38, 30), (30, 41), (34, 16))
    p.put("mossy_rock", (43, 32), (32, 47), (22, 16), (48, 10), (52, 47))
    p.put("maple", (53, 19), (19, 22))
    p.put("young_bamboo", (36, 35), (26, 47), (34, 12))
    p.put("reeds", (25, 21), (31, 22), (19, 36), (26, 33))
    p.put("heron", (29, 22))
    p.scatter("reeds rushes", grow(pond) & ~shrink(pond) & grow(grove), 0.15)
    p.put("ginkgo", (26, 41))
    heart = shrink(grove, 3)
    p.blocked |= corner_count(grove | pond) >= 3
    red_bridge(p, 24, 28)
    p.paint("undergrowth", shrink(grove, 2) & ~rock, "deep shade")
    p.thicket("dark_bamboo", heart & ~rock, 2)
    p.thicket("bamboo tall_bamboo slim_bamboo bamboo tall_bamboo gold_bamboo", grove & ~shrink(heart)
              & ~rock, 2.1,
              "young_bamboo dark_bush bush dark_bush bush")
    p.paint("shade", shrink(hill), "hill shade")
    p.strew("fern tall_grass daisies", hill, 0.3, "hill plants")
    p.thicket("fir pine dark_oak", hill & shift(hill, 0, -1), 2, HEDGE)
    p.door("village", (9, 53, 6, 1), (12, 51), start=True)
    p.door("marsh", (59, 33, 1, 6), (57, 35))
    p.door("cave", (43, 6, 2, 1), (43, 8))
    p.spawn("from_trials", 11, 48)
    p.keep_open(first_clearing=(28, 45), crossroads=(40, 34), woodcutter=(11, 25), statues=(29, 14),
                cave_forecourt=(44, 11), spring=(49, 23), north_secret=(5, 9), south_secret=(51, 49))
    p.gate("woodcutter", (27, 28), (27, 29))
    p.gate("to_cave", (43, 6), (44, 6))
    when_dry(p, {"water": pond}, p.blob(53.5, 21.5, 2, 1.2))
    return p


def marsh(kit: Kit) -> Place:
    p = Place(kit, "marsh", (52, 42), title="Heron Marsh", music="music/marsh",
              ambience="ambience/marsh", mist=0.3, dark=0.2)
    p.ground("moss")
    land = (p.blob(4, 21, 8, 6) | p.blob(21, 31, 7.5, 5) | p.blob(21, 11, 6, 4.5) | p.blob(40, 11, 9, 7)
            | p.blob(41, 31, 6.5, 4.5) | p.blob(7, 8, 3.4, 2.6) | p.blob(30, 21, 3, 2.4))
    woods = ~p.blob(26, 21, 29, 21) & ~land | p.box(0, 0, 52, 3) | p.box(50, 0, 52, 42)
    water = ~land & ~grow(woods)
    mud = (p.trail(2.2, (-1, 21), (5, 21.5), (10, 21)) | p.trail(2.2, (22, 28), (21, 31), (24, 33), (28, 32))
           | p.trail(2.2, (35, 32), (39, 33), (41, 30), (40, 28))
           | p.trail(2, (33, 12), (37, 13), (41, 12), (41, 8)))
    east = (p.box(11, 21, 15, 21) | p.box(15, 19, 22, 19) | p.box(22, 22, 28, 22) | p.box(26, 12, 32, 12)
            | p.box(28, 32, 35, 32) | p.box(9, 9, 16, 9) | p.box(40, 22, 43, 22) | p.box(7, 31, 9, 32))
    north = (p.box(15, 19, 15, 21) | p.box(19, 15, 19, 18) | p.box(22, 19, 22, 27) | p.box(43, 17, 43, 22)
             | p.box(40, 22, 40, 27) | p.box(9, 26, 9, 30))
    walks = east | north
    p.paint("shade", p.patches(4, 0.45))
    p.paint("undergrowth", woods)
    p.paint("mud", mud)
    p.paint("scree", land & ~grow(mud) & p.patches(2.5, 0.12))
    p.paint("bog", water, blocks=True)
    p.paint("shade", shrink(water, 2), "depths")
    p.paint("duckweed", water & ~shrink(water, 3) & p.patches(3, 0.4))
    p.strew("lily_pad lily_pad lily_pad lotus", water & p.patches(3, 0.35), 0.45, "lilies")
    p.block(grow(woods) & ~land)
    p.paint("walk_north", north, blocks=False)
    p.paint("walk_east", east, blocks=False)
    p.scatter("post", grow(walks) & ~walks & shrink(water) & ((p.x + p.y) % 3 == 0), 1, 0)
    p.paint("paving", p.box(39, 7, 43, 9))
    p.strew("fern tall_grass tall_grass toadstools", land & ~(mud | grow(walks) | p.box(39, 7, 43, 9)), 0.2)
    p.put("grave", (35, 9), (37, 8), (45, 9), (47, 11), (36, 15), (38, 16), (45, 14), (44, 11), (37, 11))
    p.put("blameless_stele", (40.5, 6))
    p.put("stone_lantern", (38, 7), (43, 7), (30, 20))
    p.put("dead_tree", (34, 7), (46, 7), (25, 29), (45, 32))
    p.put("dark_willow", (20, 8), (5, 17), (16, 32), (44, 28), (5, 7))
    p.put("lantern_post", (10, 19), (17, 13), (33, 10))
    p.put("boat", (10.3, 31))
    p.put("heron", (26, 17), (34, 25), (13, 14))
    p.put("statue", (23, 9))
    p.put("mossy_rock", (25, 33), (3, 25), (43, 34))
    shore = grow(land) & ~shrink(land) & ~grow(walks, 2) & ~woods
    p.scatter("reeds rushes", (shore | water & ~grow(walks, 2) & p.patches(3, 0.12)), 0.35)
    p.thicket("dark_oak dark_elm dark_willow fir", woods, 2.3, "dark_bush dark_bush rushes")
    p.door("bamboo", (0, 16, 1, 10), (2, 21), start=True)
    p.door("tomb", (42, 7, 1, 1), (42, 9))
    p.keep_open(fisher=(8, 31), toad_flat=(21, 31), north_isle=(21, 12), graves=(41, 11), founder=(41, 8),
                east_isle=(41, 32), lantern_isle=(30, 21), secret_isle=(7, 8))
    return p
