"""The staff of Halfway House, and what has grown there."""

import math

from studio.signature.cast import Figure, Pose, mabel_head
from studio.signature.solids import Model, Point


def _glare(m: Model, at: Point, apart: float, size: float = 2.4, brow: str = "night") -> None:
    x, y, z = at
    for side in (-1, 1):
        m.ball("cream4", (x + apart * side, y - size / 2, z), (size, size * 0.8, size * 1.1))
        m.spot("night0", (x + (apart - 0.4) * side, y + size * 0.3, z - 0.2), size * 0.65, size * 0.9)
        m.rod(brow, size / 3.4, (x + (apart - size) * side, y + 0.4, z + size * 0.6),
              (x + (apart + size) * side, y - 0.4, z + size * 1.5))


def suitcase(m: Model, pose: Pose) -> None:
    for x in (-8.0, 8.0):
        for y in (-5, 5):
            m.rod("steel", 1.1, (x, y, 6), (x * 1.15, y + pose.stride * x / 4, 1))
    with m.at((0, 0, 5 + pose.bob)):
        m.box("wood", (0, 0, 3), (24, 16, 6), 2)
        with m.painting():
            m.box("red1", (0, 0, 6), (20, 13, 1.4), 0)
            m.box("teal", (-12, 0, 3), (3, 6, 3.4), 0)
        m.ball("pink", (1, 7, 6), (4, 5, 1.2))
        for x in (-9, -5.5, 6, 9):
            m.drum("cream", (x, 6.4, 5.6), 1.5, 3.4, 0.5)
        with m.at((0, -7, 6.5), lean=-30 - 5 * pose.bob + 24 * pose.swing):
            m.box("wood", (0, 7, 2.5), (24, 16, 5), 2)
            with m.painting():
                m.box("red0", (0, 7, 0), (20, 13, 1.4), 0)
                for x in (-8, 8):
                    m.box("gold", (x, 7, 3.4), (2, 18, 5), 0)
            for x in (-7, -2.4, 2.4, 7):
                m.drum("cream", (x, 13.4, -3), 0.5, 3.4, 1.6)
            _glare(m, (0, 14, 6.4), 4, 2.6)


def porter(m: Model, pose: Pose) -> None:
    with m.at((0, 0, 0), lean=10 * pose.swing):
        m.box("red", (0, 0, 6), (20, 22, 4), 1.5)
        for side in (-1, 1):
            for y in (-7, 7):
                m.disc("steel", (9.5 * side, y, 3.4), 3.4, 3, yaw=90)
            m.rod("gold", 1.1, (9 * side, -9, 7), (9 * side, -9, 30), (4 * side, -9, 37), (0, -9, 38))
        m.box("red", (0, 0, 14), (14, 11, 13), 4)
        for side in (-1, 1):
            for z in (12, 16):
                m.spot("gold3", (2.4 * side, 5.5, z), 1.2, 1.2)
            hand = (10 * side, 9 + 4 * pose.swing, 14 + pose.bob)
            m.rod("red", 1.8, (7 * side, 0, 18), hand)
            m.ball("cream", hand, 2.8)
        with m.at((0, 1, 25 + pose.bob)):
            m.ball("steel", (0, 0, 0), (7, 6.4, 5.6))
            with m.painting():
                m.box("night1", (0, 5, 0), (11, 7, 4), 1)
            for side in (-1, 1):
                m.spot("orange4", (2.6 * side, 6, 0.2), 2.4, 1.4)
            with m.at((1, 0, 4), roll=14):
                m.drum("red", (0, 0, 0), 4.4, 4.4)
                m.ring("gold", (0, 0, 0.8), 4.2, 0.7)


def waiter(m: Model, pose: Pose) -> None:
    m.disc("night", (0, 0, 4), 4, 3, yaw=90)
    with m.at((0, 0, 4), lean=14 * pose.swing - 3, roll=2 * pose.bob):
        m.rod("steel", 1.2, (0, 0, 0), (0, 0, 9))
        m.drum("violet", (0, 0, 7), 3, 15, 7.4)
        with m.painting():
            m.ball("cream", (0, 6, 21), (3.6, 6, 11))
        for side in (-1, 1):
            m.ball("red", (1.8 * side, 7, 20.4), (2, 1, 1.5))
        m.box("steel", (0, 0, 28), (9, 9, 12), 4)
        for side in (-1, 1):
            m.spot("gold4", (2 * side, 4.5, 30), 2, 1)
            m.rod("night", 0.7, (0, 5, 27), (4 * side, 5, 26), (6 * side, 4.6, 28))
        tray = (13, 4 + 6 * pose.swing, 24 + pose.bob)
        m.rod("violet", 1.3, (7, 0, 20), (11, 1, 16), tray)
        m.rod("violet", 1.3, (-7, 0, 20), (-10, 2, 14), (-5, 7, 13))
        m.box("cream", (-7.5, 5, 11), (4, 3, 8))
        with m.at(tray):
            m.drum("steel", (0, 0, 0), 7.4, 1.2)
            m.drum("cream", (0, 0, 1), 3, 4, 5)
            m.drum("orange3", (0, 0, 4.4), 4, 1)


