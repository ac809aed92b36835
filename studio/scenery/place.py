"""A map in the making, and the brushes that layouts paint it with.

Positions are in cells. An area is a mask over the cells' corners, as Tiled's terrain brush sees them.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from .canvas import CELL, Canvas, Mask, Point, shift, shrink
from .tilesets import FULL, Collection, Prop, Sheet, Tileset, Value

Cell = tuple[int, int]
Numbers = NDArray[np.int64]


class Kit:
    """Every terrain, stamp and prop of some tilesets, by name."""

    def __init__(self, *tilesets: Tileset) -> None:
        self.tilesets = tilesets
        sheets = [each for each in tilesets if isinstance(each, Sheet)]
        self.terrains = {name: tiles for sheet in sheets for name, tiles in sheet.terrains.items()}
        self.stamps = {name: rows for sheet in sheets for name, rows in sheet.stamps.items()}
        self.props = {name: entry for each in tilesets if isinstance(each, Collection)
                      for name, entry in each.props.items()}


@dataclass
class Standing:
    """A prop whose picture has the middle of its bottom edge at (x, y)."""

    name: str
    x: float
    y: float


@dataclass
class Way:
    kind: str
    name: str
    box: tuple[int, int, int, int]
    properties: dict[str, Value] = field(default_factory=dict)


def corner_count(area: Mask) -> Numbers:
    """How many of each cell's four corners lie in an area."""
    ones = area.astype(np.int64)
    count: Numbers = ones[:-1, :-1] + ones[:-1, 1:] + ones[1:, :-1] + ones[1:, 1:]
    return count


def _smoothed(points: Sequence[Point]) -> list[Point]:
    """Cuts a line's corners until it is a curve."""
    line = list(points)
    for _ in range(3):
        cuts = [(ax + (bx - ax) * t, ay + (by - ay) * t)
                for (ax, ay), (bx, by) in zip(line, line[1:]) for t in (0.25, 0.75)]
        line = [line[0], *cuts, line[-1]]
    return line


