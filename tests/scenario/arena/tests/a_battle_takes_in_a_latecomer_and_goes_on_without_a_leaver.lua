local arena, checks = require "support.arena", require "checks"

local ann = assert(join("Ann"))
arena.begin("wolf")
arena.asked(ann)
wait(90)
assert(ann:menu(), "alone, she may take all day")
arena.act(ann, "attack")

local bob = assert(join("Bob"))
checks.await(1, function() return bob:hud("battle") end)
ann:choose("target1")
arena.asked(bob)
bob:drop()
local before = arena.fighter(ann, "wolf").hp
arena.asked(ann)
assert(arena.fighter(ann, "Bob").away and arena.fighter(ann, "wolf").hp < before, "his character fights on")

bob = assert(join("Bob"))
arena.act(ann, "guard")
arena.act(bob, "guard")
checks.same(#ann:panel("battle").heroes, 2)
bob:leave()
arena.finish(ann)
checks.same(assert(join("Bob")):me().items.gold, 3)