def toaster(m: Model, pose: Pose) -> None:
    for side in (-1, 1):
        m.box("night", (7 * side, 1 + side * pose.stride, 1.5), (5, 11, 3))
    with m.at((0, 0, 2.5), lean=12 * pose.swing):
        for y in (-2.6, 2.6):
            m.box("orange", (0, y, 16 + 1.5 * pose.bob * y / 2.6 + 7 * abs(pose.swing)), (14, 2.4, 12), 1.2)
        m.box("teal", (0, 0, 8), (24, 15, 16), 5)
        with m.painting():
            m.box("cream", (0, 0, 1.6), (30, 20, 3), 0)
            m.box("night1", (0, 7, 6), (13, 4, 3.6), 1)
            for x in (-4, 0, 4):
                m.box("orange3", (x, 7, 6), (1.8, 4, 2.6), 0)
        m.box("night", (-13.5, 0, 10), (4, 5, 2))
        _glare(m, (0, 8, 11.5), 4.4, 2.3)
        m.rod("night", 0.8, (8, -6, 3), (15, -6, 4), (17, -5, 13 + pose.bob))
        m.box("cream", (17, -5, 15 + pose.bob), (4, 3, 4))


def _leaves(m: Model, at: Point, length: float, count: int = 5) -> None:
    for index in range(count):
        with m.at(at, yaw=index * 360 / count + 20, lean=12):
            m.ball("green", (0, length * 0.7, 0), (length * 0.36, length * 0.8, 1.1))


def tomato(m: Model, pose: Pose) -> None:
    with m.at((0, 0, 9 + 1.5 * pose.bob), lean=16 * pose.swing - 6):
        m.ball("red", (0, 0, 0), (11.5 - pose.bob / 2, 10, 9 + pose.bob / 2))
        with m.painting():
            m.ball("red0", (0, 9, -2.6), (5.6, 4, 2.2 + abs(pose.swing)))
        for x in (-2.6, 2.6):
            m.spot("cream4", (x, 9.8, -1.6), 1.6, 1.6)
        _glare(m, (0, 9.4, 3), 4, 2.3, "green")
        _leaves(m, (0, 0, 9.4), 5.4)
        m.rod("green", 1.1, (0, 0, 9), (1.5, 0, 14))


def marrow(m: Model, pose: Pose) -> None:
    _leaves(m, (0, 0, 4), 16, 7)
    with m.at((0, 0, 2), lean=14 * pose.swing - 4, roll=2 * pose.bob):
        m.ball("green", (0, 0, 17), (18, 16, 17))
        m.ball("green", (0, 0, 33), (13.5, 13, 18))
        with m.painting(2):
            for yaw in (30, 65, 115, 150):
                with m.at(yaw=yaw):
                    m.box("gold", (0, 0, 25), (1.8, 44, 60), 0)
            m.ball("red0", (0, 15, 21), (10, 7, 5 + 2 * abs(pose.swing)))
            m.ball("pink2", (0, 15, 17.5), (5, 5, 1.8))
        for x in (-6, -2, 2, 6):
            m.drum("cream", (x, 15 - abs(x) / 4, 22), 0.6, 3.6, 1.8)
        _glare(m, (0, 13, 35), 5.4, 3.6)
        m.rod("wood", 2, (0, 0, 49), (1, 0, 55), (5, 0, 57))
        m.disc("red", (-11, 12.6, 12), 4, 1.5, yaw=-35)
        m.disc("gold", (-11.4, 13.4, 12), 2.2, 1.5, yaw=-35)
        for side in (-1, 1):
            tip = (27 * side, 8 + 8 * pose.swing, 36 + 2 * pose.bob * side)
            m.rod("green", 1.9, (14 * side, 0, 22), (24 * side, 2, 22), (29 * side, 5, 29), tip)
            m.ball("orange", tip, 4)


