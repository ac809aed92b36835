"""Tiled tilesets: sheets of terrains and flat stamps, and image collections of standing props."""

import xml.etree.ElementTree as ET
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .canvas import CELL, COLOURS, Canvas
from .footsteps import footsteps_on

COLUMNS = 16
FRAME_MS = 200
FULL = 15  # A terrain tile's corners are bits: north-west 1, north-east 2, south-west 4, south-east 8.
Value = str | int | float | bool
Frames = Sequence[Canvas]


@dataclass(frozen=True)
class Terrain:
    """`tile(corners, variant)` draws one tile. Full tiles have a variant for each weight."""

    tile: Callable[[int, int], Frames]
    weights: tuple[int, ...] = (1, 1, 1, 1)
    edge_variants: int = 2


@dataclass(frozen=True)
class Prop:
    """A standing picture, centred on the bottom edge of the `blocks` (width, depth) cells that it takes."""

    picture: Canvas | Frames
    blocks: tuple[int, int] = (1, 1)
    light: float = 0

    @property
    def frames(self) -> Frames:
        return frames_of(self.picture)


def frames_of(picture: Canvas | Frames) -> Frames:
    return [picture] if isinstance(picture, Canvas) else picture


def element(parent: ET.Element, tag: str, **attributes: Value) -> ET.Element:
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: ET.Element, values: Mapping[str, Value]) -> ET.Element:
    holder = element(parent, "properties")
    for name, value in values.items():
        if isinstance(value, str):
            element(holder, "property", name=name, value=value)
        else:
            kind = "bool" if isinstance(value, bool) else "float"
            element(holder, "property", name=name, type=kind, value=str(value).lower())
    return holder


