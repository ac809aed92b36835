-- Tells the host what a save names that is no longer defined, and each character what of theirs. It all stays saved.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local saved = import("rules/saves/saved.lua")
local sheets = import("rules/actor/sheets.lua")
local spots = import("rules/core/spots.lua")
local text = import("rules/core/text.lua")

local NOTICES = {
  item = "Your item {id} is not part of this game. It is kept for you.",
  role = "Your role {id} is not part of this game. It is kept for you, and you play another meanwhile.",
  skill = "Your skill {id} is not part of this game. It is kept for you.",
  talent = "Your talent {id} is not part of this game. You have its point back.",
  buff = "Your buff {id} is not part of this game. It is kept for you.",
}
local NOTICES_MAX = 8

local function lacks(kind, id)
  return id ~= nil and not catalog[kind .. "s"].byId[id]
end

---@param character Player
---@param action fun(kind: string, id: string)
local function eachLack(character, action)
  local function expect(kind, id)
    if lacks(kind, id) then action(kind, tostring(id)) end
  end
  local vars, held, worn = character.vars, character.bag:contents(), {}
  expect("role", vars["base.role"])
  for _, id in ipairs(text.ids(vars["base.learnt"])) do expect("skill", id) end
  for _, id in ipairs(text.ids(vars["base.talents"])) do expect("talent", id) end
  for _, name in ipairs { "base.buffs", "base.buffsAside" } do
    for _, buff in ipairs(sheets.readBuffs(vars[name])) do expect("buff", buff.id) end
  end
  for _, id in pairs(sheets.readGear(vars["base.gear"])) do
    worn[id] = true
    if held[id] then expect("item", id) end
  end
  for id in pairs(held) do
    if not worn[id] then expect("item", id) end
  end
end

local function checkStory(report)
  for id, value in pairs(saved.under(world.vars, "base.quest.")) do
    local quest, step = catalog.quests.byId[id], tostring(value):gsub("^failed\n", "")
    if not quest then
      report(('the quest "%s"'):format(id))
    elseif not quest.order[step] then
      report(('the step "%s" of the quest "%s"'):format(step, id), nil, not quest:isFailed())
    end
  end
  for id, leader in pairs(saved.under(world.vars, "base.companion.")) do
    if lacks("character", id) then report(('the companion "%s"'):format(id), tostring(leader)) end
  end
  saved.eachSpot(function(vars, name, _, holder)
    local spot = spots.read(vars[name])
    local map = spots.mapOf(spot)
    if spot and not map then
      report(('the map "%s"'):format(spot.map), holder)
    elseif spot and spot.kind and not spots.anchor(map, spot) then
      report(('the %s "%s" on the map "%s"'):format(spot.kind, spot.name, spot.map), holder)
    end
  end)
end

hooks.on("onCheckSave", function(report)
  local function name(kind, id, holder) report(('the %s "%s"'):format(kind, id), holder) end
  checkStory(report)
  for id in pairs(world.bag:contents()) do
    if lacks("item", id) then name("item", id, "everybody") end
  end
  for _, character in ipairs(world:characters()) do
    eachLack(character, function(kind, id) name(kind, id, character.name) end)
  end
  for _, map in ipairs(world:maps()) do
    for _, object in ipairs(map:objects()) do
      local id = object.properties.script == "base.pickUp" and object.properties.item or nil
      if lacks("item", id) then name("item", id, "lying on " .. map.name) end
    end
  end
end)

hooks.on("onPlayerSpawned", function(player)
  local count = 0
  eachLack(player, function(kind, id)
    count = count + 1
    if count <= NOTICES_MAX then player:notify { NOTICES[kind], id = id } end
  end)
  if count <= NOTICES_MAX then return end
  player:notify { "{count} more things of yours are kept too.", count = count - NOTICES_MAX }
end)
