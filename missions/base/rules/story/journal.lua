-- Each player's journal, and the notices of what has changed in it.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local text = import("rules/core/text.lua")
local protect = protect

local function objectiveOf(step)
  if type(step[2]) ~= "function" then return text.field(step[2]) end
  local ok, objective = protect(step[2])
  return ok and text.field(objective) or step[1]
end

local function locate(target)
  if type(target) == "function" then target = target() end
  if not target then return nil end
  local map, x, y = world:map(target.map), target.x, target.y
  local object = target.object and map:find(target.object)
  if object then x, y = object:position() end
  if not (x and y) then x, y = map:spawnPoint() end
  return { map = map.name, x = x, y = y }
end

local function targetOf(step)
  local ok, target = protect(locate, step and step.target)
  return ok and target or nil
end

local function entryFor(quest, stepName)
  local index = quest.order[stepName]
  local step = quest.steps[index]
  local entry = {
    id = quest.id, title = text.field(quest.title), objective = step and objectiveOf(step), target = targetOf(step),
    step = stepName, done = not step, main = quest.main, past = {}, recap = { text.field(quest.recap) },
  }
  for i = 1, index - 1 do
    entry.past[i] = objectiveOf(quest.steps[i])
    entry.recap[#entry.recap + 1] = text.field(quest.steps[i].recap)
  end
  return entry
end

-- Main quests, then the others, then those that are done.
local function entries()
  local groups, all = { {}, {}, {} }, {}
  for quest in catalog.quests:each() do
    local step = quest:step()
    if step then table.insert(groups[step == "done" and 3 or quest.main and 1 or 2], entryFor(quest, step)) end
  end
  for _, group in ipairs(groups) do table.move(group, 1, #group, #all + 1, all) end
  return all
end

local function tell(player, entry, isNew)
  player:hear(entry.done and "quest_done" or "quest")
  if entry.done then
    player:notify { "Quest complete: {title}", title = text.value(entry.title) }
  elseif isNew then
    player:notify { "New quest: {title}", title = text.value(entry.title) }
  else
    player:notify { "Next: {objective}", objective = text.value(entry.objective) }
  end
end

hooks.on("onPlayerSpawned", function(player)
  local before
  player:observe(function()
    local journal, progress = entries(), {}
    for _, entry in ipairs(journal) do
      progress[entry.id] = catalog.quests.byId[entry.id].order[entry.step]
      if before and progress[entry.id] > (before[entry.id] or 0) then tell(player, entry, not before[entry.id]) end
    end
    before = progress
    player:show("journal", journal)
  end)
end)
