"""The outdoor and interior sheets: their terrains, and the flat pictures that lie on them."""

from . import terrain as t
from .buildings import LANTERN, signboard, window
from .canvas import CELL, Canvas, grid
from .lettering import lettering
from .plants import stone
from .tilesets import Frames, Sheet

GROUND_WEIGHTS = (5, 4, 4, 3, 1, 1, 2, 2)
GRASS = t.flecked("h", t.TUFTS)
MOSS = t.flecked("g", [tuft.replace("g", "f").replace("i", "h") for tuft in t.TUFTS])
FLOWER = ".FF. FyyF .FF. ..g."
SPECKS = {
    "tall_grass": "...i..... .i.h..i.. .h.hg.h.i ghghgghgh .fgfgfgf. ..~~~~~~.",
    "fern": "..g...g.. g.hg.gh.g hg.hgh.gh .hgghggh. ..ffeff..",
    "pebbles": ".44..... 4332.... .22_.... ......43 ...3..2_",
    "petals": "nP...... ......n. ........ ..n..... .....Pn. ........ n.......",
    "leaves": "Ro...... .r....o. ......oc ........ ..oy.... ...c...R .......r",
    "bamboo_leaves": "ii...... ..i....d ......d. ........ .d...... ..dd..i.",
    "shoot": "..i.. ..h.. .dhc. .cdb. .dcb. dcdbb .____",
    "toadstools": ".RRr.... RPRrr... .pd..Rr. .pd_RPrr .....p_.",
    "lily_pad": "..hhhh.... .hihhhgg.. hihhg..... hhhhhggg.. .gggggff.. ..____.hhg .......ggf",
    "lotus": "....P.... ..n.Pn.n. ..nPnPnm. .hmnynmg. hhhmmmggg .gggggff. ..____...",
    "cabbage": "...ghhg... .ghiihhg.. ghiPihhgf. ghiihhggf. fghhhggfe. .ffggffe_. ..______..",
    "pumpkin": "....fg.... ..oofooR.. .oyoRooRr. .oyoRooRr. .oooRoRRr. ..RRrRrr_. ...______.",
    "ivy": "hg.hhg.hg gfhggfhgf .egfe.gf. .hg..hge. .gf..gf.. ..e..hg.. .hg..fe.. .fe......",
    "clover": ".i.i....... .gig...i.i. ..f....gig. ........f.. ...i.i..... ...gig..... ....f......",
    "crack": "_......... ._........ .+__...__. ...+___++_ ....+_.... .....+_...",
    "bones": ".PPp..... PKPKp.... PPPpp...P .p.p...P. .....Pp.. .....p..."}


