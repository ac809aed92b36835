-- Effects that move with an actor, by which everyone can see the buffs that matter in a fight.

local catalog = import("rules/core/catalog.lua")
local sheets = import("rules/actor/sheets.lua")
local upkeep = import("rules/core/upkeep.lua")

local auras = {}

local ROUND_SECONDS = 0.5

---Who last gave it each of its buffs by a blow, by id. Not saved.
Entity.givers = false

---Takes the place of the same effect, if the actor has that already.
---@param actor Entity
---@param name string a stem in art/effects
---@param seconds number
---@param except? string a player whose window has shown it already
function auras.show(actor, name, seconds, except)
  if not actor:exists() then return end
  local x, y = actor:position()
  actor:map():cue("effect", { name = name, x = x, y = y, on = actor.name, seconds = seconds, except = except })
end

local function showBuff(actor, id)
  local aura = catalog.buffs.byId[id].aura
  if aura then auras.show(actor, aura, ROUND_SECONDS + 0.05) end
  return aura ~= nil
end

local function showAll(actor)
  local any = false
  for _, held in ipairs(actor:isDown() and {} or sheets.of(actor).buffs) do any = showBuff(actor, held.id) or any end
  return any
end

---Gives a buff, and shows its `aura` for as long as it lasts.
---@param actor Entity
---@param id string
---@param giver? Entity
---@param seconds? number
function auras.give(actor, id, giver, seconds)
  local isNew = actor:stacks(id) == 0
  actor:addBuff(id, { from = giver, seconds = seconds })
  actor.givers = actor.givers or {}
  actor.givers[id] = giver
  if isNew and showBuff(actor, id) then upkeep.ensure(actor, ROUND_SECONDS, showAll) end
end

return auras
