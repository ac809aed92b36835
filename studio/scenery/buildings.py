"""Houses, gates and stalls, put together from roofs, walls, windows, doors and lanterns."""

import math
import random

from .canvas import CELL, Canvas, grid, rim, shift
from .lettering import lettering
from .tilesets import Prop

SLATE, AZURE, JADE, CLAY = "K123", "Ktuv", "efjw", "aqrR"
LACQUER, TIMBER = "RrrqK", "cbbaK"
LANTERN = "...K... ..Kdb.. .qRRrq. qRyoRrq qRyoRrq qRooRrq qrRRrrq .qrrrq. ..Kdb.. ...o... ...r..."
OVERHANG = 16


def roof(width: int, height: int, ramp: str, ridge: bool = True) -> Canvas:
    """A hipped roof of round tiles whose eaves sweep up at the corners."""
    canvas = Canvas(width, height)
    x, y = canvas.coordinates()
    half = width / 2
    out = abs(x + 0.5 - half)
    inset = min(height * 0.5, width * 0.22)
    eave = height - 2 - (((out - half + 18).clip(0) / 18) ** 2 * 7).round()
    side = half - 2 - inset * (1 - ((y - 6) / (height - 16)).clip(0, 1) ** 1.9)
    slope = (y >= 6) & (y <= eave) & (out <= side)
    rib = x % 5
    canvas.fill(ramp[2], slope)
    canvas.fill(ramp[3], slope & (rib == 1) & (y % 6 != 0))
    canvas.fill(ramp[1], slope & ((rib >= 3) | (y % 6 == 0) & (rib == 2)))
    canvas.fill(ramp[0], slope & (rib >= 3) & (y % 3 == 0) & ((rib == 3) | (y % 6 == 0)))
    canvas.fill("~", slope & (y < 6 + height * 0.4))
    canvas.fill("_", slope & (y < 11))
    canvas.fill(ramp[0], slope & (y > eave - 4) & ((rib >= 3) & (y > eave - 2) | (y == eave - 3)))
    canvas.fill(ramp[3], slope & (y > eave - 3) & (y < eave) & (rib < 3))
    hip = slope & (out > side - 3) | rim(slope, 0, 2) & (y > 9)
    canvas.fill("_", (shift(hip, 2, 0) | shift(hip, -1, 0)) & slope)
    canvas.fill(ramp[3], hip & (x < half))
    canvas.fill(ramp[2], hip & (x > half))
    tip = grid("3... 33.. 233. .233".translate(str.maketrans("23", ramp[2:])))
    canvas.paste(tip, 1, height - 15)
    canvas.paste(tip.mirrored(), width - 5, height - 15)
    if ridge:
        left = int(inset)
        canvas.bands(ramp[3] + ramp[2] + ramp[1] + ramp[0], left, 5, width - 2 * left)
        curl = grid(".yy.. yo... yo.o. yoooo .oocc")
        canvas.paste(curl, left - 1, 1)
        canvas.paste(curl.mirrored(), width - left - 4, 1)
    return canvas.outline("k")


