"""Icons, each a model that fits a ball of radius 7 round its origin."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from studio.signature.solids import Model, Point

ICONS: dict[str, Callable[[Model], None]] = {}


def _icon(*names: str) -> Callable[[Callable[[Model], None]], None]:
    return lambda build: ICONS.update(dict.fromkeys(names, build))


def _flat(*points: tuple[float, float]) -> list[Point]:
    return [(x, 0, z) for x, z in points]


def _star(ramp: str, points: int, thickness: float, m: Model) -> None:
    for point in range(points):
        with m.at(roll=point * 360 / points):
            m.drum(ramp, (0, 0, 0), thickness, 7.4, 0.7)


def _arrows(ramp: str, way: int, m: Model) -> None:
    for z in (-2.6, 2.6):
        m.rod(ramp, 1.2, *_flat((-4.6, z - 2 * way), (0, z + 2 * way), (4.6, z - 2 * way)))


def _can(m: Model) -> None:
    with m.at(roll=14):
        m.drum("steel", (0, 0, -6), 4, 12)
        with m.painting():
            m.box("red", (0, 0, -0.4), (12, 12, 8.6), 0)
            m.box("cream", (0, 0, 0), (12, 12, 2.4), 0)


def _drop(ramp: str, m: Model) -> None:
    m.ball(ramp, (0, 0, -2), 4.6)
    m.drum(ramp, (0, 0, -0.4), 4.2, 7.4, 0.4)


ICONS.update({
    "thump": partial(_star, "orange", 7, 3), "cold": partial(_star, "blue3", 6, 1.1),
    "dazed": partial(_star, "gold", 5, 2.8), "up": partial(_arrows, "green", 1),
    "down": partial(_arrows, "violet4", -1), "dodge": partial(_arrows, "cream", -1), "can": _can,
    "wet": partial(_drop, "blue"), "hot": partial(_drop, "orange")})


@_icon("shock")
def _bolt(m: Model) -> None:
    m.rod("gold3", 1.3, *_flat((2, 5.6), (-3, 0), (3, 0), (-2, -5.6)))


@_icon("attack")
def _spanner(m: Model) -> None:
    m.rod("steel", 1.3, *_flat((-5, -5), (1, 1)))
    m.rod("steel", 1.4, *_flat((2, 5.4), (0, 2.6), (2.6, 0), (5.4, 2)))


@_icon("shield")
def _lid(m: Model) -> None:
    m.ball("steel", (0, 0, 0), (6.6, 3, 6.6))
    with m.painting():
        m.ring("teal", (0, 2, 0), 4, 1.2, lean=90)


@_icon("potion", "parcel")
def _parcel(m: Model) -> None:
    with m.at(yaw=30, lean=14):
        m.box("wood", (0, 0, 0), (10, 9, 8.6))
        with m.painting():
            m.box("cream", (0, 0, 0), (2.4, 12, 12), 0)


@_icon("plaster")
def _kit(m: Model) -> None:
    m.box("cream", (0, 0, 0), (13, 4, 11), 2)
    m.spot("red2", (0, 2, 0), 6, 2)
    m.spot("red2", (0, 2, 0), 2, 6)


@_icon("tea")
def _cup(m: Model) -> None:
    with m.at(lean=20):
        m.ring("teal", (4, 0, 0), 2.2, 0.8, lean=90)
        m.drum("teal", (-1, 0, -4), 3.4, 8, 5)
        m.drum("wood2", (-1, 0, 3.2), 3.8, 1)


@_icon("tomato")
def _tomato(m: Model) -> None:
    m.ball("red", (0, 0, -1), (6.4, 6, 5.4))
    m.rod("green", 1.1, (-3, 2, 4), (0, 1, 5), (3, 2, 4))


@_icon("scrap")
def _cog(m: Model) -> None:
    m.ring("steel", (0, 0, 0), 3.4, 1.7, lean=90)
    for tooth in range(6):
        with m.at(roll=tooth * 60):
            m.box("steel", (0, 0, 5.4), (2.8, 2.6, 3))


@_icon("fork")
def _fork(m: Model) -> None:
    m.rod("steel4", 0.9, *_flat((0.5, -6), (0.5, 6)))
    m.rod("steel4", 0.7, *_flat((-3.5, 6), (-3.5, 1), (4.5, 1), (4.5, 6)))


@_icon("foil", "fuse")
def _roll(m: Model) -> None:
    m.rod("steel", 2.8, *_flat((-3.4, -3.4), (3.4, 3.4)))
    with m.painting():
        m.ball("gold", (0, 0, 0), 4)


@_icon("rind")
def _rind(m: Model) -> None:
    m.rod("green", 2.2, *_flat((-4.4, 3), (-3, -2), (1, -4), (4.6, -1)))


def _hoop(ink: str, m: Model) -> None:
    m.ring(ink, (0, 0, 0), 4.8, 1.7, lean=70)


ICONS.update(hose=partial(_hoop, "gold"), seal=partial(_hoop, "green"), letter=partial(_hoop, "pink3"))


@_icon("card")
def _card(m: Model) -> None:
    m.box("cream", (0, 0, 0), (13, 1, 10), 0)
    for z, ink in ((3, "pink2"), (0, "steel2"), (-2, "steel2")):
        m.spot(ink, (0, 0.5, z), 9, 1)


@_icon("jump_lead")
def _lead(m: Model) -> None:
    m.rod("night", 0.9, *_flat((-4, 2), (-4, -4), (0, -6), (4, -4), (4, 2)))
    m.drum("red", (-4, 0, 0), 2.4, 7, 1)
    m.drum("blue", (4, 0, 0), 2.4, 7, 1)


@_icon("shout")
def _megaphone(m: Model) -> None:
    m.rod("steel", 1.1, *_flat((-3, 0), (-3, -5)))
    with m.at((-6, 0, 0), roll=82):
        m.drum("red", (0, 0, 0), 1.6, 11.6, 5.4)


@_icon("air")
def _bubbles(m: Model) -> None:
    for x, z, radius in ((-2, -2, 4.6), (3.6, 3.6, 2.8), (-3, 5, 1.4)):
        m.ball("teal", (x, 0, z), radius)


def render(name: str) -> Image.Image:
    model = Model()
    ICONS[name](model)
    return model.render((16, 16), 8, 1, 10)
