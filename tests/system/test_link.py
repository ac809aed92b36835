"""Play across a bad link, on simulated time."""

import json

from support import ROOT, SCENARIOS, SystemTest

COURSE = SCENARIOS / "course"
BAD_LINK = ("--seed", 1, "--lag", 200, "--jitter", 50, "--loss", 10)

OUTAGE = """
local ann, bob = assert(join("Ann")), assert(join("Bob"))
assert(ann:walkTo("keeper"))
ann:interact()
ann:answer()
local began = now()
outage(10)
bob:hold("n")
ann:answer(1)
bob:hold(nil)
assert(now() - began >= 10 and ann:me().items.tea == 1)
assert(ann:walkTo("Bob"))
ann:give("Bob", "tea")
assert(bob:me().items.tea == 1 and not ann:me().items.tea)
"""


class BadLink(SystemTest):
    def test_movement_hides_lag_jitter_and_loss(self):
        figures = json.loads(self.local_bot(COURSE, ROOT / "tests/system/link.lua", 60, options=BAD_LINK))
        self.assertGreater(figures["ticks"], 3000)
        self.assertLess(figures["corrections"], figures["ticks"] / 1000)
        self.assertTrue(0 < figures["response_ms"] <= 33, figures)
        self.assertTrue(0 < figures["delay_ms"] <= 200, figures)
        self.assertTrue(1 <= figures["speed_ratio"] <= 2, figures)

    def test_walks_talk_and_doors_complete(self):
        self.local_bot(COURSE, COURSE / "tests/walking.lua", options=BAD_LINK)

    def test_a_ten_second_outage_keeps_the_connection_and_the_scene_and_a_trade_follows(self):
        for link in (BAD_LINK, ("--lag", 0)):
            with self.subTest(link):
                self.local_bot(COURSE, OUTAGE, options=link)
