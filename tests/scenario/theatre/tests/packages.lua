-- The package stack, and hooks that go through it.
local t = require "theatre"
local case, same, get = t.case, t.same, t.get

case("packages stack over a function, and come out from any depth", function()
  t.run [[ function word() return 'plain' end
    for _, name in ipairs { 'A', 'B', 'C' } do
      definePackage(name, { word = function(parent) return name .. parent() end })
      activatePackage(name)
    end ]]
  same(get "word()", "CBAplain")
  t.run "activatePackage 'A'; deactivatePackage 'B'; deactivatePackage 'B'"
  same(get "word()", "CAplain")
  t.run "function word() return 'later' end; activatePackage 'B'"
  same(get "word()", "BCAlater")
  t.run "local earlier = word; function word() return earlier() .. '!' end"
  same(get "word()", "BCAlater!")
  t.run "deactivatePackage 'A'; deactivatePackage 'B'; deactivatePackage 'C'"
  same(get "word()", "later!")
end)

case("a parent with nothing below does nothing, and may wait where its caller can", function(ann)
  t.run [[ function greet(player) player:say(nil, 'Plain') end
    definePackage('Polite', {
      novel = function(parent, ...) return select('#', parent(...)), ... end,
      greet = function(parent, player) parent(player); player:give 'gold' end,
    })
    activatePackage 'Polite' ]]
  same(t.run "return novel(7)", "0\t7")
  t.object("aunt", 4.5, 4.5, {}, "greet(player)")
  t.use(ann, 4.5, 4.5)
  assert(ann:answer() and t.gold(ann) == 1)
end)

case("a string from onConnectRequest refuses, and is the reason", function()
  t.run "function onConnectRequest(client) return client.name == 'Cy' and 'Not today' end"
  t.contains(select(2, join("Cy")), "Not today")
  t.join("Di")
  t.run "onConnectRequest = nil"
  t.join("Cy")
end)

case("a hook starts a scene since it cannot wait, and a broken one keeps nobody out", function()
  t.script("welcome", "player:say(self, 'Welcome')")
  t.run [[ definePackage('Welcome', { onClientEnterGame = function(parent, client)
      if client.name == 'Di' then wait(1) end
      parent(client)
      startScene('welcome', client.player)
    end })
    activatePackage 'Welcome' ]]
  same(t.line(t.join("Cy")), "Welcome")
  assert(t.join("Di"):walkTo(4.5, 2.5))
  t.run "deactivatePackage 'Welcome'"
end)

case("a plain onClientLeaveGame still has the player, after their scene is undone", function(ann, bob)
  t.object("aunt", 4.5, 4.5, {}, "player:give('gold', 5); player:say(self, 'Hello')")
  t.run "function onClientLeaveGame(client) client.player:give 'gold'; world.vars.gone = client.name end"
  t.use(ann, 4.5, 4.5)
  ann:leave()
  assert(get "world.vars.gone" == "Ann" and t.gold(t.join("Ann")) == 1 and t.gold(bob) == 0)
end)
