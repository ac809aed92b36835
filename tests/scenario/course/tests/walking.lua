local ann, bob = assert(join("Ann")), assert(join("Bob"))

local function assertAt(bot, map, x, y)
  local me = bot:me()
  assert(me.map == map and math.abs(me.x - x) < 0.15 and math.abs(me.y - y) < 0.15,
    ("%s is at %s %.2f, %.2f"):format(me.name, me.map, me.x, me.y))
end

-- A door on the straight way is walked round, and others see where the walk ended.
assert(ann:walkTo(8.25, 2.75))
assertAt(ann, "yard", 8.25, 2.75)
for _, entity in ipairs(bob:entities()) do
  assert(entity.name ~= "Ann" or math.abs(entity.x - ann:me().x) < 0.02)
end

-- The gap in the wall is blocked, so the way to the keeper leads round its end.
assert(ann:walkTo("keeper"))
ann:interact()
assert(ann:dialogue().text == "Hello, Ann")
assert(select(2, ann:walkTo(12.5, 3.5)) == "stopped by a dialogue")
ann:answer()
assert(ann:dialogue().choices[1] == "Yes")
ann:answer(1)
assert(not ann:dialogue() and ann:me().items.tea == 1)

-- Someone who keeps walking is caught, and walked round.
assert(ann:walkTo("guard"))
assert(ann:walkTo(20.5, 0.5) and ann:walkTo(20.5, 11.5))

-- No way: into a wall, a sealed cell, behind a blocker, off the map, or to what is not there.
assert(ann:solid(10.5, 1.5) and not ann:solid(23.5, 13.5))
for _, place in ipairs { { 10.5, 1.5 }, { 23.5, 13.5 }, { 23.5, 0.5 }, { -3, 2 }, { "nobody" } } do
  assert(ann:walkTo(table.unpack(place)) == false)
end

-- A dialogue on the way stops a walk; one at its end does not fail it.
assert(bob:walkTo(2.5, 10.5) == false and bob:dialogue().text == "Halt")
bob:answer()
assert(bob:walkTo(2.5, 10.5) and bob:walkTo(2.5, 7.5) and bob:dialogue())
bob:answer()

-- A clerk behind a counter is spoken to across it.
assert(bob:walkTo("clerk"))
bob:interact()
assert(bob:dialogue().text == "Next, please")
bob:answer()

-- A door that is aimed at is taken, and the walk ends on the other side.
local door = ann:level().doors[1]
assert(ann:walkTo(door.x, door.y))
assertAt(ann, "field", 12.5, 12.5)
ann:face("w")
assert(ann:me().facing == "w" and bob:me().map == "yard")
