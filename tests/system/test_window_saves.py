"""The list of saves in the real window: whom to play, and moving saves in and out."""

import json
import os
from unittest import mock

from support import ROOT
from test_window_menus import TEAHOUSE
from window_puppet import MousePuppet, PadPuppet, Puppet, PuppetTest


class Saves(PuppetTest):
    def setUp(self):
        super().setUp()
        self.files = self.folder / "files"
        (self.files / "stick").mkdir(parents=True)
        surroundings = mock.patch.dict(os.environ, HOME=str(self.files), XDG_CONFIG_HOME=str(self.files))
        surroundings.start()
        self.addCleanup(surroundings.stop)

    def make_save(self, path, home):
        """Zoe hosts from `home`, and Al is the last to be seen."""
        server = self.serve(TEAHOUSE, "--save", path, home=home)
        server.bot('join("Zoe")', home=home)
        server.bot('join("Al")', home=self.folder / "al")
        self.assertEqual(server.stop(), 0, server.log)
        return path

    def export_and_open(self, kind):
        self.make_save(self.home / "saves" / "ours.db", self.home)
        taken = self.write("files/stick/ours.db", "a letter")
        game = self.play(kind=kind)
        game.choose("Continue", "Export…")
        self.choose_row(game, "stick", 1)
        game.choose("Export")
        game.see("ours.db is there already")
        game.choose("Home", "Export")
        game.see("Exported")
        game.choose("OK", "Open a file…")
        exported = (self.files / "ours.db").read_bytes()
        self.choose_row(game, "ours.db", 2)
        game.choose("A copy")
        game.see("Save: teahouse", exactly=True)
        game.choose("Play")
        game.expect("teahouse.db .opened.(?s:.*)Zoe joined")
        self.assertEqual(taken.read_text(), "a letter")
        self.assertEqual((self.files / "ours.db").read_bytes(), exported)

    def choose_row(self, game, name, row):
        if isinstance(game, MousePuppet):
            game.choose(name, name)
        else:
            game.move_to(name)
            game.do(*["down"] * row, "confirm")

    def test_keys_export_a_save_over_no_other_file_and_open_it_again(self):
        self.export_and_open(Puppet)

    def test_a_mouse_exports_a_save_and_opens_it_again(self):
        self.export_and_open(MousePuppet)

    def test_a_controller_exports_a_save_and_opens_it_again(self):
        self.export_and_open(PadPuppet)

    def test_a_dropped_pack_is_installed_and_played_once_the_file_has_gone(self):
        pack = self.files / "a gift.zip"
        self.start("wayfare-server", "pack", TEAHOUSE, pack).succeed()
        game = self.play()
        game.see("New game")
        game.drop(self.write("letter.zip", "Dear Zoe"))
        game.see("not a zip file")
        game.choose("OK")
        game.drop(pack)
        game.glimpse("Installed teahouse")
        pack.unlink()
        game.choose("New game", "Next")
        game.enter("Al")
        game.see("Journal")
        saves = json.loads(self.start("wayfare-server", "save", "list", "--json").succeed())
        self.assertEqual([save["mission"] for save in saves], ["teahouse"])

    def test_a_dropped_save_of_friends_asks_whom_to_play_and_stays_listed_until_forgotten(self):
        handed = self.make_save(self.files / "handed", self.folder / "zoe")
        game = self.play()
        game.see("Continue")
        game.drop(self.write("letter.db", "Dear Zoe"))
        game.see("This save cannot be read")
        game.choose("OK")
        game.drop(handed)
        game.choose("In place", "Play")
        game.see("Who will you play?")
        game.choose("New character")
        game.see("Who are you?")
        game.enter("al")
        game.glimpse("That name is taken")
        game.enter("ma")
        game.see("Journal")
        game.drop(handed)
        game.glimpse("leave this game first")
        game.do("pause")
        game.choose("Save and go to the title", "Continue")
        game.see("alma, ")
        game.choose("Play as…")
        game.see("Yours")
        game.do("down", "confirm")
        game.see("Journal")
        game.do("pause")
        game.choose("Save and go to the title", "Continue")
        game.see("alma, ")
        game.choose("Delete", "Forget")
        game.see("There are no saved games.")
        self.assertTrue(handed.exists())

    def test_the_first_releases_export_and_joined_games_are_listed(self):
        self.write("home/recent_servers.json", '[{"address": "192.0.2.1:28000", "title": "Harbour", "name": "Bo"}]')
        rows = json.loads((ROOT / "tests" / "fixtures" / "format-1.json").read_text(encoding="utf-8"))
        self.write("files/old.json", json.dumps({"wayfare_save": 1, **rows}))
        game = self.play()
        game.choose("Continue")
        game.see("192.0.2.1:28000 · Harbour")
        game.choose("Open a file…")
        game.do("up")
        game.enter("/old.json")
        game.see("小满")
        game.see("Bo", exactly=True)
