"""What fights show: the roles' moves, auras, the elements' reactions, the joint move, and patches of ground.

Whatever points somewhere is drawn pointing east. An aura is centred on the chest of whoever has it.
"""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, Picture, blank, centred, outlined, save, stamp, swapped
from studio.figures.drawing import fill
from studio.figures.effects import Effect, around, polar, puffs, ring, rising, save_strips, slash, star
from studio.figures.sources import grid

SMOOTH_FRAMES = 12


def _scatter(index: int, salt: int = 0) -> float:
    """From 0 to 1, and the same in every build."""
    return (index * 0.618034 + salt * 0.414214 + index * salt * 0.2071) % 1


def _dot(frame: Picture, colour: str, radius: float, x: float, y: float) -> None:
    fill(frame, "lock", colour, radius, radius, x, y, x, y)


def _bolt(frame: Picture, start: Sequence[float], end: Sequence[float], salt: int, width: int = 1) -> None:
    line = np.linspace(start, end, 6)
    across = np.array([end[1] - start[1], start[0] - end[0]]) / 7
    points = np.array([at + across * (_scatter(i, salt) * 2 - 1) * (0 < i < 5) for i, at in enumerate(line)])
    for offset in range(width + 1):
        fill(frame, "line", "Y" if offset == 0 else "P", *(points + (offset, 0)).ravel())


# The roles' moves.

def _smash(t: float) -> Picture:
    frame, (radius, angle) = blank(48, 48), polar(48)
    outer = 15 + 8 * math.sqrt(t)
    width = np.cos(np.clip(angle / 1.45, -1, 1) * math.pi / 2) * (15 - 12.5 * t)
    for colour, share in (("r", 1), ("y", 0.85), ("Y", 0.6), ("P", 0.35)):
        frame[(radius < outer) & (radius > outer - width * share + 0.01)] = colour
    return frame


def _whirl(t: float) -> Picture:
    frame, (radius, angle) = blank(74, 74), polar(74)
    for outer, turn, most in ((36, 0, 11), (24, 2.5, 6)):
        behind = (9 * t + turn - angle) % (2 * math.pi)
        width = np.clip(1 - behind / (5.6 - 3 * t), 0, 1) * np.clip(behind * 4, 0, 1) * most * (1 - 0.6 * t)
        for colour, share in (("J", 1), ("C", 0.75), ("P", 0.4)):
            frame[(radius < outer) & (radius > outer - width * share + 0.01)] = colour
    return frame


def _loose(colours: str, angles: Sequence[float], t: float) -> Picture:
    frame = blank(64, 64)
    for angle in angles:
        near, far = 30 * t * t, 10 + 21 * math.sqrt(t)
        ends = [at for reach in (near, far) for at in (32 + reach * math.cos(angle), 32 + reach * math.sin(angle))]
        fill(frame, "lock", colours[0], 0.5, 1.7 - t, *ends)
        fill(frame, "line", colours[1], *ends)
    return stamp(frame, star(12, 4, colours + "P", t * 2), 26, 26) if t < 0.5 else frame


def _glyph(colours: str, t: float) -> Picture:
    frame, (ys, xs) = blank(24, 24), np.indices((24, 24)) - 11.5
    reach = np.hypot((xs - 5 * t) * 2.2, ys) / (6 + 5 * math.sqrt(t))
    frame[np.abs(reach - 0.9) < 0.24 - 0.14 * t] = colours[0]
    frame[np.abs(reach - 0.9) < 0.12 - 0.12 * t] = colours[1]
    return stamp(frame, star(10, 4, colours + "P", t * 1.6), 7, 7)


def _shards(size: int, count: int, colours: str, t: float) -> Picture:
    frame, middle = blank(size, size), size / 2
    for index in range(count):
        angle, reach = 2 * math.pi * (index + _scatter(index)) / count, middle * (0.6 + 0.35 * _scatter(index, 2))
        near, far = reach * t, reach * (0.55 + 0.45 * math.sqrt(t))
        ends = [at for r in (near, far) for at in (middle + r * math.cos(angle), middle + r * math.sin(angle))]
        fill(frame, "lock", colours[index % len(colours)], min(3, size / 20) * (1.2 - t), 0.5, *ends)
    return frame


