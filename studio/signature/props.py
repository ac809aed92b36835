"""What stands about the station. Each model's origin is the middle of the ground that it stands on."""

from collections.abc import Callable
from functools import partial

from studio.signature.lettering import lettered
from studio.signature.solids import Model

Build = Callable[[Model], None]


def van(m: Model, paint: str = "orange") -> None:
    for x in (-30, 26):
        m.rod("steel", 2, (x, 12, 14), (x, 20, 3))
        m.box("steel", (x, 20, 2), (18, 8, 4))
        m.ring("gold", (x, 21, 5), 7, 2.6, lean=70)
    with m.at((-50, 0, 28), roll=-90):
        m.drum("steel", (0, 0, 0), 8, 14, 13)
    with m.at((-36, 0, 50), roll=-32):
        m.box(paint, (0, 0, 6), (16, 4, 26), 2)
    m.box(paint, (-8, 0, 30), (82, 40, 40), 9)
    m.box(paint, (36, 0, 25), (42, 38, 30), 13)
    with m.painting(2):
        m.box("cream", (0, 0, 17), (140, 60, 10), 0)
        m.box("cream", (-12, 20, 33), (54, 6, 15), 3)
        m.box("night", (46, 0, 34), (30, 50, 11), 3)
        m.box("blue", (47, 0, 34), (28, 50, 8.6), 3)
        m.ball("gold4", (55, 12, 22), 4)
    m.label(lettered("POSTHASTE", "red2"), (-12, 20, 32.5))
    m.rod("steel", 0.7, (14, 0, 49), (14, 0, 62))
    m.ball("red3", (14, 0, 63), 2)


def desk(m: Model) -> None:
    m.box("wood", (0, 0, 8), (96, 18, 16), 4)
    with m.painting():
        m.box("pink3", (0, 0, 2.4), (100, 30, 1.6), 0)
    m.box("cream", (0, 0, 17), (100, 22, 3), 1.4)
    m.label(lettered("RECEPTION", "gold3"), (0, 9, 8.4))
    m.ball("gold", (24, 2, 19), 4)
    m.ball("gold", (24, 2, 23.6), 1)
    m.box("teal", (-28, 0, 19.6), (16, 12, 2.4))


def bench(m: Model) -> None:
    m.rod("steel", 1.4, (-24, 0, 0), (-24, 0, 6), (24, 0, 6), (24, 0, 0))
    for x in (-18, 0, 18):
        m.box("orange", (x, 1, 8), (16, 14, 4), 2)
        m.box("orange", (x, -6, 16), (16, 4, 14), 2)


def palm(m: Model) -> None:
    m.drum("cream", (0, 0, 0), 5, 10, 7.4)
    m.rod("wood", 1.5, (0, 0, 9), (1, 0, 20), (-1, 0, 30))
    for index in range(7):
        with m.at((-1, 0, 31), yaw=index * 51, lean=18 - index % 2 * 40):
            m.ball("green", (0, 8, 0), (3.4, 8.4, 1.4))


def crate(m: Model) -> None:
    m.box("blue", (0, 0, 8), (18, 18, 16), 1.5)
    with m.painting():
        m.box("steel", (0, 0, 8), (4, 22, 22), 0)
        m.box("cream", (5.4, 9, 6), (4, 2, 4), 0)


def luggage(m: Model) -> None:
    for ramp, x, z, width, yaw in (("wood", 0, 4, 34, 0), ("teal", -2, 12, 27, 12), ("pink", 2, 19.5, 20, -14)):
        with m.at((x, 0, z), yaw=yaw):
            m.box(ramp, (0, 0, 0), (width, 17, 7.6), 2)
            m.box("gold", (0, 9, 0), (6, 2, 2))


def locker(m: Model) -> None:
    m.box("teal", (0, 0, 19), (18, 14, 38), 1.5)
    with m.painting():
        for z in (27, 30, 33):
            m.box("teal0", (0, 7, z), (10, 2, 1.2), 0)
    m.box("gold", (5, 7.4, 17), (2, 2, 6))


def table(m: Model) -> None:
    for side in (-1, 1):
        m.drum("steel", (22 * side, 0, 0), 4, 7, 1.2)
        m.drum("red", (22 * side, 0, 7), 6.4, 3.6)
    m.drum("steel", (0, 0, 0), 7, 12, 1.4)
    m.drum("steel", (0, 0, 11), 15, 2)
    m.drum("cream", (0, 0, 12.4), 14, 1.6)
    m.drum("red", (-3, -2, 14), 1.8, 7, 1)
    m.drum("gold", (2, -3, 14), 1.8, 6, 1)


