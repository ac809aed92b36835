-- What the solver leaves out of these rules, or does at once. Each is among the assumptions that it reports.
local bag = import("rules/items/bag.lua")
local breakables = import("rules/props/breakables.lua")
local catalog = import("rules/core/catalog.lua")
local falling = import("rules/combat/falling.lua")
local ground = import("rules/combat/ground.lua")
local hooks = import("rules/core/hooks.lua")
local latecomers = import("rules/social/latecomers.lua")
local minds = import("rules/combat/minds.lua")
local properties = import("rules/core/properties.lua")
local props = import("rules/props/props.lua")
local puzzles = import("rules/props/puzzles.lua")
local rewards = import("rules/story/rewards.lua")
local showing = import("rules/views/showing.lua")
local skills = import("rules/combat/skills.lua")
local space = import("rules/core/space.lua")
local spots = import("rules/core/spots.lua")
local triggers = import("rules/actor/triggers.lua")

local where = where
local shortcuts = {}

for _, name in ipairs {
  "hp", "mp", "xp", "level", "buffs", "gear", "learnt", "look", "role", "lit", "music", "shrine.", "lap.",
  "bar", "talents", "difficulty", "quick", "tool",
} do
  solver.ignore("base." .. name)
end

-- A story that asks after those cannot be judged without them.
for _, name in ipairs { "level", "role", "stat", "stacks", "equipped", "knows", "hasTalent", "difficulty" } do
  local ask = Player[name]
  Player[name] = function(...)
    local caller = where(2)
    if caller:sub(1, 5) ~= "base/" then solver.doubt(("%s asks for a player's `%s`"):format(caller, name)) end
    return ask(...)
  end
end

local setGrounds = Player.setGrounds
function Player.setGrounds(...)
  solver.doubt(("%s changes where a player can go"):format(where(2)))
  return setGrounds(...)
end

-- What the rules keep on a player's screen is seen by nobody.
for class, names in pairs { [Player] = { "observe", "show", "cue" }, [World] = { "show" }, [Map] = { "cue" } } do
  for _, name in ipairs(names) do
    local call = class[name]
    class[name] = function(...)
      if where(2):sub(1, 5) ~= "base/" then call(...) end
    end
  end
end

function asFight() return true end

-- These pages do nothing that a command does not.
for _, name in ipairs { "bag", "skills", "difficulty" } do replaceView(name, false) end

local set = showing.set
function showing.set(player, slot, entry)
  if not (entry and entry.place == "base") then set(player, slot, entry) end
end

-- Or each deal would be another case for every sum of gold.
function bag.hasRoom() return true end

-- A tool is always ready.
function skills.cast(player, skill)
  player:startTask(skill.action)
  return nil, true
end

-- By a timer, since that can be outrun, and the rules' own tasks take no time.
local function flameOf(torch) return ("%s/%s"):format(torch:map().name, torch.name) end

function breakables.burnDown(torch)
  local seconds = properties.number(torch, "seconds")
  if seconds then schedule(flameOf(torch), seconds) end
end

local setUpTorch = props.defined.torch.setUp
function props.defined.torch.setUp(torch)
  scripts[flameOf(torch)] = function() torch:setBurning(false) end
  setUpTorch(torch)
end

-- Grass, oil and fire are in no save, and go their own way in time.
function ground.strike() end
function ground.cover() end
function ground.sow() end
function Map.setPatch() end

-- Whatever wanders or floats is taken to stay where it is.
function Object.wander() wait(1) end
function Object.setCarried() end

function minds.run() end
function minds.provoke() end

-- A monster is beaten whole, and not worn down by blows that were meant for a pot.
local strike = Entity.strike
function Entity:strike(target, ...)
  return not target.isMonster and strike(self, target, ...)
end

local try = triggers.try
function triggers.try(trigger, ...)
  if not (trigger.chance and trigger.event == "hurt") then try(trigger, ...) end
end

function space.somewhereNear(_, x, y) return x, y end

function space.beside(entity)
  local x, y = entity:position()
  return x, y
end

-- Levels and gear only help in fights, and travel is a move of its own.
function latecomers.welcome() end

local summoned, summon = {}, Entity.summon
function Entity:summon(...)
  local monsters = summon(self, ...)
  table.move(monsters, 1, #monsters, #summoned + 1, summoned)
  return monsters
end

---@return Object[] monsters those summoned since the last call
function shortcuts.takeSummoned()
  local taken = summoned
  summoned = {}
  return taken
end

-- What anyone gets of one reward has nothing to do with the others.
local offer = rewards.offer
function rewards.offer(reward)
  local isEarned = reward.isEarned
  function reward.isEarned()
    solver.aside(reward.name)
    return isEarned()
  end
  offer(reward)
end
hooks.on("onPlayerSpawned", function() solver.aside() end)

local plates, variables = {}, {}
hooks.on("onObjectSpawned", function(object)
  if props.nameOf(object) ~= "plate" then return end
  plates[#plates + 1], variables[object] = object, puzzles.variableOf(object)
end)

local post = Player.postCompanion
function Player:postCompanion(id, spot)
  local isWorthIt = spot or where(2):sub(1, 5) ~= "base/"
  for _, plate in ipairs(plates) do isWorthIt = isWorthIt or self:distanceTo(plate) < 0.5 end
  if isWorthIt then post(self, id, spot) end
end

-- Its body follows from this variable, though nothing reads that.
local companion = World.companion
function World:companion(id)
  return self:hasCompanion(id) and companion(self, id) or nil
end

-- Everyone's shrine is the start, where /home leads in the end.
local startSpot
function Player.setShrine() end

---Called before each tick. Brings about what a few seconds of standing still would.
function shortcuts.tidy()
  local x, y = world:map(world.start):spawnPoint()
  startSpot = startSpot or spots.write { map = world.start, x = x, y = y }
  for _, player in ipairs(world:players()) do
    if player.vars["base.hp"] then player:restore() end
    player.foughtAt, player.vars[falling.shrineVariable()] = -math.huge, startSpot
  end
  for kind in catalog.characters:each() do
    local body = companion(world, kind.id)
    local mind = body and body.mind
    if mind and mind.post then
      body:place(mind.x, mind.y)
    elseif mind and mind.leader:exists() and mind.leader:map() == body:map() then
      body:place(mind.leader:position())
    end
  end
  for _, plate in ipairs(plates) do
    local map = plate:exists() and plate:map()
    if map and map.headcount == 0 and (map.companionCount > 0 or puzzles.isOn(plate)) then puzzles.weigh(plate) end
    -- Or each that has been stood on would double the states.
    if world.vars[variables[plate]] == false then world.vars[variables[plate]] = nil end
  end
end

return shortcuts
