-- Tells `wayfare-server solve` what these rules let a player do. It loads only under the solver, which alone
-- has the global `solver`. docs/solving.md describes the calls.
local bosses = import("rules/combat/bosses.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local minds = import("rules/combat/minds.lua")
local mistakes = import("rules/core/mistakes.lua")
local monsters = import("rules/combat/monsters.lua")
local properties = import("rules/core/properties.lua")
local props = import("rules/props/props.lua")
local puzzles = import("rules/props/puzzles.lua")
local shortcuts = import("rules/solver/shortcuts.lua")

local rules = { tidy = shortcuts.tidy }
solver.rules = rules

local DEAL_EVENTS = { buy = true, sell = true, use = true }
local PLAYED_EVENTS = { kill = true, death = true, buy = true, sell = true, use = true }
local UNPLAYED_EVENTS = {
  "attack", "hurt", "cast", "equip", "unequip", "dodge", "revive", "level",
  "finisher", "charged", "timedDodge", "stagger", "reaction", "combo", "joint",
}

local heard, commands = {}, {}

local function hear(trigger, place)
  heard[trigger.event] = true
  for _, event in ipairs(UNPLAYED_EVENTS) do
    if trigger.event == event then solver.doubt(('%s waits for the event "%s"'):format(place, event)) end
  end
end

local attach = World.attach
function World:attach(trigger)
  local handle = attach(self, trigger)
  hear(trigger, mistakes.caller())
  if inScene() and PLAYED_EVENTS[trigger.event] then solver.doubt(mistakes.caller() .. " attaches a trigger") end
  return handle
end

-- Its only choice is which quest to track, which no story reads.
replaceView("journal", false)

for name, place in pairs { menu = 3, page = 4 } do
  local show = Player[name]
  Player[name] = function(...)
    if (select(place, ...)) then solver.doubt(mistakes.caller() .. " hears the choices of a view") end
    return show(...)
  end
end

local define = defineChatCommand
function defineChatCommand(name, command)
  define(name, command)
  if type(command) == "function" or not command.admin then commands[#commands + 1] = name end
end

-- Dealing in an item is worth trying only where the story counts it, unless a trigger may be listening.
local function about(verb, ...)
  return not (DEAL_EVENTS[verb] and heard[verb]) and { ... } or nil
end

local function targetsOf(step)
  local spots = {}
  for _, each in ipairs { step, table.unpack(step.parts or {}) } do
    local target = type(each.target) == "table" and each.target
    local object = target and target.object and world:map(target.map):find(target.object)
    local x, y = target and target.x, target and target.y
    if object then x, y = object:home() end
    spots[#spots + 1] = target and { map = target.map, x = x, y = y } or nil
  end
  return spots
end

local function describeQuest(quest)
  local steps, targets, helped = {}, {}, {}
  for i, step in ipairs(quest.steps) do
    steps[i], targets[i] = step[1], targetsOf(step)
    helped[#helped + 1] = step.puzzle and { step = step[1], name = step.puzzle } or nil
    for _, trigger in ipairs(step.triggers or {}) do hear(trigger, quest.place) end
  end
  return {
    id = quest.id, title = type(quest.title) == "table" and quest.title[1] or quest.title, steps = steps,
    main = quest.main, missable = quest.missable, variable = quest.variable, failed = "failed\n", puzzles = helped,
    targets = targets,
  }
end

local function useOf(item)
  local id, isScripted = item.id, item.place ~= "base" and (item.use or #item.triggers > 0)
  return {
    words = ('uses "%s"'):format(id), verb = "use", subject = id, routine = item.isTool, tool = item.isTool,
    about = not isScripted and about("use", id) or nil,
  }
end

local function listActions()
  local actions = {
    { words = "types /home", verb = "home", detour = true },
    { words = "types /escape", verb = "escape", detour = true },
    { words = "types /travel", verb = "travel", friend = true, detour = true },
  }
  if #catalog.characters.ids > 0 then
    actions[#actions + 1] = { words = "types /call", chat = "/call", routine = true }
  end
  for _, name in ipairs(commands) do actions[#actions + 1] = { words = "types /" .. name, chat = "/" .. name } end
  for item in catalog.items:each() do
    local id = item.id
    actions[#actions + 1] = item.usable and useOf(item) or nil
    if not item.key then
      actions[#actions + 1] = {
        words = ('hands "%s" to a friend'):format(id), verb = "give", subject = id, friend = true, about = { id },
      }
    end
  end
  return actions
end

---@return table story its `quests`, the `actions` that need no object, and the names of some variables
function rules.describe()
  local quests, companions = {}, {}
  for quest in catalog.quests:each() do quests[#quests + 1] = describeQuest(quest) end
  for kind in catalog.characters:each() do
    table.insert(companions, "base.companion." .. kind.id)
    table.insert(companions, "base.post." .. kind.id)
  end
  return { quests = quests, actions = listActions(), companions = companions, refreshedBy = "base.fallen" }
end

---@param object Object
---@return "monster"|"plate"|"block"|"loose block"|"weight"|nil kind a loose block is one that nothing puts back
function rules.kindOf(object)
  local prop = props.nameOf(object)
  if object.isMonster then return "monster" end
  if prop == "block" then return puzzles.hasReset(object) and "block" or "loose block" end
  return prop == "plate" and "plate" or properties.is(object, "heavy", "true") and "weight" or nil
end

---Reads whether a plate is down.
rules.readPlate = puzzles.isOn

local bossesOn = {}
hooks.on("onObjectSpawned", function(object)
  if not properties.string(object, "ondefeat") then return end
  bossesOn[object:map()] = bossesOn[object:map()] or {}
  table.insert(bossesOn[object:map()], object)
end)

---Reads whether the rules have a scene waiting for a player who has just come to their map.
---@param player Player
function rules.readOwed(player)
  for _, boss in ipairs(bossesOn[player.countedOn] or {}) do bosses.isOwed(boss) end
end

---@param player Player
---@param monster Object
function rules.defeat(player, monster)
  if bosses.hasFallen(monster) then return end
  minds.startAfresh(monster.mind)
  monster:damage(monster:stat("hp"), player)
end

---The solver has felled a boss, or raised it again, by its variable alone.
---@param boss Object
function rules.refresh(boss)
  boss.mind.retired = true
  monsters.animate(boss, boss.mind.kind)
end

---@param object Object
---@return table[]? actions the use of each tool; nil for an object that hears no blows
function rules.toolsFor(object)
  if not object.attached.struck then return end
  local actions = {}
  for item in catalog.items:each() do actions[#actions + 1] = item.isTool and useOf(item) or nil end
  return actions
end

---@param player Player
---@param object Object
function rules.strike(player, object)
  local x, y = player:position()
  local blow = { attacker = player, x = x, y = y }
  -- Where there are tools, it is taken that the others are theirs to make.
  if not rules.toolsFor(object)[1] then
    setmetatable(blow, { __index = function(_, field)
      solver.doubt(("%s/%s asks for a blow's `%s`"):format(object:map().name, object.name, field))
    end })
  end
  object:emit("struck", blow)
end

---Wins the fights that a move has begun.
---@param player Player
---@return boolean fought
function rules.mopUp(player)
  local summoned = shortcuts.takeSummoned()
  for _, monster in ipairs(summoned) do
    if monster:exists() then rules.defeat(player, monster) end
  end
  return #summoned > 0
end

---@param player Player
---@return table[] actions what the shop that they have open offers
function rules.deals(player)
  local deals = {}
  for verb, goods in pairs(player.visit and { buy = player.visit.asks, sell = player.visit.pays } or {}) do
    for id in pairs(goods) do
      deals[#deals + 1] = {
        words = ('%ss "%s"'):format(verb, id), verb = verb, subject = id, about = about(verb, id, "gold"),
      }
    end
  end
  return deals
end

---Ends a move.
---@param player Player
function rules.walkOff(player)
  if player.visit then player:closeShop() end
end
