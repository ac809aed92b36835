"""Terrains: a shape for each set of corners, and a painter that dresses the shape.

A painter works on a canvas of 2 x 2 cells with the tile in its middle, so that edges can be shaded
from what lies just beyond the tile.
"""

import random
from collections.abc import Callable, Sequence

import numpy as np

from .canvas import CELL, Canvas, Field, Mask, grow, rim, shift, shrink
from .tilesets import FULL, Frames, Terrain

PAD = CELL // 2
SIZE = 2 * CELL
Painter = Callable[[Mask, int], Canvas | Frames]
Texture = Callable[[int], Canvas]

TUFTS = ("~.~ ~~~", "..~. ~.~.~ .~~~.", "+.+ .+.", "g.g.g .ggg.", ".i.i i.i. g.g.", "~ ~", ".+ +.")
GRIT = ("+++", "cc", "pp cc", "ccc. ..cc", ".pp. pddc .cc~", "+", "~")
CAVE_GRIT = ("~~~", "~~. .~~~", "2 _", "~", ".22. 2211 .___", "_.. ._. .__", "~~")


def _axes() -> tuple[Field, Field]:
    x, y = Canvas(SIZE, SIZE).coordinates()
    return (x - PAD + 0.5) / CELL, (y - PAD + 0.5) / CELL


def rounded(corners: int, variant: int, level: float, ragged: float) -> Mask:
    """A natural outline that meets its neighbours' at the tile's sides, whatever their variant."""
    x, y = _axes()
    u, v = (0.5 * t + 0.5 * t * t * (3 - 2 * t) for t in (np.clip(x, 0, 1), np.clip(y, 0, 1)))
    weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
    height = sum(weight * (corners >> bit & 1) for bit, weight in enumerate(weights))
    swell = np.sin(np.pi * u) * np.sin(np.pi * v) * 1.3 * (0.13, -0.11, 0.02)[variant % 3]
    teeth = ragged * (np.sin(x * 6 * np.pi + np.sin(y * 2 * np.pi)) + np.sin(y * 4 * np.pi + 1))
    inside: Mask = height + swell + teeth > level
    return inside


def squared(corners: int, reach: int) -> Mask:
    """A built outline: a square that spreads `reach` pixels from each corner."""
    x, y = (np.clip(axis, 0, 1) * CELL for axis in _axes())
    squares: Mask = np.logical_or.reduce([
        (abs(x - CELL * (bit & 1)) < reach) & (abs(y - CELL * (bit >> 1)) < reach)
        for bit in range(4) if corners >> bit & 1])
    return squares


def terrain(painter: Painter, weights: tuple[int, ...] = (1, 1, 1, 1), level: float = 0.5,
            ragged: float = 0.04, reach: int = 0, edges: bool = True) -> Terrain:
    def tile(corners: int, variant: int) -> Frames:
        if reach or corners == FULL:
            drawn = painter(squared(corners, reach or CELL), variant)
        else:
            drawn = painter(rounded(corners, variant, level, ragged), variant)
        return [each.crop(PAD, PAD, CELL, CELL) for each in ([drawn] if isinstance(drawn, Canvas) else drawn)]
    return Terrain(tile, weights, (1 if reach else 3) if edges else 0)


def flecked(colour: str, marks: Sequence[str]) -> Texture:
    """Plain ground with a few small marks; variant 0 has none, and later ones have the bolder marks."""
    def texture(variant: int) -> Canvas:
        canvas, dice = Canvas(SIZE, SIZE, colour), random.Random(variant)
        for n, (x, y) in enumerate(dice.sample([(0, 1), (8, 0), (1, 9), (8, 8)], min(variant, 3))):
            mark = marks[(variant - 1) % len(marks)] if n == 0 else dice.choice((*marks[:2], *marks[-2:]))
            canvas.text(mark, PAD + x + dice.randint(0, 3), PAD + y + dice.randint(0, 3))
        return canvas
    return texture


def rocky(ramp: str, seeds: Sequence[tuple[int, int]]) -> Texture:
    """Fitted stones in a crack, a shade, a body and a light colour. Variants move the last stone."""
    def texture(variant: int) -> Canvas:
        canvas, dice = Canvas(SIZE, SIZE, ramp[2]), random.Random(variant)
        x, y = canvas.coordinates()
        centres = [(sx + PAD + CELL * i, sy + PAD + CELL * j)
                   for i in (0, -1, 1) for j in (0, -1, 1) for sx, sy in seeds]
        cx, cy = centres[len(seeds) - 1]
        centres[len(seeds) - 1] = (cx + dice.randint(-2, 2), cy + dice.randint(-2, 2))
        if variant % 4 == 3:
            centres.append((cx + 2, cy + 4))
        owner = np.argmin([np.hypot(x - cx - 0.1, y - cy) for cx, cy in centres], axis=0)
        for index in np.unique(owner):
            stone = owner == index
            body = stone & shift(stone, -1, 0) & shift(stone, 0, -1)
            canvas.fill(ramp[3], rim(body, 0, 1))
            canvas.fill(ramp[1], rim(body, -1, -1))
            canvas.fill(ramp[0], stone & ~body)
        return canvas
    return texture


