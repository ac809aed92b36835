"""The stock pixel font, in two sizes. Its accented letters are put together from the plain ones and marks.txt."""

import json
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, Picture, blank, save, sheet, stamp, swapped
from studio.figures.sources import sections

HERE = Path(__file__).parent
CELL_WIDTH, COLUMNS = 12, 24
# The rows above a capital, for its accent, and below the line.
HEADROOM, DEPTH = 3, 3
ACCENTED = [chr(code) for code in (*range(0xC0, 0x180), *range(0x1CD, 0x1D5), *range(0x218, 0x21C))]
CARON, OGONEK = "\u030c", "\u0328"
# Inside the cell, so that an accent may be wider than its letter.
LEFT = 1


@dataclass(frozen=True)
class Size:
    capital: int
    space: int


def _read(name: str) -> list[tuple[str, Picture]]:
    return [(name, np.array([list(row) for row in rows]))
            for names, lines in sections(HERE / f"{name}.txt")
            for name, rows in zip(names, zip(*lines, strict=True), strict=True)]


def _marks() -> dict[str, list[Picture]]:
    marks: dict[str, list[Picture]] = {}
    for code, grid in _read("marks"):
        marks.setdefault(chr(int(code, 16)), []).append(grid)
    return marks


def _accented(character: str, cells: dict[str, Picture], size: Size) -> Picture | None:
    parts = unicodedata.normalize("NFD", character)
    if len(parts) != 2:
        return None
    letter, mark = parts[0], parts[1]
    is_below = unicodedata.combining(mark) < 230
    if not is_below:
        letter = {"i": "ı", "j": "ȷ"}.get(letter, letter)
    cell = cells[letter].copy()
    rows, columns = np.nonzero(cell != CLEAR)
    width = columns.max() + 1 - LEFT
    # Czech and Slovak set the caron beside a tall stem, and Latvian turns the cedilla of a g to stand above it.
    if mark == CARON and letter in "dltL":
        return stamp(cell, cells["'"], width - 2 if letter == "L" else width + (letter == "d"), 0)
    if character == "ģ":
        mark, is_below = "\u0301", False
    grid = _marks()[mark][1 - width % 2]
    x = LEFT + (width - grid.shape[1]) // (1 if mark == OGONEK else 2)
    y = HEADROOM + size.capital if is_below else rows.min() - 1 - grid.shape[0]
    return stamp(cell, grid, max(x, 0), max(y, 0))


def _build_size(size: Size, folder: Path) -> None:
    name, height = f"wayfare_{size.capital}", HEADROOM + size.capital + DEPTH
    cells = {character: stamp(blank(CELL_WIDTH, height), grid, LEFT, HEADROOM) for character, grid in _read(name)}
    cells["Đ"] = cells["Ð"]
    for character in ACCENTED:
        if (cell := _accented(character, cells, size)) is not None:
            cells[character] = cell
    order = "".join(sorted(cells))
    rows = [order[start:start + COLUMNS] for start in range(0, len(order), COLUMNS)]
    pictures = [[cells.get(character, blank(CELL_WIDTH, height)) for character in row.ljust(COLUMNS)]
                for row in rows]
    save(swapped(sheet(pictures), "X", "P"), folder / f"{name}.png")
    description = {"cell": [CELL_WIDTH, height], "baseline": HEADROOM + size.capital, "space": size.space,
                   "characters": rows}
    (folder / f"{name}.json").write_text(json.dumps(description, indent=2, ensure_ascii=False) + "\n", "utf-8")


def build(missions: Path) -> None:
    for size in (Size(capital=7, space=3), Size(capital=9, space=4)):
        _build_size(size, missions / "base" / "art" / "fonts")
