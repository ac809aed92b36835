-- What a character chooses as they grow, through the stock pages, as a player would.
local rules = require "rules"
local case, run, same, contains, told = rules.case, rules.run, rules.same, rules.contains, rules.told

local ann, bob = rules.joinBoth("warrior", "archer")
local function bar(bot)
  local ids = {}
  for i, entry in ipairs(bot:panel("hotbar")) do ids[i] = entry.id .. (entry.locked and "?" or "") end
  return table.concat(ids, " ")
end
local function reach(level)
  run("while ann:level() < %d do ann:giveXp(20) end", level)
  wait(0.1)
end
local function take(id) assert(ann:choose(id, nil, "skills")) end

case("a role has more skills than buttons, and the player picks", function()
  same(bar(ann), "cleave charge? iron_skin? whirlwind?")
  assert(not ann:choose("1", { skill = "quake" }, "skills"))
  ann:command("placeSkill", "quake", "", 1)
  contains(told(ann), "You do not know that skill.")
  reach(10)
  contains(told(ann), "New skill: Quake")
  ann:cast("quake")
  contains(told(ann), "not on a button")
  assert(ann:choose("1", { skill = "quake" }, "skills"))
  assert(ann:choose("2", { skill = "whirlwind" }, "skills"))
  same(bar(ann), "quake whirlwind iron_skin charge")
  ann:press("skill1")
  wait(0.2)
  assert(ann:panel("hotbar")[1].ready > 9)
  same(bar(bob), "volley pierce? snare? arrow_rain?")
end)

case("skills cannot be changed in a fight", function()
  run("ann:damage(1)")
  assert(ann:choose("1", { skill = "cleave" }, "skills"))
  contains(told(ann), "in a fight")
  wait(6)
end)

case("every skill that is taught stays known, and the newest takes the fourth button", function()
  run("bob:learn('gust') bob:give('scroll_second_wind', 2) bob:learn('gust')")
  same(bar(bob), "volley pierce? snare? gust")
  bob:use("scroll_second_wind")
  bob:use("scroll_second_wind")
  same(rules.count(bob, "scroll_second_wind"), 1)
  same(bar(bob), "volley pierce? snare? second_wind")
  assert(bob:choose("2", { skill = "gust" }, "skills"))
  same(bar(bob), "volley gust snare? second_wind")
end)

case("a branch is taken in order, for the points that there are", function()
  same(ann:panel("growth").points, 4)
  take("thorns")
  contains(told(ann), "You need Thick hide first.")
  ann:command("takeTalent", "sharp_eye")
  contains(told(ann), "not for your role")
  local health = ann:me().stats.maxHp
  for _, id in ipairs { "thick_hide", "thick_hide", "thorns", "keen_edge", "flow", "heavy_hand" } do take(id) end
  contains(told(ann), "no point to spend")
  same(ann:me().stats.maxHp, health + 30)
  same(run "return ann:hasTalent('flow') and not ann:hasTalent('heavy_hand')", true)
  reach(16)
  same(ann:panel("growth").points, 3)
end)

case("each has their own difficulty, which they can change even in a talk", function()
  run [[function blow(player)
    local before = player:stat('hp') wolf:strike(player) return before - player:stat('hp')
  end
  defineBuff('armed', { stats = { attack = 22 } }) wolf = world:object('market', 'dummy') wolf:addBuff('armed')]]
  local function blow() wait(1) return run "bob:restore() return blow(bob)" end
  same(blow(), 20)
  local attack = run "return bob:stat('attack')"
  rules.visit(bob, "pedlar")
  assert(bob:choose("gentle", nil, "difficulty"))
  bob:answer()
  bob:closeMenu()
  same(blow(), 10)
  assert(run "return bob:stat('attack')" > attack)
  assert(bob:choose("merciless", nil, "difficulty"))
  same(blow(), 60)
  assert(run "return bob:stat('attack')" < attack and run "return bob:stat('dodgeWindow')" < 0)
  same(run "return ann:difficulty()", "normal")
end)

case("all of it is saved", function()
  ann, bob = rules.restart()
  same(bar(ann), "quake whirlwind iron_skin charge")
  same(bar(bob), "volley gust snare? second_wind")
  same(ann:panel("growth").states.thorns, "held")
  same(run "return bob:difficulty()", "merciless")
end)

case("talents are redone for free, but only at the shrine", function()
  assert(ann:walkTo(20, 7))
  take("reset,all")
  contains(told(ann), "Rest at a shrine")
  same(ann:panel("growth").points, 3)
  run "ann:setShrine()"
  take("reset,all")
  same(ann:panel("growth").points, 7)
  same(run "return ann:hasTalent('thick_hide')", false)
end)

case("an edited tree gives back the points of what it no longer allows", function()
  for _, id in ipairs { "thick_hide", "thorns", "keen_edge" } do take(id) end
  run [[defineRole('warrior', { stats = { maxHp = 90 }, attack = print,
    talents = { { 'keen_edge', 'flow' }, { 'heavy_hand', 'thorns' } } })]]
  same(run "return ann:nature().points", 3)
  same(run "return ann:hasTalent('keen_edge') and not ann:hasTalent('thorns')", true)
end)

case("a tree that could not be taken as written is refused", function()
  local function role(tree) return (rules.try("defineRole('x', { attack = print, talents = %s })", tree)) end
  contains(role "{ 'flow', 'thorns' }", "a list of branches")
  contains(role "{ { 'flow' }, { 'flow' } }", "twice")
  contains(role "{ { 'flw' } }", "flow")
end)