def counter(m: Model) -> None:
    m.box("teal", (0, 0, 8), (136, 18, 16), 4)
    with m.painting():
        for z in (4, 8):
            m.box("steel4", (0, 0, z), (140, 30, 1.2), 0)
    m.box("pink", (0, 0, 17), (140, 22, 3), 1.4)
    m.drum("steel", (-52, -2, 18), 7, 16)
    m.ball("steel", (-52, -2, 34), (7, 7, 4))
    m.drum("cream", (-14, 0, 18.6), 8, 1.4)
    m.drum("wood", (-14, 0, 20), 6, 5)
    m.ball("red", (-14, 0, 26), 1.8)
    m.box("gold", (48, 0, 23), (18, 13, 11), 2)
    m.spot("green4", (48, 6.5, 25), 10, 3)


def jukebox(m: Model) -> None:
    m.box("wood", (0, 0, 11), (24, 13, 22), 1)
    m.disc("wood", (0, 0, 22), 12, 13)
    m.ring("pink3", (0, 6.4, 22), 9, 1.4, lean=90)
    m.disc("gold3", (0, 6.4, 23), 5.4, 1)
    m.box("steel", (0, 7, 9), (14, 3, 16))
    for side in (-1, 1):
        m.rod("teal3", 1.4, (9 * side, 6.4, 2), (9 * side, 6.4, 21))


def fabricator(m: Model) -> None:
    m.box("gold", (0, 0, 21), (56, 22, 42), 4)
    with m.painting():
        m.box("night1", (-7, 11, 21), (32, 4, 20), 2)
        m.box("teal1", (-7, 11, 17), (30, 4, 9), 1)
        m.box("teal3", (-7, 11, 13), (28, 4, 1.6), 0)
        m.box("steel", (19, 11, 22), (12, 4, 22), 1)
        for x in range(-24, 28, 8):
            with m.at((x, 0, 4), roll=35):
                m.box("night", (0, 0, 0), (3.4, 30, 7), 0)
    m.rod("steel", 1.4, (-7, 11, 32), (-12, 12, 26), (-6, 12, 21))
    m.drum("steel", (-12, 0, 42), 5, 10, 11)
    for index, ink in enumerate(("red3", "green3", "blue3")):
        m.spot(ink, (19, 11, 28 - index * 6), 6, 3)
    m.label(lettered("MAKE-DO", "night1"), (0, 11, 37.6))


def orrery(m: Model) -> None:
    m.drum("cream", (0, 0, 0), 28, 6)
    with m.painting():
        m.drum("blue", (0, 0, 5), 24, 3)
    m.drum("gold", (0, 0, 5), 7, 16, 2)
    m.ball("orange", (0, 0, 32), 11)
    with m.at((0, 0, 32), roll=-16):
        m.ring("gold", (0, 0, 0), 20, 1.1)
        m.ball("teal", (17, 11, 0), 4)


