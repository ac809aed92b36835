"""The game's typeface, which is also what its signs are written in."""

from pathlib import Path

from PIL import Image

from studio.signature.palette import blank, colour, tiled

CELL, BASELINE = (7, 9), 7


def _glyphs() -> dict[str, list[str]]:
    lines = (Path(__file__).parent / "glyphs.txt").read_text("utf-8").splitlines()[1:]
    return {line[0]: line[2:].split() for line in lines}


GLYPHS = _glyphs()


def _glyph(character: str, ink: str) -> Image.Image:
    rows = GLYPHS.get(character, [".."])
    image = blank(max(map(len, rows)), CELL[1])
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark == "#":
                image.putpixel((x, y + 1), colour(ink))
    return image


def lettered(words: str, ink: str) -> Image.Image:
    glyphs = [_glyph(character, ink) for character in words]
    image, x = blank(sum(glyph.width + 1 for glyph in glyphs) - 1, CELL[1]), 0
    for glyph in glyphs:
        image.paste(glyph, (x, 0))
        x += glyph.width + 1
    return image


def font() -> tuple[Image.Image, dict[str, object]]:
    """A sheet, and the description that goes beside it."""
    characters = "".join(GLYPHS)
    sheet = tiled([_glyph(character, "cream4").crop((0, 0, *CELL)) for character in characters], 16)
    rows = [characters[first:first + 16] for first in range(0, len(characters), 16)]
    return sheet, {"cell": CELL, "baseline": BASELINE, "space": 3, "characters": rows}
