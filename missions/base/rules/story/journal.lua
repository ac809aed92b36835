-- Each player's journal, the quest that they track, and the notices of what has changed in it.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local steps = import("rules/story/steps.lua")
local text = import("rules/core/text.lua")
local protect = protect

local PAGE = 32 -- quests
local GROUP = 1 << 20 -- ranks; more quests than Lua has memory for

-- A step that is over may read what is gone, such as the seconds left on a timer.
local function objectiveOf(step, isOver)
  if not step[2] then return text.field((not isOver and steps.nextPart(step) or step.parts[#step.parts])[2]) end
  if type(step[2]) ~= "function" then return text.field(step[2]) end
  local ok, objective = (isOver and pcall or protect)(step[2])
  return ok and text.field(objective) or step[1]
end

local function locate(target)
  if type(target) == "function" then target = target() end
  if not target then return nil end
  local map, x, y = world:map(target.map), target.x, target.y
  local found, object = pcall(world.object, world, map, target.object)
  if found and object:exists() then map, x, y = object:map(), object:position() end
  if not (x and y) then x, y = map:spawnPoint() end
  return { map = map.name, x = x, y = y }
end

local function targetOf(step)
  local ok, target = protect(locate, step and ((steps.nextPart(step) or step).target or step.target))
  return ok and target or nil
end

-- Parts with one objective are counted on one line.
local function partsOf(step)
  local lines, byObjective = {}, {}
  for _, part in ipairs(step.parts) do
    local line = byObjective[part[2]]
    if not line then
      line = { text = text.field(part[2]), count = 0, total = 0 }
      byObjective[part[2]], lines[#lines + 1] = line, line
    end
    line.total, line.count = line.total + 1, line.count + (world.vars[part[1]] and 1 or 0)
  end
  return lines
end

local LOST = { "?", "This step is no longer in the mission." }

local function entryFor(quest, stepName)
  local failed = quest:isFailed()
  local step = not failed and stepName ~= "done" and (quest.steps[quest.order[stepName]] or LOST) or nil
  local entry = {
    id = quest.id, title = text.field(quest.title), objective = step and objectiveOf(step), target = targetOf(step),
    step = stepName, done = not step, failed = failed or nil, main = quest.main, past = {},
    recap = { text.field(quest.recap) }, parts = step and step.parts and partsOf(step) or nil,
    isPart = step and not step[2] or nil,
  }
  for _, name in ipairs(quest:past()) do
    local past = quest.steps[quest.order[name]]
    for _, line in ipairs(past[2] and { { text = objectiveOf(past, true) } } or partsOf(past)) do
      table.insert(entry.past, line.text)
    end
    entry.recap[#entry.recap + 1] = text.field(past.recap)
  end
  return entry
end

local function tell(player, entry, before)
  player:hear(entry.done and not entry.failed and "quest_done" or "quest")
  if entry.failed then
    player:notify { "Quest failed: {title}", title = text.value(entry.title) }
  elseif entry.done then
    player:notify { "Quest complete: {title}", title = text.value(entry.title) }
  elseif not before or before.done then
    player:notify { "New quest: {title}", title = text.value(entry.title) }
  else
    player:notify { "Next: {objective}", objective = text.value(entry.objective) }
  end
end

---@class Journal What one player was last shown.
---@field player Player
---@field entries table<integer, table> the rows, by rank: main quests, then the others, then those that have ended
---@field size integer how many there are
---@field counts table<integer, integer> a Fenwick tree over the ranks, which finds a row without shifting the others
---@field byId table<string, { quest: Quest, entry: table, rank: integer, saved: any, trail: any }>
---@field committed table<string, string> the steps last shown outside a scene, to which a rollback goes back in silence
---@field tracked? string the id of the quest that they have chosen
---@field pages { first: integer, last: integer, hasRun?: boolean }[] runs of quests, each with an observer

local function rowFor(journal, rank)
  local row, node = 1, rank - 1
  while node > 0 do row, node = row + (journal.counts[node] or 0), node & (node - 1) end
  return row
end

local function setRow(journal, rank, entry)
  local change, node = entry and 1 or -1, rank
  journal.entries[rank], journal.size = entry, journal.size + change
  while node <= 3 * GROUP do
    journal.counts[node] = (journal.counts[node] or 0) + change
    node = node + (node & -node)
  end
end

local function showRows(journal, rank, count)
  local player = journal.player
  local ok, size = pcall(player.showRows, player, "journal", rowFor(journal, rank), count, { journal.entries[rank] })
  if ok and size == journal.size then return end
  -- The mission may have shown something else under this name.
  local rows = {}
  for row = 1, journal.size do rows[row] = false end
  for each, entry in pairs(journal.entries) do rows[rowFor(journal, each)] = entry end
  player:show("journal", rows)
end

local function showTracked(journal)
  local row = journal.byId[journal.tracked]
  journal.player:showField("guide", "row", row and not row.entry.done and rowFor(journal, row.rank) or nil)
end

local function move(journal, old, new)
  if old and new and old.rank == new.rank then
    journal.entries[new.rank] = new.entry
    return showRows(journal, new.rank, 1)
  end
  if old then
    setRow(journal, old.rank, nil)
    showRows(journal, old.rank, 1)
  end
  if not new then return end
  setRow(journal, new.rank, new.entry)
  showRows(journal, new.rank, 0)
end

---Whether its entry can change while it stays at that step.
local function isLive(quest, stepName)
  for _, step in ipairs(quest.steps) do
    if type(step[2]) == "function" or step[1] == stepName and (step.target or step.parts) then return true end
  end
end

local function refresh(journal, index, isNews, isCommitted)
  local id = catalog.quests.ids[index]
  local quest, old, committed = catalog.quests.byId[id], journal.byId[id], journal.committed[id]
  local step = quest:step()
  if isCommitted then journal.committed[id] = step end
  if not step and not old then return end
  local saved, trail = world.vars[quest.variable], world.vars[quest.trailVariable]
  if old and old.quest == quest and old.saved == saved and old.trail == trail and not isLive(quest, step) then
    return
  end
  local entry = step and entryFor(quest, step)
  local rank = entry and (entry.done and 2 or quest.main and 0 or 1) * GROUP + index
  journal.byId[id] = entry and { quest = quest, entry = entry, rank = rank, saved = saved, trail = trail }
  move(journal, old, journal.byId[id])
  if journal.tracked then showTracked(journal) end
  if isNews and step and step ~= committed and step ~= (old and old.entry.step) then
    tell(journal.player, entry, old and old.entry)
  end
end

---Gives an observer to each quest that has none, so that a change costs a page of quests and not all of them.
local function cover(journal, isNews)
  local pages, count = journal.pages, #catalog.quests.ids
  local last = pages[#pages] or { last = 0, hasRun = true }
  if not last.hasRun then last.last = math.min(count, last.first + PAGE - 1) end
  for first = last.last + 1, count, PAGE do
    local page = { first = first, last = math.min(count, first + PAGE - 1) }
    table.insert(pages, page)
    journal.player:observe(function()
      local isCommitted = not page.hasRun or not journal.player:isBusy()
      for index = page.first, page.last do refresh(journal, index, isNews or page.hasRun, isCommitted) end
      page.hasRun = true
    end, { clock = true, upkeep = true })
  end
end

Player.journalShown = false

local function trackedVariable()
  return "base.tracked." .. world.mission
end

---Saved. Their HUD and maps show the way for that quest while it is under way, and otherwise for the first.
---@param id string?
function Player:track(id)
  self.vars[trackedVariable()] = id and catalog.quests:get(id).id
end

hooks.on("onPlayerSpawned", function(player)
  player.journalShown = { player = player, entries = {}, size = 0, counts = {}, byId = {}, committed = {}, pages = {} }
  player:show("journal", {})
  cover(player.journalShown, false)
  player:observe(function()
    player.journalShown.tracked = player.vars[trackedVariable()]
    showTracked(player.journalShown)
  end, { upkeep = true })
end)

function catalog.quests.publish()
  for _, player in ipairs(world:players()) do
    if player.journalShown then cover(player.journalShown, true) end
  end
end
