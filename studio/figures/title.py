"""The title picture: the inn by the river at dusk, and the lantern road up the mountain."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.figures.canvas import CLEAR, Mask, Picture, blank, enlarged, outlined, rim, save, shifted, stamp, swapped
from studio.figures.drawing import draw, fill, paint, shape, spline
from studio.figures.sources import grid

WIDTH, HEIGHT, SHORE, JETTY = 400, 300, 204, 223
Field = NDArray[np.float64]
Y, X = np.indices((HEIGHT, WIDTH))
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
DITHER = (_BAYER[Y % 4, X % 4] + 0.5) / 16
# Each peak's centre, top, half width and colours (shade, body, light); the farthest come first.
FAR_PEAKS = ((150, 140, 30, "UUU"), (188, 158, 30, "UUU"), (226, 146, 26, "UUU"), (112, 124, 30, "UUU"),
             (14, 88, 44, "knb"), (56, 100, 30, "knb"), (256, 128, 30, "uuU"), (394, 96, 40, "nnb"))
MOUNTAIN = ((326, 58, 58, "knb"), (290, 116, 36, "knb"), (366, 112, 42, "knb"))
FOOTHILLS = ((396, 150, 44, "Kkn"), (268, 180, 34, "Kkn"), (334, 178, 46, "Kkn"))
ROAD = ((298, 168), (336, 152), (308, 134), (340, 116), (316, 100), (334, 84), (326, 68))


def _noise(seed: int, across: float, down: float) -> Field:
    """Smooth noise from -1 to 1, with features of the given size."""
    lattice = np.random.RandomState(seed).uniform(-1, 1, (HEIGHT + 2, WIDTH + 2))
    (fx, x), (fy, y) = np.modf(X / across), np.modf(Y / down)
    fx, fy, column, row = fx * fx * (3 - 2 * fx), fy * fy * (3 - 2 * fy), x.astype(int), y.astype(int)
    upper, lower = (lattice[r, column] * (1 - fx) + lattice[r, column + 1] * fx for r in (row, row + 1))
    return np.asarray(upper * (1 - fy) + lower * fy)


def _graded(ramp: str, level: Field, softness: float = 0.5) -> Picture:
    """The ramp's colour at each level, dithered only near where two meet."""
    steps = np.floor(level + 0.5 + (DITHER - 0.5) * softness).astype(int)
    return np.asarray(np.array(list(ramp))[steps.clip(0, len(ramp) - 1)])


def _sky() -> Picture:
    height = Y + 7 * _noise(1, 70, 5) - 22 * ((X - 200) / 200) ** 2
    sky = _graded("knuUVSY", np.interp(height, (-30, 20, 84, 108, 132, 160, 196), range(7)), 0.55)
    for index, (x, y) in enumerate(np.random.RandomState(2).randint(2, (WIDTH - 2, 100), (90, 2))):
        if index % 9 == 0 and abs(x - 200) > 110:
            sky[y, x - 1:x + 2] = sky[y - 1:y + 2, x] = "B"
        sky[y, x] = "PBbb"[index % 9 % 4]
    moon = np.hypot(X - 52, Y - 46)
    sky[DITHER < (36 - moon) / 22] = "b"
    sky[moon < 19] = "P"
    sky[(moon < 19) & ((np.hypot(X - 48, Y - 42) > 20) | (_noise(3, 5, 4) > 0.42))] = "p"
    for x, y, length in ((14, 62, 62), (46, 68, 56), (348, 80, 60)):
        distance = np.abs(X - x - length / 2) / length * 2 + np.abs(Y - y) / 4 + 0.3 * _noise(x, 7, 3)
        paint(sky, (distance < 1) & (Y < y + 2), "uUV")
    return sky


