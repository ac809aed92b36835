local rules = require "rules"
local case, run, same = rules.case, rules.run, rules.same

local ann = rules.joinBoth("mystic")

run [[
  heard, dummy = {}, world:object('market', 'dummy')
  function note(word, event) return { event = event or 'ping', action = function() table.insert(heard, word) end } end
  function ping(actor) heard = {} actor:emit('ping') return table.concat(heard, ' ') end
  function wear(actor, id) actor:give(id) actor:equip(id) end
]]

case("triggers run in their stated order, and leave with their source", function()
  run [[
    defineItem('pingRing', { slot = 'ring', triggers = { note('ring') } })
    defineItem('pingSword', { slot = 'weapon', triggers = { note('sword') } })
    defineBuff('pinging', { triggers = { note('buff') } })
    defineSkill('pinger', { action = print, triggers = { note('skill') } })
    worldwide, own = world:attach(note('world')), ann:attach(note('own'))
    ann:learn('pinger') ann:addBuff('pinging') wear(ann, 'pingRing') wear(ann, 'pingSword')
  ]]
  same(run "return ping(ann)", "sword ring buff skill own world")
  same(run "return ping(bob)", "world")
  run "ann:unequip('pingRing') ann:removeBuff('pinging') ann:detach(own) world:detach(worldwide)"
  same(run "return ping(ann)", "sword skill")
end)

case("one attached during an event waits for the next, and one detached does not run", function()
  run [[
    local first, second
    first = bob:attach { event = 'ping', action = function()
      bob:detach(first) bob:detach(second) bob:attach(note('new'))
    end }
    second = bob:attach(note('second'))
    bob:attach(note('third'))
  ]]
  same(run "return ping(bob)", "third")
  same(run "return ping(bob)", "third new")
end)

case("gear taken off during an event does not hear it", function()
  run [[
    defineItem('thief', { slot = 'weapon', triggers = { { event = 'ping', action = function(owner)
      owner:unequip('pingRing')
    end } } })
    wear(ann, 'thief') ann:equip('pingRing')
  ]]
  same(run "return ping(ann)", "skill")
end)

case("triggers that set each other off stop at a depth of 8", function()
  run "bob:attach { event = 'echo', action = function(owner, e) e.n = e.n + 1 owner:emit('echo', e) end }"
  local echo = "local e = { n = 0 } bob:emit('echo', e) return e.n"
  rules.contains(run(echo), "stopped at a depth of 8")
  same(run(echo), 8)
end)

case("a failing trigger does not stop the rest", function()
  run "dummy:attach { event = 'ping', action = function() error('on purpose') end } dummy:attach(note('after'))"
  same(run "return ping(dummy)", "after")
end)

-- 5% of 2,000 is 100, with a standard deviation of 9.7.
local function expectOneInTwenty(action, happened)
  local count = 0
  for _ = 1, 4 do count = count + run("return tally(500, function() %s end, function() %s end)", action, happened) end
  assert(count >= 70 and count <= 130, count .. " of 2000")
end

case("the spring pendant restores 1% of mana on 5% of casts", function()
  run "wear(ann, 'spring_pendant')"
  local reset = "ann.vars['base.mp'] = 0 ann:emit('cast', { skill = 'mend' })"
  expectOneInTwenty(reset, "local mp = ann:stat('mp') assert(mp == 0 or mp == 2) return mp > 0")
end)

case("the ember ring gives +10 attack for 20 s on 5% of hits", function()
  run "wear(ann, 'ember_ring')"
  expectOneInTwenty("ann:removeBuff('fury') ann:strike(dummy)", "return ann:stat('attack') == 22")
  run "ann:removeBuff('fury') repeat ann:strike(dummy) until ann:stacks('fury') > 0"
  wait(19)
  same(ann:me().stats.attack, 22)
  wait(1.5)
  same(ann:me().stats.attack, 12)
  ann:unequip("ember_ring")
end)

case("the focus charm gives 0.5% a hit, up to 20 stacks, until a critical hit", function()
  run [[
    wear(ann, 'focus_charm')
    expected, most, crits, wrong = 0, 0, 0, 0
    counter = ann:attach { event = 'attack', action = function(owner, e)
      expected, crits = e.crit and 0 or math.min(expected + 1, 20), crits + (e.crit and 1 or 0)
      most = math.max(most, owner:stacks('focus'))
      if math.abs(owner:stat('crit') - 0.05 - expected * 0.005) > 1e-9 then wrong = wrong + 1 end
    end }
    for _ = 1, 400 do ann:strike(dummy) end
  ]]
  same(run "return most .. ' ' .. wrong", "20 0")
  assert(run "return crits" > 20)
  ann:unequip("focus_charm")
end)

case("the tiger bracer gives +10 attack a hit while attack is 20 or less", function()
  run "bob:detach(counter) wear(bob, 'tiger_bracer')"
  for _, expected in ipairs { 20, 30, 30 } do same(run "bob:strike(dummy) return bob:stat('attack')", expected) end
end)

case("tooltips explain triggers, with or without their author's words", function()
  run "defineItem('plain', { slot = 'ring', triggers = { { event = 'hurt', chance = 0.25, buff = 'haste' } } })"
  local items = ann:panel("items")
  rules.contains(items.ember_ring.effects[1], "5% chance")
  same(items.plain.effects[1], "When hurt, 25% chance: Haste")
end)
