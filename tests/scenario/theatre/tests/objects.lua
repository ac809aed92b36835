-- Event objects: states, triggers, scopes and next entries.
local t = require "theatre"
local case, same, get = t.case, t.same, t.get

local COUNT = "world:add(self.name, 1)"

case("a hidden object is not there, a normal one is walked through, and a blocker blocks", function(ann, bob)
  t.object("box", 4.5, 2.5, { state = "hidden" }, COUNT)
  t.use(ann, 4.5, 2.5)
  assert(not t.sees(bob, "box") and not get "world.vars.box")
  for state, blocks in pairs { normal = false, blocker = true } do
    t.run(("thing('box'):setState %q"):format(state))
    t.put(ann, 2.5, 2.5)
    ann:move("e", 1)
    same(ann:me().x < 4, blocks)
    same(t.sees(bob, "box").blocker, blocks)
  end
end)

case("an object from Tiled stands at its rectangle's centre, whatever the letter case", function(ann)
  t.use(ann, 5.5, 5.5, "cellar")
  t.at(t.sees(ann, "statue"), 5.5, 5.5)
  assert(t.sees(ann, "statue").blocker)
  same(ann:dialogue().speaker, "statue")
  same(t.sees(ann, "statue").facing, "e")
end)

case("search reaches one cell ahead, and three wide beyond the first", function(ann)
  t.object("near", 4.5, 4.5, {}, COUNT)
  t.object("far", 9.5, 2.5, { range = 3 }, COUNT)
  for _, try in ipairs {
    { "near", 3.5, 4.5, "e", true }, { "near", 3.5, 4.5, "w", false }, { "near", 2.5, 4.5, "e", false },
    { "far", 6.5, 2.5, "e", true }, { "far", 7.5, 3.5, "e", true }, { "far", 8.5, 3.5, "e", false },
    { "far", 7.5, 0.5, "e", false }, { "far", 5.5, 2.5, "e", false },
  } do
    t.run(("world.vars.%s = nil"):format(try[1]))
    t.put(ann, table.unpack(try, 2, 4))
    ann:interact()
    same(get("world.vars." .. try[1]) == 1, try[5])
  end
end)

case("the nearest ahead fires, then what is underfoot, then a companion, and never one with no trigger", function(ann)
  t.object("far", 2.5, 5.5, { range = 3 }, COUNT)
  t.object("near", 2.5, 4.5, { range = 3 }, COUNT)
  t.object("inert", 2.5, 3.5, { trigger = "none" }, COUNT)
  t.object("pet", 2.5, 2.5, {}, COUNT)
  t.object("rug", 2.4, 2.5, {}, COUNT)
  t.run "thing('pet'):setKind 'companion'"
  for _, name in ipairs { "near", "far", "rug", "pet" } do
    t.use(ann, 2.5, 3.5)
    same(get("world.vars." .. name), 1)
    t.run(("thing(%q):remove()"):format(name))
  end
  ann:interact()
  same(get "world.vars.inert", nil)
end)

case("a bot can walk up to and use what does not block, from on it or a hair away", function(ann)
  t.object("sign", 4.5, 4.5, {}, COUNT)
  for uses, x in ipairs { 3.5, 3.9, 3.99, 4.05, 4.5, 5.02 } do
    t.put(ann, x, 4.5, "n")
    assert(ann:walkTo("sign"))
    ann:interact()
    same(get "world.vars.sign", uses)
  end
end)

case("an object with a sprite turns to whoever triggers it", function(ann, bob)
  t.object("aunt", 4.5, 4.5, { sprite = "innkeeper", facing = "e" }, COUNT)
  t.use(ann, 4.5, 4.5)
  same(t.sees(bob, "aunt").facing, "n")
end)

case("touch fires once for each who comes into range, and leave when the last has gone", function(ann, bob)
  t.script("left", "world:add('left', 1); world.vars.last = player.name")
  t.object("plate", 5.5, 5.5, { trigger = "touch", range = 1, leave = "left" }, COUNT)
  assert(ann:walkTo(3.5, 4.5))
  same(get "world.vars.plate", nil)
  assert(ann:walkTo(4.5, 4.5) and ann:walkTo(5.5, 5.5) and bob:walkTo(6.5, 6.5))
  same(get "world.vars.plate", 2)
  same(get "#thing('plate'):occupants()", 2)
  assert(ann:walkTo(2.5, 2.5))
  same(get "world.vars.left", nil)
  bob:drop()
  t.await(2, function() return get "world.vars.left" == 1 end)
  same(get "world.vars.last", "Bob")
end)