def rack(m: Model) -> None:
    """Of postcards."""
    m.drum("steel", (0, 0, 0), 6, 34, 0.5)
    for index in range(9):
        with m.at((0, 0, 12 + index // 3 * 9), yaw=index % 3 * 60 - 60):
            m.box(("pink", "cream", "teal", "orange")[index % 4], (0, 7, 0), (7, 1, 7), 0)


def barrow(m: Model) -> None:
    m.disc("night", (11, 0, 4), 4, 3)
    m.rod("wood", 1, (-19, 4, 13), (10, 4, 5))
    m.rod("wood", 1, (-8, 4, 9), (-8, 4, 0))
    m.box("red", (1, 0, 11), (22, 14, 8), 2)
    for x, y in ((-4, 0), (2, 2), (6, -1)):
        m.ball("orange", (x, y, 16), 3.6)


def flower(ramp: str, m: Model) -> None:
    m.rod("green", 1.1, (0, 0, 0), (1, 0, 9), (0, 1, 17))
    for side in (-1, 1):
        with m.at((0, 0, 5), roll=55 * side):
            m.ball("green", (0, 0, 4), (2.2, 1.4, 4.4))
    with m.at((0, 2, 19), lean=-25):
        for petal in range(6):
            with m.at(roll=petal * 60):
                m.ball(ramp, (0, 0, 4.6), (2.6, 1.4, 3.2))
        m.ball("wood", (0, 1, 0), 2.6)


def bush(fruit: str, m: Model) -> None:
    for x, y, z, radius in ((-5, 1, 7, 7.6), (5, 2, 7, 7.4), (0, -2, 14, 8.6), (-4, 4, 13, 4.6), (5, 3, 15, 4.4)):
        m.ball("green", (x, y, z), radius)
    for x, y, z in ((-6, 8, 9), (3, 9, 10), (0, 5, 19)) if fruit else ():
        m.ball(fruit, (x, y, z), 2)


def tree(m: Model) -> None:
    m.drum("wood", (0, 0, 0), 6, 30, 3)
    for x, y, z, radius in ((-13, 0, 35, 12), (13, 1, 36, 12), (0, -3, 47, 14), (0, 8, 35, 11), (-10, 7, 46, 7),
                            (11, 6, 47, 7)):
        m.ball("teal", (x, y, z), radius)
    for x, y, z in ((-14, 11, 37), (4, 18, 37), (15, 11, 41), (-2, 10, 53)):
        m.ball("orange", (x, y, z), 2.6)


def tank(m: Model) -> None:
    m.drum("steel", (0, 0, 0), 15, 36)
    with m.painting():
        m.box("blue", (0, 0, 16), (40, 40, 19), 0)
    m.ball("steel", (0, 0, 35), (15, 15, 6))
    m.ring("red", (0, 0, 43), 5, 1.1)


def deckchair(m: Model) -> None:
    with m.at((0, 0, 9), lean=-40):
        m.box("cream", (0, 0, 0), (16, 2, 28))
        with m.painting():
            for x in (-6, 0, 6):
                m.box("pink", (x, 0, 0), (3, 6, 30), 0)
    m.rod("steel", 0.9, (14, -8, 0), (14, -8, 38))
    m.drum("orange", (14, -8, 34), 19, 8, 1)


def air_post(m: Model) -> None:
    m.drum("steel", (0, 0, 0), 8, 4)
    m.rod("blue", 6.4, (0, 0, 9), (0, 0, 24))
    with m.painting():
        m.box("cream", (0, 0, 18), (20, 20, 10), 0)
    m.label(lettered("O2", "blue1"), (0, 6.4, 19))
    m.ball("teal4", (0, 0, 33), 3)
    m.rod("red", 1, (6, 0, 24), (10, 2, 18), (9, 4, 7))


def dish(m: Model) -> None:
    m.drum("steel", (0, 0, 0), 10, 20, 3)
    with m.at((0, 0, 27), yaw=-30, lean=35):
        m.drum("cream", (0, 0, -5), 6, 7, 22)
        m.ring("cream", (0, 0, 2), 21, 1.4)
        m.rod("steel", 0.9, (0, 0, 0), (0, 0, 17))
        m.ball("red3", (0, 0, 18), 2)


def solar(m: Model) -> None:
    m.rod("steel", 2, (0, 0, 0), (0, 0, 12))
    with m.at((0, 0, 15), lean=28):
        m.box("steel", (0, 0, 0), (56, 34, 2))
        with m.painting():
            for index in range(8):
                m.box("blue", (index % 4 * 13.4 - 20, index // 4 * 16 - 8, 0), (12, 14, 4), 0)


def beacon(m: Model) -> None:
    m.drum("steel", (0, 0, 0), 3.4, 14, 1.4)
    m.ball("orange4", (0, 0, 16), 2.8)


def cabinet(m: Model) -> None:
    m.box("steel", (0, 0, 17), (19, 15, 34), 1)
    for z in (6.5, 17, 27.5):
        m.box("cream", (0, 7.4, z), (15, 2, 8.4))
        m.spot("steel1", (0, 8.4, z), 5, 1)


def mail(m: Model) -> None:
    for index in range(16):
        layer = (index > 8) + (index > 13)
        spread = 15 - 6 * layer
        with m.at(((index * 7 % 9 - 4) * spread / 4, (index * 5 % 7 - 3) * spread / 6, 2 + 5 * layer),
                  yaw=index * 47, lean=index * 13 % 30):
            m.box(("cream", "cream", "gold")[index % 3], (0, 0, 0), (12, 8, 2))
            m.spot("red2", (3, 1, 1), 2, 2)


def hoarding(m: Model) -> None:
    """The frame of the great sign, whose letters are sprites."""
    for x in range(-90, 91, 45):
        m.rod("steel", 1.6, (x, 0, 0), (x, 0, 92))
    m.box("violet", (0, 2, 48), (190, 3, 62), 1)
    m.box("red", (0, 3, 90), (120, 4, 17), 2)
    m.label(lettered("HALFWAY  HOUSE", "gold4"), (0, 5, 90))
    for x in range(-90, 91, 12):
        for z in (20, 76):
            m.ball("gold3", (x, 4, z), 1.5)


def neon(letter: str, lit: bool, m: Model) -> None:
    """A letter of the sign, 34 high. Its origin is at its foot."""
    strokes = {
        "P": [[(-11, 0), (-11, 34), (6, 34), (11, 29), (11, 20), (6, 15), (-11, 15)]],
        "E": [[(11, 0), (-11, 0), (-11, 34), (11, 34)], [(-11, 17), (6, 17)]],
        "N": [[(-11, 0), (-11, 34), (11, 0), (11, 34)]],
    }
    for ink, y, thickness in (("pink2", 0, 3.4), ("pink4", 4, 1.3)) if lit else (("violet1", 0, 1.6),):
        if letter == "O":
            m.ring(ink, (0, y, 17 + y / 2), 16, thickness, lean=90)
        for stroke in strokes.get(letter, []):
            m.rod(ink, thickness, *((x, y, z + y / 2) for x, z in stroke))


def sign(m: Model) -> None:
    hoarding(m)
    for index, letter in enumerate("OPEN"):
        with m.at((index * 42 - 60, 7, 31)):
            neon(letter, letter != "O", m)


def new_letter(m: Model) -> None:
    """The O, where it comes when it stands just before the sign."""
    with m.at((0, 0, 47)):
        neon("O", True, m)


def card(m: Model) -> None:
    with m.at((0, 0, 1), yaw=20):
        m.box("cream4", (0, 0, 0), (11, 14, 1), 0)
        with m.painting():
            m.box("pink2", (0, -4, 0), (12, 3, 3), 0)


def trunk(is_open: bool, m: Model) -> None:
    m.box("orange", (0, 0, 4.5), (18, 13, 9), 1.5)
    with m.painting():
        m.box("night1", (0, 0, 9), (14, 9, 2), 0)
    with m.at((0, -6, 9), lean=-100 * is_open):
        m.box("cream", (0, 6, 2), (19, 14, 4.4), 2)
        m.box("steel" if is_open else "green3", (0, 13, 0), (4, 2, 4), 0)


def shutter(m: Model) -> None:
    m.box("steel", (0, 0, 24), (30, 2, 48), 0.5)
    with m.painting():
        m.box("steel0", (0, 0, 24), (1.2, 4, 50), 0)
        m.box("gold", (0, 0, 8), (40, 4, 5), 0)
        m.box("red3", (0, 0, 30), (10, 4, 4), 0)


# Each with the cells that it blocks, across and deep.
STANDING: dict[str, tuple[Build, int, int]] = {
    "van": (van, 6, 2), "desk": (desk, 5, 1), "bench": (bench, 3, 1), "palm": (palm, 1, 1), "crate": (crate, 1, 1),
    "luggage": (luggage, 2, 1), "locker": (locker, 1, 1), "table": (table, 3, 1), "counter": (counter, 7, 1),
    "jukebox": (jukebox, 1, 1), "fabricator": (fabricator, 3, 1), "tree": (tree, 1, 1), "tank": (tank, 2, 1),
    "deckchair": (deckchair, 1, 1), "air_post": (air_post, 1, 1), "dish": (dish, 1, 1), "solar": (solar, 3, 1),
    "beacon": (beacon, 1, 1), "cabinet": (cabinet, 1, 1), "mail": (mail, 2, 1), "sign": (sign, 9, 1),
    "orrery": (orrery, 3, 2), "rack": (rack, 1, 1), "barrow": (barrow, 2, 1),
    "bush": (partial(bush, ""), 1, 1), "berries": (partial(bush, "red"), 1, 1),
    **{f"{ramp}_flower": (partial(flower, ramp), 1, 1) for ramp in ("pink", "gold", "blue", "cream")},
}
# What comes and goes, and so is the sprite of an event: with the size of its frame, and its origin's height in that.
SPRITES: dict[str, tuple[Build, tuple[int, int], int]] = {
    "new_letter": (new_letter, (44, 88), 4), "card_flat": (card, (20, 14), 6), "shutter": (shutter, (32, 44), 0),
    "chest": (partial(trunk, False), (24, 32), 5), "chest_open": (partial(trunk, True), (24, 32), 5)}
