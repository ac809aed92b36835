-- Random trading, dropping, same-tick pick-ups, shopping, disconnects and crashes conserve every item and coin.
-- The stall buys elixirs for what it sells them at, so gold + 10 x elixirs is constant, whatever a crash forgets.

local rules = require "rules"
local run = rules.run

local NAMES, ITEMS, STEPS = { "Ann", "Bob", "Cai" }, { "gold", "elixir", "wood_sword", "ember_ring" }, 400
math.randomseed(tonumber(arg[1]) or 1)

local bots, done = {}, {}
local function pick(list) return list[math.random(#list)] end

local function joinAll()
  for i, name in ipairs(NAMES) do bots[i] = assert(join(name)) end
end

local function totals()
  return run [[
    local sum = { gold = 0, elixir = 0, wood_sword = 0, ember_ring = 0 }
    for _, player in ipairs(world:players()) do
      for id, n in pairs(player.bag:contents()) do sum[id] = sum[id] + n end
    end
    for _, heap in ipairs(world:map('market'):near(0, 0, 99, 'loot')) do
      sum[heap.properties.item] = sum[heap.properties.item] + heap.properties.count
    end
    return sum.gold + 10 * sum.elixir .. ' ' .. sum.wood_sword .. ' ' .. sum.ember_ring
  ]]
end

joinAll()
run [[
  for _, player in ipairs(world:players()) do
    player:give('gold', 200) player:give('wood_sword', 6) player:give('ember_ring', 2)
  end
]]
console("save")
local expected = totals()
rules.same(expected, "600 18 6")

local function amount() return pick { 1, 1, 1, 2, 3, 7, 0, -2, 1000 } end

local actions = {
  give = function(bot) bot:give(pick(NAMES), pick(ITEMS), amount()) end,
  drop = function(bot) bot:discard(pick(ITEMS), amount()) end,
  wear = function(bot) bot:equip(pick(ITEMS)) end,
  shop = function(bot)
    run("world:player('%s'):openShop('stall')", bot.name)
    bot:command(pick { "buy", "sell" }, "elixir", "", amount())
  end,
  grab = function()
    run [[
      local heap = world:map('market'):near(0, 0, 99, 'loot')[1]
      for _, player in ipairs(heap and world:players() or {}) do player:place(heap:position()) end
    ]]
    for _, bot in ipairs(bots) do bot:press("use") end
    wait(math.random(0, 3) / 30)
  end,
  disconnect = function(bot, i)
    bot:press("use")
    if math.random(2) == 1 then bot:drop() else bot:leave() end
    bots[i] = assert(join(NAMES[i]))
  end,
  crash = function()
    restart()
    joinAll()
  end,
}
local WEIGHTED = { "give", "give", "drop", "drop", "wear", "shop", "shop", "shop", "grab", "grab", "grab" }

local function holdingsOf(bot)
  local items = bot:me().items
  return ("%s %s %s %s"):format(items.gold, items.elixir, items.wood_sword, items.ember_ring)
end

for step = 1, STEPS do
  local name = step % 41 == 0 and "crash" or step % 17 == 0 and "disconnect" or pick(WEIGHTED)
  local i = math.random(#bots)
  local before = holdingsOf(bots[i])
  actions[name](bots[i], i)
  local found = totals()
  assert(found == expected, ("after step %d, %s: %s, not %s"):format(step, name, found, expected))
  if holdingsOf(bots[i]) ~= before then done[name] = (done[name] or 0) + 1 end
end

for _, name in ipairs { "give", "drop", "shop", "grab" } do
  assert((done[name] or 0) >= 5, name .. " hardly ever changed anything")
end
