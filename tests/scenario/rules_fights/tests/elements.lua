-- Elements, the ground, objects that are struck, combos, and where blows do not reach.
local rules = require "rules"
local case, run, same, await = rules.case, rules.run, rules.same, rules.await

local ann, bob = rules.joinBoth("warrior", "archer")
run [[defineBuff('steady', { stats = { crit = -1 } }) ann:addBuff('steady') bob:addBuff('steady')
  camp = world:map('camp')
  for _, event in ipairs { 'reaction', 'combo', 'joint' } do
    world:attach { event = event, action = function(_, e) heard = heard .. (e.name or event) .. ' ' end }
  end]]

local function stage(code, ...)
  run "setStage() heard = ''"
  run(code, ...)
end

local function heard() return run "return heard" end
local function lost(name) return run("return %s:stat('maxHp') - %s:stat('hp')", name, name) end

case("each reaction takes the place of the element's mark", function()
  for _, row in ipairs {
    { "water", "element = 'fire'", "steam", "a:stacks('wet') + a:stacks('burn')", 0, 10 },
    { "fire", "element = 'water'", "steam", "a:stacks('wet') + a:stacks('burn')", 0, 10 },
    { "water", "element = 'ice'", "freeze", "a:stacks('frozen')", 1, 10 },
    { "water ice", "element = 'fire'", "freeze melt", "a:stacks('frozen')", 0, 20 },
    { "water ice", "heavy = true", "freeze shatter", "a:stacks('frozen')", 0, 20 },
    { "water ice fire water", "element = 'ice'", "freeze melt freeze", "a:stacks('frozen')", 0, 10 },
    { "water", "element = 'thunder'", "shock", "2000 - b:stat('hp') - c:stat('hp')", 15, 15 },
    { "fire", "element = 'wind'", "spread", "b:stacks('burn') + c:stacks('burn')", 2, 15 },
  } do
    stage "put('dummy', 'a', 12.5, 3.5) put('dummy', 'b', 14.5, 3.5) put('dummy', 'c', 12.5, 5) b:addBuff('wet')"
    local found = run([[for element in (%q):gmatch('%%a+') do ann:strike(a, { element = element, power = 0 }) end
      ann:strike(a, { %s }) return heard .. %s .. ' ' .. 1000 - a:stat('hp')]], row[1], row[2], row[4])
    same(found, ("%s %d %d"):format(row[3], row[5], row[6]))
  end
end)

case("fire runs through grass, burns foes and no friend, and leaves ash", function()
  stage [[for x = 10, 16 do camp:setPatch(x, 3, 'grass') end camp:setPatch(18, 3, 'grass')
    put('dummy', 'a', 16.5, 3.5) bob:place(14.5, 3.5) ann:swing { element = 'fire', range = 2 }]]
  await(5, function() return run "return a:stacks('burn')" == 1 end)
  wait(3)
  same(run "return camp:patchAt(10, 3) .. camp:patchAt(16, 3) .. camp:patchAt(18, 3)", "ashashgrass")
  same(lost "bob", 0)
end)

case("a burst leaves a puddle, which a shot of thunder turns to sparks and one of ice to ice", function()
  for element, buff in pairs { thunder = "shocked", ice = "slow" } do
    stage "ann:blast { x = 12.5, y = 3.5, radius = 1.5, leaves = 'puddle' } put('dummy', 'a', 12.5, 4.5)"
    await(1, function() return run "return a:stacks('wet')" == 1 end)
    run("a:place(12.5, 9.5) ann:shoot { element = %q } ", element)
    wait(0.3)
    run "a:place(12.5, 4.5)"
    await(1.5, function() return run("return a:stacks(%q)", buff) == 1 end)
  end
  wait(7)
  same(run "return camp:patchAt(12, 3)", nil)
end)

case("an object that listens hears swings, shots, blasts and burning ground, each once", function()
  for _, state in ipairs { "normal", "blocker" } do
    stage([[pot = camp:spawn { x = 10.5, y = 3.5, state = %q, temporary = true }
      pot:attach { event = 'struck', action = function(_, e) heard = heard .. (e.element or 'plain') .. ' ' end }
    ]], state)
    for _, code in ipairs {
      "ann:swing { range = 1 }", "ann:swing { range = 2 }", "ann:shoot { element = 'ice' }",
      "ann:blast { element = 'wind' }", "camp:setPatch(10, 3, 'fire')",
    } do
      run(code)
      wait(1)
    end
    same(heard(), "plain ice wind fire")
  end
end)

case("a shut gate stops shots and swings both ways, and an open one does not", function()
  stage [[put('dummy', 'a', 10.5, 3.5) gate = camp:spawn { x = 9.5, y = 3.5, state = 'blocker', temporary = true }
    ann:shoot {} ann:swing { range = 3 } a:aimAt(8.5, 3.5) a:shoot { buff = 'poison' }]]
  wait(1)
  same(lost "a" .. run "return ann:stacks('poison')", "00")
  run "gate:setState('hidden') ann:shoot {} ann:swing { range = 3 } a:shoot { buff = 'poison' }"
  wait(1)
  same(lost "a" .. run "return ann:stacks('poison')", "201")
end)

