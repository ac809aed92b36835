-- The stock bag, the quick key and the party's tools.
local rules = require "rules"
local case, run, same, contains = rules.case, rules.run, rules.same, rules.contains
local told, count = rules.told, rules.count

local ann, bob = rules.joinBoth()
local function rows(bot) return table.concat(bot:panel("bagRows"), " ") end
local function deed(choice, item, values)
  values = values or {}
  values.carried, values.deeds = item, "carried"
  return ann:choose(choice, values, "bag")
end

case("the bag lists things in a steady order, and what is worn apart", function()
  run [[for id, count in pairs { seal = 1, iron_sword = 1, jade_ring = 2, potion = 3, herb = 2, gold = 50 } do
    ann:give(id, count) end]]
  same(rows(ann), "herb potion jade_ring iron_sword seal")
  same(rows(bob), "seal")
  assert(deed("equip", "iron_sword") and deed("equip", "jade_ring"))
  same(rows(ann), "herb potion jade_ring seal")
  assert(ann:choose("unequip", { worn = "weapon", deeds = "worn" }, "bag"))
  same(rows(ann), "herb potion jade_ring iron_sword seal")
end)

case("only what a dialog would offer is accepted", function()
  assert(not deed("equip", "potion"))
  assert(not deed("drop", "seal"))
  assert(not deed("drop", "jade_ring", { count = 2 }), "one of them is worn")
  local page = ann:page("bag")
  ann:reply(page.panel, "use", { carried = "potion", deeds = "nothing" }, page.revision)
  ann:reply(page.panel, "drop", { carried = "potion", dropping = "discard" }, page.revision)
  same(count(ann, "potion"), 3)
end)

case("things are dropped and given by the count", function()
  assert(deed("drop", "herb", { count = 1 }))
  same(count(ann, "herb"), 1)
  assert(ann:choose("offer", { deeds = "purse" }, "bag"))
  assert(ann:choose("give", { count = 20 }, "bag"))
  same(count(bob, "gold"), 20)
  assert(bob:walkTo(25, 7))
  assert(deed("offer", "potion"))
  contains(told(ann), "Stand near a friend")
  same(ann:panel("giving"), nil)
end)

case("the quick key takes the remedy that suits, or the one picked while it lasts", function()
  run "ann:damage(90)"
  ann:command("quickUse")
  ann:command("quickUse")
  same(count(ann, "potion"), 2)
  assert(deed("pickQuick", "herb"))
  wait(1)
  ann:command("quickUse")
  same(count(ann, "herb"), 0)
  same(ann:panel("belt").quick, "potion")
  run "ann:restore()"
  wait(1)
  ann:command("quickUse")
  same(count(ann, "potion"), 2)
  bob:command("quickUse")
  contains(told(bob), "nothing on that key")
end)

case("a tool is everybody's, has its own key and time, and costs no skill", function()
  run [[rung = 0
    defineTool('bell', { cooldown = 3, action = function() wait(0.1) rung = rung + 1 end })
    defineTool('kite', { mana = 500, action = print })
    ann:give('bell') ann:give('kite')]]
  same(bob:panel("hotbar")[4].id, "whirlwind")
  bob:command("tool")
  wait(1)
  bob:command("tool")
  ann:use("bell")
  wait(1)
  same(run "return rung", 2)
  assert(bob:panel("belt").tool.ready > 2)
  bob:command("nextTool")
  bob:command("tool")
  contains(told(bob), "Not enough mana.")
  same(bob:panel("belt").tool.id, "kite")
  same(ann:panel("belt").tool.id, "bell")
  run "ann:take('kite')"
  same(bob:panel("belt").tool.id, "bell")
end)

case("the use key takes a fallen player back", function()
  run "bob:damage(1000)"
  contains(table.concat(bob:hud("fallen").texts), "Return to the last shrine")
  bob:press("use")
  wait(1)
  assert(not bob:me().down and bob:me().x < 6)
end)