def crag(ramp: str) -> Texture:
    """Upright ribs of rock, broken by a ledge here and there."""
    def texture(variant: int) -> Canvas:
        canvas, dice = Canvas(SIZE, SIZE, ramp[2]), random.Random(variant)
        x, y = canvas.coordinates()
        row = (y - PAD) % CELL
        zigzag = abs(row - 8) // 3
        across = (x - PAD + zigzag) % CELL
        split = 9 + (np.sin(row * np.pi / CELL) * (-3, 2, 0, 3)[variant % 4]).round()
        for start, end in ((0 * split, split), (split, 0 * split + CELL)):
            rib = (across >= start) & (across < end)
            step = row - dice.randint(3, 10) - abs(across - start - 3) // 2
            canvas.fill(ramp[3], rib & (across == start + 1) & (step % 16 < 11))
            canvas.fill(ramp[1], rib & (across >= end - 3 - (step % 16 > 10)))
            if dice.random() < 0.7:
                canvas.fill(ramp[1], rib & (step == -1))
                canvas.fill(ramp[0], rib & (step == 0))
                canvas.fill(ramp[3], rib & (step > 0) & (step < 3) & (across < end - 2))
            canvas.fill(ramp[0], rib & (across == end - 1))
        return canvas
    return texture


def plain(texture: Texture) -> Painter:
    return lambda mask, variant: texture(variant).keep(mask)


def worn(texture: Texture, edge: str = "~") -> Painter:
    """Ground that lies a little below the turf round it."""
    def paint(mask: Mask, variant: int) -> Canvas:
        canvas = texture(variant).keep(mask)
        canvas.fill(edge, rim(mask, 1, 1))
        canvas.fill("~", mask & ~shrink(mask, 2))
        x, y = canvas.coordinates()
        blades = mask & (rim(mask, 0, -2) & (x % 8 % 3 == 0) | rim(mask, 0, 2) & (x % 8 == 5)
                         | (rim(mask, 2, 0) | rim(mask, -2, 0)) & (y % 8 % 5 == 1))
        canvas.keep(~blades).fill("_", rim(~mask | blades, 0, -1))
        canvas.fill("+", rim(~mask | blades, 0, 1))
        return canvas
    return paint


