"""Monsters: jointed puppets from puppets/NAME.txt, posed and drawn from eight sides.

A place is `x f z`: pixels to the side, forward and up. `== BONE PARENT x f z` starts a bone with its joint
(`*BONE` is a mirrored pair), and each line under it is a shape (`*SHAPE` is a mirrored pair):

    ball, box RAMP   x f z  rx rf rz
    limb RAMP        r0 r1  x f z  x f z ...     a smooth, tapering stroke
    dot SYMBOLS      x f z                       exact pixels, such as an eye

`== walk` and `== attack` hold lines of `BONE CHANNEL` and four values, one for each frame. The channels are
x, f, z, the angles pitch, roll and yaw, size, and wave (a ripple along limbs). The sides of `~BONE` move
in turn. `== portrait SCALE x f z` asks for a portrait centred there. The symbol E is an eye, which flares
in a wind-up.
"""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, Picture, outlined, save, sheet, swapped
from studio.figures.drawing import spline
from studio.figures.expressions import signed
from studio.figures.solids import CAMERA, Stage, Vector
from studio.figures.sources import HERE, sections

# A puppet's stronger kin: its name, and the colours that are swapped.
_KIN = {"wolf": ("mist_wolf", "k1234", "nbBCP"), "bamboo_imp": ("imp_chief", "678p", "mrRY")}
_STAGE = 144
_BELOW_FEET = 4
# Side views are turned a little toward the viewer, so that faces and wings show.
_HEADINGS = (180, 232, 288, 324, 0, 36, 72, 128)
_MIRROR = np.diag([-1.0, 1, 1, 1])
# The outline's and the eyes' colours in each frame.
_INKS = {"walk": ("KY",) * 4, "attack": ("mR", "rP", "KR", "KY")}
# For each expression of a portrait: how far the head is raised and leant, in degrees, and the eyes' colour.
_BEARINGS = {"happy": (8, 10, "Y"), "sad": (-16, -6, "B"), "angry": (-8, 0, "R"), "surprised": (14, 0, "P")}


def turn(first: int, second: int, degrees: float) -> Vector:
    matrix = np.eye(4)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    matrix[np.ix_([first, second], [first, second])] = [[cos, -sin], [sin, cos]]
    return matrix


def _move(offset: Vector) -> Vector:
    matrix = np.eye(4)
    matrix[:3, 3] = offset
    return matrix


class Puppet:
    def __init__(self, *paths: Path) -> None:
        """A later file's bones and motions replace an earlier one's."""
        parts = {heading[0]: (heading[1:], lines) for path in paths for heading, lines in sections(path)}
        self._motions = {name: parts.pop(name)[1] for name in _INKS}
        self.close_up = np.array(parts.pop("portrait", ([], []))[0], float)
        self._bones = parts

    def _channel(self, motion: str, step: int, bone: str, side: int, channel: str) -> float:
        for name, moved, *values in self._motions[motion]:
            if name.lstrip("~") == bone.lstrip("*") and moved == channel:
                return float(values[(step + 2 * (name[0] == "~" and side < 0)) % 4])
        return 0

    def _pose(self, motion: str, step: int, bone: str, side: int) -> Vector:
        if bone == "-":
            return np.eye(4)
        parent, *joint = self._bones[bone][0]
        x, f, z, pitch, roll, yaw, size = (self._channel(motion, step, bone, side, channel)
                                           for channel in ("x", "f", "z", "pitch", "roll", "yaw", "size"))
        pivot = np.array(joint, float)
        turned = turn(0, 1, yaw) @ turn(1, 2, pitch) @ turn(0, 2, roll) @ np.diag([1 + size] * 3 + [1])
        local = _move(pivot + (x, f, z)) @ turned @ _move(-pivot)
        return np.asarray(self._pose(motion, step, parent, 1) @ (_MIRROR @ local if side < 0 else local))

    def _shapes(self, motion: str, step: int) -> Iterator[tuple[str, str, Vector, Vector]]:
        for bone, (_, lines) in self._bones.items():
            wave = self._channel(motion, step, bone, 1, "wave")
            for side in (1, -1) if bone[0] == "*" else (1,):
                pose = self._pose(motion, step, bone, side)
                for kind, ramp, *words in lines:
                    numbers = np.array(words, float)
                    if kind.endswith("limb"):
                        numbers[4::3] += wave * np.sin(step * math.pi / 2 + numbers[3::3] / 5)
                    for matrix in (pose, pose @ _MIRROR) if kind[0] == "*" else (pose,):
                        yield kind.lstrip("*"), ramp, numbers, matrix

    def frame(self, motion: str, step: int, view: Vector, eye: str = "") -> Picture:
        stage, dots = Stage(_STAGE), []
        for piece, (kind, ramp, numbers, pose) in enumerate(self._shapes(motion, step)):
            matrix = CAMERA @ (view @ pose)[:3]
            axes, origin = matrix[:, :3], matrix[:, 3]
            if kind == "dot":
                dots.append((axes @ numbers + origin, ramp))
            elif kind == "limb":
                path = spline(numbers[2:].reshape(-1, 3), steps=10)
                for place, radius in zip(path, np.linspace(numbers[0], numbers[1], len(path))):
                    stage.solid("ball", axes @ place + origin, axes * radius, ramp, piece)
            else:
                stage.solid(kind, axes @ numbers[:3] + origin, axes * numbers[3:], ramp, piece)
        for place, symbols in dots:
            stage.dot(place, symbols)
        outline, usual = tuple(_INKS[motion][step])
        return outlined(swapped(stage.picture(), "E", eye or usual), outline)


