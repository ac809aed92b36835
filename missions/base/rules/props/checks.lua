-- For `wayfare-server check`: the properties of events and maps that nothing reads, or that hold a value of no use.

local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local properties = import("rules/core/properties.lua")
local props = import("rules/props/props.lua")
local text = import("rules/core/text.lua")

-- In these and in a prop's `reads`, each leads to what its value must be, or to true.
local OF_EVENTS = {
  state = true, trigger = true, range = true, scope = true, party = true, script = true, leave = true, auto = true,
  ondefeat = true, monster = true, sprite = true, facing = true, title = "text", solid = true, light = "amount",
  heavy = "flag", floats = "flag", x = true, y = true, name = true, temporary = true,
}
local OF_MAPS = {
  title = "text", music = true, onenter = true, onescape = true, dark = "fraction", mist = "fraction", travel = "flag",
  ambience = true,
}
local REMARKS = { note = true, comment = true }

local function numberUpTo(most)
  return function(owner, name)
    local number = properties.number(owner, name)
    return number and number >= 0 and number <= most
  end
end

local VALUES = {
  flag = { "true or false", function(owner, name) return properties.flag(owner, name) ~= nil end },
  amount = { "a number, 0 or more", numberUpTo(math.huge) },
  fraction = { "a number from 0 to 1", numberUpTo(1) },
  delay = { "a number of seconds, or false", function(owner, name)
    return properties.number(owner, name) or properties.is(owner, name, "false")
  end },
  text = { "shown as it is, so a value in braces is never filled in", function(owner, name)
    local words = properties.string(owner, name)
    if not words:find("}", 1, true) then return true end
    for braced in words:gmatch("%b{}") do
      if braced:find("^.[%w_]+.$") and braced:sub(2, -2) ~= "pause" then return false end
    end
    return true
  end },
}

-- By the kind of object, since a mission may have tens of thousands.
local readByKind = {}

local function readOn(object)
  local name, fights = props.nameOf(object), object.properties.monster ~= nil
  local wanders = object.properties.auto == "wander"
  local kind = (name or "") .. (fights and "+" or "") .. (wanders and "~" or "")
  if readByKind[kind] then return readByKind[kind] end
  local known = { respawn = fights and "delay" or nil, roam = wanders and "amount" or nil }
  for property, value in pairs(OF_EVENTS) do known[property] = value end
  for property, value in pairs(name and props.defined[name].reads or {}) do known[property] = value end
  readByKind[kind] = known
  return known
end

---@return string? readers those on which base does read it
local function readersOf(name)
  local readers = { name == "respawn" and "a `monster`" or name == "roam" and "an `auto` of wander" or nil }
  for id, prop in pairs(props.defined) do
    if prop.reads and prop.reads[name] then table.insert(readers, "a " .. id) end
  end
  return readers[1] and table.concat(readers, " or ")
end

local function reviewProperty(owner, name, known, fault, lacks)
  local rule = VALUES[known[name]]
  if REMARKS[name] or not properties.string(owner, name) or rule and rule[2](owner, name) then return end
  -- What the mission's own scripts read may hold anything.
  if not lacks("property", name) or not lacks("property", text.cut(name, ".")[1] or name) then return end
  if rule then return fault(("`%s` %s %s"):format(name, known[name] == "text" and "is" or "must be", rule[1])) end
  local readers = known ~= OF_MAPS and readersOf(name)
  if readers then return fault(("`%s` is read only on %s"):format(name, readers)) end
  fault(mistakes.unknown("property", name, known) .. ": nothing reads it")
end

local function review(owner, known, fault, lacks)
  for name in pairs(owner.properties) do
    if known[name] ~= true then
      reviewProperty(owner, name, known, function(message) fault(message, "warning") end, lacks)
    end
  end
end

hooks.on("onEachObjectChecked", function(object, fault, lacks)
  review(object, readOn(object), fault, lacks)
  local isDeaf = object.properties.trigger and properties.is(object, "trigger", "none")
  if isDeaf and properties.string(object, "script") and not props.nameOf(object) then
    fault("its `script` never runs, because its `trigger` is none", "warning")
  end
end)

hooks.on("onEachMapChecked", function(map, fault, lacks) review(map, OF_MAPS, fault, lacks) end)

local checks = {}

---@return table<string, any> names of all the properties that the server or base reads on some event
function checks.eventProperties()
  local all = { respawn = true, roam = true }
  for name in pairs(OF_EVENTS) do all[name] = true end
  for _, prop in pairs(props.defined) do
    for name in pairs(prop.reads or {}) do all[name] = true end
  end
  return all
end

return checks
