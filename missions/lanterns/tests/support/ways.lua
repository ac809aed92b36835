-- Finding the way without waiting, so that several bots can walk at once.

local ways = {}

local COMPASS = { [0] = "e", "se", "s", "sw", "w", "nw", "n", "ne" }
local STEPS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }
local ROW = 256

-- The maps form a tree, rooted at the inn.
local BELOW = {
  yard = "inn", village = "yard", elder_house = "village", bamboo = "village", marsh = "bamboo", cave = "bamboo",
  shrine = "cave", cliffs = "shrine", summit = "cliffs", tomb = "marsh", bell_hall = "shrine",
  terraces = "cliffs",
}

function ways.nextMap(from, to)
  local map = to
  while BELOW[map] do
    if BELOW[map] == from then return map end
    map = BELOW[map]
  end
  return BELOW[from]
end

function ways.direction(dx, dy)
  return COMPASS[math.floor(math.atan(dy, dx) / (math.pi / 4) + 0.5) % 8]
end

local function cellAt(x, y)
  return math.floor(y) * ROW + math.floor(x)
end

local charts = {}

---For when the walls or the blockers may have changed.
function ways.forget()
  charts = {}
end

local function chartOf(bot, map)
  if charts[map] then return charts[map] end
  local chart = { blockers = {}, fields = {}, doors = {} }
  chart.floor = setmetatable({}, {
    __index = function(floor, cell)
      floor[cell] = cell >= 0 and not chart.bot:solid(cell % ROW + 0.5, cell // ROW + 0.5)
      return floor[cell]
    end,
  })
  for _, door in ipairs(bot:level().doors) do chart.doors[door.map] = door end
  charts[map] = chart
  return chart
end

local function chartFor(bot, map)
  local chart = chartOf(bot, map)
  chart.bot = bot
  return chart
end

function ways.door(bot, map, to)
  return chartFor(bot, map).doors[to]
end

function ways.noteBlocker(bot, map, entity)
  local chart, cell = chartFor(bot, map), cellAt(entity.x, entity.y)
  if not chart.blockers[cell] then chart.blockers[cell], chart.fields = true, {} end
end

function ways.isClear(bot, from, to)
  local chart = chartFor(bot, from.map)
  local steps = math.ceil(3 * math.max(math.abs(to.x - from.x), math.abs(to.y - from.y)))
  for i = 1, steps - 1 do
    local cell = cellAt(from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps)
    if not chart.floor[cell] or chart.blockers[cell] then return false end
  end
  return true
end

-- Spreads out from the goal only as far as `wanted`, and carries on from there when asked for a farther cell.
local function stepFrom(chart, goal, wanted)
  local field = chart.fields[goal] or { toward = { [goal] = goal }, queue = { goal }, head = 1 }
  chart.fields[goal] = field
  local toward, queue, floor = field.toward, field.queue, chart.floor
  local function isFree(cell) return floor[cell] and not chart.blockers[cell] end
  while not toward[wanted] and queue[field.head] do
    local cell = queue[field.head]
    field.head = field.head + 1
    for _, step in ipairs(STEPS) do
      local across, down = cell + step[1], cell + step[2] * ROW
      local other = across + step[2] * ROW
      local straight = across == cell or down == cell
      if not toward[other] and isFree(other) and (straight or isFree(across) and isFree(down)) then
        toward[other], queue[#queue + 1] = cell, other
      end
    end
  end
  return toward[wanted]
end

---@return string? direction in which to walk; nil when there is no way
function ways.toward(bot, me, goal)
  local here, there = cellAt(me.x, me.y), cellAt(goal.x, goal.y)
  if here == there then return ways.direction(goal.x - me.x, goal.y - me.y) end
  local chart = chartFor(bot, me.map)
  -- What blocked this cell, such as a pot, must be gone.
  if chart.blockers[here] then chart.blockers[here], chart.fields = nil, {} end
  local cell = stepFrom(chart, there, here)
  return cell and ways.direction(cell % ROW + 0.5 - me.x, cell // ROW + 0.5 - me.y)
end

return ways