def _overhang(frame: Picture) -> int:
    """How far a frame reaches below the room that a sheet leaves under the feet."""
    return max(0, int(np.nonzero(frame != CLEAR)[0].max()) + 1 - _STAGE // 2 - _BELOW_FEET)


def _sheet(puppet: Puppet, motion: str) -> Picture:
    rows = []
    for heading in _HEADINGS:
        view = turn(0, 1, heading)
        lift = _overhang(puppet.frame("walk", 0, view))
        frames = [puppet.frame(motion, step, view) for step in range(4)]
        rows.append([np.roll(frame, -max(lift, _overhang(frame)), 0) for frame in frames])
    ys, xs = np.nonzero((np.array(rows) != CLEAR).any((0, 1)))
    middle, bottom = _STAGE // 2, _STAGE // 2 + _BELOW_FEET
    half = max(middle - xs.min(), xs.max() + 1 - middle)
    height = max(bottom - ys.min(), 2 * half)
    return sheet([[np.pad(frame[ys.min():bottom, middle - half:middle + half],
                          ((height - bottom + ys.min(), 0), (0, 0)), constant_values=CLEAR) for frame in row]
                  for row in rows])


def _portrait(puppet: Puppet, raised: float = 0, leant: float = 0, eye: str = "") -> Picture:
    turned = turn(0, 2, leant) @ turn(0, 1, -28) @ turn(1, 2, raised)
    view = np.diag([puppet.close_up[0]] * 3 + [1]) @ turned @ _move(-puppet.close_up[1:])
    corner = _STAGE // 2 - 24
    return puppet.frame("walk", 0, view, eye)[corner:corner + 48, corner:corner + 48]


def build(art: Path) -> None:
    for path in sorted((HERE / "puppets").glob("*.txt")):
        puppet = Puppet(path)
        for motion, suffix in (("walk", ""), ("attack", "_attack")):
            picture = _sheet(puppet, motion)
            save(picture, art / f"{path.stem}{suffix}.png")
            if path.stem in _KIN:
                name, old, new = _KIN[path.stem]
                save(swapped(picture, old, new), art / f"{name}{suffix}.png")
        if puppet.close_up.size:
            save(_portrait(puppet), art / f"{path.stem}_face.png")
            for expression, bearing in _BEARINGS.items():
                face = signed(_portrait(puppet, *bearing), expression)
                save(face, art / f"{path.stem}_{expression}_face.png")
