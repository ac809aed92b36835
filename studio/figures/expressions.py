"""The expressions of portraits, which are saved beside each as NAME_EXPRESSION_face."""

from studio.figures.canvas import Picture, stamp, swapped
from studio.figures.sources import grid

# Each expression's sign, and where that goes.
EXPRESSIONS = {"happy": ("sparkle", 39, 3), "sad": ("tear", 14, 28), "angry": ("vein", 38, 4),
               "surprised": ("startle", 38, 2)}
# By a face's own eyes; any others are brown.
_IRISES = {"bright": "b", "foxy": "Y", "serene": "Y", "hollow": "n"}


def draw_eyes(picture: Picture, expression: str, own: str) -> None:
    eye = swapped(grid("expressions", f"{expression}_eyes"), "i", _IRISES.get(own, "6"))
    stamp(picture, eye, 14, 20)
    stamp(picture, eye[:, ::-1], 26, 20)


def draw_mouth(picture: Picture, expression: str) -> None:
    stamp(picture, grid("expressions", f"{expression}_mouth"), 20, 32)


def signed(picture: Picture, expression: str) -> Picture:
    """With the sign that tells the expression even through a beard or on a beast."""
    sign, x, y = EXPRESSIONS[expression]
    return stamp(picture.copy(), grid("expressions", sign), x, y)
