-- A battle from its first beat to its spoils. It is a stretch of a party scene, so it keeps nothing but Lua's own
-- variables: whatever rolls the scene back, a restart too, leaves no trace of it.

local Battle = import("battles/field.lua")
local catalog = import("rules/core/catalog.lua")
local commands = import("battles/commands.lua")
local definitions = import("battles/definitions.lua")
local hooks = import("rules/core/hooks.lua")
local moves = import("battles/moves.lua")
local screen = import("battles/screen.lua")
local stage = import("battles/stage.lua")
local tactics = import("battles/tactics.lua")
local text = import("rules/core/text.lua")
local where = where

local function spend(battle, player, item)
  local spent = battle.spent[player.name] or {}
  battle.spent[player.name], spent[item] = spent, (spent[item] or 0) + 1
end

---@return boolean fled
local function heroActs(battle, hero)
  local player, move, targets = commands.commanderOf(battle, hero), nil, nil
  if player then
    stage.play(battle, { message = { "{name} is choosing…", name = player.name } })
    move, targets = commands.ask(battle, player, hero)
  end
  if move == "flee" then return true end
  if move and move.item then spend(battle, player, move.item) end
  if not move then move, targets = tactics.choose(battle, hero) end
  moves.perform(battle, hero, move, targets)
  return false
end

local function foeActs(battle, foe)
  local move, targets = foe.intent.move, tactics.intendedTargets(battle, foe)
  foe.intent = nil
  moves.perform(battle, foe, move, targets)
end

---@return boolean fled
local function takeTurn(battle)
  local actor = battle:forecast(1)[1]
  battle.actor, battle.clock, battle.turn = actor, actor.due, battle.turn + 1
  if moves.beginTurn(battle, actor) then
    if actor.isFoe then foeActs(battle, actor) elseif heroActs(battle, actor) then return true end
    actor.turns = actor.turns + 1
  end
  moves.endTurn(actor)
  actor.due, battle.actor = actor.due + actor:pace(), nil
  if actor.isFoe and not actor.intent and not actor:isDown() then tactics.intend(battle, actor) end
  return false
end

---@return "won"|"lost"|"fled"
local function fight(battle)
  local definition = battle.definition
  stage.play(battle, { seconds = definition.opening and 1.8 or 0.8, message = definition.opening, sound = "windup" })
  repeat
    for _, hero in ipairs(battle:seatPlayers()) do
      stage.play(battle, { seconds = 1, message = { "{name} joins the battle!", name = hero.name }, sound = "revive" })
    end
    if definition.onTurn then
      stage.play(battle, {})
      definition.onTurn(battle, battle.party)
    end
    if not battle:outcome() and takeTurn(battle) then return "fled" end
  until battle:outcome()
  return battle:outcome()
end

---@param foes table[] definitions
---@return integer xp
---@return table<string, integer> drops
local function spoilsOf(foes)
  local xp, drops = 0, {}
  for _, foe in ipairs(foes) do
    xp = xp + foe.xp
    for item, count in pairs(foe.drops) do drops[item] = (drops[item] or 0) + count end
  end
  return xp, drops
end

local function celebrate(battle, xp, drops)
  local lines, gestures = { xp > 0 and { "{count} experience", count = xp } or nil }, {}
  for item, count in pairs(drops) do
    table.insert(lines, { "{item} × {count}", item = text.value(catalog.items:get(item).name), count = count })
  end
  for _, hero in ipairs(Battle.standing(battle.heroes)) do gestures[hero] = { motion = "cast", phase = 0.5 } end
  stage.play(battle, { seconds = 2.4, spoils = lines, sound = "quest_done" }, gestures)
end

local function wantsAnotherTry(battle)
  stage.play(battle, { seconds = 1, sound = "fall" })
  return battle.party:ask(nil, "The party is beaten.", { "Try again", "Back away" }) == 1
end

---@return boolean won
local function play(definition, party, xp, drops)
  local close = stage.open(definition.id)
  local battle, outcome
  repeat
    battle = Battle.begin(definition, party)
    outcome = fight(battle)
  until outcome ~= "lost" or not wantsAnotherTry(battle)
  if outcome == "won" then celebrate(battle, xp, drops) end
  close()
  for _, player in ipairs(outcome ~= "lost" and party:players() or {}) do
    for item, count in pairs(battle.spent[player.name] or {}) do player:take(item, count) end
  end
  return outcome == "won"
end

---Waits while the party fights, and pays them if they win.
---@param id string
---@return boolean won false when they flee, or lose and do not try again
function Party:battle(id)
  local definition, foes = definitions.get("battle", id, where(2)), {}
  for i, foe in ipairs(definition.foes) do foes[i] = definitions.get("foe", foe) end
  local xp, drops = spoilsOf(foes)
  if not asFight(function() return play(definition, self, xp, drops) end) then return false end
  for i, player in ipairs(self:players()) do
    for item, count in pairs(drops) do
      if i == 1 or not catalog.items:get(item).key then player:give(item, count) end
    end
    player:giveXp(xp)
  end
  return true
end

function Player.battle()
  error("a battle is fought by a party: give the object the property `party`, and call party:battle", 2)
end

hooks.on("onPlayerSpawned", function(player)
  player:hud("battle", function() return stage.musicFor(player) and screen.view end)
  player:observe(function()
    local music = stage.musicFor(player)
    if music then player:show("music", { name = music }) end
  end)
end)
