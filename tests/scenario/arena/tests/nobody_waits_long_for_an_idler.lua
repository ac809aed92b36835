local arena = require "support.arena"

local ann, bob = assert(join("Ann")), assert(join("Bob"))
arena.begin("toad")

local function secondsGivenToBob()
  arena.act(ann, "guard")
  arena.asked(bob)
  local began = now()
  while bob:menu() do wait(0.1) end
  return math.floor(now() - began + 0.5)
end

assert(secondsGivenToBob() == 20)
assert(secondsGivenToBob() == 4)
assert(arena.fighter(ann, "Bob").away and arena.fighter(ann, "toad").hp < 900)
arena.act(ann, "guard")
arena.act(bob, "guard")
assert(secondsGivenToBob() == 20)
