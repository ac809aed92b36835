local rules = require "rules"
local case, run, same, count = rules.case, rules.run, rules.same, rules.count

local ann, bob = rules.joinBoth()
run "ann:give('gold', 100) ann:give('seal')"

local function holdings()
  return run [[
    local parts = {}
    for _, bag in ipairs { ann.bag, bob.bag, world.bag } do
      for id, n in pairs(bag:contents()) do parts[#parts + 1] = id .. n end
      parts[#parts + 1] = '/'
    end
    return table.concat(parts, ' ') .. #world:map('market'):objects()
  ]]
end

local function refused(action)
  local before = holdings()
  ann:messages()
  action()
  same(holdings(), before)
  assert(#ann:messages() > 0, "refused without a word")
end

case("a shop sells at its price and buys at half, but never above its own", function()
  refused(function() ann:buy("potion") end)
  rules.visit(ann, "stall")
  same(ann:panel("shop").title, "Stall")
  ann:buy("potion", 3)
  ann:sell("potion")
  same(count(ann, "gold"), 100 - 45 + 7)
  ann:buy("elixir")
  ann:sell("elixir")
  same(count(ann, "gold"), 62)
end)

case("bad counts, unknown items and key items are refused", function()
  for _, n in ipairs { 0, -1, -2147483648, 1000, 286331154, 2147483647 } do
    for _, verb in ipairs { "buy", "sell", "drop", "give" } do
      -- The protocol cannot carry a negative count, so those go straight to the hook.
      refused(function()
        if n >= 0 then return ann:command(verb, "potion", "Bob", n) end
        run("onClientCommand(ann.client, '%s', 'potion', 'Bob', %d)", verb, n)
      end)
    end
  end
  for _, id in ipairs { "", "nothing", "jade_sword", "seal" } do
    for _, verb in ipairs { "buy", "sell", "drop", "give", "use", "equip" } do
      refused(function() ann:command(verb, id, "Bob", 1) end)
    end
  end
  refused(function() ann:sell("gold") end)
  refused(function() ann:give("Ann", "potion") end)
  refused(function() ann:give("Nobody", "potion") end)
end)

case("a full bag loses nothing", function()
  run "bob:give('potion', 999999999)"
  refused(function() ann:give("Bob", "potion") end)
  run "bob:take('potion', 999999999)"
end)

case("a shop closes when its customer walks off", function()
  assert(ann:walkTo(20.5, 5.5))
  same(ann:panel("shop"), nil)
  refused(function() ann:buy("potion") end)
  refused(function() ann:give("Bob", "potion") end)
end)

case("a shop can be made of Tiled properties, and nobody deals while in a scene", function()
  rules.visit(bob, "pedlar")
  same(bob:dialogue().text, "Herbs!")
  assert(ann:walkTo("Bob"))
  refused(function() ann:give("Bob", "gold", 10) end)
  bob:answer()
  ann:give("Bob", "gold", 10)
  bob:buy("herb", 2)
  same(count(bob, "gold"), 2)
  same(count(bob, "herb"), 2)
end)

case("what is dropped outlives a restart, and of two who reach for it at once one gets it", function()
  assert(ann:walkTo(5.5, 7.5))
  ann:discard("potion", 2)
  ann, bob = rules.restart()
  local heap
  for _, entity in ipairs(bob:entities()) do heap = entity.kind == "loot" and entity or heap end
  assert(ann:walkTo(heap) and bob:walkTo(heap))
  ann:press("use")
  bob:press("use")
  wait(0.5)
  same(count(ann, "potion") + count(bob, "potion"), 2)
  same(rules.sees(ann, heap.name), nil)
end)
