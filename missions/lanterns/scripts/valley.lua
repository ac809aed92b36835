-- How each ending changes the valley. In the maps, an event's `appears` or `vanishes` names the endings that do that.

local valley = {}

local SIDE = 64 -- cells; no map with a river is larger

-- Each of these layers has a hidden twin, "dry NAME".
local RIVER = {
  cave = { "pool", "eddies" },
  cliffs = { "stream", "high stream", "deep", "lilies", "works" },
  bamboo = { "water", "deep", "lilies", "works" },
  village = { "water", "high stream", "deep", "lilies", "works" },
  yard = { "water", "deep", "lilies" },
}
local MAPS = { "summit", "village", "elder_house", "yard", "inn" }

local FESTIVAL = { dark = 0.6, tint = "#e4d0ff" }
valley.MOODS = {
  free = {
    summit = { dark = 0, weather = "clear" }, bamboo = { weather = "clear" }, marsh = { weather = "clear" },
    yard = { ambience = "ambience/village" },
  },
  lit = { summit = { dark = 0.4, tint = "#ffd0b0" }, village = FESTIVAL, yard = FESTIVAL },
}

---Takes the river from a map, from the north down.
---@param name string
---@param afterRow? fun(y: integer) may wait
function valley.drain(name, afterRow)
  local map = world:map(name)
  for y = 0, SIDE - 1 do
    for _, layer in ipairs(RIVER[name]) do
      local twin = "dry " .. layer
      for x = 0, SIDE - 1 do
        local dry = map:tile(twin, x, y)
        if map:tile(layer, x, y) ~= dry then map:setTile(layer, x, y, dry) end
      end
    end
    if afterRow then afterRow(y) end
  end
end

local function names(object, property)
  return (object.properties[property] or ""):find(world.vars.ending, 1, true) ~= nil
end

---Gives one map the things and the mood of `world.vars.ending`.
---@param name string
function valley.dress(name)
  local map = world:map(name)
  for _, object in ipairs(map:objects()) do
    if names(object, "vanishes") then object:setState("hidden") end
    if names(object, "appears") then object:setState(object.properties.script and "blocker" or "normal") end
  end
  map:setMood(valley.MOODS[world.vars.ending][name])
end

---Makes the whole valley as `world.vars.ending` leaves it. What has been done already does no harm.
function valley.change()
  for _, name in ipairs(MAPS) do valley.dress(name) end
  for name, mood in pairs(valley.MOODS[world.vars.ending]) do world:map(name):setMood(mood) end
  if world.vars.ending ~= "free" then return end
  for name in pairs(RIVER) do valley.drain(name) end
end

return valley
