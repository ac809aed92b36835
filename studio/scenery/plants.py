"""Trees, bamboo, bushes and rocks. Foliage is built of lobes, and each lobe of small tufts of leaves."""

import random
from collections.abc import Sequence

from .canvas import Canvas, Point, grid, rim, tone
from .tilesets import Prop

Lobe = tuple[int, int, int, int]  # The centre and the two radii.
GREEN, DEEP, MAPLE, GINKGO, BLOSSOM = "efghi", "eefgh", "aqrRo", "bcoyP", "lmnnP"
LEAF = ".LL.. LLLLL LLLLD DLDD. .D..."
NEEDLES = ".L.L.L. LLLLLLL .DLDLD."
CROWNS: tuple[tuple[Lobe, ...], ...] = (
    ((28, 13, 13, 9), (16, 22, 11, 9), (40, 22, 11, 9), (13, 33, 9, 8), (43, 33, 9, 8), (28, 35, 13, 9),
     (27, 23, 11, 8)),
    ((24, 11, 10, 8), (37, 17, 11, 9), (15, 24, 11, 9), (43, 30, 9, 8), (18, 35, 11, 7), (35, 36, 11, 7),
     (28, 24, 11, 8)))


def foliage(width: int, height: int, lobes: Sequence[Lobe], ramp: str, leaf: str = LEAF) -> Canvas:
    canvas, dice = Canvas(width, height), random.Random(str(lobes))
    tufts = {colour: grid(leaf.replace("L", colour).replace("D", ramp[max(ramp.index(colour) - 1, 0)]))
             for colour in ramp}
    for cx, cy, rx, ry in lobes:
        canvas.oval(ramp[0], cx - rx, cy - ry + 2, 2 * rx + 1, 2 * ry + 1)
        for row, y in enumerate(range(cy + ry - 1, cy - ry, -3)):
            for x in range(cx - rx + row % 2 * 2, cx + rx + 1, 4):
                u, v = (x - cx) / rx, (y - cy) / ry
                if u * u + v * v < 1:
                    whole = 0.22 * (0.5 - x / width) + 0.4 * (0.45 - y / height)
                    tuft = tufts[tone(ramp, 0.56 - 0.13 * u - 0.27 * v + whole + dice.uniform(-0.05, 0.05))]
                    canvas.paste(tuft, x - tuft.width // 2 + dice.randint(-1, 0), y - 2 + dice.randint(0, 1))
    return canvas.outline(ramp[0])


def trunk(width: int, height: int, *limbs: tuple[int, Sequence[Point]], ramp: str = "abc") -> Canvas:
    """Limbs of a given thickness; the first starts at the roots."""
    canvas = Canvas(width, height)
    for thickness, points in limbs:
        canvas.line(ramp[1], *points, width=thickness)
        for px, py in points[1:-1]:
            canvas.oval(ramp[1], int(px) - thickness // 2, int(py) - thickness // 2, thickness, thickness)
    flare, (x, y) = limbs[0][0] // 2 + 4, limbs[0][1][0]
    canvas.shape(ramp[1], (x, y - 10), (x - flare + 3, y - 3), (x - flare, y + 1), (x - 2, y), (x, y + 2),
                 (x + 2, y), (x + flare, y + 1), (x + flare - 3, y - 3))
    wood, (across, down) = canvas.solid(), canvas.coordinates()
    canvas.fill(ramp[2], rim(wood, 2, 0))
    canvas.fill("_", rim(wood, -2, 0) | wood & (across % 3 == 0) & ((down + across * 2) % 7 < 4))
    return canvas.outline(ramp[0])


def _crowned(wood: Canvas, crown: Canvas, shade: int) -> Canvas:
    under = Canvas(wood.width, wood.height)
    under.paste(crown, 0, 4)
    wood.fill("_", under.solid() & wood.solid())
    wood.paste(crown)
    return wood.shadowed(shade, shade // 3)


def tree(ramp: str, form: int) -> Canvas:
    return _crowned(trunk(56, 64, (8, ((28, 57), (28, 36)))), foliage(56, 50, CROWNS[form], ramp), 42)


def plum_tree() -> Canvas:
    wood = trunk(96, 88, (10, ((48, 80), (45, 68), (51, 56), (47, 36))), (5, ((46, 66), (32, 56), (20, 42))),
                 (5, ((51, 58), (66, 53), (76, 38))))
    lobes = ((46, 13, 16, 9), (27, 21, 14, 9), (67, 20, 15, 9), (80, 34, 12, 8), (15, 36, 11, 8),
             (64, 37, 12, 8), (31, 38, 13, 8), (47, 28, 14, 9))
    return _crowned(wood, foliage(96, 70, lobes, BLOSSOM), 72)


def pine(form: int) -> Canvas:
    wood = trunk(64, 72, (6, ((32, 66), (29, 54), (36, 40), (30, 26), (32, 12))),
                 (3, ((31, 50), (20, 46), (14, 40))), (3, ((36, 40), (46, 37), (50, 30))), ramp="abc")
    pads = (((15, 39, 11, 5), (48, 31, 12, 5), (20, 23, 12, 5), (40, 17, 11, 5), (30, 9, 11, 5)),
            ((46, 43, 10, 4), (16, 36, 12, 5), (46, 27, 13, 5), (23, 20, 13, 5), (34, 10, 12, 5)))[form]
    return _crowned(wood, foliage(64, 80, pads, "eefgh", NEEDLES), 40)


def fir() -> Canvas:
    tiers = ((20, 44, 16, 7), (20, 34, 14, 6), (20, 25, 11, 6), (20, 17, 8, 5), (20, 10, 5, 5), (20, 6, 2, 3))
    return _crowned(trunk(40, 64, (5, ((20, 59), (20, 40)))), foliage(40, 90, tiers, DEEP, NEEDLES), 32)


def willow(ramp: str) -> list[Canvas]:
    frames = []
    for sway in (0, 1, 1, 0):
        crown = foliage(64, 50, ((32, 13, 15, 9), (19, 21, 12, 8), (45, 21, 12, 8)), ramp).crop(0, 0, 64, 72)
        dice = random.Random(3)
        for top, reach in ((22, 27), (13, 21)):
            for x in range(32 - reach, 33 + reach, 4):
                y = top + abs(x - 32) ** 2 // 110
                length = dice.randint(12, 20) + abs(x - 32) // 3
                light = 0.72 - x / 220 - (top - 13) / 40
                for step in range(0, length, 3):
                    lit, dark = tone(ramp, light + 0.2 - step / 90), tone(ramp, light - 0.2)
                    crown.text(f"{lit}{lit}{dark} {lit}{dark}{dark} .{lit}{dark}",
                               x - 1 + sway * (step > 9), y + step)
        wood = trunk(64, 72, (7, ((32, 65), (30, 50), (34, 26))))
        frames.append(_crowned(wood, crown.outline(ramp[0]), 48))
    return frames


def dead_tree() -> Canvas:
    return trunk(48, 56, (6, ((24, 50), (22, 38), (26, 26), (23, 16))), (3, ((22, 38), (12, 30), (9, 18))),
                 (3, ((26, 28), (36, 22), (38, 10))), (2, ((23, 17), (17, 9), (19, 3))),
                 (1, ((11, 27), (3, 23))), (1, ((36, 21), (44, 18))), (1, ((24, 17), (29, 8))),
                 ramp="K12").shadowed(26, 8)


def _spray(canvas: Canvas, ramp: str, x: int, y: int, side: int) -> None:
    """Three long leaves that droop from a twig."""
    for dx, dy in ((9, -2), (8, 3), (3, 7)):
        middle, tip = (x + side * dx / 2, y + dy / 2), (x + side * dx, y + dy)
        for colour, drop in (("e", 1), (ramp[dy > 5], 0)):
            canvas.shape(colour, (x, y + drop), (middle[0] + side * (dy > 5), middle[1] - 1 + drop),
                         (tip[0], tip[1] + drop), (middle[0], middle[1] + drop + (dy < 5) * 0.6))


def bamboo(seed: int, height: int) -> Canvas:
    canvas, dice = Canvas(52, height), random.Random(seed)
    for x, foot, ramp in ((20, 8, "gfe"), (29, 7, "gfe"), (15, 4, "hgf"), (33, 4, "hgf"), (24, 2, "ihg")):
        top, lean = dice.randint(4, 8 + height // 5), (x - 24) / 80
        joints = [(x + round(lean * (height - y) ** 2 / height), y)
                  for y in range(height - foot - 9, top, -9)]
        for at, y in joints:
            canvas.stripes("e" + ramp + "e", at - 1, y, 9)
            canvas.text(f"e{'Pi' if ramp[0] == 'i' else ramp[0] * 2}{ramp[0]}e .ffe.", at - 1, y)
        for n, (at, y) in enumerate(joints[len(joints) * 2 // 3:]):
            _spray(canvas, ramp, at + 1, y + 1, 1 if (n + x) % 2 else -1)
        for side in (-1, 1):
            _spray(canvas, ramp, joints[-1][0] + 1 + side, joints[-1][1] - 1, side)
    canvas.text("g..h...g.h..g...h..g..h fg.gf.gf.gf.fg.gf.gf.gf .ffe.ffe.fe..ffe.fe.fe.", 14, height - 5)
    return canvas.shadowed(32, 9)


def bush(ramp: str, bloom: str = "") -> Canvas:
    canvas = foliage(26, 24, ((13, 9, 7, 5), (8, 14, 5, 5), (17, 14, 6, 5)), ramp)
    for x, y in ((8, 6), (15, 8), (5, 13), (11, 13), (18, 14)) if bloom else ():
        canvas.text(f".{bloom}. {bloom}y{bloom} .{bloom}.", x, y)
    return canvas.shadowed(22, 8)


def reeds(seed: int) -> list[Canvas]:
    frames = []
    for sway in (0, 0, 1, 1):
        canvas, dice = Canvas(26, 30), random.Random(seed)
        for n, x in enumerate((8, 16, 12, 6, 18, 10, 14)):
            top, tip = dice.randint(5, 15), x + (x - 12) // 2 + (sway + seed) % 2
            canvas.line("e", (x + 1, 28), (x + 1, 20), (tip + 1, top))
            canvas.line("gh"[n > 2], (x, 28), (x, 20), (tip, top))
            if n % 2 == 0:
                canvas.text((".d cb cb cb ba", ".P Pp pd pd d.")[seed % 2], tip - 1, top - 4)
        frames.append(canvas.shadowed(18, 4))
    return frames


def stone(width: int, height: int) -> Canvas:
    """One block with a lit cap, a cracked front and a shaded side."""
    canvas = Canvas(width + 3, height + 3)

    def tenths(*points: Point) -> list[Point]:
        return [(1 + x * width / 10, 1 + y * height / 10) for x, y in points]
    cap = min(4.5, 80 / height)
    canvas.shape("1", *tenths((0, 9), (0.4, cap), (2.5, 0), (7, 0.4), (9, cap - 1), (9.2, 6), (10, 9),
                              (7, 10)))
    canvas.shape("2", *tenths((0, 9), (0.4, cap), (6.8, cap), (6, 7), (6.6, 10), (2, 10)))
    canvas.shape("3", *tenths((0.4, cap), (2.5, 0), (7, 0.4), (8.6, cap - 1), (6.5, cap + 0.4),
                              (3, cap + 0.6)))
    canvas.line("4", *tenths((2.5, 0.3), (0.8, cap), (3, cap + 0.6), (6, cap + 0.4)))
    for y in range(round(height * cap / 10) + 6, height - 1, 6):
        canvas.text("1111... 333.111 ....33.", 3 + y * 5 % max(width // 3, 1), y)
    return canvas.outline()


def rocks(*blocks: tuple[int, int, int], moss: bool = False) -> Canvas:
    """Blocks from back to front, each an x, a width and a height."""
    canvas = Canvas(max(x + width for x, width, _ in blocks) + 7, blocks[0][2] + 6)
    for n, (x, width, height) in enumerate(blocks):
        canvas.paste(stone(width, height), x + 2, canvas.height - height - 6 + 2 * (n > 0))
    if moss:
        canvas.text("..hhhg.. hhhggggf gggfgff. .ff.f...", blocks[0][0] + blocks[0][1] // 2, 1)
    return canvas.shadowed(canvas.width - 2, 9)


STUMP = """
    ...dddddd... .ddccccccdd. .dcddddddcd. .dcddccddcd. .bddccccddb. .cbddddddba. .ccbbbbbbaa.
    .cbcbbabbaa. ccbcbbabbbaa cb.cbb.abb.a"""


def props() -> dict[str, Prop]:
    pictures = {
        "oak": tree(GREEN, 0), "elm": tree(GREEN, 1), "dark_oak": tree(DEEP, 0), "dark_elm": tree(DEEP, 1),
        "maple": tree(MAPLE, 1), "ginkgo": tree(GINKGO, 0), "pine": pine(0), "old_pine": pine(1),
        "fir": fir(), "dead_tree": dead_tree(), "bamboo": bamboo(1, 72), "tall_bamboo": bamboo(2, 80),
        "dark_bamboo": bamboo(4, 88).recoloured("fghiP", "effgh"),
        "gold_bamboo": bamboo(6, 72).recoloured("fghi", "ghii"),
        "slim_bamboo": bamboo(5, 64), "young_bamboo": bamboo(3, 40), "bush": bush(GREEN),
        "dark_bush": bush(DEEP), "red_bush": bush(MAPLE), "camellia": bush(DEEP, "n"),
        "jasmine": bush(GREEN, "P"), "rock": rocks((0, 13, 11), (11, 5, 4)),
        "mossy_rock": rocks((3, 14, 12), (0, 6, 5), moss=True),
        "stump": grid(STUMP, 3).outline("a").shadowed(16, 7)}
    return {
        **{name: Prop(picture) for name, picture in pictures.items()},
        "plum_tree": Prop(plum_tree(), (2, 1)), "willow": Prop(willow(GREEN)),
        "dark_willow": Prop(willow(DEEP)), "reeds": Prop(reeds(0), (1, 0)), "rushes": Prop(reeds(1), (1, 0)),
        "boulder": Prop(rocks((3, 24, 22), (21, 11, 10), (0, 8, 7), moss=True), (2, 1)),
        "crag": Prop(rocks((8, 17, 42), (0, 13, 25), (20, 13, 16), (9, 10, 8), moss=True), (2, 1))}
