-- Which skills a player knows, and which of them are on their four buttons.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local requests = import("rules/core/requests.lua")
local sheets = import("rules/actor/sheets.lua")
local text = import("rules/core/text.lua")

---@class KnownSkill
---@field skill table
---@field level integer from which they can cast it

local loadout = {}

loadout.BUTTONS = 4

---@param role table
---@param learnt string? the variable "base.learnt"
---@param bar string? the variable "base.bar"
---@return KnownSkill[] known
---@return KnownSkill[] hotbar as `bar` has it, with the first of the rest in any gaps
function loadout.arrange(role, learnt, bar)
  local known, byId, taught = {}, {}, 0
  local function add(id, level, place)
    local skill = catalog.skills.byId[id]
    if skill and not byId[id] then
      byId[id] = { skill = skill, level = level }
      table.insert(known, math.min(place, #known + 1), byId[id])
    elseif skill then
      byId[id].level = math.min(byId[id].level, level)
    end
  end
  for i, entry in ipairs(role.skills) do add(entry[1], entry.level or 1, i) end
  -- The last button goes to what a story has taught, before the role's later skills.
  for _, id in ipairs(text.ids(learnt)) do
    add(id, 1, loadout.BUTTONS + taught)
    taught = taught + 1
  end
  local hotbar, wanted, spare = {}, text.ids(bar), 1
  for i = 1, math.min(loadout.BUTTONS, #known) do
    if byId[wanted[i]] then hotbar[i], byId[wanted[i]] = byId[wanted[i]], nil end
  end
  for i = 1, math.min(loadout.BUTTONS, #known) do
    while not hotbar[i] do
      local id = known[spare].skill.id
      hotbar[i], byId[id], spare = byId[id], nil, spare + 1
    end
  end
  return known, hotbar
end

---@param entries KnownSkill[]
---@param id string
---@return integer? index
function loadout.find(entries, id)
  for index, entry in ipairs(entries) do
    if entry.skill.id == id then return index end
  end
end

---@param id string
---@return boolean known true once they could cast it, whether or not it is on a button
function Player:knows(id)
  local nature = self:nature()
  local index = loadout.find(nature.known, catalog.skills:get(id).id)
  return index ~= nil and nature.known[index].level <= nature.level
end

local function place(player, id, button)
  local hotbar, ids = sheets.of(player).nature.hotbar, {}
  local from = loadout.find(hotbar, id)
  for i, entry in ipairs(hotbar) do ids[i] = entry.skill.id end
  if from then ids[from] = ids[button] end
  ids[button] = id
  player.vars["base.bar"] = table.concat(ids, ",")
end

---Saved. Teaches one more skill, which takes a free button or else the fourth.
---@param id string
function Player:learn(id)
  catalog.skills:get(id)
  local learnt = text.ids(self.vars["base.learnt"])
  if not text.indexOf(learnt, id) then
    table.insert(learnt, id)
    self.vars["base.learnt"] = table.concat(learnt, ",")
  end
  if not loadout.find(sheets.of(self).nature.hotbar, id) then place(self, id, loadout.BUTTONS) end
end

requests.on("placeSkill", function(player, id, _, button)
  if not (catalog.skills.byId[id] and player:knows(id)) then return "You do not know that skill." end
  if not player:nature().hotbar[button] then return "You cannot do that now." end
  if player:isFighting() then return "You cannot change skills in a fight." end
  place(player, id, button)
  player:hear("equip")
end)

hooks.on("onSheetChanged", function(player, sheet, before)
  if not before or before.nature == sheet.nature then return end
  local old = before.nature
  for _, entry in ipairs(sheet.nature.known) do
    local had = old.known[loadout.find(old.known, entry.skill.id)]
    if entry.level <= sheet.nature.level and not (had and had.level <= old.level) then
      player:notify { "New skill: {skill}", skill = text.value(entry.skill.name) }
    end
  end
end)

return loadout
