"""The skin, the font, the icons, effects, and the sprites of things."""

import json
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw

from studio.signature import icons, lettering, props
from studio.signature.deck import PITCH
from studio.signature.files import save
from studio.signature.palette import blank, colour, tiled
from studio.signature.solids import Model
from studio.signature.surfaces import fill

_EFFECT_SIDE, _EFFECT_FRAMES = 64, 6


def _frame(cut: int, *inks: str) -> Image.Image:
    """Two corners are cut off, as a ticket's are. The inks go from the edge inwards."""
    image = blank(24, 24)
    for inset, ink in enumerate(inks):
        near, far, slant = inset, 23 - inset, max(1, cut - inset // 2)
        half = [(near + slant, near), (far, near), (far, far - slant)]
        ImageDraw.Draw(image).polygon(half + [(23 - x, 23 - y) for x, y in half], colour(ink))
    return image


def _arrow(size: tuple[int, int], ramp: str, *corners: tuple[int, int]) -> Image.Image:
    image = blank(*size)
    ImageDraw.Draw(image).polygon(corners, colour(ramp + "3"), colour(ramp + "0"))
    return image


def _skin() -> dict[str, Image.Image]:
    panel, shadow = _frame(6, "night0", "teal3", "teal1", "night1"), blank(18, 7)
    for box in ((17, 1, 6, 2), (21, 1, 2, 6), (1, 21, 6, 2), (1, 17, 2, 6)):
        fill(panel, box, "pink3")
    ImageDraw.Draw(shadow).ellipse((0, 0, 17, 6), colour("night0", 100))
    return {
        "panel": panel, "shadow": shadow, "slot": _frame(2, "teal1", "night0"),
        "prompt": _arrow((12, 11), "teal", (5, 0), (6, 0), (11, 5), (6, 10), (5, 10), (0, 5)),
        "button": _frame(4, "night0", "teal2", "night2"), "button_focus": _frame(4, "night0", "pink4", "pink1"),
        "cursor": _arrow((8, 8), "pink", (1, 0), (7, 3), (7, 4), (1, 7)),
        "more": _arrow((9, 6), "teal", (0, 0), (8, 0), (4, 5)),
        "marker": _arrow((13, 11), "gold", (0, 0), (6, 3), (12, 0), (6, 10))}


def _rays(t: float, count: int, reach: float = 28) -> list[tuple[float, float]]:
    angles = (index * math.tau / count + 0.4 for index in range(count))
    return [(32 + math.cos(angle) * reach * t ** 0.6, 32 + math.sin(angle) * reach * t ** 0.6) for angle in angles]


def _hit(pen: ImageDraw.ImageDraw, t: float) -> None:
    for size, ink in ((1, "orange3"), (0.7, "cream4")) if t < 0.6 else ():
        spikes = zip(_rays(t, 14, 34 * size), _rays(t, 14, 12 * size))
        pen.polygon([pair[index % 2] for index, pair in enumerate(spikes)], colour(ink))
    for inner, outer in zip(_rays(t, 7, 22), _rays(t, 7, 30)) if t > 0.4 else ():
        pen.line((inner, outer), colour("gold3"), 2)


def _shock(pen: ImageDraw.ImageDraw, t: float) -> None:
    for fork in (0, 2):
        path = [(32 + (4 + 14 * t) * math.sin(step * 2.4 + t * 17 + fork), step * 9) for step in range(8)]
        pen.line(path, colour("gold2"), round(5 - 4 * t))
        pen.line(path, colour("cream4"), 1 + (t < 0.5))


def _frost(pen: ImageDraw.ImageDraw, t: float) -> None:
    for x, y in _rays(t, 6, 22) + _rays(t, 3, 8):
        size = 11 * (1.15 - t)
        pen.polygon(((x, y - size), (x + size / 2, y), (x, y + size), (x - size / 2, y)),
                    colour("blue4"), colour("blue2"))


def _splash(ramp: str, pen: ImageDraw.ImageDraw, t: float) -> None:
    for x, y in _rays(t, 9, 26) + _rays(t, 4, 11):
        size, y = 6 * (1.2 - t), y + 14 * t * t - 8
        pen.ellipse((x - size, y - size, x + size, y + size), colour(ramp + "3"), colour(ramp + "1"))


def _rising(ramp: str, pen: ImageDraw.ImageDraw, t: float) -> None:
    pen.ellipse((32 - 22 * t, 56 - 6 * t, 32 + 22 * t, 56 + 6 * t), outline=colour(ramp + "3"))
    for index in range(6):
        x, y, size = 14 + index * 7, 58 - t * 34 - index * 11 % 18, 2 + (index + round(t * 6)) % 2
        pen.line((x - size, y, x + size, y), colour(ramp + "4"))
        pen.line((x, y - size, x, y + size), colour(ramp + "4"))


_EFFECTS: dict[str, Callable[[ImageDraw.ImageDraw, float], None]] = {
    "hit": _hit, "shock": _shock, "frost": _frost, "splash": partial(_splash, "blue"), "splat": partial(_splash, "red"),
    "soup": partial(_splash, "orange"), "poof": partial(_splash, "cream"), "heal": partial(_rising, "green"),
    "level_up": partial(_rising, "gold"), "boost": partial(_rising, "pink")}


def build(art: Path) -> None:
    for name, image in _skin().items():
        save(image, art / "ui" / name)
    sheet, description = lettering.font()
    save(sheet, art / "fonts/halfway")
    (art / "fonts/halfway.json").write_text(json.dumps(description, ensure_ascii=False) + "\n", "utf-8")
    for name in icons.ICONS:
        save(icons.render(name), art / "icons" / name)
    save(icons.render("parcel").resize((64, 64), 0), art / "parcel")
    for name, draw in _EFFECTS.items():
        frames = [blank(_EFFECT_SIDE, _EFFECT_SIDE) for _ in range(_EFFECT_FRAMES)]
        for index, frame in enumerate(frames):
            draw(ImageDraw.Draw(frame), (index + 1) / _EFFECT_FRAMES)
        save(tiled(frames, _EFFECT_FRAMES), art / "effects" / name)
    for name, (make, size, foot) in props.SPRITES.items():
        model = Model()
        make(model)
        save(tiled([model.render(size, foot, 1, PITCH)] * 4, 4), art / "props" / name)
