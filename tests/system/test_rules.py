"""What base reports of a mission's mistakes, and that all it says is translated."""

import re

from support import ROOT, SCENARIOS, SystemTest

BASE = ROOT / "missions" / "base"


def event(number, **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return (f'<object id="{number}" name="thing{number}" type="event" x="{number * 16}" y="0" '
            f'width="16" height="16"><properties>{listed}</properties></object>\n')


class Test(SystemTest):
    def check(self, mission):
        """Loads a mission, and gives what its `onCheck` reports."""
        return self.local_bot(mission, 'print((console("eval onCheck(print)")))')

    def mission(self, script, *events):
        self.write("mission/mission.json", '{"title": "Wrong", "start": "room"}')
        self.write("mission/main.lua", script)
        self.write("mission/maps/room.tmx",
                   '<map orientation="orthogonal" width="12" height="4" tilewidth="16" tileheight="16">'
                   f'<objectgroup name="objects">\n{"".join(events)}</objectgroup></map>')
        return self.folder / "mission"

    def test_a_name_that_is_never_defined_fails_the_load_at_its_line(self):
        mission = self.mission('\n\ndefineItem("ale", { buff = "furry" })\n')
        server = self.start("wayfare-server", "run", mission, "--bind", "127.0.0.1", "--port", 0)
        self.assertEqual(server.wait(), 1)
        self.assertIn('main.lua:3: unknown buff "furry" (did you mean "fury"?)', server.log)

    def test_definitions_may_come_in_any_order(self):
        mission = self.mission('defineItem("ale", { buff = "merry" })\ndefineBuff("merry", {})\n')
        tooltip = self.local_bot(mission, 'print(join("Ann"):panel("items").ale.effects[1])')
        self.assertEqual(tooltip, "Gives merry\n")

    def test_check_reports_what_properties_name_in_vain(self):
        report = self.check(self.mission(
            'defineMonster("wolf", {})', event(1, monster="wofl"), event(2, script="chest", items="potoin 2"),
            event(3, script="shop", shop="nowhere"), event(4, script="gate"), event(5, script="block"),
            event(6, script="lockedDoor", key="kye"), event(7, script="shop", goods="gold")))
        faults = ['did you mean "wolf"', 'did you mean "potion"', 'unknown shop "nowhere"', "no `opens`",
                  "`reset`", 'did you mean "key"', "has no price"]
        for number, words in enumerate(faults, 1):
            self.assertRegex(report, rf"room.tmx:{number + 1}: thing{number}: .*{words}")

    def test_a_script_of_the_missions_own_is_not_taken_for_a_prop(self):
        mission = self.mission("function scripts.gate() end", event(1, script="gate"))
        self.assertEqual(self.check(mission).strip(), "")

    def test_well_made_props_pass(self):
        self.assertEqual(self.check(SCENARIOS / "rules_story").strip(), "")

    def test_all_that_base_says_is_translated_with_the_same_values(self):
        po = (BASE / "locale/zh_CN.po").read_text("utf-8")
        catalog = dict(re.findall(r'msgid "(.+)"\nmsgstr "(.+)"', po))
        code = "".join(re.sub(r"--.*", "", path.read_text("utf-8")) for path in BASE.glob("rules/*/*.lua"))
        code = re.sub(r"(?ms)^defineConsoleCommand\(.*?^}\)", "", code)  # the console is in English alone
        # Words for players start with a capital, a value or a sum; ids and errors for authors never do.
        said = {words for words in re.findall(r'"([^"\n]*)"', code) if re.match(r"[A-Z]|/?\{\w|\+\d", words)}
        self.assertGreater(len(said), 100)
        self.assertEqual(said - catalog.keys(), set())
        for words, translated in catalog.items():
            self.assertCountEqual(re.findall(r"\{\w+\}", words), re.findall(r"\{\w+\}", translated))
