-- What two do that one cannot. A buff with a `combo` is a set-up, which a heavy blow from anyone but its giver spends.
-- Two charged attacks let go together make a joint move. For someone alone on a map, a companion is the other.

local auras = import("rules/combat/auras.lua")
local blows = import("rules/combat/blows.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local lag = import("rules/combat/lag.lua")
local reach = import("rules/combat/reach.lua")
local now, protect = now, protect

local COMBO_FACTOR, COMBO_STAGGER = 2, 4
local COMPANION_SECONDS, COMPANION_SET_UP = 5, "marked"
local JOINT = { within = 0.5, apart = 6, seeks = 7, radius = 3.5, cooldown = 15, pillars = 8 }
local WAVE = { power = 1.5, stagger = 0, effect = "joint_ring" }
local LAST_WAVE = { power = 3, stagger = 40, push = 2, heavy = true, effect = "joint_burst" }
local UPKEEP = { upkeep = true }

Entity.releasedAt, Entity.jointReadyAt, Entity.assistsAt = -math.huge, 0, 0

local function standsIn(actor)
  return actor.mind and not actor.isMonster and actor:exists() and actor:map().headcount == 1
end

local function isReadyToAssist(actor)
  return now() >= actor.assistsAt and standsIn(actor)
end

local function setUpFor(hit)
  for _, held in ipairs(hit.theirs.buffs) do
    local buff, partner = catalog.buffs.byId[held.id], hit.target.givers and hit.target.givers[held.id]
    if buff.combo and partner and partner ~= hit.attacker then return { buff = buff, partner = partner } end
  end
end

hooks.on("onBlowLanding", function(hit)
  if hit.blocked or not hit.target.isMonster or not (hit.heavy or isReadyToAssist(hit.attacker)) then return end
  hit.setUp = setUpFor(hit)
  if not hit.setUp then return end
  hit.factor, hit.stagger, hit.heavy = hit.factor * COMBO_FACTOR, hit.stagger + COMBO_STAGGER, true
  hit.target:removeBuff(hit.setUp.buff.id)
  hit.target:showEffect("combo")
  hit.target:playSound("combo")
  hit.setUp.x, hit.setUp.y = hit.target:position()
end)

hooks.on("onBlowLanded", function(hit)
  local attacker, target, setUp = hit.attacker, hit.target, hit.setUp
  if target.isMonster and isReadyToAssist(attacker) then
    attacker.assistsAt = now() + COMPANION_SECONDS
    if not setUp and blows.isStanding(target) then auras.give(target, COMPANION_SET_UP, attacker) end
  end
  if not setUp then return end
  local e = { target = target, partner = setUp.partner, name = setUp.buff.id, x = setUp.x, y = setUp.y }
  protect(setUp.buff.combo, attacker, e)
  attacker:emit("combo", e)
end)

-- On the nearest foe that both could have struck, or else between them.
local function centreOf(first, second)
  local x, y = first:position()
  local otherX, otherY = second:position()
  for _, foe in ipairs(first:foes(JOINT.seeks)) do
    local foeX, foeY = foe:position()
    if reach.isClear(first, x, y, foeX, foeY) then return foeX, foeY end
  end
  return (x + otherX) / 2, (y + otherY) / 2
end

local function unleash(pair, map, x, y)
  local function wave(blow)
    for _, actor in ipairs(pair) do
      if blows.isStanding(actor) and actor:map() == map then reach.burst(actor, map, x, y, JOINT.radius, blow) end
    end
  end
  map:cue("sound", { name = "joint", x = x, y = y })
  map:showEffect("warn_seal", x, y, { radius = JOINT.radius, seconds = 1.1 })
  for i = 1, JOINT.pillars do
    local angle, radius = 2 * math.pi * i / JOINT.pillars, JOINT.radius * 0.8
    map:showEffect("joint_pillar", x + math.cos(angle) * radius, y + math.sin(angle) * radius, { seconds = 0.7 })
    if i == JOINT.pillars // 2 then wave(WAVE) end
    wait(1 / 15)
  end
  map:cue("shake", { x = x, y = y, seconds = 0.5, strength = 1.4 })
  map:showEffect("joint_dragon", x, y, { seconds = 0.8 })
  wave(LAST_WAVE)
end

local function isPartner(player, other)
  if other == player or now() < other.jointReadyAt then return false end
  if other.kind == "player" then return now() <= other.releasedAt + JOINT.within + lag.of(player) end
  return standsIn(other) and other.mind.attacks[1] ~= nil and player:foes(JOINT.seeks)[1] ~= nil
end

hooks.on("onChargeReleased", function(player)
  player.releasedAt = now()
  if now() < player.jointReadyAt then return end
  for _, other in ipairs(player:allies(JOINT.apart)) do
    if isPartner(player, other) then
      local pair, map, x, y = { player, other }, player:map(), centreOf(player, other)
      for i, actor in ipairs(pair) do
        actor.jointReadyAt = now() + JOINT.cooldown
        auras.show(actor, "level_up", 0.8)
        if actor.mind then actor:setPose("cast", 0.8) end
        actor:emit("joint", { partner = pair[3 - i] })
      end
      return player:startTask(function() unleash(pair, map, x, y) end, UPKEEP)
    end
  end
end)
