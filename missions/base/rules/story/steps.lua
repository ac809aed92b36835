-- The `parts`, `triggers` and `task` of a quest's step. All follow from the quest's variable, so a restart, a rollback
-- or an edit from the console leaves them live exactly while it is at that step.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local triggers = import("rules/actor/triggers.lua")
local observe, peek, startTask = observe, peek, startTask

local steps = {}

local UPKEEP = { upkeep = true }

local function isCurrent(quest)
  return catalog.quests.byId[quest.id] == quest
end

local function listen(quest, step)
  local function isLive() return isCurrent(quest) and peek(quest.step, quest) == step[1] end
  for _, trigger in ipairs(step.triggers or {}) do triggers.addDerived(trigger, isLive) end
end

local function keepTaskRunning(quest)
  local name, lap, run = nil, nil, 0
  observe(function()
    if name == quest:step() and lap == world.vars[quest.lapVariable] then return end
    name, lap, run = quest:step(), world.vars[quest.lapVariable], run + 1
    local step, ownRun = quest.steps[quest.order[name]], run
    if not (step and step.task) then return end
    startTask(step.task, {
      during = function()
        return ownRun == run and isCurrent(quest) and name == quest:step() and lap == world.vars[quest.lapVariable]
      end,
    })
  end, UPKEEP)
end

---@param step Step
---@return Part? part the first that is not done
function steps.nextPart(step)
  for _, part in ipairs(step.parts or {}) do
    if not world.vars[part[1]] then return part end
  end
end

-- No scene reads another part's variable, so friends can do them all at once.
local function advanceOnParts(quest, step)
  observe(function()
    if not steps.nextPart(step) and isCurrent(quest) then quest:advance(step[1]) end
  end, UPKEEP)
end

---@param quest Quest
function steps.bringToLife(quest)
  for _, step in ipairs(quest.steps) do
    listen(quest, step)
    if step.parts then advanceOnParts(quest, step) end
    if step.task then quest.lapVariable = "base.lap." .. quest.id end
  end
  if quest.lapVariable then keepTaskRunning(quest) end
end

---For a quest that goes back. It may come to the same step again at once, and its task must still begin afresh.
---@param quest Quest
function steps.noteReturn(quest)
  -- Only a change matters, and a count without end would give a repeating quest endless states.
  if quest.lapVariable then world.vars[quest.lapVariable] = (tonumber(world.vars[quest.lapVariable]) or 0) % 3 + 1 end
end

local function reviewParts(quest, step, report, lacks)
  for _, part in ipairs(step.parts or {}) do
    local lack = lacks("world variable", part[1])
    if lack then report("warning", ("%s: a part names an %s: nothing sets it"):format(quest.place, lack)) end
  end
end

hooks.on("onAllChecked", function(report, lacks)
  for quest in catalog.quests:each() do
    for _, step in ipairs(quest.steps) do reviewParts(quest, step, report, lacks) end
  end
end)

return steps
