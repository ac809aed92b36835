-- For `wayfare-server check`, which holds the names in a mission's calls against these.

local catalog = import("rules/core/catalog.lua")

local function addKeys(set, source)
  for key in pairs(source) do
    if type(key) == "string" then set[key] = true end
  end
end

---@return table<string, table<string, any>> names for each kind, a table whose keys are those that exist
return function()
  local names = { step = { done = true }, method = {}, ["function"] = {} }
  for _, shelf in pairs(catalog) do
    if type(shelf) == "table" and shelf.byId then names[shelf.kind] = shelf.byId end
  end
  names.stat = { hp = true, mp = true }
  addKeys(names.stat, catalog.stats.byId)
  for definition in catalog.quests:each() do
    for _, step in ipairs(definition.steps) do names.step[step[1]] = true end
  end
  for _, class in ipairs { Bag, Camera, Client, Map, Object, Party, Player, World, string } do
    addKeys(names.method, class)
  end
  addKeys(names["function"], _G)
  return names
end
