"""The scenery build: what it keeps of a map, and which layouts it refuses."""

import sys
import tempfile
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from studio.scenery import sheets  # noqa: E402
from studio.scenery.place import Kit, Place  # noqa: E402
from studio.scenery.tmx import write_map  # noqa: E402


def walled_field(*gaps):
    """Start is west of a wall with gaps at some rows; the well is east of it."""
    place = Place(Kit(), "field", (5, 3), title="Field")
    place.blocked[:, 2] = [row not in gaps for row in range(3)]
    place.spawn("start", 0, 0)
    place.keep_open(well=(4, 2))
    return place


class Scenery(unittest.TestCase):
    def test_a_spot_behind_a_wall_is_refused(self):
        with self.assertRaisesRegex(ValueError, "no way from start to well"):
            walled_field().finish()

    def test_a_gate_must_be_the_only_way(self):
        place = walled_field(0, 2)
        place.gate("well", (2, 0), (2, 2))
        place.finish()
        place.gate("well", (2, 0))
        with self.assertRaisesRegex(ValueError, "passes round its gate"):
            place.finish()

    def test_repainting_keeps_the_story(self):
        place = walled_field(1)
        place.kit = Kit(sheets.outdoor(1))
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "field.tmx"
            path.write_text("""<map><properties><property name="title" value="Old"/>
                <property name="onEnter" value="arrive"/></properties>
                <objectgroup id="100" name="events"><object id="10007" name="小满">
                <properties><property name="text">one\n two</property></properties></object>
                </objectgroup></map>""", encoding="utf-8")
            write_map(place, path)
            root = ET.parse(path).getroot()
        self.assertEqual({each.get("name"): each.get("value") for each in root.find("properties")},
                         {"title": "Field", "onEnter": "arrive"})
        self.assertEqual(root.findtext(".//object[@name='小满']/properties/property"), "one\n two")
        self.assertEqual(root.get("nextobjectid"), "10008")
