-- Auto scripts, walks, chases and timers.
local t = require "theatre"
local case, same, get = t.case, t.same, t.get

case("an auto script repeats while awake, and holds still in a scene", function(ann, bob)
  t.script("patrol", "self:walkTo(10.5, 0.5); self:walkTo(0.5, 0.5); world:add('rounds', 1)")
  t.object("guard", 0.5, 0.5, { auto = "patrol" }, "player:say(self, 'Halt')")
  t.await(20, function() return get "world.vars.rounds" == 2 end)
  for _, spell in ipairs {
    { "startScene('guard', ann, { object = thing 'guard' })", function() ann:answer() end },
    { "thing('guard'):pause(2)", function() wait(1) end },
  } do
    t.run(spell[1])
    local stood = t.sees(bob, "guard")
    wait(1.5)
    t.at(t.sees(bob, "guard"), stood.x, stood.y)
    spell[2]()
    wait(0.5)
    assert(math.abs(t.sees(bob, "guard").x - stood.x) > 0.5)
  end
end)

case("an auto script's next entry and its object's place are saved, and false stops it", function()
  t.script("first", "world:add('first', 1); self:walkTo(6.5, 4.5); return 'second'")
  t.script("second", "if world.vars.go then world:add('second', 1); return false end")
  t.object("cat", 4.5, 4.5, { auto = "first" })
  wait(2)
  t.at(t.sees(t.restart(), "cat"), 6.5, 4.5)
  t.run "world.vars.go = true"
  t.restart()
  wait(0.5)
  same(t.run "return world.vars.first, world.vars.second", "1\t1")
end)

case("a player hovers between flights, and is set down when the scene ends", function(ann, bob)
  t.object("updraught", 10.5, 3.5, {}, "player:flyTo(12.5, 2.5, 9); player:say(self, 'Mind the drop')")
  t.use(ann, 10.5, 3.5)
  wait(1)
  assert(bob:solid(12.5, 2.5))
  t.at(ann:me(), 12.5, 2.5)
  ann:answer()
  wait(0.2)
  assert(not ann:solid(ann:me().x, ann:me().y))
end)

case("a flight goes straight over a wall, and is taken back with its scene", function(ann, bob)
  t.object("perch", 10.5, 3.5, {}, "world.vars.flew = player:flyTo(14.5, 2.5, 2); player:say(self, 'Well flown')")
  t.use(ann, 10.5, 3.5)
  wait(1)
  local aloft = t.sees(bob, "Ann")
  assert(bob:solid(aloft.x, aloft.y), "halfway she is over the wall")
  wait(1.5)
  t.at(ann:me(), 14.5, 2.5)
  t.at(t.restart():me(), 10.5, 2.5)
  same(get "world.vars.flew", nil)
  t.refuses { { "ann:flyTo(-50, 2, 5)", "off the map" }, { "ann:flyTo(3, 3, 0)", "must be above 0" } }
end)

case("a walk finds its way round walls, and ends when there is none", function(ann)
  t.object("cat", 10.5, 2.5, {}, [[
    world.vars.round = self:walkTo(14.5, 2.5)
    world.vars.sealed = self:walkTo(14.5, 0.5)
    world.vars.wall = self:walkTo(12.5, 4.5)
    world.vars.outside = self:walkTo(-50, 900) ]])
  t.use(ann, 10.5, 2.5)
  t.await(30, function() return not ann:me().held end)
  same(t.run "local v = world.vars; return v.round, v.sealed, v.wall, v.outside", "true\tfalse\tfalse\tfalse")
end)

case("a walk ends when its way closes, and on a map with nobody on it", function()
  t.object("cat", 8.5, 8.5, {})
  t.object("far", 1.5, 1.5, { map = "field" })
  t.run "startTask(function() world.vars.cat = thing('cat'):walkTo(14.5, 8.5) end)"
  t.object("rock", 12.5, 8.5, { state = "blocker" })
  t.run "startTask(function() world.vars.far = world:object('field', 'far'):walkTo(90.5, 1.5) end)"
  t.await(10, function() return t.run "return world.vars.cat, world.vars.far" == "false\ttrue" end)
end)

case("a blocker that appears or walks onto players pushes them aside, never into a wall", function(ann, bob)
  t.object("rock", 11.5, 0.5, { state = "hidden" })
  t.put(ann, 11.7, 0.3)
  t.run "thing('rock'):setState 'blocker'"
  local me = ann:me()
  assert(not ann:solid(me.x, me.y) and me.x < 12 and math.max(11.5 - me.x, me.y - 0.5) > 0.7)

  t.put(bob, 11.5, 4.5)
  t.run "thing('rock'):walkTo(11.5, 4.5)"
  wait(4)
  t.at(t.sees(bob, "rock"), 11.5, 4.5)
  me = bob:me()
  assert(me.x < 12 and math.max(math.abs(11.5 - me.x), math.abs(me.y - 4.5)) > 0.7)
end)

