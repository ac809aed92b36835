"""The layout of the Wind Terraces: islands and needles of rock in the clouds, with nothing between them but wind."""

from .canvas import Mask, grow, shrink
from .mountain import in_the_sky
from .place import Kit, Place
from .valley import meadow, trodden

# Where the kite carries a player, from a perch to the other side: straight lines, through vanes.
FLIGHTS = (((23, 71), (66, 71)), ((59, 71), (59, 82)), ((77, 71), (83, 71)), ((87, 69), (87, 45)),
           ((69, 48), (20, 48)), ((12, 39), (12, 26)), ((40, 40), (40, 36)), ((52, 42), (52, 35)),
           ((52, 35), (68, 35)), ((68, 35), (68, 17)), ((68, 29), (76, 29)), ((76, 23), (52, 23)))
# The middle of each, where its post stands.
NEEDLES = ((52, 35), (60, 35), (68, 35), (68, 29), (76, 29), (76, 23), (68, 23), (68, 17), (60, 23))


def _land(p: Place) -> Mask:
    """The boxes are the spits on which perches stand."""
    yard = p.blob(11, 71, 11.4, 8) | p.box(0, 69, 5, 76) | p.box(18, 70, 24, 75)
    guardroom = p.blob(44, 72, 10.4, 7.4) | p.box(33, 70, 55, 75) | p.box(52, 69, 54, 72)
    islet = p.blob(60, 83.6, 3.6, 2.6) | p.box(57, 81, 61, 84)
    stones = (p.blob(72, 73, 5.8, 5.6) | p.box(66, 70, 78, 75) | p.box(83, 70, 86, 74) | p.box(84, 69, 89, 72)
              | p.blob(87, 73, 3.6, 3.4) | p.box(85, 58, 90, 63) | p.blob(89, 60.4, 4.6, 2.8))
    winches = (p.blob(93, 42, 8, 7.4) | p.box(85, 40, 92, 49) | p.box(69, 45, 73, 49)
               | p.trail(4.6, (72, 47), (77, 48), (82, 46.5), (88, 47)))
    court = p.blob(40, 46.5, 11.4, 7.6) | p.box(28, 45, 53, 49) | p.box(37, 39, 44, 44) | p.box(38, 34, 43, 37)
    kiln = p.blob(12, 44.5, 8.4, 6.4) | p.box(14, 45, 21, 49) | p.box(7, 39, 18, 44)
    nest = (p.blob(31, 14, 13, 9.6) | p.trail(6, (12, 21), (17, 20), (22, 17)) | p.blob(12, 21, 5.4, 5)
            | p.box(11, 20, 16, 27))
    needles = p.box(50, 41, 55, 46) | p.box(46, 20, 55, 26) | p.blob(50, 19, 4.4, 4.6)
    for x, y in NEEDLES:
        needles |= p.box(x - 1, y - 1, x + 2, y + 2)
    return yard | guardroom | islet | stones | winches | court | needles | kiln | nest


def _furnish(p: Place) -> None:
    p.put("hut", (9, 65))
    p.put("laundry", (15, 67))
    p.put("woodpile", (7, 68))
    p.put("pavilion", (91, 35))
    p.put("forge", (8, 41))
    p.put("lantern_post", (36, 69), (88, 39), (5, 43), (22, 12), (40, 12))
    p.put("stone_lantern", (4, 69), (4, 75), (40, 67), (47, 67), (40, 77), (47, 77), (80, 45), (34, 42),
          (45, 42), (34, 51), (45, 51), (9, 24), (26, 8), (36, 8))
    p.put("pine", (5, 67), (44, 66), (99, 41), (48, 42), (8, 19), (72, 68))
    p.put("old_pine", (16, 77), (37, 77), (98, 46), (31, 51), (6, 48), (87, 75))
    p.put("maple", (19, 67), (50, 76), (15, 49))
    p.put("ginkgo", (8, 77), (95, 48), (13, 17), (52, 17))
    p.put("red_bush", (12, 77), (70, 77), (62, 84), (91, 58), (84, 48), (42, 34), (24, 21), (10, 49),
          (41, 17), (23, 8), (38, 7))
    p.put("crag", (41, 52), (35, 21), (73, 77))
    p.put("mossy_rock", (2, 69), (43, 78), (58, 84), (85, 74), (78, 49), (38, 34), (21, 15), (28, 22))
    p.put("statue", (42, 67), (45, 67), (89, 37), (8, 22), (48, 17))


def terraces(kit: Kit) -> Place:
    p = Place(kit, "terraces", (106, 96), title="The Wind Terraces", music="music/terraces",
              ambience="ambience/gale", mist=0.15,
              openSky=True)
    land = _land(p)
    in_the_sky(p, "dusk", land, (25, 60), (26, 82), (56, 57), (74, 58), (96, 66), (72, 86), (56, 8), (84, 26),
               (22, 29), (0, 28), (46, 2), (0, 6), (96, 24), (66, 4), (82, 10), (2, 56))
    road = (p.trail(2.4, (-1, 72.5), (8, 73), (14, 71), (23, 72)) | p.blob(10.5, 69.6, 2.4, 1.6)
            | p.trail(2.2, (67, 72), (72, 73), (77, 72)) | p.trail(2.2, (71, 47), (86, 47), (92, 44))
            | p.trail(2.2, (20, 46), (13, 47), (12, 40)) | p.trail(2.4, (13, 26), (13, 21), (24, 17))
            | p.blob(31, 15, 7.4, 5))
    paving = (p.box(38, 69, 50, 76) | p.box(34, 71, 54, 73) | p.box(35, 43, 45, 51) | p.box(29, 46, 52, 48)
              | p.box(91, 39, 98, 43) | p.box(86, 59, 91, 61))
    p.paint("shade", shrink(land) & p.patches(5, 0.4))
    p.paint("scree", shrink(land) & (p.patches(3, 0.14) | p.blob(31, 9, 4, 2.6)) & ~grow(road | paving))
    trodden(p, road & shrink(land))
    p.paint("paving", paving)
    meadow(p, shrink(land) & ~(road | paving), "fern leaves")
    _furnish(p)
    p.door("cliffs", (0, 70, 1, 5), (2, 72), start=True)
    p.openable = [(x, y) for (ax, ay), (bx, by) in FLIGHTS
                  for x in range(min(ax, bx), max(ax, bx) + 1) for y in range(min(ay, by), max(ay, by) + 1)]
    p.keep_open(shed=(11, 69), guardroom=(44, 72), islet=(60, 83), sluice=(89, 60), lookout=(70, 46),
                winches=(94, 41), court=(40, 46), herb_rock=(40, 35), kiln=(12, 44), nest=(31, 14),
                shutters=(50, 18))
    return p
