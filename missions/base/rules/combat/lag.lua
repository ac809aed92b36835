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

Map.dodgedUntil, Map.worstLag, Map.lagDueAt = -math.huge, 0, -math.huge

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

---@param map Map
---@return number seconds the most of any player on it, looked at once a second
function lag.worstOn(map)
  if now() >= map.lagDueAt then
    map.lagDueAt, map.worstLag = now() + 1, 0
    for _, player in ipairs(map:players()) do map.worstLag = math.max(map.worstLag, player:lag()) end
  end
  return map.worstLag
end

---Notes a dodge, which is timed if a blow comes within that many seconds.
---@param player Player
---@param seconds number
function lag.noteDodge(player, seconds)
  local map, x, y = player:map(), player:position()
  player.dodging = { x = x, y = y, ends = now() + seconds }
  map.dodgedUntil = math.max(map.dodgedUntil, now() + seconds)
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
  local margin = now() <= map.dodgedUntil and DODGE_MARGIN or lag.worstOn(map) * RUNNING_SPEED
  return blows.opposing(actor, map, x, y, radius + Entity.size + margin)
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
