"""Holds the programs against Tiled's reading of other people's maps, where that corpus is present."""

import os
import subprocess
import sys
import tempfile
import unittest

from support import BIN, ROOT

COMPARE = ROOT.parent / "shared" / "tiled" / "compare.py"


@unittest.skipUnless(COMPARE.exists(), "the corpus of Tiled maps is absent")
class Corpus(unittest.TestCase):
    def test_every_map_is_counted_and_drawn_as_tiled_does(self):
        with tempfile.TemporaryDirectory() as home:
            done = subprocess.run([sys.executable, COMPARE, BIN], env={**os.environ, "WAYFARE_HOME": home},
                                  capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
