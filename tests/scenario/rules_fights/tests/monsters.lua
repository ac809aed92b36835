local rules = require "rules"
local case, run, same, await, sees = rules.case, rules.run, rules.same, rules.await, rules.sees

local ann = assert(join("Ann"))
run "rat = world:object('camp', 'rat')"
same(run "return rat:stat('hp')", 20)
local bob = assert(join("Bob"))

local function hp() return ann:me().stats.hp end
local function awaitWindup(name) await(6, function() return sees(ann, name).pose == "windup" end) end

case("a monster is stronger for each player on its map", function()
  await(2, function() return run "return rat:stat('hp')" == 30 end)
end)

case("everyone near a kill gets the full experience and their own loot, and it respawns", function()
  run "kills = '' world:attach { event = 'kill', action = function(o, e) kills = kills .. o.name .. e.target.kind end }"
  local cai = assert(join("Cai"))
  run "ann:place(40.5, 16.5) bob:place(36.5, 12.5)"
  await(20, function()
    if not sees(ann, "rat") then return true end
    ann:walkTo("rat")
    ann:attack()
  end)
  same(run "return kills", "Annrat")
  for _, bot in ipairs { ann, bob } do same(bot:me().xp .. " " .. rules.count(bot, "gold"), "8 3") end
  same(cai:me().xp, 0)
  cai:leave()
  wait(25)
  same(sees(ann, "rat"), nil)
  await(7, function() return sees(ann, "rat") end)
  await(1, function() return run "return rat:stat('hp')" == 30 end)
end)

case("a character far behind catches up faster", function()
  run "ann:giveXp(40 + 70 + 110 - 8) rat:damage(999, ann)"
  same(ann:me().xp, 8)
  same(bob:me().xp, 8 + 16)
end)

case("a monster chases, winds up, and then hits and knocks back", function()
  run "setStage() put('brute', 'brute', 13.5, 3.5)"
  awaitWindup("brute")
  local before = hp()
  wait(0.5)
  same(hp(), before)
  await(1, function() return hp() < before end)
  wait(0.4)
  assert(ann:me().x < 8)
end)

case("stepping aside, or dodging through it, avoids the blow", function()
  local before = hp()
  awaitWindup("brute")
  ann:move("s", 0.6)
  wait(1)
  assert(hp() >= before)
  run "ann:restore() put('dummy', 'dummy', 1.5, 18.5)"
  ann:dodge()
  same(run "return brute:strike(ann)", false)
  wait(0.5)
  same(run "return brute:strike(ann)", true)
end)

case("a player in a conversation cannot be hurt", function()
  run "ann:restore() ann:place(1.5, 2.5) ann:face('n') put('brute', 'bully', 3.5, 2.5)"
  ann:interact()
  wait(5)
  same(hp(), ann:me().stats.maxHp)
  ann:answer()
end)

case("past its leash a monster goes home and heals", function()
  run "setStage() put('brute', 'brute', 11.5, 3.5) brute:damage(100, ann)"
  wait(1.5)
  run "ann:place(8.5, 17.5)"
  await(6, function() return run "return brute:stat('hp')" == 1000 end)
  assert(math.abs(run "return (brute:position())" - 11.5) <= 1)
end)

case("a ranged monster keeps away, shoots, and flees when low", function()
  run "setStage() put('imp', 'imp', 10.5, 3.5)"
  await(5, function() return ann:me().buffs.poison end)
  await(3, function() return run "return imp:distanceTo(ann)" > 3 end)
  run "imp:damage(80, ann)"
  await(4, function() return run "return imp:distanceTo(ann)" > 6 end)
end)

case("with chasing stopped, a monster notices nobody", function()
  run "setStage() world:setChase(0, 3) put('brute', 'brute', 12.5, 3.5)"
  wait(2.5)
  same(sees(ann, "brute").x, 12.5)
  awaitWindup("brute")
end)

case("a pack that comes from one spot spreads out round its foe", function()
  run "setStage() put('brute', 'one', 12.5, 3.5) put('brute', 'two', 12.5, 3.5)"
  await(10, function() return run "return one:distanceTo(two) > 0.7 and one:distanceTo(ann) < 2" end)
end)

case("a companion joins a fight", function()
  run "setStage() ann:addCompanion('fox') put('brute', 'brute', 12.5, 3.5)"
  await(6, function() return run "return brute:stat('hp')" < 1000 end)
  run "world:removeCompanion('fox') setStage()"
end)

case("the fallen can do nothing, until a friend helps them up", function()
  run "ann:give('potion') ann:damage(9999)"
  assert(ann:me().down)
  ann:use("potion")
  ann:move("e", 0.5)
  same(ann:me().x .. " " .. hp(), "8.5 0")
  assert(bob:walkTo("Ann"))
  same(sees(bob, "Ann").pose, "down")
  bob:interact()
  await(2, function() return not ann:me().down and hp() > 0 end)
end)

case("with no help they return whole to their last shrine, even across a restart", function()
  rules.visit(ann, "shrine")
  local rested = ann:me()
  wait(2)
  run "ann:place(15.5, 15.5) ann:damage(9999)"
  ann, bob = rules.restart()
  assert(ann:me().down)
  await(22, function() return not ann:me().down end)
  assert(math.abs(ann:me().x - rested.x) + math.abs(ann:me().y - rested.y) < 0.1)
  same(hp(), rested.stats.maxHp)
end)

case("a monster whose attack is broken goes on thinking", function()
  run [[setStage() tries = 0
    defineMonster('klutz', { attacks = { { cooldown = 0, action = function() tries = tries + 1 error('oops') end } } })
    put('klutz', 'klutz', 9.5, 3.5)]]
  await(10, function() return run "return tries" >= 2 end)
end)
