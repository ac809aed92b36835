-- Landing blows: on one target, in an arc, or over an area. Players and companions are one side, monsters the other.

local space = import("rules/core/space.lua")
local now = now

---@class Blow
---@field power? number times the attacker's `attack`; 1 by default, and 0 for a buff or a push alone
---@field push? number cells of knock-back
---@field buff? string given to whoever it lands on
---@field effect? string
---@field sound? string

local blows = {}

local CRIT_FACTOR = 1.75
local HALVING_DEFENCE = 20
local PUSH_SECONDS = 0.15
local AIM_HELP = math.cos(math.rad(32)) -- a little over half the gap between two of the eight directions
local LAG_MARGIN = 1 -- cells that a foe may have moved since the attacker saw it
local PLAIN = {}

---How far it reaches from its centre, in cells.
Entity.size = 0.35

---The largest `size` there is, by which every search widens.
blows.sizeMax = Entity.size

---What knock-back is divided by; 0 for one that never moves.
Entity.weight = 1

---Where a monster or a companion aimed as it wound up. Players aim the way they face.
Entity.aimed = false

Map.companionCount = 0

local function nearOnSide(map, x, y, radius, monsters)
  if monsters then return map:near(x, y, radius, "monster") end
  local found = map:near(x, y, radius, "player")
  if map.companionCount == 0 then return found end
  local companions = map:near(x, y, radius, "companion")
  return table.move(companions, 1, #companions, #found + 1, found)
end

---Everyone on the other side, whatever their state.
---@param actor Entity
---@param map Map
---@param x number
---@param y number
---@param radius number
---@return Entity[]
function blows.opposing(actor, map, x, y, radius)
  return nearOnSide(map, x, y, radius, not actor.isMonster)
end

---@param actor Entity
---@return Player? viewer whose lag to allow for
function blows.viewer(actor)
  return actor.kind == "player" and actor:exists() and actor or nil
end

local function standingNear(actor, radius, monsters)
  local x, y = actor:position()
  local standing = {}
  for _, other in ipairs(nearOnSide(actor:map(), x, y, radius, monsters)) do
    if not other:isDown() and not other:isBusy() then standing[#standing + 1] = other end
  end
  return standing
end

---@param radius number
---@return Entity[] foes those of the other side who are on their feet and in no scene
function Entity:foes(radius)
  return standingNear(self, radius, not self.isMonster)
end

---@param radius number
---@return Entity[] allies likewise of its own side, itself among them
function Entity:allies(radius)
  return standingNear(self, radius, self.isMonster)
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
  local map, viewer, x, y = self:map(), blows.viewer(self), self:position()
  -- The cone ahead fits in this circle, which holds far fewer foes than the whole range does.
  local radius = range * 0.6
  for _, foe in ipairs(blows.opposing(self, map, x + aheadX * radius, y + aheadY * radius, radius + 0.5)) do
    local foeX, foeY = foe:position(viewer)
    local dx, dy = space.unit(foeX - x, foeY - y)
    if dx * aheadX + dy * aheadY >= AIM_HELP and not foe:isDown() and map:canSee(x, y, foeX, foeY) then
      return dx, dy, foe
    end
  end
  return aheadX, aheadY
end

local function knockBack(target, cells, fromX, fromY)
  if target.weight == 0 then return end
  local x, y = target:position()
  local dx, dy = space.unit(x - fromX, y - fromY)
  target:push(dx * cells / target.weight, dy * cells / target.weight, PUSH_SECONDS)
end

---Lands a blow, wherever the target is: works out the damage, and emits `attack`.
---@param target Entity
---@param blow? Blow
---@param fromX? number what it is pushed away from; the attacker by default
---@param fromY? number
---@return boolean landed false when the target cannot be hurt
function Entity:strike(target, blow, fromX, fromY)
  blow = blow or PLAIN
  if not target:canBeHurt() then return false end
  local force = self:stat("attack") * (blow.power or 1)
  if force > 0 then
    local chance = self:stat("crit")
    local crit = chance > 0 and random() < chance
    local share = HALVING_DEFENCE / (HALVING_DEFENCE + target:stat("defence"))
    local damage = math.max(1, math.floor(force * share * (crit and CRIT_FACTOR or 1) + 0.5))
    target:showEffect(crit and "crit" or "hit")
    target:playSound(crit and "crit" or target.isMonster and "hit" or "hurt")
    self.foughtAt = now()
    target:damage(damage, self, { target = target, damage = damage, crit = crit })
  end
  if not target:exists() or target:isDown() then return true end
  if blow.buff then target:addBuff(blow.buff, { from = self }) end
  if blow.push and not fromX and self:exists() then fromX, fromY = self:position() end
  if blow.push and fromX then knockBack(target, blow.push, fromX, fromY) end
  return true
end

-- Strikes every foe within `radius` of a point and within sight of it, and with `aimX` only those in an arc.
local function strikeAround(actor, map, x, y, radius, blow, aimX, aimY, cosine)
  local viewer, struck = blows.viewer(actor), {}
  for _, foe in ipairs(blows.opposing(actor, map, x, y, radius + blows.sizeMax + (viewer and LAG_MARGIN or 0))) do
    if foe:exists() then
      local foeX, foeY = foe:position(viewer)
      local dx, dy, distance = space.unit(foeX - x, foeY - y)
      local inArc = not aimX or distance <= foe.size + 0.2 or dx * aimX + dy * aimY >= cosine
      if distance <= radius + foe.size and inArc and map:canSee(x, y, foeX, foeY) and actor:strike(foe, blow, x, y) then
        struck[#struck + 1] = foe
      end
    end
  end
  return struck
end

---Strikes every foe in an arc ahead.
---@param blow? Blow|{ range?: number, arc?: number } 1.4 cells and 130 degrees by default
---@return Entity[] struck
function Entity:swing(blow)
  blow = blow or PLAIN
  local map, x, y = self:map(), self:position()
  local dx, dy = self:aim()
  if blow.effect then map:showEffect(blow.effect, x + dx * 0.7, y + dy * 0.7, { facing = space.direction(dx, dy) }) end
  if blow.sound then self:playSound(blow.sound) end
  return strikeAround(self, map, x, y, blow.range or 1.4, blow, dx, dy, math.cos(math.rad(blow.arc or 130) / 2))
end

---@param actor Entity
---@param map Map
---@param x number
---@param y number
---@param radius number
---@param blow Blow
---@return Entity[] struck
function blows.burst(actor, map, x, y, radius, blow)
  map:showEffect(blow.effect or "burst", x, y, { radius = radius })
  return strikeAround(actor, map, x, y, radius, blow)
end

---Strikes every foe in a circle.
---@param blow Blow|{ radius?: number, x?: number, y?: number } 2 cells round itself by default
---@return Entity[] struck
function Entity:blast(blow)
  local map, x, y = self:map(), self:position()
  x, y = blow.x or x, blow.y or y
  if blow.sound then map:cue("sound", { name = blow.sound, x = x, y = y }) end
  return blows.burst(self, map, x, y, blow.radius or 2, blow)
end

---Slides the way it aims, without waiting.
---@param cells number
---@param seconds number
function Entity:dash(cells, seconds)
  local dx, dy = self:aim()
  self:showEffect("dust")
  self:push(dx * cells, dy * cells, seconds)
end

---Waits. Dashes, and strikes once each foe that it passes.
---@param blow Blow|{ range?: number, seconds?: number } 4 cells in 0.35 seconds by default
function Entity:charge(blow)
  local seconds, struck = blow.seconds or 0.35, {}
  local ends = now() + seconds
  if blow.sound then self:playSound(blow.sound) end
  self:dash(blow.range or 4, seconds)
  repeat
    wait(0.05)
    if self:isDown() or self:isBusy() then return end
    for _, foe in ipairs(self:foes(self.size + 0.5 + blows.sizeMax)) do
      if not struck[foe] and self:distanceTo(foe) <= self.size + 0.5 + foe.size then
        struck[foe] = self:strike(foe, blow)
      end
    end
  until now() >= ends
end

return blows
