"""wayfare-server solve: its options and its honesty, saves, puzzles, and the missions that ship."""

import json
import os
import pty
import re
import shutil
import subprocess

from author_support import thing
from solve_support import QUEST, SolveTest, event, hall, summary
from support import BIN, ROOT, SCENARIOS

FERRY = QUEST + '''defineItem("pass", { icon = "scroll" })
function scripts.shelf(self, player) player:give("pass") return false end
function scripts.guard(self, player) if player:take("pass") then quest("q"):advance() end end
'''
TAKE_THE_PASS = 'local ann = join("Ann") ann:walkTo("shelf") ann:interact() '


def five_objects(extras):
    """A key in a chest, a door, a lever, a gate and an elder, among that many other chests and talkers."""
    rows = ["#" * 25, *["#" + "." * 17 + "#..#..#"] * 2, "#" + "." * 23 + "#", *["#" + "." * 17 + "#..#..#"] * 8,
            "#" * 25]
    things = [event("box", 3, 1, "chest", items="key 1"), event("door", 18, 3, "lockedDoor"),
              event("lever", 19, 5, variable="open"), event("gate", 21, 3, opens="open"), event("finish", 23, 6)]
    for i in range(extras):
        x, y = 2 + 2 * (i % 8), 4 + 2 * (i // 8)
        things.append(event(f"talker{i}", x, y, "talk", state="blocker") if i % 2
                      else event(f"chest{i}", x, y, "chest", items="gold 5, potion 1"))
    return QUEST + '''function scripts.talk(self, player)
          if player:once(self.name) then player:say(self, "A new face!") end
          if player:ask(self, "Lovely weather.", { "Yes", "No" }) == 2 then return "sulk" end
        end
        function scripts.sulk(self, player) player:say(self, "Hm.") end''', hall(*things, rows=rows)


class Command(SolveTest):
    def test_the_walkthrough_is_a_test_that_fails_once_the_mission_breaks(self):
        report = self.assert_proved(ROOT / "missions" / "templates" / "starter")
        self.assertEqual([re.sub(r",.*", "", step) for step in report["walkthrough"]],
                         ["Ann uses meadow/child", "Ann uses meadow/kite", "Ann uses meadow/child"])
        self.assertIn("fights are won", report["assumptions"][0])
        self.assertIn('"The Lost Kite" is done', self.replay(report["walkthrough_command"]))

        room = hall(event("finish", 3, 1))
        report = self.assert_proved(self.mission(QUEST, hall=room))
        bot = self.start_bot(("--local", self.mission(QUEST + "function scripts.finish() end", hall=room)),
                             self.home / "solve" / "m-walkthrough.lua")
        self.assertEqual(bot.wait(), 1)

    def test_what_has_nothing_to_do_with_a_quest_adds_few_states(self):
        states = []
        for extras in 0, 30:
            lua, room = five_objects(extras)
            states.append(self.assert_proved(self.mission(lua, hall=room))["states"])
        self.assertLess(states[1], 200 * states[0])

    def test_running_out_of_time_is_no_dead_end(self):
        done = self.command("solve", "lanterns", "--seconds", 0.5, "--json")
        report = json.loads(done.output)
        self.assertEqual((done.code, report["verdict"], report["dead_ends"]), (0, "no_dead_end_found", []))
        self.assertIn("time ran out", " ".join(report["limits"]))

    def test_what_the_search_cannot_follow_is_neither_proved_nor_a_dead_end(self):
        for condition, limit in (("player:level() > 3", "main.lua:4 asks for a player's `level`"),
                                 ("now() > 500", "main.lua:4 reads the clock"),
                                 ("random(1000) == 77", "main.lua:4 draws from more random numbers")):
            with self.subTest(condition):
                report = self.solve(self.mission(
                    QUEST + f"function scripts.smith(_, player) if {condition} then scripts.finish() end end",
                    hall=hall(event("smith", 3, 1))), "--players", 1)
                self.assertEqual(report["verdict"], "no_dead_end_found")
                self.assertIn(limit, " ".join(report["limits"]))

    def test_a_count_is_followed_as_far_as_the_quest_needs_and_proves_nothing(self):
        report = self.solve(self.mission(QUEST + '''function scripts.bell() world:add("rung", 1) end
            function scripts.smith() if (world.vars.rung or 0) >= 20 then scripts.finish() end end''',
                                         hall=hall(event("smith", 3, 1), event("bell", 5, 1))), "--players", 1)
        self.assertEqual((report["verdict"], len(report["walkthrough"])), ("no_dead_end_found", 21), summary(report))
        self.assertRegex(report["limits"][0], "^a count")

    def test_a_dead_end_that_no_bot_can_reach_is_not_reported(self):
        far = hall(event("finish", 1, 4), event("bell", 2, 1), event("smith", 7, 4))
        report = self.solve(self.mission(QUEST + '''function scripts.bell() schedule("quiet", 0.1) end
            function scripts.quiet() end
            function scripts.smith() if scheduled("quiet") then world:object("hall", "finish"):remove() end end
            ''', hall=far), "--players", 1)
        self.assertEqual((report["verdict"], report["dead_ends"]), ("no_dead_end_found", []))
        self.assertIn("a bot could not get there", report["limits"][0])

    def test_an_error_that_takes_two_players_on_two_plates_is_found(self):
        plates = [event(name, x, 3, "plate", trigger="none") for name, x in zip("ab", (3, 6))]
        report = self.solve(self.mission('observe(function() assert(not (world.vars.a and world.vars.b), "both") end)',
                                         hall=hall(*plates)))
        self.assertIn("main.lua:1: both", report["errors"][0])

    def test_wrong_usage_and_missions_that_do_not_load(self):
        mission = self.mission("defineQuest()")
        for options, code, said in ((("--players", 0), 2, "--players must be"), (("--seconds", 0), 2, "--seconds"),
                                    (("--save", "none.db"), 1, "none.db"), ((), 1, "main.lua:1")):
            done = self.command("solve", mission, *options)
            self.assertEqual((done.code, done.output), (code, ""))
            self.assertIn(said, done.log)
        self.write("m/mission.json", '{"players": [3, 2]}')
        self.assertIn('"players" must be the least and the most', self.command("solve", mission).log)

    def test_a_long_search_shows_progress_on_a_terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        search = subprocess.Popen([BIN / "wayfare-server", "solve", "lanterns"], stdout=subprocess.PIPE, stderr=theirs,
                                  env={**os.environ, "WAYFARE_HOME": str(self.home)})
        os.close(theirs)
        shown = os.read(ours, 200).decode()
        search.terminate()
        self.assertIn(b"no_dead_end_found", search.communicate()[0])
        self.assertRegex(shown, r"\d+ s: [a-z ]+; \d+ states")


class Saves(SolveTest):
    def saved(self, script):
        mission = self.mission(FERRY, hall=hall(event("shelf", 3, 1), event("guard", 6, 3)))
        self.save = self.folder / "game.db"
        self.local_bot(mission, script, options=("--save", self.save))
        return mission

    def test_a_save_that_can_be_finished_gets_its_next_steps_and_is_not_changed(self):
        mission = self.saved(TAKE_THE_PASS + 'ann:leave() join("Zed")')
        before = self.save.read_bytes()
        report = self.solve(mission, "--save", self.save)
        self.assertRegex(" / ".join(report["walkthrough"]), '^Ann uses hall/guard[^/]*$', summary(report))
        self.assertIn("is done", self.replay(report["walkthrough_command"]))
        self.assertEqual(self.save.read_bytes(), before)

    def test_a_wrecked_save_gets_a_repair_that_works(self):
        mission = self.saved(TAKE_THE_PASS + 'ann:leave() console("remove Ann") join("Zed")')
        finding = self.assert_stuck(mission, "", 'looks for "pass"', "--save", self.save, verdict="unfinishable")
        self.assertEqual(finding["repair"], "give Zed pass 1")
        self.local_bot(mission, "assert(select(2, tryConsole(...)))", finding["repair"], options=("--save", self.save))
        self.assertEqual(self.solve(mission, "--save", self.save)["finished"], ["q"])


class Puzzles(SolveTest):
    """The vault opens to whoever dodges three times, which is no move of the solver's."""

    def solved_by(self, body):
        self.write("m/tests/puzzles/dance.lua", f"return function(bot) {body} end")
        return self.solve(self.mission('''defineQuest("q", { title = "Vault", main = true, steps = {
              { "dance", "Dance", puzzle = "dance" }, { "loot", "Take it" } } })
            function onMissionLoaded() quest("q"):start() end
            function scripts.vault() quest("q"):advance("loot") end
            function scripts.floor(self)
              local dancer = self:map():players()[1]
              if dancer.untouchableUntil > 0 then quest("q"):advance("dance") end
            end''', hall=hall(event("vault", 6, 3), event("floor", 2, 2))))

    def test_a_bot_function_takes_the_search_past_its_step(self):
        report = self.solved_by('bot:dodge() bot:walkTo("floor") bot:interact()')
        self.assertEqual(report["verdict"], "proved", summary(report))
        self.assertRegex(" / ".join(report["walkthrough"]), '^Ann solves the puzzle "dance".* / Ann uses hall/vault')
        self.assertIn("its bot function", report["assumptions"][-1])

    def test_one_that_does_not_solve_it_is_named(self):
        report = self.solved_by("bot:dodge()")
        self.assertNotEqual(report["verdict"], "proved")
        self.assertIn("tests/puzzles/dance.lua returned with the quest still at that step", report["limits"][-1])


class Missions(SolveTest):
    def test_of_the_beginners_quests_only_the_one_whose_item_is_no_key_item_gets_stuck(self):
        mission = SCENARIOS / "beginners"
        lua = (mission / "main.lua").read_text().replace('icon = "letter", key = true', 'icon = "letter"')
        shutil.copytree(mission, self.folder / "m")
        report = self.solve(self.write("m/main.lua", lua).parent, "--quick")
        self.assertEqual([(each["quest"], each["steps"][-1]) for each in report["dead_ends"]],
                         [("card", "Ann leaves for good")], summary(report))
        self.assertEqual(report["unfinished"], [])
        self.assertTrue(report["walkthrough_script"], summary(report))

    def test_the_second_game_is_finished_through_its_battles_its_menu_and_its_keypad(self):
        report = self.solve("signature", "--quick")
        self.assertEqual((report["dead_ends"], report["unfinished"], report["errors"]), ([], [], []), summary(report))
        self.assertTrue(report["walkthrough_script"], summary(report))
        self.assertRegex(" / ".join(report["walkthrough"]), 'dock/porter.*answers "fuse".*answers "6325".*hull/warden')

    def test_the_noticeboard_leaves_a_story_as_it_was(self):
        report = self.solve(ROOT / "missions" / "templates" / "starter", "--mods", "noticeboard")
        self.assertEqual((report["dead_ends"], report["finished"]), ([], ["kite"]), summary(report))

    def test_a_boss_who_is_owed_is_no_dead_end(self):
        self.assert_proved(self.mission(QUEST + '''defineMonster("ogre", { sprite = "boar" })
            function scripts.won(_, party) party:say(nil, "Over.") checkpoint("rest") scripts.rest(nil, party) end
            function scripts.rest(_, party) party:say(nil, "Really.") scripts.finish() end''',
                                        hall=hall(thing("event", "ogre", 6, 3, monster="ogre", onDefeat="won"))))
