"""What is left of the river once the dragon has gone: a sheet, and the hidden layers that hold it."""

import numpy as np

from . import terrain as t
from .canvas import Canvas, Mask, grow, rim, shift, shrink
from .place import Place
from .sheets import GROUND_WEIGHTS, speck
from .tilesets import Sheet

CRACKS = ("b.... .b..b .bbb. b...b", "..b... bbb... ...bb. ...b.b", "43. 332 .~~", ".b... .bbb. b...b",
          "p.p.p.. ppppppP p.p.p..", "+++", "~~")


def bed(mask: Mask, variant: int) -> Canvas:
    """Cracked mud, sunk under the same bank as the water was."""
    canvas = t.flecked("c", CRACKS)(variant)
    floor = shrink(mask) & shift(mask, 0, 5)
    canvas.fill("+", shrink(floor, 3))
    canvas.fill("_", floor & ~shift(floor, 1, 2))
    canvas.fill("b", ~floor)
    canvas.fill("a", ~floor & (grow(floor) | (canvas.coordinates()[0] % 4 == 0)))
    canvas.keep(mask).fill("_", grow(mask) & ~mask | rim(mask, 0, 1))
    return canvas


def sheet(first_gid: int) -> Sheet:
    stamps = {"dead_lily": speck("..dddd.... .dpdddbb.. dpddb..... dddddbbb.. .bbbbbaa.."),
              "river_stones": speck("..443...... .44332..... .33221..43. ..~~~..4332 .43.....~~. .22~.......")}
    return Sheet("riverbed", first_gid, stamps, {
        "riverbed": t.terrain(bed, GROUND_WEIGHTS, ragged=0.015),
        "brook": t.terrain(t.water("v", "w~", "bb"), (3, 1, 1, 1), level=0.62, ragged=0.03)})


def when_dry(p: Place, water: dict[str, Mask], brook: Mask | None = None) -> None:
    """Gives each layer of water a hidden twin, "dry NAME", which valley.lua lays in its place.

    Call it last, so that it takes no random number from the rest of the layout.
    """
    for name, area in water.items():
        p.paint("riverbed", area, f"dry {name}")
    if "deep" in p.layers:
        river = next(iter(water.values()))
        brook = ~p.everywhere if brook is None else brook & river
        p.paint("brook", brook, "dry deep")
        p.strew("river_stones river_stones dead_lily", river & ~grow(brook), 0.2, "dry lilies")
    if "works" in p.layers:
        falls = [gid for row in p.kit.stamps["waterfall"] for gid in row]
        p.layer("dry works")[:] = p.layers["works"] * ~np.isin(p.layers["works"], falls)
    p.hidden += [name for name in p.layers if name.startswith("dry ")]
