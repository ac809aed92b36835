-- A player's health and mana come back, or drain away, by themselves.

local catalog = import("rules/core/catalog.lua")
local health = import("rules/actor/health.lua")
local mistakes = import("rules/core/mistakes.lua")
local stats = import("rules/actor/stats.lua")
local upkeep = import("rules/core/upkeep.lua")
local protect = protect

local pools = {}

---By pool, the part of a point that has yet to add up to a whole one.
Player.poolFractions = false

---@param amount number
---@return integer lost
function Entity:drainMana(amount)
  mistakes.expect("the amount", amount, "amount")
  local before, most = health.get(self, "mp")
  local lost = math.min(math.ceil(amount), before)
  if lost > 0 then health.set(self, "mp", before - lost, most) end
  return lost
end

local function flow(player, pool, stat)
  local rate = stat.regain
  if type(rate) == "function" then rate = rate(player) end
  if type(rate) ~= "number" or rate ~= rate then mistakes.raise("`regain` must give a number", stat.place) end
  player.poolFractions = player.poolFractions or {}
  local amount, most = health.get(player, pool)
  local points, fraction = math.modf(math.max(-most, math.min(most, rate + (player.poolFractions[pool] or 0))))
  points, player.poolFractions[pool] = math.tointeger(points), fraction
  if pool == "hp" and points < 0 then
    player:damage(-points)
  elseif points ~= 0 then
    health.set(player, pool, amount + points, most)
  end
  if pool == "mp" and rate < 0 and amount + points <= 0 then player:emit("drained") end
end

local function isRestless(player, pool)
  local stat, amount, most = catalog.stats.byId[pool.most], health.get(player, pool.id)
  return amount < most or stat.mayDrain and not stat.dropped, stat
end

local function step(player)
  local goesOn = false
  for _, pool in ipairs(stats.POOLS) do
    local restless, stat = isRestless(player, pool)
    if player:isDown() or player:isBusy() then return false end
    if restless then goesOn = protect(flow, player, pool.id, stat) or goesOn end
  end
  return goesOn
end

---@param player Player one who is on their feet
---@param isShort boolean of either pool
function pools.keepUp(player, isShort)
  local byId = catalog.stats.byId
  if isShort or byId.maxHp.mayDrain or byId.maxMp.mayDrain then upkeep.ensure(player, 1, step) end
end

return pools
