"""Every mission's bot scripts."""

import os
import unittest

from support import ROOT, SCENARIOS
from wine import LAUNCHERS, in_parallel

WHOLE_CAMPAIGN = {f"lanterns/{name}" for name in
                  ("archer", "four_players", "late_joiner_and_crashes", "mystic", "warrior")}


class Scenarios(unittest.TestCase):
    def test_each_passes(self):
        only, jobs = os.environ.get("WAYFARE_ONLY"), []
        for top in (ROOT / "missions", SCENARIOS):
            for script in sorted(top.glob(f"{only or '*'}/tests/*.lua")):
                name = f"{script.parents[1].name}/{script.stem}"
                if name in WHOLE_CAMPAIGN and not only:
                    with self.subTest(name):
                        self.skipTest("test_programs plays the campaign once; WAYFARE_ONLY=lanterns plays this too")
                else:
                    jobs.append((name, [SCENARIOS / "play", LAUNCHERS, script.parents[1], script], {}))
        in_parallel(self, jobs)
