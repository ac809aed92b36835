"""What people leave outdoors and underground: fences, boats, graves, fires, tools and statues."""

from .buildings import LANTERN
from .canvas import Canvas, grid
from .furniture import FLAMES, small
from .lettering import lettering
from .tilesets import Prop

STONE_LANTERN = """
    ......43...... .....4432..... ......32...... ....443322.... 4.4443333222.2 44333333222221 .211111111111.
    ...43333221... ...4yPPy2o1... ...4yPyy2o1... ...3oyyo2o1... ..4443333221.. ...22221111... .....4321.....
    .....4321..... .....4321..... .....43g1..... ....443321.... ..4443333221.. ..3g22222111.."""
GRAVE = """
    ...44443... ..4333332.. .433333321. .433113321. .433333321. .431111321. .433133321. .431313321.
    .433333321. .g33113321. .gg3333g21. 4443gg33322 32222f22111"""
STATUE = """
    .....4443..... ....444332.... ....433332.... ....413132.... ....433332.... .....3222..... ...RRrrrrqq...
    ..44RRrrqq22.. ..4333Rq3321.. ..4334433221.. ..4324432221.. .443322222221. .433333332221. ..2222221111..
    44443333333222 32222g22222111"""
ANVIL = """
    444444444433.. .2333333333321 ...22222211... .....2211..... ....322211.... ..dddcccccbb.. ..cbcbbabbaa..
    ..cbcbbabbaa.. .ccbcbbabbaaa."""
HERON = """
    ....PPK..... oooPKPPK.... ....PPp.K... .....Pp..... .....Pp..... ....Pp...... ....PP44.... ....P44433..
    ....p443332. .....p333221 .......K.... .......K.... .......K.... ......wKw..."""
MUSHROOMS = """
    ...wwwv...... ..wPwwvv..... .wwwwPvvu.... .uuuuuuuu.... ....43..wwv.. ....43.wPwvu. .wv.43.uuuuu.
    wwvu43...4... .4.443...43.."""


def fence() -> Canvas:
    canvas = Canvas(16, 18)
    for y in (5, 10):
        canvas.bands("dca", 0, y, 16)
    canvas.text(".aaa. adpca " + "adcba " * 12 + ".aaa_", 5, 1)
    canvas.rect("_", 0, 16, 16, 2)
    return canvas


def post() -> Canvas:
    return small(".dpd. dpddc cdccb " + "ccbba " * 2 + "pdpdc dpdcb " + "ccbba " * 4)


def boat(frame: int) -> Canvas:
    canvas = Canvas(68, 34)
    canvas.shape("b", (2, 12), (14, 13), (54, 13), (65, 10), (60, 23), (52, 28), (16, 28), (7, 22))
    canvas.shape("d", (2, 12), (15, 9), (52, 9), (65, 10), (54, 22), (14, 22))
    canvas.shape("a", (8, 13), (16, 11), (52, 11), (59, 12), (52, 20), (15, 20))
    canvas.line("a", (9, 22), (16, 25), (52, 25), (59, 21))
    canvas.bands("bcbcbcb", 15, 13, 38)
    for x in range(26, 46):
        canvas.line("bdpd"[x % 4], (x, 21), (x, 9), (x + 1, 5), (x + 2, 3))
    canvas.rect("_", 26, 15, 20, 7)
    canvas.line("d", (10, 15), (3, 27), width=2)
    canvas.outline("a").line("w", (12 + frame * 2, 30), (54 - frame * 2, 30))
    return canvas.crop(0, -frame, 68, 34)


def laundry(frame: int) -> Canvas:
    canvas = Canvas(68, 38)
    for x in (8, 57):
        canvas.stripes("db", x, 2, 33)
    canvas.line("p", (9, 5), (33, 7), (57, 5))
    for x, ramp, drop in ((13, "4PP", 17), (28, "tuv", 13), (42, "mnn", 16)):
        canvas.panel(ramp, x, 6, 12, drop)
        canvas.rect(ramp[1], x + frame, 5 + drop, 12, 2)
        canvas.rect("~", x + 4 + frame, 9, 2, drop - 2)
    return canvas.outline().shadowed(54, 5)