case("a chaser goes for the nearest in range, unless chasing is stopped, and farther when widened", function(ann, bob)
  t.script("hunt", "self:chase(3)")
  t.object("ghost", 7.5, 2.5, { auto = "hunt", trigger = "touch" }, "world.vars.caught = player.name")
  wait(2)
  t.at(t.sees(bob, "ghost"), 7.5, 2.5)
  t.run "world:setChase(0, 4)"
  t.put(ann, 5.5, 2.5)
  ann, bob = t.restart()
  wait(2)
  t.at(t.sees(ann, "ghost"), 7.5, 2.5)
  t.await(5, function() return get "world.vars.caught" == "Ann" end)
  ann:leave()
  wait(1)
  assert(t.sees(bob, "ghost").y < 3)
  t.run "world:setChase(3, 5)"
  t.await(5, function() return get "world.vars.caught" == "Bob" end)
end)

case("an empty map runs no scripts, yet its timers run out on time", function(ann)
  t.script("count", "world:add('runs', 1)")
  t.object("clock", 2.5, 1.5, { map = "field", auto = "count" })
  t.object("brief", 3.5, 1.5, { map = "field" })
  t.object("long", 4.5, 1.5, { map = "field" })
  t.run "world:object('field', 'brief'):vanish(2); world:object('field', 'long'):vanish(5)"
  wait(3)
  same(get "world.vars.runs", nil)
  t.put(ann, 1.5, 1.5, "s", "field")
  assert(t.sees(ann, "brief") and not t.sees(ann, "long") and get "world.vars.runs" > 0)
end)

case("timers go on after a restart from where they were", function()
  t.object("ghost", 4.5, 4.5, { state = "blocker" })
  t.object("sleeper", 6.5, 4.5, {}, "player:give 'gold'")
  t.run "thing('ghost'):vanish(10); thing('sleeper'):pause(10)"
  wait(5)
  local ann = t.restart()
  t.use(ann, 6.5, 4.5)
  assert(not t.sees(ann, "ghost") and t.sees(ann, "sleeper") and t.gold(ann) == 0)
  wait(5)
  ann:interact()
  assert(t.sees(ann, "ghost") and t.gold(ann) == 1)
end)

case("vanishUntilUnseen waits for its time, and for every camera to look away", function(ann, bob)
  local function isBack() return get "(world:object('field', 'herb'):isAwake())" end
  t.object("herb", 2.5, 1.5, { map = "field" }, "self:vanishUntilUnseen(2)")
  t.put(bob, 10.5, 1.5, "s", "field")
  t.use(ann, 2.5, 1.5, "field")
  ann, bob = t.restart()
  t.put(ann, 80.5, 1.5, "s", "field")
  wait(3)
  assert(not isBack())
  t.put(bob, 80.5, 1.5, "s", "field")
  assert(isBack())

  t.use(ann, 2.5, 1.5, "field")
  t.run "ann:warp 'hall'; bob:warp 'hall'"
  wait(3)
  t.put(bob, 3.5, 1.5, "s", "field")
  assert(t.sees(bob, "herb"))
end)

case("spawns and removals are saved, unless temporary", function()
  t.run [[ hall:spawn { name = 'kept', x = 4.5, y = 4.5 }; hall:spawn { name = 'gone', x = 5.5, y = 4.5 }:remove()
    hall:spawn { name = 'brief', x = 6.5, y = 4.5, temporary = true }; world:object('cellar', 'statue'):remove() ]]
  local ann, bob = t.restart()
  assert(t.sees(bob, "kept") and not t.sees(bob, "gone") and not t.sees(bob, "brief"))
  t.put(ann, 1.5, 1.5, "s", "cellar")
  assert(not t.sees(ann, "statue"))
  same(t.run "return world:map('cellar'):find 'statue', world:object('cellar', 'statue'):exists()", "nil\tfalse")
end)

case("a changed tile is seen and predicted by a late joiner, and after a restart", function(_, bob)
  bob:leave()
  t.run "hall:setTile('collision', 12.5, 4.5, 0)"
  assert(not t.join("Bob"):solid(12.5, 4.5))
  local ann = t.restart()
  t.put(ann, 10.5, 4.5)
  ann:link()
  ann:move("e", 1)
  assert(ann:me().x > 14 and ann:link().corrections == 0)
end)
