"""What stands in rooms: tables, shelves, the stove, jars, screens and lamps."""

import random

from .buildings import LACQUER, LANTERN
from .canvas import Canvas, grid
from .tilesets import Prop

TEAPOT = "...u... ..PPp.. P.PPPpu .Puvupu ..ppp_."
CUP = "PhP pPp .u_"
BOWL = ".PPPP. PoyoRP uPPPPu .uuuu_"
STEAMER = "..pppp.. .dPpPPd. dPPpPPpd dcpPPpcd bddddddb .bbbbbb_"
PAPERS = "bPPPPPPPb bPKPKPKPb bPKPKPPPb bPPPKPrPb bpppppppb"
ABACUS = "aaaaaaaaa aoaoaoaoa abbbbbbba aoaoaaaoa aaaoaoaaa"
FISH = "..3333..3 .4K44433. ..4444..3"
GREENS = ".hh.... hihhPP. ghgPPpp .gg.pp."
CANDLE = ".y yP oy Rr Rr Rr oo"
FLAMES = ("...R.... ...RR... ..RoR.R. .RooRRR. .RoyooR. RoyPyoRr RoyPPyor .royyor.",
          ".....R.. ..R..... ..RR.R.. .RRoRR.. .RoyoRR. RooyyoRr RoyPPyor .royyor.",
          "........ ....R... ...RoR.. .R.RoRR. .RRoyoR. RooyPyRr RoyPPyor .royyor.",
          "..R..... ....R... ...RR... ..RooR.. .RoyyoR. RoyPyoor RoyPPyor .royyor.")
STOOL = "..dddddd.. .dddddddc. .dddddddc. .bccccccb. .abbbbbba. .cb....ba. .cbaaaaba. .cb....ba."
SACK = """
    ....pd.pd... .....ppd.... .....bbb.... ...ppppdd... ..pPPpppdd.. .pPPpppppdd. .pPpprrppdd.
    .ppprppRpdc. .pppprrpddc. .dppppppddc. ..ddddddcc.."""
VASE = """
    ..PPPp.. ...Pp... ...up... ..PPpp.. .PPuupp. PPuPPup3 PuPuuPu3 PPuPPup3 .PPuup3. ..Ppp3.. ..uutt..
    cccccbbb .ba..ba. .ba..ba."""
BONSAI = """
    .....hih...... ...hhihhgg.... ...gghggff.... .hih.fbf...... hhhgg.b..hih.. .gffbcb.hhhgg. .....cbbbgff..
    ......cb...... .....cba...... ..vvvvuuuut... ...vuuuuut.... ...uuuuutt.... ..cccccbbbb... ..cb.....ba...
    ..cb.....ba..."""


def small(rows: str) -> Canvas:
    """A text picture with an outline and a shadow."""
    picture = grid(rows, 3)
    return picture.outline().shadowed(picture.width - 3, 7)


def _set_out(canvas: Canvas, things: tuple[str, ...], left: int, width: int, y: int) -> None:
    for n, thing in enumerate(things):
        picture = grid(thing, 1).outline("b")
        x = left + width * (2 * n + 1) // (2 * len(things)) - picture.width // 2
        canvas.paste(picture, x, y - picture.height + n % 2 * 2)


def table(cells: int, *things: str, ramp: str = "cdp") -> Prop:
    width = cells * 16
    canvas = Canvas(width + 8, 30)
    for x in (6, width - 1):
        canvas.stripes("cba", x, 20, 7)
    canvas.panel(ramp, 4, 5, width, 15)
    canvas.bands("ba", 4, 20, width)
    for y in (10, 15):
        canvas.rect("~", 5, y, width - 2)
    canvas.outline("a")
    _set_out(canvas, things, 5, width - 2, 15)
    return Prop(canvas.shadowed(width + 4, 10), (cells, 1))


def round_table(*things: str) -> Prop:
    canvas = Canvas(44, 36)
    for x in (9, 32, 20):
        canvas.stripes("cba", x, 22, 9 + 3 * (x == 20))
    canvas.oval("q", 4, 8, 36, 22)
    canvas.oval("o", 4, 5, 36, 21)
    canvas.oval("r", 5, 5, 34, 20)
    canvas.oval("R", 9, 7, 26, 15)
    canvas.outline("a")
    _set_out(canvas, things, 7, 30, 17)
    return Prop(canvas.shadowed(38, 14), (2, 2))


