"""Flat things: floors, walls and what hangs on them, and the sky."""

import random
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from studio.signature.lettering import lettered
from studio.signature.palette import RAMPS, blank, colour
from studio.signature.solids import Array

TILE = 20
Box = tuple[int, int, int, int]  # left, top, width, height

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def fill(image: Image.Image, box: Box, ink: str, alpha: int = 255) -> None:
    image.alpha_composite(Image.new("RGBA", box[2:], colour(ink, alpha)), box[:2])


def _plate(tile: Image.Image, x: int, y: int, dice: random.Random) -> None:
    fill(tile, (0, 0, TILE, TILE), "steel2")
    fill(tile, (0, 0, TILE, TILE), "steel1", 70 * ((x // 2 + y // 2) % 2))
    for box, is_edge, ink in (((0, 0, 1, TILE), x % 2 == 0, "steel3"), ((0, 0, TILE, 1), y % 2 == 0, "steel3"),
                              ((TILE - 1, 0, 1, TILE), x % 2, "steel0"), ((0, TILE - 1, TILE, 1), y % 2, "steel0")):
        fill(tile, box, ink, 130 * is_edge)
    fill(tile, (3 + 12 * (x % 2), 3 + 12 * (y % 2), 2, 2), "steel1")
    fill(tile, (3 + 12 * (x % 2), 3 + 12 * (y % 2), 1, 1), "steel3")
    for row in range(3 if dice.random() < 0.05 else 0):
        fill(tile, (6, 6 + 3 * row, 8, 1), "steel0")


def _checks(tile: Image.Image, x: int, y: int, dice: random.Random) -> None:
    fill(tile, (0, 0, TILE, TILE), "cream2")
    for corner in (0, TILE // 2):
        fill(tile, (corner, corner, TILE // 2, TILE // 2), "teal1", 190)


def _carpet(ramp: str, thread: str, tile: Image.Image, x: int, y: int) -> None:
    fill(tile, (0, 0, TILE, TILE), ramp + "1")
    pen = ImageDraw.Draw(tile)
    pen.line(((0, 10), (10, 0), (20, 10), (10, 20), (0, 10)), colour(ramp + "2"))
    if (x + y) % 2:
        fill(tile, (8, 10, 5, 1), thread)
        fill(tile, (10, 8, 1, 5), thread)


def _lawn(tile: Image.Image, x: int, y: int, dice: random.Random) -> None:
    fill(tile, (0, 0, TILE, TILE), "green1")
    fill(tile, (0, 0, TILE, TILE), "teal2", 50 * (x // 2 % 2))
    tufts = random.Random(dice.randrange(6))
    for _ in range(4):
        left, top = tufts.randrange(17), tufts.randrange(17)
        fill(tile, (left, top, 1, 2), "green2")
        fill(tile, (left + 2, top + 1, 1, 2), "green2")


def _soil(tile: Image.Image, x: int, y: int, dice: random.Random) -> None:
    fill(tile, (0, 0, TILE, TILE), "wood1")
    for row in range(4):
        fill(tile, (row * 7 % 11, 2 + row * 5, 8, 1), "wood2")


def _water(tile: Image.Image, x: int, y: int, dice: random.Random) -> None:
    fill(tile, (0, 0, TILE, TILE), "blue1")
    for row in range(3):
        fill(tile, ((x * 5 + row * 6) % 13, 3 + row * 6, 7, 1), "blue2" if row else "blue3")
    if (x + 2 * y) % 3 == 0:
        ImageDraw.Draw(tile).pieslice((5, 6, 15, 13), 20, 340, colour("green3"), colour("green2"))


def _boards(tile: Image.Image, x: int, y: int, dice: random.Random) -> None:
    fill(tile, (0, 0, TILE, TILE), "wood3")
    for row in range(4):
        fill(tile, (0, row * 5 + 4, TILE, 1), "wood2")
        fill(tile, ((x * 7 + row * 9) % TILE, row * 5, 1, 4), "wood2")


def _grating(tile: Image.Image, x: int, y: int, dice: random.Random) -> None:
    for line in range(0, TILE, 5):
        fill(tile, (line, 0, 2, TILE), "steel1")
    for line in range(0, TILE, 4):
        fill(tile, (0, line, TILE, 2), "steel2")


FLOORS: dict[str, Callable[[Image.Image, int, int, random.Random], None]] = {
    "plate": _plate, "checks": _checks, "lawn": _lawn, "soil": _soil, "boards": _boards, "grating": _grating,
    "water": _water,
    "carpet": lambda tile, x, y, _: _carpet("violet", "pink2", tile, x, y),
    "plush": lambda tile, x, y, _: _carpet("red", "gold2", tile, x, y),
}


def floor(kind: str, cells: Box) -> Image.Image:
    left, top, width, height = cells
    image, dice = blank(width * TILE, height * TILE), random.Random(left * 64 + top)
    for y in range(height):
        for x in range(width):
            tile = blank(TILE, TILE)
            FLOORS[kind](tile, left + x, top + y, dice)
            image.paste(tile, (x * TILE, y * TILE))
    return image


def wall(width: int, height: int, ramp: str, stripe: str) -> Image.Image:
    image, dado = blank(width, height), height * 2 // 3
    fill(image, (0, 0, width, height), ramp + "2")
    for x in range(0, width, 2 * TILE):
        fill(image, (x, 0, 1, dado), ramp + "1")
        fill(image, (x + 1, 0, 1, dado), ramp + "3", 150)
    fill(image, (0, dado, width, height - dado), "night3")
    for x in range(2, width - 1, 5):
        fill(image, (x, dado + 6, 1, height - dado - 10), "night2")
    for top, rows, ink, alpha in ((0, 5, ramp + "1", 255), (5, 3, ramp + "1", 110), (dado - 4, 4, stripe + "3", 70),
                                  (dado, 3, stripe + "2", 255), (dado + 1, 1, stripe + "4", 255),
                                  (dado + 3, 3, stripe + "2", 70), (height - 3, 3, "night1", 255)):
        fill(image, (0, top, width, rows), ink, alpha)
    return image


def cut_window(image: Image.Image, box: Box) -> None:
    left, top, width, height = box
    pen = ImageDraw.Draw(image)
    for inset, ink in enumerate(("steel0", "steel4", "steel3", "steel1", None)):
        pen.rounded_rectangle((left + inset, top + inset, left + width - 1 - inset, top + height - 1 - inset),
                              min(14, height // 2 - 1) - inset, colour(ink) if ink else colour("blue3", 22))
    for x in range(left + 16, left + width - 26, 64):
        pen.line((x, top + height - 9, x + 12, top + height - 21), colour("blue4", 70), 2)


def hang_neon(image: Image.Image, words: str, ramp: str, centre: tuple[int, int], zoom: int = 1) -> None:
    letters = lettered(words, ramp + "4")
    letters = letters.resize((letters.width * zoom, letters.height * zoom), 0)
    board = blank(letters.width + 12, 7 * zoom + 7)
    ImageDraw.Draw(board).rounded_rectangle((0, 0, board.width - 1, board.height - 1), 3, colour("night1"),
                                            colour(ramp + "2"))
    halo = blank(*board.size)
    halo.paste(letters, (6, 4 - zoom // 2 - 1))
    board.paste(colour(ramp + "1"), mask=halo.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    board.alpha_composite(halo)
    image.alpha_composite(board, (centre[0] - board.width // 2, centre[1] - board.height // 2))


def dithered(levels: Array, inks: list[str]) -> Image.Image:
    """Levels from 0 to 1, in those inks."""
    height, width = levels.shape
    grain = np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
    steps = np.clip(levels * (len(inks) - 1) + 0.5 + (grain - 0.5) * 0.7, 0, len(inks) - 1).astype(int)
    return Image.fromarray(np.array([colour(ink) for ink in inks], np.uint8)[steps])


def sky(width: int, height: int) -> Image.Image:
    """Stars on a nebula. It repeats without a seam."""
    dice = np.random.RandomState(41)
    waves = np.hypot(*np.meshgrid(np.fft.fftfreq(width, 1), np.fft.fftfreq(height, 1))) + 0.004
    cloud = np.fft.ifft2(np.fft.fft2(dice.standard_normal((height, width))) / waves ** 2.3).real
    cloud = (cloud - cloud.mean()) / cloud.std() * 0.24 + 0.3
    image = dithered(cloud, ["night0", "night1", "violet0", "violet1", "pink0"])
    for star in range(width * height // 420):
        x, y = dice.randint(2, width - 2), dice.randint(2, height - 2)
        ramp = ("blue", "steel", "pink", "gold", "steel")[star % 5]
        if star % 23 == 0:
            fill(image, (x - 2, y, 5, 1), ramp + "2")
            fill(image, (x, y - 2, 1, 5), ramp + "2")
        image.putpixel((x, y), RAMPS[ramp][4 if star % 23 == 0 else 2 + star % 3])
    return image


def planet(radius: int) -> Image.Image:
    """A ringed giant."""
    y, x = np.mgrid[-radius - 1:radius + 1, -2 * radius:2 * radius] / radius
    along, across = x * 0.96 - y * 0.28, y * 0.96 + x * 0.28
    bulge = np.sqrt(np.maximum(0, 1 - x * x - y * y))
    latitude = across - 0.22 * bulge
    light = 0.3 - 0.4 * x - 0.3 * y + 0.38 * bulge + 0.07 * np.sin(latitude * 19) + 0.06 * np.sin(latitude * 7)
    image = dithered(light, ["violet0", "violet1", "pink1", "orange1", "orange2", "orange3", "orange4"])
    image.putalpha(Image.fromarray((255 * (bulge > 0)).astype(np.uint8)))
    orbit = np.hypot(along, across / 0.22)
    is_ring = (orbit > 1.3) & (orbit < 1.95) & (abs(orbit - 1.7) > 0.04) & ((across > 0) | (bulge == 0))
    rings = dithered(0.5 + 0.25 * np.sin(orbit * 22) - 0.2 * x, ["violet2", "cream1", "cream2", "cream3"])
    image.paste(rings, mask=Image.fromarray(is_ring))
    return image
