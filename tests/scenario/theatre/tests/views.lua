-- A mission's HUDs and menus: what players see, what the server lets them answer, and what a rollback takes back.
local t = require "theatre"
local case, same, get, contains, refuses = t.case, t.same, t.get, t.contains, t.refuses

local function texts(seen)
  return seen and table.concat(seen.texts, "|")
end

local DRINKS = [[view.column { title = 'Bar',
  view.list { id = 'drinks', view.text { 'Tea', id = 'tea' }, view.text { 'Wine', id = 'wine', disabled = true } },
  view.stepper { id = 'cups', max = 3 }, view.button { 'Nothing', id = 'none' },
  view.button { 'Secret', id = 'secret', when = 'bag.key' }, view.button { 'Shut', id = 'shut', disabled = true } }]]

case("a HUD is one player's, follows what it read, and goes when it is removed", function(ann, bob)
  t.run [[ ann:hud('air', function(player) return view.gauge { value = player.vars.air or 9, max = 9 } end) ]]
  same(ann:hud("air").root.value, 9)
  same(bob:hud("air"), nil)
  t.run "ann.vars.air = 4"
  same(ann:hud("air").root.value, 4)
  t.run "ann:hud('air', nil); ann.vars.air = 3"
  same(ann:hud("air"), nil)
end)

case("a bound view shows a panel's change without being sent again", function(ann)
  t.run "ann:hud('purse', view.text { { 'A coin', '{count} coins', count = view.bind 'bag.gold or 0' } })"
  local revision = ann:hud("purse").revision
  t.run "ann:give('gold', 7)"
  same(texts(ann:hud("purse")), "7 coins")
  same(ann:hud("purse").revision, revision)
  t.run "ann:hud('purse', nil)"
end)

case("a waiting menu gives the choice and the values, and nothing that it does not allow", function(ann, bob)
  t.object("bar", 4.5, 4.5, {}, ([[ local choice, values, list = player:menu(%s)
    world.vars.order = ('%%s %%s %%s'):format(choice, values.cups, list) ]]):format(DRINKS))
  t.use(ann, 4.5, 4.5)
  local menu = ann:menu()
  same(table.concat(menu.choices, " "), "tea none")
  same(ann:dialogue(), nil)
  for _, reply in ipairs {
    { "secret" }, { "shut" }, { "cups" }, { "drinks" }, { "drinks", { drinks = "wine" } },
    { "drinks", { drinks = "gin" } }, { "none", { cups = 4 } }, { "none", { cups = "2" } }, { "none", { more = 1 } },
  } do
    assert(not ann:reply("dialogue", reply[1], reply[2]))
    assert(ann:reply("dialogue", reply[1], reply[2], menu.revision))
    assert(ann:menu(), reply[1])
  end
  ann:reply("dialogue", "none", {}, menu.revision + 1)
  bob:reply("dialogue", "none", {}, menu.revision)
  same(get "world.vars.order", nil)
  assert(ann:choose("tea", { cups = 3 }))
  same(get "world.vars.order", "tea 3 drinks")
  t.use(ann, 4.5, 4.5)
  assert(ann:closeMenu())
  same(get "world.vars.order", "nil nil nil")
end)

case("a scene that loses its player at a menu is undone, with all that it showed", function(ann, bob)
  t.run "ann:hud('note', view.text 'Before')"
  t.object("bar", 4.5, 4.5, {}, ([[ player:give('gold', 5); player:hud('note', nil)
    player:hud('note', view.text 'During'); world:player('Bob'):picture('icons/tea')
    player:map():setMood { weather = 'rain' }; player:menu(%s) ]]):format(DRINKS))
  t.use(ann, 4.5, 4.5)
  same(texts(ann:hud("note")), "During")
  same(ann:panel("mood").hall.weather, "rain")
  assert(bob:hud("picture") and not bob:panel("mood"))
  ann:drop()
  ann = t.join("Ann")
  assert(not ann:menu() and not bob:hud("picture") and not ann:panel("mood"))
  same(t.gold(ann), 0)
  same(texts(ann:hud("note")), "Before")
  t.run "ann:hud('note', nil)"
end)

