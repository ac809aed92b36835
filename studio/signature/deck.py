"""A map under construction. It is painted as one picture, and then cut into the tiles of a tileset of its own."""

import xml.etree.ElementTree as ET
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from studio.signature import surfaces
from studio.signature.files import save
from studio.signature.palette import blank, colour, tiled
from studio.signature.props import STANDING
from studio.signature.solids import Model
from studio.signature.surfaces import TILE, Box, fill

Value = str | int | float | bool
PITCH, WALL_CELLS = 30, 3
_FIRST_TILE, _COLUMNS, _SKIRT = 101, 16, 16


@cache
def prop_picture(name: str, scale: float = 1) -> tuple[Image.Image, int, int]:
    """With where its origin lies in it."""
    model, side, foot = Model(), round(220 * scale), round(30 * scale)
    STANDING[name][0](model)
    image = model.render((side, side * 2 // 3), foot, scale, PITCH)
    box = image.getbbox()
    assert box
    return image.crop(box), side // 2 - box[0], image.height - foot - box[1]


def _add(parent: ET.Element, tag: str, /, **attributes: Value) -> ET.Element:
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_properties(parent: ET.Element, values: dict[str, Value]) -> None:
    listed = _add(parent, "properties") if values else parent
    for name, value in values.items():
        kind = "string" if isinstance(value, str) else type(value).__name__
        _add(listed, "property", name=name, type=kind, value=str(value).lower() if kind == "bool" else value)


def _write(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def write_props(mission: Path) -> None:
    root = ET.Element("tileset", version="1.8", name="props", tilewidth="200", tileheight="100", columns="0",
                      tilecount=str(len(STANDING)))
    for index, name in enumerate(STANDING):
        image = prop_picture(name)[0]
        save(image, mission / "art/tiles/standing" / name)
        _add(_add(root, "tile", id=index), "image", width=image.width, height=image.height,
             source=f"standing/{name}.png")
    _write(root, mission / "art/tiles/standing.tsx")


def _pixels(cells: Box) -> Box:
    return cells[0] * TILE, cells[1] * TILE, cells[2] * TILE, cells[3] * TILE


def _cells(cells: Box) -> set[tuple[int, int]]:
    return {(cells[0] + x, cells[1] + y) for x in range(cells[2]) for y in range(cells[3])}


class Deck:
    def __init__(self, name: str, width: int, height: int, **properties: Value) -> None:
        self.name, self.width, self.height, self.properties = name, width, height, properties
        self.picture = blank(width * TILE, height * TILE)
        self.built = Image.new("L", self.picture.size)
        self.free: set[tuple[int, int]] = set()
        self.standing: list[dict[str, Value]] = []
        self.objects: list[tuple[dict[str, Value], dict[str, Value]]] = []

    def _lay(self, image: Image.Image, cells: Box) -> None:
        left, top, width, height = _pixels(cells)
        self.picture.paste(image, (left, top))
        self.built.paste(255, (left, top, left + width, top + height))

    def floor(self, kind: str, cells: Box, edge: str = "") -> None:
        image = surfaces.floor(kind, cells)
        for inset, step in enumerate("132" if edge else ""):
            ImageDraw.Draw(image).rectangle((inset, inset, image.width - 1 - inset, image.height - 1 - inset),
                                            outline=colour(edge + step))
        self._lay(image, cells)
        self.free = self.free - _cells(cells) if kind == "water" else self.free | _cells(cells)

    def wall(self, x: int, y: int, width: int, ramp: str, stripe: str) -> None:
        """It stands on the north edge of row `y`. Lay the floor first, for its shadow."""
        self._lay(surfaces.wall(width * TILE, WALL_CELLS * TILE, ramp, stripe), (x, y - WALL_CELLS, width, WALL_CELLS))
        self.free -= _cells((x, y - WALL_CELLS, width, WALL_CELLS))
        for depth in (3, 8):
            fill(self.picture, (x * TILE, y * TILE, width * TILE, depth), "night0", 60)

    def window(self, x: int, y: int, width: int) -> None:
        surfaces.cut_window(self.picture, (x * TILE, y * TILE - 55, width * TILE, 44))

    def neon(self, words: str, ramp: str, x: float, y: int, zoom: int = 1, height: int = 38) -> None:
        surfaces.hang_neon(self.picture, words, ramp, (round(x * TILE), y * TILE - height), zoom)

    def hazard(self, cells: Box) -> None:
        left, top, width, height = _pixels(cells)
        for x in range(width):
            for y in range(height):
                if min(x, y, width - 1 - x, height - 1 - y) < 4:
                    self.picture.putpixel((left + x, top + y), colour("gold2" if (x + y) // 5 % 2 else "night2"))

    def doorway(self, x: int, y: int, label: str, ramp: str, to: str = "", spawn: str = "") -> None:
        """In the wall north of that cell. Whoever comes back from `to` arrives before it."""
        left, foot = x * TILE - 9, y * TILE
        for inset, ink in enumerate(("steel0", "steel4", "steel3", "steel1", "night0")):
            fill(self.picture, (left + inset, foot - 46 + inset, 38 - 2 * inset, 46 - inset), ink)
        for depth in (4, 9, 16):
            fill(self.picture, (left + 4, foot - depth, 30, depth), ramp + "3", 40)
        self.neon(label, ramp, x + 0.5, y, height=52)
        if to:
            self.free |= _cells((x, y - 2, 1, 2))
            self.exit((x, y - 2, 1, 1), to, (x, y + 1), spawn)

    def exit(self, cells: Box, to: str, arrival: tuple[int, int], spawn: str = "") -> None:
        self._place("door", "to_" + to, cells, map=to, spawn=spawn or "from_" + self.name)
        self.spawn("from_" + to, *arrival)

    def put(self, name: str, *cells: tuple[int, int], light: float = 0) -> None:
        """Each cell is the top left of the ground that one stands on."""
        image, origin_x, origin_y = prop_picture(name)
        _, across, deep = STANDING[name]
        for x, y in cells:
            left, top, width, height = _pixels((x, y, across, deep))
            shadow = blank(width + 4, height - 5)
            ImageDraw.Draw(shadow).rounded_rectangle((0, 0, width + 3, height - 6), 7, colour("night0", 80))
            self.picture.alpha_composite(shadow, (left, top + 6))
            self.free -= _cells((x, y, across, deep))
            self.standing.append({
                "gid": 1 + list(STANDING).index(name), "x": left + width // 2 - origin_x,
                "y": top + height // 2 + 2 - origin_y + image.height, "width": image.width, "height": image.height})
            if light:
                self.light(x + across // 2, y, light)

    def _place(self, kind: str, name: str, cells: Box, /, **properties: Value) -> None:
        box: dict[str, Value] = dict(zip(("x", "y", "width", "height"), _pixels(cells)))
        self.objects.append(({"name": name, "type": kind, **box}, properties))

    def spawn(self, name: str, x: int, y: int) -> None:
        self._place("spawn", name, (x, y, 1, 1))

    def light(self, x: int, y: int, radius: float) -> None:
        self._place("light", "", (x, y, 1, 1), radius=radius)

    def event(self, name: str, x: int, y: int, /, **properties: Value) -> None:
        self._place("event", name, (x, y, 1, 1), **properties)

    def _with_hull(self) -> Image.Image:
        """The rooms are cut away from the station: a rim goes round them, and their underside shows."""
        image = blank(*self.picture.size)
        rims = [self.built.filter(ImageFilter.MaxFilter(2 * reach + 1)) for reach in (6, 5, 4, 1)]
        for drop in range(_SKIRT, 0, -1):
            lowered = Image.new("L", image.size)
            lowered.paste(rims[0], (0, drop))
            ink = {_SKIRT: "night0", 7: "orange2", 6: "orange2"}.get(drop, "steel1" if drop < 12 else "steel0")
            image.paste(colour(ink), mask=lowered)
        for rim, ink in zip(rims, ("steel0", "cream3", "cream2", "steel0")):
            image.paste(colour(ink), mask=rim)
        image.paste((0, 0, 0, 0), mask=self.built)
        image.alpha_composite(self.picture)
        return image

    def _cut(self, mission: Path, root: ET.Element) -> list[int]:
        image, tiles, gids = self._with_hull(), dict[bytes, Image.Image](), []
        for y in range(0, image.height, TILE):
            for x in range(0, image.width, TILE):
                tile = image.crop((x, y, x + TILE, y + TILE))
                tiles.setdefault(tile.tobytes(), tile)
                gids.append(_FIRST_TILE + list(tiles).index(tile.tobytes()) if tile.getbbox() else 0)
        sheet = tiled(list(tiles.values()), _COLUMNS)
        save(sheet, mission / "art/tiles" / self.name)
        tileset = _add(root, "tileset", firstgid=_FIRST_TILE, name=self.name, tilewidth=TILE, tileheight=TILE,
                       tilecount=sheet.width * sheet.height // TILE ** 2, columns=_COLUMNS)
        _add(tileset, "image", source=f"../art/tiles/{self.name}.png", width=sheet.width, height=sheet.height)
        return gids

    def _add_layer(self, root: ET.Element, name: str, gids: list[int], **attributes: Value) -> None:
        layer = _add(root, "layer", name=name, width=self.width, height=self.height, **attributes)
        rows = (",".join(map(str, gids[first:first + self.width])) for first in range(0, len(gids), self.width))
        _add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def write(self, mission: Path, planet: tuple[int, int]) -> None:
        root = _add(ET.Element("file"), "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                    width=self.width, height=self.height, tilewidth=TILE, tileheight=TILE, backgroundcolor="#070516")
        _add_properties(root, self.properties)
        _add(root, "tileset", firstgid=1, source="../art/tiles/standing.tsx")
        gids = self._cut(mission, root)
        _add(_add(root, "imagelayer", name="stars", repeatx=1, repeaty=1, parallaxx=0.15, parallaxy=0.15),
             "image", source="../art/tiles/stars.png")
        _add(_add(root, "imagelayer", name="planet", offsetx=planet[0], offsety=planet[1], parallaxx=0.3,
                  parallaxy=0.3), "image", source="../art/tiles/planet.png")
        self._add_layer(root, "deck", gids)
        walls = [_FIRST_TILE * ((x, y) not in self.free) for y in range(self.height) for x in range(self.width)]
        self._add_layer(root, "collision", walls, visible=0)
        standing, events = _add(root, "objectgroup", name="standing"), _add(root, "objectgroup", name="events")
        for number, attributes in enumerate(self.standing, 1):
            _add(standing, "object", id=number, **attributes)
        for number, (attributes, properties) in enumerate(self.objects, len(self.standing) + 1):
            _add_properties(_add(events, "object", id=number, **attributes), properties)
        _write(root, mission / "maps" / f"{self.name}.tmx")
