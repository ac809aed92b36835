-- For `wayfare-server check`, which holds the names in a mission's calls against these.
-- It gives "KIND=NAME;" for each name that exists, and "KIND=;" for each kind.

local catalog = import("rules/core/catalog.lua")

local found = {}

local function add(kind, known)
  table.insert(found, kind .. "=;")
  for name in pairs(known) do
    if type(name) == "string" then table.insert(found, ("%s=%s;"):format(kind, name)) end
  end
end

for _, registry in pairs(catalog) do
  if type(registry) == "table" and registry.byId then add(registry.kind, registry.byId) end
end
for definition in catalog.quests:each() do add("step", definition.order) end
for _, class in ipairs { Bag, Camera, Client, Map, Object, Party, Player, World, string } do add("method", class) end
add("world variable", import("rules/props/puzzles.lua").variables())
add("stock property", import("rules/props/checks.lua").eventProperties())
add("reaction", import("rules/story/acting.lua").reactions)
add("guise", import("rules/story/acting.lua").guises)
add("guise", { ["#*"] = true })
add("stat", { hp = true, mp = true })
add("sprite in use", import("rules/actor/creation.lua").sheets())
add("function", _G) -- luacheck: read globals _G

-- What an author might set as a field of a player, and the call that really does it.
for field, call in pairs { hp = "heal", gold = "give", level = "giveXp", xp = "giveXp" } do
  add("setter of " .. field, { [call] = true })
end
for _, method in ipairs {
  "give", "start", "advance", "fail", "reset", "addBuff", "giveXp", "learn", "resetTalents", "setDifficulty",
  "setMusic", "addCompanion", "postCompanion", "removeCompanion", "setShrine",
} do
  add("writes of " .. method, { ["lasting state"] = true })
end

return table.concat(found)
