"""The campaign's pictures for the old roads and the Shrine of Trials."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from studio.figures.canvas import Picture, blank, outlined, save
from studio.figures.drawing import fill
from studio.figures.props import framed


def _gong(step: int) -> Picture:
    body = blank(26, 30)
    for x in (1, 22):
        fill(body, "box", "mrR", x, 3, x + 2, 29)
        fill(body, "box", "123", x - 1, 27, x + 3, 29)
    fill(body, "poly", "deJ", 0, 0, 4, 2, 21, 2, 25, 0, 24, 5, 1, 5)
    for x in (9, 16):
        fill(body, "line", "p", x, 6, x, 9)
    fill(body, "oval", "7yY", 5, 9, 20, 24)
    fill(body, "oval", "7", 8, 12, 17, 21)
    fill(body, "oval", "7yY", 9, 13, 16, 20)
    body[12 + step % 2, 8 - step % 2] = "P"
    return framed(body)


def _ember_pot(step: int) -> Picture:
    body = blank(14, 20)
    fill(body, "curve", "5mr", 4, 8, 9, 8, 13, 12, 10, 19, 3, 19, 0, 12)
    fill(body, "oval", "k", 2, 6, 11, 10)
    for colour, radius, top in (("R", 3, 1), ("Y", 1.6, 4)):
        fill(body, "lock", colour, radius, 0.5, 7, 7, 7 - step % 2, 5, 6 + step % 3, top + step % 2)
    body[14, 3:11:2] = "Y"
    return framed(body)


def _nest(step: int) -> Picture:
    body = blank(12, 16)
    fill(body, "box", "6", 5, 11, 6, 15)
    fill(body, "oval", "78p", 0, 0, 11, 12)
    for y in (3, 6, 9):
        body[y][body[y] != "."] = "6"
    fill(body, "oval", "K", 4, 7, 7, 10)
    body[8 + step // 2, 5 + step % 2] = "Y"
    return framed(body)


def _little_lion(asleep: bool, step: int) -> Picture:
    body = blank(16, 26)
    fill(body, "box", "k12", 0, 22, 15, 25)
    fill(body, "oval", "123", 2, 14, 13, 23)
    for x in (3, 9):
        fill(body, "box", "234", x, 19, x + 3, 22)
    for x, y in ((0, 12), (10, 12), (0, 8), (10, 8), (2, 4), (8, 4), (5, 3)):
        fill(body, "oval", "deJ", x, y, x + 5, y + 5)
    fill(body, "oval", "234", 3, 8, 12, 17)
    fill(body, "poly", "mrR", 4, 18, 11, 18, 8, 21, 7, 21)
    body[13, 7:9], body[15, 5:11], body[19, 7:9] = "m", list("kPkkPk"), "Y"
    for x in (4, 9):
        body[11, x:x + 3] = list("kkk" if asleep else "PKP")
    if asleep:
        fill(body, "oval", "BCP", 9, 13, 10 + step, 14 + step)
    return framed(body)


def _incense(burning: bool) -> Picture:
    body = blank(8, 14)
    fill(body, "box", "7yY" if burning else "k12", 1, 10, 6, 12)
    fill(body, "box", "r" if burning else "2", 3, 4 if burning else 8, 4, 9)
    if burning:
        fill(body, "box", "Y", 3, 2, 4, 3)
    return outlined(body)


def build(art: Path) -> None:
    props: dict[str, Callable[[int], Picture]] = {
        "trial_gong": _gong, "ember_pot_lit": _ember_pot, "hornets_nest": _nest,
        "little_lion": partial(_little_lion, False), "little_lion_asleep": partial(_little_lion, True)}
    for name, frame in props.items():
        save(np.hstack([frame(step) for step in range(4)]), art / "props" / f"{name}.png")
    save(_incense(True), art / "ui" / "incense.png")
    save(_incense(False), art / "ui" / "incense_spent.png")
