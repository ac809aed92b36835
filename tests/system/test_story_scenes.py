"""Story scenes, as check, solve and replay see them."""

import json

from author_support import thing, tmx
from solve_support import HALL, QUEST, SolveTest, event, hall

YARD = tmx(HALL, thing("spawn", "start", 1, 2), thing("door", "back", 7, 1, map="hall"))
TO_YARD = thing("door", "out", 7, 1, map="yard")


class StoryScenes(SolveTest):
    def test_check_takes_all_and_names_any_other_word(self):
        def findings(party):
            return self.findings(self.mission("function scripts.elder() end",
                                              hall=hall(event("elder", 3, 1, party=party))))
        self.assertEqual(findings(" All"), [])
        self.assertIn('event "elder": party must be true, false or all', findings("everyone")[0])

    def test_the_solver_knows_that_a_friend_elsewhere_is_in_it(self):
        """The quest is spoilt only if somebody hears the elder from the yard."""
        lua = QUEST + '''function scripts.elder(self, party)
              party:say(self, "Hear me")
              for _, player in ipairs(party:players()) do
                if player:map().name == "yard" then world.vars.spoilt = true end
              end
              return false
            end
            function scripts.goal() if not world.vars.spoilt then quest("q"):advance() end end'''

        def mission(party):
            return self.mission(lua, hall=hall(event("elder", 3, 1, party=party), event("goal", 5, 4), TO_YARD),
                                yard=YARD)
        self.assert_stuck(mission("all"), ".*yard.* / .* uses hall/elder.*", "spoilt")
        self.assert_proved(mission("true"))

    def test_one_that_waits_loses_a_player_and_is_paused_replays(self):
        mission = self.mission('''function scripts.elder(self, party)
              print("chose " .. party:ask(self, "Which?", { "One", "Two" }))
            end''', hall=hall(event("elder", 1, 3, party="all"), TO_YARD), yard=YARD)
        recording = self.folder / "story.rec"
        bot = self.start_bot(("--local", mission, "--record", recording), '''
            local ann, bob = join "Ann", join "Bob"
            console "warp Bob yard"
            console "eval world:player('Bob'):setEngaged(2)"
            ann:interact() wait(3)
            console "pause" wait(1) console "resume"
            bob:answer(2) ann:leave() wait(1)''')
        bot.succeed()
        self.assertIn("chose 2", bot.log)
        self.assertTrue(json.loads(self.command("replay", recording, "--json").output)["identical"])
