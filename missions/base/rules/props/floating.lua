-- Objects with the property `floats`, which currents carry.

local hooks = import("rules/core/hooks.lua")
local properties = import("rules/core/properties.lua")

local function floats(object)
  return object.properties.floats ~= nil and properties.flag(object, "floats")
end

hooks.on("onObjectSpawned", function(object)
  if not floats(object) then return end
  -- One that circles for ever would never let the save rest.
  object:forgetPlace()
  object:setCarried(true)
end)

hooks.on("onEachObjectChecked", function(object, fault)
  if not floats(object) then return end
  local map, x, y = object:map(), object:position()
  local dx, dy = map:currentAt(x, y)
  if dx == 0 and dy == 0 and not map:groundAt(x, y) then
    fault("it `floats`, but no tile under it has a `current` or a `ground`", "warning")
  end
end)
