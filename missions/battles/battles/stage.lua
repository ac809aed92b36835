-- Tells the battle screen what to show. A battle is a run of beats: each sets the panel `battle` once, and the screen
-- animates from the panel's age.

local Fighter = import("battles/fighter.lua")
local definitions = import("battles/definitions.lua")
local tactics = import("battles/tactics.lua")
local text = import("rules/core/text.lua")

---@class Gesture What one fighter does or suffers in a beat.
---@field beside? Fighter whom it runs up to
---@field motion? "attack"|"cast"
---@field phase? number where in that motion it begins
---@field hurt? boolean
---@field number? integer
---@field note? Text
---@field colour? Colour of those two
---@field effect? string

local stage = {}

local TURNS_SHOWN, REACH, OFFSTAGE = 8, 40, 240

-- From the middle of the window to a fighter's feet. The sides stand on two slants that open towards the viewer.
local function homeOf(index, count, isFoe)
  local spacing = math.min(isFoe and 64 or 42, (isFoe and 150 or 140) / math.max(count - 1, 1))
  local out = (index - (count + 1) / 2) * spacing
  return (isFoe and -1 or 1) * ((isFoe and 96 or 110) + out), 30 + out * 0.2, math.floor(spacing) - 1
end

local function describeIntent(battle, foe)
  if not foe.intent or foe:trait("skips") then return nil end
  local move, target = foe.intent.move, tactics.intendedTargets(battle, foe)[1]
  return {
    name = text.field(move.name), heavy = tactics.isHeavy(move), brokenBy = move.brokenBy,
    atAll = move.target == "foes", at = move.target == "foe" and target and text.field(target.name) or nil,
  }
end

local function describe(battle, fighter)
  local states, pips = {}, {}
  for i, held in ipairs(fighter.states) do
    states[i] = { icon = held.state.icon, name = text.field(held.state.name) }
  end
  for i = 1, fighter.isFoe and 0 or Fighter.ENERGY_MAX do pips[i] = i <= fighter.energy end
  local before = fighter.shown or { hp = fighter.hp }
  return {
    id = fighter.id, name = text.field(fighter.name), sprite = fighter.sprite, zoom = fighter.definition.zoom,
    face = fighter.look or fighter.definition.portrait or fighter.sprite,
    foe = fighter.isFoe, hp = fighter.hp, was = before.hp, max = fighter.stats.maxHp, pips = pips, states = states,
    active = battle.actor == fighter, intent = describeIntent(battle, fighter), weak = fighter.definition.weak,
    away = fighter.owner and (battle.idle[fighter.owner] or not battle:present(fighter.owner)),
  }
end

local function hasTwin(side, fighter)
  for _, other in ipairs(side) do
    if other ~= fighter and other.kind == fighter.kind then return true end
  end
  return false
end

local function place(battle, gestures)
  local shown = {}
  for _, side in ipairs { battle.heroes, battle.foes } do
    for i, fighter in ipairs(side) do
      shown[fighter] = describe(battle, fighter)
      local own = shown[fighter]
      own.x, own.y, own.room = homeOf(i, #side, fighter.isFoe)
      own.letter = fighter.isFoe and hasTwin(side, fighter) and view.plain(string.char(("A"):byte() + i - 1)) or nil
    end
  end
  for fighter, gesture in pairs(gestures) do
    local own, other = shown[fighter], shown[gesture.beside]
    own = own or {} -- a foe whose place has just been taken by another
    if other then own.x, own.y = other.x + (fighter.isFoe and -REACH or REACH), other.y + 1 end
    own.motion, own.phase, own.hurt, own.effect = gesture.motion, gesture.phase, gesture.hurt, gesture.effect
    own.number, own.note, own.colour = gesture.number, text.field(gesture.note), gesture.colour
  end
  return shown
end

local function inDrawingOrder(battle, shown)
  local fighters = {}
  for _, fighter in ipairs(battle:everyone()) do
    local own = shown[fighter]
    local before = fighter.shown or { x = own.x + (fighter.isFoe and -OFFSTAGE or OFFSTAGE), y = own.y }
    own.dx, own.dy, fighter.shown = before.x - own.x, before.y - own.y, own
    table.insert(fighters, own)
  end
  table.sort(fighters, function(a, b) return a.y < b.y or a.y == b.y and a.id < b.id end)
  for index, own in ipairs(fighters) do own.index = index end
  return fighters
end

local function indexesOf(side)
  local indexes = {}
  for i, fighter in ipairs(side) do indexes[i] = fighter.shown.index end
  return indexes
end

---Shows a beat, and waits for it.
---@param battle Battle
---@param beat { seconds?: number, message?: Text, sound?: string, quake?: boolean, spoils?: Text[] }
---@param gestures? table<Fighter, Gesture>
function stage.play(battle, beat, gestures)
  local fighters, spoils = inDrawingOrder(battle, place(battle, gestures or {})), beat.spoils and {}
  for i, line in ipairs(beat.spoils or {}) do spoils[i] = text.field(line) end
  battle.beats = (battle.beats or 0) + 1
  world:show("battle", {
    beat = battle.beats, backdrop = battle.definition.backdrop, message = text.field(beat.message), quake = beat.quake,
    fighters = fighters, heroes = indexesOf(battle.heroes), foes = indexesOf(battle.foes),
    order = indexesOf(battle:outcome() and {} or battle:forecast(TURNS_SHOWN)), spoils = spoils,
  })
  if beat.sound then battle.party:hear(beat.sound) end
  if beat.seconds then wait(beat.seconds) end
end

local music ---@type string? of the battle under way. Party scenes run one at a time, so there is one at most

local function switch(name)
  music = name
  for _, player in ipairs(world:players()) do player:refresh() end
end

---Puts the screen before everyone who is in the scene, or comes into it later.
---@param id string
---@return fun() close
function stage.open(id)
  world:show("battleBegan", { id = id })
  switch(definitions.get("battle", id).music)
  local forget = onRollback(function() switch(nil) end)
  return function()
    forget()
    world:show("battle", nil)
    world:show("battleBegan", nil)
    switch(nil)
  end
end

---@param player Player
---@return string? music nil unless they are to see a battle
function stage.musicFor(player)
  return music and player:inPartyScene() and music or nil
end

return stage
