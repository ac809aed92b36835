-- A map's dark, tint and weather, where a script has changed them.

local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local peek = peek

---@class Mood
---@field dark? number from 0 to 1
---@field tint? string "#rrggbb", by which every colour is multiplied
---@field weather? "clear"|"mist"|"rain"|"snow"
---@field ambience? string a stem in audio/, or "" for silence

local KINDS = { dark = "fraction", tint = "string", weather = "string", ambience = "string" }
local WEATHERS = { clear = true, mist = true, rain = true, snow = true }

local function variable(map, name)
  return ("base.%s.%s"):format(name, map.name)
end

---Saved. Replaces the last mood; what it leaves out is as the map has it.
---@param mood Mood?
function Map:setMood(mood)
  mood = mood or {}
  mistakes.expectFields("a mood", mood, KINDS)
  for name in pairs(mood) do mistakes.lookUp("part of a mood", name, KINDS) end
  if mood.weather then mistakes.lookUp("weather", mood.weather, WEATHERS) end
  if mood.tint and not mood.tint:find("^#%x%x%x%x%x%x$") then mistakes.raise('a tint is written "#rrggbb"') end
  for name in pairs(KINDS) do world.vars[variable(self, name)] = mood[name] end
  world:add("base.moodChanges", 1)
end

-- Of every map, since a camera may show any.
local function moods()
  local byMap = {}
  for _, map in ipairs(world:maps()) do
    local mood = {}
    for name in pairs(KINDS) do mood[name] = world.vars[variable(map, name)] end
    byMap[map.name] = next(mood) and mood
  end
  return next(byMap) and byMap
end

hooks.on("onPlayerSpawned", function(player)
  player:observe(function()
    player:show("mood", world.vars["base.moodChanges"] and peek(moods))
  end)
end)
