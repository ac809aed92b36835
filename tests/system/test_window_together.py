"""A story scene, a friend's talk and the pauses, in a guest's real window."""

import json
import shutil

from support import SCENARIOS, until
from window_puppet import PuppetTest

SCRIPTS = """
function scripts.council(_, party)
  party:say("Elder", "The bridge is down.")
  print("the vote gave " .. party:ask("Elder", "Which way?", { "The ford", "The pass" }, { seconds = 200 }))
end
function scripts.gossip(_, player) player:say("Aunt", "The elder dyes his beard.") end
"""
# Reads on at once, votes for the first choice, and leaves a private talk open. May pause while in company.
FRIEND = """
local ann = assert(join("Ann"))
while ann:connected() do
  ann:pause(arg[1] ~= nil and #(ann:panel("party") or {}) > 0)
  local line = ann:dialogue()
  if line and line.party and not line.waiting then ann:answer(#line.choices > 0 and 1 or nil) end
  wait(0.1)
end
"""


class Together(PuppetTest):
    def meet(self, *friend_arguments):
        mission = shutil.copytree(SCENARIOS / "theatre", self.folder / "theatre")
        with open(mission / "main.lua", "a") as main:
            main.write(SCRIPTS)
        self.server = self.serve(mission, "--public")
        self.game = self.play("--join", self.server.address, "--name", "Bob", home=self.folder / "guest")
        self.game.see("Journal")
        self.server.start_bot(FRIEND, *friend_arguments)
        self.game.glimpse("Ann has joined the game.")
        return self.game

    def is_paused(self):
        return json.loads(self.server.bot('print(console "status --json")'))["paused"]

    def test_a_guest_overhears_a_friend_and_then_votes_from_another_map(self):
        game = self.meet()
        self.server.type("eval startScene('gossip', world:player 'Ann')")
        game.see("The elder dyes his beard.")
        self.server.type("warp Bob field")
        game.miss("The elder dyes his beard.")
        game.display.xdotool("keydown", "j")
        self.server.type("reload")
        self.server.expect("reloaded")
        self.server.type("eval startScene('council', world:player 'Ann', { party = 'all' })")
        game.see("The bridge is down.")
        game.press("space", "space", "space", "space")
        game.display.xdotool("keyup", "j")
        self.assertNotIn("Which way?", game.texts(), "blows have skipped a line")

        until(lambda: "The ford" in game.texts() or game.do("use"), "the question")
        game.see("Vote now!")
        game.do("use")
        game.press("h")
        game.see("What was said")
        self.assertIn("The bridge is down.", game.texts())
        game.do("back")
        game.miss("What was said")
        self.assertNotIn("the vote gave", self.server.log, "a choice was selected at first")
        game.do("up", "use")
        self.server.expect("the vote gave 1")
        game.glimpse("The vote went to: The ford")
        game.miss("Which way?")
        game.see("Journal")
        game.press("h")
        game.see("What was said")
        self.assertIn("The vote went to: The ford", game.texts())

    def test_the_pause_menu_leaves_a_running_world_in_sight_and_large_text_large(self):
        self.write("guest/settings.ini", "[settings]\nversion=1\ntext_size=200\n")
        game = self.meet()
        height = game.box_of("Journal")[3]
        game.do("pause")
        game.see("It stops when all have paused.")
        for _ in range(3):
            self.assertGreaterEqual(game.box_of("Resume")[3], height)
        self.assertGreater(game.look()["focus"][0], 260)

    def test_the_world_stops_when_all_have_paused_or_the_host_says_so(self):
        game = self.meet("pauses")
        self.assertFalse(self.is_paused())
        game.do("pause")
        game.see("Paused", exactly=True)
        self.assertTrue(self.is_paused())
        game.do("back")
        until(lambda: not self.is_paused(), "the world to go on")

        self.server.type("admin Bob")
        game.do("pause")
        game.choose("Pause for everyone")
        game.see("Resume for everyone")
        game.do("back")
        game.see("The host has paused the game")
        self.assertTrue(self.is_paused())
        game.stop()
        until(lambda: not self.is_paused(), "the pause to end with its admin's leaving")