def _flare(size: int, colours: str, t: float) -> Picture:
    frame = stamp(ring(colours, t, size), _shards(size, 10, colours[1:], t))
    return stamp(frame, centred(star(size * 3 // 4, 4, colours, t * 1.4), size, size))


def _block(t: float) -> Picture:
    frame = _shards(24, 7, "4PY", t)
    if t < 0.7:
        fill(frame, "poly", "34PK", 8, 7, 15, 7, 15, 13, 12, 17, 11, 17, 8, 13)
    return frame


def _ward(t: float) -> Picture:
    frame, corners = blank(32, 32), around(32, 6, 12 + 3 * t, 0.5)
    for inset, colour in ((0, "U"), (1, "V" if t < 0.7 else "U")):
        fill(frame, "line", colour, *(np.array(corners + corners[:1]) * (1 - inset / 14) + inset).ravel())
    return frame


def _rain(t: float) -> Picture:
    frame = blank(80, 80)
    for index in range(18):
        angle, reach = index * 2.4, 8.5 * math.sqrt(index)
        x, y, fall = 40 + reach * math.cos(angle), 40 + reach * math.sin(angle), t * 1.6 - 0.6 * _scatter(index)
        if 0 <= fall < 0.6:
            top = y - 34 * (0.6 - fall)
            fill(frame, "lock", "L", 0.5, 1.2, x - 3, top - 11, x, top)
            fill(frame, "line", "P", x - 1, top - 4, x, top)
        elif fall >= 0.6:
            stamp(frame, star(10, 4, "gLP", fall - 0.5), round(x) - 5, round(y) - 5)
    return frame


# The elements.

def _splash(t: float) -> Picture:
    frame = ring("bBC", t)
    for index, (x, y) in enumerate(around(48, 10, 5 + 15 * t)):
        _dot(frame, "BCP", 2.6 - 1.6 * t, x, y - (5 + 4 * (index % 2)) * math.sin(math.pi * t))
    return frame


def _shock(t: float) -> Picture:
    frame, step = blank(32, 32), round(t * 5)
    for index, end in enumerate(around(32, 3 + step % 2, 14, step * 0.37)):
        _bolt(frame, (16, 16), end, index + step)
    return frame


def _storm(t: float) -> Picture:
    frame = ring("UVP", t, 128)
    for index in range(16):
        angle, reach, age = index * 2.4, 13 * math.sqrt(index), t * 1.1 - 0.4 * _scatter(index)
        x, y = 64 + reach * math.cos(angle), 70 + reach * math.sin(angle)
        if 0 <= age < 0.7:
            _bolt(frame, (x + 4, max(0, y - 46)), (x, y), index + round(t * 5), 2)
            stamp(frame, star(16, 5, "UYP", age), round(x) - 8, round(y) - 8)
    return frame


# Auras, which loop.

def _orbit(colour: str, count: int, height: int, t: float) -> Picture:
    frame = blank(48, 48)
    for index in range(count):
        angle = 2 * math.pi * (index + t * 5 / 6) / count
        x, y = round(24 + 8 * math.cos(angle)), round(24 - height + 3 * math.sin(angle))
        frame[y - 1:y + 2, x] = frame[y, x - 1:x + 2] = colour
        frame[y, x] = "P"
    return outlined(frame)


def _gather(size: int, colours: str, t: float) -> Picture:
    frame = blank(size, size)
    for index in range(8):
        left = 1 - (t * 5 / 6 + index % 2 / 2) % 1
        x, y = around(size, 8, 4 + (size / 2 - 6) * left)[index]
        _dot(frame, colours[left < 0.5], 1.6 - 0.6 * left, x, y)
    return outlined(frame, "7")


def _charged(colours: str, t: float) -> Picture:
    frame, (radius, angle) = blank(36, 36), polar(36)
    edge = 13.5 + 2.2 * np.abs(np.sin(4 * angle + math.pi * t * 5 / 6)) ** 3
    frame[(radius < edge + 1) & (radius > 12.5)] = colours[0]
    frame[(radius < edge) & (radius > 13.2)] = colours[1 + round(t * 5) % 2]
    return frame


def _drips(t: float) -> Picture:
    frame = blank(32, 32)
    for index, x in enumerate((9, 16, 23)):
        y = 6 + 16 * ((t * 5 / 6 + index * 0.37) % 1)
        fill(frame, "lock", "BCP", 0.5, 1.5, x, y - 3, x, y)
    return outlined(frame, "n")


def _flame(frame: Picture, x: float, base: float, height: float, phase: float) -> None:
    height, sway = height + 2 * math.sin(phase), 2 * math.cos(phase)
    for colour, share in (("R", 1), ("y", 0.8), ("Y", 0.55)):
        half = height * share / 3.4
        fill(frame, "poly", colour, x - half, base - 2, x + sway, base - height * share, x + half, base - 2,
             x + half / 2, base + 1, x - half / 2, base + 1)


def _burning(t: float) -> Picture:
    frame = blank(32, 32)
    for x, base in ((10, 22), (22, 17)):
        _flame(frame, x, base, 9, 2 * math.pi * (t * 5 / 6 + x / 7))
    return outlined(frame, "m")


def _encased(t: float) -> Picture:
    frame = blank(32, 32)
    for x, height, lean in ((7, 13, -3), (25, 15, 3), (12, 8, -1), (20, 9, 1), (16, 6, 0)):
        fill(frame, "poly", "BCPb", x - 3, 27, x + lean, 27 - height, x + 3, 27, x, 29)
    return stamp(frame, star(8, 4, "CPP", t), 23, 9)


def _set_up(colours: str, points: int, t: float) -> Picture:
    """Pointers that close in on the target. Their number tells the set-ups apart, as well as their colour."""
    frame, reach = blank(40, 40), 15 + 2 * math.cos(2 * math.pi * t * 5 / 6)
    for index in range(points):
        angle = 2 * math.pi * (index + 0.5) / points + math.pi / 2 * (points % 2)
        corners = ((reach - 5, 0), (reach + 1, 0.22), (reach + 1, -0.22))
        places = [(19.5 + r * math.cos(angle + turn), 19.5 + r * math.sin(angle + turn)) for r, turn in corners]
        fill(frame, "poly", colours, *np.ravel(places))
    return outlined(frame)


def _progress(t: float) -> Picture:
    frame, (radius, angle) = blank(32, 32), polar(32)
    band = np.abs(radius - 12) < 1.6
    frame[band] = "k"
    frame[band & ((angle + math.pi / 2) % (2 * math.pi) <= 2 * math.pi * (0.08 + 0.92 * t))] = "L"
    return outlined(frame)


def _spell(colours: str, t: float) -> Picture:
    """A ring that closes as the wind-up runs out."""
    frame, (radius, _) = _gather(48, colours[1:], t * 4), polar(48)
    frame[np.abs(radius - 22 + 13 * t) < 1.3] = colours[0]
    frame[np.abs(radius - 22 + 13 * t) < 0.5] = colours[2]
    return frame


def _lane(t: float) -> Picture:
    frame = blank(16, 16)
    fill(frame, "poly", "R" if t > 0.5 else "r", 4, 3, 8, 3, 12, 7.5, 8, 12, 4, 12, 8, 7.5)
    return outlined(frame, "m")


# The joint move: a seal is drawn on the ground, lanterns rise round it, and a dragon of light climbs out.

def _seal(t: float) -> Picture:
    frame, (radius, angle) = blank(112, 112), polar(112)
    drawn = (angle + math.pi / 2) % (2 * math.pi) <= 2 * math.pi * (0.2 + 2 * t)
    for at, width, colour in ((54, 1.5, "y"), (54, 0.6, "Y"), (36, 0.6, "Y"), (14, 0.6, "Y")):
        frame[(np.abs(radius - at) < width) & drawn] = colour
    side = (angle + t) * 8 / (2 * math.pi)
    for bar in range(3):
        is_broken = (np.floor(side).astype(int) % 8 >> bar & 1 == 1) & (np.abs(side % 1 - 0.5) < 0.05)
        frame[(np.abs(radius - 40.5 - 4.5 * bar) < 1.1) & (np.abs(side % 1 - 0.5) < 0.26) & ~is_broken & drawn] = "Y"
    return frame


def _pillar(t: float) -> Picture:
    frame, top = blank(96, 96), 52 - 46 * math.sqrt(t)
    for colour, share in (("y", 1), ("Y", 0.7), ("P", 0.35)):
        fill(frame, "lock", colour, 4.5 * share * (1.05 - t), 2 * share, 48, 55 - 30 * t ** 3, 48, top + 4)
    lantern = blank(11, 12)
    fill(lantern, "oval", "rRY", 1, 2, 9, 9)
    lantern[1, 4:7] = lantern[10, 4:7] = "y"
    return stamp(frame, outlined(lantern), 43, round(top) - 6)


def _dragon(t: float) -> Picture:
    frame = blank(160, 160)

    def at(along: float) -> tuple[float, float]:
        reach = 46 - 22 * along
        return 80 + reach * math.cos(9 * along), 100 - 62 * along + 0.45 * reach * math.sin(9 * along)

    head = 0.25 + 0.95 * t
    for along in np.linspace(max(0, head - 0.75 + 0.5 * t ** 3), head, 90):
        (x, y), girth = at(along), 1.5 + 5 * max(0, 1 - (head - along) / 0.75) ** 0.6
        if round(along * 120) % 4 == 0:
            fill(frame, "lock", "R", 2, 0.5, x, y - girth, x, y - girth - 4)
        _dot(frame, "yYP" if round(along * 120) % 3 else "y", girth, x, y)
    (x, y), way = at(head), 1 if at(head + 0.02)[0] > at(head)[0] else -1
    for rise in (9, 14):
        fill(frame, "lock", "P", 1.6, 0.5, x - 2 * way, y - 4, x - (20 - rise) * way, y - rise)
    fill(frame, "lock", "yYP", 3, 1.5, x, y + 4, x + 11 * way, y + 7)
    fill(frame, "lock", "yYP", 7, 3.5, x, y, x + 13 * way, y - 1)
    fill(frame, "line", "P", x + 14 * way, y, x + 20 * way, y + 4, x + 17 * way, y + 11)
    _dot(frame, "r", 1.3, x + 4 * way, y - 3)
    return outlined(frame, "r")


EFFECTS: dict[str, Effect] = {
    "backslash": lambda t: slash(t)[::-1], "smash": _smash, "whirl": _whirl,
    "loose": partial(_loose, "pP", (0,)), "loose_fan": partial(_loose, "LP", (-0.25, 0, 0.25)),
    "loose_bolt": lambda t: stamp(_loose("YP", (-0.1, 0, 0.1), t), _shock(t), 16, 16),
    "glyph": partial(_glyph, "RY"), "glyph_water": partial(_glyph, "bB"), "glyph_ice": partial(_glyph, "CP"),
    "block": _block, "ward": _ward, "timed": partial(_flare, 40, "BCP"), "combo": partial(_flare, 56, "UVP"),
    "splash": _splash, "shock": _shock, "steam": partial(puffs, 44, 9, "4PP"), "melt": partial(puffs, 40, 7, "RVP"),
    "freeze": partial(star, 40, 6, "BCP"), "shatter": partial(_shards, 56, 14, "BCP"),
    "spread": lambda t: swapped(_whirl(t), "JCP", "rRY"),
    "aura_gather": partial(_gather, 36, "YP"),
    "aura_charged": partial(_charged, "yYP"), "aura_counter": partial(_charged, "bCP"), "aura_wet": _drips,
    "aura_burn": _burning, "aura_frozen": _encased,
    "aura_exposed": partial(_set_up, "yYP", 3), "aura_marked": partial(_set_up, "GLP", 4),
    "aura_hexed": partial(_set_up, "UVP", 6), "warn_lane": _lane,
}
SMOOTH_EFFECTS: dict[str, Effect] = {
    "rain": _rain, "storm": _storm, "aura_help": _progress, "aura_storm": partial(_spell, "uVY"),
    "aura_mend": lambda t: stamp(_spell("gLP", t), rising(32, "LP", t), 8, 8),
    "aura_dazed": lambda t: _orbit("Y", 3, 16, t * 3),
    "warn_seal": _seal, "joint_pillar": _pillar, "joint_ring": lambda t: ring("yYP", t, 112),
    "joint_burst": lambda t: stamp(ring("RYP", t, 112), _shards(112, 16, "YP", t)), "joint_dragon": _dragon,
}


def _patch(colours: str) -> Picture:
    """A blot a little larger than a cell, so that neighbours run together."""
    frame, (radius, angle) = blank(20, 20), polar(20)
    frame[radius < 9.3 + 0.7 * np.sin(5 * angle + 1)] = colours[0]
    for x, y, length in ((5, 6, 4), (11, 10, 4), (6, 14, 3)):
        frame[y, x:x + length] = colours[1]
    return frame


def _ground(name: str, step: int) -> Picture:
    if name == "water":
        return np.where(_patch("BC") == CLEAR, CLEAR, np.roll(_patch("BC"), (0, 1, 0, -1)[step], 1)).astype("U1")
    if name == "ice":
        frame = _patch("CC")
        for x, y in ((4, 10), (10, 15), (11, 8)):
            fill(frame, "line", "P", x, y, x + 3, y - 3)
        return frame
    if name == "sparks":
        frame = _patch("bC")
        _bolt(frame, around(20, 2, 8, step * 0.3)[0], around(20, 2, 8, step * 0.3)[1], step)
        return frame
    if name == "grass":
        frame = blank(20, 20)
        for x, y in ((6, 10), (14, 12), (9, 17)):
            for lean in (-3, 0, 3):
                fill(frame, "lock", "7yY", 1, 0.5, x + lean / 3, y, x + lean + step // 2, y - 7 + abs(lean) / 2)
        return outlined(frame, "6")
    scorch = _patch("mr" if name == "fire" else "k1")
    scorch[(np.indices((20, 20)).sum(0) % 2 == 0) & (polar(20)[0] > 6)] = CLEAR
    for x, base, height in ((5, 12, 8), (14, 13, 10), (9, 15, 13)) if name == "fire" else ():
        _flame(scorch, x, base, height, 2 * math.pi * (step / 4 + x / 7))
    return scorch


def build(art: Path) -> None:
    save_strips(art, EFFECTS)
    save_strips(art, SMOOTH_EFFECTS, SMOOTH_FRAMES)
    for name in ("water", "ice", "sparks", "grass", "fire", "ash"):
        save(np.hstack([_ground(name, step) for step in range(4)]), art / "props" / f"{name}_flat.png")
    arrow = outlined(centred(swapped(grid("props", "arrow"), "5678", "YYPP"), 16, 16), "y")
    save(np.hstack([arrow] * 4), art / "props" / "arrow_thunder.png")
