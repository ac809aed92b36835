"""Whole pictures: the backdrops of battles, the title and the ending."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from studio.signature import props, surfaces
from studio.signature.deck import prop_picture
from studio.signature.files import save
from studio.signature.lettering import lettered
from studio.signature.palette import blank, colour
from studio.signature.solids import Model
from studio.signature.surfaces import fill

_WIDTH, _HEIGHT, _HORIZON, _WALL = 800, 480, 232, 132


def _receding(kind: str) -> Image.Image:
    texture = np.array(surfaces.floor(kind, (0, 0, 8, 8)))
    ys, xs = np.mgrid[:_HEIGHT - _HORIZON, :_WIDTH]
    nearness = 1.1 + ys / 90
    across, deep = ((xs - _WIDTH / 2) / nearness).astype(int) - (xs < _WIDTH / 2), (330 / nearness).astype(int)
    return Image.fromarray(texture[-deep % len(texture), across % len(texture)])


def _backdrop(floor: str, wall: tuple[str, str] | None, standing: dict[str, list[int]], neon: str = "") -> Image.Image:
    """Things stand along the back, so far from the middle. All of it is dimmed, so that the fighters stand out."""
    image = surfaces.sky(_WIDTH, _HEIGHT)
    image.alpha_composite(surfaces.planet(70), (400, 76))
    if wall:
        room = surfaces.wall(_WIDTH, _WALL, *wall)
        for left in (-20, 150, 470, 640) if neon else range(-20, _WIDTH, 170):
            surfaces.cut_window(room, (left + 10, 12, 160, 70))
        if neon:
            surfaces.hang_neon(room, neon, wall[1], (_WIDTH // 2, 58), 2)
        image.alpha_composite(room, (0, _HORIZON - _WALL))
        fill(image, (0, 0, _WIDTH, _HORIZON - _WALL), "night2")
        for left in range(0, _WIDTH, 60):
            fill(image, (left - 3 * (left > 0), 0, 6, _HORIZON - _WALL), "night3")
        for left in range(10, _WIDTH, 60):
            fill(image, (left, _HORIZON - _WALL - 7, 40, 3), wall[1] + "3")
    image.alpha_composite(_receding(floor), (0, _HORIZON))
    fill(image, (0, _HORIZON, _WIDTH, 3), "steel1" if wall else "cream2")
    for depth in (6, 14, 26):
        fill(image, (0, _HORIZON, _WIDTH, depth), "night0", 40)
    for name, places in standing.items():
        picture, x, y = prop_picture(name, 1.25)
        for place in places:
            image.alpha_composite(picture, (_WIDTH // 2 + place - x, _HORIZON + 6 - y))
    fill(image, (0, 0, _WIDTH, _HEIGHT), "night1", 96)
    return image


def _station(m: Model, is_open: bool) -> None:
    m.drum("steel", (0, 0, -78), 3, 40, 20)
    m.ball("red3", (0, 0, -80), 3)
    m.drum("cream", (0, 0, -40), 24, 26, 84)
    m.drum("teal", (0, 0, -15), 88, 18)
    with m.painting():
        for yaw in range(0, 180, 9):
            with m.at(yaw=yaw):
                m.box("gold3" if is_open or yaw % 45 == 0 else "night2", (0, 0, -6), (8, 200, 8), 0)
    m.ring("orange", (0, 0, -16), 89, 3)
    m.ball("cream", (0, 0, 3), (92, 92, 15))
    with m.painting():
        m.ring("pink", (0, 0, 10), 76, 6)
    m.rod("steel", 4, (80, 20, -10), (122, 30, -10))
    m.drum("steel", (128, 30, -20), 12, 10, 22)
    m.ball("green", (128, 30, -8), (17, 17, 12))
    m.dome((128, 30, -7), 22)
    with m.at((0, 0, 8), yaw=8):
        props.sign(m)
        if is_open:
            with m.at((-60, 8, 31)):
                props.neon("O", True, m)


def _vista(is_open: bool) -> Image.Image:
    image = surfaces.sky(640, 400)
    image.alpha_composite(surfaces.planet(130), (-110, 250))
    station = Model()
    _station(station, is_open)
    image.alpha_composite(station.render((340, 240), 100, 1, 14), (170 if is_open else 246, 50))
    guests = (("teal", 110, 180, 0.5), ("pink", 150, 130, 0.3), ("red", 200, 214, 0.4), ("green", 110, 110, 0.2))
    for paint, x, y, scale in guests if is_open else (("orange", 430, 250, 0.5),):
        van = Model()
        with van.at(yaw=-20, roll=-8):
            props.van(van, paint)
        van.marks.clear()
        ImageDraw.Draw(image).line((x - 8, y + 54, x + 22, y + 47), colour("blue3"), 2)
        image.alpha_composite(van.render((90, 70), 12, scale, 14), (x, y))
    return image


def _logo() -> Image.Image:
    """A rubber stamp, in neon."""
    image = blank(176, 62)
    for words, ramp, zoom, top in (("SIGNATURE", "teal", 3, 5), ("REQUIRED", "pink", 3, 29)):
        letters = lettered(words, "cream4")
        mask = letters.getchannel("A").resize((letters.width * zoom, letters.height * zoom), 0)
        line = Image.new("L", image.size)
        for row in range(mask.height):
            line.paste(mask.crop((0, row, mask.width, row + 1)), ((168 - mask.width) // 2 + 7 - row // 4, top + row))
        image.paste(colour(ramp + "1"), mask=line.filter(ImageFilter.MaxFilter(5)))
        image.paste(colour(ramp + "2"), mask=line.filter(ImageFilter.MaxFilter(3)))
        image.paste(surfaces.dithered(np.tile(np.linspace(3.4, -1, 62)[:, None], (1, 176)) - (29 - top) / 14,
                                      [ramp + "3", ramp + "4", "cream4"]), mask=line)
    stamp = blank(*image.size)
    ImageDraw.Draw(stamp).rounded_rectangle((0, 0, 175, 61), 9, colour("night0", 200), colour("gold3"), 2)
    stamp.alpha_composite(image)
    return stamp


def build(art: Path) -> None:
    for name, image in {
        "dock": _backdrop("plate", ("cream", "teal"), {"palm": [-80, 84, 300], "luggage": [190, -290]}, "WELCOME"),
        "diner": _backdrop("checks", ("teal", "pink"), {"counter": [0], "jukebox": [150], "table": [-250, 270]}, "EAT"),
        "garden": _backdrop("lawn", ("steel", "green"), {
            "berries": list(range(-380, 400, 76)), "bush": list(range(-342, 400, 76)), "tree": [-180, 20, 200, 330]}),
        "hull": _backdrop("plate", None, {"dish": [-170, 320], "solar": [-20, -300], "beacon": [60, 180, -100]}),
        "office": _backdrop("plush", ("violet", "gold"), {"cabinet": [-190, -165, 165, 190], "mail": [0, 70]}, "SMILE"),
    }.items():
        save(image, art / "backdrops" / name)
    save(_vista(False), art / "closed")
    save(_vista(True), art / "open")
    save(_logo(), art / "logo")
