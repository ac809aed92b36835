-- How monsters and companions fight a foe: close in, wind up where it can be seen, strike, recover.

local auras = import("rules/combat/auras.lua")
local blows = import("rules/combat/blows.lua")
local leash = import("rules/combat/leash.lua")
local mistakes = import("rules/core/mistakes.lua")
local reach = import("rules/combat/reach.lua")
local sheets = import("rules/actor/sheets.lua")
local space = import("rules/core/space.lua")
local now = now

---@class Attack: Shot Without an `action` it shoots if it has a `sprite`, blasts if it has a `radius`, charges if it
---says so, and otherwise swings.
---@field range? number how near the foe must be; 1.2 by default
---@field minRange? number
---@field windup? number 0.5 by default
---@field recovery? number seconds for which it stands open afterwards; 0.4 by default
---@field cooldown? number 1.5 by default
---@field radius? number of a circle that is shown on the ground during the wind-up
---@field at? "self"|"target" the circle's centre
---@field charge? boolean
---@field seconds? number that a charge takes
---@field distance? number that a charge runs; a cell past `range` by default
---@field daze? number seconds for which a charge into a wall leaves it staggered and `dazed`
---@field fragile? boolean any blow breaks its wind-up
---@field steady? boolean not even a heavy one does
---@field aura? string an effect on it while it winds up
---@field when? fun(self: Object, foe: Entity): boolean it is used only if this gives true
---@field arc? number of a swing, in degrees
---@field action? fun(self: Object, foe: Entity, x: number, y: number) gets where the foe was; may wait

local tactics = {}

local ELBOW_ROOM, LANE_STEP = 0.7, 1
local DEFAULTS = { range = 1.2, minRange = 0, windup = 0.5, recovery = 0.4, cooldown = 1.5 }
local KINDS = {
  minRange = "amount", windup = "amount", recovery = "amount", cooldown = "amount", at = "string", charge = "flag",
  action = "action", distance = "positive", daze = "positive", fragile = "flag", steady = "flag", aura = "string",
  when = "action",
}

---@param attacks Attack[]
---@return Attack[] checked copies with their defaults
function tactics.prepare(attacks)
  local prepared = {}
  for i, attack in ipairs(attacks) do
    mistakes.expectFields("an attack", attack, KINDS)
    blows.check("an attack", attack)
    if attack.at then mistakes.lookUp("centre", attack.at, { self = true, target = true }) end
    prepared[i] = {}
    for name, value in pairs(DEFAULTS) do prepared[i][name] = value end
    for name, value in pairs(attack) do prepared[i][name] = value end
    -- A blow goes a little past the range at which it is begun, so that a single step back does not escape it.
    local range = attack.distance or prepared[i].range + (attack.sprite and 2 or attack.charge and 1 or 0.1)
    prepared[i].blow = setmetatable({ range = range }, { __index = prepared[i] })
  end
  return prepared
end

tactics.verify = blows.verify

local function crash(actor, seconds)
  local x, y = actor:position()
  actor:playSound("slam")
  actor:map():cue("shake", { x = x, y = y, seconds = 0.25, strength = 0.8 })
  auras.give(actor, "dazed", nil, seconds)
  actor:stagger(seconds)
  actor:dash(-0.5, 0.15)
end

local function deliver(actor, attack, foe, x, y)
  if attack.action then
    attack.action(actor, foe, x, y)
  elseif attack.sprite then
    actor:shoot(attack.blow)
  elseif attack.radius then
    local centre = attack.at == "target" and { x = x, y = y } or {}
    actor:blast(setmetatable(centre, { __index = attack }))
  elseif attack.charge then
    if actor:charge(attack.blow) and attack.daze and not actor:isDown() then crash(actor, attack.daze) end
  else
    actor:swing(attack.blow)
  end
end

---Turns toward a point, and makes that the way that its blows go.
---@param x number
---@param y number
function Object:aimAt(x, y)
  local ownX, ownY = self:position()
  local dx, dy, distance = space.unit(x - ownX, y - ownY)
  self.aimed = distance > 0 and { dx = dx, dy = dy }
  if distance > 0 then self:face(space.direction(dx, dy)) end
end

---@param actor Object
---@return boolean
function tactics.canAct(actor)
  return not actor:isDown() and now() >= actor.staggeredUntil and not sheets.of(actor).stunned and not actor:isBusy()
      and actor:isAwake()
end