def counter(cells: int, *things: str) -> Prop:
    canvas = Canvas(cells * 16 + 8, 30)
    canvas.panel("cdp", 4, 5, cells * 16, 10)
    for x in range(4, cells * 16, 16):
        canvas.panel("abb", x, 15, 16, 12)
        canvas.panel("rqa", x + 2, 17, 12, 8)
        canvas.text(".oo. o..o .oo.", x + 6, 19)
    canvas.outline("a")
    _set_out(canvas, things, 4, cells * 16, 11)
    return Prop(canvas.cast(3), (cells, 1))


def shelves(stock: str) -> Prop:
    """Holds "jars", "books" or "drawers"."""
    canvas, dice = Canvas(38, 44), random.Random(stock)
    canvas.panel("bcd", 3, 1, 32, 40)
    for y in (6, 17, 28):
        canvas.rect("a", 5, y, 28, 9)
        for x in range(5, 33, 2 if stock == "books" else 7):
            ramp = dice.choice(("qrR", "tuv", "fjw", "3pP", "cod"))
            if stock == "books":
                rise = dice.randint(0, 3)
                canvas.stripes(ramp[1::-1], x, y + 1 + rise, 8 - rise)
            elif stock == "jars":
                canvas.text("..rr.. ..10.. .2110. 221100 211100 211100 .1000.".translate(
                    str.maketrans("012", ramp)), x, y + 2)
            else:
                for down in (0, 5):
                    canvas.panel("abc", x, y + down, 7, 5)
                    canvas.rect("y", x + 3, y + down + 2)
    return Prop(canvas.outline().cast(3), (2, 1))


def jar(ramp: str, sealed: bool) -> Canvas:
    canvas = Canvas(20, 22)
    canvas.ball(ramp, 3, 5, 14, 15)
    canvas.oval(ramp[2], 5, 2, 10, 5)
    canvas.oval("r" if sealed else "t", 6, 2 + (not sealed), 8, 4 - (not sealed))
    if sealed:
        canvas.text("..r.. .rRr. rRKRr .rRr. ..r..", 7, 10)
    return canvas.outline().shadowed(16, 7)


def barrel() -> Canvas:
    canvas = Canvas(20, 24)
    canvas.stripes("cdcbccbccbbaba", 3, 6, 13)
    canvas.oval("b", 3, 16, 14, 6)
    for y in (9, 16):
        canvas.text("33..........11 .333222222111.", 3, y)
    canvas.oval("d", 3, 2, 14, 7)
    canvas.oval("c", 5, 3, 10, 5)
    return canvas.outline().shadowed(17, 7)


def crate() -> Canvas:
    canvas = Canvas(22, 24)
    canvas.panel("cdp", 3, 2, 15, 7)
    canvas.panel("bcd", 3, 9, 15, 12)
    canvas.rect("b", 5, 11, 11, 8)
    canvas.line("c", (5, 18), (15, 11), width=2)
    canvas.rect("c", 4, 5, 13)
    return canvas.outline().cast(3)


def stove(frame: int) -> Canvas:
    canvas = Canvas(56, 48)
    for y in range(30, 45, 5):
        for x in range(4, 52, 8):
            canvas.panel("123", x, y, 8, 5)
    canvas.panel("234", 4, 17, 48, 13)
    for x in (10, 34):
        canvas.oval("k", x, 33, 12, 12)
        canvas.rect("q", x, 40, 12, 5)
        canvas.text(FLAMES[(frame + x) % 4], x + 2, 37)
    canvas.ball("kK1", 7, 17, 19, 11)
    canvas.oval("o", 10, 19, 13, 6)
    canvas.text("h..R.h .y..h.", 13, 20)
    for y in (19, 15, 11):
        canvas.oval("b", 32, y + 1, 16, 8)
        canvas.oval("d", 32, y, 16, 7)
    canvas.oval("p", 35, 12, 10, 4)
    canvas.outline()
    for x in (14, 38):
        puff = grid(".PP. P+.. .P+. ..P+ .P+.")
        canvas.paste(puff.mirrored() if frame % 2 else puff, x, (11 if x < 20 else 5) - frame)
    return canvas.cast(3, 17)


