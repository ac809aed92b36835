"""The tilesets, and the campaign's maps that are painted with them."""

import itertools
from pathlib import Path

from . import (bell_hall, bell_props, bell_tiles, buildings, eddies, fixtures, furniture, heights, isometric,
               mountain, plants, riverbed, rooms, sheets, sky, starter, terraces, tomb, trials, valley)
from .place import Kit
from .tilesets import Collection
from .tmx import write_map

LAYOUTS = (rooms.inn, rooms.elder_house, valley.yard, valley.village, valley.bamboo, valley.marsh,
           mountain.cave, mountain.shrine, mountain.cliffs, mountain.summit, tomb.tomb,
           bell_hall.bell_hall, terraces.terraces, trials.trials)
GIDS_PER_TILESET = 2000


def make_kit() -> Kit:
    """The cave comes first, so that its bridge, which a script lays, is gids 1 and 2."""
    first_gids = itertools.count(1, GIDS_PER_TILESET)
    drawn = (heights.cave, sheets.outdoor, sheets.interior, heights.mountain, isometric.shrine)
    standing = {"plants": plants, "buildings": buildings, "furniture": furniture, "fixtures": fixtures,
                "shrine_props": isometric, "clouds": sky}
    return Kit(*(sheet(next(first_gids)) for sheet in drawn),
               *(Collection(name, next(first_gids), module.props()) for name, module in standing.items()),
               riverbed.sheet(next(first_gids)), tomb.sheet(next(first_gids)),
               bell_tiles.sheet(next(first_gids)), eddies.sheet(next(first_gids)))


def build(missions: Path) -> None:
    kit = make_kit()
    for tileset in kit.tilesets:
        tileset.save(missions / "base/art/tiles")
    bell_props.save(missions / "lanterns/art")
    for layout in LAYOUTS:
        place = layout(kit)
        place.finish()
        write_map(place, missions / "lanterns/maps" / f"{place.name}.tmx")
    for layout in starter.LAYOUTS:
        place = layout(kit)
        place.finish()
        write_map(place, missions / "templates/starter/maps" / f"{place.name}.tmx", starter.TILES)