def tint(colour: str) -> Painter:
    """A veil of light or shade with a grassy fringe, for any ground."""
    def paint(mask: Mask, variant: int) -> Canvas:
        canvas = Canvas(SIZE, SIZE)
        x, y = canvas.coordinates()
        canvas.fill(colour, shrink(mask) | grow(mask) & ((x + y // 2) % 2 == 0))
        return canvas
    return paint


def loose(ramp: str, crowd: int = 1) -> Painter:
    """Separate stones or leaves in a shadow, a shade, a body and a light colour."""
    def paint(mask: Mask, variant: int) -> Canvas:
        canvas, dice = Canvas(SIZE, SIZE), random.Random(variant)
        shapes = (".3322. 322221 .21110 ..000.", ".32. 2210 .00.", "332. 2221 0110", "32 10")
        for x, y in ((0, 0), (8, 1), (1, 8), (8, 8)) * crowd:
            left, top = PAD + x + dice.randint(0, 2 * crowd), PAD + y + dice.randint(0, 3)
            if mask[top + 1, left + 2]:
                canvas.text(dice.choice(shapes).translate(str.maketrans("0123", ramp)), left, top)
        return canvas
    return paint


def face(texture: Texture, outline: str) -> Painter:
    """A wall of rock, darker at its foot, with its shadow on the ground."""
    def paint(mask: Mask, variant: int) -> Canvas:
        canvas = texture(variant).keep(mask)
        canvas.fill("_", rim(mask, 0, -4) | rim(mask, -3, 0))
        canvas.fill("_", (shift(mask, 2, 3) | shift(mask, 3, 0)) & ~mask)
        canvas.fill(outline, mask & ~shrink(mask))
        return canvas
    return paint


def ledge(texture: Texture, lip: str) -> Painter:
    """The top of a cliff: `lip` is its overhang's dark and middle colour and its bright edge."""
    def paint(mask: Mask, variant: int) -> Canvas:
        canvas = texture(variant).keep(mask)
        blade = canvas.coordinates()[0] % 4
        fringe = mask | shift(mask, 0, 1) | shift(mask, 0, 2) & (blade > 0) | shift(mask, 0, 3) & (blade == 2)
        canvas.fill("_", shift(fringe, 0, 3) & ~fringe)
        canvas.fill(lip[0], grow(fringe) & ~fringe)
        canvas.fill(lip[1], fringe & ~mask)
        canvas.fill(lip[2], mask & ~shrink(mask))
        return canvas
    return paint


def _ripples(canvas: Canvas, colours: str, variant: int, frame: int) -> None:
    dice = random.Random(variant)
    for n in range(min(variant, 2)):
        x, y = PAD + dice.randint(0, 8), PAD + n * 8 + dice.randint(1, 5)
        wave = ("..11..", ".1..1. 1.22..", "11..11 ..22..", "...... .1111.")[(frame + variant + 2 * n) % 4]
        canvas.text(wave.translate(str.maketrans("12", colours if n == 0 else "+~")), x, y)


def water(colour: str, ripple: str, bank: str) -> Painter:
    """Sunken water under an earth bank (dark, middle), with foam that laps at the shore."""
    def paint(mask: Mask, variant: int) -> Frames:
        wet = shrink(mask) & shift(mask, 0, 4)
        frames = []
        for frame, lap in enumerate((1, 2, 3, 2)):
            canvas = Canvas(SIZE, SIZE, colour)
            x, y = canvas.coordinates()
            _ripples(canvas, ripple, variant, frame)
            canvas.fill("+", ~shrink(wet, 3))
            canvas.fill(ripple[0], shrink(wet, lap - 1) & ~shrink(wet, lap) & ((x + y) % 8 > lap * 2 - 3))
            canvas.fill(bank[1], ~wet)
            canvas.fill(bank[0], ~wet & (grow(wet) | (x % 4 == 0)))
            canvas.keep(mask).fill("_", grow(mask) & ~mask | rim(mask, 0, 1))
            frames.append(canvas)
        return frames
    return paint


def depths(colour: str, ripple: str) -> Painter:
    """Darker water, or a drop into the dark, with a dithered edge."""
    def paint(mask: Mask, variant: int) -> Frames:
        frames = [Canvas(SIZE, SIZE, colour) for _ in range(4 if ripple else 1)]
        for frame, canvas in enumerate(frames):
            x, y = canvas.coordinates()
            if ripple:
                _ripples(canvas, ripple, variant, frame)
            canvas.keep(shrink(mask) | grow(mask, 2) & (y % 2 == 0) & ((x + y * 2) % 8 < 6))
        return frames
    return paint


def boards(ramp: str, upright: bool = False) -> Texture:
    def texture(variant: int) -> Canvas:
        canvas, dice = Canvas(SIZE, SIZE, ramp[1]), random.Random(variant)
        for y in range(0, SIZE, 4):
            canvas.rect("+" if y % 16 == 4 else "~", 0, y, SIZE, 3 * (y % 8 == 4))
            canvas.rect(ramp[0], 0, y + 3, SIZE)
            canvas.rect("~", PAD + dice.randint(0, 10), y + dice.randint(0, 2), 5)
            if dice.random() < 0.3:
                canvas.text(f"{ramp[0]}{ramp[2]} " * 3, PAD + dice.randint(1, 13), y)
        if upright:
            canvas.image = canvas.image.rotate(90)
        return canvas
    return texture


def decking(texture: Texture) -> Painter:
    """Planks on a beam, which shades whatever is below."""
    def paint(mask: Mask, variant: int) -> Canvas:
        deck = mask & shift(mask, 0, -2)
        canvas = texture(variant).keep(deck)
        canvas.fill("_", shift(mask, 1, 2) & ~deck)
        canvas.fill("b", rim(deck, 0, -3))
        canvas.fill("a", deck & ~shrink(deck))
        return canvas
    return paint


def flagstones(ramp: str) -> Texture:
    """Cut stones in a joint, a body and a light colour."""
    cuts = (((0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)), ((0, 0, 10, 8), (10, 0, 6, 8), (0, 8, 16, 8)),
            ((0, 0, 16, 16),), ((0, 0, 7, 16), (7, 0, 9, 8), (7, 8, 9, 8)))

    def texture(variant: int) -> Canvas:
        canvas, dice = Canvas(SIZE, SIZE, ramp[0]), random.Random(variant)
        for left, top, width, height in cuts[variant % 4]:
            x, y = PAD + left, PAD + top
            canvas.rect(ramp[1], x, y, width - 1, height - 1)
            canvas.rect("+", x + 1, y, width - 3)
            canvas.rect(ramp[0], x + width - 2, y + height - 2)
            if dice.random() < 0.4:
                canvas.rect("~", x, y, width - 1, height - 1)
        canvas.fill("+", canvas.where(ramp[0]))
        if variant > 3:
            canvas.text(("_... ._.. .__. ...~", ".g.. gfg. .fgg")[variant % 2], PAD + 5, PAD + 5)
        return canvas
    return texture


def bordered(texture: Texture, border: str) -> Painter:
    """A texture inside rings of colour, listed from the outside in."""
    def paint(mask: Mask, variant: int) -> Canvas:
        canvas = texture(variant).keep(mask)
        canvas.fill("_", shift(mask, 1, 1) & ~mask)
        for colour in border:
            inner = shrink(mask)
            canvas.fill(colour, mask & ~inner)
            mask = inner
        return canvas
    return paint


def patterned(colour: str, motif: str) -> Texture:
    """A motif repeated every half cell."""
    def texture(variant: int) -> Canvas:
        canvas = Canvas(SIZE, SIZE, colour)
        for y in range(0, SIZE, PAD):
            for x in range(0, SIZE, PAD):
                canvas.text(motif, x, y)
        return canvas
    return texture