def _peaks(picture: Picture, peaks: tuple[tuple[int, int, int, str], ...], wooded: bool = False) -> None:
    for centre, top, half, colours in peaks:
        side = (X - centre + 4 * _noise(top, 40, 13) + 1.5 * _noise(centre, 9, 4)) / half
        depth = (Y - top) / (SHORE - top)
        spread = 0.28 * np.sqrt(np.clip(depth * 5, 0, 1)) + 0.9 * np.maximum(depth, 0) ** 1.2
        rock = (depth > 0) & (np.abs(side) < spread)
        crags = 0.9 * _noise(half, 4, 19) + 0.3 * _noise(top, 2, 5)
        light = 0.75 - 1.2 * side / (spread + 0.01) + crags - depth / 2
        picture[rock] = _graded(colours, light, 0.15)[rock]
        if wooded:
            picture[rock & ~shifted(rock, 1, 0) & (Y < 170)] = "B"
            trees = rock & (_noise(centre + 1, 11, 4) + 0.45 * _noise(top + 1, 2, 2) > 0.62)
            picture[trees] = "d"
            picture[trees & ~shifted(trees, 1, 1)] = "e"


def _mist(picture: Picture, y: int, thickness: float, ramp: str, where: Field) -> None:
    density = where + 0.55 * _noise(y, 46, 4) - np.abs(Y - y + 5 * _noise(y + 1, 50, 50)) / thickness
    veil = density > DITHER * 0.3
    picture[veil] = _graded(ramp, density * 1.7 - 0.2)[veil]


def _glow(picture: Picture, x: float, y: float, radius: float) -> None:
    lit = DITHER < 1.4 * (1 - np.hypot(X - x, Y - y) / radius)
    picture[lit] = swapped(picture, "Kkn5u67sb", "5mu6U7sSU")[lit]


def _mountain(picture: Picture) -> None:
    _peaks(picture, FAR_PEAKS[:4])
    _mist(picture, 190, 11, "VS", np.full(X.shape, 0.8))
    _peaks(picture, FAR_PEAKS[4:])
    _peaks(picture, MOUNTAIN, wooded=True)
    _mist(picture, 112, 8, "UV", 0.75 - np.abs(X - 340) / 90)
    _mist(picture, 150, 9, "UV", 0.7 - np.abs(X - 300) / 160)
    _mist(picture, 184, 15, "UV", 1 - np.abs(X - 320) / 200)
    for x, y in spline(np.array(ROAD, float), steps=6).astype(int):
        picture[y, x - 1:x + 2] = picture[y - 1:y + 2, x] = "R"
        picture[y, x] = "P"
    _glow(picture, 325, 54, 15)
    fill(picture, "box", "K", 320, 51, 330, 62)
    fill(picture, "box", "yYP", 322, 53, 328, 58)
    fill(picture, "poly", "nbB", 325, 44, 329, 49, 335, 49, 332, 52, 318, 52, 315, 49, 321, 49)
    _peaks(picture, FOOTHILLS, wooded=True)
    for x, y in ((385, 141), (325, 169), (341, 173), (258, 171)):
        stamp(picture, grid("title", "pine"), x, y)
    _mist(picture, 200, 4, "uU", 0.7 - np.abs(X - 320) / 200)


def _roof(picture: Picture, left: int, right: int, top: int, bottom: int, inset: int) -> None:
    across = (2 * X - left - right) / (right - left)
    eave = bottom - 9 * np.abs(across) ** 7
    down = np.clip((Y - top) / (bottom - 8 - top), 0, 1)
    reach = 1 - 2 * inset / (right - left) * (1 - down ** 1.8)
    tiles: Mask = (Y >= top) & (Y <= eave) & (np.abs(across) <= reach)
    rib = np.floor(across / (0.5 + reach / 2) * (right - left) / 2) % 4
    level = 1.3 + (rib == 0) - (rib == 2) - 0.6 * across - 0.7 * (Y % 4 == 0) * (rib % 2)
    picture[rim(tiles) | shifted(tiles, 0, 3)] = "K"
    picture[shifted(tiles, 0, 2)] = "m"
    picture[tiles] = _graded("knbB", level, 0)[tiles]
    picture[tiles & ~shifted(tiles, 0, -2) & (rib < 2)] = "B"
    picture[tiles & ~shifted(tiles, 1, 1)] = "C"
    fill(picture, "lock", "nbBK", 1.6, 1.6, left + inset - 4, top - 5, left + inset + 3, top,
         (left + right) / 2, top, right - inset - 3, top, right - inset + 4, top - 5)


