-- What a move does, and what states do as turns go by, beat by beat.

local definitions = import("battles/definitions.lua")
local stage = import("battles/stage.lua")
local tactics = import("battles/tactics.lua")
local text = import("rules/core/text.lua")

local moves = {}

local WEAK, RESISTED, CRITICAL, SPREAD = 1.5, 0.5, 1.75, 0.1
local WIND_UP_SECONDS, HIT_SECONDS, LAST_HIT_SECONDS = 0.45, 0.28, 0.7

local function breakIntent(battle, target, element)
  if not (element and target.intent and target.intent.move.brokenBy == element) then return false end
  target.turns, target.due = target.turns + 1, target.due + target:pace()
  tactics.intend(battle, target)
  return true
end

local function strike(battle, user, target, move)
  local isWeak, resists = target:lists("weak", move.element), target:lists("resists", move.element)
  local isCritical = random() < user:stat("crit")
  local opened = move.element and target:shed(function(state) return state.endedBy == move.element end)
  local factor = (isWeak and WEAK or resists and RESISTED or 1) * (isCritical and CRITICAL or 1) * target:stat("harm")
  local damage = user:stat("attack") * move.power * 20 / (20 + target:stat("defence")) * factor
  damage = math.max(1, math.floor(damage * (1 + SPREAD * (2 * random() - 1)) + 0.5))
  target:addHealth(-damage)
  local broke = breakIntent(battle, target, move.element) or opened
  local isTelling = broke or isWeak or isCritical
  return {
    hurt = true, number = damage, colour = isTelling and "accent" or not target.isFoe and "bad" or nil,
    note = broke and "Broken!" or isWeak and "Weak spot!" or isCritical and "Critical!"
      or (resists or target:stat("harm") < 1) and "Blocked" or nil,
  }, isTelling
end

local function affect(battle, target, move, gesture)
  if move.heal and (move.target == "fallen" or not target:isDown()) then
    if target:isDown() then target.due = battle.clock + target:pace() / 2 end
    gesture.number, gesture.colour = math.ceil(target.stats.maxHp * move.heal), "good"
    target:addHealth(gesture.number)
    if target.isFoe and not target.intent then tactics.intend(battle, target) end
  end
  if move.cures then target:shed(function(state) return state.harmful end) end
  if move.energy then target:addEnergy(move.energy) end
  if move.delay then target.due = target.due + target:pace() * move.delay end
  local note = move.energy and { "Energy +{count}", count = move.energy } or move.delay and "Put back"
  if move.state and not target:isDown() then
    note = target:addState(move.state) and definitions.get("state", move.state).name or "Unaffected"
  end
  gesture.note, gesture.colour = gesture.note or note, gesture.colour or not gesture.number and "magic" or nil
end

local function soundOf(move, isTelling)
  return move.sound or isTelling and "crit" or move.power and "hit" or move.heal and "heal" or "cast"
end

local function recoil(battle, user, target, thorns, damage)
  local amount = math.ceil(damage * thorns)
  user:addHealth(-amount)
  stage.play(battle, {
    seconds = LAST_HIT_SECONDS, sound = "hurt", message = { "{name} hurts to touch!", name = target.name },
  },
    { [user] = { hurt = true, number = amount, colour = "bad" } })
end

---Waits while it plays.
---@param battle Battle
---@param user Fighter
---@param move table
---@param targets Fighter[]
function moves.perform(battle, user, move, targets)
  local message = { "{name}: {move}", name = user.name, move = text.value(move.name) }
  local beside = move.power and move.target == "foe" and not move.ranged and targets[1] or nil
  local motion, thorns, dealt = move.power and "attack" or "cast", beside and beside:trait("thorns"), 0
  user:addEnergy(move.gain - move.cost)
  stage.play(battle, { seconds = WIND_UP_SECONDS, message = message, sound = beside and "swing" or nil },
    { [user] = { beside = beside, motion = motion, phase = 0 } })
  for hit = 1, move.hits do
    local gestures, isTelling, isLast = {}, false, true
    for _, target in ipairs(targets) do
      local gesture, told = {}, false
      if move.power and not target:isDown() then gesture, told = strike(battle, user, target, move) end
      dealt, isTelling = dealt + (gesture.number or 0), isTelling or told
      isLast = isLast and (hit == move.hits or target:isDown())
      gestures[target], gesture.effect = gesture, move.effect or move.heal and "heal" or move.power and "hit" or nil
    end
    for _, target in ipairs(isLast and targets or {}) do
      affect(battle, target, move, gestures[target])
      if move.action then move.action(user, target, battle) end
    end
    gestures[user] = gestures[user] or {}
    gestures[user].beside, gestures[user].motion, gestures[user].phase = beside, motion, 0.5
    if move.power and targets[1] and targets[1]:isDown() then
      battle.party:hear(targets[1].isFoe and "monster_die" or "fall")
    end
    stage.play(battle, {
      seconds = isLast and LAST_HIT_SECONDS or HIT_SECONDS, message = message, sound = soundOf(move, isTelling),
      quake = isTelling or tactics.isHeavy(move),
    }, gestures)
    if isLast then break end
  end
  if thorns then recoil(battle, user, beside, thorns, dealt) end
end

---Waits while the states that it has as its turn begins take effect. Each then has one turn less to run.
---@param battle Battle
---@param actor Fighter
---@return boolean acts false when it loses the turn
function moves.beginTurn(battle, actor)
  actor:shed(function(_, left) return left == 0 end)
  local skips
  for _, held in ipairs(actor.states) do
    local state = held.state
    held.left, skips = held.left - 1, skips or state.skips and state
    if state.drain and not actor:isDown() then
      local amount, hurts = math.ceil(actor.stats.maxHp * math.abs(state.drain)), state.drain > 0
      actor:addHealth(hurts and -amount or amount)
      stage.play(battle, { seconds = LAST_HIT_SECONDS, sound = hurts and "hurt" or "heal" },
        { [actor] = { hurt = hurts, number = amount, note = state.name, colour = hurts and "bad" or "good" } })
    end
  end
  if skips and not actor:isDown() then
    stage.play(battle, { seconds = LAST_HIT_SECONDS, message = { "{name} loses a turn.", name = actor.name } },
      { [actor] = { note = skips.name, colour = "magic" } })
  end
  return not (skips or actor:isDown())
end

---Ends the states whose last turn this was.
---@param actor Fighter
function moves.endTurn(actor)
  actor:shed(function(state, left) return left == 0 and state.turns > 0 end)
end

return moves
