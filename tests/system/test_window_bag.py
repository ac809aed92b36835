"""The stock bag and hotbar in the real window."""

from author_support import AuthorTest
from support import until
from window_puppet import MousePuppet, PadPuppet, PuppetTest, centre

KIT = '''
for _, id in ipairs { "bell", "kite" } do defineTool(id, { action = function() print("used " .. id) end }) end
world:attach { event = "use", action = function(_, e) print("took " .. e.item) end }

function onPlayerSpawned(player)
  player:give("potion", 7)
  if player:count("bell") == 0 then player:give("bell") player:give("kite") end
  player:addBuff("fury")
  player:damage(90)
end
'''


class Bag(PuppetTest, AuthorTest):
    def test_a_mouse_drinks_from_the_hotbar_and_drops_from_the_bag(self):
        game = self.play("--play", self.mission(KIT), "--name", "Ann", kind=MousePuppet)
        game.choose("Q")
        game.expect("took potion")
        game.choose("Bag")
        game.see("Carried")
        game.choose("6", "Drop")
        game.see("1 / 6")
        game.choose("Cancel", "Drop", "Drop")
        game.see("5", exactly=True)
        self.assertIn("Restores 50 health", game.texts())

    def test_a_controller_uses_a_tool_and_its_bag_hides_no_health_while_a_friend_plays_on(self):
        server = self.serve(self.mission(KIT), "--public")
        server.start_bot('join("Bob") wait(600)')
        server.expect("Bob joined")
        game = self.play("--join", f"127.0.0.1:{server.port}", "--name", "Ann", kind=PadPuppet)
        game.see("Bag")
        game.do("down")
        server.expect("used bell")
        game.do("bag")
        panel = min(game.box_of("Health")[0], game.box_of("Worn")[0])
        gauge = next(entry["box"] for entry in game.look()["texts"] if entry["text"].endswith(" / 100"))
        self.assertLess(gauge[0] + gauge[2], panel)
        self.assertLess(centre(game.box_of("Bob"))[0], panel)
        game.do("right", "confirm")
        game.choose("Take in hand")
        game.do("back")
        until(lambda: "Worn" not in game.texts(), "the bag to close")
        game.do("down")
        server.expect("used kite")
