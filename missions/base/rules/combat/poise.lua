-- What a monster stands up to: blows on its shield, and as many others as its poise allows. Then it staggers.

local auras = import("rules/combat/auras.lua")
local blows = import("rules/combat/blows.lua")
local hooks = import("rules/core/hooks.lua")
local lag = import("rules/combat/lag.lua")
local mistakes = import("rules/core/mistakes.lua")
local sheets = import("rules/actor/sheets.lua")
local space = import("rules/core/space.lua")
local now = now

local POISE, BOSS_POISE = 8, 40
local STAGGER_SECONDS, BROKEN_SECONDS = 0.7, 1.4
local FORGETS_AFTER, STEADY_SECONDS = 3, 3
local THROUGH_A_SHIELD = 0.15

Entity.staggeredUntil = 0

---@class Windup The attack that a monster last began.
---@field attack Attack
---@field ends number
---@field facing { [1]: number, [2]: number }
---@field recovered number when it may turn again
---@field callOff fun() takes its warnings off the ground

local function windupAt(mind, time)
  local windup = mind.windup
  return windup and time <= windup.ends and windup or nil
end

---Stops a monster or a companion for a moment, and calls off what it was winding up. Emits `stagger` on the attacker.
---@param seconds? number 0.7 by default
---@param attacker? Entity
function Object:stagger(seconds, attacker)
  seconds = seconds or STAGGER_SECONDS
  mistakes.expect("the seconds of a stagger", seconds, "positive")
  local mind = self.mind
  if not mind or not blows.isStanding(self) then return end
  local broken = windupAt(mind, now() - (attacker and lag.of(attacker) or 0))
  if broken then broken.callOff() end
  self.staggeredAt, self.staggeredUntil = now(), math.max(self.staggeredUntil, now() + seconds)
  mind.life, mind.windup, mind.shaken = mind.life + 1, nil, 0
  mind.steadyUntil = self.staggeredUntil + STEADY_SECONDS
  self:stop()
  if now() < self.chargesUntil then self:push(0, 0, 0) end
  self:setPose("hurt", self.staggeredUntil - now())
  auras.show(self, "aura_dazed", self.staggeredUntil - now())
  self:playSound("stagger")
  if attacker then attacker:emit("stagger", { target = self, broke = broken ~= nil }) end
end

local function isOnShield(hit, mind)
  local body = hit.target
  if not mind.kind.guard or hit.theirs.stunned or now() < body.staggeredUntil then return false end
  local _, aheadX, aheadY = body:facing()
  -- It may have turned since the attacker saw it.
  for _, windup in ipairs { mind.windup or false, mind.lastWindup } do
    if windup and now() > windup.recovered and now() - lag.of(hit.attacker) <= windup.recovered then
      aheadX, aheadY = table.unpack(windup.facing)
    end
  end
  local x, y = body:position(lag.viewer(hit.attacker))
  local dx, dy, distance = space.unit(hit.x - x, hit.y - y)
  return distance > 0 and dx * aheadX + dy * aheadY >= math.cos(math.rad(mind.kind.guard) / 2)
end

hooks.on("onBlowLanding", function(hit)
  if hit.target.isMonster and isOnShield(hit, hit.target.mind) then
    hit.blocked, hit.factor = true, THROUGH_A_SHIELD
  end
end)

local function breaks(hit, mind)
  local windup = windupAt(mind, now() - lag.of(hit.attacker))
  if not windup then return false end
  if sheets.of(hit.target).stunned or windup.attack.fragile then return true end
  return hit.heavy and not mind.isBoss and not windup.attack.steady
end

hooks.on("onBlowLanded", function(hit)
  local body = hit.target
  if not body.isMonster or not blows.isStanding(body) then return end
  local mind, time = body.mind, now()
  if breaks(hit, mind) then return body:stagger(BROKEN_SECONDS, hit.attacker) end
  if time < (mind.steadyUntil or 0) then return end
  local before = time < (mind.shakenAt or 0) + FORGETS_AFTER and mind.shaken or 0
  mind.shaken, mind.shakenAt = before + hit.stagger * (1 + (hit.own.stats.stagger or 0)), time
  local poise = mind.kind.poise or mind.isBoss and BOSS_POISE or POISE
  if mind.shaken >= poise then body:stagger(mind.isBoss and BROKEN_SECONDS or STAGGER_SECONDS, hit.attacker) end
end)
