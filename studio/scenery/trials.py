"""The layout of the Shrine of Trials, which the stone lion is dreaming."""

from .canvas import shrink
from .mountain import in_the_sky
from .place import Kit, Place
from .valley import meadow


def trials(kit: Kit) -> Place:
    p = Place(kit, "trials", (42, 38), title="The Shrine of Trials", music="music/trials",
              ambience="ambience/shrine", mist=0.08)
    court = p.blob(21, 14, 12.5, 8) | p.box(11, 9, 31, 20) | p.box(15, 5, 27, 9)
    land = court | p.box(18, 20, 24, 38) | p.blob(21, 28, 8, 3.2) | p.box(14, 26, 28, 29)
    isles = p.blob(4, 8, 2.6, 2) | p.blob(38, 11, 2.4, 1.8) | p.blob(6, 26, 3, 2) | p.blob(36, 27, 2.6, 2)
    in_the_sky(p, "dusk", land | isles, (1, 15), (35, 1), (7, 0), (30, 32), (5, 32), (35, 17))
    paving = (p.box(13, 10, 29, 19) | p.box(15, 9, 27, 20) | p.box(18, 7, 24, 9) | p.box(20, 20, 22, 38)
              | p.box(16, 27, 26, 28))
    p.paint("shade", shrink(land) & p.patches(4, 0.4))
    p.paint("paving", paving)
    meadow(p, shrink(land) & ~paving, "fern leaves")
    p.stamp("dais", 14, 9, "works")
    p.put("dragon_wall", (17, 5))
    p.put("pillar", (16, 11), (25, 11), (16, 17), (25, 17))
    p.put("torch", (17, 7), (24, 7))
    p.put("plum_tree", (12, 8), (29, 8), (3.5, 7), (35.5, 26), (14, 26), (27, 26))
    p.put("maple", (10, 13), (31, 13), (5.5, 25))
    p.put("pine", (37.5, 10))
    p.put("lantern_banner", (15, 7), (26, 7), (18, 22), (23, 22))
    p.put("stone_lantern", (12, 19), (29, 19), (18, 30), (23, 30))
    p.put("camellia", (10, 16), (31, 16), (15, 29), (26, 29))
    p.put("stele", (17, 26))
    p.door("bamboo", (18, 35, 6, 1), (21, 31), start=True)
    p.keep_open(gong=(22, 8), lion=(19, 8), ring=(21, 14), prizes=(24, 26))
    return p
