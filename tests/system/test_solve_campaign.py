"""The solver on the campaign, and on a copy with dead ends planted in it, side by side."""

import os
import resource
import shutil
import unittest

from solve_support import SECONDS, SolveTest, summary
from support import ROOT

# Five mistakes, laid over the campaign's own scripts.
PLANTED = """
local road = quest("road")

local function wrap(name, wrapper)
  local script = assert(scripts[name], name)
  scripts[name] = function(...) return wrapper(script, ...) end
end

-- No second offer.
wrap("innkeeper", function(script, self, player)
  script(self, player)
  if quest("dinner"):step() == "ask" then return false end
end)

-- A token for one.
defineItem("token", { icon = "scroll" })
wrap("smith", function(script, self, player)
  if road:step() == "arm" then player:give("token") end
  return script(self, player)
end)
wrap("guard", function(script, self, player)
  if road:step() ~= "pass" or player:count("token") > 0 then return script(self, player) end
end)

-- A key for the statue.
wrap("hungryStatue", function(script, self, player)
  player:take("shrine_key")
  return script(self, player)
end)
wrap("stairDoor", function(script, self, player)
  if player:count("shrine_key") > 0 then return script(self, player) end
end)

-- A bridge left shut.
wrap("theOtherSide", function(script, monk, party)
  script(monk, party)
  if party:ask(monk, "Shall I leave it open?", { "Yes", "No" }) == 2 then world.vars.ropeBridgeOpen = nil end
end)

-- A pearl that nobody takes after the ending.
for _, name in ipairs { "lady", "greatLantern" } do
  wrap(name, function(script, ...)
    if not world.vars.ending then return script(...) end
  end)
end
"""
# For each, the quest that it stops, and words of the last step.
DEAD_ENDS = [("dinner", "inn/innkeeper"), ("road", "leaves for good"), ("road", "hungry_statue"),
             ("road", "cliffs/hermit"), ("pearl", "summit/great_lantern")]


def plant(folder):
    shutil.copytree(ROOT / "missions" / "lanterns", folder)
    with open(folder / "main.lua", "a", encoding="utf-8") as main:
        main.write(PLANTED)
    return folder


@unittest.skipUnless(os.environ.get("WAYFARE_SOLVE_CAMPAIGN"), "it takes minutes, so only .ci/run asks for it")
class Campaign(SolveTest):
    patience = SECONDS + 30

    def test_every_quest_is_finished_and_only_planted_dead_ends_are_found(self):
        searches = [self.start_solving(mission, "--quick") for mission in ("lanterns", plant(self.folder / "planted"))]
        sound, planted = map(self.report_of, searches)
        with self.subTest("as it ships"):
            self.assertEqual((sound["dead_ends"], sound["unfinished"], sound["errors"]), ([], [], []), summary(sound))
            self.assertTrue(sound["walkthrough_script"], summary(sound))
            self.assertNotIn("looked stuck", " ".join(sound["limits"]))
        with self.subTest("with five mistakes"):
            missed = [(quest, words) for quest, words in DEAD_ENDS if not any(
                each["quest"] == quest and words in each["steps"][-1] for each in planted["dead_ends"])]
            self.assertEqual(missed, [], summary(planted))
        self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, 1 << 20)
