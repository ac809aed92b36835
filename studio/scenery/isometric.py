"""The shrine's isometric sheet and props.

Buildings are modelled in pixels of the flat grid (x south-east, y south-west, z up) and their faces are
covered with the same flat pictures that the valley's houses use.
"""

from collections.abc import Callable

import numpy as np

from . import sky
from . import terrain as t
from .buildings import JADE, LACQUER, LANTERN, signboard, wall
from .canvas import CELL, Canvas, Field, shift
from .heights import round_floor
from .sheets import GROUND_WEIGHTS, MOSS, SPECKS, blocked, speck
from .tilesets import Frames, Prop, Sheet, Terrain

Triple = tuple[float, float, float]
Spread = Field | float


def diamond(flat: Canvas) -> Canvas:
    """A square tile laid on the isometric grid."""
    canvas = Canvas(2 * CELL, CELL)
    x, y = canvas.coordinates()
    u, v = (np.floor(y + 0.5 + side * (x + 0.5 - CELL) / 2).astype(int) for side in (1, -1))
    canvas.set_pixels(np.asarray(flat.image)[v % CELL, u % CELL])
    return canvas.keep((u >= 0) & (u < CELL) & (v >= 0) & (v < CELL))


def laid(flat: Terrain) -> Terrain:
    def tile(corners: int, variant: int) -> Frames:
        return [diamond(frame) for frame in flat.tile(corners, variant)]
    return Terrain(tile, flat.weights, flat.edge_variants)


class Model:
    """Points drawn with a depth test; `origin` is where (0, 0, 0) falls in the picture."""

    def __init__(self, width: int, height: int, origin: tuple[int, int]) -> None:
        self.origin = origin
        self.pixels = np.zeros((height, width, 4), np.uint8)
        self.depth = np.full((height, width), -1e9)

    def cover(self, texture: Canvas, where: Callable[[Field, Field], tuple[Spread, Spread, Spread]]) -> None:
        """Wraps a picture on the surface that `where` maps its pixels to."""
        v, u = np.mgrid[:texture.height * 3, :texture.width * 3] / 3 + 0.1
        x, y, z = np.broadcast_arrays(*where(u, v))
        colours = np.asarray(texture.image)[v.astype(int), u.astype(int)]
        column = np.floor(self.origin[0] + x - y).astype(int)
        row = np.floor(self.origin[1] + (x + y) / 2 - z).astype(int)
        seen = (colours[..., 3] == 255) & (column >= 0) & (row >= 0)
        seen &= (column < self.depth.shape[1]) & (row < self.depth.shape[0])
        column, row, colours, near = column[seen], row[seen], colours[seen], (x + y + z)[seen]
        np.maximum.at(self.depth, (row, column), near)
        front = near >= self.depth[row, column]
        self.pixels[row[front], column[front]] = colours[front]

    def walls(self, corner: Triple, left: Canvas, right: Canvas) -> None:
        """The two faces that meet above a box's nearest bottom corner; the right one is in shade."""
        x, y, z = corner
        self.cover(left, lambda u, v: (x - left.width + u, y, z + left.height - v))
        self.cover(_shaded(right), lambda u, v: (x, y - u, z + right.height - v))

    def block(self, corner: Triple, size: tuple[int, int, int], ramp: str) -> None:
        (x, y, z), (width, depth, height) = corner, size
        top = Canvas(width, depth, ramp[2])
        self.walls(corner, Canvas(width, height, ramp[1]), Canvas(depth, height, ramp[0]))
        self.cover(top, lambda u, v: (x - u, y - v, z + height))

    def roof(self, centre: Triple, half_x: int, half_y: int, rise: int, ramp: str) -> None:
        """Four concave slopes of round tiles, with corners that sweep up."""
        plan = Canvas(2 * half_x, 2 * half_y, ramp[2])
        x, y = plan.coordinates()
        in_x, in_y = half_x - abs(x + 0.5 - half_x), half_y - abs(y + 0.5 - half_y)
        rib, climb, run = np.where(in_y < in_x, x, y) % 5, np.minimum(in_x, in_y), min(half_x, half_y)
        plan.fill(ramp[3], (rib == 0) & (climb % 6 > 1))
        plan.fill(ramp[1], rib >= 3)
        plan.fill(ramp[0], (climb < 2) & (rib >= 3))
        plan.fill("_", in_x < in_y)
        plan.fill("o", (abs(in_x - in_y) < 2) | (climb > run - 2))
        plan.fill("y", (in_x == in_y) | (climb > run - 1))

        def surface(u: Field, v: Field) -> tuple[Field, Field, Field]:
            dx, dy = half_x - abs(u - half_x), half_y - abs(v - half_y)
            lift = 8 * (1 - np.maximum(dx, dy) / min(26, run * 1.5)).clip(0) ** 2 * min(1, run / 20)
            return (centre[0] - half_x + u, centre[1] - half_y + v,
                    centre[2] + rise * (np.minimum(dx, dy) / run) ** 1.5 + lift)
        self.cover(plan, surface)

    def picture(self) -> Canvas:
        canvas = Canvas(self.depth.shape[1], self.depth.shape[0])
        canvas.set_pixels(self.pixels)
        return canvas


