"""Keyboard layouts, as the X server gives them."""

import subprocess

from author_support import ROOM, AuthorTest, thing, tmx
from window_puppet import Puppet, PuppetTest
from window_support import Display

# A skill comes after any dodge that was pressed before it, so its notice gives the whole count.
MAIN = '''
local dodges = 0
function onPlayerButton(player, button)
  if button == "dodge" then
    dodges = dodges + 1
    player:notify("dodge " .. dodges)
  elseif button == "skill1" then
    player:notify(dodges .. " so far")
  end
end
'''
# X's key codes, which go by place.
SHIFT, ONE, SEVEN, PERIOD, FORWARD = 50, 10, 16, 60, 25


class Slash(PuppetTest, AuthorTest):
    def play_in(self, layout):
        display = Display()
        self.addCleanup(display.close)
        subprocess.run(["setxkbmap", "-display", display.name, layout], check=True)
        mission = self.mission(MAIN, room=tmx(ROOM, thing("spawn", "start", 1, 1)))
        game = Puppet(display, self.home, "--play", mission, "--name", "Ann")
        self.addCleanup(game.close)
        game.show().see("Journal")
        return game

    def type_a_slash_and_then_dodge(self, layout, key):
        game = self.play_in(layout)
        game.display.xdotool("keydown", SHIFT)
        game.look()
        game.display.xdotool("key", key, "keyup", SHIFT)
        game.see("/", exactly=True)
        game.do("back")
        game.miss("/")
        game.press(ONE)
        game.see("0 so far")
        game.press(SHIFT)
        game.see("dodge 1")

    def test_a_german_slash_opens_the_line_and_only_a_lone_shift_dodges(self):
        self.type_a_slash_and_then_dodge("de", SEVEN)

    def test_a_french_slash_opens_the_line_and_only_a_lone_shift_dodges(self):
        self.type_a_slash_and_then_dodge("fr", PERIOD)

    def test_a_german_who_is_walking_dodges_as_shift_goes_down(self):
        game = self.play_in("de")
        game.display.xdotool("keydown", FORWARD, "keydown", SHIFT)
        game.see("dodge 1")

    def test_an_american_dodges_as_shift_goes_down(self):
        game = self.play_in("us")
        game.display.xdotool("keydown", SHIFT)
        game.see("dodge 1")
