-- Everything that `defineItem` and its kin have defined. Of two definitions of an id the later wins, and what one
-- says about another is checked once the mission has loaded, so their order is free.

local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local text = import("rules/core/text.lua")

---@class Registry All the definitions of one kind.
---@field kind string
---@field byId table<string, table>
---@field ids string[] in the order of their first definition
---@field verify? fun(definition: table) raises an error for what it names that does not exist
---@field publish? fun(added?: table) shows clients what they need to know of them all, or of one more
local Registry = {}
Registry.__index = Registry

local catalog = { revision = 0 }

local registries = {}
local loaded = false

for _, kind in ipairs {
  "stat", "slot", "buff", "item", "skill", "talent", "role", "shop", "quest", "monster", "character", "ground",
} do
  catalog[kind .. "s"] = setmetatable({ kind = kind, byId = {}, ids = {} }, Registry)
  table.insert(registries, catalog[kind .. "s"])
end

---Checks an author's table, and copies it over the defaults. It counts once it is given to `add`.
---@param id string
---@param fields table
---@param kinds table<string, string> see `mistakes.expectFields`
---@param defaults? table
---@return table definition with its `id`, and the `place` where it was written
function Registry:draft(id, fields, kinds, defaults)
  if type(id) ~= "string" or id == "" or id:find(",", 1, true) then
    mistakes.raise(("the id of a new %s must be a string without a comma"):format(self.kind))
  end
  mistakes.expectName(("the id of a new %s"):format(self.kind), id)
  mistakes.expectFields(('%s "%s"'):format(self.kind, id), fields, kinds)
  local definition = { name = id }
  for name, value in pairs(defaults or {}) do definition[name] = value end
  for name, value in pairs(fields) do definition[name] = value end
  definition.id, definition.place = id, mistakes.caller()
  return definition
end

---@param definition table
function Registry:add(definition)
  if loaded and self.verify then self.verify(definition) end
  if not self.byId[definition.id] then table.insert(self.ids, definition.id) end
  self.byId[definition.id] = definition
  catalog.revision = catalog.revision + 1
  if loaded and self.publish then self.publish(definition) end
end

---An unknown id is an error.
---@param id string
---@param place? string whom to blame; the caller by default
---@return table definition
function Registry:get(id, place)
  return self.byId[id] or mistakes.lookUp(self.kind, id, self.byId, place)
end

---@return fun(): table? next each definition, in order
function Registry:each()
  local index = 0
  return function()
    index = index + 1
    return self.byId[self.ids[index]]
  end
end

---Shows clients a panel with each definition's name, description and icon, by id.
---@param panel string
---@param details fun(definition: table): table what else they need to know of one
---@param added? table the only one that is new
function Registry:show(panel, details, added)
  local function showOne(definition)
    local entry = details(definition)
    entry.name, entry.description = text.field(definition.name), text.field(definition.description)
    entry.icon = definition.icon
    local shown, why = pcall(world.showField, world, panel, definition.id, entry)
    if not shown then mistakes.raise(('%s "%s": %s'):format(self.kind, definition.id, why), definition.place) end
  end
  if added then return showOne(added) end
  world:show(panel, {})
  for definition in self:each() do showOne(definition) end
end

hooks.on("onMissionLoaded", function()
  loaded = true
  for _, registry in ipairs(registries) do
    for definition in registry:each() do
      if registry.verify then registry.verify(definition) end
    end
    if registry.publish then registry.publish() end
  end
end)

return catalog
