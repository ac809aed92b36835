-- Where blows go: aiming, and what lies in an arc, in a circle or along a charge. That is foes, the objects that
-- listen for `struck`, and the ground.

local blows = import("rules/combat/blows.lua")
local ground = import("rules/combat/ground.lua")
local lag = import("rules/combat/lag.lua")
local leash = import("rules/combat/leash.lua")
local space = import("rules/core/space.lua")
local triggers = import("rules/actor/triggers.lua")
local now = now

local reach = {}

reach.AIM_DEGREES = 32 -- a little over half the gap between two of the eight directions
local AIM_HELP = math.cos(math.rad(reach.AIM_DEGREES))
local CHARGE_STEP, CONTACT, CRASH_SHARE = 1 / 15, 0.5, 0.6
local PLAIN = {}

---Where a monster or a companion aimed as it wound up. Players aim the way they face.
Entity.aimed = false

---@param blocker Object?
---@param x number
---@param y number
---@return boolean within its cell, where it is no cover
function reach.isOn(blocker, x, y)
  if not blocker then return false end
  local atX, atY = blocker:position()
  return math.abs(x - atX) <= 0.5 and math.abs(y - atY) <= 0.5
end

---Whether nothing that would stop a walker lies between a point and a target at another, but perhaps the target itself
---or a blocker that it stands on.
---@param actor Entity
---@param x number
---@param y number
---@param toX number
---@param toY number
---@return boolean
function reach.isClear(actor, x, y, toX, toY)
  local stopped, blocker = actor:trace(x, y, toX, toY)
  return not stopped or reach.isOn(blocker, toX, toY)
end

---The way its next blow goes. A player's bends toward a foe within `range` who is nearly straight ahead.
---@param range? number
---@return number dx a step of length 1
---@return number dy
---@return Entity? foe
function Entity:aim(range)
  if self.aimed then return self.aimed.dx, self.aimed.dy end
  local _, aheadX, aheadY = self:facing()
  if not range then return aheadX, aheadY end
  local viewer, x, y = lag.viewer(self), self:position()
  -- The cone ahead fits in this circle, which holds far fewer foes than the whole range does.
  local radius, best, bestX, bestY, least = range * 0.6, nil, aheadX, aheadY, math.huge
  for _, foe in ipairs(blows.opposing(self, self:map(), x + aheadX * radius, y + aheadY * radius, radius + 0.5)) do
    local foeX, foeY = foe:position(viewer)
    local dx, dy, distance = space.unit(foeX - x, foeY - y)
    local straightness = dx * aheadX + dy * aheadY
    -- One that is straight ahead wins over one a little nearer but to the side, so that a player can choose.
    local cost = distance * (1 + 12 * (1 - straightness))
    if straightness >= AIM_HELP and cost < least and not foe:isDown() and reach.isClear(self, x, y, foeX, foeY) then
      best, bestX, bestY, least = foe, dx, dy, cost
    end
  end
  return bestX, bestY, best
end

---Strikes a foe that a blow has reached, unless that is a monster which could not answer it.
---@param actor Entity
---@param foe Entity
---@param blow Blow
---@param x number
---@param y number
---@return boolean landed
function reach.land(actor, foe, blow, x, y)
  return not leash.wards(foe, actor) and actor:strike(foe, blow, x, y)
end

---@param map Map
---@param x number
---@param y number
---@param radius number
---@return Object[] objects among them all that listen for `struck`
function reach.scenery(map, x, y, radius)
  return triggers.everAttached.struck and map:near(x, y, radius, "object") or PLAIN
end

---Emits `struck` on an object, if it listens for that.
---@param actor Entity
---@param object Object
---@param blow Blow
---@param x number where the blow comes from
---@param y number
function reach.strikeObject(actor, object, blow, x, y)
  if not object.attached.struck or not object:exists() then return end
  local e = { attacker = actor, element = blow.element, heavy = blow.heavy, move = blow.move, x = x, y = y }
  object:emit("struck", e)
end

local function strikeScenery(actor, map, x, y, radius, blow, isInside)
  for _, object in ipairs(reach.scenery(map, x, y, radius + 0.5)) do
    if object.attached.struck then
      local atX, atY = object:position()
      if isInside(atX, atY, 0.5) and reach.isClear(actor, x, y, atX, atY) then
        reach.strikeObject(actor, object, blow, x, y)
      end
    end
  end
  ground.strike(actor, map, x, y, radius, blow.element, isInside)
end