def _shaded(picture: Canvas) -> Canvas:
    copy = picture.crop(0, 0, picture.width, picture.height)
    copy.fill("_", copy.solid())
    return copy


def masonry(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    for y in range(0, height, 4):
        for x in range(-(y % 8), width, 8):
            canvas.panel("123", x, y, 8, 4)
    return canvas


def _tall_wall(bays: str) -> Canvas:
    """A house wall with room above it for deep eaves."""
    low = wall(bays, LACQUER)
    canvas = Canvas(low.width, 48, "e")
    for x in range(0, canvas.width, 8):
        canvas.text("jjjjjjj. .fyyyf.. ..fof...", x, 8)
    canvas.paste(low, 0, 12)
    return canvas


def medallion() -> Canvas:
    """The summit's round floor, small and flat, for the middle of a court."""
    model, floor = Model(192, 112, (96, 56)), round_floor(120, 120)
    model.cover(floor, lambda u, v: (u - 60, v - 60, 0))
    return model.picture()


def hall() -> Canvas:
    """The temple, on 12 x 8 cells whose north corner is 128 px across and 96 px down the picture."""
    model = Model(320, 272, (128, 96))
    model.block((192, 128, 0), (192, 128, 8), "234")
    model.walls((192, 128.1, 0), masonry(192, 7), masonry(128, 7))
    for step in range(4):
        model.block((116, 138 - step * 3, 0), (40, 4, 2 + step * 2), "234")
    front = _tall_wall("wwDww")
    for n in range(6):
        front.text(LANTERN, min(max(n * 32 - 3, 0), 153), 19)
    model.walls((176, 112, 8), front, _tall_wall("www"))
    model.roof((96, 64, 52), 92, 60, 36, JADE)
    upper = _tall_wall("w.w").crop(0, 8, 96, 32)
    upper.paste(signboard("祖堂"), 34, 13)
    model.walls((144, 80, 70), upper, _tall_wall("w").crop(0, 8, 32, 32))
    model.roof((96, 64, 98), 62, 30, 26, JADE)
    return model.picture().outline("k")


def pagoda() -> Canvas:
    model = Model(96, 150, (48, 130))
    model.block((17, 17, 0), (34, 34, 6), "234")
    for storey, half in enumerate((12, 10, 8, 6)):
        side = Canvas(2 * half, 26, "p")
        side.oval("a", half - 3, 12, 6, 20)
        side.oval("y", half - 2, 14, 4, 9)
        for x in (0, 2 * half - 2):
            side.stripes("Rq", x, 0, 26)
        model.walls((half, half, 6 + storey * 26), side, side)
        model.roof((0, 0, 30 + storey * 26), half + 9, half + 9, 13, JADE)
    canvas = model.picture()
    canvas.text(".y. .y. yPo .o. yyo .o. yoo .o. yoo", 47, 1)
    return canvas.outline("k")


def cell_model(height: int) -> Model:
    """Room for something on one cell, with the origin at the cell's centre."""
    return Model(40, height, (20, height - 6))


def railing(along_x: bool) -> Canvas:
    model = cell_model(30)
    for z in (1, 8):
        model.block((8, 1, z) if along_x else (1, 8, z), (16, 2, 2) if along_x else (2, 16, 2), "34P")
    model.block((2, 2, 0), (4, 4, 14), "34P")
    model.block((1, 1, 14), (2, 2, 2), "34P")
    canvas = Canvas(40, 30)
    body = model.picture()
    canvas.fill("_", shift(body.solid(), 1, 2))
    canvas.paste(body)
    return canvas


def column(height: int, ramp: str) -> Canvas:
    model = cell_model(height + 24)
    model.block((5, 5, 0), (10, 10, 4), "234")
    model.block((3, 3, 4), (6, 6, height), ramp)
    if height > 20:
        model.block((4, 4, height), (8, 8, 3), "coy")
    return model.picture().outline().shadowed(30, 11)


def arch(along_x: bool) -> Canvas:
    """A roofed gate across a way two cells wide; it is placed by its nearer post."""
    model = Model(144, 112, (72, 106))

    def turned(along: int, across: int, z: int) -> tuple[int, int, int]:
        return (along, across, z) if along_x else (across, along, z)
    for along in (-46, 2):
        model.block(turned(along, 0, 0), (5, 5, 46), "qrR")
    model.block(turned(5, 0, 36), turned(59, 3, 4), "coy")
    x, y, _ = turned(-24, -2, 0)
    model.roof((x, y, 46), *turned(36, 12, 12), JADE)
    return model.picture().outline("k")


def red_wall(along_x: bool) -> Canvas:
    model, side = cell_model(52), Canvas(CELL, 26, "r")
    side.paste(masonry(CELL, 8), 0, 18)
    side.bands("qqqqq", 0, 0, CELL)
    side.text(".oo. oqqo oqqo .oo.", 6, 9)
    end = side.crop(0, 0, 6, 26)
    model.walls(*(((8, 3, 0), side, end) if along_x else ((3, 8, 0), end, side)))
    coping = Canvas(CELL, 12, "j")
    for x in range(0, CELL, 4):
        coping.stripes("wjfe", x, 0, 12)
    coping.bands("yo", 0, 5, CELL)

    def ridge(u: Field, v: Field) -> tuple[Field, Field, Field]:
        z = 31 - abs(v - 6) * 0.7
        return (u - 8, v - 6, z) if along_x else (v - 6, u - 8, z)
    model.cover(coping, ridge)
    return model.picture()


def precipice(left: bool, variant: int) -> Canvas:
    """The rock under one south edge of a cell, fading into the air."""
    model, rock = Model(32, 96, (16, 8)), Canvas(CELL, 70)
    for n, top in enumerate(range(0, 70, CELL)):
        rock.paste(t.crag("K123")(variant + n).crop(t.PAD, t.PAD, CELL, CELL), 0, top)
    rock.paste(masonry(CELL, 12))
    rock.bands("43", 0, 0, CELL)
    rock.bands("__~", 0, 12, CELL)
    x, y = rock.coordinates()
    for depth in range(36, 66, 5):
        rock.fill("+", y > depth)
    rock.keep((y < 58) | (y < 64) & ((x + y) % 2 == 0))
    nothing = Canvas(1, 1)
    model.walls((8, 8, -70), *((rock, nothing) if left else (nothing, rock)))
    return model.picture()


def censer(frame: int) -> Canvas:
    canvas = Canvas(36, 46)
    for x in (9, 24, 16):
        canvas.stripes("ocb", x, 33, 8 + 2 * (x == 16))
    for x in (3, 28):
        canvas.text("yooo o..c o..c oooc", x, 20)
    canvas.ball("bcoy", 6, 20, 24, 17)
    canvas.oval("y", 7, 18, 22, 8)
    canvas.oval("1", 9, 19, 18, 6)
    canvas.outline("a")
    for x in (14, 18, 22):
        canvas.bands("yRrrrrr", x, 15, 1)
        canvas.line("4", *((x + round(np.sin(y / 2 + frame * np.pi / 2 + x)), y) for y in range(x % 8, 13)))
    return canvas.shadowed(28, 10)


def shrine(first_gid: int) -> Sheet:
    def flat(texture: t.Texture, weights: tuple[int, ...]) -> Terrain:
        return laid(t.terrain(t.plain(texture), weights, edges=False))

    def upright(rows: str) -> Canvas:
        return speck(rows).crop(-t.PAD, 0, 2 * CELL, CELL)
    stamps = {"iso_blocked": diamond(blocked()), "hall": hall(), "medallion": medallion(),
              **{f"iso_{name}": upright(SPECKS[name])
                 for name in ("leaves", "lotus", "lily_pad", "tall_grass")},
              **sky.stamps("dawn"),
              **{f"precipice_{side}{n}": precipice(side == "left", n)
                 for side in ("left", "right") for n in range(3)}}
    inlay = t.flagstones("123")
    return Sheet("shrine", first_gid, stamps, {
        "court": flat(t.flagstones("234"), (4, 4, 6, 3, 1, 1)),
        "lawn": laid(t.terrain(t.bordered(MOSS, "244e"), GROUND_WEIGHTS, reach=14)),
        "aisle": laid(t.terrain(t.bordered(t.flagstones("34P"), "2rr"), reach=15)),
        "inlay": laid(t.terrain(t.bordered(inlay, "14jf41"), (0, 0, 1), reach=15)),
        "basin": laid(t.terrain(t.water("v", "w~", "14"), (2, 1, 1), reach=14))}, 2 * CELL)


def props() -> dict[str, Prop]:
    return {
        **{f"{name}_{axis}": Prop(draw(axis == "x")) for axis in "xy"
           for name, draw in (("railing", railing), ("red_wall", red_wall))},
        "arch_x": Prop(arch(True), (0, 0)), "arch_y": Prop(arch(False), (0, 0)),
        "pagoda": Prop(pagoda()), "column": Prop(column(40, "rrR")), "broken_column": Prop(column(12, "234")),
        "censer": Prop([censer(n) for n in range(4)], light=3)}
