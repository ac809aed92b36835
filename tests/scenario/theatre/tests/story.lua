-- Story scenes: everyone in the game sees them and votes, from wherever they are.
local t = require "theatre"
local case, same, get = t.case, t.same, t.get

local VOTE = "world.vars.choice = party:ask(self, 'Which?', { 'One', 'Two', 'Three' })"

local function begin(bot, body)
  t.object("elder", 4.5, 4.5, { party = "all" }, body)
  t.use(bot, 4.5, 4.5)
end

local function sendAfar(bot)
  t.put(bot, 1.5, 1.5, "s", "field")
end

local function isBackAfar(bot)
  wait(0.2)
  t.at(bot:me(), 1.5, 1.5)
  assert(bot:me().map == "field" and not bot:me().held)
end

local function wasTold(bot, words)
  return table.concat(bot:messages(), "\n"):find(words, 1, true)
end

case("a friend on another map sees it, votes, is safe, and is still there afterwards", function(ann, bob)
  local cy = t.join("Cy")
  sendAfar(bob)
  sendAfar(cy)
  begin(ann, "party.camera:moveTo(6, 6); party.camera:reset();" .. VOTE)
  assert(t.line(bob) == "Which?" and bob:me().map == "hall")
  t.at(bob:camera(), 4.5, 3.5)
  same(get "bob:damage(5)", 0)
  assert(ann:answer(1) and bob:answer(2) and cy:answer(2))
  same(get "world.vars.choice", 2)
  isBackAfar(bob)
end)

case("its staging leaves those who watch from afar alone, unless it warps them", function(ann, bob)
  sendAfar(bob)
  local STAGING = "for _, p in ipairs(party:players()) do %s p:place(6.5, 6.5); p:walkTo(6.5, 7.5); p:give 'gold' end"
  begin(ann, STAGING:format(""))
  t.await(3, function() return t.gold(bob) == 1 and not ann:me().held end)
  t.at(ann:me(), 6.5, 7.5)
  isBackAfar(bob)
  t.script("elder", STAGING:format("p:warp 'hall';"))
  t.use(ann, 4.5, 4.5)
  t.await(3, function() return t.gold(bob) == 2 and not bob:me().held end)
  same(bob:me().map, "hall")
  t.at(bob:me(), 6.5, 7.5)
end)

case("it waits for a talk to end, so that nobody misses the first line", function(ann, bob)
  t.object("aunt", 1.5, 2.5, { map = "field" }, "player:say(self, 'Private'); player:give 'gold'")
  t.use(bob, 1.5, 2.5, "field")
  begin(ann, "party:say(self, 'First')")
  wait(5)
  assert(not t.line(ann) and ann:me().held and t.line(bob) == "Private")
  assert(wasTold(ann, "Waiting a moment for Bob") and wasTold(bob, "The story goes on in 15 seconds"))
  bob:answer()
  wait(0.2)
  assert(t.line(ann) == "First" and t.line(bob) == "First" and t.gold(bob) == 1)
end)

case("a talk that outlasts its time is rolled back", function(ann, bob)
  t.object("aunt", 1.5, 2.5, { map = "field" }, "player:give 'gold'; player:say(self, 'Private')")
  t.use(bob, 1.5, 2.5, "field")
  begin(ann, "party:say(self, 'First')")
  wait(14)
  same(t.line(bob), "Private")
  t.await(2, function() return t.line(bob) == "First" end)
  assert(t.gold(bob) == 0 and wasTold(bob, "You can do it again afterwards"))
end)

case("it waits for a lull in a fight, but not for ever", function(ann, bob)
  sendAfar(bob)
  t.object("wasp", 2.5, 1.5, { map = "field" })
  local function sting() t.run "bob:restore(); bob:damage(1, world:object('field', 'wasp'))" end
  sting()
  begin(ann, "party:say(self, 'First')")
  wait(2)
  assert(not bob:me().held and not t.line(ann))
  t.await(3, function() return t.line(bob) == "First" end)
  assert(ann:answer() and bob:answer())
  sting()
  ann:interact()
  local began = now()
  repeat
    sting()
    wait(1)
  until t.line(bob) or now() - began > 20
  assert(now() - began > 14 and now() - began < 17)
end)

