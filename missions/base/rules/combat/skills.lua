-- Skills. Each has its time on the server's clock, so pressing more often does nothing more.

local catalog = import("rules/core/catalog.lua")
local health = import("rules/actor/health.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local requests = import("rules/core/requests.lua")
local sheets = import("rules/actor/sheets.lua")
local triggers = import("rules/actor/triggers.lua")
local now = now

---@class SkillFields: Source Its stats and triggers count for whoever can cast it.
---@field name? Text
---@field description? Text
---@field icon? string its id by default
---@field mana? integer
---@field cooldown? number
---@field action fun(caster: Player) runs as a task of the caster's, so it may wait

local SLACK = 0.01 -- so that rounding in the clock never costs a whole tick
local CAST_SECONDS = 0.3
local SKILL_BUTTONS = { skill1 = 1, skill2 = 2, skill3 = 3, skill4 = 4 }
local KINDS = {
  name = "text", description = "text", icon = "string", mana = "whole", cooldown = "amount", stats = "table",
  triggers = "table",
}

---@param id string
---@param fields SkillFields
function defineSkill(id, fields)
  local skill = catalog.skills:draft(id, fields, KINDS, { icon = id, mana = 0, cooldown = 1 })
  mistakes.expect("`action` of a skill", skill.action, "action")
  sheets.checkStats(skill.stats)
  triggers.check(skill.triggers)
  catalog.skills:add(skill)
end

catalog.skills.verify = triggers.verify

function catalog.skills.publish(added)
  catalog.skills:show("skills", function(skill)
    local cost = { stat = "mp", amount = skill.mana, picture = "ui/mana" }
    return { mana = skill.mana, cooldown = skill.cooldown, cost = cost }
  end, added)
end

---Saved. Puts a skill after their role's, in place of the last one that they learnt.
---@param id string
function Player:learn(id)
  self.vars["base.learnt"] = catalog.skills:get(id).id
end

Player.castReadyAt = 0

-- By name and then by skill, so that leaving and coming back cools nothing down.
local skillsReadyAt = {}

local function readyAt(player, skill)
  return skillsReadyAt[player.name] and skillsReadyAt[player.name][skill.id] or 0
end

local function showHotbar(player, nature)
  local shown = {}
  for i, entry in ipairs(nature.hotbar) do
    local at = readyAt(player, entry.skill)
    -- `at` makes each cooldown differ from the one before, so that it is sent.
    shown[i] = { id = entry.skill.id, ready = math.max(at - now(), 0), at = at }
    if entry.level > nature.level then shown[i].locked = entry.level end
  end
  player:show("hotbar", shown)
end

hooks.on("onSheetChanged", function(player, sheet, before)
  if not before or before.nature ~= sheet.nature then showHotbar(player, sheet.nature) end
end)

local function canAct(player)
  return not player:isDown() and not player:isBusy() and not sheets.of(player).stunned
end

local function cast(player, index)
  local nature = player:nature()
  local entry = nature.hotbar[index]
  if not entry then return "You do not know that skill." end
  local skill, mana, most = entry.skill, health.get(player, "mp")
  if entry.level > nature.level then return { "You learn that at level {level}.", level = entry.level } end
  if now() < math.max(player.castReadyAt, readyAt(player, skill)) or not canAct(player) then return end
  if mana < skill.mana then return "Not enough mana." end
  health.set(player, "mp", mana - skill.mana, most)
  skillsReadyAt[player.name] = skillsReadyAt[player.name] or {}
  skillsReadyAt[player.name][skill.id] = now() + skill.cooldown - SLACK
  player.castReadyAt = now() + CAST_SECONDS - SLACK
  showHotbar(player, nature)
  player:setPose("cast", CAST_SECONDS)
  player:startTask(skill.action)
  player:emit("cast", { skill = skill.id, mana = skill.mana })
end

-- By id, or by its place on the bar.
requests.on("cast", function(player, wanted)
  for index, entry in ipairs(player:nature().hotbar) do
    if entry.skill.id == wanted then return cast(player, index) end
  end
  return cast(player, tonumber(wanted) or 0)
end)

hooks.on("onPlayerButton", function(player, button)
  if SKILL_BUTTONS[button] and player:nature().hotbar[SKILL_BUTTONS[button]] then
    requests.make(player, "cast", tostring(SKILL_BUTTONS[button]))
  end
end)
