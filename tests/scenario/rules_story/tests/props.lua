local rules = require "rules"
local case, run, same, count, sees, visit = rules.case, rules.run, rules.same, rules.count, rules.sees, rules.visit

local ann, bob = rules.joinBoth()

local function isOpen(gate)
  wait(0.5)
  return sees(bob, gate) == nil
end

case("a sign is read, and a door stays locked without its key", function()
  visit(ann, "sign")
  same(ann:dialogue().speaker .. ann:dialogue().text, "NoticeMind the step")
  ann:answer()
  visit(ann, "door")
  same(ann:dialogue().text, "It is locked.")
  ann:answer()
  assert(sees(bob, "door").blocker)
end)

case("a chest opened by two at once pays each character once, latecomers too", function()
  assert(ann:walkTo("chest") and bob:walkTo("chest"))
  ann:press("use")
  bob:press("use")
  wait(0.5)
  ann, bob = rules.restart()
  visit(bob, "chest")
  local cai = assert(join("Cai"))
  for _, bot in ipairs { ann, bob, cai } do
    same(("%d %d %d"):format(count(bot, "gold"), count(bot, "potion"), count(bot, "key")), "30 2 1")
  end
  same(sees(cai, "chest").sprite, "props/chest_open")
  cai:leave()
end)

case("anybody opens a door with the party's key, for good", function()
  visit(bob, "door")
  ann, bob = rules.restart()
  assert(isOpen("door"))
end)

case("a lever opens and shuts its gate", function()
  assert(not isOpen("leverGate") and sees(bob, "leverGate").blocker)
  visit(ann, "lever")
  assert(isOpen("leverGate"))
  same(sees(bob, "lever").sprite, "props/lever_on")
  ann:interact()
  assert(not isOpen("leverGate"))
end)

case("a latching plate stays down, and a gate can need a variable to be off", function()
  assert(ann:walkTo(12.5, 6.5) and isOpen("catchGate"))
  assert(ann:walkTo(12.5, 3.5) and isOpen("catchGate"))
  visit(ann, "lever")
  assert(not isOpen("catchGate"))
end)

case("two held plates need two, and let go when one leaves the game", function()
  assert(ann:walkTo(4.5, 6.5) and not isOpen("pairGate"))
  assert(bob:walkTo(8.5, 6.5) and isOpen("pairGate"))
  ann:leave()
  assert(not isOpen("pairGate"))
  ann = assert(join("Ann"))
end)

case("a pushed block holds a plate, stops at a wall, is saved, and can be reset", function()
  assert(ann:walkTo(4.5, 9.5))
  for _ = 1, 3 do
    ann:move("n", 0.4)
    ann:interact()
    wait(0.6)
  end
  rules.contains(rules.told(ann), "will not move")
  ann, bob = rules.restart()
  same(sees(bob, "block").y, 6.5)
  assert(isOpen("pairGate"))
  visit(ann, "reset")
  assert(not isOpen("pairGate"))
  same(sees(bob, "block").y, 8.5)
end)

case("a plate lets go when its map empties", function()
  run "ann:warp('cellar') bob:warp('cellar')"
  wait(0.2)
  same(run "return world.vars.right", false)
  run "bob:warp('hall', 14.5, 10.5)"
end)

case("a wanderer strolls, but stays near home", function()
  local farthest = 0
  for _ = 1, 15 do
    wait(1)
    local cat = sees(bob, "cat")
    farthest = math.max(farthest, math.sqrt((cat.x - 19.5) ^ 2 + (cat.y - 10.5) ^ 2))
  end
  assert(farthest > 0.5 and farthest < 2.2, farthest)
end)
