-- Companions. Each is one character in the world. Variables say whose it is and where it waits; its body is a
-- temporary object that is made to match them.

import("rules/social/chat.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local sheets = import("rules/actor/sheets.lua")
local space = import("rules/core/space.lua")
local spots = import("rules/core/spots.lua")
local tactics = import("rules/combat/tactics.lua")
local triggers = import("rules/actor/triggers.lua")
local observe, startTask = observe, startTask

---@class CharacterFields
---@field name? string
---@field sprite? string its id by default
---@field stats? table<string, number> at level 1; it has its leader's level
---@field growth? table<string, number>
---@field attacks? Attack[] none for one who stays out of fights
---@field triggers? Trigger[]
---@field talk? fun(self: Object, player: Player) part of a scene

local STEP_SECONDS, KNOCKED_OUT_SECONDS = 0.3, 8
local SIGHT, TETHER, TRAIL_GAP = 6, 8, 1.3
local BALKS_MAX = 3
local UPKEEP = { upkeep = true }
local KINDS = {
  name = "string", sprite = "string", stats = "table", growth = "table", attacks = "table", triggers = "table",
  talk = "action",
}

local minds = {} -- by id, of those that have a body now

local function leaderVariable(id) return "base.companion." .. id end
local function postVariable(id) return "base.post." .. id end

-- While its leader is away it goes with whoever is there, because a puzzle may need it.
local function leaderOf(id)
  local name = world.vars[leaderVariable(id)]
  return name and (world:player(name) or world:players()[1])
end

local function grow(mind)
  local level, kind = mind.leader:level(), mind.kind
  if level == mind.level then return end
  local stats = sheets.grown(kind.stats, kind.growth, level)
  stats.maxHp, stats.speed = kind.stats.maxHp and stats.maxHp or 50, kind.stats.speed or 4.5
  mind.level, mind.body.givenNature = level, { stats = stats, triggers = kind.triggers }
  mind.body:setSpeed(stats.speed)
end

local function chooseFoe(mind)
  if #mind.attacks == 0 or not mind.post and mind.body:distanceTo(mind.leader) > TETHER then return nil end
  -- It starts no fights.
  for _, foe in ipairs(mind.body:foes(SIGHT)) do
    if foe:isFighting() or foe.mind and foe.mind.state == "chase" then return foe end
  end
end

-- A puzzle may rest on its promise to wait somewhere, so where it finds no way it jumps.
local function keepPost(mind)
  local body, x, y = mind.body, mind.body:position()
  local isAway = math.abs(x - mind.x) + math.abs(y - mind.y) > 0.2
  mind.balks = isAway and x == mind.lastX and y == mind.lastY and mind.balks + 1 or 0
  mind.lastX, mind.lastY = x, y
  if mind.balks >= BALKS_MAX then
    body:showEffect("poof")
    body:place(mind.x, mind.y)
    body:showEffect("poof")
  elseif isAway then
    body:headTo(mind.x, mind.y)
  end
end

local function think(mind)
  local body, foe = mind.body, chooseFoe(mind)
  if mind.post then
    keepPost(mind)
  elseif not foe and (mind.following ~= mind.leader or not body:isWalking()) then
    -- A leader who has just arrived has no trail yet, and it would walk onto their toes.
    local gap = TRAIL_GAP * mind.rank
    if body:distanceTo(mind.leader) > gap then body:follow(mind.leader, gap) else body:stop() end
  end
  mind.following = not foe and not mind.post and mind.leader
  if foe then
    tactics.engage(mind, foe, mind.post)
  elseif body:stat("hp") < body:stat("maxHp") and not body:isFighting() then
    body:restore()
  end
end

local function live(mind)
  local body = mind.body
  while true do
    if body:isDown() then
      wait(KNOCKED_OUT_SECONDS)
      body:restore()
      body:setPose("stand")
    elseif mind.leader:exists() and tactics.canAct(body) then
      grow(mind)
      think(mind)
    end
    wait(STEP_SECONDS)
  end
end

local function embody(kind, map, x, y)
  local nameIsTaken = pcall(world.object, world, map, kind.id)
  local body = map:spawn {
    x = x, y = y, name = not nameIsTaken and kind.id or nil, title = kind.name, sprite = kind.sprite or kind.id,
    script = "base.companion", temporary = true,
  }
  local mind = { body = body, kind = kind, map = map, life = 0, attacks = kind.attacks, readyAt = {} }
  body.mind, body.kind, body.unsaved, body.weight = mind, kind.id, {}, 0
  body:setKind("companion")
  body:startTask(function() live(mind) end)
  map.companionCount = map.companionCount + 1
  return mind
end

local function disembody(mind)
  mind.map.companionCount = mind.map.companionCount - 1
  mind.body:remove()
end

-- Gives a companion a body where the variables say it is, or none.
local function settle(kind, ranks)
  local mind, leader = minds[kind.id], leaderOf(kind.id)
  local map, x, y = spots.find(leader and world.vars[postVariable(kind.id)])
  local post = map ~= nil
  if leader and not post then map, x, y = leader:map(), space.beside(leader) end
  if mind and (mind.map ~= map or mind.body:map() ~= map or not mind.body:exists()) then
    disembody(mind)
    mind = nil
  end
  -- Or it would go through a door after the leader that it had.
  if mind and (mind.post ~= post or mind.leader ~= leader) then mind.body:stop() end
  if leader then
    mind = mind or embody(kind, map, x, y)
    ranks[leader] = math.min((ranks[leader] or 0) + 1, 5)
    mind.leader, mind.rank, mind.post, mind.x, mind.y = leader, ranks[leader], post, x, y
    grow(mind)
  end
  minds[kind.id] = mind
end

local function isInScene(kind)
  local mind = minds[kind.id]
  return mind and mind.body:isBusy()
end

local due = false

-- In a task, so that bodies follow only what has taken hold, and belong to no scene. One that a scene is using
-- stays as it is until that ends.
local function settleAll()
  if due or #catalog.characters.ids == 0 then return end
  due = true
  startTask(function()
    due = false
    local ranks, again = {}, false
    for kind in catalog.characters:each() do
      if isInScene(kind) then again = true else settle(kind, ranks) end
    end
    if not again then return end
    wait(0)
    settleAll()
  end, UPKEEP)
end

hooks.on("onPlayerChangedMap", settleAll)
hooks.on("onPlayerLeaving", settleAll)

hooks.on("onFallen", function(actor)
  if not actor.mind or actor.isMonster or not actor:isDown() then return end
  actor:stop()
  actor:cure()
  actor:setPose("down")
end)

---@param id string
---@param fields CharacterFields
function defineCharacter(id, fields)
  local kind = catalog.characters:draft(id, fields, KINDS, { stats = {}, growth = {}, attacks = {} })
  sheets.checkStats(kind.stats)
  sheets.checkStats(kind.growth)
  triggers.check(kind.triggers)
  kind.attacks = tactics.prepare(kind.attacks)
  catalog.characters:add(kind)
  observe(function()
    local _, _ = world.vars[leaderVariable(id)], world.vars[postVariable(id)]
    settleAll()
  end, UPKEEP)
end

function catalog.characters.verify(kind)
  triggers.verify(kind)
  tactics.verify(kind.attacks, kind.place)
end

---Makes a character follow this player, wherever it was. From a scene, it appears once that has taken hold.
---@param id string
function Player:addCompanion(id)
  catalog.characters:get(id)
  world.vars[leaderVariable(id)], world.vars[postVariable(id)] = self.name, nil
end

---@param id string
function World:removeCompanion(id)
  catalog.characters:get(id)
  self.vars[leaderVariable(id)], self.vars[postVariable(id)] = nil, nil
end

---@param id string
---@return boolean joined true while it is with anybody
function World:hasCompanion(id)
  return self.vars[leaderVariable(catalog.characters:get(id).id)] ~= nil
end

---@param id string
---@return Object? body on whatever map it is; nil while it has none
function World:companion(id)
  local mind = minds[catalog.characters:get(id).id]
  return mind and mind.body
end

---@return Object[] bodies of the companions who follow them, and are not waiting anywhere
function Player:companions()
  local bodies = {}
  for _, mind in pairs(minds) do
    if mind.leader == self and not mind.post then bodies[#bodies + 1] = mind.body end
  end
  table.sort(bodies, function(a, b) return a.mind.rank < b.mind.rank end)
  return bodies
end

---Brings a companion beside the starter, unless it is near or waits on their map, and keeps it until the scene ends.
---@param id string
---@return Object? body nil unless it has joined
function Party:companion(id)
  local body, lead = world:companion(id), self.starter
  if not body then return nil end
  local isHere = body:map() == lead:map() and (body.mind.post or body:isBusy() or body:distanceTo(lead) <= TETHER)
  local x, y = body:position()
  -- Moving it, even by nothing, is what makes the scene hold it.
  if isHere then body:place(x, y) else body:warp(lead:map(), space.beside(lead)) end
  settleAll()
  return body
end

---Has a companion wait in the cell where this player stands, or where `spot` does.
---@param id string
---@param spot? Entity
function Player:postCompanion(id, spot)
  local map, x, y = (spot or self):map(), (spot or self):position()
  world.vars[postVariable(catalog.characters:get(id).id)] = spots.make(map, x // 1 + 0.5, y // 1 + 0.5, "plate")
end

scripts["base.companion"] = function(self, player)
  local kind, mind = self.mind.kind, self.mind
  local mine = mind.leader == player and not mind.post
  local choices = { mine and "Wait where I stand" or "Follow me", kind.talk and "Let's talk" or nil }
  table.insert(choices, "Never mind")
  local choice = player:ask(self, "Yes?", choices)
  if choice == 1 and mine then
    player:postCompanion(kind.id)
  elseif choice == 1 then
    player:addCompanion(kind.id)
  elseif choice == 2 and kind.talk then
    kind.talk(self, player)
  end
end

defineChatCommand("call", {
  help = "Calls your waiting companions to you",
  run = function(player)
    for id, mind in pairs(minds) do
      if mind.leader == player then player:addCompanion(id) end
    end
  end,
})
