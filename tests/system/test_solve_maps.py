"""The solver on maps whose touch events have shapes, and on maps that touch in a world."""

import json

from author_support import properties, tmx
from solve_support import QUEST, START, SolveTest, event, hall, summary

TRAP = QUEST + """
function scripts.river(self, player) world.vars.wet = true end
function scripts.far(self, player) if not world.vars.wet then quest("q"):advance() end end"""


def river(cells_high):
    """From the hall's top wall down, in the middle."""
    return (f'<object type="event" name="river" x="64" y="16" width="16" height="{16 * cells_high}">'
            f'{properties({"script": "river", "trigger": "touch", "range": 0})}</object>')


class Shapes(SolveTest):
    def test_a_touch_event_that_spans_the_room_cannot_be_walked_round(self):
        report = self.solve(self.mission(TRAP, hall=hall(river(4), event("far", 7, 2))), "--players", 1)
        self.assertEqual(report["verdict"], "unfinishable")

    def test_one_that_leaves_a_gap_can(self):
        self.assert_stuck(self.mission(TRAP, hall=hall(river(3), event("far", 7, 2))), ".*hall/river.*", "wet",
                          "--players", 1)

    def test_the_bot_walks_round_a_shape_and_stops_where_one_speaks(self):
        lua = TRAP + "\nfunction scripts.river(self, player) player:say(nil, 'Splash.') world.vars.wet = true end"
        report = self.solve(self.mission(lua, hall=hall(river(3), event("far", 7, 1))), "--players", 1)
        self.assertEqual((report["verdict"], report["limits"]), ("dead_end", []), summary(report))
        self.assertIn("is done", self.replay(report["walkthrough_command"]))


class Worlds(SolveTest):
    def solve_world(self, *things):
        mission = self.mission(QUEST, west=tmx(["...."] * 4, START),
                               east=tmx(["...."] * 4, event("finish", 2, 2), *things))
        self.write("m/mission.json", json.dumps({"start": "west", "world": "maps/land.world"}))
        self.write("m/maps/land.world", json.dumps({"type": "world", "maps": [
            {"fileName": "west.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 64, "y": 0}]}))
        report = self.solve(mission)
        self.assertIn("east/finish", report["walkthrough"][-1])
        return report

    def test_an_open_border_is_as_good_as_a_door(self):
        report = self.solve_world()
        self.assertEqual(report["verdict"], "proved", summary(report))

    def test_nothing_is_proved_of_a_border_that_something_stands_in(self):
        report = self.solve_world(event("guard", 0, 3, "sign", state="blocker", text="Halt."))
        self.assertEqual(report["verdict"], "no_dead_end_found")
        self.assertIn("crosses the border of east", " ".join(report["limits"]))