def limpet(m: Model, pose: Pose) -> None:
    for index in range(6):
        with m.at(yaw=index * 60 + 30):
            m.rod("pink", 1.7, (0, 4, 5), (0, 11, 1.6), (0, 14, 3 + pose.bob * (-1) ** index))
    m.ball("pink", (0, 0, 6), (9, 9, 6))
    _glare(m, (0, 9, 7.4), 3.4, 2.2)
    with m.at((0, -1, 10 + pose.bob), lean=-16 + 25 * pose.swing):
        m.drum("blue", (0, 0, 0), 13, 14, 2)
        with m.painting():
            for z in (3, 8):
                m.box("cream", (0, 0, z), (30, 30, 1.6), 0)


def warden(m: Model, pose: Pose) -> None:
    m.drum("blue4", (0, 0, 2 - pose.bob), 1, 7, 3.4)
    with m.at((0, 0, 22 + 1.5 * pose.bob), lean=16 * pose.swing - 6):
        m.drum("steel", (0, 0, -14), 5, 5, 7)
        m.ball("gold", (0, 0, 0), 12.5)
        with m.painting():
            for x in range(-12, 13, 6):
                with m.at((x, 0, -6.5), roll=35):
                    m.box("night", (0, 0, 0), (2.6, 30, 5), 0)
        m.disc("steel", (0, 11, 1), 6, 4)
        m.disc("red2", (0, 12.6, 1), 4, 2)
        m.spot("red4", (-1, 13.8, 2), 2, 2)
        m.drum("blue", (0, 0, 9), 8.4, 6, 10.5)
        m.ball("night", (0, 7, 9.6), (9, 7, 1.2))
        m.ball("red3" if pose.bob > 0 else "blue4", (0, 0, 16), 2.8)
        m.rod("steel", 1.2, (-12, 0, 0), (-18, 3, -5), (-19, 9 + 5 * pose.swing, -2))
        m.ring("orange", (-19, 12 + 5 * pose.swing, -1), 4.4, 1.6, lean=70)
        m.rod("steel", 1.2, (12, 0, 0), (18, 5, -3), (19, 6, 8))
        m.disc("red", (19, 7, 12), 6, 1.4)
        m.spot("cream4", (19, 7.8, 12), 7, 2)


def _glove(m: Model, at: Point, side: int) -> None:
    with m.at(at, roll=18 * side):
        m.ball("cream", (0, 0, 0), (5, 3, 5))
        m.drum("pink", (0, 0, -7), 3.6, 3)
        for finger in range(4):
            angle = math.radians(finger * 24 - 30 if finger else -80) * side
            m.rod("cream", 1.4, (0, 0, 0), (8.4 * math.sin(angle), 1, 8.4 * math.cos(angle)))


def manageress(m: Model, pose: Pose) -> None:
    m.drum("teal", (0, 0, 0), 21, 20, 7)
    with m.painting():
        m.ball("cream", (0, 15, 11), (10, 12, 9))
        m.box("pink3", (0, 0, 2.4), (50, 50, 1.6), 0)
    with m.at((0, 0, 19), lean=10 * pose.swing):
        m.drum("teal", (0, 0, 0), 6.4, 12, 10)
        m.spot("gold3", (4, 8.6, 7), 4, 2)
        for index in range(9):
            with m.at((0, 0, 12.6), yaw=index * 25 - 100):
                m.ball("cream", (0, 7.4, 0), 1.7)
        for side in (-1, 1):
            hand = (29 * side, 8 + 10 * pose.swing, 19 + 2 * pose.bob * side + 8 * abs(pose.swing))
            m.ball("teal", (11 * side, 0, 9.5), 4.4)
            m.rod("steel", 1.6, (11 * side, 0, 9), (22 * side, 2, 2), (hand[0] - 2 * side, hand[1], hand[2] - 7))
            _glove(m, hand, side)
        with m.at((0, 1, 24 + pose.bob), lean=-10, roll=2 * pose.bob):
            mabel_head(m, cross=True)


FOES = {
    "suitcase": Figure(suitcase, 15, 30), "porter": Figure(porter, 25, 24), "waiter": Figure(waiter, 29, 22, (48, 48)),
    "toaster": Figure(toaster, 13, 28), "tomato": Figure(tomato, 11, 28), "limpet": Figure(limpet, 12, 28),
    "warden": Figure(warden, 25, 34, (56, 52)), "marrow": Figure(marrow, 32, 36, (72, 76), 1.3),
    "manageress": Figure(manageress, 46, 36, (84, 88), 1.3),
}