def speck(rows: str) -> Canvas:
    picture, canvas = grid(rows), Canvas(CELL, CELL)
    canvas.paste(picture, (CELL - picture.width) // 2, (CELL - picture.height) // 2)
    return canvas


def flowers(colour: str) -> Frames:
    frames = [Canvas(CELL, CELL) for _ in range(4)]
    for frame, canvas in enumerate(frames):
        for n, (x, y) in enumerate(((2, 2), (10, 5), (4, 9))):
            canvas.text("g.g.g .gfg.", x - 1, y + 3)
            canvas.text(FLOWER.replace("F", colour), x + ((frame + n) % 4 == 0), y)
    return frames


def blocked() -> Canvas:
    """The mark of the collision layer, which is seen only in Tiled."""
    canvas = Canvas(CELL, CELL, "_")
    canvas.line("R", (4, 4), (11, 11))
    canvas.line("R", (4, 11), (11, 4))
    return canvas


def stairs(rows: int, ramp: str = "1234") -> Canvas:
    canvas = Canvas(2 * CELL, rows * CELL)
    for y in range(0, canvas.height, 4):
        canvas.bands(ramp[3] + ramp[2] + ramp[2] + ramp[0], 0, y, 32)
        canvas.rect(ramp[1], 5 + y * 7 % 16, y + 2, 6)
    canvas.rect("_", 3, 0, 3, canvas.height)
    for x in (0, 28):
        canvas.stripes("K" + ramp[3] + ramp[1] + "K", x, 0, canvas.height)
    return canvas


def cave_mouth(inside: str = "k") -> Canvas:
    canvas = Canvas(4 * CELL, 3 * CELL)
    canvas.oval(inside, 13, 12, 38, 60)
    canvas.bands("~~__==", 16, 42, 32)
    for x, y in ((7, 37), (46, 37), (7, 28), (46, 28), (9, 19), (44, 19), (14, 11), (39, 11), (21, 6),
                 (32, 6)):
        canvas.paste(stone(12, 10), x - 1, y - 2)
    return canvas


def red_bridge() -> Canvas:
    """Arches west to east; its planks take the middle two of its four rows."""
    canvas = Canvas(7 * CELL, 4 * CELL)
    rises = [round(7 * (1 - (x / 55.5 - 1) ** 2)) for x in range(canvas.width)]
    for x, rise in enumerate(rises):
        canvas.bands("Rrqa______", x, 47 - rise, 1)
        canvas.rect(("pddb" if x < 40 else "dddb" if x < 76 else "dccb")[x % 4], x, 19 - rise, 1, 28)
        for top in (10, 38):
            canvas.bands("aRrqa", x, top - rise, 1)
        canvas.bands("q_", x, 19 - rise, 1)
    for x in range(0, canvas.width, 21):
        for top in (5, 34):
            canvas.text(".aaa. ayyoa ayooa .aoa. " + "aRrqa " * 11, x + 1, top - rises[x + 3])
    return canvas


def outdoor(first_gid: int) -> Sheet:
    stamps: dict[str, Canvas | Frames] = {
        "blocked": blocked(), **{name: speck(rows) for name, rows in SPECKS.items()},
        "daisies": flowers("P"), "poppies": flowers("R"), "asters": flowers("n"),
        "stairs": stairs(3), "red_bridge": red_bridge(), "cave_mouth": cave_mouth()}
    return Sheet("outdoor", first_gid, stamps, {
        "grass": t.terrain(t.plain(GRASS), GROUND_WEIGHTS, edges=False),
        "moss": t.terrain(t.plain(MOSS), GROUND_WEIGHTS, edges=False),
        "dust": t.terrain(t.tint("+"), (1,), level=0.62, ragged=0.07),
        "shade": t.terrain(t.tint("~"), (1,)), "undergrowth": t.terrain(t.tint("_"), (1,)),
        "path": t.terrain(t.worn(t.flecked("d", t.GRIT), "c"), GROUND_WEIGHTS),
        "mud": t.terrain(t.worn(t.flecked("c", [m.replace("p", "d") for m in t.GRIT]), "b"), GROUND_WEIGHTS),
        "soil": t.terrain(t.worn(t.patterned("b", "cccc.ccc ........ ........ ~~~~~~~~ _____~__"), "a"), (1,),
                          reach=12),
        "paving": t.terrain(t.worn(t.flagstones("234")), (4, 4, 2, 3, 1, 1), ragged=0.02),
        "water": t.terrain(t.water("v", "w~", "ab"), (3, 1, 1, 1), ragged=0.015),
        "deep": t.terrain(t.depths("u", "v~"), (3, 1, 1, 1), ragged=0),
        "bog": t.terrain(t.water("u", "j~", "ea"), (3, 1, 1, 1), ragged=0.02),
        "duckweed": t.terrain(t.loose("tfgg", 2)), "cobbles": t.terrain(t.loose("~cdp")),
        "jetty": t.terrain(t.decking(t.boards("bdp")), reach=14),
        "walk_north": t.terrain(t.decking(t.boards("acd")), reach=14),
        "walk_east": t.terrain(t.decking(t.boards("acd", upright=True)), reach=14),
        "earth_face": t.terrain(t.face(t.crag("abcd"), "a"), level=0.24, ragged=0.03),
        "grass_top": t.terrain(t.ledge(GRASS, "egi"), GROUND_WEIGHTS, level=0.6, ragged=0.02)})


def inner_wall() -> Canvas:
    """Two cells of plaster between a beam and a wainscot, with a post and the shadow on the floor."""
    canvas = Canvas(2 * CELL, 4 * CELL)
    canvas.bands("abcbbadd" + "p" * 23 + "dcba", 0, 0, 32)
    canvas.rect("+", 0, 14, 32, 14)
    for x in range(0, 32, 8):
        canvas.panel("abc", x, 35, 8, 11)
    canvas.bands("ba___~~", 0, 46, 32)
    canvas.stripes("aRrq_", 0, 5, 43)
    return canvas


def hanging(picture: Canvas, top: int = 10) -> Canvas:
    """A picture centred on a stretch of inner wall."""
    canvas = Canvas(2 * CELL, 3 * CELL)
    canvas.paste(picture, 18 - picture.width // 2, top)
    return canvas.cast(1)


def scroll(painted: bool) -> Canvas:
    canvas = Canvas(16, 26)
    canvas.rect("u" if painted else "q", 1, 0, 14, 25)
    canvas.rect("P" if painted else "r", 3, 3, 10, 19)
    if painted:
        canvas.text("......RR ..3...RR .332.... .3322.3. 33222332 2f212221 ffe1.... .b..ww.. .b.wwww.", 4, 8)
    else:
        canvas.paste(lettering("安", "y"), 4, 7)
    for y in (0, 24):
        canvas.bands("ca", 0, y, 16)
    return canvas


def threshold() -> Canvas:
    """Daylight that falls through a door in the south wall."""
    canvas = Canvas(2 * CELL, 3 * CELL)
    for top in (4, 14, 24, 32):
        canvas.shape("+", (top // 8, top), (31 - top // 8, top), (31, 47), (0, 47))
    return canvas


def sunbeam() -> Canvas:
    """A lattice window's light on the floor."""
    canvas = Canvas(3 * CELL, 3 * CELL)
    for x in range(7, 29, 6):
        for y in (4, 17, 30):
            left = x + y // 3
            canvas.shape("+", (left, y), (left + 3, y), (left + 7, y + 10), (left + 4, y + 10))
    return canvas


def interior(first_gid: int) -> Sheet:
    larder = grid("aaaaaaaaaaaaaaaaaaaa .b....b.....b....b.. .Rr..PPp...hhg..sRr. rRq..Ppp..hggf..Rrq. "
                  ".Rrq..b...ggff..Rrq. rRq..PPp...gf...sRr. .Rq..Ppp...f....Rrq. .r...............q..")
    stamps = {
        "wall": inner_wall(), "window": hanging(window(22, 18, "Pw")), "painting": hanging(scroll(True), 7),
        "couplet": hanging(scroll(False), 7), "larder": hanging(larder), "plaque": hanging(signboard("如归")),
        "wall_lantern": hanging(grid("...K... " * 4 + LANTERN), 5), "threshold": threshold(),
        "sunbeam": sunbeam(), "wood_stairs": stairs(3, "abcd")}
    return Sheet("interior", first_gid, stamps, {
        "boards": t.terrain(t.plain(t.boards("bcd")), (1,) * 8, edges=False),
        "tiles": t.terrain(t.bordered(t.flagstones("234"), "a21"), reach=16),
        "red_rug": t.terrain(t.bordered(t.patterned("q", "...r.... ..r.r... .r.o.r.. ..r.r... ...r...."),
                                        "aoorrq"), (1,), reach=12),
        "blue_rug": t.terrain(t.bordered(t.patterned("t", ".uuuu... .u..u... .u.uu... .u...... .uuuuuu."),
                                         "Kppuut"), (1,), reach=12),
        "mat": t.terrain(t.bordered(t.patterned("d", "+++.~.~. ....~.~. +++.~.~. ........ ~.~.+++. "
                                                     "~.~..... ~.~.+++."), "eff"), (1,), reach=13),
        "wall_top": t.terrain(t.bordered(t.patterned("k", "."), "kcdcbaK"), (1,), reach=16)})