def write_xml(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    text = ET.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")


def _animate(tile: ET.Element, first: int, count: int, frame_ms: int = FRAME_MS) -> None:
    if count > 1:
        animation = element(tile, "animation")
        for frame in range(count):
            element(animation, "frame", tileid=first + frame, duration=frame_ms)


class Tileset:
    """Has one first gid on every map, so that a script can name a tile by its number."""

    def __init__(self, name: str, first_gid: int) -> None:
        self.name, self.first_gid = name, first_gid
        self.pictures: list[Canvas] = []

    def _root(self, width: int, height: int, count: int, columns: int) -> ET.Element:
        return ET.Element("tileset", version="1.8", name=self.name, tilewidth=str(width),
                          tileheight=str(height), tilecount=str(count), columns=str(columns))

    def save(self, folder: Path) -> None:
        raise NotImplementedError


class Sheet(Tileset):
    """One image of equal tiles. `terrains` and `stamps` give the gids of what was added."""

    def __init__(self, name: str, first_gid: int, stamps: Mapping[str, Canvas | Frames],
                 terrains: Mapping[str, Terrain], width: int = CELL) -> None:
        super().__init__(name, first_gid)
        self.width = width
        self._known: dict[bytes, int] = {}
        self._lengths: dict[int, int] = {}
        self._described: dict[int, tuple[int, Mapping[str, Value]]] = {}
        self.stamps = {key: self._slice(frames_of(picture)) for key, picture in stamps.items()}
        self.terrains = {key: self._terrain(terrain) for key, terrain in terrains.items()}

    def _add(self, frames: Frames) -> int:
        if not any(frame.image.getbbox() for frame in frames):
            return 0
        pixels = [frame.image.tobytes() for frame in frames]
        key = b"".join(pixels)
        if key not in self._known:
            moving = frames if len(set(pixels)) > 1 else frames[:1]
            self._known[key] = self.first_gid + len(self.pictures)
            self._lengths[len(self.pictures)] = len(moving)
            self.pictures += moving
        return self._known[key]

    def _slice(self, frames: Frames) -> list[list[int]]:
        return [[self._add([frame.crop(x, y, self.width, CELL) for frame in frames])
                 for x in range(0, frames[0].width, self.width)] for y in range(0, frames[0].height, CELL)]

    def _terrain(self, terrain: Terrain) -> dict[int, list[int]]:
        """The gids for each set of corners, each as often as its weight."""
        tiles = {corners: [self._add(terrain.tile(corners, n)) for n in range(terrain.edge_variants)]
                 for corners in range(1, FULL) if terrain.edge_variants}
        tiles[FULL] = [gid for n, weight in enumerate(terrain.weights)
                       for gid in [self._add(terrain.tile(FULL, n))] * weight]
        return tiles

    def describe(self, stamp: str, frame_ms: int = FRAME_MS, **properties: Value) -> None:
        """Gives the tile of a one-cell stamp its own pace and properties."""
        self._described[self.stamps[stamp][0][0] - self.first_gid] = (frame_ms, properties)

    def _footsteps(self) -> dict[int, str]:
        """By gid. A terrain must cover half a tile to be heard."""
        gids = {name: [gid for row in rows for gid in row] for name, rows in self.stamps.items()}
        for name, tiles in self.terrains.items():
            gids[name] = [gid for corners, each in tiles.items() if corners.bit_count() >= 2 for gid in each]
        return {gid: sound for name in gids if (sound := footsteps_on(name)) for gid in gids[name]}

    def _add_wang_sets(self, root: ET.Element) -> None:
        sets = element(root, "wangsets")
        for name, tiles in self.terrains.items():
            icon = max(tiles[FULL][0] - self.first_gid, -1)
            wang = element(sets, "wangset", name=name, type="corner", tile=icon)
            element(wang, "wangcolor", name=name, color=hex_colour("R"), tile=icon, probability=1)
            for corners, gids in tiles.items():
                clockwise = ",".join(f"0,{corners >> bit & 1}" for bit in (1, 3, 2, 0))
                for gid in sorted(set(gids) - {0}):
                    element(wang, "wangtile", tileid=gid - self.first_gid, wangid=clockwise)

    def save(self, folder: Path) -> None:
        rows = -(-len(self.pictures) // COLUMNS)
        sheet = Canvas(COLUMNS * self.width, rows * CELL)
        for index, picture in enumerate(self.pictures):
            sheet.paste(picture, index % COLUMNS * self.width, index // COLUMNS * CELL)
        root = self._root(self.width, CELL, rows * COLUMNS, COLUMNS)
        if self.width != CELL:
            element(root, "grid", orientation="isometric", width=self.width, height=CELL)
        element(root, "image", source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        footsteps = self._footsteps()
        for first, length in self._lengths.items():
            frame_ms, properties = self._described.get(first, (FRAME_MS, {}))
            if sound := footsteps.get(self.first_gid + first):
                properties = {"footsteps": sound, **properties}
            if length > 1 or properties:
                tile = element(root, "tile", id=first)
                if properties:
                    add_properties(tile, properties)
                _animate(tile, first, length, frame_ms)
        self._add_wang_sets(root)
        write_xml(root, folder / f"{self.name}.tsx")
        sheet.image.save(folder / f"{self.name}.png", optimize=True)


class Collection(Tileset):
    """One image for each frame of each prop, in a folder of the collection's name."""

    def __init__(self, name: str, first_gid: int, props: Mapping[str, Prop]) -> None:
        super().__init__(name, first_gid)
        self.props: dict[str, tuple[int, Prop]] = {}
        for key, prop in props.items():
            self.props[key] = (first_gid + len(self.pictures), prop)
            self.pictures += prop.frames

    def save(self, folder: Path) -> None:
        root = self._root(max(p.width for p in self.pictures), max(p.height for p in self.pictures),
                          len(self.pictures), 0)
        element(root, "grid", orientation="orthogonal", width=1, height=1)
        (folder / self.name).mkdir(parents=True, exist_ok=True)
        for key, (gid, prop) in self.props.items():
            first = gid - self.first_gid
            for index, frame in enumerate(prop.frames):
                source = f"{self.name}/{key}{f'_frame{index}' if index else ''}.png"
                frame.image.save(folder / source, optimize=True)
                tile = element(root, "tile", id=first + index)
                if prop.light:
                    add_properties(tile, {"light": prop.light})
                element(tile, "image", width=frame.width, height=frame.height, source=source)
                _animate(tile, first, 1 if index else len(prop.frames))
        write_xml(root, folder / f"{self.name}.tsx")


def hex_colour(letter: str) -> str:
    return "#" + bytes(COLOURS[letter][:3]).hex()
