"""What the bell hall's scripts show and change: bells, gongs, signs and cracked stone. Each is four frames."""

import math
from collections.abc import Iterator
from pathlib import Path

from .canvas import Canvas, Point, grid
from .furniture import FLAMES
from .tilesets import Frames

BRONZE, VERDIGRIS = "bcoy", "efjw"
SWING = (-2, 0, 2, 0)
SIGNS = {
    "fish": "....RR...... ..RRRRR...RR .RPKRRRR.RRr RRRRRoRRRRr. .rRRRRoRrRRr ..rrrrr...rr ....rr......",
    "crane": """...RP....... yyyPP....... ....P....... ....P.PPP... ....PPPPPPK. .....PPPPKKK ......y.y...
                ......y.y...""",
    "turtle": "....hhhh.... ...hihhgh... ..hhgihghh.ii .hghhgghgfiKi i.ffffffff.i. ..ii....ii...",
    "moon": "....yyP.. ..yyPP... .yyPP.... .yyP..... .yyP..... .yyPP.... ..oyyPPy. ....oyy.."}
ARROW = "....y... ....yy.. yyyyyyy. yyyyyyyy ooooyyo. ....yo.. ....o..."
HAND_BELL = """.........cd. ........cdb. .......cdb.. ....yyodb... ..yyPyoo.... .yyPyyooc... yyyyyoooc...
               .ccyoooc.... ..bccooc.... .4.bbcc..... .33..bc....."""


