"""What `check` and the log say of mistakes in staging."""

import shutil

from PIL import Image

from author_support import AuthorTest, blocks
from support import ROOT


class Staging(AuthorTest):
    def test_misspelt_faces_emotes_reactions_and_guises_are_found_and_an_authors_own_are_known(self):
        mission = self.mission('''function scripts.unused(self, player)
            player:say(self, "Oh.", { face = "hapy" })
            self:emote("suprise")
            self:react("hopp")
            self:setGuise("ston")
            self:setGuise("#808080")
            player:ask(self, { "A {face} face?", face = "long" }, { "Yes" }, { face = "sleepy" })
        end
        function onPlayerSpawned(player) startScene("unused", player) end''')
        (mission / "art").mkdir()
        Image.new("RGB", (48, 48)).save(mission / "art/cat_sleepy_face.png")
        found = self.findings(mission)
        self.assertEqual(len(found), 4, found)
        for finding, meant in zip(found, ("happy", "surprise", "hop", "stone")):
            self.assertIn(f'did you mean "{meant}"', finding)

    def test_a_part_whose_variable_nothing_sets_is_found(self):
        found = self.findings(self.mission('''
            defineQuest("lamps", { steps = { { "light", parts = { { "west", "West" }, { "eest", "East" } } } } })
            function onPlayerSpawned() world.vars.west, world.vars.east = true, true end'''))
        self.assertEqual(len(found), 1, found)
        self.assertRegex(found[0], 'a part names .*"eest"')

    def test_the_manuals_examples_pass_the_checker_and_can_be_skipped(self):
        mission = shutil.copytree(ROOT / "missions/templates/starter", self.folder / "examples")
        with open(mission / "main.lua", "a", encoding="utf-8") as main:
            main.write("\n".join(text for language, text in blocks("staging.md") if language == "lua"))
        self.assertEqual([finding for finding in self.findings(mission) if "error" in finding], [])
        bot = self.start_bot(("--local", mission), '''
            local ann, bob = assert(join("Ann")), assert(join("Bob"))
            console("warp Ann meadow") console("warp Bob meadow")
            for _, name in ipairs { "lineUp", "haunting" } do
              tryConsole(([[eval startScene(%q, world:player("Ann"),
                { party = true, object = world:object("meadow", "child") })]]):format(name):gsub("%s+", " "))
              repeat wait(1) ann:command("skip") bob:command("skip") until not ann:me().held
            end
            print((tryConsole("eval tostring(world.vars.haunted)")))''')
        self.assertEqual(bot.succeed().split()[-1], "true")
        self.assertNotIn("error", bot.log)

    def test_a_second_speaker_in_at_once_rolls_the_whole_scene_back(self):
        mission = self.mission('''function scripts.quarrel(_, player)
            world.vars.quarrelled = true
            atOnce(function() wait(1) end, function() player:say(nil, "Out of turn.") end)
        end''')
        bot = self.start_bot(("--local", mission), '''
            local ann = assert(join("Ann"))
            tryConsole("eval startScene('quarrel', world:player('Ann'))")
            wait(2)
            print(ann:me().held, (tryConsole("eval tostring(world.vars.quarrelled)")))''')
        self.assertEqual(bot.succeed().split(), ["false", "nil"])
        self.assertRegex(bot.log, r"main.lua:3: .*only the first function can")
