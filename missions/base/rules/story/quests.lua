-- Quests. Progress belongs to the world: one variable for each quest holds the name of its step. One that has left
-- the order of its steps also keeps a trail of them, and one that has been done and reset a count of those rounds.

local catalog = import("rules/core/catalog.lua")
local mistakes = import("rules/core/mistakes.lua")
local rewards = import("rules/story/rewards.lua")
local steps = import("rules/story/steps.lua")
local triggers = import("rules/actor/triggers.lua")

---@alias Target { map: string, object?: string, x?: number, y?: number }

---@class Part
---@field [1] string the world variable that is set once it is done
---@field [2] Text its objective
---@field target? Target|fun(): Target?

---@class Step
---@field [1] string its name
---@field [2]? Text|fun(): Text its objective; a function's is kept up to date. By default, that of its next part
---@field parts? Part[] done in any order; the quest goes on when all are
---@field recap? Text what happened in it, for someone who was not there
---@field target? Target|fun(): Target? where to go
---@field triggers? Trigger[] they hear every actor while the quest is at this step
---@field task? fun() runs while the quest is at this step, and from its first line again after a restart
---@field puzzle? string names the bot function, in tests/puzzles, that plays this step for the solver

---@class QuestFields
---@field title Text
---@field steps Step[]
---@field reward? table<string, integer> counts by item, and `xp`
---@field main? boolean listed first
---@field missable? boolean the solver need not find that it can always be finished
---@field recap? Text how it began

---@class Quest: QuestFields
---@field id string
---@field order table<string, integer> the place of each step, and of "done"
local Quest = {}
Quest.__index = Quest

local KINDS = { title = "text", steps = "table", reward = "table", main = "flag", missable = "flag", recap = "text" }
local STEP_KINDS = { recap = "text", parts = "table", triggers = "table", task = "action", puzzle = "string" }
local FAILED = "failed\n" -- and then the step at which it did

local function checkTarget(target)
  if target and type(target) ~= "function" then mistakes.expect("a target", target, "table") end
end

local function checkParts(parts)
  if not parts[1] then mistakes.raise("`parts` needs at least one part") end
  for _, part in ipairs(parts) do
    mistakes.expect("a part", part, "table")
    mistakes.expect("a part's variable", part[1], "string")
    mistakes.expect("a part's objective", part[2], "text")
    if part[3] ~= nil then mistakes.raise("a part has a variable and an objective, and then `target = ...`") end
    checkTarget(part.target)
  end
end