def garland(frame: int) -> Canvas:
    """Festival lanterns on a cord between two poles six cells apart."""
    canvas = Canvas(104, 52)
    for x in (3, 99):
        canvas.stripes("cb", x, 2, 47)
    canvas.outline()
    cord = [(x, 14 - (x - 52) ** 2 // 230) for x in range(4, 101, 4)]
    canvas.line("a", *cord)
    for n, (x, y) in enumerate(cord[2:-1:4]):
        paper = LANTERN if n % 2 else LANTERN.translate(str.maketrans("qrRoy", "coyyP"))
        canvas.text(paper, x - 3 + ((frame + n) % 4 == 0), y)
        canvas.oval("~", x - 1, 46, 7, 4)
    return canvas


def woodpile() -> Canvas:
    canvas = Canvas(38, 28)
    for row, count in enumerate((4, 3, 2)):
        for n in range(count):
            x, y = 3 + row * 4 + n * 8, 18 - row * 6
            canvas.panel("abc", x + 1, y - 4, 6, 7)
            canvas.text(".aaaaaa. adppddca apdccdca adcddcca addccdba .abbbba.", x, y)
    return canvas.outline("a").shadowed(36, 9)


def haystack() -> Canvas:
    canvas = Canvas(38, 34)
    for top, half in ((19, 15), (12, 13), (5, 9)):
        for x in range(-half, half + 1):
            foot = top + 11 - x * x // 45 + x % 2
            canvas.line("b", (18 + x * 0.6, top + 3), (18 + x, foot + 1))
            straw = "ydpdodoc"[x % 3 + (x > -3) * 3 + (x > half - 5) * 2]
            canvas.line(straw, (18 + x // 3, top), (18 + x, foot))
    canvas.text("p.y.d .ydo. .bba.", 16, 2)
    return canvas.outline("b").shadowed(34, 10)


def banner(words: str, frame: int) -> Canvas:
    canvas = Canvas(32, 56)
    canvas.stripes("cb", 15, 2, 51)
    canvas.bands("c", 15, 4, 13)
    for y in range(5, 33):
        canvas.stripes("rrrrrrrrrrrq", 17 + (y > 12 and (y // 6 + frame) % 4 < 2), y, 1)
    canvas.paste(lettering(words, "P", downward=True), 19, 7)
    return canvas.outline().shadowed(10, 5)


def fire(base: str, frame: int) -> Canvas:
    """A flame over a text picture."""
    foot = small(base)
    canvas = Canvas(foot.width, foot.height + 5)
    canvas.paste(foot, 0, 5)
    canvas.text(FLAMES[frame], foot.width // 2 - 4, 2)
    return canvas


def forge(frame: int) -> Canvas:
    canvas = Canvas(38, 50)
    for y in range(2, 47, 5):
        inset = max(0, min(8, (27 - y) // 5 * 4))
        for x in range(3 + inset, 35 - inset, 8):
            canvas.panel("123" if (x + y) % 3 else "112", x, y, 8, 5)
    canvas.oval("k", 9, 27, 20, 20)
    canvas.rect("q", 9, 39, 20, 7)
    for n, x in enumerate((10, 15, 20)):
        canvas.text(FLAMES[(frame + n) % 4], x, 37 - n % 2 * 3)
    return canvas.outline().cast(3, 24)


def stele(words: str) -> Canvas:
    canvas = Canvas(26, 42)
    canvas.ball("234", 5, 2, 16, 12)
    canvas.panel("134", 5, 8, 16, 26)
    canvas.paste(lettering(words, "K", downward=True), 8, 9)
    canvas.panel("123", 2, 33, 22, 6)
    canvas.text("gh..... fgg...g .ff..gf", 3, 32)
    return canvas.outline().shadowed(24, 7)


def crystals(ramp: str, *spires: tuple[int, int, int]) -> Canvas:
    """Crystals, each an x, a half width and a height."""
    canvas = Canvas(28, max(height for _, _, height in spires) + 6)
    for n, (x, half, height) in enumerate(spires):
        one, foot = Canvas(28, canvas.height), canvas.height - 5 + min(n, 1)
        tip, shoulder = (x + (x - 14) // 3, foot - height), foot - height * 0.62
        one.shape(ramp[1], (x - half, foot), (tip[0] - half + 1, shoulder), tip,
                  (tip[0] + half - 1, shoulder), (x + half, foot), (x, foot + 1))
        one.shape(ramp[2], (x - half, foot), (tip[0] - half + 1, shoulder), tip, (x, foot))
        one.line(ramp[3], (tip[0] - half + 2, shoulder), tip)
        canvas.paste(one.outline(ramp[0]))
    return canvas.shadowed(24, 8)


def stalagmite() -> Canvas:
    canvas = Canvas(28, 30)
    for x, foot, height in ((13, 25, 21), (21, 27, 12), (6, 27, 10)):
        cone = Canvas(28, 30)
        for y in range(height):
            half = 1 + y // 4
            cone.stripes("d" + "c" * (half - 1) + "b" * (half - 1) + "a", x - half, foot - height + y, 1)
            cone.rect("_", x - half + 1, foot - height + y, 2 * half - 1, y % 7 == 5)
        canvas.paste(cone.outline("k"))
    return canvas.shadowed(24, 8)


def props() -> dict[str, Prop]:
    logs = "...b......b... .3.cbaaaabc.3. 432.cbbbbc.321 .21432..43211. ...321..321..."
    stand = "4333222211 .32222111. ...2211... " + "....cb.... " * 9 + "...cbba... ..cb..ba.."
    cluster = ((14, 4, 22), (7, 3, 12), (20, 3, 14))
    flicker = (STONE_LANTERN, STONE_LANTERN.replace("yP", "yy"))
    return {
        "fence": Prop(fence()), "post": Prop(post(), (1, 0)), "woodpile": Prop(woodpile(), (2, 1)),
        "boat": Prop([boat(n) for n in (0, 0, 1, 1)], (4, 1)), "haystack": Prop(haystack(), (2, 1)),
        "laundry": Prop([laundry(n) for n in (0, 0, 1, 1)], (4, 1)),
        "banner": Prop([banner("酒家", n) for n in range(4)]),
        "stone_lantern": Prop([small(rows) for rows in flicker], light=4), "grave": Prop(small(GRAVE)),
        "statue": Prop(small(STATUE)), "anvil": Prop(small(ANVIL)), "stele": Prop(stele("平安")),
        "garland": Prop([garland(n) for n in range(4)], (7, 0)),
        "heron": Prop(grid(HERON, 1).outline("t"), (1, 0)),
        "forge": Prop([forge(n) for n in range(4)], (2, 1), 3),
        "campfire": Prop([fire(logs, n) for n in range(4)], light=5),
        "torch": Prop([fire(stand, n) for n in range(4)], light=5),
        "stalagmite": Prop(stalagmite()), "crystal": Prop(crystals("tvwP", *cluster), light=3.5),
        "amethyst": Prop(crystals("lmnP", (12, 4, 17), (19, 3, 10)), light=3),
        "mushrooms": Prop(small(MUSHROOMS), (1, 0), 2.5),
        "lantern_banner": Prop([banner("天灯", n) for n in range(4)]),
        "blameless_stele": Prop(stele("无过")), "spring_stele": Prop(stele("止水")),
        "rain_stele": Prop(stele("听雨")), "keepers_stele": Prop(stele("勿听"))}
