"""Halfway House's colours: a roadside diner in deep space. Each ramp runs from its outline to its highlight."""

from PIL import Image

Colour = tuple[int, int, int, int]

_RAMPS = {
    "night": "070516 100c2a 1b1740 2a2658 434379",
    "steel": "171533 34345e 565c8a 8590b5 c0cde2",
    "cream": "40304f 96819a cdbdc0 f1e5d4 fffcf4",
    "teal": "0b2540 11566a 1a8c8c 3fc7b0 a5f5d8",
    "pink": "3d1145 851c6b cf3389 ff6fa8 ffc9dc",
    "orange": "471a33 a03c2e e56f2d ffa83e ffe08a",
    "blue": "131750 24389c 3868dc 5fa8ff bdeaff",
    "green": "0e2a31 1c5c42 399446 7ecb4e d6f58a",
    "red": "360e2c 7d1638 c92a3e f55f55 ffb199",
    "gold": "452724 96601f d9a520 ffdc45 fff8b0",
    "violet": "150d33 2b1a5a 47298a 7549c2 b08cf0",
    "wood": "241222 4a2630 764236 a5683f d39a5e",
    "fair": "52263e c4756a eba685 fbcda8 ffe9cf",
    "tan": "40202f 9a5548 c9835a e8ab76 f9d3a0",
    "brown": "26132a 57302f 8a4f3a b0714b d69c6c",
}
RAMPS: dict[str, list[Colour]] = {
    name: [(int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16), 255) for code in codes.split()]
    for name, codes in _RAMPS.items()}


def colour(name: str, alpha: int = 255) -> Colour:
    """A ramp's name and a step along it, as in "teal3"."""
    return (*RAMPS[name[:-1]][int(name[-1])][:3], alpha)


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height))


def tiled(frames: list[Image.Image], columns: int) -> Image.Image:
    width, height = frames[0].size
    sheet = blank(width * columns, height * -(-len(frames) // columns))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % columns * width, index // columns * height))
    return sheet