-- Where the blow will fall: a circle, or a row of arrows as far as a charge can run.
local function warningsOf(actor, attack, foeX, foeY)
  local warnings, x, y = {}, actor:position()
  if attack.radius then
    if attack.at == "target" then x, y = foeX, foeY end
    warnings[1] = { name = "warn", x = x, y = y, radius = attack.radius }
  elseif attack.charge then
    local dx, dy = actor:aim()
    local range = attack.blow.range
    for along = LANE_STEP, actor:trace(x, y, x + dx * range, y + dy * range) or range, LANE_STEP do
      warnings[#warnings + 1] = { name = "warn_lane", x = x + dx * along, y = y + dy * along, facing = actor:facing() }
    end
  end
  return warnings
end

-- It aims as it winds up and not as it strikes, which is what makes a blow one to dodge.
local function perform(mind, attack, foe)
  local actor, life, x, y = mind.body, mind.life, foe:position()
  actor:stop()
  actor:aimAt(x, y)
  actor:setPose("windup", attack.windup + 0.1)
  if attack.radius or attack.charge or attack.aura then actor:playSound("windup") end
  local map, warnings = actor:map(), warningsOf(actor, attack, x, y)
  local function warn(seconds)
    for _, warning in ipairs(warnings) do
      warning.seconds = seconds
      map:cue("effect", warning)
    end
    if attack.aura then auras.show(actor, attack.aura, seconds) end
  end
  warn(attack.windup)
  local ends = now() + attack.windup
  mind.lastWindup, mind.windup = mind.windup, {
    attack = attack, ends = ends, recovered = ends + attack.recovery, facing = { select(2, actor:facing()) },
    callOff = function() warn(0.01) end,
  }
  wait(attack.windup)
  mind.readyAt[attack] = now() + attack.cooldown
  if mind.life ~= life or not tactics.canAct(actor) then return end
  actor:setPose("attack", attack.charge and attack.seconds or 0.3)
  deliver(actor, attack, foe, x, y)
  wait(attack.recovery)
end

---Starts walking straight away from a foe.
---@param actor Object
---@param foe Entity
function tactics.backAway(actor, foe)
  local x, y = actor:position()
  local foeX, foeY = foe:position()
  local dx, dy = space.unit(x - foeX, y - foeY)
  local toX, toY = x + dx * 2, y + dy * 2
  local cornered = dx == 0 and dy == 0 or actor:map():isBlocked(toX, toY)
  if cornered then toX, toY = space.somewhereNear(actor:map(), x, y, 3) end
  actor:headTo(toX, toY)
end

-- Nobody blocks anybody, so a pack would otherwise fight from one spot, and look like one wolf.
local function spreadOut(actor, foe)
  if actor:isWalking() or #actor:allies(ELBOW_ROOM) < 2 then return end
  local x, y = actor:position()
  local foeX, foeY = foe:position()
  local _, _, distance = space.unit(x - foeX, y - foeY)
  local angle = math.atan(y - foeY, x - foeX) + (random(2) == 1 and 1 or -1) / math.max(distance, 1)
  x, y = foeX + math.cos(angle) * math.max(distance, 1), foeY + math.sin(angle) * math.max(distance, 1)
  if not actor:map():isBlocked(x, y) then actor:headTo(x, y) end
end

---One move against a foe: the first attack that is ready and in range, which waits; or else a step, which does not.
---@param mind { body: Object, life: integer, attacks: Attack[], readyAt: table<Attack, number>, keepAway: number? }
---@param foe Entity one on its map
---@param holdGround? boolean
---@return number? cells by which the foe is beyond all its attacks, if it has set off to close in
function tactics.engage(mind, foe, holdGround)
  local actor, time = mind.body, now()
  local x, y = actor:position()
  local foeX, foeY = foe:position()
  local _, _, distance = space.unit(foeX - x, foeY - y)
  local isInSight = reach.isClear(actor, x, y, foeX, foeY)
  local gap, wanted, longest = distance - foe.size, math.huge, 0
  for i = 1, #mind.attacks do
    local attack = mind.attacks[i]
    local ready = gap <= attack.range and distance >= attack.minRange and time >= (mind.readyAt[attack] or 0)
    if ready and isInSight and (not attack.when or attack.when(actor, foe)) then return perform(mind, attack, foe) end
    if attack.range < wanted then wanted = attack.range end
    if attack.range > longest then longest = attack.range end
  end
  if holdGround then return end
  if mind.keepAway and gap < mind.keepAway then
    tactics.backAway(actor, foe)
  elseif not isInSight or gap > wanted then
    leash.noteApproach(mind, x, y)
    actor:approach(foe, isInSight and wanted * 0.8 + foe.size or 0.5)
    return gap - longest
  else
    spreadOut(actor, foe)
  end
end

return tactics
