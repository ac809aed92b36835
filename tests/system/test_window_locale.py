"""The interface's catalogs, against the strings in its source, and the choice of a language."""

import re
import subprocess
import unittest
from pathlib import Path
from unittest import mock

from author_support import ROOM, AuthorTest, tmx
from window_puppet import PuppetTest
from window_support import window_environment

LOCALE = Path(__file__).resolve().parents[2] / "client" / "locale"


def entries(catalog):
    return dict(re.findall(r'^msgid "(.+)"\nmsgstr "(.*)"$', catalog, re.MULTILINE))


class Catalog(unittest.TestCase):
    def setUp(self):
        self.chinese = entries((LOCALE / "zh_CN.po").read_text(encoding="utf-8"))

    def test_every_string_of_the_interface_is_translated_and_none_is_left_over(self):
        wanted = set(entries(subprocess.check_output([LOCALE / "update", "--template"], encoding="utf-8")))
        self.assertLessEqual({"Continue", "Random look", "Walk up"}, wanted)
        translated = {english for english, chinese in self.chinese.items() if chinese}
        self.assertEqual(wanted, translated, "run client/locale/update, then translate what is new")

    def test_a_translation_keeps_every_value(self):
        for english, chinese in self.chinese.items():
            self.assertCountEqual(re.findall(r"{\w+}", english), re.findall(r"{\w+}", chinese), english)


class Choice(AuthorTest, PuppetTest):
    def test_a_guest_reads_the_systems_language_and_can_choose_any_that_the_mission_has(self):
        mission = self.mission('function scripts.hello(map, player) player:say(nil, "Good day.") end',
                               room=tmx(ROOM, onEnter="hello"))
        for code, greeting in (("de", "Guten Tag."), ("pt-BR", "Bom dia."), ("tlh", "nuqneH")):
            self.write(f"m/locale/{code}.po", f'msgid "Good day."\nmsgstr "{greeting}"')
        server = self.serve(mission)
        arguments = "--join", server.address, "--name", "Ann"
        with mock.patch("window_support.window_environment",
                        lambda display: {**window_environment(display), "LANGUAGE": "de_DE.UTF-8"}):
            game = self.play(*arguments, home=self.folder / "ann")
        game.see("Guten Tag.")
        while any("Guten" in text for text in game.texts()):
            game.do("use")
        game.do("pause")
        game.choose("Settings")
        for name in ("Deutsch", "English", "Português (Brasil)", "tlh", "简体中文"):
            game.do("right")
            game.see(name, exactly=True)
        game.do("left", "left", "back")
        game.see("Paused")
        self.assertEqual(game.stop(), 0, game.log)
        self.play(*arguments, home=self.folder / "ann").see("Bom dia.")
