"""What `check` and the log say of mistakes in staging."""

from PIL import Image

from author_support import AuthorTest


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
