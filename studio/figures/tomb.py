"""The things in the founder's tomb, and the light of its lantern."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, Picture, blank, centred, outlined, save, stamp, swapped
from studio.figures.drawing import fill
from studio.figures.effects import polar, save_strips
from studio.figures.props import framed

Strokes = tuple[tuple[str, str, tuple[float, ...]], ...]

LANTERN: Strokes = (
    ("line", "y", (3, 2, 4, 0, 7, 0, 8, 2)), ("oval", "YPP", (1, 3, 10, 11)), ("box", "eJC", (3, 2, 8, 3)),
    ("box", "eJC", (3, 11, 8, 12)), ("oval", "R", (5, 6, 6, 9)), ("line", "r", (5, 13, 6, 13)))
MIRROR: Strokes = (
    ("poly", "567", (2, 25, 6, 17, 11, 17, 15, 25)), ("oval", "7yY", (0, 0, 17, 18)),
    ("oval", "b", (2, 2, 15, 16)), ("line", "C", (5, 9, 9, 5)), ("line", "B", (6, 13, 12, 7)))
PILLAR: Strokes = (("box", "mrR", (1, 3, 10, 19)), ("box", "7yY", (1, 15, 10, 16)), ("oval", "7yY", (0, 0, 11, 5)))
OBELISK: Strokes = (("box", "123", (0, 28, 13, 33)), ("poly", "234", (2, 29, 3, 5, 6.5, 0, 10, 5, 11, 29)),
                    ("poly", "7yY", (3, 5, 6.5, 0, 10, 5)), *(("box", "u", (5, y, 8, y + 2)) for y in (9, 15, 21)))
SLAB: Strokes = (("box", "1", (0, 4, 17, 17)), ("box", "234", (0, 0, 17, 13)), ("oval", "7yY", (5, 3, 12, 10)),
                 ("oval", "2", (7, 5, 10, 8)))
STAIR: Strokes = (("box", "234", (0, 0, 17, 17)), ("box", "K", (2, 2, 15, 17)), ("box", "k", (2, 7, 15, 8)),
                  ("box", "1", (2, 10, 15, 12)), ("box", "2", (2, 14, 15, 16)))
COFFIN: Strokes = (("box", "123", (0, 18, 41, 24)), ("box", "5mr", (3, 8, 38, 20)),
                   ("line", "y", (4, 19, 37, 19)))
LOCKS: Strokes = tuple(stroke for x in range(4, 37, 4) for stroke in (
    ("line", "3", (x + 1, 10, x + 1, 13)), ("box", "Y", (x, 14, x + 2, 17)), ("box", "K", (x + 1, 15, x + 1, 16))))
LID: Strokes = (("poly", "mrR", (0, 0, 6, 2, 35, 2, 41, 0, 39, 11, 2, 11)), ("line", "Y", (5, 5, 36, 5)))
HOLLOW: Strokes = (("box", "mrR", (3, 3, 38, 11)), ("box", "K", (5, 5, 36, 10)))


def _person(x: float, top: float, robe: str) -> Strokes:
    return (("poly", robe, (x - 3, 18, x - 1, top + 4, x + 1, top + 4, x + 3, 18)),
            ("oval", "S", (x - 2, top, x + 1, top + 3)), ("line", "K", (x - 2, top, x + 1, top)))


# What each mural shows by daylight, and what was painted first.
MURALS: dict[str, Strokes] = {
    "mural_rock": (("poly", "123", (17, 18, 20, 5, 26, 3, 28, 18)), ("lock", "B", (1, 2, 21, 9, 17, 11, 16, 17)),
                   *_person(8, 4, "r"), ("line", "6", (10, 10, 19, 6))),
    "mural_rock_bare": (("oval", "B", (12, 16, 27, 19)), *_person(21, 3, "C"), *_person(7, 10, "r"),
                        ("line", "C", (14, 11, 20, 9)), ("box", "Y", (12, 10, 14, 11))),
    "mural_feast": (*_person(5, 8, "u"), *_person(14, 4, "r"), *_person(23, 8, "b"),
                    ("box", "6", (3, 15, 26, 17)), ("line", "Y", (10, 14, 18, 14)),
                    ("box", "K", (12, 6, 12, 6)), ("box", "K", (15, 6, 15, 6))),
    "mural_feast_bare": (("oval", "P", (21, 3, 25, 7)), ("poly", "1", (13, 18, 28, 9, 28, 18)),
                         *_person(9, 6, "r"), ("poly", "u", (2, 18, 2, 4, 5, 4, 6, 18)),
                         ("line", "3", (11, 12, 15, 14, 18, 12))),
    "mural_gulf": (("oval", "Y", (21, 3, 26, 8)), *_person(14, 4, "r"), ("line", "y", (3, 19, 27, 19))),
    "mural_gulf_bare": (("poly", "u", (13, 18, 26, 14, 28, 18)), *_person(8, 10, "r"),
                        ("line", "4", (11, 14, 15, 17)), ("line", "4", (11, 17, 15, 14))),
}


def _drawn(width: int, height: int, strokes: Strokes) -> Picture:
    picture = blank(width, height)
    for kind, colours, numbers in strokes:
        fill(picture, kind, colours, *numbers)
    return picture


def _mural(strokes: Strokes, plaster: str) -> Picture:
    """High in its frame, so that it hangs on the wall behind the cell where it is read."""
    border: Strokes = (("box", "7yY", (0, 0, 30, 21)), ("box", plaster, (2, 2, 28, 19)))
    return stamp(blank(32, 40), _drawn(31, 22, border + strokes), 0, 2)


def _footprints(step: int) -> Picture:
    prints: Strokes = (("oval", "C", (3, 3, 6, 9)), ("oval", "C", (9, 6, 12, 12)))
    return outlined(swapped(_drawn(16, 17, prints), "C", "CPPC"[step]), "B")


def _shadow(step: int) -> Picture:
    """One cell of one that runs east and west. It is paler than the gulf, and its edges crawl."""
    frame = blank(16, 16, "u")
    y, x = np.indices(frame.shape)
    frame[(x + 2 * y + 2 * step) % 8 == 0] = "k"
    frame[[0, 15]] = "U"
    frame[((y == 1) | (y == 14)) & ((x + step) % 4 < 2)] = "U"
    frame[((y == 0) | (y == 15)) & ((x + 2 * step) % 8 == 0)] = "V"
    return frame


def _lurker(step: int) -> Picture:
    """A shadow with nobody to cast it, which blinks."""
    eyes: Strokes = tuple(("box", "P", (x, 8 + (step == 3), x + 1, 9)) for x in (8, 13))
    return _drawn(24, 17, (("oval", "k", (1, 5, 22, 15)), ("oval", "u", (4, 6, 18, 13)), *eyes))


def _flare(t: float) -> Picture:
    frame, (radius, angle) = blank(96, 96), polar(96)
    reach = 16 + 31 * t ** 0.6
    rays = np.cos(angle * 12 + t) > 0.8 + 0.15 * t
    frame[rays & (radius < reach) & (radius > reach * (0.2 + 0.7 * t))] = "Y"
    frame[abs(radius - reach) < 1.6 - t] = "P"
    frame[(radius < reach * (1 - t)) & (np.indices(frame.shape).sum(0) % 2 == 0)] = "P"
    return frame


def _hole(t: float) -> Picture:
    frame, inset = blank(16, 16), round(7 * min(1, 2 * t))
    frame[1:15, 1:15] = "K"
    frame[1 + inset:15 - inset, 1 + inset:15 - inset] = "e" if inset < 7 else CLEAR
    return frame


def _props() -> Iterator[tuple[str, Picture]]:
    mirror = _drawn(18, 26, MIRROR)
    yield "mirror", framed(mirror)
    yield "mirror_lit", framed(swapped(mirror, "bBC", "YPP"))
    yield "lantern_lit", stamp(blank(16, 24), outlined(centred(_drawn(12, 14, LANTERN), 16, 16)))
    yield "pillar", framed(_drawn(12, 20, PILLAR))
    yield "obelisk", framed(_drawn(14, 34, OBELISK))
    yield "tomb_slab", framed(_drawn(18, 18, SLAB), shadow=False)
    yield "tomb_stair_flat", framed(_drawn(18, 18, STAIR), shadow=False)
    yield "coffin", framed(_drawn(42, 25, COFFIN + LID + LOCKS))
    yield "coffin_open", framed(_drawn(42, 25, COFFIN + HOLLOW))
    for name, strokes in MURALS.items():
        yield name, _mural(strokes, "n" if name.endswith("bare") else "e")


def build(art: Path) -> None:
    for name, picture in _props():
        save(np.hstack([picture] * 4), art / "props" / f"{name}.png")
    save(np.hstack([_footprints(step) for step in range(4)]), art / "props" / "footprints_flat_lit.png")
    for name, turns in (("across", 0), ("down", 1)):
        cells = [stamp(blank(16, 17), np.rot90(_shadow(step), turns)) for step in range(4)]
        save(np.hstack(cells), art / "props" / f"shadow_{name}_flat_lit.png")
    save(np.hstack([_lurker(step) for step in range(4)]), art / "props" / "lurker_flat.png")
    save(outlined(centred(_drawn(12, 14, LANTERN), 16, 16)), art / "icons" / "mourners_lantern.png")
    save_strips(art, {"flare": _flare, "hole": _hole})