def temple_bell(ramp: str, width: int, height: int, lean: int = 0) -> Canvas:
    """A temple bell with bands and bosses, whose mouth swings `lean` pixels."""
    canvas = Canvas(width + 8, height + 2)
    for y in range(height):
        share = y / (height - 1)
        half = width / 2 * (min(1, 0.35 + share * 4) * 0.74 + 0.26 * share ** 3)
        left, across = round(canvas.width / 2 - half + lean * share), round(2 * half)
        for colour, start, end in ((ramp[1], 0, 1), (ramp[2], 0.08, 0.62), (ramp[3], 0.2, 0.34),
                                   (ramp[0], 0.86, 1)):
            canvas.rect(colour, left + round(across * start), y + 1, round(across * (end - start)))
        if y in (height // 4, height * 2 // 3, height - 3):
            canvas.rect("_", left, y + 1, across)
        elif height > 20 and height // 4 < y < height * 2 // 3 - 1 and y % 4 == 0:
            for x in range(left + 3, left + across - 3, 4):
                canvas.text(f"{ramp[3]}{ramp[1]} {ramp[1]}{ramp[0]}", x, y - 1)
    return canvas.outline()


def _frame(width: int, height: int, post: str = "aRq") -> Canvas:
    """Two posts and a beam."""
    canvas = Canvas(width, height)
    for x in (2, width - 2 - len(post)):
        canvas.stripes(post, x, 3, height - 7)
        canvas.panel("123", x - 1, height - 6, len(post) + 2, 4)
    canvas.bands("R" + post[1:], 1, 2, width - 2)
    for x in (1, width - 3):
        canvas.rect("y", x, 1, 2, 2)
    return canvas.outline().shadowed(width - 2, 7)


def _hung(stand: Canvas, thing: Canvas, y: int) -> Canvas:
    stand.rect("a", stand.width // 2 - 1, 5, 2, y - 3)
    stand.paste(thing, (stand.width - thing.width) // 2, y)
    return stand


def _chime(lean: int) -> Canvas:
    return _hung(_frame(24, 29), temple_bell(BRONZE, 12, 13, lean), 6)


def _first_bell(lean: int) -> Canvas:
    return _hung(_frame(34, 40, "aRrq"), temple_bell("coyP", 20, 23, lean), 7)


def _buoy(lean: int, frame: int) -> Canvas:
    canvas, bob = Canvas(22, 26), frame // 2
    canvas.oval("v", 1 - bob, 17, 20 + 2 * bob, 9)
    canvas.oval("a", 2, 15 + bob, 18, 9)
    canvas.oval("r", 3, 15 + bob, 16, 7)
    canvas.oval("R", 4, 15 + bob, 12, 5)
    canvas.paste(temple_bell(BRONZE, 12, 13, lean), 1, 5 + bob)
    canvas.text(".KK. KyyK KyyK", 9, 3 + bob)
    return canvas


def _gong(ramp: str, frame: int | None = None) -> Canvas:
    """With a frame, it has been struck and glints."""
    disc = Canvas(17, 17)
    for colour, inset in ((ramp[1], 1), (ramp[2], 2), (ramp[1], 4), (ramp[2], 5)):
        disc.oval(colour, inset, inset, 17 - 2 * inset, 17 - 2 * inset)
    disc.ball(ramp[1:], 6, 6, 5, 5)
    disc.outline()
    if frame is not None:
        disc.text(".P. PPP .P.", *((2, 3), (10, 2), (11, 10), (3, 11))[frame])
    return _hung(_frame(25, 29, "acb"), disc, 6)


def _sign_bell(sign: str, lean: int) -> Canvas:
    canvas = Canvas(28, 48)
    canvas.paste(_hung(_frame(28, 33), temple_bell(VERDIGRIS, 14, 16, lean), 6), 0, 15)
    canvas.panel("aco", 4, 2, 20, 15)
    canvas.rect("t", 6, 4, 16, 11)
    picture = grid(SIGNS[sign])
    canvas.paste(picture, 14 - picture.width // 2, 9 - picture.height // 2 + 1)
    return canvas


def _bowl(turn: int | None, splashes: bool, frame: int) -> Canvas:
    """Seen from above, so that the way its fish points can be read. With no turn, the fish has sunk."""
    canvas = Canvas(42, 44)
    canvas.oval("a", 2, 6, 38, 35)
    canvas.ball(BRONZE, 1, 1, 40, 37)
    canvas.oval("b", 4, 4, 34, 31)
    canvas.oval("t", 5, 5, 32, 29)
    for inset in (frame * 2, frame * 2 + 6) if splashes else ():
        canvas.oval("w", 6 + inset, 6 + inset, 30 - 2 * inset, 27 - 2 * inset)
        canvas.oval("u", 7 + inset, 7 + inset, 28 - 2 * inset, 25 - 2 * inset)
    angle = (turn or 0) * math.pi / 4

    def along(*points: Point) -> list[Point]:
        return [(20.5 + a * math.cos(angle) - b * math.sin(angle), 19 + a * math.sin(angle) + b * math.cos(angle))
                for a, b in points]

    if turn is None:
        canvas.paste(grid(SIGNS["fish"]).recoloured("RrPo", "uuvu"), 15, 16 + frame // 2)
    else:
        wag = SWING[frame] / 2
        canvas.shape("R", *along((13, 0), (5, -5), (-6, -1), (-12, wag - 5), (-10, wag), (-12, wag + 5), (-6, 1),
                                 (5, 5)))
        canvas.shape("y", *along((13, 0), (5, -5), (5, 5)))
        for x, y in along((7, -2), (7, 2)):
            canvas.rect("k", round(x), round(y))
    return canvas.outline().shadowed(36, 8)


def _cloud_chime(lean: int) -> Canvas:
    canvas = Canvas(28, 34)
    canvas.paste(_chime(lean), 2, 1)
    for left, top in ((0, 25), (15, 25), (7, 26)):
        canvas.ball("mnSP", left, top, 13, 8)
    return canvas


def _note(frame: int) -> Canvas:
    """High in its frame, where it passes in front of the bells' mouths."""
    canvas = Canvas(16, 26)
    for colour, inset in (("+", 0), ("o", 2 + frame % 2), ("y", 3 + frame % 2), ("P", 5)):
        canvas.oval(colour, inset, 3 + inset, 16 - 2 * inset, 16 - 2 * inset)
    return canvas


def _great_bell(lean: int) -> Canvas:
    return _hung(_frame(76, 76, "aRrrqa"), temple_bell(VERDIGRIS, 48, 54, lean * 2), 10)


def _cracks(canvas: Canvas, x: int, y: int, frame: int) -> Canvas:
    """Gold in a crack says that the bell will open it."""
    for colour, dx in (("k", 1), ("yooy"[frame], 0)):
        canvas.line(colour, (x + dx, y), (x - 2 + dx, y + 4), (x + 2 + dx, y + 8), (x - 1 + dx, y + 14))
        canvas.line(colour, (x + 2 + dx, y + 8), (x + 5 + dx, y + 10))
    return canvas


def _cracked_wall(frame: int) -> Canvas:
    canvas = Canvas(18, 30)
    for row, y in enumerate(range(10, 28, 6)):
        for x in range(1 - 4 * (row % 2), 17, 8):
            canvas.panel("123", max(x, 1), y, min(8, 17 - x, x + 7), 6)
    canvas.panel("234", 1, 1, 16, 10)
    return _cracks(canvas.outline(), 8, 8, frame)


def _cracked_rock(frame: int) -> Canvas:
    canvas = Canvas(26, 26)
    canvas.ball("1234", 2, 3, 22, 20)
    return _cracks(canvas.outline().shadowed(24, 8), 12, 5, frame)


def _plate(turns: int, down: bool) -> Canvas:
    canvas, arrow = Canvas(16, 16), grid(ARROW)
    canvas.rect("K", 0, 0, 16, 16)
    canvas.panel("tuv" if down else "134", 1, 1 + down, 14, 14 - down)
    arrow.image = arrow.image.rotate(90 * turns, expand=True)
    canvas.paste(arrow if down else arrow.recoloured("yo", "ut"), 4, 4 + down)
    return canvas


def _lotus_lamp(frame: int) -> Canvas:
    canvas = Canvas(16, 18)
    canvas.text(FLAMES[frame], 4, 3)
    canvas.text("n...nPn...n Pn.nPPPn.nP mnPnnPnnPnm .mnnmnmnnm. ggmmmmmmmgg .wgggggggw.", 2, 10 + frame // 2)
    return canvas


def _stair(covered: bool) -> Canvas:
    """A stair down through an isometric floor, or the lid that lies on it."""
    canvas = Canvas(48, 26)
    canvas.shape("K", (0, 13), (23, 1), (47, 13), (24, 25))
    canvas.shape("4", (2, 13), (23, 2), (45, 13), (24, 24))
    inside = ((7, 13), (23, 5), (40, 13), (24, 21))
    canvas.shape("f" if covered else "k", *inside)
    if covered:
        canvas.paste(temple_bell(VERDIGRIS, 10, 8), 15, 8)
    for step, colour in enumerate("" if covered else "321K"):
        x, y = 7 + step * 4, 13 + step
        canvas.shape(colour, (x, y), (x + 15 - step, y - 7 + step), (x + 18 - step, y - 6 + step), (x + 3, y + 1))
    return canvas


def _props() -> Iterator[tuple[str, Frames]]:
    steps = range(4)
    for name, draw in (("chime", _chime), ("cloud_chime", _cloud_chime), ("first_bell", _first_bell),
                       ("great_bell", _great_bell)):
        yield name, [draw(0)] * 4
        yield f"{name}_ringing", [draw(lean) for lean in SWING]
    yield "buoy", [_buoy(0, n) for n in steps]
    yield "buoy_ringing", [_buoy(SWING[n], n) for n in steps]
    for sign in SIGNS:
        yield f"{sign}_bell", [_sign_bell(sign, 0)] * 4
        yield f"{sign}_bell_ringing", [_sign_bell(sign, lean) for lean in SWING]
    yield "bowl", [_bowl(None, False, n) for n in steps]
    for turn, way in enumerate(("e", "se", "s", "sw", "w", "nw", "n", "ne")):
        yield f"bowl_{way}", [_bowl(turn, False, n) for n in steps]
        yield f"bowl_{way}_near", [_bowl(turn, True, n) for n in steps]
    yield "bell_hook", [_hung(_frame(24, 29), grid("..a a.a .a."), 7)] * 4
    yield "note_lit", [_note(n) for n in steps]
    for name, ramp in (("gong", "abcd"), ("water_gong", "tuvw")):
        yield name, [_gong(ramp)] * 4
    yield "gong_struck", [_gong("coyP", n) for n in steps]
    yield "water_gong_ringing", [_gong("uvwP", n) for n in steps]
    for name, picture in (("cracked_wall", _cracked_wall), ("cracked_rock", _cracked_rock),
                          ("lotus_lamp", _lotus_lamp)):
        yield name, [picture(n) for n in steps]
    for name, turns in (("north", 1), ("east", 0), ("south", 3)):
        yield f"plate_{name}", [_plate(turns, False)] * 4
        yield f"plate_{name}_down", [_plate(turns, True)] * 4
    yield "stair_flat", [_stair(False)] * 4
    yield "stair_lid_flat", [_stair(True)] * 4


def save(art: Path) -> None:
    for folder in ("props", "icons"):
        (art / folder).mkdir(parents=True, exist_ok=True)
    for name, frames in _props():
        strip = Canvas(4 * frames[0].width, frames[0].height)
        for n, frame in enumerate(frames):
            strip.paste(frame, n * frame.width)
        strip.image.save(art / "props" / f"{name}.png", optimize=True)
    grid(HAND_BELL, 2).outline().crop(0, 0, 16, 16).image.save(art / "icons/hand_bell.png", optimize=True)
