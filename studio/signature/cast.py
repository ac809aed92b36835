"""The crew, and those whom they meet. Each is a function that builds a model in a pose, facing the viewer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from studio.signature.solids import Model


@dataclass(frozen=True)
class Pose:
    stride: float = 0  # from -1 to 1
    bob: float = 0
    swing: float = 0  # -1 is wound up, and 1 has struck
    cheer: float = 0


@dataclass(frozen=True)
class Figure:
    build: Callable[[Model, Pose], None]
    face: float  # the height of the middle of its portrait
    span: float  # how much of it the portrait shows
    frame: tuple[int, int] = (40, 48)  # on the map
    zoom: float = 1.5  # in a battle


def _face(m: Model, skin: str) -> None:
    m.ball(skin, (0, 0, 0), (6.6, 6, 6))
    with m.painting():
        m.ball(skin + "3", (-0.6, 4, -0.6), (5.6, 4, 4.6))
    for side in (-1, 1):
        m.ball(skin, (6.4 * side, 0, -0.8), 1.3)
        m.spot("night1", (2.6 * side, 5.6, 0.2), 1.2, 2.4)
        m.spot("cream4", (2.6 * side - 0.2, 5.6, 0.9), 0.45, 0.45)
        m.spot(skin + "2", (4.2 * side, 4.6, -1.9), 1.3, 0.45)
        m.spot(skin + "1", (1.1 * side, 5.6, -1.9), 0.45, 0.45)
    m.spot(skin + "1", (0, 5.6, -2.35), 1.8, 0.45)


def _bob(m: Model) -> None:
    _face(m, "fair")
    m.ball("pink", (0, -1.6, 1.4), (7.4, 6.2, 6))
    for side in (-1, 1):
        m.ball("pink", (6 * side, 0.6, -1.2), (1.9, 3.4, 4.4))
    m.ball("pink", (-1.6, 3.6, 4.6), (4.6, 2.6, 2.2))


def _curls(m: Model) -> None:
    _face(m, "brown")
    m.ball("violet", (0, -2, 1.6), (6.8, 5.6, 5.6))
    for x, y, z in ((-5.4, 1, 3.4), (-2.4, 2.6, 5.4), (1.6, 2.6, 5.6), (5.2, 1, 3.6), (0, -2, 6), (-5.6, -3, 0),
                    (5.6, -3, 0)):
        m.ball("violet", (x, y, z), 2.6)


def _quiff(m: Model) -> None:
    _face(m, "tan")
    m.ball("steel", (0, -1.8, 1.6), (6.8, 5.6, 5.4))
    m.ball("steel", (1, 3.4, 5.6), (4.4, 3.6, 2.4))
    m.ball("steel", (0, 5.6, -1.5), (2.8, 0.9, 0.7))


def _buns(m: Model) -> None:
    _face(m, "fair")
    m.ball("orange", (0, -1.5, 1.5), (6.9, 5.8, 5.6))
    for side in (-1, 1):
        m.ball("orange", (5.2 * side, -1.6, 5.2), 2.5)
        m.ball("orange", (3.2 * side, 3.6, 4.2), (3, 2.2, 1.8))


def _wrench(m: Model) -> None:
    m.rod("steel", 1, (0, 0, -2), (0, 0, 8))
    m.box("red", (0, 0, 9.5), (4, 7, 4.5))


def _prod(m: Model) -> None:
    m.rod("steel", 0.8, (0, 0, -2), (0, 0, 7))
    m.ring("orange", (0, 0, 6), 1.4, 0.7)
    m.ball("gold4", (0, 0, 9), 1.9)


def _flask(m: Model) -> None:
    m.drum("blue", (0, 0, -1), 2.1, 7)
    m.drum("cream", (0, 0, 6), 1.7, 2.4)


def _body(m: Model, pose: Pose, suit: str, trim: str, tool: Callable[[Model], None] | None) -> None:
    m.box(suit, (0, 0, 11), (10, 7.4, 9.5), 3)
    with m.painting():
        m.box(trim, (0, 0, 8), (14, 12, 1.6), 0)
        m.box("cream", (0, 4, 11.6), (4, 3, 3), 0)
    for side in (-1, 1):
        step = 3.2 * pose.stride * side
        m.rod(suit, 2, (2.5 * side, 0, 7), (2.7 * side, step, 3))
        m.box(trim, (2.8 * side, step + 0.8, 1.6 - pose.bob + max(0, step) / 3), (4.2, 6, 3.4), 1.4)
        raised = 150 * pose.cheer + (side == -1) * (25 + (130 if pose.swing < 0 else 55) * abs(pose.swing))
        with m.at((5.8 * side, 0, 13.4), lean=38 * pose.stride * side - raised, roll=-14 * side):
            m.rod(suit, 1.7, (0, 0, 0), (0, 0, -4))
            m.ball(trim, (0, 0, -5.4), 2)
            if tool and side == -1:
                with m.at((0, 0, -5.4), lean=70 + 50 * max(0, pose.swing) + 90 * pose.cheer):
                    tool(m)


def courier(suit: str, trim: str, tool: Callable[[Model], None], head: Callable[[Model], None],
            m: Model, pose: Pose) -> None:
    with m.at((0, 0, pose.bob), lean=12 * pose.swing):
        _body(m, pose, suit, trim, tool)
        for side in (-1, 1):
            m.rod("cream", 2.1, (2.2 * side, -5, 8.5), (2.2 * side, -5, 13))
        m.ring("cream", (0, 0, 15.8), 4.6, 1.2)
        with m.at((0, 0.4, 22.4), lean=-12):
            head(m)
        m.dome((0, 0, 23.2), 10)


def odile(m: Model, pose: Pose) -> None:
    with m.at((0, 0, pose.bob - 0.5)):
        _body(m, pose, "violet", "green", None)
        with m.at((0, 1, 20.6), lean=-14):
            _face(m, "tan")
            m.ball("cream", (0, -2, 0.4), (7.4, 5.4, 5.6))
            for side in (-1, 1):
                m.ring("steel4", (2.8 * side, 5.8, 0.2), 2.2, 0.3, lean=90)
            m.drum("gold", (0, -1, 4.2), 10.5, 1.2)
            m.drum("gold", (0, -1, 5), 5.6, 4, 4.4)
            m.ball("pink", (4.4, 3, 6.6), 1.8)


def pim(m: Model, pose: Pose) -> None:
    with m.at((0, 0, 0), lean=16 * pose.swing, roll=5 * pose.stride):
        m.drum("night", (0, 0, 0), 5.4, 2.4)
        m.drum("gold", (0, 0, 2), 5.4, 9 + pose.bob, 7)
        with m.painting():
            m.box("night", (0, 0, 5), (20, 20, 1.6), 0)
        with m.at((0, 0, 15.5 + pose.bob), lean=-10):
            m.box("cream", (0, 0, 0), (14, 11, 9.5), 4)
            with m.painting():
                m.box("night1", (0, 5, 0), (10.6, 6, 5.4), 1.6)
            for side in (-1, 1):
                m.spot("teal4", (2.6 * side, 5.5, 0.2), 2, 2 + pose.cheer)
                m.disc("teal", (7 * side, 0, 0), 2.2, 2, yaw=90)
            m.rod("steel", 0.5, (2, 0, 4), (3, 0, 8))
            m.ball("red", (3, 0, 8.6), 1.5)
        m.rod("steel", 1, (-6, 0, 9), (-9, 3, 8))
        with m.at((-9.5, 3, 8), lean=60 * pose.swing - 8, roll=-8 - 25 * pose.cheer):
            m.rod("wood", 0.8, (0, 0, -7), (0, 0, 12))
            for x in (-2, 0, 2):
                m.rod("blue", 1.3, (0, 0, 13), (x * 1.3, 1 - abs(x) / 2, 9.5))


def fizz(m: Model, pose: Pose, lit: bool = True) -> None:
    for side in (-1, 1):
        m.box("steel", (5 * side, 1 + 2 * side * pose.stride, 1.5), (6, 9, 3))
    with m.at((0, 0, 2.5 + pose.bob / 2), lean=10 * pose.swing):
        m.box("red", (0, 0, 15), (20, 13, 30), 2.5)
        with m.painting():
            m.box("cream4" if lit else "steel1", (0, 7, 23.5), (16, 3, 9), 1)
            m.box("teal2" if lit else "night1", (-2.5, 7, 12.5), (11, 3, 10), 0)
            m.box("night1", (0, 7, 4), (12, 3, 3), 0)
            m.box("steel", (6, 7, 12.5), (3.4, 3, 10), 0)
        for index, can in enumerate(("orange", "pink", "gold", "blue", "green", "cream")):
            m.spot(can + ("3" if lit else "1"), (index % 3 * 3.2 - 5.7, 6.5, 10 + index // 3 * 4.6), 2, 3)
        for side in (-1, 1):
            m.spot("night1", (3.6 * side, 6.5, 25), 2, 3 if lit else 1)
            m.ball("night", (2.8 * side, 6.8, 21.4), (3.2, 1, 1.2))
            hand = (13 * side, 3 + 6 * pose.swing, 10 + 16 * pose.cheer + 6 * abs(pose.swing))
            m.rod("steel", 1, (9 * side, 0, 17), hand)
            m.ball("cream", hand, 2.3)


def mabel_head(m: Model, cross: bool = False) -> None:
    """A television with a beehive. Its origin is the middle of the screen."""
    m.box("cream", (0, 0, 0), (26, 16, 20), 5)
    with m.painting():
        m.box("night1", (0, 8, 0), (22, 7, 16.5), 3)
        m.box("red1" if cross else "teal1", (0, 8, 0), (20, 6, 14.5), 3)
    m.ball("pink", (0, -3, 15), (11.5, 9, 11))
    with m.painting():
        m.box("gold", (0, 0, 17), (30, 30, 2), 0)
    for x, z, radius in ((-12, 6, 4.6), (-6.5, 10.5, 5), (1, 11, 4), (7, 10.4, 4.4), (12.5, 6, 4.2)):
        m.ball("pink", (x, 3.4, z), radius)
    ink = "gold4" if cross else "teal4"
    for side in (-1, 1):
        m.ball("gold", (13.4 * side, 2, -4), 2.2)
        m.spot(ink, (4.6 * side, 8, 2), 3, 4)
        m.spot(ink, (6.6 * side, 8, 4.4), 2, 1)
        m.spot(ink, (3.6 * side, 8, 5.6 if cross else 2), 3, 1)
        m.spot("pink3", (3.6 * side, 8, -3), 1.4, 1.4)
    m.spot("pink3", (0, 8, -4.2), 6, 2)


def reception(m: Model, pose: Pose) -> None:
    m.drum("steel", (0, 0, 0), 8, 3, 5)
    m.rod("steel", 1.8, (0, 0, 2), (0, -1, 18))
    with m.at((0, 0, 26 + pose.bob), lean=-12):
        mabel_head(m)


ROLES = {"loader": ("orange", "steel", _wrench), "sparks": ("teal", "gold", _prod), "medic": ("cream", "red", _flask)}
HEADS = {"bob": _bob, "curls": _curls, "quiff": _quiff, "buns": _buns}
CREW = {f"crew/{role}_{name}": Figure(partial(courier, *kit, head), 21.5, 22)
        for role, kit in ROLES.items() for name, head in HEADS.items()}
ALLIES = {"pim": Figure(pim, 16, 22), "fizz": Figure(fizz, 23, 26)}
OTHERS = {"odile": Figure(odile, 21, 23), "mabel": Figure(reception, 31, 38, (40, 64)),
          "fizz_dark": Figure(partial(fizz, lit=False), 23, 26)}
