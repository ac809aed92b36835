"""Several players at one window: a keyboard and two virtual pads."""

from author_support import AuthorTest, thing, tmx
from support import until
from window_puppet import BUTTONS, PuppetTest, centre

FAIR = '''
defineShop("stall", { title = "Market stall", goods = { { "potion", price = 5 } } })
function onPlayerSpawned(player) if player:once("paid") then player:give("gold", 20) end end
function scripts.stall(self, player) player:openShop("stall", self) end
function scripts.mat() print("reached the stall") end
function scripts.gate(_, player) player:warp("cellar") print("entered the cellar") end

function scripts.elder(self, party)
  party:say(self, "Gather round.")
  print("voted " .. party:ask(self, "Which way?", { "North", "South" }))
  for _, player in ipairs(party:players()) do print(player.name .. " has " .. player:count("potion")) end
end
'''
# One cell wide, so that a held stick ends at the gate or the stall.
LANE = ["#" * 40, "#" + "." * 38 + "#", "#" * 40]
WHOLE = [0, 0, 800, 600]


def inside(box, pane):
    x, y = centre(box)
    return pane[0] <= x < pane[0] + pane[2] and pane[1] <= y < pane[1] + pane[3]


class Friend:
    """Someone with a pad beside the puppet's keyboard. `place` counts the window's players from 0."""

    def __init__(self, game, pad, place):
        self.game, self.pad, self.place = game, pad, place

    def do(self, *actions):
        for action in actions:
            self.game.look()
            self.game.ask(f"pad {self.pad} {BUTTONS[action]}")

    def hold(self, x):
        self.game.ask(f"stick {self.pad} {x} 0")

    def box_of(self, text):
        """Waits for it in their own pane."""
        def found():
            screen = self.game.look()
            panes = [seat["pane"] for seat in screen["seats"][self.place:]]
            return next((entry["box"] for entry in reversed(screen["texts"])
                         if panes and entry["text"] == text and inside(entry["box"], panes[0])), None)
        return until(found, f'"{text}" for player {self.place + 1}')

    def choose(self, text):
        box = self.box_of(text)
        for _ in range(20):
            if inside(box, self.game.look()["seats"][self.place]["focus"]):
                return self.do("confirm")
            self.do("down")
        raise AssertionError(f'the focus does not reach "{text}"')

    def join_as_new(self):
        self.do("pause")
        self.box_of("New character")
        self.do("confirm")
        self.box_of("Begin")
        self.do("confirm")


