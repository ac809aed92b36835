"""Walking and attack sheets for people, put together from the parts in grids/people.txt."""

import math
from dataclasses import dataclass

import numpy as np

from studio.figures.canvas import CLEAR, Picture, blank, outlined, sheet, stamp, swapped
from studio.figures.drawing import fill
from studio.figures.sources import grid, grids

SOUTH, SOUTH_EAST, EAST, NORTH_EAST, NORTH = range(5)
# A sheet's rows, as a view and whether it is mirrored.
ROWS = ((NORTH, 1), (NORTH_EAST, 1), (EAST, 1), (SOUTH_EAST, 1), (SOUTH, 1), (SOUTH_EAST, -1), (EAST, -1),
        (NORTH_EAST, -1))
FORWARD = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
# For each view, the columns of the weapon side's limb and of the other.
_ARMS = ((2, 12), (3, 11), (6, 8), (11, 3), (12, 2))
_LEGS = ((5, 9), (5, 8), (6, 7), (8, 5), (9, 5))
# For each view and each frame of an attack: the hand's place, and the weapon's angle in degrees.
_SWINGS = (
    ((1, 14, -140), (0, 12, -110), (7, 17, 35), (11, 17, -5)),
    ((2, 15, -160), (1, 13, -125), (12, 17, 25), (12, 16, -20)),
    ((3, 15, -170), (2, 13, -135), (13, 15, 0), (11, 17, 30)),
    ((3, 16, 170), (2, 14, -150), (14, 12, -45), (14, 15, -5)),
    ((14, 15, -20), (14, 16, 20), (14, 9, -85), (1, 12, -125)),
)
_BOW_HANDS = ((13, 15), (14, 15), (14, 15), (15, 13), (15, 12))
_LEANS = (-1, -2, 3, 1)
_ATTACK_MARGIN = 16


@dataclass(frozen=True)
class Person:
    """Parts are names in grids/people.txt and drawings/faces.txt; colours are ramps, dark to light.

    `girth` is the columns that each side of the body gains, from -1 to 1.
    """

    clothes: str = ""
    head: str = ""
    face: str = ""
    cloth: str = "nbB"
    trim: str = "pP"
    hair: str = "Kk1"
    skin: str = "7sS"
    trousers: str = "k"
    short: bool = False
    girth: int = 0

    def coloured(self, picture: Picture) -> Picture:
        colours = self.skin + self.hair + self.cloth + self.trim + self.trousers
        return swapped(picture, "zsSjhHvtTxXw", colours)


def _parts(frame: Picture, names: str, view: int, y: int) -> None:
    for name in names.split():
        stamp(frame, grids("people")[name][view], 1, y)


def _girded(frame: Picture, girth: int) -> Picture:
    """Repeats or drops one column of each half of the trunk."""
    columns = list(range(frame.shape[1]))
    if girth > 0:
        return frame[:, sorted(columns + [6, 9])[1:-1]]
    if girth < 0:
        return np.pad(np.delete(frame, (5, 10), 1), ((0, 0), (1, 1)), constant_values=CLEAR)
    return frame


def _figure(person: Person, view: int, stride: int, armed: bool = False) -> Picture:
    """One frame without its outline; an armed figure leaves its weapon arm to the caller."""
    frame = blank(16, 24)
    dx, dy = FORWARD[view]
    bob = abs(stride) + 2 * person.short
    arm = grid("people", "arm")
    (near, far), reach = _ARMS[view], 2 if view == EAST else 0
    if person.clothes:
        for x, swing in zip(_LEGS[view][::-1], (-stride, stride)):
            lift = (swing > 0) - (swing < 0) if view != EAST else 0
            leg = grid("people", "leg_side" if dx else "leg")
            stamp(frame, leg, x + swing * (reach or dx), 19 + lift * dy)
        stamp(frame, arm, far + stride * reach, 14 + bob + stride * dy)
        _parts(frame, person.clothes, view, bob - person.short)
    if not dx:
        stamp(frame, arm, far, 14 + bob + stride * dy)
    if not armed:
        if view == EAST:
            arm = grid("people", "arm_side")
        stamp(frame, arm, near - stride * reach, 14 + bob - stride * dy)
    frame = _girded(frame, max(person.girth, 0) if view == EAST else person.girth)
    _parts(frame, "head " + person.head, view, bob)
    return frame


def _weapon(frame: Picture, kind: str, x: float, y: float, angle: float) -> None:
    def stroke(colour: str, *points: float) -> None:
        cos, sin = math.cos(angle), math.sin(angle)
        turned = [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in zip(points[::2], points[1::2])]
        fill(frame, "lock", colour, 0.75, 0.65, *(value for point in turned for value in point))

    if kind == "warrior":
        stroke("3", 2, 0.8, 9, 0.8)
        stroke("P", 2, 0, 11, 0)
        stroke("Y", 2, -2, 2, 2.5)
    elif kind == "archer":
        stroke("4", -1, -5, -1, 5)
        stroke("Y", -1, -6, 2, -3, 2.5, 0, 2, 3, -1, 6)
        stroke("r", 2.5, -1, 2.5, 1)
    elif kind == "mystic":
        stroke("7", 1, 0, 8, 0)
        stroke("J", 8, -1, 10, -1, 10, 1, 8, 1)
        stroke("C", 9, 0, 9.5, 0)


def _attack_frame(person: Person, view: int, step: int, weapon: str) -> Picture:
    dx, dy = FORWARD[view]
    left, top = _ATTACK_MARGIN + _LEANS[step] * dx, _ATTACK_MARGIN + 8 + min(_LEANS[step] * dy, 1)
    hand_x, hand_y, degrees = _SWINGS[view][step]
    hand_x, hand_y = hand_x + left, hand_y + top
    limb = blank(48, 48)
    fill(limb, "lock", "t", 1.2, 1.2, left + _ARMS[view][0] + 0.5, top + 15, hand_x, hand_y)
    if weapon == "archer":
        _weapon(limb, weapon, left + _BOW_HANDS[view][0], top + _BOW_HANDS[view][1], 0.25 * dy)
    else:
        _weapon(limb, weapon, hand_x, hand_y, math.radians(degrees))
    fill(limb, "lock", "S", 1.2, 1.2, hand_x, hand_y, hand_x, hand_y)
    body = stamp(blank(48, 48), _figure(person, view, (0, -1, 1, 0)[step], armed=True), left, top)
    return stamp(limb, body) if view >= NORTH_EAST else stamp(body, limb)


def walk_sheet(person: Person) -> Picture:
    return sheet([[outlined(_figure(person, view, stride))[:, ::side] for stride in (0, 1, 0, -1)]
                  for view, side in ROWS])


def attack_sheet(person: Person, weapon: str = "") -> Picture:
    return sheet([[outlined(_attack_frame(person, view, step, weapon))[:, ::side] for step in range(4)]
                  for view, side in ROWS])
