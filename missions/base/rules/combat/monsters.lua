-- Defining monsters, bringing objects to life as them, and what follows when one falls.

local blows = import("rules/combat/blows.lua")
local bosses = import("rules/combat/bosses.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local levels = import("rules/actor/levels.lua")
local minds = import("rules/combat/minds.lua")
local mistakes = import("rules/core/mistakes.lua")
local properties = import("rules/core/properties.lua")
local sheets = import("rules/actor/sheets.lua")
local space = import("rules/core/space.lua")
local tactics = import("rules/combat/tactics.lua")
local triggers = import("rules/actor/triggers.lua")

---@class Phase
---@field below number the share of its health at which this begins
---@field attacks? Attack[] in place of those before
---@field buff? string
---@field keepAway? number
---@field enter? fun(self: Object) may wait

---@class MonsterFields
---@field like? string a monster defined before it, whose fields and stats it has unless it gives its own
---@field name? Text
---@field sprite? string its id by default
---@field stats? table<string, number>
---@field xp? integer
---@field drops? table<string, number> by item; 2.5 gives two, and a third half the time
---@field attacks? Attack[] it uses the first that is ready and in range
---@field phases? Phase[]
---@field triggers? Trigger[]
---@field sight? number 0 for one that fights only when struck
---@field leash? number how far from home it follows a foe
---@field roam? number
---@field keepAway? number
---@field flee? number the share of its health at which it runs, once
---@field respawn? number seconds
---@field returnsUnseen? boolean it respawns only once no camera shows its home
---@field size? number
---@field weight? number
---@field flies? boolean no current carries it
---@field poise? number how much `stagger` it takes to stagger it; 8 by default, and 40 for a boss
---@field guard? number the degrees ahead that its shield covers
---@field elements? table<ElementName, number> what the damage of each is multiplied by
---@field swarm? integer how many it turns out to be, once it fights
---@field scales? boolean false for one that is as strong for a party as for one player
---@field music? string a boss's

local SHARING_RADIUS, SWARM_MAX = 14, 20
local DEFAULTS = {
  xp = 0, drops = {}, attacks = { {} }, phases = {}, sight = 5.5, leash = 16, roam = 2, flee = 0, respawn = 30,
  size = 0.4, weight = 1, scales = true, music = "music/boss", elements = {}, swarm = 1,
}
local KINDS = {
  name = "text", sprite = "string", stats = "table", xp = "whole", drops = "table", attacks = "table",
  phases = "table", triggers = "table", sight = "amount", leash = "positive", roam = "amount", keepAway = "amount",
  flee = "fraction", respawn = "positive", size = "positive", weight = "amount", scales = "flag", music = "string",
  returnsUnseen = "flag", like = "string", poise = "positive", guard = "positive", elements = "table", swarm = "count",
  flies = "flag",
}
local PHASE_KINDS = { attacks = "table", buff = "string", keepAway = "amount", enter = "action" }

local function preparePhases(phases)
  local prepared = {}
  for i, phase in ipairs(phases) do
    mistakes.expectFields("a phase", phase, PHASE_KINDS)
    mistakes.expect("`below` of a phase", phase.below, "fraction")
    prepared[i] = setmetatable({ attacks = phase.attacks and tactics.prepare(phase.attacks) }, { __index = phase })
  end
  return prepared
end

local function inherit(fields)
  local model = catalog.monsters:get(fields.like)
  local merged, stats = { sprite = model.id }, {}
  for _, source in ipairs { model.written, fields } do
    for name, value in pairs(source) do merged[name] = value end
    for stat, amount in pairs(source.stats or {}) do stats[stat] = amount end
  end
  merged.stats = stats
  return merged
end

---@param id string
---@param fields MonsterFields
function defineMonster(id, fields)
  local kind = catalog.monsters:draft(id, fields, KINDS, DEFAULTS)
  if kind.like then
    fields = inherit(fields)
    kind = catalog.monsters:draft(id, fields, KINDS, DEFAULTS)
  end
  kind.written = fields
  for element, factor in pairs(kind.elements) do
    mistakes.lookUp("element", element, blows.ELEMENTS)
    mistakes.expect("the factor for " .. element, factor, "amount")
  end
  if kind.swarm > SWARM_MAX then mistakes.raise(("`swarm` is over the limit of %d"):format(SWARM_MAX)) end
  sheets.checkStats(kind.stats)
  triggers.check(kind.triggers)
  for item, amount in pairs(kind.drops) do mistakes.expect("the drop " .. tostring(item), amount, "amount") end
  kind.stats, kind.natures = { maxHp = 20, attack = 4, speed = 2.8 }, {}
  for stat, amount in pairs(fields.stats or {}) do kind.stats[stat] = amount end
  kind.attacks, kind.phases = tactics.prepare(kind.attacks), preparePhases(kind.phases)
  blows.sizeMax = math.max(blows.sizeMax, kind.size)
  catalog.monsters:add(kind)
end

function catalog.monsters.verify(kind)
  for item in pairs(kind.drops) do catalog.items:get(item, kind.place) end
  for _, part in ipairs { kind, table.unpack(kind.phases) } do
    triggers.verify { buff = part.buff, triggers = part.triggers, place = kind.place }
    tactics.verify(part.attacks or {}, kind.place)
  end
end

Entity.mind = false

local function animate(body, kind)
  local isBoss = properties.string(body, "ondefeat") ~= nil
  local mind = { body = body, kind = kind, map = body:map(), isBoss = isBoss, life = 0, minions = {} }
  body.mind, body.kind, body.isMonster, body.size = mind, kind.id, true, kind.size
  body.weight = kind.stats.speed > 0 and not isBoss and kind.weight or 0
  body:forgetPlace()
  body:setCarried(body.weight > 0 and not kind.flies)
  body:setSprite(properties.string(body, "sprite") or kind.sprite or kind.id)
  minds.startAfresh(mind)
  if isBoss and bosses.hasFallen(body) then return bosses.retire(body) end
  body:setKind("monster", isBoss)
  body:startTask(function() minds.run(mind) end)
  if isBoss then body:startTask(bosses.present) end
end

-- The maps' objects come before `onMissionLoaded`, in which a mission may still define their monsters.
local waiting = {}

local function bringToLife(object)
  local id = properties.string(object, "monster")
  if catalog.monsters.byId[id] then return animate(object, catalog.monsters.byId[id]) end
  print(("%s: %s"):format(object.source, mistakes.unknown("monster", id, catalog.monsters.byId)))
end

hooks.on("onObjectSpawned", function(object)
  if not properties.string(object, "monster") then return end
  if waiting then table.insert(waiting, object) else bringToLife(object) end
end)

hooks.on("onMissionLoaded", function()
  local objects = waiting
  waiting = nil
  for _, object in ipairs(objects) do bringToLife(object) end
end)

hooks.on("onEachObjectChecked", function(object, fault)
  local id = properties.string(object, "monster")
  if id and not catalog.monsters.byId[id] then fault(mistakes.unknown("monster", id, catalog.monsters.byId)) end
end)

---Calls up monsters nearby, which never respawn. A monster's go when it falls or starts afresh.
---@param id string
---@param count? integer
---@return Object[] summoned
function Entity:summon(id, count)
  local kind, map, summoned, x, y = catalog.monsters:get(id), self:map(), {}, self:position()
  for i = 1, count or 1 do
    local atX, atY = space.somewhereNear(map, x, y, 3)
    summoned[i] = map:spawn { x = atX, y = atY, monster = kind.id, respawn = false, trigger = "none", temporary = true }
    summoned[i]:showEffect("poof")
    if self.mind and self.isMonster then table.insert(self.mind.minions, summoned[i]) end
  end
  return summoned
end

-- The story may need it, so neither distance nor what the party holds keeps a monster's first one back.
local function dropKey(body, item, amount)
  local dropped = "base.dropped." .. item
  if body.vars[dropped] and world.bag:count(item) > 0 then return end
  local count = math.floor(amount + random())
  if count == 0 then return end
  body.vars[dropped] = true
  world.bag:add(item, count)
end

-- Each player gets the full experience, and a roll of their own for each drop that is no key item.
local function payOut(body, kind, killer)
  local x, y = body:position()
  local earners = body:map():near(x, y, SHARING_RADIUS, "player")
  if killer and killer.kind == "player" and killer:exists() then
    for i, player in ipairs(earners) do
      if player == killer then table.remove(earners, i) end
    end
    table.insert(earners, killer)
  end
  if kind.xp > 0 then levels.share(earners, kind.xp) end
  for item, amount in pairs(kind.drops) do
    if catalog.items.byId[item].key then
      dropKey(body, item, amount)
    else
      for _, player in ipairs(earners) do
        local count = math.floor(amount + random())
        if count > 0 then player:give(item, count) end
      end
    end
  end
end

hooks.on("onHurt", function(body, attacker)
  if body.isMonster and attacker and not attacker.isMonster then minds.provoke(body.mind, attacker) end
end)

hooks.on("onFallen", function(body, killer)
  local mind = body.mind
  if not body.isMonster or not body:exists() or not body:isDown() then return end
  mind.state, mind.life = "dead", mind.life + 1
  body:stop()
  body:playSound("monster_die")
  minds.dismissMinions(mind)
  if mind.isBoss then
    bosses.fall(body)
    onRollback(function() animate(body, mind.kind) end)
  end
  payOut(body, mind.kind, killer)
  if mind.isBoss then return end
  body:showEffect("poof")
  if properties.is(body, "respawn", "false") then return body:remove() end
  local vanish = mind.kind.returnsUnseen and body.vanishUntilUnseen or body.vanish
  vanish(body, properties.number(body, "respawn") or mind.kind.respawn)
  body:place(body:home())
end)

local function calmDown(map, onlyBosses)
  for _, object in ipairs(map:objects()) do
    local mind = object.isMonster and object:exists() and object.mind
    if mind and mind.state ~= "dead" and (mind.isBoss or not onlyBosses) then minds.startAfresh(mind) end
  end
end

hooks.on("onMapEmptied", calmDown)
hooks.on("onWipe", function(map) calmDown(map, true) end)

return { animate = animate }
