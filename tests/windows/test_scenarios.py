"""Every mission's bot scripts."""

import os
import unittest

from support import ROOT, SCENARIOS
from wine import LAUNCHERS, in_parallel


class Scenarios(unittest.TestCase):
    def test_each_passes(self):
        pattern = os.environ.get("WAYFARE_ONLY", "*") + "/tests/*.lua"
        in_parallel(self, [
            (f"{script.parents[1].name}/{script.stem}", [SCENARIOS / "play", LAUNCHERS, script.parents[1], script], {})
            for top in (ROOT / "missions", SCENARIOS) for script in sorted(top.glob(pattern))])
