-- A scene is all or nothing.
local t = require "theatre"
local case, same, get = t.case, t.same, t.get

-- Has every kind of effect, and then waits.
local function beginEverything(ann, ending)
  t.script("after", "")
  t.object("gate", 6.5, 6.5, { state = "blocker" })
  t.object("crate", 7.5, 6.5, {})
  t.object("wizard", 4.5, 4.5, {}, [[
    player:give('gold', 5); player:give 'key'
    world.vars.cast, player.vars.cast, self.vars.cast = true, true, true
    world:add('casts', 1)
    thing('gate'):setState 'hidden'
    thing('crate'):remove()
    self:map():setTile('collision', 8.5, 5.5, 0)
    self:map():spawn { name = 'frog', x = 5.5, y = 5.5 }
    self:walkTo(6.5, 4.5)
    player:walkTo(5.5, 3.5)
    player:say(self, { '{gold} gold', gold = player:count 'gold' }) ]] .. (ending or "") .. " return 'after'")
  t.use(ann, 4.5, 4.5)
  t.await(5, function() return t.line(ann) == "5 gold" end)
end

local LASTING = [[ local w = thing 'wizard'
  return world.vars.cast, ann.vars.cast, w.vars.cast, world.vars.casts, w:entry(), ann:count 'gold', bob:count 'key' ]]

local function assertNothingHappened(ann, bob)
  same(t.run(LASTING), "nil\tnil\tnil\tnil\tnil\t0\t0")
  t.at(ann:me(), 4.5, 3.5)
  for _, bot in ipairs { ann, bob } do
    assert(t.sees(bot, "gate") and t.sees(bot, "crate") and not t.sees(bot, "frog") and bot:solid(8.5, 5.5))
    assert(not bot:me().held and t.gold(bot) == 0)
    t.at(t.sees(bot, "wizard"), 4.5, 4.5)
  end
  t.use(bob, 4.5, 4.5)
  t.await(5, function() return t.line(bob) == "5 gold" end)
end

case("its player sees its effects at once, and the others when they take hold", function(ann, bob)
  beginEverything(ann)
  assert(t.gold(ann) == 5 and ann:me().items.key and not t.sees(ann, "gate") and not t.sees(ann, "crate"))
  assert(not bob:me().items.key and t.sees(bob, "gate") and t.sees(bob, "crate") and not get "world.vars.cast")
  t.at(t.sees(bob, "wizard"), 6.5, 4.5)
  ann:answer()
  assert(bob:me().items.key and not t.sees(bob, "gate"))
  ann, bob = t.restart()
  same(t.run(LASTING), "true\ttrue\ttrue\t1\tafter\t5\t1")
  assert(t.sees(bob, "frog") and not t.sees(bob, "crate") and not bob:solid(8.5, 5.5))
  t.at(t.sees(bob, "wizard"), 6.5, 4.5)
  t.at(ann:me(), 5.5, 3.5)
  t.run "hall:setTile('collision', 8.5, 5.5, 1)"
end)

for fault, ending in pairs { ["an error"] = "error 'oops'", ["an endless loop"] = "while true do end" } do
  case(fault .. " undoes it", function(ann, bob)
    beginEverything(ann, ending)
    ann:answer()
    t.contains(t.told(ann), "undone")
    assertNothingHappened(ann, bob)
  end)
end

for how, interrupt in pairs {
  ["leaving"] = function(ann) ann:leave() end,
  ["a lost link"] = function(ann) ann:drop() end,
  ["a second connection"] = function() end,
  ["a crash just after a save"] = function() console "save"; t.restart() end,
} do
  case(how .. " undoes it", function(ann)
    beginEverything(ann)
    wait(1)
    interrupt(ann)
    assertNothingHappened(t.join("Ann"), t.join("Bob"))
  end)
end

case("a change of mission undoes it", function(ann, bob)
  beginEverything(ann)
  assert(select(2, tryConsole "mission sequel"))
  assert(bob:me().map == "shore" and t.gold(ann) == 0 and not ann:dialogue())
  assert(select(2, tryConsole "mission theatre"))
  same(t.run(LASTING), "nil\tnil\tnil\tnil\tnil\t0\t0")
  assert(t.sees(bob, "gate") and not t.sees(bob, "frog") and bob:solid(8.5, 5.5))
end)

case("a checkpoint keeps what came before it, and says where to go on", function(ann)
  t.script("rest", "player:say(self, 'Two'); player:give('gold', 10); return false")
  t.object("aunt", 4.5, 4.5, {}, "player:give 'gold'; checkpoint 'rest'; player:give('gold', 100); wait(60)")
  t.use(ann, 4.5, 4.5)
  same(get "ann:count 'gold'", 1)
  ann = t.restart()
  ann:interact()
  ann:answer()
  same(t.gold(ann), 11)
end)

case("a warp is undone with the rest, and onEnter waits for the end", function(ann)
  t.object("well", 4.5, 4.5, {}, "player:warp 'cellar'; player:say(nil, 'Falling')")
  t.use(ann, 4.5, 4.5)
  assert(ann:me().map == "cellar" and t.line(ann) == "Falling" and t.told(ann) == "")
  wait(1)
  ann = t.restart()
  same(ann:me().map, "hall")
  ann:interact()
  ann:answer()
  same(t.told(ann), "Bob has joined the game.\nAnn enters the cellar")
end)

