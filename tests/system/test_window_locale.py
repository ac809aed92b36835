"""The interface's catalogs, against the strings in its source."""

import re
import subprocess
import unittest
from pathlib import Path

LOCALE = Path(__file__).resolve().parents[2] / "client" / "locale"


def entries(catalog):
    return dict(re.findall(r'^msgid "(.+)"\nmsgstr "(.*)"$', catalog, re.MULTILINE))


class Catalog(unittest.TestCase):
    def setUp(self):
        self.chinese = entries((LOCALE / "zh_CN.po").read_text(encoding="utf-8"))

    def test_every_string_of_the_interface_is_translated_and_none_is_left_over(self):
        wanted = set(entries(subprocess.check_output([LOCALE / "update", "--template"], encoding="utf-8")))
        self.assertLessEqual({"Continue", "Warrior", "Hair", "Give", "Walk up"}, wanted)
        translated = {english for english, chinese in self.chinese.items() if chinese}
        self.assertEqual(wanted, translated, "run client/locale/update, then translate what is new")

    def test_a_translation_keeps_every_value(self):
        for english, chinese in self.chinese.items():
            self.assertCountEqual(re.findall(r"{\w+}", english), re.findall(r"{\w+}", chinese), english)
