"""A fight asks the same timing of a player on a slow link."""

from support import SCENARIOS, SystemTest

FIGHTS = SCENARIOS / "rules_fights"


class Lag(SystemTest):
    def test_every_move_takes_the_same_timing_at_150_ms(self):
        script = f'package.path = "{SCENARIOS}/?.lua;" .. package.path dofile("{FIGHTS}/tests/moves.lua")'
        self.local_bot(FIGHTS, script, options=("--seed", 1, "--lag", 150))
