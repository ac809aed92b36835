-- A monster's state machine. Each state is a function that does one step, and gives the seconds until the next.

local leash = import("rules/combat/leash.lua")
local space = import("rules/core/space.lua")
local tactics = import("rules/combat/tactics.lua")
local now, protect = now, protect

---@class Mind
---@field body Object
---@field kind table its definition
---@field state "idle"|"patrol"|"chase"|"flee"|"return"|"dead" it attacks from `chase`
---@field life integer rises whenever it starts afresh, which calls off a blow that it was winding up
---@field foe Entity?
---@field phase integer 0 before the first
---@field attacks Attack[]
---@field readyAt table<Attack, number>
---@field minions Object[]
---@field swarm Object[]? the others, once they have come out
---@field windup Windup?

local minds = {}

local CALM_STEP, FIGHT_STEP = 0.6, 0.25
local CROWD, FAR_CELLS = 16, 3 -- among more players, one that is further out of range skips every other step
local FLEE_SECONDS, RETURN_SECONDS_MAX = 3, 8
local STUMBLE_SECONDS = 2
local PACK_RADIUS = 4
local HEALTH_PER_FRIEND, ATTACK_PER_FRIEND, FRIENDS_MAX = 0.5, 0.1, 5

local states = {}

local function natureFor(kind, friends)
  local stats = {}
  for id, amount in pairs(kind.stats) do stats[id] = amount end
  stats.maxHp = stats.maxHp * (1 + HEALTH_PER_FRIEND * friends)
  stats.attack = stats.attack * (1 + ATTACK_PER_FRIEND * friends)
  return { stats = stats, triggers = kind.triggers }
end

---Makes it as strong as the players on its map call for, keeping the share of health that it has.
---@param mind Mind
function minds.scale(mind)
  if mind.headcount == mind.map.headcount then return end
  mind.headcount = mind.map.headcount
  local body, kind = mind.body, mind.kind
  local friends = kind.scales and math.max(0, math.min(mind.headcount - 1, FRIENDS_MAX)) or 0
  if friends == mind.friends then return end
  local wounded, before = body.unsaved["base.hp"], body:stat("maxHp")
  kind.natures[friends] = kind.natures[friends] or natureFor(kind, friends)
  mind.friends, body.givenNature = friends, kind.natures[friends]
  if wounded then body.unsaved["base.hp"] = math.ceil(wounded * body:stat("maxHp") / before) end
end

---@param mind Mind
function minds.dismissMinions(mind)
  for _, minion in ipairs(mind.minions) do minion:remove() end
  mind.minions = {}
end

-- They outlive the one that they came with, until it starts afresh.
local function callSwarm(mind)
  if mind.kind.swarm == 1 or mind.swarm or mind.body.properties.swarming then return end
  local x, y = mind.body:position()
  mind.swarm = {}
  for i = 1, mind.kind.swarm - 1 do
    local atX, atY = space.somewhereNear(mind.map, x, y, 1.5)
    mind.swarm[i] = mind.map:spawn {
      x = atX, y = atY, monster = mind.kind.id, swarming = true, respawn = false, trigger = "none", temporary = true,
    }
    mind.swarm[i]:showEffect("dust")
    minds.provoke(mind.swarm[i].mind, mind.foe)
  end
end

---Whole, calm and at home.
---@param mind Mind
function minds.startAfresh(mind)
  local body = mind.body
  minds.dismissMinions(mind)
  for _, other in ipairs(mind.swarm or {}) do other:remove() end
  mind.swarm, mind.windup, mind.stand, body.staggeredUntil = nil, nil, nil, 0
  mind.state, mind.life, mind.foe, mind.hasFled = "idle", mind.life + 1, nil, false
  mind.phase, mind.attacks, mind.keepAway, mind.readyAt = 0, mind.kind.attacks, mind.kind.keepAway, {}
  body.unsaved, body.lastBuffs = {}, {}
  minds.scale(mind)
  body:setHealth(1)
  body:setPose("stand")
  body:setSpeed(body:stat("speed"))
  if leash.fromHome(mind, body) > 1 then body:place(body:home()) end
end

local function isFair(mind, foe)
  return foe:exists() and not foe:isDown() and not foe:isBusy() and foe:map() == mind.map
      and leash.fromHome(mind, foe) <= mind.kind.leash
end

local function spot(mind, radius, throughWalls)
  local x, y = mind.body:position()
  for _, foe in ipairs(mind.body:foes(radius)) do
    local foeX, foeY = foe:position()
    if isFair(mind, foe) and (throughWalls or mind.map:canSee(x, y, foeX, foeY)) then return foe end
  end
end

local function isCalm(mind)
  return mind.state == "idle" or mind.state == "patrol"
end

