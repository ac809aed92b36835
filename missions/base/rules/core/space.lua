-- Distances and directions, and who has just left a map.

local hooks = import("rules/core/hooks.lua")

local space = {}

local COMPASS = { [0] = "e", "se", "s", "sw", "w", "nw", "n", "ne" }

---@param dx number
---@param dy number
---@return number dx a step of length 1, or of none
---@return number dy
---@return number length
function space.unit(dx, dy)
  local length = math.sqrt(dx * dx + dy * dy)
  if length == 0 then return 0, 0, 0 end
  return dx / length, dy / length, length
end

---@param dx number
---@param dy number
---@return Direction
function space.direction(dx, dy)
  return COMPASS[math.floor(math.atan(dy, dx) / (math.pi / 4) + 0.5) % 8]
end

---A point within `radius` that can be reached in a straight line, or else the centre.
---@param map Map
---@param x number
---@param y number
---@param radius number
---@return number x
---@return number y
function space.somewhereNear(map, x, y, radius)
  for _ = 1, 4 do
    local angle, distance = random() * 2 * math.pi, radius * (0.4 + 0.6 * random())
    local toX, toY = x + math.cos(angle) * distance, y + math.sin(angle) * distance
    if not map:isBlocked(toX, toY) and map:canSee(x, y, toX, toY) then return toX, toY end
  end
  return x, y
end

---A free spot one step behind or beside an entity, or else its own.
---@param entity Entity
---@param abreast? boolean to its east or west if possible, where neither hides the other
---@return number x
---@return number y
function space.beside(entity, abreast)
  local map, x, y = entity:map(), entity:position()
  local _, dx, dy = entity:facing()
  local steps = { { -dx, -dy }, { dy, -dx }, { -dy, dx } }
  if abreast then steps = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } end
  local crowdedX, crowdedY
  for _, step in ipairs(steps) do
    local toX, toY = x + step[1], y + step[2]
    if not map:isBlocked(toX, toY) and map:canSee(x, y, toX, toY) then
      if #map:near(toX, toY, 0.5, "player") == 0 then return toX, toY end
      crowdedX, crowdedY = crowdedX or toX, crowdedY or toY
    end
  end
  return crowdedX or x, crowdedY or y
end

---@param other Entity
---@return number cells infinite between maps, or when either is gone
function Entity:distanceTo(other)
  if not (self:exists() and other:exists()) then return math.huge end
  local x, y, map = self:position()
  local otherX, otherY, otherMap = other:position()
  if map ~= otherMap then return math.huge end
  return math.sqrt((otherX - x) ^ 2 + (otherY - y) ^ 2)
end

-- Announces onPlayerChangedMap(player, map) and onMapEmptied(map), and keeps each map's headcount.

Map.headcount = 0
Player.countedOn = false

local function countOn(player, map)
  local before = player.countedOn
  if before == map then return end
  player.countedOn = map
  if map then
    map.headcount = map.headcount + 1
    hooks.announce("onPlayerChangedMap", player, map)
  end
  if not before then return end
  before.headcount = before.headcount - 1
  if before.headcount == 0 then hooks.announce("onMapEmptied", before) end
end

local function countWhereTheyAre(player)
  if player:exists() then countOn(player, player:map()) end
end

hooks.on("onPlayerSpawned", countWhereTheyAre)
hooks.on("onPlayerWarped", countWhereTheyAre)
hooks.on("onPlayerLeaving", function(player) countOn(player, false) end)

return space