def _inn() -> Picture:
    inn = draw(blank(WIDTH, HEIGHT), "title", "inn")
    _roof(inn, -6, 142, 161, 177, 22)
    _roof(inn, 6, 124, 108, 132, 26)
    inn[153:159, 18:113:4] = "r"
    return inn


def _reflect(picture: Picture, source: Picture, line: int) -> None:
    ripple = np.rint(_noise(5, 30, 1.2) * (1 + (Y - SHORE) / 20)).astype(int)
    rows = (line - (Y - line) * 1.45).astype(int).clip(0, HEIGHT - 1)
    image = source[rows, (X + ripple).clip(0, WIDTH - 1)]
    dim = swapped(image, "PYSVUus76RrbBC5", "YyVUun65krmnnbk")
    dimmer = swapped(dim, "YyVUu65rm", "y7unnkkmk")
    fade = (Y - SHORE) / 42 + 0.35 * _noise(6, 24, 1)
    wet = (Y > line) & (image != CLEAR)
    picture[wet] = np.where(fade > 1.75, "n", np.where(fade > 0.95, dimmer, dim))[wet]


def _foreground(picture: Picture) -> None:
    random = np.random.RandomState(7)
    for x in (*range(0, 66, 3), *range(376, WIDTH, 3)):
        top, lean = random.randint(232, 262) + min(x, WIDTH - x) * 0.55, random.randint(-7, 10)
        fill(picture, "lock", "K", 1.3, 0.5, x, HEIGHT, x + lean / 4, top + 22, x + lean, top)
        if x % 2:
            fill(picture, "lock", "K5u", 1.7, 0.8, x + lean, top, x + lean * 1.5, top - 7)
    bough = draw(blank(WIDTH, HEIGHT), "title", "bough")
    stamp(picture, bough)
    ys, xs = np.nonzero(rim(bough != CLEAR))
    for index in random.choice(len(xs), 64):
        dx, dy = random.randint(-5, 2, 2)
        stamp(picture, grid("title", "blossom"), xs[index] + dx, ys[index] + dy)


def build(art: Path) -> None:
    picture = _sky()
    _mountain(picture)
    for x, y in ((136, 118), (158, 132), (118, 88), (176, 112), (92, 80), (238, 120)):
        stamp(picture, grid("title", "sky_lantern"), x, y)
    _reflect(picture, picture.copy(), SHORE)
    picture[(Y > SHORE + 2) & (Y % 3 == 0) & (_noise(8, 12, 1) > 0.72) & (picture == "n")] = "b"
    picture[(Y == SHORE + 1) & (_noise(9, 14, 1) > -0.2)] = "U"
    near = _inn()
    lanterns = ((5, 127), (119, 127), (2, 177), (48, 180), (82, 180), (134, 172), (144, 175), (154, 173))
    stamp(picture, near)
    for x, y in lanterns:
        _glow(picture, x + 3, y + 4, 12)
        for layer in (picture, near):
            stamp(layer, grid("title", "lantern"), x, y)
    _reflect(picture, near, JETTY)
    draw(draw(picture, "title", "banks"), "title", "boat")
    for x, y in ((96, 276), (116, 258), (296, 250), (312, 272), (279, 234)):
        picture[shape(picture, "oval", (x - 5, y + 3, x + 9, y + 8)) & (Y % 2 == 0)] = "U"
        stamp(picture, grid("title", "float"), x, y)
    _foreground(picture)
    campaign = art.parent.parent / "lanterns" / "art"
    save(picture, campaign / "title.png")
    save(enlarged(outlined(draw(blank(32, 32), "title", "icon")), 2), campaign / "icon.png")
