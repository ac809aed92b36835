"""The tilesets, and the campaign's maps that are painted with them."""

from pathlib import Path

from . import buildings, fixtures, furniture, plants, rooms, sheets, valley
from .place import Kit
from .tilesets import Collection
from .tmx import write_map

LAYOUTS = (rooms.inn, rooms.elder_house, valley.yard)


def make_kit() -> Kit:
    return Kit(
        sheets.outdoor(1001), sheets.interior(3001),
        Collection("plants", 6001, plants.props()), Collection("buildings", 6501, buildings.props()),
        Collection("furniture", 7001, furniture.props()), Collection("fixtures", 7501, fixtures.props()))


def build(missions: Path) -> None:
    kit = make_kit()
    for tileset in kit.tilesets:
        tileset.save(missions / "base/art/tiles")
    for layout in LAYOUTS:
        place = layout(kit)
        place.check()
        write_map(place, missions / "lanterns/maps" / f"{place.name}.tmx")
