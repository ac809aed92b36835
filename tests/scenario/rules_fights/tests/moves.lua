-- The roles' moves, and what they do to monsters. test_fight_lag.py plays this on a slow link too.
local rules = require "rules"
local case, run, same, await, sees = rules.case, rules.run, rules.same, rules.await, rules.sees

local ann, bob = rules.joinBoth("warrior", "archer")
run [[defineBuff('steady', { stats = { crit = -1 } }) ann:addBuff('steady') bob:addBuff('steady')
  for _, event in ipairs { 'finisher', 'charged', 'timedDodge', 'stagger', 'joint' } do
    world:attach { event = event, action = function(_, e) heard = heard .. event .. (e.broke and '!' or '') .. ' ' end }
  end]]

local function stage(code)
  run("setStage() heard = '' ann:removeBuff('counter') " .. code)
  wait(1)
end

local function heard() return run "return heard" end
local function lost(name) return run("return %s:stat('maxHp') - %s:stat('hp')", name, name) end

local function awaitSight(bot, name, pose)
  for _ = 1, 300 do
    if sees(bot, name).pose == pose then return end
    wait(1 / 30)
  end
  error(name .. " never showed " .. pose, 2)
end

local function awaitFreshWindup(name)
  awaitSight(ann, name, "attack")
  awaitSight(ann, name, "windup")
end

local function hold(bot, seconds)
  bot:holdAttack(true)
  wait(seconds)
  bot:holdAttack(false)
  wait(0.6)
end

case("presses in a row end in a finisher, early ones too, and a pause starts the chain again", function()
  stage "put('dummy', 'a', 9.5, 3.5)"
  for _, pause in ipairs { 0.2, 1.2, 0.2, 0.35, 0.8 } do
    ann:press("attack")
    wait(pause)
  end
  same(lost "a", 10 + 10 + 10 + 10 + 15)
  same(heard(), "finisher")
end)

case("a hold charges, and one that is let go too soon does nothing more", function()
  stage "put('dummy', 'a', 7, 3.5)"
  hold(ann, 0.6)
  same(lost "a", 0)
  hold(ann, 0.85)
  same(lost "a" .. heard(), "25charged")
end)

case("being struck starts a charge again", function()
  stage "put('dummy', 'a', 7, 3.5) put('brute', 'brute', 40.5, 3.5)"
  ann:holdAttack(true)
  wait(1)
  run "brute:strike(ann)"
  hold(ann, 0.1)
  same(lost "a", 0)
end)

case("aiming turns a player who walks another way", function()
  stage "bob:place(8.5, 10.5) put('dummy', 'a', 8.5, 15.5)"
  bob:aim("s")
  bob:hold("e")
  bob:press("attack")
  wait(0.2)
  bob:hold()
  wait(1)
  bob:aim()
  assert(lost "a" > 0 and bob:me().x > 9 and bob:me().facing == "s")
end)

case("a dodge moves at once, needs no correction, and waits for its cooldown", function()
  stage ""
  ann:link()
  for _ = 1, 6 do
    ann:press("dodge")
    wait(0.1)
    assert(ann:me().x > 9)
  end
  wait(1)
  assert(math.abs(run "return (ann:position())" - 8.5 - 2.3) < 0.05)
  same(ann:link().corrections, 0)
end)

case("a dodge just before the blow that the player sees is timed, and the counter is heavy", function()
  stage "put('brute', 'brute', 9.7, 3.5)"
  awaitFreshWindup("brute")
  run "ann:restore()"
  awaitFreshWindup("brute")
  local before = ann:me().stats.hp
  wait(0.85)
  ann:hold("w")
  ann:press("dodge")
  wait(0.6)
  ann:hold()
  same(heard(), "stagger! timedDodge")
  assert(ann:me().stats.hp >= before)
  run "ann:strike(brute)"
  same(lost "brute", 20)
end)

case("an early dodge earns nothing, and a late one is hit", function()
  for _, row in ipairs { { 0.4, false }, { 1.2, true } } do
    stage "put('brute', 'brute', 9.7, 3.5)"
    awaitFreshWindup("brute")
    local before = ann:me().stats.hp
    wait(row[1])
    ann:press("dodge")
    wait(1)
    same(heard(), "")
    same(ann:me().stats.hp < before, row[2])
  end
end)

case("a charged attack breaks the wind-up that the player sees, even at its very end", function()
  stage "put('brute', 'brute', 9.7, 3.5)"
  awaitFreshWindup("brute")
  local before = ann:me().stats.hp
  hold(ann, 0.9)
  same(heard(), "stagger! charged")
  same(sees(ann, "brute").pose, "hurt")
  assert(ann:me().stats.hp >= before)
end)

case("plain blows break only a fragile wind-up, but use up poise", function()
  stage "put('brute', 'brute', 9.7, 3.5)"
  awaitFreshWindup("brute")
  run "for _ = 1, 7 do ann:strike(brute) end"
  same(heard(), "")
  run "for _ = 1, 20 do ann:strike(brute) end"
  same(heard(), "stagger!")
  stage "put('ginseng', 'healer', 13.5, 3.5) put('dummy', 'a', 14.5, 3.5) a:damage(500)"
  await(5, function() return lost "a" < 500 end)
  awaitFreshWindup("healer")
  run "ann:strike(healer)"
  same(heard(), "stagger!")
end)

case("a charger is dazed by a wall, but not by a blow, nor after it has hit someone", function()
  for _, row in ipairs { { 3.5, 0 }, { 8.5, 1 } } do
    stage "ann:place(18.5, 3.5) put('iron_ox', 'ox', 14.5, 3.5)"
    awaitSight(ann, "ox", "windup")
    run("ann:place(18.5, %f) ox:startTask(function() for _ = 1, 40 do ann:strike(ox, %s) wait(0) end end)", row[1],
      "{ power = 0, push = 0.01, stagger = 0 }")
    wait(1.6)
    same(run "return ox:stacks('dazed')", row[2])
  end
end)

case("two charged attacks let go together make the joint move, which then has to rest", function()
  stage "bob:place(8.5, 5.5) put('dummy', 'a', 13.5, 8.5)"
  for _ = 1, 2 do
    bob:holdAttack(true)
    ann:holdAttack(true)
    wait(1.1)
    ann:holdAttack(false)
    wait(0.3)
    bob:holdAttack(false)
    wait(1.5)
  end
  same(select(2, heard():gsub("joint", "")), 2)
  assert(lost "a" >= 4.5 * (10 + 8))
end)

case("helping a friend up takes a moment, comes before a sign, and is broken off by a blow", function()
  stage "ann:place(1.5, 2.5) ann:face('n') bob:place(2.5, 2.5) bob:damage(999) put('brute', 'brute', 40.5, 3.5)"
  ann:interact()
  same(ann:dialogue(), nil)
  wait(0.5)
  run "brute:strike(ann)"
  wait(2)
  assert(bob:me().down)
  ann:interact()
  wait(0.8)
  assert(bob:me().down)
  await(1.5, function() return not bob:me().down end)
end)