case("one that ends at once troubles nobody", function(ann, bob)
  t.object("aunt", 1.5, 2.5, { map = "field" }, "player:say(self, 'Private')")
  t.use(bob, 1.5, 2.5, "field")
  bob:messages()
  begin(ann, "if not world.vars.ready then return end; party:say(self, 'First')")
  wait(16)
  assert(not ann:me().held and t.line(bob) == "Private" and #bob:messages() == 0)
end)

case("a vote lasts 30 s from its first answer, or as long as the script says", function(ann, bob)
  sendAfar(bob)
  begin(ann, VOTE .. "; world.vars.choice = party:ask(self, 'Quick!', { 'One', 'Two' }, { seconds = 3 })")
  wait(5)
  ann:answer(3)
  wait(29)
  assert(t.line(bob) == "Which?" and bob:dialogue().patience == 30)
  t.await(2, function() return t.line(bob) == "Quick!" end)
  ann:answer(2)
  wait(2)
  same(t.line(bob), "Quick!")
  t.await(2, function() return get "world.vars.choice" == 2 end)
end)

case("it goes on when the stage empties, and takes in whoever joins or returns", function(ann, bob)
  sendAfar(bob)
  begin(ann, "party:say(self, 'First');" .. VOTE)
  ann:leave()
  wait(0.5)
  assert(bob:me().map == "hall" and t.line(bob) == "First")
  t.at(bob:camera(), 4.5, 3.5)
  local cy = t.join("Cy")
  bob:leave()
  bob = t.join("Bob")
  wait(0.2)
  assert(cy:answer() and bob:answer() and cy:answer(3) and bob:answer(3))
  same(get "world.vars.choice", 3)
  isBackAfar(bob)
end)

case("one that is owed is still for everyone after a crash, which undoes its warps", function(ann, bob)
  sendAfar(bob)
  t.script("news", "party:say(nil, 'First'); world:player('Bob'):warp 'hall'; party:say(nil, 'Second')")
  t.run "world.vars.told = true; startScene('news', ann, { party = 'all' })"
  assert(ann:answer() and bob:answer())
  same(t.line(bob), "Second")
  ann, bob = t.crash()
  t.await(2, function() return t.line(bob) == "First" end)
  same(get "bob:map().name", "field")
  assert(ann:answer() and bob:answer() and ann:answer() and bob:answer())
  same(get "bob:map().name", "hall")
end)

case("a companion comes to it from a friend's side, stays if they leave, and goes back", function(ann, bob)
  sendAfar(bob)
  t.run "defineCharacter('pip', { name = 'Pip', sprite = 'cat' }); bob:addCompanion 'pip'"
  wait(0.5)
  local function where() return get "world:companion('pip'):map().name" end
  begin(ann, "local pip = party:companion 'pip'; party:say(pip, 'First'); party:say(pip, 'Second')")
  same(where(), "hall")
  bob:leave()
  ann:answer()
  bob = t.join("Bob")
  wait(0.5)
  assert(where() == "hall" and ann:dialogue().speaker == "Pip")
  assert(ann:answer() and bob:answer())
  t.await(1, function() return where() == "field" end)
  t.run "world:removeCompanion 'pip'"
end)

case("mistakes are named", function(ann)
  t.refuses { { "startScene('statue', ann, { party = 'al' })", '`party` must be true, false or "all"' } }
  begin(ann, "world.vars.why = select(2, pcall(party.ask, party, nil, 'Which?', { 'One' }, { seconds = 0 }))")
  assert(get("world.vars.why"):find("from 1 to 600"))
end)
