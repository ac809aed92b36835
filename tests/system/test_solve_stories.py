"""wayfare-server solve, on each way for a story to get stuck, and on the same story once it is mended."""

import json

from author_support import thing, tmx
from solve_support import HALL, QUEST, SolveTest, event, hall, rooms

FERRY = QUEST + '''defineItem("pass", { icon = "scroll", key = %s })
function scripts.shelf(self, player) player:give("pass") return false end
function scripts.guard(self, player) if player:take("pass") then quest("q"):advance() end end
'''
SHELF_AND_GUARD = hall(event("shelf", 3, 1), event("guard", 6, 3))


class Stories(SolveTest):
    def twins(self, lua, wrong, right, steps, cause, **maps):
        """`lua` has one %s, which is first `wrong` and then `right`."""
        finding = self.assert_stuck(self.mission(lua % wrong, **maps), steps, cause)
        self.assert_proved(self.mission(lua % right, **maps))
        return finding

    def test_a_pass_that_one_player_carries_off(self):
        mission = self.mission(FERRY % "false", hall=SHELF_AND_GUARD)
        done = self.command("solve", mission)
        script = self.home / "solve" / "m-1.lua"
        self.assertEqual(done.code, 1)
        self.assertIn(f'''dead end: "The ferry" can no longer be finished
  1. Ann uses hall/shelf, and gets "pass" (main.lua:5)
  2. Ann leaves for good
hall/guard needs "pass" (main.lua:6), which only Ann has. A key item would stay with the party.
to watch it: wayfare-bot --local {mission} --seed 1 {script}
''', done.output)
        self.assertIn("Ann leaves for good", self.local_bot(mission, script))
        self.assert_proved(self.mission(FERRY % "true", hall=SHELF_AND_GUARD))
        bot = self.start_bot(("--local", mission), script)
        self.assertEqual(bot.wait(), 1, "the script checks what it plays")

    def test_a_smith_who_speaks_only_once(self):
        self.twins(QUEST + '''function scripts.smith(self, player)
            if player:ask(self, "A sword?", { "Yes", "No" }) == 1 then quest("q"):advance() end
            %s
            end''', "return false", "", 'Ann uses hall/smith, answers "No"',
                   r"script that hall/smith ran.*false \(main.lua:6\)", hall=hall(event("smith", 3, 1)))

    def test_a_key_spent_on_the_pantry(self):
        def mission(consume):
            return self.mission(QUEST, hall=rooms(
                event("box", 1, 1, "chest", items="key 1"), event("door", 4, 2, "lockedDoor"),
                event("pantry", 2, 4, "lockedDoor", consume=consume)))
        self.assert_stuck(mission("true"), 'Ann uses hall/box.* / Ann uses hall/pantry, and gives up "key".*',
                          'hall/door needs "key".*used up')
        self.assert_proved(mission("false"))

    def test_progress_kept_in_lua(self):
        self.twins(QUEST + '''local kept = %s
            function scripts.shelf() kept.read = true return false end
            function scripts.guard() if kept.read then quest("q"):advance() end end''', "{}", "world.vars",
                   "Ann uses hall/shelf / the server restarts", "Lua variable `kept`", hall=SHELF_AND_GUARD)

    def test_progress_kept_in_a_field_of_an_object(self):
        self.twins(QUEST + '''Object.isLit = false
            local function lamp() return world:object("hall", "shelf")%s end
            function scripts.shelf() lamp().isLit = true return false end
            function scripts.guard() if lamp().isLit then scripts.finish() end end''',
                   "", ".vars", "Ann uses hall/shelf / the server restarts", "isLit", hall=SHELF_AND_GUARD)

    def test_progress_kept_by_one_character(self):
        self.twins(QUEST + '''local function vars(player) return %s.vars end
            function scripts.shelf(_, player) vars(player).read = true return false end
            function scripts.guard(_, player) if vars(player).read then quest("q"):advance() end end''',
                   "player", "world", "Ann uses hall/shelf / Ann leaves for good", '"read".*only Ann has',
                   hall=SHELF_AND_GUARD)

    def test_a_variable_that_names_a_leaver(self):
        self.twins(QUEST + '''function scripts.shelf(_, player) world.vars.hero = player.name %s end
            function scripts.guard(_, player) if world.vars.hero == player.name then quest("q"):advance() end end
            ''', "return false", "", "Ann uses hall/shelf / Ann leaves for good", "which names Ann",
                   hall=SHELF_AND_GUARD)

    def test_a_mishap_after_a_checkpoint(self):
        self.twins(QUEST + '''function scripts.smith(self, player)
              if world.vars.asked then return end
              world.vars.asked = true
              %s
              player:say(self, "Here you are.")
              quest("q"):advance()
            end''', "checkpoint()", "", "Ann uses hall/smith; while its line 1 is shown, .*",
                   r'"asked" to be nil \(main.lua:5\).*true \(main.lua:6\)', hall=hall(event("smith", 3, 1)))

    def test_a_task_that_a_restart_loses(self):
        self.twins(QUEST + "function scripts.smith() %s return false end",
                   "startTask(function() wait(9) scripts.finish() end, { temporary = true })",
                   'schedule("finish", 9)', "Ann uses hall/smith / the server restarts", "the task at main.lua:4",
                   hall=hall(event("smith", 3, 1)))

    def test_a_timer_that_runs_out_for_good(self):
        self.twins(QUEST + '''function scripts.shelf() world.vars.lit = true schedule("dark", 20) %s end
            function scripts.dark() world.vars.lit = nil end
            function scripts.guard() if world.vars.lit then quest("q"):advance() end end''', "return false", "",
                   'Ann uses hall/shelf / time passes, until the timer "dark" runs out', r"main.lua:5",
                   hall=SHELF_AND_GUARD)

    def test_a_leavers_timer_still_runs_out(self):
        self.assert_proved(self.mission(QUEST + '''function scripts.shelf(_, player)
              if not world.vars.runner then world.vars.runner = player.name schedule("late", 20, player) end
            end
            function scripts.late() world.vars.runner = nil end
            function scripts.guard(_, player) if world.vars.runner == player.name then scripts.finish() end end''',
                                        hall=SHELF_AND_GUARD))

    def test_a_newcomer_who_undoes_the_story(self):
        self.twins(QUEST + '''function scripts.shelf() world.vars.read = true return false end
            function onPlayerSpawned(player) if player:once("new") then %s end end
            function scripts.guard() if world.vars.read then quest("q"):advance() end end''',
                   "world.vars.read = nil", "", "Ann uses hall/shelf / (Bob joins|Ann leaves for good)", ".",
                   hall=SHELF_AND_GUARD)

    def test_bad_luck(self):
        self.twins(QUEST + '''function scripts.smith()
              if random(3) > 1 then quest("q"):advance() end
              %s
            end''', "return false", "", "Ann uses hall/smith", "main.lua:6", hall=hall(event("smith", 3, 1)))

    def test_a_door_with_no_way_back(self):
        def mission(*way_back):
            return self.mission(QUEST, hall=hall(event("finish", 6, 1), thing("door", "", 7, 4, map="pit")),
                                pit=hall(*way_back, travel="false"))
        self.assert_stuck(mission(), "Ann goes to pit", "Ann cannot get back")
        self.assert_proved(mission(thing("door", "", 7, 4, map="hall")))

    def test_a_guard_on_the_ground_who_lets_by_only_once(self):
        self.twins(QUEST + '''function scripts.guard(self, player)
              if player:ask(self, "Friend or foe?", { "Friend", "Foe" }) == 1 then return false end
              player:warp("hall", "start")
              %s
            end''', 'self:setState("blocker")', "", 'Ann steps on hall/guard, answers "Foe"', "main.lua:7",
                   hall=rooms(event("guard", 4, 2, trigger="touch")))

    def test_two_guards_on_the_ground_who_each_vanish_under_the_players_feet(self):
        guards = [event(name, x, 2, "guard", trigger="touch", state="blocker", range=1)
                  for name, x in (("east", 8), ("west", 3))]
        self.assert_proved(self.mission(QUEST + 'function scripts.guard(self) self:setState("hidden") end', hall=tmx(
            ["#" * 13, "#" * 13, "#...........#", "#" * 13], thing("spawn", "start", 6, 2), *guards,
            event("finish", 1, 2))), "--players", 1)

    def test_a_second_player_is_needed_unless_the_mission_says_so(self):
        mission = self.mission(QUEST + 'function scripts.oars() if #world:players() > 1 then scripts.finish() end end',
                               hall=hall(event("oars", 3, 1)))
        self.assert_stuck(mission, "", r'hall/oars needs a second player \(main.lua:4\).*"players": \[2, 4\]')
        self.assert_stuck(mission, "", "No play", "--players", 1, verdict="unfinishable")
        self.write("m/mission.json", json.dumps({"start": "hall", "players": [2, 4]}))
        self.assert_proved(mission)
        self.assertEqual(self.command("solve", mission, "--players", 1).code, 2)

    def test_a_story_that_no_play_finishes(self):
        mission = self.mission(FERRY % "true", hall=hall(event("guard", 6, 3)))
        self.assert_stuck(mission, "", r'hall/guard looks for "pass" \(main.lua:6\)', verdict="unfinishable")

    def test_a_script_that_fails_is_named(self):
        mission = self.mission(QUEST + "function scripts.smith() scripts.finish() plyer:say() end",
                               hall=hall(event("smith", 3, 1)))
        self.assert_stuck(mission, "", 'main.lua:4: unknown global "plyer"', verdict="unfinishable")

    def test_a_side_quest_may_fail_or_be_missable_but_not_hang(self):
        lua = QUEST + '''defineQuest("side", { title = "Side", steps = { { "ask", "Ask" } }, missable = %s })
            function scripts.shelf() quest("side"):start() end
            function scripts.smith(self, player)
              if not quest("side"):step() then return end
              if player:ask(self, "Well?", { "Yes", "No" }) == 1 then quest("side"):advance() else %s end
              return false
            end'''
        room = hall(event("finish", 1, 4), event("shelf", 3, 1), event("smith", 6, 3))
        finding = self.assert_stuck(self.mission(lua % ("false", ""), hall=room), '.*shelf.* / .*smith.*"No"', ".")
        self.assertEqual(finding["quest"], "side")
        self.assert_proved(self.mission(lua % ("true", ""), hall=room))
        self.assert_proved(self.mission(lua % ("false", 'quest("side"):fail()'), hall=room))

    def test_a_main_quest_may_not_fail(self):
        self.twins(QUEST + 'function scripts.shelf() %s end', 'quest("q"):fail()', "",
                   'Ann uses hall/shelf, and "The ferry" fails.*', "main.lua:4",
                   hall=hall(event("finish", 1, 4), event("shelf", 3, 1)))

    def test_a_mistake_behind_things_that_the_quest_never_reads(self):
        self.twins(QUEST + '''function scripts.flag(self) world.vars[self.name] = not world.vars[self.name] end
            function scripts.smith()
              if world.vars.a and not world.vars.b and world.vars.c then %s end
            end''', 'world:object("hall", "finish"):remove()', "", "Ann uses hall/. / Ann uses hall/. / .*smith",
                   "hall/finish", hall=hall(event("finish", 1, 4), event("smith", 6, 3),
                                            *(event(name, 2 + 2 * i, 1, "flag") for i, name in enumerate("abc"))))

    def test_an_item_that_is_eaten(self):
        self.twins(QUEST + '''defineItem("cake", { icon = "dumpling", key = true,
              use = function(player) player:take("cake") end })
            function scripts.shelf(_, player) if player:count("cake") == 0 then player:give("cake") end %s end
            function scripts.guard(_, player) if player:take("cake") then quest("q"):advance() end end''',
                   "return false", "", 'Ann uses hall/shelf.* / Ann uses "cake"', "used up", hall=SHELF_AND_GUARD)

    def test_an_escort_through_a_door(self):
        self.twins(QUEST + '''function scripts.doctor(self, player) %s return false end
            function scripts.bed(self)
              if self:distanceTo(world:object("hall", "doctor")) < 4 then quest("q"):advance() end
            end''', 'if player:ask(self, "Go?", { "Yes", "No" }) == 1 then self:follow(player, 1) end',
                   "self:follow(player, 1)", 'Ann uses hall/doctor, answers "No"', "hall/doctor",
                   hall=hall(event("doctor", 3, 1), thing("door", "", 7, 4, map="ward")),
                   ward=tmx(HALL, thing("spawn", "start", 1, 1), event("bed", 6, 3)))
