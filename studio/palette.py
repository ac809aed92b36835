"""The one palette. Each ramp runs dark to light: shadows lean blue and lights lean yellow."""

Colour = tuple[int, int, int]


def _ramp(*codes: int) -> tuple[Colour, ...]:
    return tuple((code >> 16, code >> 8 & 0xFF, code & 0xFF) for code in codes)


INK = _ramp(0x1B1528, 0x332B45)
STONE = _ramp(0x4B4A63, 0x6E7187, 0x999FAB, 0xC8CCC8)
PAPER = _ramp(0xE9D8AE, 0xFFF6DD)
WOOD = _ramp(0x4A2C35, 0x744335, 0xA2683F, 0xCB9A5C)
SKIN = _ramp(0xD98E6B, 0xF7C79A)
RED = _ramp(0x7A2340, 0xB93A3E, 0xE8684A)
GOLD = _ramp(0xE59B35, 0xFBD560)
GREEN = _ramp(0x1F3F43, 0x2F6248, 0x4B8A4C, 0x7AB055, 0xB7D36E)
BLUE = _ramp(0x26356B, 0x30609A, 0x4597B8, 0x8FD6D4)
PLUM = _ramp(0x5E3A7A, 0xA05C9E, 0xEE9FB4)
JADE = _ramp(0x3FB08F)

PALETTE = INK + STONE + PAPER + WOOD + SKIN + RED + GOLD + GREEN + BLUE + PLUM + JADE