-- Strikes all within `radius` of a point and within sight of it, and with `aimX` only what is in an arc.
local function strikeAround(actor, map, x, y, radius, blow, aimX, aimY, cosine)
  local function isInside(atX, atY, size)
    local dx, dy, distance = space.unit(atX - x, atY - y)
    return distance <= radius + size and (not aimX or distance <= size + 0.2 or dx * aimX + dy * aimY >= cosine)
  end
  local function covers(atX, atY, foe)
    return isInside(atX, atY, foe.size) and reach.isClear(actor, x, y, atX, atY)
  end
  local struck = {}
  for _, foe in ipairs(lag.foesAbout(actor, map, x, y, radius)) do
    local function decide()
      return foe:exists() and lag.touches(actor, foe, covers) and reach.land(actor, foe, blow, x, y)
    end
    local landed
    if lag.defer(actor, foe, decide) then
      local foeX, foeY = foe:position()
      landed = covers(foeX, foeY, foe) and foe:canBeHurt()
    else
      landed = decide()
    end
    if landed then struck[#struck + 1] = foe end
  end
  strikeScenery(actor, map, x, y, radius, blow, isInside)
  return struck
end

---Strikes every foe in an arc ahead.
---@param blow? Blow|{ range?: number, arc?: number } 1.4 cells and 130 degrees by default
---@return Entity[] struck among them any player who is in it, and may yet turn out to have dodged
function Entity:swing(blow)
  blow = blow or PLAIN
  local map, range, x, y = self:map(), blow.range or 1.4, self:position()
  local dx, dy = self:aim()
  if blow.effect then map:showEffect(blow.effect, x + dx * 0.7, y + dy * 0.7, { facing = space.direction(dx, dy) }) end
  if blow.sound then self:playSound(blow.sound) end
  return strikeAround(self, map, x, y, range, blow, dx, dy, math.cos(math.rad(blow.arc or 130) / 2))
end

---@param actor Entity
---@param map Map
---@param x number
---@param y number
---@param radius number
---@param blow Blow|{ leaves?: string }
---@return Entity[] struck
function reach.burst(actor, map, x, y, radius, blow)
  if blow.effect ~= false then
    local except = blow.isForeseen and actor.name or nil
    map:cue("effect", { name = blow.effect or "burst", x = x, y = y, radius = radius, except = except })
  end
  local struck = strikeAround(actor, map, x, y, radius, blow)
  if blow.leaves then ground.cover(actor, map, x, y, radius * 0.8, blow.leaves) end
  return struck
end

---Strikes every foe in a circle.
---@param blow Blow|{ radius?: number, x?: number, y?: number, leaves?: string } 2 cells round itself by default
---@return Entity[] struck as for `swing`
function Entity:blast(blow)
  local map, x, y = self:map(), self:position()
  x, y = blow.x or x, blow.y or y
  if blow.sound then map:cue("sound", { name = blow.sound, x = x, y = y }) end
  return reach.burst(self, map, x, y, blow.radius or 2, blow)
end

---Slides the way it aims, without waiting.
---@param cells number
---@param seconds number
function Entity:dash(cells, seconds)
  local dx, dy = self:aim()
  self:showEffect("dust")
  self:push(dx * cells, dy * cells, seconds)
end

-- A player meets the charger where they see it.
local function trample(actor, blow, struck, behind)
  local map, x, y = actor:map(), actor:position()
  local radius, hasHit = actor.size + CONTACT, false
  local function covers(atX, atY, foe)
    local seenX, seenY = actor:position(lag.viewer(foe))
    return (atX - seenX) ^ 2 + (atY - seenY) ^ 2 <= (radius + foe.size) ^ 2
        and reach.isClear(actor, seenX, seenY, atX, atY)
  end
  for _, foe in ipairs(lag.foesAbout(actor, map, x, y, radius + behind)) do
    if not struck[foe] and foe:exists() and lag.touches(actor, foe, covers) then
      struck[foe], hasHit = true, true
      reach.land(actor, foe, blow, actor:position(lag.viewer(foe)))
    end
  end
  for _, object in ipairs(reach.scenery(map, x, y, radius + CONTACT)) do
    if not struck[object] then reach.strikeObject(actor, object, blow, x, y) end
    struck[object] = true
  end
  return hasHit
end

---Waits. Dashes, and strikes once each foe that it passes.
---@param blow Blow|{ range?: number, seconds?: number } 4 cells in 0.35 seconds by default
---@return boolean crashed true when something stopped an object short before it had hit anyone
function Entity:charge(blow)
  local range, seconds, began = blow.range or 4, blow.seconds or 0.35, now()
  local late, struck, hasHit, crashed = self.isMonster and lag.worstOn(self:map()) or 0, {}, false, false
  local x, y = self:position()
  if blow.sound then self:playSound(blow.sound) end
  self:dash(range, seconds)
  self.chargesUntil = began + seconds
  repeat
    wait(CHARGE_STEP)
    if not blows.isStanding(self) or self:isBusy() or self.staggeredAt > began then return false end
    hasHit = trample(self, blow, struck, late * range / seconds) or hasHit
    local wasX, wasY = x, y
    x, y = self:position()
    local isMidway = self.kind ~= "player" and now() > began + 1.5 * CHARGE_STEP and now() <= self.chargesUntil
    if isMidway and select(3, space.unit(x - wasX, y - wasY)) < range / seconds * CHARGE_STEP * CRASH_SHARE then
      crashed, self.chargesUntil = true, now()
      self:push(0, 0, 0)
    end
  until now() >= self.chargesUntil + late
  return crashed and not hasHit
end

return reach
