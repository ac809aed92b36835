local rules = require "rules"
local case, run, same, contains = rules.case, rules.run, rules.same, rules.contains

local ann, bob = rules.joinBoth()

local function objective(bot)
  wait(0.2)
  return table.concat(bot:hud("objective").texts, ": ")
end

case("the journal ticks a part that is done out of order, and the step ends with its last part", function()
  run "quest('lamps'):start() world.vars.eastLamp, world.vars.moth2 = true, true"
  same(objective(bob), "Lamps: Light the west lamp")
  contains(table.concat(bob:page("journal").texts, "|"),
    "◇|Light the west lamp|✓|Light the east lamp|◇|Shoo moths|1 / 2")
  same(bob:panel("journal")[1].target.x, 6.5)
  run "world.vars.westLamp = true"
  same(objective(bob), "Lamps: Shoo moths")
  run "world.vars.moth1 = true"
  same(objective(bob), "Lamps: Rest")
  same(table.concat(bob:panel("journal")[1].past, "|"), "Light the west lamp|Light the east lamp|Shoo moths")
end)

case("each player tracks a quest of their own, through new rows and a restart, until it ends", function()
  run "quest('tea'):start()"
  ann:choose("tea", nil, "journal")
  same(objective(ann) .. " / " .. objective(bob), "Tea: Brew it / Lamps: Rest")
  run "quest('broom'):start()"
  same(objective(ann), "Tea: Brew it")
  ann, bob = rules.restart()
  same(objective(ann), "Tea: Brew it")
  run "quest('tea'):advance('brew')"
  same(objective(ann), "Lamps: Rest")
  ann:choose("tea", nil, "journal")
  contains(rules.told(ann), "That quest is over.")
end)

case("mistakes are named", function()
  contains(rules.try "ann:track('lamp')", 'did you mean "lamps"')
  contains(rules.try "defineQuest('bad', { steps = { { 'a', parts = { { 'v' } } } } })", "a part's objective must be")
  contains(rules.try "defineQuest('bad', { steps = { { 'a' } } })", "a step's objective must be")
end)
