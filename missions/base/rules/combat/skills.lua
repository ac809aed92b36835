-- Skills. Each has its time on the server's clock, so pressing more often does nothing more.

local catalog = import("rules/core/catalog.lua")
local health = import("rules/actor/health.lua")
local hooks = import("rules/core/hooks.lua")
local loadout = import("rules/growth/loadout.lua")
local mistakes = import("rules/core/mistakes.lua")
local requests = import("rules/core/requests.lua")
local sheets = import("rules/actor/sheets.lua")
local stats = import("rules/actor/stats.lua")
local triggers = import("rules/actor/triggers.lua")
local now = now

---@class SkillFields: Source Its stats and triggers count while it is on a button.
---@field name? Text
---@field description? Text
---@field icon? string its id by default
---@field mana? integer
---@field cooldown? number
---@field action fun(caster: Player) runs as a task of the caster's, so it may wait

local skills = {}

local SLACK = 0.01 -- so that rounding in the clock never costs a whole tick
local CAST_SECONDS = 0.3
local SKILL_BUTTONS = { "skill1", "skill2", "skill3", "skill4" }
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

local function costOf(skill)
  return catalog.stats.byId.maxMp.dropped and 0 or skill.mana
end

function catalog.skills.publish(added)
  catalog.skills:show("skills", function(skill)
    local cost = { stat = "mp", amount = costOf(skill), picture = catalog.stats.byId.maxMp.picture }
    return { mana = cost.amount, cooldown = skill.cooldown, cost = cost, stats = skill.stats }
  end, added)
end

Player.castReadyAt = 0

-- By name and then by skill, so that leaving and coming back cools nothing down.
local skillsReadyAt = {}

local function readyAt(player, id)
  return skillsReadyAt[player.name] and skillsReadyAt[player.name][id] or 0
end

---@param player Player
---@param id string
---@return table entry for a panel, which counts `ready` down
function skills.describe(player, id)
  local at = readyAt(player, id)
  -- `at` makes each cooldown differ from the one before, so that it is sent.
  return { id = id, ready = math.max(at - now(), 0), at = at }
end

local function showHotbar(player, nature)
  local shown = {}
  for i, entry in ipairs(nature.hotbar) do
    shown[i] = skills.describe(player, entry.skill.id)
    if entry.level > nature.level then shown[i].locked = entry.level end
  end
  player:show("hotbar", shown)
end

hooks.on("onSheetChanged", function(player, sheet, before)
  if not before or before.nature ~= sheet.nature then showHotbar(player, sheet.nature) end
end)

---Brings nearer the time when the skills on their buttons are ready.
---@param seconds number
function Player:hasten(seconds)
  mistakes.expect("the seconds", seconds, "amount")
  local nature, times = sheets.of(self).nature, skillsReadyAt[self.name] or {}
  for _, entry in ipairs(nature.hotbar) do
    local id = entry.skill.id
    times[id] = times[id] and times[id] - seconds
  end
  showHotbar(self, nature)
end

local function canAct(player)
  return not player:isDown() and not player:isBusy() and not sheets.of(player).stunned
end

---Casts it if they are ready to, whether or not they know it, and announces onCast(player, skill).
---@param player Player
---@param skill table
---@return Text? refusal
---@return true? cast
function skills.cast(player, skill)
  if now() < math.max(player.castReadyAt, readyAt(player, skill.id)) or not canAct(player) then return end
  local cost, mana, most = costOf(skill), health.get(player, "mp")
  if mana < cost then return { "Not enough {pool}.", pool = stats.noun("maxMp") } end
  if cost > 0 then health.set(player, "mp", mana - cost, most) end
  local sheet = sheets.of(player)
  skillsReadyAt[player.name] = skillsReadyAt[player.name] or {}
  skillsReadyAt[player.name][skill.id] = now() + skill.cooldown / (1 + sheet.stats.recovery) - SLACK
  player.castReadyAt = now() + CAST_SECONDS - SLACK
  showHotbar(player, sheet.nature)
  hooks.announce("onCast", player, skill)
  player:setPose("cast", CAST_SECONDS)
  player:startTask(skill.action)
  player:emit("cast", { skill = skill.id, mana = cost })
  return nil, true
end

-- By id, or by its place on the bar.
requests.on("cast", function(player, wanted)
  local nature = player:nature()
  local onBar = nature.hotbar[loadout.find(nature.hotbar, wanted) or tonumber(wanted)]
  local entry = onBar or nature.known[loadout.find(nature.known, wanted)]
  if not entry then return "You do not know that skill." end
  if entry.level > nature.level then return { "You learn that at level {level}.", level = entry.level } end
  if not onBar then return "That skill is not on a button." end
  return skills.cast(player, entry.skill)
end)

for place, button in ipairs(SKILL_BUTTONS) do
  hooks.onButtons({ button }, function(player)
    if player:nature().hotbar[place] then requests.make(player, "cast", tostring(place)) end
  end)
end

return skills
