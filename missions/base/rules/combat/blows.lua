-- One blow on one target. Players and companions are one side, and monsters the other.

local auras = import("rules/combat/auras.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local sheets = import("rules/actor/sheets.lua")
local space = import("rules/core/space.lua")
local now = now

---@alias ElementName "fire"|"water"|"ice"|"thunder"|"wind"

---@class Blow
---@field power? number times the attacker's `attack`; 1 by default, and 0 for a buff or a push alone
---@field push? number cells of knock-back
---@field buff? string given to whoever it lands on
---@field element? ElementName
---@field stagger? number what it takes of a monster's poise; 1 by default
---@field heavy? boolean it breaks a wind-up, shatters ice, and makes a combo of a friend's set-up
---@field effect? string
---@field sound? string

---@class Hit A blow as it lands. Listeners to onBlowLanding may change it; those to onBlowLanded see what came of it.
---@field attacker Entity
---@field target Entity
---@field blow Blow
---@field x number where it comes from
---@field y number
---@field own Sheet the attacker's, from before it
---@field theirs Sheet the target's
---@field factor number on the damage
---@field stagger number
---@field heavy boolean?
---@field move ("finisher"|"charged"|"counter")?
---@field blocked boolean? by a shield, so that nothing but a little damage gets through
---@field reaction Reaction?
---@field setUp { buff: table, partner: Entity }?

local blows = {}

local CRIT_FACTOR = 1.75
local HALVING_DEFENCE = 20
local PUSH_SECONDS = 0.15
local PLAIN = {}

blows.ELEMENTS = { fire = true, water = true, ice = true, thunder = true, wind = true }

---How far it reaches from its centre, in cells.
Entity.size = 0.35

---The largest `size` there is, by which every search widens.
blows.sizeMax = Entity.size

---What knock-back is divided by; 0 for one that never moves.
Entity.weight = 1

---No blow knocks it back in the middle of a charge.
Entity.chargesUntil = 0

Map.companionCount = 0

local KINDS = {
  power = "amount", push = "number", buff = "string", element = "string", stagger = "amount", heavy = "flag",
  range = "positive", radius = "positive", sprite = "string", speed = "positive", count = "count", spread = "number",
  burst = "positive",
}

---For a blow that is part of a definition.
---@param what string
---@param blow Blow
function blows.check(what, blow)
  mistakes.expectFields(what, blow, KINDS)
  if blow.element then mistakes.lookUp("element", blow.element, blows.ELEMENTS) end
end

---Checks the buffs that blows name.
---@param list Blow[]
---@param place string
function blows.verify(list, place)
  for _, blow in ipairs(list) do
    if blow.buff then catalog.buffs:get(blow.buff, place) end
  end
end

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

---@param actor Entity
---@return boolean
function blows.isStanding(actor)
  return actor:exists() and not actor:isDown()
end

local function knockBack(target, cells, fromX, fromY)
  if target.weight == 0 or now() < target.chargesUntil then return end
  local x, y = target:position()
  local dx, dy = space.unit(x - fromX, y - fromY)
  target:push(dx * cells / target.weight, dy * cells / target.weight, PUSH_SECONDS)
end

local function wound(hit, force)
  local attacker, target, chance, stats = hit.attacker, hit.target, hit.own.stats.crit, hit.theirs.stats
  local crit = chance > 0 and not hit.blocked and random() < chance
  local share = HALVING_DEFENCE / (HALVING_DEFENCE + stats.defence) * (1 + (stats.harm or 0))
  local damage = math.max(1, math.floor(force * share * (crit and CRIT_FACTOR or 1) + 0.5))
  local look = hit.blocked and "block" or (crit or hit.heavy) and "crit" or "hit"
  target:showEffect(look)
  target:playSound(look == "hit" and not target.isMonster and "hurt" or look)
  attacker.foughtAt = now()
  local landed = { target = target, damage = damage, crit = crit, move = hit.move, element = hit.blow.element }
  target:damage(damage, attacker, landed)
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
  if not fromX then fromX, fromY = (self:exists() and self or target):position() end
  ---@type Hit
  local hit = {
    attacker = self, target = target, blow = blow, x = fromX, y = fromY, own = sheets.of(self),
    theirs = sheets.of(target), factor = 1, stagger = blow.stagger or 1, heavy = blow.heavy, move = blow.move,
  }
  hooks.announce("onBlowLanding", hit)
  local force = hit.own.stats.attack * (blow.power or 1) * hit.factor
  if force > 0 then wound(hit, force) end
  if hit.blocked then return true end
  if blows.isStanding(target) then
    if blow.buff then auras.give(target, blow.buff, self) end
    if blow.push then knockBack(target, blow.push, fromX, fromY) end
  end
  hooks.announce("onBlowLanded", hit)
  return true
end

return blows