class Place:
    """Layers are drawn in the order of their first use."""

    def __init__(self, kit: Kit, name: str, size: Cell, **properties: Value) -> None:
        self.kit, self.name, self.properties = kit, name, properties
        self.width, self.height = size
        self.isometric = False
        self.background = "k"
        self.random = random.Random(name)
        self.layers: dict[str, Numbers] = {}
        self.hidden: list[str] = []  # Layers that only hold tiles for a script to copy.
        self.blocked: Mask = np.zeros((self.height, self.width), bool)
        self.props: list[Standing] = []
        self.ways: list[Way] = []
        self.spots: dict[str, Cell] = {}
        self.gates: dict[str, Sequence[Cell]] = {}
        self.openable: list[Cell] = []  # Blocked cells that a script opens.
        self.pens: list[Cell] = []  # Cells that no player reaches, but where something else walks.
        self.y, self.x = np.mgrid[:self.height + 1, :self.width + 1]
        self.everywhere: Mask = self.x >= 0

    def box(self, left: int, top: int, right: int, bottom: int) -> Mask:
        inside: Mask = (self.x >= left) & (self.x <= right) & (self.y >= top) & (self.y <= bottom)
        return inside

    def blob(self, x: float, y: float, rx: float, ry: float) -> Mask:
        """A slightly lumpy oval."""
        angle = np.arctan2(self.y - y, self.x - x)
        lumps = 1 + 0.07 * np.sin(3 * angle + x) + 0.05 * np.sin(5 * angle + y)
        inside: Mask = np.hypot((self.x - x) / rx, (self.y - y) / ry) <= lumps
        wide: Mask = inside & (shift(inside, 1, 0) | shift(inside, -1, 0))
        return wide & (shift(wide, 0, 1) | shift(wide, 0, -1))

    def trail(self, width: float, *points: Point) -> Mask:
        """A band that curves along some points."""
        line = _smoothed(points)
        area = ~self.everywhere
        for start, end in zip(line, line[1:]):
            for x, y in np.linspace(start, end, 6):
                area |= np.hypot(self.x - x, self.y - y) <= width / 2
        return area

    def shape(self, *points: Point) -> Mask:
        canvas = Canvas(self.width + 1, self.height + 1)
        canvas.shape("k", *points)
        return canvas.solid()

    def patches(self, scale: float, share: float) -> Mask:
        """Soft islands about `scale` cells across that cover a share of the map."""
        waves = np.zeros(self.x.shape)
        for turn in range(7):
            angle, phase = turn * 0.9 + self.random.random(), self.random.random() * 7
            waves += np.sin((self.x * np.cos(angle) + self.y * np.sin(angle)) * 3 / scale + phase)
        high: Mask = waves > np.quantile(waves, 1 - share)
        return high

    def layer(self, name: str) -> Numbers:
        return self.layers.setdefault(name, np.zeros((self.height, self.width), np.int64))

    def paint(self, terrain: str, area: Mask, layer: str = "", blocks: bool | None = None) -> None:
        """Lays a terrain. `blocks` closes the cells that it half covers, or opens all that it touches."""
        tiles, cells = self.kit.terrains[terrain], self.layer(layer or terrain)
        corners = area[:-1, :-1] + 2 * area[:-1, 1:] + 4 * area[1:, :-1] + 8 * area[1:, 1:]
        for y, x in np.argwhere(corners):
            cells[y, x] = self.random.choice(tiles[corners[y, x]])
        if blocks is not None:
            self.blocked[corner_count(area) >= (2 if blocks else 1)] = blocks

    def floor(self, terrain: str, left: int, top: int, width: int, height: int,
              layer: str = "ground") -> None:
        """Fills whole cells with a terrain's full tiles."""
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.layer(layer)[y, x] = self.random.choice(self.kit.terrains[terrain][FULL])

    def ground(self, terrain: str) -> None:
        self.paint(terrain, self.everywhere, "ground")

    def plateau(self, top: str, face: str, area: Mask, height: int, layer: str = "cliff",
                ivy: float = 0.35) -> Mask:
        """Raises an area on a rock face, which blocks. Gives all that the two cover."""
        rock: Mask = np.logical_or.reduce([shift(area, 0, drop) for drop in range(height + 1)])
        self.paint(face, rock, f"{layer} face", blocks=True)
        self.paint("undergrowth", rock & ~shift(area, 0, (height + 1) // 2) & ~area, f"{layer} foot")
        self.strew("ivy", shift(area, 0, 2) & ~shrink(area), ivy, f"{layer} foot")
        self.paint(top, area, f"{layer} top")
        self.blocked[corner_count(area) == 4] = False
        return rock

    def block(self, area: Mask) -> None:
        self.blocked |= corner_count(area) >= 2

    def stamp(self, name: str, x: int, y: int, layer: str = "details", blocks: bool | None = None) -> None:
        """Lays a flat picture by its top left cell."""
        for down, row in enumerate(self.kit.stamps[name]):
            for across, gid in enumerate(row):
                cx, cy = (x + down + across, y + down - across) if self.isometric else (x + across, y + down)
                if gid and 0 <= cx < self.width and 0 <= cy < self.height:
                    self.layer(layer)[cy, cx] = gid
                    if blocks is not None:
                        self.blocked[cy, cx] = blocks

    def backdrop(self, name: str) -> None:
        """Repeats a stamp over the whole map, as seen on screen."""
        rows = self.kit.stamps[name]
        for y, x in np.ndindex(self.height, self.width):
            down, across = ((x + y) // 2, (x - y) // 2) if self.isometric else (y, x)
            if not (self.isometric and (x + y) % 2):
                self.layer("ground")[y, x] = rows[down % len(rows)][across % len(rows[0])]

    def _shuffled(self, cells: Mask) -> list[Cell]:
        found = [(int(x), int(y)) for y, x in np.argwhere(cells)]
        self.random.shuffle(found)
        return found

    def strew(self, names: str, area: Mask, share: float, layer: str = "details") -> None:
        """Scatters one-cell stamps over a share of an area's cells."""
        cells = self._shuffled((corner_count(area) == 4) & (self.layer(layer) == 0))
        for x, y in cells[:round(len(cells) * share)]:
            self.stamp(self.random.choice(names.split()), x, y, layer)

    def prop(self, name: str) -> Prop:
        return self.kit.props[name][1]

    def put(self, name: str, *cells: Point) -> None:
        """Stands a prop at each position: the top left of the cells that it blocks."""
        width, depth = self.prop(name).blocks
        for x, y in cells:
            self.props.append(Standing(name, x + (0.85 if self.isometric else width / 2),
                                       y + (0.85 if self.isometric else max(depth, 1))))
            left, top = round(x), round(y)
            self.blocked[max(top, 0):max(top + depth, 0), max(left, 0):max(left + width, 0)] = True

    def scatter(self, names: str, area: Mask, share: float, stray: float = 0.5) -> None:
        """Stands props on a share of an area's corners."""
        corners = self._shuffled(area)
        for x, y in corners[:round(len(corners) * share)]:
            dx, dy = (self.random.uniform(-stray, stray) - 0.5 for _ in range(2))
            self.put(self.random.choice(names.split()), (x + dx, y + dy))

    def thicket(self, names: str, area: Mask, spacing: float, low: str = "") -> None:
        """Blocks an area and plants it, with `low` plants wherever tall ones would hide open ground."""
        self.blocked |= corner_count(area) >= 3
        enclosed = shrink(self.blocked)
        planted: list[Cell] = []
        for x, y in sorted(self._shuffled(corner_count(area) >= 3), key=lambda c: bool(enclosed[c[::-1]])):
            name = self.random.choice(names.split())
            rise = self.prop(name).frames[0].height // CELL - 1
            hides = not self.blocked[max(y - rise, 0):y + 1, x].all()
            if not hides and all(math.dist((x, y), other) >= spacing for other in planted):
                planted.append((x, y))
            elif low and self.random.random() < (1 if not enclosed[y, x] else 0.35 if hides else 0.08):
                name = self.random.choice(low.split())
            else:
                continue
            self.props.append(Standing(name, x + 0.5 + self.random.randint(-3, 3) / CELL,
                                       y + 1 + self.random.randint(-3, 2) / CELL))

    def spawn(self, name: str, x: int, y: int) -> None:
        self.ways.append(Way("spawn", name, (x, y, 1, 1)))

    def door(self, to: str, box: tuple[int, int, int, int], arrival: Cell, start: bool = False) -> None:
        """A way to another map, and the cell where those who come from there arrive."""
        x, y, width, height = box
        self.blocked[y:y + height, x:x + width] = False
        self.ways.append(Way("door", f"to_{to}", box, {"map": to, "spawn": f"from_{self.name}"}))
        self.spawn(f"from_{to}", *arrival)
        if start:
            self.spawn("start", *arrival)

    def keep_open(self, **spots: Cell) -> None:
        """Names cells that the story needs; the build fails if one cannot be reached."""
        self.spots.update(spots)

    def gate(self, guards: str, *cells: Cell) -> None:
        """Names the only way to a spot or a door; the build fails if a walker can get round it."""
        self.gates[guards] = cells

    def reachable(self, shut: Sequence[Cell] = ()) -> set[Cell]:
        """The cells that a walker can get to from `start`."""
        free = {(x, y) for y, x in np.argwhere(~self.blocked).tolist()}.union(self.openable).difference(shut)
        seen: set[Cell] = set()
        frontier = [way.box[:2] for way in self.ways if way.name == "start"]
        while frontier:
            x, y = cell = frontier.pop()
            if cell in free and cell not in seen:
                seen.add(cell)
                frontier += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        return seen

    def finish(self) -> None:
        """Checks the ways, spots and gates, then blocks every pocket that cannot be reached."""
        seen = self.reachable()
        needed = {**self.spots, **{way.name: way.box[:2] for way in self.ways}}
        faults = [f"no way from start to {name} {cell}" for name, cell in needed.items() if cell not in seen]
        faults += [f"a way to {name} passes round its gate" for name, cells in self.gates.items()
                   if needed[name] in self.reachable(cells)]
        if faults:
            raise ValueError(f"{self.name}: {'; '.join(faults)}")
        for y, x in np.ndindex(self.height, self.width):
            self.blocked[y, x] |= (x, y) not in seen and (x, y) not in self.pens
