"""docs/views.md's examples, the lines that errors in views name, and recordings of menus."""

from author_support import ROOM, AuthorTest, blocks, thing, tmx

EXAMPLES = "\n".join(text for language, text in blocks("views.md") if language == "lua")
PLAY_EXAMPLES = '''
local ann, bob = assert(join("Ann")), assert(join("Bob"))
local function play(name) console(("eval startScene(%q, world:player 'Ann')"):format(name)) wait(0.1) end
console("eval world:player('Ann').vars.oxygen = 5")
play "dispenser"
assert(ann:hud("oxygen").root.value == 5 and ann:choose("air") and ann:hud("oxygen").root.value == 100)
play "keypad"
assert(ann:menu().byId["4"].types == "4" and not ann:choose("4"), "a key of the pad is no choice")
assert(ann:hud("picture") and ann:enter("4711") and ann:dialogue().text == "The airlock slides open.")
ann:answer()
console("give Ann tea 3")
play "bench"
assert(ann:choose("brew") and not ann:choose("brew") and ann:closeMenu() and ann:me().items.potion == 1)
play "manifest"
assert(table.concat(ann:page("cargo", { crates = "potion" }).texts, "|"):find("Weighs 1 kg"))
assert(bob:hud("vitals").root.kind == "gauge")
play "parade"
wait(1)
assert(math.abs(ann:hud("parade").root.offsetX - 66) < 6)
play "storm"
assert(ann:dialogue().cancel == 2 and ann:answer(1) and bob:panel("mood").room.weather == "rain")
'''


class Views(AuthorTest):
    def test_the_examples_pass_the_checker_play_and_replay(self):
        mission, recording = self.mission(EXAMPLES), self.folder / "game.rec"
        self.assertEqual(self.findings(mission), [])
        bot = self.start_bot(("--local", mission, "--record", recording), PLAY_EXAMPLES)
        bot.succeed()
        self.assertNotIn("error", bot.log)
        self.assertIn('["reply"', recording.read_text())
        self.command("replay", recording).succeed()

    def test_a_faulty_view_is_an_error_at_the_authors_line(self):
        mission = self.mission("""function onPlayerSpawned(player)
          player:hud("late", function() return view.gauge { value = player.vars.air or 1 } end)
          player:hud("deep", view.row { view.text { "Hi", size = "huge" } })
        end""")
        bot = self.start_bot(("--local", mission), 'join("Ann") console("set Ann air thin") wait(0.1)')
        bot.succeed()
        self.assertRegex(bot.log, r"main.lua:3: the text that is child 1 at depth 2: `size`: expected one of")
        self.assertRegex(bot.log, r"main.lua:2: the view shown here has failed.*`value`: expected a number")

    def test_a_faulty_stock_view_is_found_by_the_checker(self):
        mission = self.mission('\nreplaceView("vitals", view.gauge { valeu = 1 })')
        self.assertRegex("\n".join(self.findings(mission)), r'main.lua:2: error: .*did you mean "value"')

    def test_explorers_answer_menus_and_inputs(self):
        mission = self.mission("""function scripts.desk(self, player)
          local count = player:input("How many?", { min = 2, max = 5, cancel = false })
          player:menu(view.list { id = "forms", cancel = false, view.text { "Blue", id = "blue" } })
          error("got past " .. count)
        end""", room=tmx(ROOM, thing("event", "desk", 2, 2, script="desk", sprite="cat")))
        explorer = self.start("wayfare-bot", "--explore", mission, "--seed", 1)
        explorer.wait()
        self.assertIn("got past 2", explorer.output)
