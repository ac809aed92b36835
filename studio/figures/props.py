"""Props and projectiles: one row of four looping frames each."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, SHADOW, Picture, blank, centred, outlined, save, stamp, swapped
from studio.figures.drawing import draw, drawings, fill
from studio.figures.sources import grid, grids

STANDING = ("chest", "chest_open", "sign", "block", "lever_off", "lever_on", "bag", "dishes", "kite")
# These fill their cell from edge to edge or lie flat, so they cast no shadow.
SHADOWLESS = ("plate_up", "plate_down", "spikes_flat", "gate", "door_locked")
# Things to pick up, which look like their icons and glint.
FOUND = ("axe", "letter", "pearl", "scroll")
# Each ball's radius, and its colours from the rim inward.
BALLS = {"fireball": (4.6, "rRYP"), "spit": (3.4, "gGLP"), "wisp_bolt": (3.6, "bBCP"),
         "mist_bolt": (5, "uUVP"), "water_orb": (4.4, "nbBC"), "ice_orb": (5.6, "BCPP")}
UNLIT, GLOWS = "k12", ("RyY", "RyY", "RyP", "RyP")


def framed(body: Picture, shadow: bool = True) -> Picture:
    """Outlines a body and stands it at the bottom of a frame no wider than tall."""
    rows = np.nonzero(body != CLEAR)[0]
    body = body[:rows.max() + 1]
    width = body.shape[1] + 4
    height = max(width, body.shape[0] + 3)
    frame = blank(width, height)
    if shadow:
        base = np.nonzero(body[-3:] != CLEAR)[1]
        fill(frame, "oval", SHADOW, base.min(), height - 7, base.max() + 4, height - 1)
    return stamp(frame, outlined(stamp(blank(width, height), body, 2, height - 2 - body.shape[0])))


def large(file: str, name: str) -> Picture:
    right, bottom = drawings(file)[name][0][-2:]
    return draw(blank(int(right) + 1, int(bottom) + 1), file, name)


def _ball(radius: float, colours: str, step: int) -> Picture:
    frame = blank(20, 20)
    for spark in range(3):
        angle = 2 * math.pi * (spark + step / 4) / 3
        x, y = 9.5 + (radius + 1.5) * math.cos(angle), 9.5 + (radius + 1.5) * math.sin(angle)
        fill(frame, "lock", colours[2], 1, 1, x, y, x, y)
    for ring, colour in enumerate(colours):
        size = radius * (1 - ring / 4.4) + step % 2 * 0.4
        fill(frame, "lock", colour, size, size, 9.5, 9.5, 9.5, 9.5)
    return outlined(frame, "k")


def _caught_kite(sway: int) -> Picture:
    """At the height of a tree's crown, with its string hanging within reach."""
    frame = blank(20, 64)
    frame[12:36, 10] = frame[36:54, 10 + sway] = "P"
    return stamp(frame, framed(grid("props", "kite"), shadow=False), 2, 0)


def _props() -> Iterator[tuple[str, list[Picture]]]:
    animated = grids("props")
    for name in STANDING + SHADOWLESS:
        yield name, [framed(grid("props", name), name in STANDING)] * 4
    for name in FOUND:
        thing = framed(np.pad(grid("icons", name), ((4, 0), (0, 0)), constant_values=CLEAR))
        yield name, [stamp(thing.copy(), glint, 7, 0) for glint in animated["sparkle"]]
    yield "kite_caught", [_caught_kite(sway) for sway in (0, 1, 0, -1)]
    yield "bell", [framed(large("props", "bell"))] * 4
    yield "herb", [stamp(framed(grid("props", "herb")), glint, 9, 0) for glint in animated["sparkle"]]
    lantern = large("props", "great_lantern")
    for name, body in (("shrine", grid("props", "shrine")), ("great_lantern", lantern)):
        yield name, [framed(swapped(body, "hHT", UNLIT))] * 4
        yield f"{name}_lit", [framed(swapped(body, "hHT", glow)) for glow in GLOWS]
    bowl = np.pad(grid("props", "brazier"), ((8, 0), (0, 0)), constant_values=CLEAR)
    yield "brazier", [framed(swapped(bowl, "hH", "Kk"))] * 4
    embers = framed(swapped(bowl, "hH", "rY"))
    yield "brazier_lit", [stamp(embers.copy(), flame, 4, 2) for flame in animated["flame"]]
    yield "sparkle", [centred(frame, 16, 16) for frame in animated["sparkle"]]
    yield "arrow", [outlined(centred(grid("props", "arrow"), 16, 16))] * 4
    yield "talisman", [outlined(centred(frame, 16, 16), "m") for frame in animated["talisman"]]
    yield "rock", [outlined(centred(np.rot90(grid("props", "rock"), -turn), 16, 16)) for turn in range(4)]
    for name, (radius, colours) in BALLS.items():
        yield name, [_ball(radius, colours, step) for step in range(4)]


def build(art: Path) -> None:
    for name, frames in _props():
        save(np.hstack(frames), art / "props" / f"{name}.png")
