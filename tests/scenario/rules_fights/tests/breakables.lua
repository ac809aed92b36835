-- Pots break, grass is cut, and fire spreads to brambles and torches.
local rules = require "rules"
local case, run, same, await, count = rules.case, rules.run, rules.same, rules.await, rules.count

local ann, bob = rules.joinBoth("warrior", "archer")

local function stage(code)
  run("setStage() camp = world:map('camp') %s", code)
  wait(0.2)
end

local function isThere(name) return rules.sees(ann, name) ~= nil end
local function lies(x, y) return run("return camp:patchAt(%d, %d)", x, y) end

case("a pot blocks until a blow breaks it, pays only the striker, and comes back", function()
  stage "camp:spawn { name = 'pot', script = 'pot', items = 'gold 3', respawn = 5, x = 9.5, y = 3.5, temporary = true }"
  assert(rules.sees(ann, "pot").blocker)
  ann:attack()
  ann:attack()
  assert(not isThere "pot")
  same(count(ann, "gold"), 3)
  same(count(bob, "gold"), 0)
  await(6, function() return isThere "pot" end)
end)

case("a sword and an arrow cut grass, and it grows back from stubble and from ash", function()
  stage [[camp:spawn { script = 'patch', across = 2, x = 9.5, y = 3.5, temporary = true }
    camp:spawn { script = 'patch', across = 3, x = 11.5, y = 18.5, temporary = true }
    camp:spawn { script = 'patch', radius = 1, x = 14.5, y = 8.5, temporary = true }]]
  same(lies(15, 8), "tall_grass")
  same(lies(15, 9), nil)
  ann:attack()
  bob:attack()
  run "camp:setPatch(12, 8, 'fire') camp:setPatch(13, 8, 'fire')"
  wait(5)
  same(lies(9, 3) .. lies(13, 18) .. lies(15, 8), "stubblestubbleash")
  wait(60)
  same(lies(9, 3) .. lies(13, 18) .. lies(15, 8) .. lies(13, 8), ("tall_grass"):rep(4))
end)

case("a jar's oil bridges a gap, so that fire reaches a torch, which opens a gate until it burns down", function()
  stage [[for _, x in ipairs { 9.5, 13.5 } do
      camp:spawn { script = 'patch', ground = 'oil', across = 3, x = x, y = 5.5, temporary = true }
    end
    jar = camp:spawn { script = 'pot', spills = 'oil', x = 12.5, y = 6.5, temporary = true }
    lamp = camp:spawn { name = 'lamp', script = 'torch', seconds = 8, x = 16.5, y = 5.5, temporary = true }
    camp:spawn { name = 'gate', script = 'gate', opens = 'lamp', x = 6.5, y = 3.5, temporary = true }
    ann:blast { x = 9.5, y = 5.5, radius = 0.2, element = 'fire' }]]
  wait(5)
  assert(isThere "gate" and lies(9, 5) == "oil")
  run "ann:blast { x = 12.5, y = 7.5, radius = 1 } ann:blast { x = 9.5, y = 5.5, radius = 0.2, element = 'fire' }"
  await(3, function() return not isThere "gate" end)
  await(10, function() return isThere "gate" end)
end)

case("a burning torch is pinched out by hand, and water puts out any but one that latches", function()
  stage [[wick = camp:spawn { name = 'wick', script = 'torch', burning = true, x = 9.5, y = 3.5, temporary = true }
    a = camp:spawn { name = 'a', script = 'torch', x = 8.5, y = 8.5, temporary = true }
    b = camp:spawn { name = 'b', script = 'torch', latch = true, x = 10.5, y = 8.5, temporary = true }]]
  same(rules.sees(ann, "wick").sprite, "props/torch_lit")
  ann:interact()
  same(run "return world.vars.wick and not wick:isBurning()", true)
  run "for _, element in ipairs { 'fire', 'water' } do ann:blast { x = 9.5, y = 8.5, element = element } end"
  same(run "return b:isBurning() and not a:isBurning()", true)
  rules.contains(rules.try "camp:spawn { x = 1, y = 1, temporary = true }:setBurning(true)", "is no `torch`")
end)

case("only fire clears a hedge of brambles, and a restart neither regrows them nor feeds a torch", function()
  stage [[for y = 3, 6 do
      camp:spawn { name = 'hedge' .. y, script = 'brambles', variable = 'cleared' .. y, x = 9.5, y = y + 0.5 }
    end
    camp:spawn { name = 'timed', script = 'torch', seconds = 6, x = 9.5, y = 7.5 }]]
  ann:attack()
  assert(isThere "hedge3")
  run "ann:swing { element = 'fire', range = 0.8 }"
  await(4, function() return run "return world.vars.cleared6 and world.vars.timed" end)
  ann, bob = rules.restart()
  assert(rules.sees(ann, "timed").sprite == "props/torch_lit" and not isThere "hedge3" and not isThere "hedge6")
  await(7, function() return rules.sees(ann, "timed").sprite == "props/torch" end)
end)
