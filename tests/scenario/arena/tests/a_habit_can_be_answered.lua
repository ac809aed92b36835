local arena, checks = require "support.arena", require "checks"

local ann, bob = assert(join("Ann")), assert(join("Bob"))
local function hp(name) return arena.fighter(ann, name).hp end
local function near(found, expected) assert(math.abs(found - expected) <= expected * 0.1 + 0.5, found) end

-- Plays a round, and gives the health that the friends and the foe lost in it.
local function round(foe, anns, bobs)
  arena.asked(ann)
  local friends, own = hp("Ann") + hp("Bob"), hp(foe)
  arena.act(ann, table.unpack(anns))
  arena.act(bob, table.unpack(bobs))
  arena.asked(ann)
  return friends - hp("Ann") - hp("Bob"), own - hp(foe)
end

arena.begin("boar")
local intent = arena.fighter(ann, "boar").intent
assert(intent.heavy and intent.brokenBy == "flame")
near(round("boar", { "guard" }, { "guard" }), 16)
local taken, dealt = round("boar", { "blaze", "target1" }, { "guard" })
checks.same(taken, 0)
near(dealt, 30)
checks.same(round("boar", { "trip", "target1" }, { "guard" }), 0)
local bobs = hp("Bob")
taken, dealt = round("boar", { "shout" }, { "sting", "target1" })
near(taken, 40)
checks.same(dealt, 90)
checks.same(hp("Bob"), bobs)
arena.act(ann, "(flee)")
assert(not ann:me().held and not bob:hud("battle"))

arena.begin("toad")
near(round("toad", { "trip", "target1" }, { "attack", "target1" }), 10)
arena.act(ann, "blaze", "target1")
checks.await(1, function() return arena.fighter(ann, "toad").note == "Broken!" end)
checks.same(#arena.fighter(ann, "toad").states, 0)
arena.act(bob, "guard")
arena.asked(ann)
assert(not ann:choose("blaze"), "her energy is spent")
checks.same(arena.eval("world.vars.wins"), "nil")
