"""Turns a model made of simple solids into pixel art: flat steps of a ramp, cast shade, and outlines.

One model thus serves at any size and from any side. x runs right, y towards the viewer and z up, and a unit is a pixel
on the map. A material is a ramp's name, which is lit, or one colour of a ramp, such as "pink3", which glows.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from studio.signature.palette import RAMPS, blank, colour

Array = NDArray[np.float64]
Point = tuple[float, float, float]
Distance = Callable[[Array], Array]

_NAMES = list(RAMPS)
_COLOURS = np.array(list(RAMPS.values()), np.uint8)
_LIGHT = np.array([-0.5, 0.42, 0.76])
_STEPS = (0.12, 0.6, 0.94)  # of the light on a surface, at which each brighter colour begins
_FAR = -1e6


def _turn(first: int, second: int, degrees: float) -> Array:
    matrix, angle = np.eye(3), np.radians(degrees)
    matrix[first, first] = matrix[second, second] = np.cos(angle)
    matrix[first, second], matrix[second, first] = np.sin(angle), -np.sin(angle)
    return matrix


def _length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def _rounded(beyond: Array, radius: float) -> Array:
    """The distance to a shape, from how far a point is beyond each of its sides."""
    return np.asarray(_length(np.maximum(beyond + radius, 0)) + np.minimum(beyond.max(-1) + radius, 0) - radius)


@dataclass
class _Solid:
    material: str
    distance: Distance
    reach: float
    origin: Array
    axes: Array
    paints: int | None  # a coat of paint on the solids from this one on, and no solid itself


class Model:
    def __init__(self) -> None:
        self.solids: list[_Solid] = []
        self.marks: list[tuple[Array, Callable[[float], Image.Image]]] = []
        self.domes: list[tuple[Array, float]] = []
        self.origin: Array = np.zeros(3)
        self.axes: Array = np.eye(3)
        self._paints: int | None = None

    def _place(self, at: Point) -> Array:
        return np.asarray(self.origin + self.axes @ at)

    @contextmanager
    def at(self, at: Point = (0, 0, 0), yaw: float = 0, lean: float = 0, roll: float = 0) -> Iterator[None]:
        """What is added inside is moved, turned to its left, leant forwards, and tipped to the right."""
        before = self.origin, self.axes
        self.origin = self._place(at)
        self.axes = self.axes @ _turn(0, 1, yaw) @ _turn(1, 2, lean) @ _turn(0, 2, roll)
        yield
        self.origin, self.axes = before

    @contextmanager
    def painting(self, last: int = 1) -> Iterator[None]:
        """What is added inside only colours the last few solids, where it holds their surface."""
        self._paints = len(self.solids) - last
        yield
        self._paints = None

    def _add(self, material: str, at: Point, reach: float, distance: Distance) -> None:
        self.solids.append(_Solid(material, distance, reach, self._place(at), self.axes, self._paints))

    def box(self, material: str, at: Point, size: Point, bevel: float = 1) -> None:
        half = np.array(size) / 2
        bevel = min(bevel, half.min())
        self._add(material, at, float(_length(half)), lambda p: _rounded(np.abs(p) - half, bevel))

    def ball(self, material: str, at: Point, radius: float | Point) -> None:
        radii = np.ones(3) * radius
        self._add(material, at, radii.max(), lambda p: np.asarray((_length(p / radii) - 1) * radii.min()))

    def drum(self, material: str, at: Point, radius: float, height: float, top: float | None = None) -> None:
        """It stands on `at`, and narrows or widens to the radius `top`."""
        flare = ((radius if top is None else top) - radius) / height

        def distance(p: Array) -> Array:
            side = (_length(p[..., :2]) - radius - flare * (p[..., 2] + height / 2)) / np.hypot(1, flare)
            return _rounded(np.stack([side, np.abs(p[..., 2]) - height / 2], -1), min(0.8, height / 2))
        reach = float(np.hypot(max(radius, top or 0), height / 2))
        self._add(material, (at[0], at[1], at[2] + height / 2), reach, distance)

    def disc(self, material: str, at: Point, radius: float, depth: float, yaw: float = 0) -> None:
        """A drum that faces the viewer."""
        with self.at(at, yaw=yaw, lean=90):
            self.drum(material, (0, 0, -depth / 2), radius, depth)

    def ring(self, material: str, at: Point, radius: float, thickness: float, lean: float = 0) -> None:
        with self.at(at, lean=lean):
            self._add(material, (0, 0, 0), radius + thickness,
                      lambda p: np.hypot(_length(p[..., :2]) - radius, p[..., 2]) - thickness)

    def rod(self, material: str, radius: float, *points: Point) -> None:
        for start, end in zip(np.array(points, float), np.array(points[1:], float)):
            half = (end - start) / 2

            def distance(p: Array, half: Array = half) -> Array:
                return _length(p - np.clip(p @ half / (half @ half), -1, 1)[..., None] * half) - radius
            x, y, z = start + half
            self._add(material, (x, y, z), float(_length(half)) + radius, distance)

    def spot(self, ink: str, at: Point, width: float, height: float) -> None:
        """A crisp rectangle, such as an eye, wherever that point can be seen."""
        self.marks.append((self._place(at), lambda scale: Image.new(
            "RGBA", (round(width * scale), round(height * scale)), colour(ink))))

    def label(self, image: Image.Image, at: Point) -> None:
        self.marks.append((self._place(at), lambda _: image))

    def dome(self, at: Point, radius: float) -> None:
        """A ball of glass, over everything."""
        self.domes.append((self._place(at), radius))

    def render(self, size: tuple[int, int], foot: float = 4, scale: float = 1, pitch: float = 24) -> Image.Image:
        """The model's origin comes in the middle, `foot` pixels above the bottom edge."""
        film = _Film(size, foot, scale, pitch)
        for index, solid in enumerate(self.solids):
            if solid.paints is None:
                film.expose(index, solid)
            else:
                film.coat(solid, range(solid.paints, index))
        image = film.develop()
        for point, mark in self.marks:
            film.stamp(image, point, mark(scale))
        for point, radius in self.domes:
            x, y, _ = film.project(point)
            _draw_dome(image, x, y, radius * scale)
        return image


