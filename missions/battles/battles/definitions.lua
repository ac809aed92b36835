-- The calls that define moves, states, foes, allies and battles. What one says of another is checked once the mission
-- has loaded, so their order is free.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local where = where

---@alias Aim "foe"|"foes"|"friend"|"friends"|"self"|"fallen"
---@alias BattleStats { maxHp?: number, attack?: number, defence?: number, agility?: number, crit?: number }

---@class MoveFields
---@field name? Text
---@field description? Text
---@field icon? string a stem in art/icons; its id by default
---@field target? Aim as its user sees the sides
---@field cost? integer energy
---@field gain? integer energy, for its user
---@field item? string one is used up, and whoever holds one has the move
---@field power? number times the user's attack
---@field hits? integer
---@field element? string the name of an icon
---@field heal? number a share of the target's full health
---@field energy? integer for the target
---@field state? string
---@field cures? boolean
---@field delay? number the share of a turn by which the target is put back
---@field brokenBy? string an element, which makes a foe lose this move while it intends it
---@field ranged? boolean its user stays in place
---@field effect? string a stem in art/effects
---@field sound? string
---@field action? fun(user: Fighter, target: Fighter, battle: Battle) runs last, for each target

---@class StateFields
---@field name? Text
---@field icon? string
---@field turns? integer of its owner's; 0 lasts until the next one begins
---@field harmful? boolean
---@field scale? { attack?: number, defence?: number, agility?: number, harm?: number }
---@field drain? number the share of full health lost each turn; below 0 it heals
---@field skips? boolean its owner loses their turns
---@field taunts? boolean moves that aim at one of its owner's side aim at its owner
---@field thorns? number the share of a blow at close quarters that goes back
---@field endedBy? string an element

---@class FighterFields
---@field moves? (string|{ [1]: string, level?: integer })[]
---@field attack? string the move that stands in for the plain one
---@field sprite? string
---@field zoom? integer

---@class AllyFields: FighterFields
---@field name? Text
---@field stats BattleStats
---@field portrait? string the sprite whose face stands for it, if not its own
---@field growth? BattleStats for each level after the first
---@field when? fun(): any whether they are with the party

---@class FoeFields
---@field name? Text
---@field description? Text
---@field sprite? string
---@field portrait? string
---@field zoom? integer
---@field stats BattleStats
---@field habit? string[]|fun(self: Fighter, battle: Battle): string
---@field picks? "anyone"|"weakest"
---@field weak? string[] elements
---@field resists? string[] elements, and states that it cannot be given
---@field xp? integer
---@field drops? table<string, integer>

---@class BattleFields
---@field foes string[]
---@field backdrop? string a stem under art/
---@field music? string
---@field opening? Text
---@field flee? boolean
---@field onTurn? fun(battle: Battle, party: Party) before each turn; it may wait

local FOES_MAX = 4

local FIELDS = {
  move = {
    name = "text", description = "text", icon = "string", target = "string", cost = "whole", gain = "whole",
    item = "string", power = "amount", hits = "count", element = "string", heal = "fraction", energy = "count",
    state = "string", cures = "flag", delay = "positive", brokenBy = "string", ranged = "flag", effect = "string",
    sound = "string", action = "action",
  },
  state = {
    name = "text", icon = "string", turns = "whole", harmful = "flag", scale = "table", drain = "number",
    skips = "flag", taunts = "flag", thorns = "positive", endedBy = "string",
  },
  fighter = { moves = "table", attack = "string", sprite = "string", zoom = "count" },
  ally = {
    name = "text", stats = "table", growth = "table", when = "action", moves = "table", attack = "string",
    sprite = "string", portrait = "string", zoom = "count",
  },
  foe = {
    name = "text", description = "text", sprite = "string", zoom = "count", stats = "table", habit = false,
    portrait = "string", picks = "string", weak = "table", resists = "table", xp = "whole", drops = "table",
  },
  battle = {
    foes = "table", backdrop = "string", music = "string", opening = "text", flee = "flag", onTurn = "action",
  },
}
local AIMS = { foe = true, foes = true, friend = true, friends = true, self = true, fallen = true }
local STATS = { maxHp = true, attack = true, defence = true, agility = true, crit = true }
local SCALES = { attack = true, defence = true, agility = true, harm = true }

local definitions = { FOES_MAX = FOES_MAX }

local byKind, inOrder = {}, {}
for kind in pairs(FIELDS) do byKind[kind], inOrder[kind] = {}, {} end

-- base blames the nearest line outside itself, which would be one of this file's.
local function blaming(place, action, ...)
  local ok, why = pcall(action, ...)
  if not ok then mistakes.raise((why:gsub("^[^\n]-:%d+: ", "", 1)), place) end
end

---An unknown id is an error.
---@param kind "move"|"state"|"fighter"|"ally"|"foe"|"battle"
---@param id string
---@param place? string whom to blame
---@return table definition
function definitions.get(kind, id, place)
  return mistakes.lookUp(kind, id, byKind[kind], place)
