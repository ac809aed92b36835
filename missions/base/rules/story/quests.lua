-- Quests. Progress belongs to the world: one variable for each quest holds the name of its step.

local catalog = import("rules/core/catalog.lua")
local mistakes = import("rules/core/mistakes.lua")
local rewards = import("rules/story/rewards.lua")

---@alias Target { map: string, object?: string, x?: number, y?: number }

---@class Step
---@field [1] string its name
---@field [2] Text|fun(): Text its objective; a function's is kept up to date
---@field recap? Text what happened in it, for someone who was not there
---@field target? Target|fun(): Target? where to go

---@class QuestFields
---@field title Text
---@field steps Step[]
---@field reward? table<string, integer> counts by item, and `xp`
---@field main? boolean listed first
---@field recap? Text how it began

---@class Quest: QuestFields
---@field id string
---@field order table<string, integer> the place of each step, and of "done"
local Quest = {}
Quest.__index = Quest

local KINDS = { title = "text", steps = "table", reward = "table", main = "flag", recap = "text" }

local function orderOf(steps)
  local order = { done = #steps + 1 }
  if #steps == 0 then mistakes.raise("a quest needs at least one step") end
  for i, step in ipairs(steps) do
    mistakes.expectFields("a step", step, { recap = "text" })
    if step.target and type(step.target) ~= "function" then mistakes.expect("a step's target", step.target, "table") end
    mistakes.expect("a step's name", step[1], "string")
    if type(step[2]) ~= "function" then mistakes.expect("a step's objective", step[2], "text") end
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
  new.payment = { name = "quest." .. id, goods = new.reward, isEarned = function() return new:isDone() end }
  catalog.quests:add(new)
  rewards.offer(new.payment)
end

function catalog.quests.verify(definition)
  rewards.verify(definition.reward, definition.place)
  for _, step in ipairs(definition.steps) do
    local target = step.target
    if type(target) == "table" then
      local found, why = pcall(target.object and world.object or world.map, world, target.map, target.object)
      if not found then mistakes.raise(why, definition.place) end
    end
  end
end

---@param id string
---@return Quest
function quest(id)
  return catalog.quests:get(id)
end

---@return string? step nil before it starts, and "done" at the end
function Quest:step()
  local step = world.vars[self.variable]
  -- A save may be at a step that an edit has since removed. Starting over keeps the quest finishable.
  if step ~= nil and not self.order[step] then return self.steps[1][1] end
  return step
end

---@return boolean
function Quest:isDone()
  return self:step() == "done"
end

---@param step string
---@return boolean reached true at that step and ever after
function Quest:reached(step)
  return mistakes.lookUp("step", step, self.order) <= (self.order[self:step()] or 0)
end

---@return boolean started false when it had been already
function Quest:start()
  if self:step() then return false end
  world.vars[self.variable] = self.steps[1][1]
  return true
end

---Goes on to the next step. After the last the quest is done, and pays its reward.
---@param from? string the step that it must be at
---@return boolean advanced
function Quest:advance(from)
  if from ~= nil then mistakes.lookUp("step", from, self.order) end
  local step = self:step()
  if not step or step == "done" or from and from ~= step then return false end
  local following = self.steps[self.order[step] + 1]
  world.vars[self.variable] = following and following[1] or "done"
  if not following then rewards.earn(self.payment) end
  return true
end