class Couch(PuppetTest, AuthorTest):
    def fair(self):
        return self.mission(FAIR, lane=tmx(
            LANE, thing("spawn", "start", 14, 1),
            thing("event", "elder", 15, 1, script="elder", party="true", range=3),
            thing("event", "gate", 9, 1, script="gate", trigger="touch"),
            thing("event", "mat", 37, 1, script="mat", trigger="touch"),
            thing("event", "stall", 38, 1, script="stall", state="blocker", range=3)), cellar=tmx(LANE))

    def sit_down(self, *arguments, **options):
        game = self.play(*arguments, **options)
        game.see("Menu")
        game.do("right")
        return game

    def expect_panes(self, game, *panes):
        until(lambda: [seat["pane"] for seat in game.look()["seats"]] == list(panes), f"the panes {panes}")

    def test_friends_take_turns_at_one_battle_screen(self):
        mission = self.mission("""
          defineFoe("wolf", { name = "Wolf", stats = { maxHp = 900, agility = 1 }, zoom = 2 })
          defineBattle("wolf", { foes = { "wolf" } })
          function scripts.den(_, party) party:battle("wolf") end
        """, lane=tmx(LANE, thing("spawn", "start", 14, 1),
                      thing("event", "den", 15, 1, script="den", party="true", range=3)))
        self.write("m/mission.json", '{"start": "lane", "requires": ["battles"]}')
        game = self.sit_down("--play", mission, "--name", "Ann")
        bo = Friend(game, 0, 1)
        bo.join_as_new()
        self.expect_panes(game, WHOLE, WHOLE)
        game.do("use")
        game.see("A plain blow")
        self.expect_panes(game, WHOLE, WHOLE)
        game.choose("Guard")
        game.glimpse("Ann: Guard")
        game.see("A plain blow")
        self.expect_panes(game, WHOLE, WHOLE)
        self.assertEqual(game.texts().count("Turns"), 1)
        bo.do("confirm")
        game.see("900 / 900")
        bo.do("confirm")
        game.glimpse(": Attack")

    def test_two_pads_and_a_keyboard_join_split_shop_and_vote(self):
        game = self.sit_down("--play", self.fair(), "--name", "Ann")
        bo, cy = Friend(game, 0, 1), Friend(game, 1, 2)
        bo.join_as_new()
        cy.join_as_new()
        self.expect_panes(game, WHOLE, WHOLE, WHOLE)
        texts = game.texts()
        self.assertEqual((texts.count("100 / 100"), texts.count("Space"), texts.count("X")), (3, 1, 2))

        apart = [0, 0, 400, 600], [400, 0, 400, 300], [400, 300, 400, 300]
        bo.hold(1)
        self.expect_panes(game, *apart)
        game.expect("reached the stall")
        bo.hold(0)
        bo.do("confirm")
        bo.box_of("Market stall")
        self.assertEqual(game.texts().count("Market stall"), 1)

        # Neither a shop nor a bag stops anyone else.
        game.do("bag")
        cy.hold(-1)
        game.expect("entered the cellar")
        cy.hold(0)
        game.do("back")
        bo.do("confirm", "confirm")
        bo.box_of("15")
        bo.do("back")
        game.miss("Market stall")

        for friend in bo, cy:
            friend.do("pause")
            game.see("Paused")
            self.assertEqual(game.texts().count("Resume"), 1)
            friend.choose("Travel to a friend")
            friend.box_of("Ann")
            friend.do("confirm")
            game.miss("Travel to a friend")
        self.expect_panes(game, WHOLE, WHOLE, WHOLE)

        game.do("use")
        game.see("Gather round.")
        self.assertEqual(game.texts().count("Gather round."), 1)
        until(lambda: "North" in game.texts() or cy.do("confirm"), "a pad to turn the page for all")
        self.assertEqual(game.texts().count("North"), 1)
        for friend in bo, cy:
            friend.do("down", "down", "confirm")
        game.see("×2")
        game.do("down", "confirm")
        game.expect("voted 2")
        game.expect("Player 2 has 1")
        game.expect("Player 3 has 0")

    def test_a_friend_finds_their_character_again_after_leaving_and_after_losing_the_pad(self):
        save = self.folder / "world.db"
        game = self.sit_down("--play", self.fair(), "--name", "Ann", "--save", save)
        bo = Friend(game, 0, 1)
        bo.join_as_new()
        self.expect_panes(game, WHOLE, WHOLE)

        game.ask("unplug 0")
        game.glimpse("Player 2's pad is unplugged.")
        game.see("Paused")
        game.do("back")
        bo.box_of("Plug the pad in again, or press Start on another.")
        game.ask("plug 0")
        self.expect_panes(game, WHOLE, WHOLE)

        bo.do("pause")
        bo.choose("Leave; the others play on")
        game.expect("Player 2 left")
        self.expect_panes(game, WHOLE)
        until(lambda: self.start("wayfare-server", "save", "show", save, "Player 2").wait() == 0, "the save")
        bo.do("pause")
        bo.box_of("Player 2")
        self.assertEqual(game.texts().count("Ann"), 1, "only her own pane names her")

    def test_friends_on_a_couch_join_a_private_game_and_each_gets_their_own_character_next_time(self):
        password = "--password-file", self.write("password", "plum")
        server = self.serve(self.fair(), *password, home=self.folder / "host")
        joining = "--join", server.address, *password
        game = self.sit_down(*joining, "--name", "Ann")
        Friend(game, 0, 1).join_as_new()
        self.expect_panes(game, WHOLE, WHOLE)
        game.stop()

        game = self.sit_down(*joining)
        bo = Friend(game, 0, 1)
        bo.do("pause")
        bo.box_of("Player 2")
        bo.do("confirm")
        self.expect_panes(game, WHOLE, WHOLE)
        self.assertEqual((server.log.count("Ann joined"), server.log.count("Player 2 joined")), (2, 2))