end

---@param role string
---@return FighterFields
function definitions.ofRole(role)
  return byKind.fighter[role] or {}
end

---@param kind string
---@return table[] definitions in the order in which they were first made
function definitions.all(kind)
  local all = {}
  for i, id in ipairs(inOrder[kind]) do all[i] = byKind[kind][id] end
  return all
end

local function checkFields(kind, id, fields)
  mistakes.expect("the id of a " .. kind, id, "string")
  mistakes.expect(('%s "%s"'):format(kind, id), fields, "table")
  for name, value in pairs(fields) do
    local expected = mistakes.lookUp("field", name, FIELDS[kind])
    if expected then mistakes.expect(('`%s` of %s "%s"'):format(name, kind, id), value, expected) end
  end
end

local function define(kind, id, fields, defaults)
  local place = where(3)
  blaming(place, checkFields, kind, id, fields)
  local definition = { id = id, place = place, name = id }
  for name, value in pairs(defaults) do definition[name] = value end
  for name, value in pairs(fields) do definition[name] = value end
  if not byKind[kind][id] then table.insert(inOrder[kind], id) end
  byKind[kind][id] = definition
end

---@param id string
---@param fields MoveFields
function defineMove(id, fields)
  define("move", id, fields, { icon = id, target = "foe", cost = 0, gain = 0, hits = 1 })
end

---@param id string
---@param fields StateFields
function defineState(id, fields)
  define("state", id, fields, { icon = id, turns = 3, scale = {} })
end

---How the players of a role fight.
---@param role string
---@param fields FighterFields
function defineFighter(role, fields)
  define("fighter", role, fields, {})
end

---@param id string
---@param fields AllyFields
function defineAlly(id, fields)
  define("ally", id, fields, { sprite = id, stats = {}, growth = {} })
end

---@param id string
---@param fields FoeFields
function defineFoe(id, fields)
  define("foe", id, fields, {
    sprite = id, stats = {}, habit = { "attack" }, picks = "anyone", weak = {}, resists = {}, xp = 0, drops = {},
  })
end

---@param id string
---@param fields BattleFields
function defineBattle(id, fields)
  define("battle", id, fields, { foes = {}, music = "music/boss", flee = true })
end

local function verifyNumbers(what, numbers, known, kind)
  for name, amount in pairs(numbers) do
    mistakes.lookUp(what, name, known)
    local isDivisor = name == "agility" or name == "maxHp"
    mistakes.expect("`" .. name .. "`", amount, kind or isDivisor and "positive" or "amount")
  end
end

local VERIFY = {}

function VERIFY.move(move)
  mistakes.lookUp("target", move.target, AIMS)
  if move.state then definitions.get("state", move.state) end
  if move.item then catalog.items:get(move.item) end
  if move.target == "fallen" and (move.heal or 0) == 0 then mistakes.raise("a move for the fallen needs `heal`") end
  if move.hits > 1 and not move.power then mistakes.raise("`hits` does nothing without `power`") end
end

function VERIFY.state(state)
  verifyNumbers("scale", state.scale, SCALES)
end

local function verifyMoves(fighter)
  if fighter.attack then definitions.get("move", fighter.attack) end
  for _, entry in ipairs(fighter.moves or {}) do
    definitions.get("move", type(entry) == "table" and entry[1] or entry)
    if type(entry) == "table" then mistakes.expectFields("a move's entry", entry, { level = "count" }) end
  end
end

function VERIFY.fighter(fighter)
  catalog.roles:get(fighter.id)
  verifyMoves(fighter)
end

function VERIFY.ally(ally)
  verifyNumbers("stat", ally.stats, STATS)
  verifyNumbers("stat", ally.growth, STATS, "amount")
  verifyMoves(ally)
end

function VERIFY.foe(foe)
  verifyNumbers("stat", foe.stats, STATS)
  mistakes.lookUp("way to pick", foe.picks, { anyone = true, weakest = true })
  for item, count in pairs(foe.drops) do
    catalog.items:get(item)
    mistakes.expect("the count of a drop", count, "count")
  end
  if type(foe.habit) == "function" then return end
  if type(foe.habit) ~= "table" or #foe.habit == 0 then mistakes.raise("`habit` is a list of moves, or a function") end
  for _, move in ipairs(foe.habit) do definitions.get("move", move) end
end

function VERIFY.battle(battle)
  if #battle.foes == 0 or #battle.foes > FOES_MAX then
    mistakes.raise(("a battle has 1 to %d foes"):format(FOES_MAX))
  end
  for _, foe in ipairs(battle.foes) do definitions.get("foe", foe) end
end

hooks.on("onMissionLoaded", function()
  for kind, verify in pairs(VERIFY) do
    for _, definition in ipairs(definitions.all(kind)) do blaming(definition.place, verify, definition) end
  end
end)

defineStat("agility", { name = "Agility", whole = true })

return definitions
