"""docs/battles.md's examples, the mistakes that the mod names, and what the solver makes of a battle."""

import json

from author_support import ROOM, AuthorTest, blocks, thing, tmx

EXAMPLES = "\n".join(text for language, text in blocks("battles.md") if language == "lua")
PLAY_EXAMPLES = '''
local bots = { assert(join("Ann")), assert(join("Bob")) }
local function fight(script)
  console(('eval scripts.test = %s startScene("test", world:player "Ann", { party = true })'):format(script))
  local most = 0
  repeat
    wait(0.2)
    most = math.max(most, #(bots[1]:panel("battle") or { foes = {} }).foes)
    for _, bot in ipairs(bots) do
      if bot:menu() and (bot:choose("blaze") or bot:choose("attack")) then bot:choose("target1") end
      if bot:dialogue() then print(bot:dialogue().text) bot:answer() end
    end
  until not bots[1]:me().held
  return most
end
assert(fight "scripts.ambush" == 2 and bots[2]:me().items.gold == 6)
assert(fight "function(_, party) assert(party:battle 'leader') end" == 2, "it summons a wolf")
'''
QUEST = '''
defineQuest("road", { title = "The road", main = true, steps = { { "clear", "Clear it" } } })
function onMissionLoaded() quest("road"):start() end
defineItem("pelt", { key = true })
defineFoe("wolf", { stats = { maxHp = 99999, attack = 99999 }, drops = { pelt = 1 } })
defineBattle("pack", { foes = { "wolf" } })
function scripts.ambush(_, party)
  if party:battle("pack") then return false end
end
function scripts.warden(self, player)
  if player:count("pelt") > 0 and player:ask(self, "A pelt?", { "No", "Yes" }) == 2 then
    quest("road"):advance("clear")
  end
end
'''


class Battles(AuthorTest):
    def with_battles(self, lua, *objects):
        mission = self.mission(lua, room=tmx(ROOM, *objects))
        self.write("m/mission.json", json.dumps({"start": "room", "requires": ["battles"]}))
        return mission

    def test_the_examples_pass_the_checker_play_and_replay(self):
        mission = self.with_battles(EXAMPLES, thing("event", "den", 1, 1, script="ambush", party="true"))
        recording = self.folder / "game.rec"
        self.assertEqual([each for each in self.findings(mission) if "roadClear" not in each], [])
        bot = self.start_bot(("--local", mission, "--seed", 1, "--record", recording), PLAY_EXAMPLES)
        self.assertRegex(bot.succeed(), r"(?s)The road is clear.*not alone for long")
        self.assertNotIn("error", bot.log)
        self.command("replay", recording).succeed()

    def test_a_wrong_definition_is_named_with_its_line(self):
        for lua, message in (
                ('defineMove("zap", { powre = 2 })', 'did you mean "power"'),
                ('defineMove("zap", { cost = -1 })', '`cost` of move "zap" must be a whole number'),
                ('defineMove("zap", { target = "all" })', 'target "all"'),
                ('defineFoe("rat", { habit = { "atack" } })', 'did you mean "attack"'),
                ('defineFoe("rat", { stats = { agility = 0 } })', "`agility` must be a number above 0"),
                ('defineFighter("warior", {})', 'did you mean "warrior"'),
                ('defineBattle("none", { foes = {} })', "a battle has 1 to 4 foes")):
            with self.subTest(lua):
                findings = self.findings(self.with_battles("\n" + lua))
                self.assertRegex("\n".join(findings), f"^main.lua:2: error: .*{message}")

    def test_the_solver_takes_a_battle_as_won_and_paid(self):
        mission = self.with_battles(QUEST, thing("event", "den", 1, 1, script="ambush", party="true"),
                                    thing("event", "warden", 5, 3, script="warden"))
        report = json.loads(self.command("solve", mission, "--json").output)
        self.assertEqual((report["verdict"], report["finished"]), ("proved", ["road"]), report)
