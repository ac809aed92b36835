"""Reads the text sources: files of sections, each headed `== NAME...`, with `#` comment lines."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, Picture

HERE = Path(__file__).parent


def sections(path: Path) -> Iterator[tuple[list[str], list[list[str]]]]:
    """Yields the words of each heading, and the words of each line under it."""
    lines = [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]
    for section in ("\n" + "\n".join(lines)).split("\n== ")[1:]:
        heading, *body = (line.split() for line in section.splitlines())
        yield heading, body


def _grid(rows: tuple[str, ...], top: int, mirrored: bool) -> Picture:
    width = max(map(len, rows))
    picture = np.array([list(row.ljust(width, CLEAR)) for row in ("",) * top + rows])
    return np.hstack([picture, picture[:, ::-1]]) if mirrored else picture


@cache
def grids(file: str) -> dict[str, list[Picture]]:
    """Pixel grids by name, from grids/FILE.txt.

    Grids stand side by side. A heading names each of them, or gives one name to all as its frames.
    `NAME|` is the left half of a symmetric picture; a last word `@N` puts N empty rows on top.
    """
    found: dict[str, list[Picture]] = {}
    for names, lines in sections(HERE / "grids" / f"{file}.txt"):
        top = int(names.pop()[1:]) if names[-1].startswith("@") else 0
        count = len(lines[0])
        if any(len(line) != count for line in lines) or len(names) not in (1, count):
            raise ValueError(f"grids/{file}.txt: every line of {names[0]} needs one word for each grid")
        for name, rows in zip(names * count, zip(*lines)):
            found.setdefault(name.rstrip("|"), []).append(_grid(rows, top, name.endswith("|")))
    return found


def grid(file: str, name: str) -> Picture:
    return grids(file)[name][0]
