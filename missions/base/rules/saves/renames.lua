-- The helpers for `onMigrate` that rename what the rules keep, and the rules' share of the server's own helpers.
-- None checks that the new name exists, because a later version may rename it again.

local exploring = import("rules/story/exploring.lua")
local mistakes = import("rules/core/mistakes.lua")
local properties = import("rules/core/properties.lua")
local props = import("rules/props/props.lua")
local saved = import("rules/saves/saved.lua")
local sheets = import("rules/actor/sheets.lua")
local spots = import("rules/core/spots.lua")
local text = import("rules/core/text.lua")
local inMigration, reviseSpawned, renameOnlyMap, renameOnlyObject = inMigration, reviseSpawned, renameMap, renameObject

local QUEST_VARIABLES = { "base.quest.", "base.trail.", "base.previous.", "base.rounds.", "base.lap." }

local function expectNames(call, old, new)
  if not inMigration() then mistakes.raise(call .. " works only inside onMigrate") end
  mistakes.expect("the old name", old, "string")
  if new ~= false then mistakes.expect("the new name", new, "string") end
end

local function move(vars, old, new)
  local value = vars[old]
  if value == nil then return end
  vars[old] = nil
  if new then vars[new] = value end
end

---Renames the receipts for one reward, or with `isPrefix` for all whose names start so. Or it would be paid again.
local function moveReceipts(old, new, isPrefix)
  local start = "base.paid." .. world.mission .. "."
  for _, character in ipairs(world:characters()) do
    for rest in pairs(saved.under(character.vars, start .. old)) do
      if isPrefix or rest == "" or rest == ".round" then
        move(character.vars, start .. old .. rest, new and start .. new .. rest)
      end
    end
  end
end

---`revise` changes a spot in place, or gives false to erase it.
local function reviseSpots(revise)
  saved.eachSpot(function(vars, name)
    local spot = spots.read(vars[name])
    if spot then vars[name] = revise(spot) ~= false and spots.write(spot) or nil end
  end)
end

---For `onMigrate`.
---@param id string the quest's
---@param old string
---@param new string
function renameStep(id, old, new)
  expectNames("renameStep", old, new)
  mistakes.expect("the quest's id", id, "string")
  mistakes.expect("the new name", new, "string")
  for _, prefix in ipairs { "base.quest.", "base.trail.", "base.previous." } do
    local value = world.vars[prefix .. id]
    -- Each has a step on a line, or several.
    if type(value) == "string" then
      world.vars[prefix .. id] = value:gsub("[^\n]+", { [old] = new })
    end
  end
end

---For `onMigrate`.
---@param old string
---@param new string|false false forgets it
function renameQuest(old, new)
  expectNames("renameQuest", old, new)
  for _, prefix in ipairs(QUEST_VARIABLES) do move(world.vars, prefix .. old, new and prefix .. new) end
  local tracked = "base.tracked." .. world.mission
  for _, character in ipairs(world:characters()) do
    if character.vars[tracked] == old then character.vars[tracked] = new or nil end
  end
  moveReceipts("quest." .. old, new and "quest." .. new)
end

local function renameInBag(bag, old, new)
  local count = bag:count(old)
  if count > 0 and bag:take(old, count) and new then bag:add(new, count) end
end

-- In "potion 2, gold 30".
local function renameInList(list, old, new)
  local entries = {}
  for _, entry in ipairs(text.split(list)) do
    local id, count = entry:match("^(.-)(%s+%d+)$")
    entries[#entries + 1] = (id or entry) ~= old and entry or new and new .. (count or "") or nil
  end
  return table.concat(entries, ", ")
end

-- By object, since its `properties` do not show what an earlier call has saved.
local renamedLoot = {}

---For `onMigrate`. It follows the item into bags, slots, and spawned chests, shops, doors and loot.
---@param old string
---@param new string|false false takes it away
function renameItem(old, new)
  expectNames("renameItem", old, new)
  renameInBag(world.bag, old, new)
  for _, character in ipairs(world:characters()) do
    renameInBag(character.bag, old, new)
    local gear = sheets.readGear(character.vars["base.gear"])
    for slot, id in pairs(gear) do
      if id == old then gear[slot] = new or nil end
    end
    character.vars["base.gear"] = sheets.writeGear(gear)
    for _, name in ipairs { "base.quick", "base.tool" } do
      if character.vars[name] == old then character.vars[name] = new or nil end
    end
  end
  reviseSpawned(function(property, value)
    property = property:lower()
    if (property == "item" or property == "key") and value == old then return new or nil end
    local isList = property == "items" or property == "goods"
    if isList and value:find(old, 1, true) then return renameInList(value, old, new) end
  end)
  for _, map in ipairs(world:maps()) do
    for _, object in ipairs(map:objects()) do
      if object.properties.monster then move(object.vars, "base.dropped." .. old, new and "base.dropped." .. new) end
      if object.properties.script == "base.pickUp" and (renamedLoot[object] or object.properties.item) == old then
        if new then renamedLoot[object] = new else object:remove() end
      end
    end
  end
end

---For `onMigrate`.
---@param map string
---@param old string
---@param new string
function renameSpawn(map, old, new)
  expectNames("renameSpawn", old, new)
  mistakes.expect("the new name", new, "string")
  reviseSpots(function(spot)
    if spot.map == map and spot.kind == "spawn" and spot.name == old then spot.name = new end
  end)
end

function renameMap(old, new)
  expectNames("renameMap", old, new)
  renameOnlyMap(old, new)
  exploring.rename(old, new)
  move(world.vars, "base.music." .. old, new and "base.music." .. new)
  moveReceipts("chest." .. old .. ".", new and "chest." .. new .. ".", true)
  reviseSpots(function(spot)
    if spot.map ~= old then return true end
    spot.map = new
    return new
  end)
end

-- A lever or a plate that has no `variable` sets the one of its own name.
local function isSwitchVariable(name)
  for _, map in ipairs(world:maps()) do
    local object = map:find(name)
    local prop = object and props.nameOf(object)
    local isSwitch = prop == "lever" or prop == "plate" or prop == "torch"
    if isSwitch and not properties.string(object, "variable") then return true end
  end
end

function renameObject(map, old, new, newMap)
  expectNames("renameObject", old, new)
  renameOnlyObject(map, old, new, newMap)
  newMap = newMap or map
  moveReceipts(("chest.%s.%s"):format(map, old), new and ("chest.%s.%s"):format(newMap, new))
  if new and isSwitchVariable(new) and not isSwitchVariable(old) then move(world.vars, old, new) end
  reviseSpots(function(spot)
    if spot.map ~= map or spot.kind ~= "object" or spot.name ~= old then return end
    if new then spot.map, spot.name = newMap, new else spot.kind = nil end
  end)
end
