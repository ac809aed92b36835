"""Finding the way, and a staged scene, in the real window."""

from PIL import ImageChops

from author_support import AuthorTest, thing, tmx
from support import until
from window_puppet import Puppet, PuppetTest

HALL = ["#############", "#.....#.....#", "#.....#.....#", "#...........#", "#...........#", "#############"]
MAIN = '''
defineQuest("tea", { title = "Tea", steps = { { "brew", "Brew it" } } })
defineQuest("well", { title = "The well", steps = { { "draw", "Draw water", target = { map = "yard" } } } })

function scripts.elder(self, player)
  player:cutscene(function()
    player:say(self, "Calm.")
    player:say(self, "Cross!", { face = "angry" })
    wait(600)
    quest("tea"):start()
    quest("well"):start()
  end)
end
'''


class Way(PuppetTest, AuthorTest):
    def test_a_click_leads_round_a_wall_to_a_cutscene_and_the_map_shows_the_tracked_way(self):
        hall = tmx(HALL, thing("spawn", "start", 2, 1), thing("door", "out", 11, 4, map="yard"),
                   thing("event", "elder", 10, 1, sprite="elder", script="elder", state="blocker"), title="Hall")
        game = self.play("--play", self.mission(MAIN, room=hall, yard=tmx(HALL, thing("spawn", "start", 2, 1))),
                         "--name", "Ann", kind=Puppet)
        game.see("Journal")
        # The hall is in the middle of the window, at 32 pixels to a cell.
        game.click(400 + 4 * 32, 300 - 2 * 32 + 8)
        game.see("Calm.")
        game.see("Hold to skip")
        self.assertFalse({"Journal", "Map"} & set(game.texts()), "the HUD stays away")
        left, top, _, _ = game.box_of("Calm.")
        portrait = (left - 100, top, left - 20, top + 70)
        calm = game.screenshot().crop(portrait)
        until(lambda: "Cross!" in game.texts() or game.do("use"), "the second line")
        self.assertTrue(ImageChops.difference(calm, game.screenshot().crop(portrait)).getbbox(), "the face changes")

        game.hold_until("Shift_L", lambda: "Brew it" in game.texts(), "the cutscene to be skipped")
        game.see("Journal")
        game.do("journal")
        game.see("The well", exactly=True)
        game.do("down", "confirm", "back")
        game.see("Draw water", exactly=True)
        game.press("m")
        game.see("The way: Hall › ?")
        game.press("m")
        game.miss("Marked spot")
