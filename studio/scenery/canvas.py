"""A small pixel canvas whose colours are single letters, so that pictures can be written as text."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from studio import palette

CELL = 16
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]

_RAMPS = {
    "kK": palette.INK, "1234": palette.STONE, "pP": palette.PAPER, "abcd": palette.WOOD, "sS": palette.SKIN,
    "qrR": palette.RED, "oy": palette.GOLD, "efghi": palette.GREEN, "tuvw": palette.BLUE,
    "lmn": palette.PLUM, "j": palette.JADE,
}
# "~", "_" and "=" are ever deeper shadows; "+" is a gleam of light.
COLOURS = {
    **{letter: (*rgb, 255) for letters, ramp in _RAMPS.items() for letter, rgb in zip(letters, ramp)},
    "~": (*palette.INK[0], 26), "_": (*palette.INK[0], 72), "=": (*palette.INK[0], 140),
    "+": (*palette.PAPER[1], 48),
}


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Moves a mask, repeating its border into the gap."""
    rows = np.clip(np.arange(mask.shape[0]) - dy, 0, mask.shape[0] - 1)
    columns = np.clip(np.arange(mask.shape[1]) - dx, 0, mask.shape[1] - 1)
    moved: Mask = mask[rows][:, columns]
    return moved


def grow(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
    return mask


def shrink(mask: Mask, steps: int = 1) -> Mask:
    return ~grow(~mask, steps)


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The strip of a mask that moving it uncovers: (0, 2) is its top two rows."""
    return mask & ~shift(mask, dx, dy)


def tone(ramp: str, light: float) -> str:
    """The colour of a ramp, dark to light, for a brightness from 0 to 1."""
    return ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]


class Canvas:
    """Drawing calls take a colour first, clip at the edges, and blend when the colour is a shadow."""

    def __init__(self, width: int, height: int, colour: str = "") -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height), COLOURS[colour] if colour else (0, 0, 0, 0))

    def _draw(self, colour: str, stroke: Callable[[ImageDraw.ImageDraw], object]) -> None:
        opaque = COLOURS[colour][3] == 255
        target = self.image if opaque else Image.new("RGBA", self.image.size)
        stroke(ImageDraw.Draw(target))
        if not opaque:
            self.image.alpha_composite(target)

    def rect(self, colour: str, x: int, y: int, width: int = 1, height: int = 1) -> None:
        if width > 0 and height > 0:
            self._draw(colour, lambda d: d.rectangle((x, y, x + width - 1, y + height - 1), COLOURS[colour]))

    def oval(self, colour: str, x: int, y: int, width: int, height: int) -> None:
        self._draw(colour, lambda d: d.ellipse((x, y, x + width - 1, y + height - 1), COLOURS[colour]))

    def line(self, colour: str, *points: Point, width: int = 1) -> None:
        self._draw(colour, lambda d: d.line(points, COLOURS[colour], width))

    def shape(self, colour: str, *points: Point) -> None:
        self._draw(colour, lambda d: d.polygon(points, COLOURS[colour]))

    def fill(self, colour: str, mask: Mask) -> None:
        self._draw(colour, lambda d: d.bitmap((0, 0), Image.fromarray(mask), COLOURS[colour]))

    def bands(self, colours: str, x: int, y: int, width: int) -> None:
        """One row of each colour, going down."""
        for row, colour in enumerate(colours):
            self.rect(colour, x, y + row, width)

    def stripes(self, colours: str, x: int, y: int, height: int) -> None:
        """One column of each colour, going right."""
        for column, colour in enumerate(colours):
            self.rect(colour, x + column, y, 1, height)

    def panel(self, ramp: str, x: int, y: int, width: int, height: int) -> None:
        """A raised rectangle in a dark, a middle and a light colour."""
        self.rect(ramp[0], x, y, width, height)
        self.rect(ramp[2], x, y, width - 1, height - 1)
        self.rect(ramp[1], x + 1, y + 1, width - 2, height - 2)

    def ball(self, ramp: str, x: int, y: int, width: int, height: int) -> None:
        """A rounded body, lit from the upper left."""
        for step, colour in enumerate(ramp):
            size = 1 - (step / len(ramp)) ** 1.4
            w, h = max(2, round(width * size)), max(2, round(height * size))
            self.oval(colour, x + (width - w) // 4, y + (height - h) // 4, w, h)

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        self.image.alpha_composite(other.image, (max(x, 0), max(y, 0)), (max(-x, 0), max(-y, 0)))

    def text(self, rows: str, x: int, y: int) -> None:
        self.paste(grid(rows), x, y)

    def set_pixels(self, pixels: NDArray[np.uint8]) -> None:
        self.image = Image.fromarray(pixels).copy()

    def solid(self) -> Mask:
        opaque: Mask = np.asarray(self.image)[:, :, 3] == 255
        return opaque

    def where(self, colour: str) -> Mask:
        same: Mask = (np.asarray(self.image) == COLOURS[colour]).all(axis=2)
        return same

    def coordinates(self) -> tuple[Field, Field]:
        """Every pixel's x and y."""
        y, x = np.mgrid[:self.height, :self.width].astype(float)
        return x, y

    def keep(self, mask: Mask) -> "Canvas":
        self.image.paste((0, 0, 0, 0), mask=Image.fromarray(~mask))
        return self

    def crop(self, x: int, y: int, width: int, height: int) -> "Canvas":
        part = Canvas(width, height)
        part.image = self.image.crop((x, y, x + width, y + height))
        return part

    def mirrored(self) -> "Canvas":
        other = Canvas(self.width, self.height)
        other.image = self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return other

    def recoloured(self, old: str, new: str) -> "Canvas":
        other = self.crop(0, 0, self.width, self.height)
        for before, after in zip(old, new):
            other.fill(after, self.where(before))
        return other

    def outline(self, colour: str = "K") -> "Canvas":
        self.fill(colour, grow(self.solid()) & ~self.solid())
        return self

    def shadowed(self, width: int, height: int) -> "Canvas":
        """The picture over a pool of shadow that leans right."""
        ground = Canvas(self.width, self.height)
        left = min((self.width - width) // 2 + 1 + width // 12, self.width - width)
        ground.oval("_", left, self.height - height, width, height)
        ground.paste(self)
        return ground

    def cast(self, reach: int, top: int = 0) -> "Canvas":
        """The picture over its silhouette, from row `top` down, swept right and a little down."""
        body = self.solid()
        body[:top] = False
        swept = np.logical_or.reduce([shift(body, step, min(step, 2)) for step in range(reach + 1)])
        ground = Canvas(self.width, self.height)
        ground.fill("_", swept)
        ground.paste(self)
        return ground


def grid(rows: str, margin: int = 0) -> Canvas:
    """A picture from rows of colour letters parted by white space; "." is clear."""
    lines: Sequence[str] = rows.split()
    canvas = Canvas(max(map(len, lines)) + 2 * margin, len(lines) + 2 * margin)
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter != ".":
                canvas.image.putpixel((x + margin, y + margin), COLOURS[letter])
    return canvas
