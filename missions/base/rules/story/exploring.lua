-- What has been seen of each map. It is the world's, so a friend who comes late has the whole of it.
-- A map is cut into blocks of 4 × 4 cells, and those into patches of 8 × 8: a bit for each block, saved as hex.

local hooks = import("rules/core/hooks.lua")
local saved = import("rules/saves/saved.lua")

local PREFIX = "base.explored." -- and then "X,Y MAP" for a patch, or "place MAP"
local BLOCK, PATCH, SIGHT = 4, 8, 13 -- in cells, blocks and cells
local LOOK_SECONDS = 0.5

---@class Place
---@field order integer in which they were found
---@field x integer where its blocks are counted from, which moves with the map when that is resized
---@field y integer
---@field patches table<string, string> by "X,Y"
---@field visited table<integer, true> the blocks that have been looked round from, since the mission was loaded

local exploring = {}

local places = {} ---@type table<string, Place> by map
local found = 0

local function publish(name)
  local place = places[name]
  world:showField("explored", name, { x = place.x, y = place.y, patches = place.patches })
end

local function publishList()
  local list = {}
  for name, place in pairs(places) do
    list[#list + 1] = { map = name, title = world:map(name).properties.title or name, order = place.order }
  end
  table.sort(list, function(a, b) return a.order < b.order end)
  world:show("places", list)
end

-- With its start, by which a later edit can be told to have moved everything.
local function savePlace(map)
  local place, startX, startY = places[map.name], map:spawnPoint()
  world.vars[PREFIX .. "place " .. map.name] =
    ("%d %d %d %.3f %.3f"):format(place.order, place.x, place.y, startX, startY)
end

local function discover(map)
  found = found + 1
  places[map.name] = { order = found, x = 0, y = 0, patches = {}, visited = {} }
  savePlace(map)
  publishList()
  return places[map.name]
end

local function reveal(map, blockX, blockY)
  local place, spot = places[map.name], blockX * 65536 + blockY
  if place.visited[spot] then return end
  place.visited[spot] = true
  local patches, reach, seen = place.patches, SIGHT // BLOCK + 1, {}
  local left, top, width, height = map:bounds()
  left, top = left - place.x, top - place.y
  for y = math.max(blockY - reach, top // BLOCK), math.min(blockY + reach, (top + height - 1) // BLOCK) do
    for x = math.max(blockX - reach, left // BLOCK), math.min(blockX + reach, (left + width - 1) // BLOCK) do
      if ((x - blockX) ^ 2 + (y - blockY) ^ 2) * BLOCK ^ 2 <= (SIGHT + BLOCK / 2) ^ 2 then
        local key = x // PATCH .. "," .. y // PATCH
        seen[key] = (seen[key] or tonumber(patches[key] or "0", 16) or 0) | 1 << y % PATCH * PATCH + x % PATCH
      end
    end
  end
  local changed = false
  for key, bits in pairs(seen) do
    local hex = ("%016x"):format(bits)
    if hex ~= patches[key] then patches[key], world.vars[PREFIX .. key .. " " .. map.name], changed = hex, hex, true end
  end
  if changed then publish(map.name) end
end

local function explore(player)
  while true do
    -- Where a scene has put them may yet be taken back.
    if not player:isBusy() then
      local map, x, y = player:map(), player:position()
      local place = places[map.name] or discover(map)
      reveal(map, math.floor(x - place.x) // BLOCK, math.floor(y - place.y) // BLOCK)
    end
    wait(LOOK_SECONDS)
  end
end

local function readPlace(map, value, relocate)
  local order, x, y, startX, startY = tostring(value):match("^(%d+) (%-?%d+) (%-?%d+) (%-?%d+%.%d+) (%-?%d+%.%d+)$")
  if not order then return end
  local place = { order = tonumber(order), x = tonumber(x), y = tonumber(y), patches = {}, visited = {} }
  startX, startY = tonumber(startX), tonumber(startY)
  local nowX, nowY = map:spawnPoint()
  local movedX, movedY = relocate(map, startX, startY)
  if math.abs(movedX - nowX) < 1 and math.abs(movedY - nowY) < 1 then
    place.x, place.y = place.x + math.floor(movedX - startX + 0.5), place.y + math.floor(movedY - startY + 0.5)
  end
  places[map.name], found = place, math.max(found, place.order)
  savePlace(map)
end

local function eachSaved(action)
  for rest, value in pairs(saved.under(world.vars, PREFIX)) do
    local gap = rest:find(" ", 1, true)
    if gap then action(rest:sub(1, gap - 1), rest:sub(gap + 1), value) end
  end
end

hooks.on("onSaveOpened", function(relocate)
  -- What is saved of a map that the mission lacks stays, in case that comes back.
  eachSaved(function(key, name, value)
    local exists, map = pcall(world.map, world, name)
    if exists and key == "place" then readPlace(map, value, relocate) end
  end)
  eachSaved(function(key, name, value)
    if places[name] and key ~= "place" then places[name].patches[key] = tostring(value) end
  end)
  for name in pairs(places) do publish(name) end
  publishList()
end)

local function showWhere(player)
  player:showField("guide", "map", player:map().name)
end

hooks.on("onPlayerChangedMap", showWhere)

hooks.on("onPlayerSpawned", function(player)
  showWhere(player)
  -- No story reads it, and it would give the solver a state for every path walked.
  if not rawget(_G, "solver") then player:startTask(explore, { upkeep = true }) end -- luacheck: read globals _G
end)

---For `renameMap`.
---@param old string
---@param new string|false
function exploring.rename(old, new)
  eachSaved(function(key, name, value)
    if name ~= old then return end
    world.vars[PREFIX .. key .. " " .. old] = nil
    if new then world.vars[PREFIX .. key .. " " .. new] = value end
  end)
end

return exploring