local function orderOf(list)
  local order = { done = #list + 1 }
  if #list == 0 then mistakes.raise("a quest needs at least one step") end
  for i, step in ipairs(list) do
    mistakes.expectFields("a step", step, STEP_KINDS)
    triggers.check(step.triggers)
    checkTarget(step.target)
    if step.parts then checkParts(step.parts) end
    mistakes.expect("a step's name", step[1], "string")
    local mayLack = step.parts and step[2] == nil
    if type(step[2]) ~= "function" and not mayLack then mistakes.expect("a step's objective", step[2], "text") end
    if order[step[1]] then mistakes.raise(('the step name "%s" is taken'):format(step[1])) end
    order[step[1]] = i
  end
  return order
end

---@param id string
---@param fields QuestFields
function defineQuest(id, fields)
  local new = setmetatable(catalog.quests:draft(id, fields, KINDS, { title = id, steps = {}, reward = {} }), Quest)
  rewards.check(new.reward)
  new.order, new.variable = orderOf(new.steps), "base.quest." .. id
  new.trailVariable, new.roundsVariable = "base.trail." .. id, "base.rounds." .. id
  new.previousVariable = "base.previous." .. id
  local function timesEarned() return (tonumber(world.vars[new.roundsVariable]) or 0) + (new:isDone() and 1 or 0) end
  new.payment = {
    name = "quest." .. id, goods = new.reward, timesEarned = timesEarned,
    isEarned = function() return timesEarned() > 0 end,
  }
  catalog.quests:add(new)
  rewards.offer(new.payment)
  steps.bringToLife(new)
end

local function verifyTarget(target, place)
  if type(target) ~= "table" then return end
  local found, why = pcall(target.object and world.object or world.map, world, target.map, target.object)
  if not found then mistakes.raise(why, place) end
end

function catalog.quests.verify(definition)
  rewards.verify(definition.reward, definition.place)
  for _, step in ipairs(definition.steps) do
    triggers.verify { triggers = step.triggers, place = definition.place }
    verifyTarget(step.target, definition.place)
    for _, part in ipairs(step.parts or {}) do verifyTarget(part.target, definition.place) end
  end
end

---@param id string
---@return Quest
function quest(id)
  return catalog.quests:get(id)
end

---@return string? step where it is, or where it failed; a save may be at one that an edit has since removed
---@return boolean failed
local function position(self)
  local step = world.vars[self.variable]
  if step == nil or self.order[step] then return step, false end
  step = tostring(step)
  if step:sub(1, #FAILED) == FAILED then return step:sub(#FAILED + 1), true end
  return step, false
end

---How many steps lie behind it, if it has kept to their order.
local function stepsBehind(self, step)
  if self.order[step] then return self.order[step] - 1 end
  return step and self.order[world.vars[self.previousVariable]] or 0
end

---@return string? step nil before it starts, and "done" or "failed" at the end
function Quest:step()
  local step, failed = position(self)
  return failed and "failed" or step
end

---@return boolean
function Quest:isDone()
  return self:step() == "done"
end

---@return boolean
function Quest:isFailed()
  return (select(2, position(self)))
end

---@return string[] names the steps that it has come through to where it is, in that order
function Quest:past()
  local step, past, trail = position(self), {}, world.vars[self.trailVariable]
  if step and type(trail) == "string" then
    for name in trail:gmatch("([^\n]*)\n") do past[#past + 1] = self.order[name] and name ~= step and name or nil end
  elseif step then
    for i = 1, stepsBehind(self, step) do past[i] = self.steps[i][1] end
  end
  return past
end

---@param step string
---@return boolean reached true at that step and ever after, but not for one that it jumped over
function Quest:reached(step)
  local place, current = mistakes.lookUp("step", step, self.order), position(self)
  local trail = current and world.vars[self.trailVariable]
  if type(trail) ~= "string" then return step == current or place <= stepsBehind(self, current) end
  return step == current or ("\n" .. trail):find("\n" .. step .. "\n", 1, true) ~= nil
end

---@return boolean started false when it had been already
function Quest:start()
  if self:step() then return false end
  world.vars[self.variable] = self.steps[1][1]
  return true
end

---The step that it is at, unless it has not started or has ended.
local function openStep(self)
  local step, failed = position(self)
  return not failed and step ~= "done" and step or nil
end

---Goes on to another step. At "done", which follows the last, it pays its reward.
---@param from? string the step that it must be at
---@param to? string any step, or "done"; the next by default
---@return boolean advanced
function Quest:advance(from, to)
  if from ~= nil then mistakes.lookUp("step", from, self.order) end
  if to ~= nil then mistakes.lookUp("step", to, self.order) end
  local step = openStep(self)
  if not step or from and from ~= step or not (to or self.order[step]) then return false end
  local following = self.order[step] and (self.steps[self.order[step] + 1] or { "done" })[1]
  to = to or following
  if to ~= following or world.vars[self.trailVariable] then
    local trail = self:past()
    trail[#trail + 1] = step
    world.vars[self.trailVariable] = table.concat(trail, "\n") .. "\n"
  end
  if self.order[to] <= (self.order[step] or 0) then steps.noteReturn(self) end
  world.vars[self.variable], world.vars[self.previousVariable] = to, to ~= "done" and step or nil
  if to == "done" then rewards.earn(self.payment) end
  return true
end

---Ends it with no reward.
---@param from? string the step that it must be at
---@return boolean failed false unless it was under way
function Quest:fail(from)
  if from ~= nil then mistakes.lookUp("step", from, self.order) end
  local step = openStep(self)
  if not step or from and from ~= step then return false end
  world.vars[self.variable] = FAILED .. step
  return true
end

---Makes it as it was before it started. It pays again each time that it is done.
---@return boolean reset false when it had not started
function Quest:reset()
  if not self:step() then return false end
  if self:isDone() then world:add(self.roundsVariable, 1) end
  world.vars[self.variable], world.vars[self.trailVariable], world.vars[self.previousVariable] = nil, nil, nil
  steps.noteReturn(self)
  return true
end
