local rules = require "rules"
local case, run, same = rules.case, rules.run, rules.same

local ann, bob = rules.joinBoth("warrior", "mystic")
local cai = assert(join("Cai", { role = "archer" }))

local function lost(name) return 1000 - run("return %s:stat('hp')", name) end

-- Puts one player on the stage, with dummies a, b, c at these offsets from them.
local function stage(bot, ...)
  run("setStage() ann:place(2.5, 15.5) world:player('%s'):place(8.5, 3.5)", bot.name)
  for i, at in ipairs { ... } do run("put('dummy', '%s', %f, %f)", ("abc"):sub(i, i), 8.5 + at[1], 3.5 + at[2]) end
  wait(0.7)
end

run "defineBuff('steady', { stats = { crit = -1 } }) for _, p in ipairs(world:players()) do p:addBuff('steady') end"

case("a swing hits all in its arc, and no friend", function()
  stage(ann, { 1, 0.5 }, { 1, -0.5 }, { -1.2, 0 })
  run "bob:place(9.3, 3.5)"
  ann:attack()
  same(lost "a" .. lost "b" .. lost "c", "10100")
  same(bob:me().stats.hp, 75)
end)

case("pressing in every tick attacks no faster", function()
  stage(ann, { 1, 0 })
  wait(0.5)
  for _ = 1, 60 do
    ann:press("attack")
    wait(1 / 30)
  end
  same(lost "a", 10 + 10 + 15 + 10 + 10)
end)

case("defence lessens a blow, and a critical hit raises it", function()
  stage(ann, { 1, 0 })
  run "a:addBuff('shield')"
  ann:attack()
  same(lost "a", 4)
  run "a:removeBuff('shield') defineBuff('keen', { seconds = 1, stats = { crit = 2 } }) ann:addBuff('keen')"
  wait(0.5)
  ann:attack()
  same(lost "a", 4 + 18)
end)

case("a skill costs mana, waits for its cooldown and its level", function()
  stage(ann, { -1.5, 0 }, { 4, 0 })
  ann:cast("cleave")
  same(ann:me().stats.mp, 22)
  assert(ann:panel("hotbar")[1].ready > 3.9)
  wait(1)
  ann:cast("cleave")
  ann:cast("charge")
  rules.contains(rules.told(ann), "level 2")
  same(lost "a" .. " " .. lost "b", "18 0")
  wait(3)
  run "ann.vars['base.mp'] = 0"
  ann:cast("cleave")
  rules.contains(rules.told(ann), "Not enough mana")
  same(lost "a", 18)
end)

case("an arrow takes time, bends toward a foe, and stops at the first", function()
  stage(cai, { 5, 1 }, { 7, 1.4 })
  cai:press("attack")
  wait(0.1)
  same(lost "a", 0)
  wait(1)
  same(lost "a" .. " " .. lost "b", "8 0")
  same(run "return #world:map('camp'):near(8, 3, 30, 'projectile')", 0)
end)

case("no blow goes through a wall", function()
  stage(cai, { 13, 0 })
  run "world:player('Cai'):place(18.5, 3.5) ann:place(19.7, 3.5)"
  cai:attack()
  ann:attack()
  wait(1)
  same(lost "a", 0)
end)

case("a fireball bursts over an area and burns", function()
  stage(bob, { 4, 0 }, { 4.5, 1.2 }, { 8, 0 })
  bob:cast("fireball")
  wait(4.5)
  same(lost "a" .. " " .. lost "b" .. " " .. lost "c", "26 26 0")
end)

case("mend heals friends nearby", function()
  stage(bob)
  run "ann:place(10.5, 3.5) ann:damage(50)"
  bob:cast("mend")
  same(ann:me().stats.hp, 73)
end)

case("levels raise stats and open skills, each of which does its part", function()
  run "for _, p in ipairs(world:players()) do p:giveXp(40 + 70 + 110) end"
  same(ann:me().level, 4)
  same(ann:me().stats.maxHp, 136)
  for _, row in ipairs {
    { ann, "charge", "a:stacks('stun') + b:stacks('stun')", 2 }, { ann, "iron_skin", "ann:stacks('shield')", 1 },
    { cai, "pierce", "2000 - a:stat('hp') - b:stat('hp')", 62 }, { cai, "snare", "a:stacks('stun')", 1 },
    { cai, "volley", "a:stat('hp') <= 1000 - 3 * 8", true }, { bob, "frost_ring", "a:stacks('slow')", 1 },
  } do
    stage(row[1], { 2, 0 }, { 4, 0 })
    row[1]:cast(row[2])
    wait(0.6)
    same(run("return " .. row[3]), row[4])
  end
end)
