"""The layouts of the maps by the river."""

from .canvas import Mask, grow, shrink
from .place import Kit, Place

WOODS = "oak elm dark_oak dark_elm oak elm maple ginkgo"
HEDGE = "bush dark_bush bush jasmine"


def meadow(p: Place, area: Mask) -> None:
    """Drifts of flowers and long grass."""
    for flower in ("daisies", "poppies", "asters"):
        p.strew(f"{flower} {flower} tall_grass", area & p.patches(4, 0.14), 0.5)
    p.strew("tall_grass tall_grass pebbles", area, 0.05)


def river(p: Place, area: Mask) -> None:
    p.paint("water", area, blocks=True)
    p.paint("deep", shrink(area, 2))
    p.strew("lily_pad lily_pad lotus", area & ~shrink(area, 3) & p.patches(4, 0.35), 0.5, "lilies")


def garden(p: Place, left: int, top: int, width: int, *rows: str) -> Mask:
    plot = p.box(left + 1, top + 1, left + width - 1, top + len(rows) - 1)
    p.paint("soil", plot)
    for down, crop in enumerate(rows):
        for x in range(left, left + width):
            p.stamp(crop, x, top + down, "crops")
    return grow(plot)


def yard(kit: Kit) -> Place:
    p = Place(kit, "yard", (44, 34), title="Riverside Yard", music="music/inn")
    p.ground("grass")
    water = p.trail(8, (-3, 26), (4, 29), (11, 32), (18, 27), (27, 28), (34, 30), (47, 23)) | p.box(8, 30, 36, 34)
    woods = ~(p.blob(22, 17, 20, 13) | p.box(4, 19, 40, 27) | p.trail(5, (34, 16), (40, 13), (45, 14))
              | p.blob(39, 4, 3, 2.5) | p.trail(2.4, (33, 10), (35, 5), (38, 4))) & ~grow(water)
    road = (p.trail(2.6, (18, 13), (19, 17), (28, 18), (36, 15), (40, 13.5), (45, 14)) | p.blob(18, 14.5, 5, 2.5)
            | p.trail(2.2, (19, 16), (20, 20), (23, 22), (23, 25)) | p.trail(2, (17, 15), (12, 17), (9, 16)))
    p.paint("shade", p.patches(6, 0.3) | grow(woods, 2))
    p.paint("undergrowth", woods)
    p.paint("path", road)
    p.paint("paving", p.box(14, 12, 22, 13) | p.box(7, 14, 11, 16))
    river(p, water)
    p.paint("deck", p.box(23, 23, 23, 28) | p.box(23, 27, 26, 28), blocks=False)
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
    p.put("reeds", (17, 24), (18, 23.6), (34, 25), (7, 26), (38, 23))
    p.put("rushes", (14, 25.7), (35, 24.6), (6, 25), (28, 24))
    p.put("camellia", (24, 8), (33, 18), (11, 8))
    p.put("mossy_rock", (34, 19), (27, 22))
    p.put("maple", (37, 20))
    p.put("bamboo", (25, 6), (9, 8))
    p.thicket(WOODS, woods, 2.2, HEDGE)
    p.door("inn", (17, 11, 2, 1), (17, 13), start=True)
    p.door("village", (43, 12, 1, 4), (41, 14))
    p.keep_open(boatman=(24, 27), cat=(27, 16), hen=(11, 18), well=(9, 15), plum_tree=(29, 12),
                secret_glade=(39, 4), river_bank=(35, 22), garden=(8, 21))
    return p
