"""The Wind Terraces' pictures: the swallow kite, the wind, what turns it, and the roc on the wing."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from studio.figures.canvas import SHADOW, Picture, blank, centred, outlined, save, stamp, swapped
from studio.figures.drawing import fill

STEPS = range(4)
VANES = {"red": "mrR", "blue": "nbB", "gold": "7yY"}
POINTS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
# Each winch's colours, and the creature on top of it.
WINCHES = {
    "crane": ("34P", """..RR.......... yyPKP......... ...PP......... ...K.......... ...K..PPPP.... ...PPPPPPPPKK.
        ....PPPP44KKK. .....P444..K.. ......y.y..... ......y.y....."""),
    "carp": ("eJC", """.............. .....CCC...... ...JJJJJJ...CC ..JJJCJCJJ.CC. .JKJJJCJCJJJC. JJJJJCJCJJJJC.
        .PPJJJJJJJ.CC. ..PPPPPPP...CC .....CC....... .............."""),
    "tiger": ("7yY", """..yy......yy.. ..yVyyKKyyVy.. ...yyyyyyyy... ..KKyyKKyyKK.. ..yyPKyyKPyy.. ..KKyyyyyyKK..
        ..yyyPrrPyyy.. ..KyPPKKPPyK.. ...yPKPPKPy... .....PPPP....."""),
}
ROC_SOARS = 26  # pixels above her shadow
SWALLOW = """
    ..........kk ........kkPP kk......kKPP knnk....kPPy knbbnkkkkPPP .knbBBbbnkRR .knPBbRbbnPP
    ..knnbRRbnPP ...kknnbbnPP .....kknnkPP .......kknbP ........knbn .......knbnk .......knnk.
    ......knk... ......kk...."""


def _swallow() -> Picture:
    half = np.array([list(row) for row in SWALLOW.split()])
    return np.hstack([half, half[:, ::-1]])


def _small_swallow() -> Picture:
    half = np.array([list(row) for row in (
        "......P", "n....KP", "bnn..Py", "nBbbnRR", ".nbRbnP", "..nnbnP", "....nbP", "....bn.", "...nn..",
        "...n...")])
    return outlined(centred(np.hstack([half, half[:, ::-1]]), 16, 16))


def _aloft(step: int) -> Picture:
    """Over the head of whoever hangs from it, who is in the middle."""
    frame, bob = blank(64, 64), (0, 1, 1, 0)[step]
    for side in (-1, 1):
        fill(frame, "line", "P", 31.5 + side * 7, 9 + bob, 31.5 + side * 5.5, 30)
    return stamp(frame, _swallow(), 20, bob)


def _tethered(ramp: str, step: int) -> Picture:
    """Straining at a peg."""
    frame, (sway, bob) = blank(40, 60), ((0, 0), (1, 1), (2, 2), (1, 1))[step]
    fill(frame, "oval", SHADOW, 15, 55, 24, 59)
    fill(frame, "line", "P", 19, 52, 24 + sway, 12 + bob)
    fill(frame, "box", "677", 18, 51, 20, 57)
    for side in (-1, 1):
        x = 24.5 + sway + side * 5
        fill(frame, "lock", "R", 0.9, 0.6, x, 15 + bob, x + 3 - sway, 22 + bob, x + 2 + 2 * sway, 30)
    return stamp(frame, swapped(_swallow(), "nbB", ramp), 13 + sway, bob)


def _gust(step: int, steps: int) -> Picture:
    """Streaks that run east, and repeat every two cells."""
    frame = blank(32, 32)
    for start, y, length in ((0, 10, 13), (19, 16, 17), (9, 22, 11)):
        for along in range(length):
            x = (start + along + step * 32 // steps) % 32
            row = y + round(1.4 * math.sin(x * math.pi / 16 + y))
            frame[row, x], frame[row + 1, x] = "P", "b"
            if along > length // 2:
                frame[row - 1, x] = "P"
    return frame


def _pillar(frame: Picture) -> None:
    """A needle of rock that stands in the cloud, at the foot of a frame 32 wide."""
    foot = frame.shape[0] - 1
    fill(frame, "poly", "123", 11, foot - 13, 20, foot - 13, 21, foot - 3, 10, foot - 3)
    fill(frame, "oval", "egG", 9, foot - 16, 22, foot - 10)


def _in_cloud(frame: Picture) -> Picture:
    frame, foot = outlined(frame), frame.shape[0] - 1
    for left, rise in ((4, 5), (17, 5), (10, 4)):
        fill(frame, "oval", "CPP", left, foot - rise, left + 10, foot)
    return frame


def _vane(ramp: str, dx: int, dy: int, step: int) -> Picture:
    frame = blank(32, 44)
    _pillar(frame)
    fill(frame, "box", "6", 15, 16, 16, 30)
    arrow = ((13, 0), (3, -7), (3, -2.5), (-6, -2.5), (-12, -5 - step % 2), (-9, 0), (-12, 5 + step % 2),
             (-6, 2.5), (3, 2.5), (3, 7))
    fill(frame, "poly", ramp, *(n for a, b in arrow for n in (15.5 + a * dx - b * dy, 15 + a * dy + b * dx)))
    fill(frame, "box", "P", 15, 14, 16, 15)
    return _in_cloud(frame)


def _perch(blows: bool, step: int) -> Picture:
    """A pinwheel on a pole."""
    frame = blank(24, 36)
    fill(frame, "oval", "234", 6, 29, 17, 34)
    fill(frame, "box", "677", 11, 11, 12, 31)
    for blade, colour in enumerate("RYRY" if blows else "3434"):
        angle = (blade + (step / 2 if blows else 0.3)) * math.pi / 2
        tips = [(11.5 + reach * math.cos(angle + turn), 11 + reach * math.sin(angle + turn))
                for reach, turn in ((0, 0), (9.5, 0), (6.5, 0.8))]
        fill(frame, "poly", colour, *(n for tip in tips for n in tip))
    fill(frame, "box", "P", 11, 10, 12, 11)
    return outlined(frame)


def _winch(ramp: str, creature: str, turn: int) -> Picture:
    frame = blank(24, 26)
    fill(frame, "oval", SHADOW, 3, 19, 22, 25)
    fill(frame, "poly", "567", 8, 12, 15, 12, 19, 23, 4, 23)
    fill(frame, "oval", ramp, 3, 2, 20, 19)
    fill(frame, "oval", "5", 6, 5, 17, 16)
    for spoke in range(3):
        angle = (spoke + turn) * 2 * math.pi / 3 - math.pi / 2
        x, y = 11.5 + 8 * math.cos(angle), 10.5 + 8 * math.sin(angle)
        fill(frame, "lock", "8" if spoke else "R", 1, 1 if spoke else 2, 11.5, 10.5, x, y)
    fill(frame, "oval", "yYY", 10, 9, 13, 12)
    figure = np.array([list(row) for row in creature.split()])
    return stamp(outlined(stamp(blank(24, 38), figure, 5, 2)), outlined(frame), 0, 12)


def _sky_lamp(lit: bool, step: int) -> Picture:
    frame, rise = blank(32, 44), (3, 4, 5, 4)[step] if lit else 0
    _pillar(frame)
    fill(frame, "line", "6", 15, 24, 15, 29)
    fill(frame, "curve", "RYP" if lit else "mmr", 8, 11 - rise, 16, 6 - rise, 23, 11 - rise, 19, 26 - rise,
         12, 26 - rise)
    for top, foot in ((12, 14), (19, 17)):
        fill(frame, "line", "y" if lit else "7", top, 9 - rise, foot, 25 - rise)
    fill(frame, "box", "r" if lit else "6", 12, 26 - rise, 19, 27 - rise)
    return _in_cloud(frame)


def _post(ramp: str, is_up: bool, step: int) -> Picture:
    """With the same loop and ribbon as a basket, which say that a string will catch it."""
    frame = blank(24, 34)
    fill(frame, "oval", "123", 4, 24, 19, 32)
    if not is_up:
        fill(frame, "oval", ramp, 8, 25, 15, 29)
        return outlined(frame)
    fill(frame, "oval", "7yY", 7, 2, 16, 11)
    fill(frame, "oval", ".", 9, 4, 14, 9)
    fill(frame, "box", ramp, 8, 11, 15, 28)
    fill(frame, "box", "8", 8, 15, 15, 16)
    fill(frame, "lock", "P", 1.2, 0.8, 15, 15, 18, 13 + step % 2, 22, 15 - (0, 1, 2, 1)[step])
    return outlined(frame)


def _basket(step: int) -> Picture:
    """With a loop for a string to catch, and a ribbon to catch the eye."""
    frame = blank(24, 26)
    fill(frame, "oval", "8", 6, 4, 17, 19)
    fill(frame, "oval", ".", 8, 6, 15, 17)
    fill(frame, "oval", "nbB", 6, 12, 17, 18)
    fill(frame, "poly", "678", 4, 15, 19, 15, 17, 23, 6, 23)
    for y in (18, 21):
        frame[y, 7 + y % 2:17:2] = "6"
    fill(frame, "lock", "R", 1.2, 0.8, 12, 4, 16, 2 + step % 2, 21, 4 - (0, 1, 2, 1)[step])
    return outlined(frame)


def _nest(hatched: bool, step: int) -> Picture:
    frame, rock = blank(48, 48), (0, 1, 0, 0)[step]
    fill(frame, "oval", "567", 3, 28, 44, 46)
    fill(frame, "oval", "5", 9, 30, 38, 39)
    if hatched:
        fill(frame, "oval", "yYP", 14, 20 + rock, 33, 39)
        fill(frame, "oval", "yYP", 17, 11 + rock, 30, 24 + rock)
        fill(frame, "poly", "R", 22, 19 + rock, 25, 19 + rock, 23.5, 22 + rock)
        fill(frame, "poly", "BCP", 17, 14 + rock, 20, 8 + rock, 27, 8 + rock, 30, 14 + rock, 24, 12 + rock)
        frame[16 + rock:18 + rock, [20, 27]] = "K"
    else:
        fill(frame, "curve", "BCP", 24 + rock, 9, 32, 19, 33, 33, 24, 39, 14, 33, 15, 19)
        for x, y in ((20, 17), (27, 22), (18, 28), (25, 30), (29, 28)):
            frame[y:y + 2, x:x + 2] = "b"
    for twig in range(9):
        x = 4 + twig * 4
        y = 40 - abs(twig - 4) ** 2 // 3
        fill(frame, "lock", "876"[twig % 3], 1.2, 0.8, x, y + twig % 2 * 3, x + 8, y + 3 - twig % 2 * 4)
    return outlined(frame)


def _feather() -> Picture:
    frame = blank(18, 18)
    fill(frame, "curve", "mrR", 3, 8, 9, 5, 15, 8, 9, 11)
    fill(frame, "line", "Y", 1, 8, 14, 8)
    return outlined(frame)


def _moon() -> Picture:
    """Ten days old."""
    frame = blank(44, 44)
    fill(frame, "oval", "uUU", 2, 2, 41, 41)
    fill(frame, "oval", "P", 10, 2, 41, 41)
    for x, y, size in ((18, 11, 7), (27, 19, 9), (17, 25, 5), (29, 9, 3), (25, 33, 3)):
        fill(frame, "oval", "p", x, y, x + size, y + size - 1)
    return frame


def _props() -> Iterator[tuple[str, list[Picture]]]:
    yield "swallow_kite", [stamp(blank(24, 26), _swallow(), 0, (0, 1, 2, 1)[step]) for step in STEPS]
    for colour, ramp in VANES.items():
        yield f"tethered_kite_{colour}", [_tethered(ramp, step) for step in STEPS]
    for colour, ramp in (("stone", "234"), ("red", VANES["red"]), ("blue", "bBC")):
        yield f"post_{colour}", [_post(ramp, True, step) for step in STEPS]
        yield f"post_{colour}_down", [_post(ramp, False, 0)] * 4
    yield "moon", [_moon()] * 4
    yield "feather", [_feather()] * 4
    yield "lost_basket", [_basket(step) for step in STEPS]
    for name, draw in (("perch", _perch), ("sky_lamp", _sky_lamp), ("nest", _nest)):
        changed = {"perch": "blowing", "sky_lamp": "lit", "nest": "hatched"}[name]
        yield name, [draw(False, step) for step in STEPS]
        yield f"{name}_{changed}", [draw(True, step) for step in STEPS]
    for name, (ramp, creature) in WINCHES.items():
        for turn in range(3):
            yield f"{name}_winch_{turn}", [_winch(ramp, creature, turn)] * 4
    for colour, ramp in VANES.items():
        for point, (dx, dy) in POINTS.items():
            yield f"vane_{colour}_{point}", [_vane(ramp, dx, dy, step) for step in STEPS]


def _raise_roc(art: Path, suffix: str) -> None:
    """Her own sheet, with empty rows under each frame."""
    low = np.array(Image.open(art / f"roc{suffix}.png"))
    rows = [np.pad(row, ((0, ROC_SOARS), (0, 0), (0, 0))) for row in np.split(low, 8)]
    Image.fromarray(np.vstack(rows)).save(art / f"roc_soaring{suffix}.png", optimize=True)


def build(art: Path) -> None:
    """After `monsters`, which draws the roc."""
    for name, frames in _props():
        save(np.hstack(frames), art / "props" / f"{name}.png")
    save(_small_swallow(), art / "icons" / "swallow_kite.png")
    save(np.hstack([_aloft(step) for step in STEPS]), art / "effects" / "gliding.png")
    gusts = np.hstack([_gust(step % 8, 8) for step in range(24)])
    save(gusts, art / "effects" / "wind.png")
    save(swapped(gusts, "b", "e"), art / "effects" / "gale.png")
    save(centred(np.array([["P", "P"], ["k", "k"]]), 8, 8), art / "effects" / "string.png")
    for suffix in ("", "_attack"):
        _raise_roc(art, suffix)
