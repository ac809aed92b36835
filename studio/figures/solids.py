"""Casts balls and boxes into flat-shaded pixels, seen from the south and a little above."""

import math

import numpy as np
from numpy.typing import NDArray

from studio.figures.canvas import Picture, blank

Vector = NDArray[np.float64]

_TILT = 0.45
# From east, south, up to the screen's right, down, nearer.
CAMERA = np.array([[1, 0, 0], [0, math.sin(_TILT), -math.cos(_TILT)], [0, math.cos(_TILT), math.sin(_TILT)]])
_LIGHT = np.array([-0.45, -0.72, 0.53])
_BANDS: dict[int, list[float]] = {1: [], 2: [0.25], 3: [0.12, 0.74], 4: [-0.2, 0.25, 0.78]}
_CONTOUR_DEPTH = 2.2


def _hit_ball(origins: Vector, ray: Vector) -> tuple[Vector, Vector]:
    along = origins @ ray
    square = along ** 2 - ray @ ray * ((origins ** 2).sum(-1) - 1)
    depth = (np.sqrt(np.abs(square)) - along) / (ray @ ray)
    return np.where(square >= 0, depth, -np.inf), origins + depth[..., None] * ray


def _hit_box(origins: Vector, ray: Vector) -> tuple[Vector, Vector]:
    ray = np.where(np.abs(ray) < 1e-9, 1e-9, ray)
    near, far = (np.sign(ray) - origins) / ray, (-np.sign(ray) - origins) / ray
    depth = near.min(-1)
    return np.where(far.max(-1) <= depth, depth, -np.inf), np.eye(3)[near.argmin(-1)] * np.sign(ray)


class Stage:
    """A square picture with a depth for each pixel; positions are pixels from its centre."""

    def __init__(self, size: int) -> None:
        self._half = size // 2
        self._colours = blank(size, size)
        self._edges = blank(size, size)
        self._depths = np.full((size, size), -1e6)
        self._pieces = np.zeros((size, size), int)

    def solid(self, kind: str, centre: Vector, axes: Vector, ramp: str, piece: int) -> None:
        """Adds a ball or a box. Solids of one `piece` melt together, with no contour between them."""
        reach = np.abs(axes).sum(1)[:2] + 1
        (left, top), (right, bottom) = np.clip([centre[:2] - reach, centre[:2] + reach + 1], -self._half,
                                               self._half).astype(int) + self._half
        ys, xs = np.mgrid[top:bottom, left:right] + 0.5 - self._half
        inverse = np.linalg.inv(axes)
        origins = (np.stack([xs, ys, np.zeros_like(xs)], -1) - centre) @ inverse.T
        depth, normal = (_hit_box if kind == "box" else _hit_ball)(origins, inverse[:, 2])
        normal = normal @ inverse
        light = normal @ _LIGHT / np.linalg.norm(normal, axis=-1)
        window = np.s_[top:bottom, left:right]
        seen = depth > self._depths[window]
        self._colours[window][seen] = np.array(list(ramp))[np.digitize(light[seen], _BANDS[len(ramp)])]
        self._edges[window][seen] = ramp[0] if len(ramp) == 4 else "k" if len(ramp) > 1 else ramp
        self._depths[window][seen] = depth[seen]
        self._pieces[window][seen] = piece

    def dot(self, place: Vector, rows: str) -> None:
        """Sets exact pixels (rows are split by `/`), unless something hides their place."""
        lines = rows.split("/")
        x, y = math.floor(place[0]) + self._half, math.floor(place[1]) + self._half
        if -1e6 < self._depths[y, x] < place[2] + 1.3:
            for row, symbol in enumerate(lines):
                self._colours[y + row, x] = self._edges[y + row, x] = symbol

    def picture(self) -> Picture:
        """The solids, each with a dark contour where it stands in front of another."""
        behind = np.zeros(self._depths.shape, bool)
        for step, axis in ((1, 0), (-1, 0), (1, 1), (-1, 1)):
            nearer = np.roll(self._depths, step, axis) > self._depths + _CONTOUR_DEPTH
            behind |= nearer & (np.roll(self._pieces, step, axis) != self._pieces)
        return np.where(behind, self._edges, self._colours)
