-- Villagers shelter from the raid, through a restart too, go home after it, and have news after each chapter.
local band, hero = require("support.band").new(), require "support.hero"

local STALL = { x = 23.5, y = 23.5 }

local function pang()
  for _, entity in ipairs(band.leader:entities()) do
    if entity.name == "stallkeeper" then return entity end
  end
end

band:add("Ann")
band:add("Bob")
band:skipTo("pass", "village", 300)
band:pursue("road")
band:crash()
wait(1)
assert(hero.distance(pang(), STALL) > 8 and pang().pose == "kneel", "she has not run")
assert(band:visit("village", 16, 15, "stallkeeper"):find("I can see them from here"))

while band:step("road") == "raid" do
  band:follow("road")
  wait(0.5)
end
band:go { map = "village", x = 23.5, y = 25.5 }
wait(3)
assert(hero.distance(pang(), STALL) < 0.5 and pang().pose == "stand", "she has not gone back to her stall")

band:go { map = "village", x = 13.5, y = 37.5 }
local heard = {}
for _, step in ipairs { "woodcutter", "door", "hermit", "keeper" } do
  console("quest road " .. step)
  local line = band:use("farmer")
  assert(line ~= "" and not heard[line], "nothing new at " .. step)
  heard[line] = true
end
