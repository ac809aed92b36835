-- What those do whom nobody commands: foes by their habits, and the heroes of players who are away by common sense.

local definitions = import("battles/definitions.lua")

local tactics = {}

local HURT, HEAVY_POWER = 0.45, 2

---@param move table
---@return boolean single whether its user picks one target out of several
function tactics.picksOne(move)
  return move.target == "foe" or move.target == "friend" or move.target == "fallen"
end

---@param move table
---@return boolean heavy whether it is worth guarding against
function tactics.isHeavy(move)
  return (move.power or 0) * move.hits >= HEAVY_POWER
end

local function weakest(fighters)
  local found = fighters[1]
  for _, fighter in ipairs(fighters) do
    if fighter:health() < found:health() then found = fighter end
  end
  return found
end

---Settles what a foe will do on its next turn, for all to see.
---@param battle Battle
---@param foe Fighter
function tactics.intend(battle, foe)
  local habit, definition = foe.definition.habit, foe.definition
  local id = type(habit) == "function" and habit(foe, battle) or type(habit) == "table"
    and habit[foe.turns % #habit + 1]
  local move = definitions.get("move", id or "nil", definition.place)
  local candidates = tactics.picksOne(move) and battle:candidates(foe, move) or {}
  local isRandom = candidates[1] and move.target == "foe" and definition.picks == "anyone"
  foe.intent = { move = move, target = isRandom and candidates[random(#candidates)] or weakest(candidates) }
end

---Whom a foe's move would reach now: its own pick may have fallen, or another may be taunting it.
---@param battle Battle
---@param foe Fighter
---@return Fighter[]
function tactics.intendedTargets(battle, foe)
  local candidates = battle:candidates(foe, foe.intent.move)
  if not tactics.picksOne(foe.intent.move) then return candidates end
  for _, fighter in ipairs(candidates) do
    if fighter == foe.intent.target then return { fighter } end
  end
  return { weakest(candidates) }
end

local function isThreatened(battle, hero)
  for _, foe in ipairs(battle.foes) do
    local isComing = foe.intent and tactics.isHeavy(foe.intent.move) and not foe:trait("skips")
      and foe.due <= hero.due + hero:pace()
    for _, target in ipairs(isComing and tactics.intendedTargets(battle, foe) or {}) do
      if target == hero then return true end
    end
  end
  return false
end

local function worthOn(move, target)
  if move.heal then return target:health() < HURT and 4 or 0 end
  if not (move.power and target.isFoe) then return 0 end
  local breaks = move.element and target.intent and target.intent.move.brokenBy == move.element
  local factor = target:lists("weak", move.element) and 1.5 or target:lists("resists", move.element) and 0.5 or 1
  return move.power * move.hits * factor * target:stat("harm") + (breaks and 5 or 0) + 0.1 * (1 - target:health())
end

---A sound move for a hero. It never uses up an item.
---@param battle Battle
---@param hero Fighter
---@return table move
---@return Fighter[] targets
function tactics.choose(battle, hero)
  local best, bestMove, bestTargets = isThreatened(battle, hero) and 3.5 or 0, definitions.get("move", "guard"),
    { hero }
  local function consider(move, targets)
    local worth = 0
    for _, target in ipairs(targets) do worth = worth + worthOn(move, target) end
    if worth > best then best, bestMove, bestTargets = worth, move, targets end
  end
  for _, move in ipairs(hero.moves) do
    local candidates = move.cost <= hero.energy and not move.item and battle:candidates(hero, move) or {}
    if not tactics.picksOne(move) then consider(move, candidates) end
    for _, target in ipairs(tactics.picksOne(move) and candidates or {}) do consider(move, { target }) end
  end
  return bestMove, bestTargets
end

return tactics
