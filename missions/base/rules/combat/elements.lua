-- An element leaves its mark on whoever it strikes, or else reacts with a mark that is there.

local auras = import("rules/combat/auras.lua")
local blows = import("rules/combat/blows.lua")
local ground = import("rules/combat/ground.lua")
local hooks = import("rules/core/hooks.lua")
local leash = import("rules/combat/leash.lua")
local mistakes = import("rules/core/mistakes.lua")
local now = now

---@class Reaction
---@field name string also that of its effect and its sound
---@field on string the buff that it needs
---@field keeps? boolean that buff stays
---@field factor? number
---@field stagger? number
---@field radius? number within which the target's allies are its `bystanders`
---@field after? fun(hit: Hit)

local FROZEN_BOSS_SECONDS, THAW_SECONDS = 1, 7
local ARC_RADIUS, SPREAD_RADIUS = 3.5, 2.5
local ARC = { power = 1.5, stagger = 4 }
local MARKS = { fire = "burn", water = "wet", ice = "slow" }

Entity.thawsAt = 0

local function bears(actor, id)
  return actor:stacks(id) > 0 or id == "wet" and ground.gives(actor) == id
end

local function othersNear(hit, radius)
  local others = {}
  if not hit.target:exists() then return others end
  for _, other in ipairs(hit.target:allies(radius)) do
    if other ~= hit.target and leash.isOpenTo(other, hit.attacker) then others[#others + 1] = other end
  end
  return others
end

local function freeze(hit)
  local target = hit.target
  if not blows.isStanding(target) then return end
  -- Or it could be kept frozen for the whole fight.
  if now() < target.thawsAt then return auras.give(target, "slow", hit.attacker) end
  target.thawsAt = now() + THAW_SECONDS
  local isSmall = target.isMonster and not target.mind.isBoss
  auras.give(target, "frozen", hit.attacker, not isSmall and FROZEN_BOSS_SECONDS or nil)
end

local function arc(hit)
  for _, other in ipairs(hit.bystanders) do
    if other:exists() and bears(other, "wet") then
      other:removeBuff("wet")
      other:showEffect("shock")
      hit.attacker:strike(other, ARC, other:position())
    end
  end
end

local function spread(hit)
  for _, other in ipairs(hit.bystanders) do
    if blows.isStanding(other) then auras.give(other, "burn", hit.attacker) end
  end
end

local SHATTER = { name = "shatter", on = "frozen", factor = 2, stagger = 8 }

---@type table<ElementName, Reaction[]>
local REACTIONS = {
  fire = { { name = "melt", on = "frozen", factor = 2 }, { name = "steam", on = "wet", stagger = 8 } },
  water = { { name = "steam", on = "burn", stagger = 8 } },
  ice = { { name = "freeze", on = "wet", after = freeze } },
  thunder = { { name = "shock", on = "wet", factor = 1.5, stagger = 4, radius = ARC_RADIUS, after = arc } },
  wind = { { name = "spread", on = "burn", keeps = true, factor = 1.5, radius = SPREAD_RADIUS, after = spread } },
}

local function reactionTo(hit, element)
  for _, reaction in ipairs(element and mistakes.lookUp("element", element, REACTIONS) or {}) do
    if bears(hit.target, reaction.on) then return reaction end
  end
  return hit.heavy and element ~= "ice" and hit.theirs.stacks.frozen and SHATTER or nil
end

local function affinity(target, element)
  return target.isMonster and target.mind.kind.elements[element] or 1
end

hooks.on("onBlowLanding", function(hit)
  local element = hit.blow.element
  if hit.blocked or not (element or hit.heavy) then return end
  local reaction = reactionTo(hit, element)
  hit.factor = hit.factor * affinity(hit.target, element)
  if not reaction then return end
  hit.reaction, hit.factor = reaction, hit.factor * (reaction.factor or 1)
  hit.stagger = hit.stagger + (reaction.stagger or 0)
  -- Now, because the blow may remove its target.
  hit.bystanders = reaction.radius and othersNear(hit, reaction.radius)
  hit.target:showEffect(reaction.name)
  hit.target:playSound(reaction.name)
  if not reaction.keeps then hit.target:removeBuff(reaction.on) end
end)

hooks.on("onBlowLanded", function(hit)
  local reaction, target, element = hit.reaction, hit.target, hit.blow.element
  if reaction then
    if reaction.after then reaction.after(hit) end
    hit.attacker:emit("reaction", { target = target, name = reaction.name })
  elseif MARKS[element] and MARKS[element] ~= hit.blow.buff and blows.isStanding(target) then
    if affinity(target, element) > 0 then auras.give(target, MARKS[element], hit.attacker) end
  end
end)