case("a touch waits for a leave script to end, so that the two take turns", function(ann, bob)
  t.script("left", "wait(1); world:add('left', 1)")
  t.object("plate", 4.5, 4.5, { trigger = "touch", leave = "left", scope = "player" }, COUNT)
  for _, bot in ipairs { ann, bob } do
    t.put(bot, 4.5, 4.5)
    t.await(2, function() return get "world.vars.plate" == (bot == ann and 1 or 2) end)
    wait(bot == bob and 1.5 or 0)
    t.put(bot, 2.5, 2.5)
  end
  t.await(2, function() return get "world.vars.left" == 2 end)
end)

case("touch fires again for whoever is still there when it wakes", function(ann)
  t.object("spikes", 4.5, 2.5, { trigger = "touch" }, COUNT .. "; self:pause(2)")
  t.put(ann, 4.5, 2.5)
  wait(1)
  assert(t.sees(ann, "spikes") and get "world.vars.spikes" == 1)
  wait(1.5)
  same(get "world.vars.spikes", 2)
end)

case("talk stops only the talker, and the other is told who has the object", function(ann, bob)
  t.object("aunt", 4.5, 4.5, {}, "player:say(self, { 'Hello, {name}', name = player.name })")
  t.use(ann, 4.5, 4.5)
  ann:move("w", 0.5)
  t.at(ann:me(), 4.5, 3.5)
  assert(bob:walkTo("aunt"))
  bob:interact()
  same(t.line(bob), nil)
  t.contains(t.told(bob), "Ann")
  ann:answer()
  bob:interact()
  same(t.line(bob), "Hello, Bob")
end)

case("with world scope the next entry is everybody's, is saved, and false ends it", function(ann)
  t.script("second", "player:give('gold', 2); return false")
  t.object("aunt", 4.5, 4.5, {}, "player:give('gold', 1); return 'second'")
  t.use(ann, 4.5, 4.5)
  local bob
  ann, bob = t.restart()
  t.use(bob, 4.5, 4.5)
  t.use(ann, 4.5, 4.5)
  assert(t.gold(ann) == 1 and t.gold(bob) == 2)
end)

case("with player scope each has their own state and next entry, at the same time", function(ann, bob)
  t.script("again", "self:setState 'hidden'")
  t.object("herb", 4.5, 4.5, { scope = "player" }, "player:say(nil, 'A herb'); player:give 'gold'; return 'again'")
  t.use(ann, 4.5, 4.5)
  t.use(bob, 4.5, 4.5)
  assert(ann:answer() and bob:answer())
  ann:interact()
  ann, bob = t.restart()
  assert(t.gold(ann) == 1 and t.gold(bob) == 1)
  assert(t.sees(bob, "herb") and not t.sees(ann, "herb"))
  t.run "thing('herb'):setState 'normal'"
  assert(t.sees(ann, "herb"), "a state that is set for nobody in particular is everybody's")
end)

case("variables keep their types across a restart", function()
  t.object("box", 4.5, 4.5, {})
  t.run "world.vars.n, ann.vars.x, thing('box').vars.s, bob.vars.b = 1 << 60, 2.0, '灯 \\'', false"
  t.restart()
  same(t.run "return world.vars.n, ann.vars.x, thing('box').vars.s, bob.vars.b", (1 << 60) .. "\t2.0\t灯 '\tfalse")
  same(get "thing('box').vars", [[{"s":"灯 '"}]])
  t.contains(t.try "world.vars.list = {}", "not a table")
end)

case("onEnter runs at each arrival, and onEscape when asked", function(ann, bob)
  assert(bob:walkTo(0.5, 9.5))
  t.at(bob:me(), 1.5, 1.5)
  same(t.told(bob), "Bob enters the cellar")
  bob:command("escape")
  same(bob:me().map, "hall")
  t.run "bob:warp 'cellar'"
  same(t.told(bob), "Bob enters the cellar")
  same(t.told(ann), "")
end)

case("of two who arrive together one moves the map's entry on, and the other gets the next", function(ann, bob)
  t.script("arrive", "player:say(nil, 'First'); player:give('gold', 10); return 'later'")
  t.script("later", "player:say(nil, 'Later')")
  t.run "ann:warp 'cellar'; bob:warp 'cellar'"
  assert(ann:answer() and bob:answer())
  wait(0.2)
  assert(t.gold(ann) == 10 and t.gold(bob) == 0)
  same(t.line(bob), "Later")
  same(t.line((t.restart())), "Later")
end)
