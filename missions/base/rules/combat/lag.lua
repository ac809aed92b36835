-- A player sees the world a moment late, and so is judged by what they saw. Their blows are held against where the
-- target was on their screen. A blow at them is decided only once their answer to it has had time to arrive.

local blows = import("rules/combat/blows.lua")
local hooks = import("rules/core/hooks.lua")
local inScene, now = inScene, now

local lag = {}

local MONSTER_MARGIN, DODGE_MARGIN = 1, 4 -- cells that one may have moved since it was seen, or a player has dodged
local RUNNING_SPEED = 7
local UPKEEP = { upkeep = true }

---Where a player's dodge began, and until when it counts as timed.
Entity.dodging = false

---When it was last staggered.
Entity.staggeredAt = -math.huge

---@param actor Entity
---@return Player? viewer whose lag to allow for
function lag.viewer(actor)
  return actor.kind == "player" and actor or nil
end

---@param actor Entity
---@return number seconds 0 for anything but a player
function lag.of(actor)
  return actor.kind == "player" and actor:lag() or 0
end

---The foes whom a blow in a circle could turn out to touch.
---@param actor Entity
---@param map Map
---@param x number
---@param y number
---@param radius number
---@return Entity[]
function lag.foesAbout(actor, map, x, y, radius)
  if not actor.isMonster then return blows.opposing(actor, map, x, y, radius + blows.sizeMax + MONSTER_MARGIN) end
  local found, time = {}, now()
  for _, foe in ipairs(blows.opposing(actor, map, x, y, radius + DODGE_MARGIN)) do
    local foeX, foeY = foe:position()
    local isNear = (foeX - x) ^ 2 + (foeY - y) ^ 2 <= (radius + foe.size + lag.of(foe) * RUNNING_SPEED) ^ 2
    if isNear or foe.dodging and time <= foe.dodging.ends then found[#found + 1] = foe end
  end
  return found
end

---Whether a blow touches a foe who can be hurt. If it would have but for a dodge just now, that dodge was timed.
---@param attacker Entity
---@param foe Entity
---@param covers fun(x: number, y: number, foe: Entity): boolean
---@return boolean
function lag.touches(attacker, foe, covers)
  local x, y = foe:position(lag.viewer(attacker))
  local covered, dodge = covers(x, y, foe), foe.dodging
  if dodge and now() <= dodge.ends and (covered or covers(dodge.x, dodge.y, foe)) then
    foe.dodging = false
    hooks.announce("onTimedDodge", foe, attacker)
  end
  return covered and foe:canBeHurt()
end

---Calls `decide` once a player has seen this moment and had their say, unless they had stopped the attacker by then.
---@param attacker Entity
---@param foe Entity
---@param decide fun()
---@return boolean deferred false, calling nothing, when there is no need to wait
function lag.defer(attacker, foe, decide)
  local began, seconds = now(), lag.of(foe)
  if seconds == 0 or inScene() then return false end
  local map, wasDown = foe:map(), attacker:isDown()
  foe:startTask(function()
    if now() < began + seconds then wait(began + seconds - now()) end
    if foe:map() == map and attacker.staggeredAt <= began and attacker:isDown() == wasDown then decide() end
  end, UPKEEP)
  return true
end

return lag