case("patches whose objects a script has removed make way for new ones", function()
  for _ = 1, 11 do stage "for x = 10, 19 do camp:setPatch(x, 8, 'oil') camp:setPatch(x, 9, 'oil') end" end
  same(run "return camp:patchAt(19, 9)", "oil")
end)

case("a blocker is no cover for a monster that stands on it, but is for one behind it", function()
  stage [[put('dummy', 'a', 10.5, 3.5) put('dummy', 'b', 11.5, 3.5)
    camp:spawn { x = 10.5, y = 3.5, state = 'blocker', temporary = true }
    ann:shoot { pierce = true } ann:swing { range = 4 }]]
  wait(1)
  same(lost "a" .. " " .. lost "b", "20 0")
end)

case("a monster cannot be hurt from outside its leash, or from beyond its reach if it cannot come", function()
  run [[defineMonster('tied', { like = 'brute', leash = 3 })
    defineMonster('rooted', { like = 'brute', stats = { speed = 0 } })]]
  for _, id in ipairs { "tied", "rooted" } do
    stage("put(%q, 'a', 14.5, 3.5) ann:shoot {} ann:blast { x = 14.5, y = 3.5, leaves = 'fire' }", id)
    wait(2.5)
    same(lost "a", 0)
    run "ann:place(12.8, 3.5) ann:shoot {}"
    await(1, function() return lost "a" >= 10 end)
  end
  rules.contains(rules.told(ann), "go closer")
end)

case("a set-up is spent by a friend's heavy blow, and by no other", function()
  for _, row in ipairs { { "exposed", 16 + 15, 0, 50 }, { "marked", 16 + 15, 15, 50 }, { "hexed", 16, 0, 40 } } do
    stage([[put('dummy', 'a', 12.5, 3.5) put('dummy', 'b', 14.5, 3.5) ann:damage(50)
      ann:strike(a, { power = 0, buff = %q }) ann:strike(a, { power = 0, heavy = true }) bob:strike(a, { power = 0 })
      assert(heard == '') bob:strike(a, { heavy = true })]], row[1])
    same(("%s %d %d %d"):format(heard(), lost "a", lost "b", lost "ann"), ("%s %d %d %d"):format(table.unpack(row)))
  end
end)

case("shots, set-ups and patches outlast whoever made them", function()
  stage [[put('dummy', 'a', 14.5, 3.5) put('imp', 'imp', 8.5, 9.5) imp:aimAt(8.5, 3.5) imp:shoot { speed = 6 }
    imp:remove() bob:strike(a, { power = 0, buff = 'exposed' }) camp:setPatch(12, 8, 'fire', bob)
    put('dummy', 'b', 30.5, 18.5) put('dummy', 'c', 13.5, 18.5) bob:shoot { speed = 4 }]]
  bob:leave()
  run "b:place(12.5, 8.5) ann:strike(a, { heavy = true })"
  wait(1.5)
  same(heard() .. lost "a" .. lost "c" .. run "return b:stacks('burn')", "exposed3281")
  assert(lost "ann" > 0)
end)

case("a companion is the other one for a player who is alone, and is not talked to in a fight", function()
  stage "ann:addCompanion('fox') put('dummy', 'a', 10, 3.5) a:damage(1, ann)"
  await(4, function() return run "return a:stacks('marked')" == 1 end)
  ann:holdAttack(true)
  wait(1)
  ann:holdAttack(false)
  wait(1.5)
  same(heard(), "marked joint joint")
  run "heard = ''"
  await(8, function()
    run "ann:strike(a, { buff = 'exposed' })"
    return heard() == "exposed"
  end)
  run "local x, y = world:companion('fox'):position() ann:place(x - 1, y) ann:face('e')"
  ann:interact()
  same(ann:dialogue(), nil)
end)

case("mistakes in definitions are named", function()
  for code, message in pairs {
    ["defineMonster('x', { like = 'clay_gard' })"] = "clay_guard",
    ["defineMonster('x', { attacks = { { element = 'fyre' } } })"] = "fire",
    ["defineMonster('x', { swarm = 99 })"] = "limit of 20",
    ["defineGround('x', { turns = { fire = 'asj' } })"] = "ash",
    ["defineRole('x', { moves = { chain = { { seconds = 1 } } } })"] = "a move needs",
    ["defineRole('x', { moves = { chain = { { swing = { buff = 'markd' } } } } })"] = "marked",
  } do
    local reply, ok = rules.try(code)
    assert(not ok, code)
    rules.contains(reply, message)
  end
end)
