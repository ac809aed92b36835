-- A role's tree of talents. Each branch is taken in order, a point a talent, and all can be taken back at a shrine.

local catalog = import("rules/core/catalog.lua")
local falling = import("rules/combat/falling.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local requests = import("rules/core/requests.lua")
local sheets = import("rules/actor/sheets.lua")
local spots = import("rules/core/spots.lua")
local text = import("rules/core/text.lua")
local triggers = import("rules/actor/triggers.lua")

---@class TalentFields: Source
---@field name? Text
---@field description? Text
---@field icon? string its id by default

---@class Branch
---@field name? Text
---@field [integer] string its talents, in the order in which they are taken

local talents = {}

local POINT_LEVELS = { 3, 5, 7, 9, 11, 13, 15 }
local SHRINE_REACH = 4
local KINDS = { name = "text", description = "text", icon = "string", stats = "table", triggers = "table" }
local NONE = {}
local NO_TREE = '`talents` is a list of branches, such as { name = "Blade", "first", "second" }'

---@param id string
---@param fields TalentFields
function defineTalent(id, fields)
  local talent = catalog.talents:draft(id, fields, KINDS, { icon = id })
  sheets.checkStats(talent.stats)
  triggers.check(talent.triggers)
  catalog.talents:add(talent)
end

catalog.talents.verify = triggers.verify

function catalog.talents.publish(added)
  catalog.talents:show("talents", function(talent) return { stats = talent.stats } end, added)
end

---Raises an error for a tree that cannot be taken as it is written.
---@param role table
function talents.verify(role)
  local seen = {}
  if role.talents ~= nil and type(role.talents) ~= "table" then mistakes.raise(NO_TREE, role.place) end
  for _, branch in ipairs(role.talents or NONE) do
    if type(branch) ~= "table" or not branch[1] then mistakes.raise(NO_TREE, role.place) end
    mistakes.expectFields("a branch of talents", branch, { name = "text" })
    for _, id in ipairs(branch) do
      catalog.talents:get(id, role.place)
      if seen[id] then mistakes.raise(('the talent "%s" is in the tree twice'):format(id), role.place) end
      seen[id] = true
    end
  end
end

---@param role table
---@param level integer
---@return integer points all that they have had by then
---@return integer? level at which they get the next
function talents.pointsAt(role, level)
  local size, points = 0, 0
  for _, branch in ipairs(role.talents or NONE) do size = size + #branch end
  while points < size and POINT_LEVELS[points + 1] and POINT_LEVELS[points + 1] <= level do points = points + 1 end
  return points, points < size and POINT_LEVELS[points + 1] or nil
end

---@param role table
---@param id string
---@return string|false|nil before the talent that it needs; false for none, and nil when it is not in the tree
local function before(role, id)
  for _, branch in ipairs(role.talents or NONE) do
    local index = text.indexOf(branch, id)
    if index then return branch[index - 1] or false end
  end
end

---What an edited tree no longer allows is left out, so its point is theirs to spend again.
---@param role table
---@param level integer
---@param saved string? the variable "base.talents"
---@return table[] talents in the order taken
function talents.held(role, level, saved)
  local held, has, points = {}, { [false] = true }, talents.pointsAt(role, level)
  for _, id in ipairs(text.ids(saved)) do
    if #held < points and not has[id] and has[before(role, id)] then
      held[#held + 1], has[id] = catalog.talents.byId[id], true
    end
  end
  return held
end

---@param id string
---@return boolean
function Player:hasTalent(id)
  return sheets.of(self).nature.talents[catalog.talents:get(id).id] == true
end

---Gives back every point that they have spent.
function Player:resetTalents()
  self.vars["base.talents"] = nil
end

requests.on("takeTalent", function(player, id)
  local nature = player:nature()
  local needed = before(nature.role, id)
  if needed == nil then return "That talent is not for your role." end
  if nature.talents[id] then return "You have that talent already." end
  if needed and not nature.talents[needed] then
    return { "You need {talent} first.", talent = text.value(catalog.talents.byId[needed].name) }
  end
  if nature.points == 0 then return "You have no point to spend." end
  local ids = {}
  for i, talent in ipairs(talents.held(nature.role, nature.level, nature.taken)) do ids[i] = talent.id end
  table.insert(ids, id)
  player.vars["base.talents"] = table.concat(ids, ",")
  player:hear("level_up")
end)

requests.on("resetTalents", function(player)
  local map, x, y = spots.find(player.vars[falling.shrineVariable()])
  local atX, atY = player:position()
  if map ~= player:map() or (x - atX) ^ 2 + (y - atY) ^ 2 > SHRINE_REACH ^ 2 then
    return "Rest at a shrine to choose your talents afresh."
  end
  player:resetTalents()
  player:hear("bell")
end)

hooks.on("onSheetChanged", function(player, sheet, old)
  local nature = sheet.nature
  if old and nature.level > old.nature.level and nature.points > old.nature.points then
    player:notify("You have a talent point to spend.")
  end
end)

return talents
