"""The layouts of the maps indoors."""

from .place import Kit, Place


def shell(p: Place, door_x: int) -> None:
    """A boarded room inside walls two cells thick, with a doorway in the south one."""
    p.ground("boards")
    p.layer("sunlight")
    for x in range(2, p.width - 2, 2):
        p.stamp("wall", x, 1, "walls")
    p.blocked[:4] = True
    walls = ~p.box(2, 1, p.width - 2, p.height - 2) & ~p.box(door_x, 5, door_x + 2, p.height)
    p.paint("wall_top", walls, blocks=True)
    p.stamp("threshold", door_x, p.height - 3, "hangings")


def hang(p: Place, **columns: tuple[int, ...]) -> None:
    for name, xs in columns.items():
        for x in xs:
            p.stamp(name, x, 1, "hangings")
            if name == "window":
                p.stamp("sunbeam", x, 4, "sunlight")


def inn(kit: Kit) -> Place:
    p = Place(kit, "inn", (28, 20), title="The Heron's Rest", music="music/inn", ambience="ambience/hearth")
    p.layer("ground")
    p.paint("red_rug", p.box(13, 10, 15, 16), "rugs")
    p.paint("tiles", p.box(3, 5, 8, 10), "rugs")
    p.paint("mat", p.box(21, 5, 25, 7) | p.box(4, 14, 7, 15), "rugs")
    p.paint("blue_rug", p.box(20, 12, 24, 15), "rugs")
    shell(p, 13)
    hang(p, larder=(2, 6), wall_lantern=(4, 10, 16), plaque=(13,), window=(20, 24), painting=(22,))
    p.put("stove", (2, 4))
    p.put("jar_shelves", (7, 4), (11, 4), (15, 4))
    p.put("water_jar", (5, 4), (2, 7))
    p.put("kitchen_table", (2, 10))
    p.put("sack", (2, 8), (6, 4), (25, 17))
    p.put("barrel", (8, 10), (9, 4), (2, 17))
    p.put("wine_jar", (13, 4), (14, 4), (17, 4), (9, 5), (3, 17), (2, 16))
    p.put("counter", (10, 7))
    p.put("pillar", (9, 10), (18, 10), (9, 17), (18, 17))
    p.put("bookshelves", (18, 4))
    p.put("desk", (22, 6))
    p.put("screen", (23, 9))
    p.put("lamp", (25, 4), (20, 8), (11, 17), (16, 17))
    p.put("round_table", (21, 12.5))
    p.put("dinner_table", (4, 14))
    p.put("tea_table", (10, 13))
    p.put("stool", (9, 13), (10.5, 13.9))
    p.put("short_counter", (15, 7))
    p.put("stool", (3, 14), (7, 14), (4, 14.9), (6, 14.9), (19.8, 13), (23.2, 13), (21.5, 14.4), (21, 6))
    p.put("bonsai", (25, 11), (2, 12))
    p.put("vase", (20, 4))
    p.put("crate", (24, 17), (25, 16))
    p.door("yard", (13, 19, 2, 1), (13, 16))
    p.spawn("start", 14, 12)
    p.keep_open(innkeeper=(14, 8), cook=(5, 7), scholar=(23, 5), merchant=(20, 11), guests_table=(5, 13),
                pantry_nook=(10, 5), behind_screen=(25, 8))
    return p


def elder_house(kit: Kit) -> Place:
    p = Place(kit, "elder_house", (24, 18), title="The Elder's House", music="music/village",
              ambience="ambience/hearth")
    p.layer("ground")
    p.paint("blue_rug", p.box(10, 7, 14, 11), "rugs")
    p.paint("mat", p.box(3, 11, 7, 14) | p.box(17, 5, 21, 8), "rugs")
    shell(p, 11)
    hang(p, window=(6, 18), couplet=(8, 14), painting=(11,), wall_lantern=(16,))
    p.put("altar", (10.5, 4))
    p.blocked[4, 10:14] = True
    p.put("bookshelves", (2, 4), (4, 4))
    p.put("drawers", (20, 11))
    p.put("desk", (3, 7))
    p.put("bed", (20, 4))
    p.put("screen", (16, 9))
    p.put("tea_table", (4, 12))
    p.put("stool", (3, 12), (6, 12), (3.5, 8))
    p.put("pillar", (8, 7), (15, 7), (8, 13), (15, 13))
    p.put("lamp", (9, 4), (14, 4), (2, 10))
    p.put("vase", (7, 4), (16, 4), (21, 13))
    p.put("bonsai", (9, 15), (14, 15), (2, 15))
    p.put("water_jar", (21, 15))
    p.put("crate", (20, 15))
    p.door("village", (11, 17, 2, 1), (11, 14), start=True)
    p.keep_open(elder=(12, 7), altar=(12, 5), founders_books=(3, 5), chest_by_bed=(18, 5), drawers=(20, 12))
    return p
