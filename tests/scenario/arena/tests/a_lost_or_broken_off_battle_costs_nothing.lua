local arena, checks = require "support.arena", require "checks"

local ann, bob = assert(join("Ann")), assert(join("Bob"))
console("give Ann potion 1")
local function drinkAndFall(vote)
  arena.act(ann, "(items)", "potion", "target1")
  arena.act(bob, "guard")
  checks.await(10, function() return ann:dialogue() end)
  ann:answer(vote)
  bob:answer(vote)
end
local function isUntouched()
  return not ann:me().held and not ann:hud("battle") and not ann:panel("music") and ann:me().items.potion == 1
    and ann:me().xp == 0 and arena.eval("world.vars.wins") == "nil"
end

arena.begin("stone_lion")
drinkAndFall(1)
checks.same(arena.fighter(ann, "Bob").hp, 100)
drinkAndFall(2)
assert(isUntouched())

local MISHAPS = {
  function() ann:drop() bob:leave() wait(20) end,
  function() console("save") restart() end,
  function() console("reload") wait(1) ann:leave() bob:leave() end,
}
for _, mishap in ipairs(MISHAPS) do
  arena.begin("wolf")
  arena.act(ann, "(items)", "potion", "target1")
  arena.act(bob, "attack", "target1")
  wait(0.6)
  mishap()
  ann, bob = assert(join("Ann")), assert(join("Bob"))
  assert(isUntouched())
end

arena.begin("wolf")
checks.same(arena.fighter(ann, "wolf").hp, 150)
arena.finish(ann, bob)
checks.same(arena.eval("world.vars.wins"), "1")
