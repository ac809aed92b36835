"""Plays in the real window, with real key presses."""

import json

from PIL import Image, ImageChops

from support import SCENARIOS, until
from window_support import Game, WindowTest

# It fits in the window, so the camera stands still.
CORRIDOR = SCENARIOS / "corridor"
BACKGROUND = (0x30, 0x60, 0x40)
OPEN_GROUND = (400, 150)
UNDER_CHOICES = (720, 420)
NAME_TAG = (32, 39, 45)  # its plate, over that background
MIDDLE_OF_WINDOW = (0, 220, 800, 340)


def name_tag_x(game):
    """Where another player's name stands in the window, or None."""
    strip = game.screenshot().crop(MIDDLE_OF_WINDOW)
    difference = ImageChops.difference(strip, Image.new("RGB", strip.size, NAME_TAG)).convert("L")
    box = difference.point(lambda value: 255 * (value < 4)).getbbox()
    return box and (box[0] + box[2]) / 2


class Play(WindowTest):
    def play(self, *arguments, name="Ann", home=None):
        game = self.open_window(*arguments, "--name", name, home=home).show()
        until(lambda: game.screenshot().getpixel(OPEN_GROUND) == BACKGROUND, "the map")
        return game

    def press_until(self, game, key, text):
        until(lambda: text in game.log or game.press(key), repr(text))

    def test_a_player_walks_talks_quits_and_resumes(self):
        save = self.folder / "world.db"
        game = self.play("--play", CORRIDOR, "--save", save)
        game.hold_until("d", lambda: "Ann reached east" in game.log, "the walk east")
        self.press_until(game, "e", "Ann is asked")
        until(lambda: game.screenshot().getpixel(UNDER_CHOICES) != BACKGROUND, "the choices")
        game.press("Down", "e")
        game.expect("Ann took the tea")
        self.assertEqual(game.stop(), 0)

        saved = json.loads(self.start("wayfare-server", "save", "show", save, "Ann", "--json").succeed())
        self.assertEqual(saved["items"]["cup"], 1)
        self.assertGreater(saved["x"], 11)

        game = self.play("--play", CORRIDOR, "--save", save)
        self.press_until(game, "Return", "Ann came back with 1")
        self.assertEqual(game.stop(), 0)

    def test_a_host_and_a_guest_see_each_other_walk(self):
        host = self.play("--host", CORRIDOR, "--bind", "127.0.0.1", "--port", 0)
        address = host.expect(r"invitation is (127\.0\.0\.1:\d+)")[1]
        guest = self.play("--join", address, name="Bob", home=self.folder / "guest")
        start = until(lambda: name_tag_x(host), "Bob's name in Ann's window")

        guest.hold_until("Left", lambda: (name_tag_x(host) or start) < start - 80, "Bob to walk west")
        host.hold_until("Right", lambda: (name_tag_x(guest) or start) > start + 80, "Ann to walk east")
        self.assertEqual((guest.stop(), host.stop()), (0, 0))

    def test_the_mouse_walks_and_the_console_answers(self):
        game = self.play("--play", CORRIDOR)
        game.display.xdotool("mousemove", 10, 295, "mousedown", 3)
        game.expect("Ann reached west")
        game.display.xdotool("mouseup", 3)

        game.press("F1")
        until(lambda: game.screenshot().getpixel(OPEN_GROUND) != BACKGROUND, "the console")
        game.type("warp Ann corridor 12.5 0.5")
        game.press("Return")
        game.expect("Ann reached east")
        self.assertEqual(game.stop(), 0)

    def test_a_screenshot_shows_the_world(self):
        shot = self.folder / "shot.png"
        self.open_window("--play", CORRIDOR, "--name", "Ann", "--screenshot", shot).succeed()
        with Image.open(shot) as image:
            self.assertEqual(image.size, (800, 600))
            self.assertEqual(image.convert("RGB").getpixel(OPEN_GROUND), BACKGROUND)
            self.assertGreater(len(image.crop(MIDDLE_OF_WINDOW).getcolors()), 8, "nobody is drawn")

    def test_with_no_display_it_says_so_and_fails(self):
        game = Game(None, self.home, "--play", CORRIDOR, "--name", "Ann")
        self.addCleanup(game.close)
        self.assertEqual(game.wait(), 1)
        self.assertIn("no display", game.log)
