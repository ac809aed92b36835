-- What a player keeps to hand beside their skills: an item on the quick key, and one of the party's tools.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local requests = import("rules/core/requests.lua")
local sheets = import("rules/actor/sheets.lua")
local skills = import("rules/combat/skills.lua")
local text = import("rules/core/text.lua")
local now, peek = now, peek

local QUICK_SECONDS = 0.8 -- so that a double tap does not cost two

---@class Belt
---@field quick? string
---@field tools string[] that they hold
---@field tool? string the one in hand

Player.belt = { tools = {} }
Player.quickReadyAt = 0

---A key item that is cast as a skill is, by a key of its own.
---@param id string
---@param fields SkillFields
function defineTool(id, fields)
  defineSkill(id, fields)
  local skill = catalog.skills.byId[id]
  if skill.stats or skill.triggers then mistakes.raise("a tool has no `stats` or `triggers`") end
  defineItem(id, {
    name = skill.name, description = skill.description, icon = skill.icon, key = true, isTool = true,
    use = function(player)
      local refusal, cast = skills.cast(player, catalog.skills.byId[id])
      if refusal then player:notify(refusal) end
      return cast == true
    end,
  })
end

local lists = {}

-- Few of a mission's items can go on a belt, and a bag may hold thousands.
local function candidates()
  if lists.revision == catalog.revision then return lists end
  lists = { revision = catalog.revision, tools = {}, remedies = {} }
  for item in catalog.items:each() do
    if item.isTool then table.insert(lists.tools, item.id) end
    if item.heal and not item.key then table.insert(lists.remedies, item) end
  end
  return lists
end

local function choices(vars)
  return vars["base.quick"], vars["base.tool"]
end

---What they have picked while it lasts, and otherwise whatever comes nearest to healing half of their health.
local function quickItem(player, picked)
  local item = catalog.items.byId[picked]
  if item and item.usable and player.holdings[picked] then return picked end
  -- The last sheet, as to make sure of it would have the bag's observer run again at every change of a buff.
  local best, half = nil, (player.sheet or sheets.of(player)).stats.maxHp / 2
  for _, remedy in ipairs(candidates().remedies) do
    local isBetter = not best or math.abs(remedy.heal - half) < math.abs(best.heal - half)
    if isBetter and player.holdings[remedy.id] then best = remedy end
  end
  return best and best.id
end

local function show(player)
  local picked, inHand = peek(choices, player.vars)
  local belt = { tools = {}, quick = quickItem(player, picked) }
  for _, id in ipairs(candidates().tools) do belt.tools[#belt.tools + 1] = player.holdings[id] and id or nil end
  belt.tool = belt.tools[text.indexOf(belt.tools, inHand) or 1]
  player.belt = belt
  local tool = belt.tool and skills.describe(player, belt.tool)
  player:show("belt", { quick = belt.quick, picked = picked, tool = tool, tools = #belt.tools })
end

---Makes it the tool in hand, for as long as they have it and take no other.
---@param id string
function Player:holdTool(id)
  if not catalog.items:get(id).isTool then mistakes.raise(('"%s" is not a tool'):format(id)) end
  self.vars["base.tool"] = id
  show(self)
end

hooks.on("onBagChanged", show)

hooks.on("onSheetChanged", function(player, sheet, before)
  if before and before.stats.maxHp ~= sheet.stats.maxHp then show(player) end
end)

hooks.on("onCast", function(player, skill)
  if skill.id == player.belt.tool then show(player) end
end)

requests.on("quickUse", function(player)
  local id = player.belt.quick
  if not id then return "You have nothing on that key." end
  if now() < player.quickReadyAt then return end
  player.quickReadyAt = now() + QUICK_SECONDS
  requests.make(player, "use", id)
end)

-- With no item it leaves the choice to the rules again.
requests.on("pickQuick", function(player, id)
  local item = catalog.items.byId[id]
  if id ~= "" and not (item and item.usable and player:count(id) > 0) then return "You cannot use that." end
  player.vars["base.quick"] = item and id
  show(player)
end)

requests.on("tool", function(player)
  if player.belt.tool then requests.make(player, "use", player.belt.tool) end
end)

-- That one, or with no item the next.
requests.on("nextTool", function(player, id)
  local tools = player.belt.tools
  if not tools[1] then return end
  player.vars["base.tool"] = tools[text.indexOf(tools, id) or text.indexOf(tools, player.belt.tool) % #tools + 1]
  player:hear("equip")
  show(player)
end)
