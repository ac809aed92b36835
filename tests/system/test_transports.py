"""One bot script gives the same result over the local connection and over ENet."""

from support import SCENARIOS, SystemTest

STORY = """
local ann, bob = assert(join("Ann")), assert(join("Bob"))

local function talk(bot, name, party)
  assert(bot:walkTo(name))
  bot:interact()
  while bot:me().held or bot:dialogue() do
    local line = bot:dialogue()
    if line then
      print(bot.name, line.text)
      for _, listener in ipairs(party or { bot }) do listener:answer(line.choices[1] and 1) end
    else
      wait(0.1)
    end
  end
end

assert(ann:walkTo("mayor"))
ann:interact()
ann:answer(1)
print(ann:me().items.letter, bob:me().items.letter)
ann:leave()
talk(bob, "mayor")
ann = assert(join("Ann"))
talk(ann, "ferry")
talk(bob, "council", { ann, bob })
talk(ann, "shrine")
for _, bot in ipairs { ann, bob } do
  local items = bot:me().items
  print(bot.name, items.fare, items.tip, items.medal)
end
print((console("eval progress()")))
"""


class Transports(SystemTest):
    def test_a_quest_plays_the_same_over_both(self):
        mission, home = SCENARIOS / "relay", self.folder / "remote"
        remote = self.serve(mission, home=home).start_bot(STORY, home=home)
        story = self.local_bot(mission, STORY)
        self.assertEqual(remote.succeed(), story)
        self.assertTrue(story.startswith("1\tnil\n"), story)
        self.assertTrue(story.endswith("Ann\tnil\t1\t1\nBob\t1\tnil\t1\ndone 0 0 adjourned 1\n"), story)

    def test_a_scenario_of_simulated_time_passes_in_real_time(self):
        script = f'package.path = "{SCENARIOS}/?.lua"; dofile "{SCENARIOS}/theatre/tests/packages.lua"'
        self.serve(SCENARIOS / "theatre").bot(script)
