"""What the campaign's scenes speak of, and so must show: the chain, the dragon in flight, the changed valley."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from studio.figures.canvas import CLEAR, SHADOW, Picture, blank, outlined, save, stamp, swapped
from studio.figures.drawing import fill
from studio.figures.monsters import Puppet, turn
from studio.figures.props import framed, large
from studio.figures.signs import edged
from studio.figures.sources import HERE, grid, grids
from studio.scenery.lettering import CHARACTERS

Frames = list[Picture]

LINK = 10  # Pixels from one flat link to the next.


def _grid(name: str) -> Picture:
    return grid("story", name)


def _raised(body: Picture, height: int) -> Picture:
    """Outlined, and that far above the spot that it is sorted by."""
    frame = blank(body.shape[1] + 2, max(body.shape[1] + 2, body.shape[0] + height + 6))
    return outlined(stamp(frame, body, 1, frame.shape[0] - 4 - height - body.shape[0]))


def _chain(frame: Picture, top: int, bottom: int, sag: float = 0, lean: int = 0) -> Picture:
    """Lays links down the middle of a frame. `lean` is how far aside its top end lies."""
    for name, start in (("link_flat", top), ("link_edge", top + LINK // 2)):
        link = edged(_grid(name))
        for y in range(start, bottom - LINK // 2, LINK):
            along = (y - top) / (bottom - top)
            aside = sag * math.sin(along * 2 * math.pi) + lean * (1 - along)
            stamp(frame, link, round((frame.shape[1] - link.shape[1]) / 2 + aside), y)
    return frame


def _chains() -> Iterator[tuple[str, Frames]]:
    """The summit's runs from the Great Lantern to a ring in the middle of the dais."""
    def anchored() -> Picture:
        return stamp(blank(48, 144), edged(large("story", "ring")), 15, 128)
    whole = _chain(anchored(), 0, 136)
    yield "chain_flat", [whole] * 4
    yield "chain_hot_flat", [swapped(whole, "1234", glow) for glow in ("mrRY", "rRyY", "rRYP", "rRyY")]
    broken = _chain(_chain(anchored(), 0, 28, 2), 66, 136, 5, 12)
    for x, y in ((12, 36), (31, 42), (20, 52)):
        stamp(broken, edged(_grid("link_flat")[:4]), x, y)
    yield "chain_broken_flat", [broken] * 4
    fetter = stamp(blank(28, 28), np.rot90(_chain(blank(10, 28), 0, 28)), 0, 17)
    yield "fetter_flat", [fetter] * 4

    def collared() -> Picture:
        return stamp(blank(32, 112), edged(large("story", "collar")), 1, 92)
    yield "spring_chain_flat", [_chain(collared(), 0, 98, 5)] * 4
    yield "spring_chain_taut_flat", [_chain(collared(), 0, 98, shiver) for shiver in (0, 1, 0, -1)]
    yield "spring_collar_flat", [swapped(collared(), "bC", "65")] * 4


def _flying_dragon(ground: int) -> Frames:
    """Westward, over her shadow, which lies on that row."""
    puppet = Puppet(HERE / "puppets/mist_dragon.txt", HERE / "puppets/poses/mist_dragon_flying.txt")
    centred = np.eye(4)
    centred[:3, 3] = (0, 33, -42)
    view = np.diag([1.2] * 3 + [1]) @ turn(0, 1, 100) @ centred
    frames = []
    for step in range(4):
        body = puppet.frame("walk", step, view)
        frame = blank(body.shape[1], ground + 9)
        spine = [n for x in range(20, 130, 18) for n in (x, ground + 2 * math.sin(x + step))]
        fill(frame, "lock", SHADOW, 5, 2, *spine)
        frames.append(stamp(frame, body[:frame.shape[0]]))
    return frames


def _chalked_door(character: str) -> Picture:
    chalk = np.array([list(row.replace("#", "P")) for row in CHARACTERS[character].split()])
    door = swapped(grid("props", "door_locked"), "YPyK43", "rrrrr2")
    return framed(stamp(door, chalk, 4, 3), shadow=False)


def _props() -> Iterator[tuple[str, Frames]]:
    yield from _chains()
    yield "dragon_flying", _flying_dragon(145)
    low = _flying_dragon(108)
    yield "dragon_low_west", low
    yield "dragon_low_east", [np.fliplr(frame) for frame in low]
    yield "link_flat", [stamp(blank(12, 12), edged(_grid("link_flat")), 1, 2)] * 4
    for name in ("fox", "fox_asleep", "buckets", "oar", "cold_fire", "bundle"):
        yield name, [framed(_grid(name))] * 4
    for name in ("new_well", "pit", "coop", "basket"):
        yield name, [framed(large("story", name), shadow=name != "pit")] * 4
    yield "swallow", [_raised(_grid("swallow"), 62)] * 4
    yield "tablets", [_raised(_grid("tablets"), 13)] * 4
    yield "door_chalked_west", [_chalked_door("回")] * 4
    yield "door_chalked_east", [_chalked_door("家")] * 4
    flicker = ("YP", "YP", "yY", "YY")
    yield "sky_lantern_lit", [_raised(swapped(_grid("paper_lantern"), "YP", glow), 30) for glow in flicker]
    yield "river_lantern_lit", [framed(swapped(_grid("river_lantern"), "YP", glow), False) for glow in flicker]
    stand = framed(np.pad(_grid("lamp_stand"), ((9, 0), (2, 1)), constant_values=CLEAR))
    yield "hearth_flame_lit", [stamp(stand.copy(), flame, 4, 1) for flame in grids("props")["flame"]]


def build(art: Path) -> None:
    for name, frames in _props():
        save(np.hstack(frames), art.parents[1] / "lanterns/art/props" / f"{name}.png")
