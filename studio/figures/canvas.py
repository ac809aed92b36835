"""Pictures as arrays of one-letter colour symbols, which become pixels only when saved."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from studio import palette

Picture = NDArray[np.str_]
Mask = NDArray[np.bool_]

CLEAR = "."
SHADOW = "_"
_RAMPS = {
    "Kk": palette.INK, "1234": palette.STONE, "pP": palette.PAPER, "5678": palette.WOOD,
    "sS": palette.SKIN, "mrR": palette.RED, "yY": palette.GOLD, "degGL": palette.GREEN,
    "nbBC": palette.BLUE, "uUV": palette.PLUM, "J": palette.JADE,
}
_RGBA = {symbol: (*colour, 255) for symbols, ramp in _RAMPS.items() for symbol, colour in zip(symbols, ramp)}
_RGBA |= {CLEAR: (0, 0, 0, 0), SHADOW: (*palette.INK[0], 80), "~": (*palette.RED[1], 90)}


def blank(width: int, height: int, symbol: str = CLEAR) -> Picture:
    return np.full((height, width), symbol)


def stamp(picture: Picture, part: Picture, x: int = 0, y: int = 0) -> Picture:
    """Draws `part` on `picture` in place, clipped to its edges."""
    rows, columns = np.nonzero(part != CLEAR)
    inside = (rows + y >= 0) & (rows + y < picture.shape[0]) & (columns + x >= 0)
    inside &= columns + x < picture.shape[1]
    picture[rows[inside] + y, columns[inside] + x] = part[rows[inside], columns[inside]]
    return picture


def centred(part: Picture, width: int, height: int) -> Picture:
    return stamp(blank(width, height), part, (width - part.shape[1]) // 2, (height - part.shape[0]) // 2)


def swapped(picture: Picture, old: str, new: str) -> Picture:
    result = picture.copy()
    for before, after in zip(old, new, strict=True):
        result[picture == before] = after
    return result


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - dy:margin - dy + height, margin - dx:margin - dx + width]


def rim(mask: Mask) -> Mask:
    """The pixels just outside a mask."""
    return (shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)) & ~mask


def outlined(picture: Picture, symbol: str = "K") -> Picture:
    return np.where(rim((picture != CLEAR) & (picture != SHADOW)), symbol, picture)


def added(after: Picture, before: Picture) -> Picture:
    """The layer that turns `before` into `after` when drawn over it."""
    return np.where(after != before, after, CLEAR)


def sheet(rows: Sequence[Sequence[Picture]]) -> Picture:
    return np.vstack([np.hstack(row) for row in rows])


def enlarged(picture: Picture, times: int) -> Picture:
    return picture.repeat(times, 0).repeat(times, 1)


def save(picture: Picture, path: Path) -> None:
    symbols, indices = np.unique(picture, return_inverse=True)
    if unknown := set(symbols) - set(_RGBA):
        raise ValueError(f"{path}: no colour for the symbols {sorted(unknown)}")
    colours = np.array([_RGBA[symbol] for symbol in symbols], np.uint8)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(colours[indices].reshape(*picture.shape, 4)).save(path, optimize=True)
