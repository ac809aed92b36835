"""The layouts of the mission that `wayfare-server new` makes."""

from .canvas import grow
from .place import Kit, Place
from .rooms import hang, shell
from .valley import HEDGE, WOODS, meadow as flowers, red_bridge, river, trodden

TILES = "../art/tiles"  # A new mission gets its own copy of the tilesets.


def meadow(kit: Kit) -> Place:
    p = Place(kit, "meadow", (40, 30), title="Kite Meadow", music="music/village")
    p.ground("grass")
    water = p.trail(3.4, (23, -2), (25, 6), (24.5, 12), (24.5, 19), (22, 25), (23, 32))
    woods = ~(p.blob(13, 15, 11, 10) | p.blob(31, 15, 6.5, 8) | p.box(14, 9, 30, 21) | grow(water))
    road = (p.trail(2.4, (9, 12), (10, 15), (15, 16.5), (21, 16)) | p.blob(11, 15, 3.5, 2)
            | p.trail(2.2, (28, 16), (31, 15), (32, 12)))
    p.paint("shade", p.patches(6, 0.3) | grow(woods, 2))
    p.paint("undergrowth", woods)
    trodden(p, road)
    river(p, water)
    red_bridge(p, 21, 15)
    p.strew("petals", p.blob(32, 11, 4, 3), 0.6)
    flowers(p, ~(road | water | woods | p.box(7, 7, 14, 13)))
    p.put("cottage", (8, 9))
    p.put("plum_tree", (32, 8))
    p.put("well", (15, 11))
    p.put("woodpile", (5, 12))
    p.put("lantern_post", (20, 13), (28, 13))
    p.put("willow", (19, 22))
    p.put("haystack", (6, 19))
    p.put("fence", *((x, 21) for x in range(8, 13)))
    p.put("camellia", (13, 8), (29, 19))
    p.put("mossy_rock", (34, 19))
    p.put("reeds", (22, 10), (26, 20), (21, 20))
    p.thicket(WOODS, woods, 2.2, HEDGE)
    p.door("cottage", (8, 11, 2, 1), (9, 13))
    p.spawn("start", 12, 16)
    p.keep_open(child=(16, 14), kite=(32, 11), sign=(19, 17))
    return p


def cottage(kit: Kit) -> Place:
    p = Place(kit, "cottage", (16, 14), title="The Cottage", music="music/inn")
    p.layer("ground")
    p.paint("red_rug", p.box(6, 6, 10, 9), "rugs")
    shell(p, 7)
    hang(p, window=(4, 10), painting=(7,))
    p.put("stove", (2, 4))
    p.put("bed", (12, 4))
    p.put("tea_table", (3, 9))
    p.put("stool", (2, 9), (5, 9))
    p.put("lamp", (6, 4))
    p.put("bonsai", (13, 11))
    p.put("water_jar", (2, 11))
    p.door("meadow", (7, 13, 2, 1), (7, 10), start=True)
    p.keep_open(chest=(9, 4))
    return p


LAYOUTS = (meadow, cottage)