def thatch(width: int, height: int) -> Canvas:
    canvas, dice = Canvas(width, height), random.Random(width)
    for top in range(height - 14, 0, -8):
        inset = 2 + (height - 14 - top) // 3
        for x in range(inset, width - inset):
            length = 10 + dice.randint(0, 2) - 3 * (min(x - inset, width - inset - x) < 2)
            canvas.rect("b", x, top + 1, 1, length + 1)
            canvas.rect("c" if x > width - inset - 8 or dice.random() < 0.2 else "d", x, top, 1, length)
            canvas.rect("p", x, top + dice.randint(4, 6), 1, 3 * (dice.random() < 0.55 - x / width / 2))
    canvas.bands("cba", height // 3 - 2, 3, width - 2 * (height // 3) + 4)
    return canvas.outline("a")


def window(width: int, height: int, glow: str = "yo") -> Canvas:
    canvas = Canvas(width, height, "a")
    canvas.rect(glow[1], 1, 1, width - 2, height - 2)
    canvas.rect(glow[0], 1, 3, width - 2, height - 4)
    x, y = canvas.coordinates()
    canvas.fill("b", ~canvas.where("a") & ((x % 3 == 0) | (y % 4 == 0) & (x // 3 % 2 == y // 4 % 2)))
    canvas.rect("c", 0, height - 1, width)
    return canvas


def doorway(width: int, is_open: bool) -> Canvas:
    canvas = Canvas(width, 26, "a")
    if is_open:
        canvas.rect("k", 2, 2, width - 4, 24)
        canvas.bands("aabbcco", 2, 19, width - 4)
        for x in range(2, width - 3, 7):
            canvas.panel("tuu", x, 2, min(7, width - 2 - x), 8)
            canvas.rect("P", x + 2, 5, 2, 2)
    else:
        for x in (1, width // 2):
            canvas.panel("abc", x, 2, width // 2 - 1, 24)
            canvas.text("rrr ryr rrr", x + width // 4 - 2, 8)
        canvas.text("y..y o..o", width // 2 - 2, 15)
    return canvas


def signboard(words: str) -> Canvas:
    writing = lettering(words, "y")
    canvas = Canvas(writing.width + 8, writing.height + 6, "k")
    canvas.panel("cto", 1, 1, canvas.width - 2, canvas.height - 2)
    canvas.paste(writing, 4, 3)
    return canvas


def wall(bays: str, posts: str, plaster: str = "pP") -> Canvas:
    """Two cells for each bay: "w" a window, "d" a shut door, "D" an open one, "." bare plaster."""
    canvas = Canvas(len(bays) * 32, 36, plaster[0])
    canvas.rect(plaster[1], 0, 14, canvas.width, 9)
    canvas.bands(posts[1:4], 0, 6, canvas.width)
    canvas.rect("1", 0, 27, canvas.width, 9)
    for x in range(0, canvas.width, 8):
        canvas.panel("123", x, 28, 8, 4)
        canvas.panel("122", x - 4, 32, 8, 4)
    for n, bay in enumerate(bays):
        if bay == "w":
            canvas.paste(window(16, 13), n * 32 + 8, 12)
        elif bay in "dD":
            canvas.paste(doorway(26 if bay == "D" else 18, bay == "D"), n * 32 + (3 if bay == "D" else 7), 9)
            canvas.bands("43", n * 32 + 3, 34, 26)
    for n in range(len(bays) + 1):
        x = max(0, min(n * 32 - 2, canvas.width - 5))
        canvas.stripes(posts, x, 0, 33)
        canvas.panel("134", x - 1, 32, 6, 4)
    canvas.rect("_", 0, 0, canvas.width, 11)
    canvas.rect("_", 0, 0, canvas.width, 7)
    return canvas


def house(bays: str, ramp: str, posts: str = TIMBER, upper: str = "", sign: str = "") -> Prop:
    """Three cells deep, or five with an upper storey. An empty `ramp` gives it thatch."""
    span = len(bays) * 32
    canvas = Canvas(span + 2 * OVERHANG, 128 if upper else 82)
    ground = canvas.height - 38
    canvas.paste(wall(bays, posts, "pP" if ramp else "dd"), OVERHANG, ground)
    canvas.outline("k")
    top = roof(span + 24, 34 if upper else 48, ramp, not upper) if ramp else thatch(span + 16, 48)
    canvas.paste(top, (canvas.width - top.width) // 2, ground + 6 - top.height)
    if upper:
        left, reach = (canvas.width - len(upper) * 32) // 2, len(upper) * 32
        canvas.paste(wall(upper, posts).crop(0, 0, reach, 30), left, 42)
        canvas.bands("Rq", left - 3, 66, reach + 6)
        canvas.bands("rqk_", left - 3, 72, reach + 6)
        for x in range(left - 3, left + reach + 3, 4):
            canvas.stripes("rq", x, 67, 5)
        canvas.paste(roof(reach + 28, 48, ramp), left - 14, 0)
    if posts == LACQUER:
        for n in range(len(bays) + 1):
            canvas.text(LANTERN, OVERHANG + n * 32 - 3, ground + 6)
    if sign:
        board = signboard(sign)
        canvas.paste(board, (canvas.width - board.width) // 2, ground - 8)
    return Prop(canvas.cast(10, 26), (len(bays) * 2, 6 if upper else 3))


def gateway() -> Canvas:
    """A roofed arch whose posts stand either side of a way two cells wide."""
    canvas = Canvas(88, 80)
    for x in (18, 65):
        canvas.stripes("RRrrq", x, 24, 46)
        canvas.panel("123", x - 3, 67, 11, 10)
    for y in (27, 39):
        canvas.bands("jfye", 12, y, 64)
    canvas.outline("k")
    canvas.paste(roof(84, 28, JADE), 2, 0)
    canvas.paste(signboard("山门"), 30, 26)
    for x in (8, 73):
        canvas.text(LANTERN, x, 43)
    return canvas.cast(6, 66)


def pavilion(ramp: str) -> Canvas:
    """An open shrine with a tablet and candles."""
    canvas = Canvas(80, 80)
    canvas.panel("134", 8, 60, 64, 12)
    canvas.bands("2221", 8, 72, 64)
    canvas.bands("43242321", 28, 70, 24)
    canvas.rect("a", 16, 34, 48, 28)
    canvas.panel("qqr", 22, 38, 36, 20)
    canvas.paste(signboard("山"), 31, 40)
    canvas.panel("acd", 24, 56, 32, 7)
    for x in (27, 51):
        canvas.text(".y yP oy Pp Pp Pp", x, 51)
    for x in (13, 62):
        canvas.stripes(LACQUER, x, 32, 36)
    canvas.outline("k")
    canvas.paste(roof(78, 40, ramp), 1, 0)
    for x in (4, 69):
        canvas.text(LANTERN, x, 36)
    return canvas.cast(6, 56)


def stall(cloth: str, wares: str) -> Canvas:
    canvas = Canvas(60, 52)
    for x in (6, 51):
        canvas.stripes("cba", x, 14, 35)
    canvas.panel("bcd", 6, 31, 48, 9)
    for x in range(6, 54, 8):
        canvas.panel("abc", x, 40, 8, 9)
    for n, colour in enumerate(wares):
        canvas.oval("a", 9 + n * 11, 32, 10, 7)
        for dx, dy in ((1, 2), (5, 2), (3, 0)):
            canvas.text(f".{colour}{colour} {colour}P{colour}{colour} {colour * 3}_", 9 + n * 11 + dx,
                        30 + dy)
    for n, x in enumerate(range(2, 58, 7)):
        dark, light = tuple(cloth if n % 2 == 0 else "pP")
        lean = (30 - x) // 8
        canvas.oval(dark, x, 15, 7, 8)
        canvas.shape(light, (x + lean, 2), (x + 6 + lean, 2), (x + 6, 16), (x, 16))
    canvas.fill("~", canvas.solid() & (canvas.coordinates()[1] < 8))
    return canvas.outline().cast(4, 30)


def well() -> Canvas:
    canvas = Canvas(44, 52)
    canvas.oval("2", 8, 35, 28, 14)
    canvas.rect("2", 8, 35, 28, 7)
    for x, y in ((9, 40), (16, 43), (23, 43), (29, 40)):
        canvas.panel("123", x, y, 7, 5)
    canvas.ball("344", 8, 28, 28, 14)
    canvas.oval("K", 12, 31, 20, 8)
    canvas.oval("u", 15, 35, 14, 4)
    for x in (7, 34):
        canvas.stripes("cba", x, 16, 22)
    canvas.bands("db", 8, 23, 28)
    canvas.text("pdpd pdpd .d.. .d.. .d.. dccb dccb .bb.", 20, 23)
    canvas.outline()
    canvas.paste(roof(42, 22, SLATE), 1, 0)
    return canvas.shadowed(36, 12)


def garden_wall() -> Canvas:
    canvas = Canvas(CELL, 30)
    canvas.bands("k321k" + "1" * 5 + "kdpp" + "P" * 6 + "pp122121__", 0, 0, CELL)
    for x in range(0, CELL, 4):
        canvas.text("32. 32. 32. 43. 32.", x, 5)
    canvas.text("1 1 . ....1", 7, 23)
    return canvas


def dragon_wall() -> Canvas:
    """A red screen wall, eight cells long, with a jade dragon coiling along it."""
    canvas = Canvas(152, 64)
    canvas.paste(wall("....", LACQUER), 12, 26)
    canvas.panel("otc", 17, 33, 118, 20)
    spine = [(x, 41 + round(4 * math.sin(x / 7))) for x in range(34, 128, 2)]
    for x, y in reversed(spine):
        size = 6 if x < 108 else 4
        canvas.ball("fjw", x, y - 1, size, size)
        canvas.rect("y", x + 2, y - 2, 1, x % 6 == 0)
    canvas.text("....y..y.. .....yy.y. ..wwwjjj.. wwjjPkjjj. jjjjjjjff. .P.Prrjf.. .jjjjff...", 27, 35)
    canvas.ball("oyP", 20, 40, 5, 5)
    canvas.outline("k").paste(roof(148, 32, JADE), 2, 0)
    return canvas.cast(6, 40)


def props() -> dict[str, Prop]:
    return {
        "inn": house("wwDww", AZURE, LACQUER, "wwww", "客栈"),
        "elder_house": house("wDw", JADE, LACQUER, sign="安民"),
        "house": house("wdw", SLATE), "cottage": house("dw", SLATE), "red_cottage": house("wd", CLAY),
        "smithy": house("wd.", CLAY, sign="铁"), "tea_house": house("wdw", SLATE, LACQUER, "ww", "茶"),
        "hut": house("dw", ""), "gateway": Prop(gateway(), (4, 0)), "pavilion": Prop(pavilion(JADE), (4, 2)),
        "red_stall": Prop(stall("rR", "oRhp"), (3, 1)), "blue_stall": Prop(stall("uv", "gmjh"), (3, 1)),
        "dragon_wall": Prop(dragon_wall(), (8, 1)),
        "well": Prop(well(), (2, 1)), "garden_wall": Prop(garden_wall())}