---Sets it on a foe, unless it has one. Others of its kind nearby join in.
---@param mind Mind
---@param foe Entity
function minds.provoke(mind, foe)
  if not isCalm(mind) and mind.state ~= "return" or not isFair(mind, foe) then return end
  mind.state, mind.foe = "chase", foe
  for _, ally in ipairs(mind.body:allies(PACK_RADIUS)) do
    local other = ally.mind
    if other and other.kind == mind.kind and isCalm(other) then other.state, other.foe = "chase", foe end
  end
end

local function keepWatch(mind)
  local sight = math.min(mind.kind.sight * world:chaseFactor(), mind.kind.leash)
  local foe = sight > 0 and spot(mind, sight)
  if foe then minds.provoke(mind, foe) end
  return foe
end

function states.idle(mind)
  if keepWatch(mind) then return 0 end
  if mind.kind.roam > 0 and not mind.body.properties.auto and random() < 0.15 then
    local x, y = mind.body:home()
    mind.body:headTo(space.somewhereNear(mind.map, x, y, mind.kind.roam))
    mind.state = "patrol"
  end
  return CALM_STEP
end

function states.patrol(mind)
  if keepWatch(mind) then return 0 end
  if not mind.body:isWalking() then mind.state = "idle" end
  return CALM_STEP
end

-- A boss waits for players who are in a scene, so a cutscene between its phases does not start it afresh.
local function hasAudience(mind)
  local x, y = mind.body:home()
  for _, player in ipairs(mind.isBoss and mind.map:near(x, y, mind.kind.leash, "player") or {}) do
    if not player:isDown() then return true end
  end
  return false
end

local function enterNextPhase(mind, share)
  local phase = mind.kind.phases[mind.phase + 1]
  if not phase or share > phase.below then return end
  mind.phase = mind.phase + 1
  mind.attacks, mind.keepAway = phase.attacks or mind.attacks, phase.keepAway or mind.keepAway
  if phase.buff then mind.body:addBuff(phase.buff) end
  if phase.enter then
    mind.body:stop()
    phase.enter(mind.body)
  end
  return true
end

function states.chase(mind)
  local body, kind = mind.body, mind.kind
  callSwarm(mind)
  -- Now and then it turns on whoever is nearest, so that a friend can draw it off.
  if not isFair(mind, mind.foe) or random() < 0.1 then
    local foe = spot(mind, mind.isBoss and kind.leash or math.max(kind.sight, 2), true)
    if not foe and not isFair(mind, mind.foe) then
      if not hasAudience(mind) then mind.state, mind.since = "return", now() end
      return FIGHT_STEP
    end
    mind.foe = foe or mind.foe
  end
  local heedsWounds = kind.flee > 0 or kind.phases[mind.phase + 1]
  local share = heedsWounds and body.unsaved["base.hp"] and body.unsaved["base.hp"] / body:stat("maxHp") or 1
  if enterNextPhase(mind, share) then return 0 end
  if share <= kind.flee and not mind.hasFled then
    mind.state, mind.since, mind.hasFled = "flee", now(), true
    return 0
  end
  local beyond = tactics.engage(mind, mind.foe)
  return mind.map.headcount > CROWD and beyond and beyond > FAR_CELLS and FIGHT_STEP * 2 or FIGHT_STEP
end

function states.flee(mind)
  if now() - mind.since < FLEE_SECONDS and isFair(mind, mind.foe) then
    tactics.backAway(mind.body, mind.foe)
  else
    mind.state = "chase"
  end
  return FIGHT_STEP * 2
end

states["return"] = function(mind)
  if leash.fromHome(mind, mind.body) <= 1 or now() - mind.since > RETURN_SECONDS_MAX then
    minds.startAfresh(mind)
  else
    mind.body:headTo(mind.body:home())
  end
  return CALM_STEP
end

-- A mission's attack or phase may be broken. That is logged, and costs the monster a moment rather than its mind.
local function think(mind)
  local ok, result = pcall(states[mind.state], mind)
  if ok then return result end
  protect(error, result, 0)
  mind.body:setPose("stand")
  return STUMBLE_SECONDS
end

---A monster's task, for as long as it may live again.
---@param mind Mind
function minds.run(mind)
  local body = mind.body
  -- So that a map's monsters do not all think in one tick.
  wait(random() * CALM_STEP)
  while not mind.retired do
    local seconds = FIGHT_STEP
    mind.map = body:map() -- it may have been warped
    if mind.state == "dead" then
      if select(2, body:isAwake()) and not mind.isBoss then minds.startAfresh(mind) end
    elseif tactics.canAct(body) then
      minds.scale(mind)
      seconds = think(mind)
    elseif not body:isBusy() then
      body:stop()
    end
    wait(seconds)
  end
end

return minds
