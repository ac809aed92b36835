"""Falling, missing sounds and a closed window, in the real window."""

import json
import shutil

from support import SCENARIOS, until
from window_puppet import PuppetTest

CORRIDOR = SCENARIOS / "corridor"


def run_lua(game, source):
    """In the console, with Ann as `ann`."""
    game.press("F1")
    game.look()
    game.display.xdotool("type", "--delay", 1, "--", f'eval local ann = world:player("Ann") {source}')
    game.do("confirm", "back")


class Mishaps(PuppetTest):
    def test_a_missing_sound_is_shown_and_logged_once_and_closing_the_window_saves(self):
        save = self.folder / "world.db"
        game = self.play("--play", CORRIDOR, "--name", "Ann", "--save", save)
        game.see("Journal")
        run_lua(game, 'ann:give("cup", 3) ann:hear("gong9") ann:hear("gong9")')
        game.glimpse("Missing sound: gong9")
        self.assertIsNone(game.ask("close"))
        self.assertEqual(game.wait(), 0, game.log)
        self.assertEqual(game.log.count('cannot play the sound "gong9"'), 1, game.log)
        saved = json.loads(self.start("wayfare-server", "save", "show", save, "Ann", "--json").succeed())
        self.assertEqual(saved["items"]["cup"], 3)

    def test_the_prompt_to_revive_reaches_as_far_as_the_rules_do(self):
        host = self.play("--host", CORRIDOR, "--name", "Ann", "--bind", "127.0.0.1", "--port", 0)
        address = host.expect(r"invitation is (127\.0\.0\.1:\d+)")[1]
        self.start_bot(("--join", address), 'join("Bo") wait(300)', home=self.folder / "guest")
        host.see("Bo", exactly=True)
        run_lua(host, 'local bo = world:player("Bo") ann:place(4, 0.5) bo:place(5.7, 0.5) bo:damage(9999) '
                      'bo:attach { event = "revive", action = function() print("Bo is up") end }')
        host.glimpse("Bo has fallen")
        host.see("E", exactly=True)
        host.do("use")
        until(lambda: "Bo is up" in host.log, "Bo to be helped up")

    def test_a_host_is_shown_what_they_would_not_expect_of_their_save(self):
        save, pets = self.folder / "world.db", self.write("pets/main.lua", "").parent
        self.local_bot(CORRIDOR, 'join("Ann")', options=("--save", save, "--mods", pets))
        rescued = shutil.copy(save, self.folder / "world-rescued.db")
        self.local_bot(CORRIDOR, 'join("Ann") wait(5)', options=("--save", rescued))

        def told(*options):
            game = self.play("--play", CORRIDOR, "--name", "Ann", "--save", save, *options)
            game.see("About this save")
            texts = " ".join(game.texts())
            game.choose("OK")
            game.miss("About this save")
            game.stop()
            return texts

        self.assertRegex(told("--mods", ""), r"(?s)mod pets is no longer on.*newer game.*world-rescued\.db")
        save.unlink()
        self.assertRegex(told(), r"(?s)new world.*world\.db\.backups")

    def test_an_old_character_named_server_does_not_pass_for_it(self):
        save = self.folder / "world.db"
        old = self.write("old.json", json.dumps({"wayfare_save": 1, "characters": [{"name": "Server"}]}))
        self.start("wayfare-server", "save", "import", save, old).succeed()
        host = self.play("--host", CORRIDOR, "--name", "Ann", "--save", save, "--bind", "127.0.0.1", "--port", 0)
        address = host.expect(r"invitation is (127\.0\.0\.1:\d+)")[1]
        host.see("Journal")
        self.start_bot(("--join", address), 'join("Server"):chat("obey") wait(300)', home=self.folder / "guest")
        host.see('The player "Server":', exactly=True)
        host.see("obey", exactly=True)