case("a party goes on without someone who leaves their menu", function(ann, bob)
  t.script("turns", ([[ for _, one in ipairs(party:players()) do one.vars.drank = one:menu(%s) or 'nothing' end ]])
    :format(DRINKS))
  t.run "startScene('turns', ann, { party = true })"
  wait(0.1)
  assert(ann:menu() and not bob:menu())
  ann:drop()
  assert(bob:choose("tea"))
  t.join("Ann")
  same(get "ann.vars.drank .. ' ' .. bob.vars.drank", "nothing tea")
end)

case("a choice in a menu that has since changed buys nothing, and the player is told", function(ann)
  t.run [[ world.vars.offer = 'tea'
    ann:menu(function() return view.button { view.plain(world.vars.offer), id = 'buy' } end, function(player, choice)
      player.vars.got = choice and world.vars.offer or 'closed'
    end) ]]
  local seen = ann:menu()
  t.run "world.vars.offer = 'poison'"
  ann:reply("view.menu", "buy", {}, seen.revision)
  same(get "ann.vars.got", nil)
  contains(t.told(ann), "The menu has changed")
  ann:drop()
  ann = t.join("Ann")
  same(texts(ann:menu()), "poison")
  assert(ann:choose("buy") and ann:menu())
  same(get "ann.vars.got", "poison")
  ann:reply("view.menu", "", {}, seen.revision)
  assert(not ann:menu())
  same(get "ann.vars.got", "closed")
end)

case("a menu that stays open takes no choice during a scene", function(ann)
  t.run "ann:menu(view.button { 'Go', id = 'go' }, function(player) player.vars.went = true; return false end)"
  t.object("statue", 4.5, 4.5, { script = "statue" })
  t.use(ann, 4.5, 4.5)
  assert(ann:reply("view.menu", "go"))
  same(get "ann.vars.went", nil)
  ann:answer()
  assert(ann:choose("go") and not ann:menu())
  same(get "ann.vars.went", true)
end)

case("input gives text as it was typed, keeps its answers secret, and holds a number to its range", function(ann)
  t.object("pad", 4.5, 4.5, {}, [[ local word = player:input('Word?', { limit = 30, answers = { 'sesame' } })
    player:say(nil, { '{colour:bad}No{/colour}{pause}: {word}', word = word })
    player.vars.count = player:input('How many?', { min = 1, max = 5, cancel = false }) ]])
  t.use(ann, 4.5, 4.5)
  same(ann:panel("dialogue").answers, nil)
  assert(not ann:enter(("x"):rep(31)) and not ann:enter("a\nb"))
  assert(ann:enter("{colour:good}{word}"))
  same(t.line(ann), "No: {colour:good}{word}")
  ann:answer()
  assert(not ann:enter(6) and not ann:enter("3") and not ann:choose("ok") and not ann:closeMenu())
  assert(ann:enter(5))
  same(get "math.type(ann.vars.count) .. ann.vars.count", "integer5")
end)

case("a page hears its choices, and stock views can be hidden and brought back", function(ann, bob)
  t.run [[ ann:page('radio', view.column { title = 'Radio', view.button { 'Call', id = 'call' } },
    function(player, choice) player.vars.called = choice end); ann:hud('vitals', nil); ann:page('journal', nil) ]]
  assert(ann:choose("call", nil, "radio"))
  same(get "ann.vars.called", "call")
  assert(not ann:hud("vitals") and not ann:page("journal") and bob:hud("vitals") and bob:page("journal"))
  t.run "ann:hud('vitals', true); ann:page('journal', true); ann:page('radio', nil)"
  contains(texts(ann:hud("vitals")), ("%d / %d"):format(ann:me().stats.hp, ann:me().stats.maxHp))
  same(texts(ann:hud("party")), "Bob")
end)

case("a view that fails later is taken away, and the others go on", function(ann)
  t.run [[ ann:hud('frail', function(player) return view.gauge { value = player.vars.n or 1 } end)
    ann:hud('sound', function(player) return view.text { view.plain(player.vars.n or 1) } end); ann.vars.n = 'x' ]]
  same(ann:hud("frail"), nil)
  same(texts(ann:hud("sound")), "x")
  t.run "ann:hud('sound', nil)"
end)

case("a mood is the map's, and is saved", function(_, bob)
  t.run "hall:setMood { dark = 0.5, tint = '#ff8080', weather = 'snow' }"
  t.put(bob, 2.5, 2.5, "s", "field")
  assert(bob:panel("mood").hall and not bob:panel("mood").field, "a camera may yet show him the hall")
  local ann = t.crash()
  same(ann:panel("mood").hall.tint, "#ff8080")
  t.run "hall:setMood(nil)"
  same(ann:panel("mood"), nil)
end)