case("a private scene that warps a friend neither stops them nor undoes their talk", function(ann, bob)
  t.object("aunt", 6.5, 6.5, {}, "player:give 'gold'; player:say(self, 'Hello')")
  t.object("horn", 4.5, 4.5, {}, "world:player('Bob'):warp 'field'; player:say(nil, 'Toot')")
  t.use(bob, 6.5, 6.5)
  t.use(ann, 4.5, 4.5)
  same(bob:me().map, "hall")
  ann:answer()
  bob:answer()
  assert(bob:me().map == "field" and t.gold(bob) == 1)
end)

case("a touch script that warps and then fails does not trap its player", function(ann)
  t.object("trap", 4.5, 2.5, { trigger = "touch" }, "player:warp 'field'; player:say(nil, 'Oops'); error 'oops'")
  t.put(ann, 4.5, 2.5)
  ann:answer()
  wait(0.5)
  assert(ann:walkTo(2.5, 2.5))
end)

---Has both begin the same script, and end it one after the other. Gives whether Bob's was undone.
local function overlap(ann, bob, body)
  t.object("left", 4.5, 4.5, {}, body)
  t.object("right", 6.5, 4.5, { script = "left" })
  t.use(ann, 4.5, 4.5)
  t.use(bob, 6.5, 4.5)
  assert(ann:answer() and bob:answer())
  assert(not t.told(ann):find("undone"))
  return t.told(bob):find("undone") ~= nil
end

case("overlapping scenes pay one reward once", function(ann, bob)
  assert(overlap(ann, bob, [[ if world.vars.paid then return end
    player:give('gold', 10); player:say(nil, 'Gold!'); world.vars.paid = true ]]))
  assert(t.gold(ann) == 10 and t.gold(bob) == 0)
end)

case("overlapping scenes that add and give read nothing, and both count", function(ann, bob)
  assert(not overlap(ann, bob, "world:add('n', 1); world:player('Ann'):give 'gold'; player:say(nil, 'Thanks')"))
  assert(get "world.vars.n" == 2 and t.gold(ann) == 2)
end)

case("a scene that only read is not undone", function(ann, bob)
  assert(not overlap(ann, bob, [[ local n = world.vars.n; player:say(nil, 'Hm')
    if player.name == 'Ann' then world.vars.n = 1 end ]]))
end)

case("one key opens one of two locks", function(ann, bob)
  t.run "ann:give 'key'"
  assert(overlap(ann, bob, "if player:take 'key' then player:say(nil, 'Click'); player:give 'gold' end"))
  assert(t.gold(ann) == 1 and t.gold(bob) == 0 and not bob:me().items.key)
end)

case("after a checkpoint, what was read before it no longer undoes the scene", function(ann, bob)
  assert(not overlap(ann, bob, [[ world.vars.n = (world.vars.n or 0) + 1; checkpoint()
    player:say(nil, 'Counted'); player:give 'gold' ]]))
  assert(get "world.vars.n" == 2 and t.gold(ann) == 1 and t.gold(bob) == 1)
end)

case("an update is not lost across a checkpoint", function(ann, bob)
  assert(overlap(ann, bob, "local n = world.vars.n or 0; checkpoint(); player:say(nil, 'Hm'); world.vars.n = n + 1"))
end)

case("a lever pulled by two in one tick pays once", function(ann, bob)
  t.object("lever", 4.5, 4.5, {}, "player:give('gold', 10); return false")
  t.put(ann, 3.5, 4.5, "e")
  t.put(bob, 5.5, 4.5, "w")
  ann:press("use")
  bob:interact()
  ann, bob = t.restart()
  same(t.gold(ann) + t.gold(bob), 10)
end)

case("once is true one time for each character, and is undone with its scene", function(ann, bob)
  t.object("aunt", 4.5, 4.5, {}, "if player:once 'gift' then player:give 'gold' end; player:say(self, 'There')")
  t.use(ann, 4.5, 4.5)
  ann = t.join("Ann")
  for _, bot in ipairs { ann, bob, ann } do
    t.use(bot, 4.5, 4.5)
    bot:answer()
  end
  assert(t.gold(ann) == 1 and t.gold(bob) == 1)
end)

case("a trigger cannot wait, and its writes and scenes join the scene that caused it", function(ann)
  t.script("sequel", "player:say(nil, 'Afterwards')")
  t.object("bell", 4.5, 4.5, {}, [[
    self:attach { event = 'ring', temporary = true,
      action = function() world:add('rung', 1); startScene('sequel', player); wait(1) end }
    self:emit 'ring'; player:say(self, 'Dong'); if not world.vars.mended then error 'cracked' end ]])
  t.use(ann, 4.5, 4.5)
  ann:answer()
  assert(not get "world.vars.rung" and not ann:dialogue())
  t.run "world.vars.mended = true"
  ann:interact()
  ann:answer()
  assert(get "world.vars.rung" == 1 and t.line(ann) == "Afterwards")
end)
