-- A player's nature is what they are before gear and buffs. It follows from their role and level, and from what they
-- have chosen: the skills on their bar, their talents and their difficulty.

local catalog = import("rules/core/catalog.lua")
local difficulty = import("rules/growth/difficulty.lua")
local loadout = import("rules/growth/loadout.lua")
local sheets = import("rules/actor/sheets.lua")
local talents = import("rules/growth/talents.lua")

---@class Nature: Source Never changed once made.
---@field role table
---@field level integer
---@field known KnownSkill[]
---@field hotbar KnownSkill[]
---@field talents table<string, true> those that they have
---@field points integer left to spend
---@field sources Source[] the skills that they can cast, their talents and their difficulty

local USUAL_SPEED = 4.5

local function make(nature)
  local role, level, sources = nature.role, nature.level, {}
  nature.revision, nature.sources = catalog.revision, sources
  nature.stats, nature.triggers = sheets.grown(role.stats, role.growth, level), role.triggers
  if not role.stats.speed then nature.stats.speed = USUAL_SPEED end
  nature.known, nature.hotbar = loadout.arrange(role, nature.learnt, nature.bar)
  for _, entry in ipairs(nature.hotbar) do
    if entry.level <= level then sources[#sources + 1] = entry.skill end
  end
  local held = talents.held(role, level, nature.taken)
  nature.talents, nature.points = {}, talents.pointsAt(role, level) - #held
  for _, talent in ipairs(held) do nature.talents[talent.id], sources[#sources + 1] = true, talent end
  local chosen = difficulty.byId[nature.difficulty]
  sources[#sources + 1], nature.scale = chosen, chosen and chosen.scale
  return nature
end

Player.lastNature = {}

---@return Nature
function Player:nature()
  local vars, last = self.vars, self.lastNature
  local role, level = catalog.roles.byId[self:role()], vars["base.level"] or 1
  local learnt, bar = vars["base.learnt"], vars["base.bar"]
  local taken, chosen = vars["base.talents"], vars["base.difficulty"]
  if last.role ~= role or last.level ~= level or last.learnt ~= learnt or last.bar ~= bar or last.taken ~= taken
      or last.difficulty ~= chosen or last.revision ~= catalog.revision then
    last = make { role = role, level = level, learnt = learnt, bar = bar, taken = taken, difficulty = chosen }
    self.lastNature = last
  end
  return last
end
