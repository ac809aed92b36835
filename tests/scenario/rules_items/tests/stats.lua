-- A mission renames, drains and drops the stock stats.
local rules = require "rules"
local case, run, same, contains, told = rules.case, rules.run, rules.same, rules.contains, rules.told

local ann, bob = rules.joinBoth("mystic", "warrior")
local function gauges(bot) return table.concat(bot:hud("vitals").texts, "|") end

case("a renamed pool goes by its new name everywhere", function()
  same(ann:panel("items").tea.effects[1], "Restores 40 mana")
  run("reviseStat('maxMp', { name = 'Oxygen', colour = 'magic' }) ann:drainMana(1000)")
  ann:cast("fireball")
  contains(told(ann), "Not enough Oxygen.")
  same(bob:panel("items").tea.effects[1], "Restores 40 Oxygen")
  same(bob:panel("statNames")[2].name, "Oxygen")
  same(bob:panel("pools").mp.colour, "magic")
end)

case("a pool drains by fractions of a point, and says when it is empty", function()
  run([[reviseStat('maxMp', { regain = function(player) return player.vars.outside and -0.5 or 0 end })
    world:attach { event = 'drained', action = function(owner) owner:damage(5) end }
    ann:restore() bob:restore() bob.vars.outside = true]])
  wait(20.5)
  assert(math.abs(bob:me().stats.mp - 20) <= 1, bob:me().stats.mp)
  same(ann:me().stats.mp, 100)
  same(bob:me().stats.hp, 100)
  wait(44)
  same(bob:me().stats.mp, 0)
  assert(bob:me().stats.hp <= 85 and not bob:me().down, bob:me().stats.hp)
  run("bob.vars.outside = nil")
end)

case("health that drains away fells its owner", function()
  run("reviseStat('maxHp', { regain = function(player) return player.name == 'Bob' and -40 or 0 end })")
  rules.await(5, function() return bob:me().down end)
  run("reviseStat('maxHp', { regain = 0 }) bob:restore()")
end)

case("a dropped stat is shown nowhere, and skills cost none of it", function()
  contains(gauges(ann), "100 / 100")
  run("reviseStat('maxMp', false) reviseStat('crit', false) reviseStat('speed', false)")
  wait(0.2)
  same(gauges(ann), "1|75 / 75")
  same(#ann:panel("items").tea.effects, 0)
  for _, stat in ipairs(ann:panel("statNames")) do assert(not ({ maxMp = 1, crit = 1, speed = 1 })[stat.id]) end
  same(run("return ann:stat('crit')"), 0)
  same(run("return ann:stat('speed')"), 4.5)
  ann:cast("fireball")
  assert(ann:panel("hotbar")[1].ready > 2)
end)

case("a revision that could do nothing is refused", function()
  contains(rules.try("reviseStat('mana', false)"), 'stat "mana"')
  contains(rules.try("reviseStat('attack', { regain = -1 })"), "only for maxHp and maxMp")
  contains(rules.try("reviseStat('maxHp', { regain = 'fast' })"), "must be a number")
  contains(rules.try("reviseStat('maxHp', { colour = 'reed' })"), "#rrggbb")
  contains(rules.try("reviseStat('maxHp')"), "must be a table")
end)