def screen() -> Canvas:
    """A folding screen painted with mountains under a red sun."""
    canvas = Canvas(54, 38)
    canvas.rect("P", 3, 3, 48, 28)
    canvas.oval("R", 36, 7, 6, 6)
    canvas.shape("w", (3, 24), (12, 9), (19, 19), (25, 13), (35, 24), (44, 17), (50, 24))
    canvas.shape("j", (3, 28), (8, 21), (15, 26), (23, 19), (31, 27), (50, 25), (50, 30), (3, 30))
    for n, x in enumerate(range(3, 51, 12)):
        canvas.rect("~", x, 3, 12 * (n % 2), 28)
        canvas.stripes("b", x, 2, 33)
    canvas.stripes("b", 50, 2, 33)
    canvas.bands("cb", 3, 2, 48)
    canvas.bands("cba", 3, 30, 48)
    return canvas.outline().cast(3, 24)


def bed() -> Canvas:
    canvas = Canvas(38, 54)
    canvas.panel("abc", 3, 2, 32, 49)
    canvas.panel("dpP", 5, 10, 28, 35)
    canvas.panel("qrR", 11, 12, 16, 6)
    canvas.panel("tuv", 5, 21, 28, 25)
    canvas.bands("PPp_", 5, 21, 28)
    for x, y in ((9, 28), (23, 28), (16, 33), (9, 38), (23, 38)):
        canvas.text(".ww. w.vw .ww.", x, y)
    return canvas.outline().cast(3)


def pillar() -> Canvas:
    canvas = Canvas(20, 52)
    canvas.ball("123", 3, 41, 14, 9)
    canvas.stripes("rR" + LACQUER[:4] + "qq", 6, 3, 42)
    for y in (3, 38):
        canvas.bands("yoc", 6, y, 8)
    canvas.panel("abc", 4, 1, 12, 3)
    return canvas.outline().shadowed(17, 7)


def lamp(frame: int) -> Canvas:
    canvas = Canvas(18, 34)
    canvas.stripes("cb", 8, 14, 16)
    canvas.bands("ca", 5, 29, 8)
    canvas.panel("oyP", 4, 4, 10, 12)
    canvas.oval("P", 7, 7 + frame, 4, 6 - frame)
    for y in (3, 15):
        canvas.bands("rq", 3, y, 12)
    return canvas.outline("a").shadowed(12, 5)


def lantern_post(frame: int) -> Canvas:
    canvas = Canvas(30, 44)
    canvas.stripes("cba", 14, 2, 37)
    canvas.bands("ca", 11, 5, 14)
    canvas.panel("123", 12, 37, 7, 5)
    canvas.outline().text(LANTERN.replace("yo", "Py") if frame else LANTERN, 20, 8)
    return canvas.shadowed(13, 5)


def props() -> dict[str, Prop]:
    return {
        "tea_table": table(2, CUP, TEAPOT, CUP), "dinner_table": table(3, BOWL, STEAMER, TEAPOT, BOWL),
        "bare_table": table(2), "desk": table(2, PAPERS, CANDLE),
        "kitchen_table": table(3, FISH, GREENS, STEAMER),
        "altar": table(3, CANDLE, BOWL, STEAMER, CANDLE, ramp="qrR"),
        "round_table": round_table(BOWL, STEAMER, CUP), "counter": counter(4, ABACUS, PAPERS, TEAPOT, CUP),
        "short_counter": counter(2, STEAMER, BOWL),
        "jar_shelves": shelves("jars"), "bookshelves": shelves("books"), "drawers": shelves("drawers"),
        "wine_jar": Prop(jar("abcd", True)), "water_jar": Prop(jar("efjw", False)), "barrel": Prop(barrel()),
        "crate": Prop(crate()), "sack": Prop(small(SACK)), "stool": Prop(small(STOOL), (1, 0)),
        "vase": Prop(small(VASE)), "bonsai": Prop(small(BONSAI)), "screen": Prop(screen(), (3, 1)),
        "stove": Prop([stove(n) for n in range(4)], (3, 2), 4), "bed": Prop(bed(), (2, 3)),
        "pillar": Prop(pillar()), "lamp": Prop([lamp(n) for n in (0, 1)], light=4),
        "lantern_post": Prop([lantern_post(n) for n in (0, 1)], light=4)}
