-- What friends notice of each other: coming and going, talk, and pauses.
local t = require "theatre"
local case, same, get = t.case, t.same, t.get

local function told(bot)
  wait(0.2)
  return table.concat(bot:messages(), "\n")
end

local function worldRuns()
  local before = get "now()"
  wait(1)
  return get "now()" > before
end

case("arrivals and departures are announced to the others, and a reload is neither", function(ann, bob)
  told(ann)
  local cy = t.join("Cy")
  same(told(ann), "Cy has joined the game.")
  assert(not told(cy):find("Cy has"))
  told(bob)
  console "reload"
  assert(not told(bob):find("the game"))
  cy:leave()
  same(told(bob), "Cy has left the game.")
end)

case("a friend who stands near hears a talk, but not what is typed", function(ann, bob)
  t.object("aunt", 2.5, 2.5, { title = "Aunt" },
    "player:say(self, 'One'); player:say(self, 'Two'); player:input 'The password?'")
  local function heard()
    wait(0.6)
    return bob:panel("dialogue.overheard") or {}
  end
  t.use(ann, 2.5, 2.5)
  assert(not heard().text and bob:panel("party")[1].talking)
  t.put(bob, 3.5, 3.5)
  local line = heard()
  assert(line.text == "One" and line.speaker == "Aunt" and line.listener == "Ann" and not bob:me().held)
  bob:answer()
  same(t.line(ann), "One")
  ann:answer()
  same(heard().text, "Two")
  ann:answer()
  same(next(heard()), nil)
end)

case("one player's menu stops nobody, and everybody's stops the world", function(ann, bob)
  bob:pause(true)
  assert(worldRuns())
  ann:pause(true)
  assert(not worldRuns() and ann:panel("paused"))
  bob:pause(false)
  assert(worldRuns() and not ann:panel("paused"))
end)

case("an admin's pause stops a vote's clock, and holds for one who joins", function(ann, bob)
  t.object("elder", 4.5, 4.5, { party = true }, "world.vars.choice = party:ask(self, 'Which?', { 'One', 'Two' })")
  t.use(ann, 4.5, 4.5)
  ann:answer(2)
  console "pause"
  wait(20)
  assert(t.line(bob) == "Which?" and t.join("Cy"):panel("paused").held and not worldRuns())
  told(bob)
  bob:command("home")
  same(told(bob), "The host has paused the game.")
  console "resume"
  t.await(11, function() return get "world.vars.choice" == 2 end)
  same(select(2, tryConsole "resume"), false)
end)

case("travel arrives beside a friend", function(ann, bob)
  t.put(ann, 3.5, 3.5, "s", "field")
  local cy = t.join("Cy")
  bob:command("travel", "", "Ann")
  cy:command("travel", "", "Ann")
  t.at(bob:me(), 4.5, 3.5)
  t.at(cy:me(), 2.5, 3.5)
end)

case("a latecomer starts a level behind, with gear for their role, and a button to travel by", function(ann, bob)
  t.run [[for _, p in ipairs { ann, bob } do
    p:giveXp(1500); p:warp('field', 3.5, 3.5)
    for _, id in ipairs { 'jade_sword', 'leather_vest' } do p:give(id); p:equip(id) end
  end]]
  local dee = assert(join("Dee", { role = "archer" }))
  wait(0.2)
  local me = dee:me()
  assert(ann:me().level > 5 and me.level == ann:me().level - 1 and me.stats.hp == me.stats.maxHp)
  assert(me.equipment.weapon == "horn_bow" and me.equipment.armour == "leather_vest")
  assert(dee:choose("travel"))
  assert(dee:me().map == "field" and not dee:menu())
  local eve = assert(join("Eve"))
  wait(0.2)
  assert(eve:menu())
  eve:command("travel", "", "Ann")
  assert(not eve:menu(), "the offer goes once they have travelled some other way")
  eve:leave()
  t.run "world:player('Dee'):take 'horn_bow'"
  dee:leave()
  ann:leave()
  bob:leave()
  dee = assert(join("Dee"))
  same(dee:me().items.horn_bow, nil)
  dee:leave()
end)
