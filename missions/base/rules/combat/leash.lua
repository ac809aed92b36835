-- How far a monster goes for a foe. It cannot be hurt from where it could not answer.

local now = now

local leash = {}

local BALKED_SECONDS, HINT_SECONDS = 1.5, 6
local SLACK = 1 -- cells past its longest attack, from which it may still be hurt

Player.toldOfWardAt = -math.huge

---@param mind Mind
---@param entity Entity
---@return number cells
function leash.fromHome(mind, entity)
  local homeX, homeY = mind.body:home()
  local x, y = entity:position()
  return math.sqrt((x - homeX) ^ 2 + (y - homeY) ^ 2)
end

---Notes that it is trying to close in, so as to find out when it gets nowhere.
---@param mind Mind
---@param x number where it stands
---@param y number
function leash.noteApproach(mind, x, y)
  local stand, time = mind.stand or {}, now()
  if stand.x ~= x or stand.y ~= y or time > stand.last + 1 then stand.x, stand.y, stand.since = x, y, time end
  mind.stand, stand.last = stand, time
end

local function isBalked(mind)
  if mind.kind.stats.speed == 0 then return true end
  local stand = mind.stand
  if not stand or stand.last - stand.since < BALKED_SECONDS or mind.body:stat("speed") == 0 then return false end
  local x, y = mind.body:position()
  return stand.x == x and stand.y == y
end

---@param target Entity
---@param attacker Entity
---@return boolean exposed false for a monster that could not get at the attacker, but would fight back if it could
function leash.isOpenTo(target, attacker)
  local mind = target.isMonster and target.mind
  if not mind or mind.kind.stats.attack == 0 or not mind.attacks[1] then return true end
  if not attacker:exists() or leash.fromHome(mind, attacker) > mind.kind.leash then return false end
  if not isBalked(mind) then return true end
  local gap = target:distanceTo(attacker) - attacker.size - SLACK
  for _, attack in ipairs(mind.attacks) do
    if gap <= attack.range then return true end
  end
  return false
end

---Turns a blow aside unless the target is open to it, and shows why.
---@param target Entity
---@param attacker Entity
---@return boolean warded
function leash.wards(target, attacker)
  if leash.isOpenTo(target, attacker) then return false end
  target:showEffect("ward")
  target:playSound("block")
  if attacker.kind == "player" and now() > attacker.toldOfWardAt + HINT_SECONDS then
    attacker.toldOfWardAt = now()
    attacker:notify("You must go closer to hurt it.")
  end
  return true
end

return leash