def _draw_dome(image: Image.Image, x: float, y: float, radius: float) -> None:
    glass = blank(*image.size)
    pen, side = ImageDraw.Draw(glass), 2 * round(radius) - 1
    left, top = round(x) - round(radius), round(y) - round(radius)
    pen.ellipse((left, top, left + side, top + side), colour("blue4", 26), colour("blue3", 220))
    pen.arc((left, top, left + side, top + side), 170, 290, colour("blue4"))
    pen.arc((left + 2, top + 2, left + side - 2, top + side - 2), 205, 240, colour("cream4"), 1 + int(radius > 18))
    image.alpha_composite(glass)


def _shifted(grid: NDArray[np.generic], right: int, down: int, fill: float) -> Array:
    height, width = grid.shape
    padded = np.pad(grid.astype(float), 4, constant_values=fill)
    return padded[4 - down:4 - down + height, 4 - right:4 - right + width]


class _Film:
    """For each pixel: the nearest solid, how near it is, its ramp, and its step along that."""

    def __init__(self, size: tuple[int, int], foot: float, scale: float, pitch: float) -> None:
        self.scale, self.centre = scale, (size[0] / 2, size[1] - foot)
        sine, cosine = np.sin(np.radians(pitch)), np.cos(np.radians(pitch))
        self.view = np.array([[1, 0, 0], [0, sine, -cosine], [0, cosine, sine]])  # right, down and nearer
        ys, xs = np.mgrid[:size[1], :size[0]]
        self.plane = (np.stack([xs + 0.5 - self.centre[0], ys + 0.5 - self.centre[1]], -1) / scale) @ self.view[:2]
        self.depth = np.full(xs.shape, _FAR)
        self.solid, self.ramp, self.light = (np.full(xs.shape, -1) for _ in range(3))
        self.glow = np.full(xs.shape, -1)

    def project(self, point: Array) -> Point:
        x, y, depth = self.view @ point
        return self.centre[0] + x * self.scale, self.centre[1] + y * self.scale, depth

    def _dye(self, where: tuple[NDArray[np.intp], ...], material: str) -> None:
        glows = material[-1].isdigit()
        self.ramp[where] = _NAMES.index(material[:-1] if glows else material)
        self.glow[where] = int(material[-1]) if glows else -1

    def expose(self, index: int, solid: _Solid) -> None:
        middle = self.view[2] @ solid.origin
        aside = _length(self.plane + middle * self.view[2] - solid.origin)
        ys, xs = np.nonzero((aside <= solid.reach) & (self.depth < middle + solid.reach))
        starts, ray = (self.plane[ys, xs] - solid.origin) @ solid.axes, self.view[2] @ solid.axes
        depth, gap = np.full(len(ys), middle + solid.reach), np.ones(len(ys))
        live = np.arange(len(ys))
        for _ in range(64):
            gap[live] = solid.distance(starts[live] + depth[live, None] * ray)
            depth[live] -= gap[live]
            live = live[(gap[live] > 0.03) & (depth[live] > middle - solid.reach)]
            if not len(live):
                break
        hit = (gap < 0.1) & (depth > self.depth[ys, xs])
        where, points = (ys[hit], xs[hit]), starts[hit] + depth[hit, None] * ray
        nudges = np.eye(3) * 0.05
        normals = (solid.distance(points[:, None] + nudges) - solid.distance(points[:, None] - nudges)) @ solid.axes.T
        self.depth[where], self.solid[where] = depth[hit], index
        self.light[where] = 1 + np.digitize(normals @ _LIGHT / (_length(normals) + 1e-9), _STEPS)
        self._dye(where, solid.material)

    def coat(self, paint: _Solid, solids: range) -> None:
        ys, xs = np.nonzero((self.solid >= solids.start) & (self.solid < solids.stop))
        points = self.plane[ys, xs] + self.depth[ys, xs, None] * self.view[2]
        inside = paint.distance((points - paint.origin) @ paint.axes) <= 0
        self._dye((ys[inside], xs[inside]), paint.material)

    def develop(self) -> Image.Image:
        filled = self.solid >= 0

        def behind(right: int, down: int, by: float) -> NDArray[np.bool_]:
            is_other = _shifted(self.solid, right, down, -1) != self.solid
            return np.asarray(is_other & (_shifted(self.depth, right, down, _FAR) > self.depth + by))
        step = np.maximum(1, self.light - behind(1, 2, 2))
        ramp, sides = self.ramp.copy(), ((1, 0), (-1, 0), (0, 1), (0, -1))
        for right, down in sides:
            step[behind(right, down, 2.5 + 2 / self.scale)] = 1
            step[behind(right, down, 7) & (self.scale > 1)] = 0
        step = np.where(self.glow >= 0, self.glow, step)
        for right, down in sides:
            beside = _shifted(self.ramp, right, down, -1)
            edge = ~filled & (beside >= 0)
            ramp[edge], step[edge] = beside[edge], 0
        return Image.fromarray(np.where((ramp >= 0)[..., None], _COLOURS[ramp, step], 0).astype(np.uint8))

    def stamp(self, image: Image.Image, point: Array, mark: Image.Image) -> None:
        x, y, depth = self.project(point)
        if not (mark.width and mark.height and 0 <= x < image.width and 0 <= y < image.height):
            return
        if _FAR < self.depth[int(y), int(x)] <= depth + 1.2:
            image.paste(mark, (int(x - mark.width / 2 + 0.5), int(y - mark.height / 2 + 0.5)), mark)