case("the stock shop sells and buys through its menu", function(ann)
  t.run "defineShop('stall', { goods = { { 'potion', price = 10 } } }); ann:give('gold', 25); ann:openShop('stall')"
  assert(ann:choose("potion"))
  assert(not ann:choose("agree", { count = 3 }))
  assert(ann:choose("agree", { count = 2 }))
  same(t.gold(ann) .. " " .. ann:me().items.potion, "5 2")
  assert(ann:choose("potion", { trade = "buy" }))
  contains(t.told(ann), "You cannot afford that.")
  assert(ann:choose("potion", { trade = "sell" }) and ann:choose("agree", { trade = "sell", count = 2 }))
  same(ann:me().items.potion, nil)
  t.run "ann:give('iron_sword'); ann:give('jade_ring'); ann:give('tea'); ann:equip('jade_ring')"
  same(table.concat(ann:menu({ trade = "sell" }).choices, " "), "tea iron_sword")
  t.run "ann:give('jade_ring'); ann:take('tea')"
  same(table.concat(ann:menu({ trade = "sell" }).choices, " "), "jade_ring iron_sword")
  assert(ann:closeMenu())
  assert(not ann:panel("shop") and not ann:menu())
end)

case("the end of a mission commits its scene, and reaches every map", function(ann, bob)
  t.put(bob, 2.5, 2.5, "s", "field")
  t.object("ship", 4.5, 4.5, {}, "world.vars.sailed = true; endMission { 'The End' }; player:say(nil, 'Bye')")
  t.use(ann, 4.5, 4.5)
  ann:drop()
  same(get "world.vars.sailed", true)
  local ends
  for _, cue in ipairs(bob:cues()) do ends = ends or cue.name == "credits" and cue.data.ends end
  same(ends, true)
end)

case("mistakes are named", function()
  refuses {
    { "ann:hud('x', view.text { 'Hi', colur = 'bad' })", 'did you mean "colour"' },
    { "ann:hud('x', view.text { 'Hi', colour = 'gold' })", "#rrggbb, or one of" },
    { "ann:hud('x', view.text { 'Hi', max = 3 })", "`max` does nothing here" },
    { "ann:hud('x', view.text('Hi', { bold = true }))", "takes one table" },
    { "ann:hud('x', view.text { 'One', 'Two' })", "takes one text" },
    { "ann:hud('x', view.buton {})", 'did you mean "button"' },
    { "ann:hud('x', view.button { 'Go', id = 'go' })", "a HUD, which takes no input" },
    { "ann:hud('x', { 'Hi' })", "expected an element" },
    { "ann:hud('x', view.row { 'a', nil, 'b', [9] = 'c' })", "nil among" },
    { "ann:hud('x', view.text { view.bind 'bag..' })", "in the formula" },
    { "local v = view.row {}; v[1] = v; ann:hud('x', v)", "deeper than the limit" },
    { "local v = view.row {}; for _ = 1, 16 do v = view.row { v } end ann:hud('x', v)", "deeper than the limit" },
    { "local v = view.row {}; for i = 1, 2000 do v[i] = view.space() end ann:hud('x', v)", "2000 elements" },
    { "local v = view.row {}; for _ = 1, 15 do v = view.row { v, v, v, v } end ann:hud('x', v)", "200000 bytes" },
    { "ann:menu(view.button 'Go', print)", "needs `id`" },
    { "ann:menu(view.row { view.button { id = 'a' }, view.button { id = 'a' } }, print)", 'the id "a"' },
    { "ann:menu(view.row { cancel = 'no' }, print)", "is no button" },
    { "ann:menu(view.row {})", "only a scene can wait" },
    { "ann:page('x', view.row {})", "needs a `title`" },
    { "ann:input('Code?', { anwsers = {} })", 'did you mean "answers"' },
    { "hall:setMood { weather = 'rian' }", 'did you mean "rain"' },
    { "replaceView('vital', false)", 'did you mean "vitals"' },
    { "ann:show('paused', {})", "the engine's own" },
    { "world:showField('view.menu', 'view', 1)", "the engine's own" },
  }
end)
