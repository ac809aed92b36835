"""Writes a Place as a TMX map, keeping the story's part of the file that is already there."""

import base64
import xml.etree.ElementTree as ET
import zlib
from pathlib import Path

import numpy as np

from .canvas import CELL
from .place import Numbers, Place
from .tilesets import add_properties, element, hex_colour, write_xml

TILES = "../../base/art/tiles"
FIRST_EVENT_ID = 10000
EVENTS_LAYER_ID = 100
STORY_PROPERTIES = ("onenter", "onescape")


def _add_tile_layer(root: ET.Element, name: str, gids: Numbers) -> ET.Element:
    layer = element(root, "layer", id=len(root), name=name, width=gids.shape[1], height=gids.shape[0])
    # Packed, since every launch reads every map, and reading CSV is much of a launch.
    packed = zlib.compress(gids.astype("<u4").tobytes())
    element(layer, "data", encoding="base64", compression="zlib").text = base64.b64encode(packed).decode()
    return layer


def _add_objects(root: ET.Element, place: Place) -> None:
    group = element(root, "objectgroup", id=len(root), name="scenery")
    standing = sorted(place.props, key=lambda each: each.y + each.x * place.isometric)
    for number, each in enumerate(standing, 1):
        gid, prop = place.kit.props[each.name]
        picture = prop.frames[0]
        # Tiled anchors a tile object at its bottom left, but at its bottom centre on isometric maps.
        x = round(each.x * CELL) - (0 if place.isometric else picture.width // 2)
        element(group, "object", id=number, gid=gid, x=x, y=round(each.y * CELL),
                width=picture.width, height=picture.height)
    group = element(root, "objectgroup", id=len(root), name="ways")
    for number, way in enumerate(place.ways, len(standing) + 1):
        box = dict(zip(("x", "y", "width", "height"), (side * CELL for side in way.box)))
        shape = element(group, "object", id=number, name=way.name, type=way.kind, **box)
        if way.properties:
            add_properties(shape, way.properties)


def _add_tilesets(root: ET.Element, place: Place, gids: set[int], folder: str) -> None:
    for tileset in place.kit.tilesets:
        if any(0 <= gid - tileset.first_gid < len(tileset.pictures) for gid in gids):
            element(root, "tileset", firstgid=tileset.first_gid, source=f"{folder}/{tileset.name}.tsx")


def write_map(place: Place, path: Path, tiles: str = TILES) -> None:
    old = ET.parse(path).getroot() if path.exists() else ET.Element("map")
    events = old.find("objectgroup[@name='events']")
    if events is None:
        events = ET.Element("objectgroup", id=str(EVENTS_LAYER_ID), name="events")
    last_id = max([FIRST_EVENT_ID, *(int(each.get("id", 0)) for each in events.iter("object"))])
    root = element(ET.Element("file"), "map", version="1.8",
                   orientation="isometric" if place.isometric else "orthogonal", renderorder="right-down",
                   width=place.width, height=place.height, tilewidth=CELL * (1 + place.isometric),
                   tileheight=CELL, infinite=0, backgroundcolor=hex_colour(place.background),
                   nextlayerid=EVENTS_LAYER_ID + 1, nextobjectid=last_id + 1)
    add_properties(root, place.properties).extend(
        each for each in old.findall("properties/property")
        if each.get("name", "").lower() in STORY_PROPERTIES)
    collision = place.blocked * place.kit.stamps["iso_blocked" if place.isometric else "blocked"][0][0]
    gids = {int(gid) for layer in (collision, *place.layers.values()) for gid in np.unique(layer)}
    _add_tilesets(root, place, gids | {place.kit.props[each.name][0] for each in place.props}, tiles)
    # Lowest, since even a hidden tile says what the ground is.
    for name in place.hidden:
        _add_tile_layer(root, name, place.layers[name]).set("visible", "0")
    for name, layer in place.layers.items():
        if name not in place.hidden:
            _add_tile_layer(root, name, layer)
    _add_objects(root, place)
    _add_tile_layer(root, "collision", collision).set("visible", "0")
    root.append(events)
    write_xml(root, path)
