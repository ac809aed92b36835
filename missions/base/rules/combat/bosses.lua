-- A boss falls once. Its `onDefeat` scene is then owed, and is run again until it commits.

local hooks = import("rules/core/hooks.lua")
local properties = import("rules/core/properties.lua")
local staging = import("rules/story/staging.lua")
local text = import("rules/core/text.lua")
local errorUnknown = errorUnknown

local bosses = {}

local FALLEN, OWED, SCENE = "base.fallen", "base.sceneOwed", "base.bossDefeated"
local STARTED = "started" -- what OWED holds once the server owes the scene
local STEP_SECONDS = 0.2

---@param boss Object
---@return boolean
function bosses.hasFallen(boss)
  return boss.vars[FALLEN] == true
end

local function isOwed(boss)
  return boss.vars[OWED] or boss:entry() and true
end
bosses.isOwed = isOwed

-- A `checkpoint(next)` pays the debt only up to there, and leaves the rest as the boss's entry.
scripts[SCENE] = function(boss, party)
  if not boss then return end
  local name = boss:entry() or properties.string(boss, "ondefeat")
  boss.vars[OWED] = nil
  boss:setEntry(nil)
  local script = scripts[name] or errorUnknown("script", name, scripts, 0)
  script(boss, party)
  boss:setEntry(nil)
  boss:setState("hidden")
end

local function startOwedScene(boss, starter)
  boss.vars[OWED] = STARTED
  -- Only a lasting write makes it owed, and a temporary boss has no lasting variables.
  world:add("base.bossScenes", 1)
  startScene(SCENE, starter, { party = properties.is(boss, "party", "all") and "all" or true, object = boss })
end

local function collectDebt(boss)
  local mind = boss.mind
  -- A scene that has felled it may have yet to commit. If that is rolled back, the boss gets a new mind.
  while not bosses.hasFallen(boss) or isOwed(boss) or boss:isBusy() do
    local starter = boss:map():players()[1]
    if starter and isOwed(boss) == true and not boss:isBusy() then startOwedScene(boss, starter) end
    wait(STEP_SECONDS)
    if boss.mind ~= mind then return end
  end
  if boss:state() ~= "hidden" then boss:setState("hidden") end
end

---Leaves a fallen boss lying there, out of the fight, until its scene has taken hold.
---@param boss Object
function bosses.retire(boss)
  boss.mind.retired, boss.mind.state, boss.unsaved = true, "dead", { ["base.hp"] = 0 }
  boss:setKind("object")
  boss:setHealth(1)
  boss:setPose("down")
  -- In case an edit has parted the boss from the scene that was started for it. None is owed twice.
  if boss.vars[OWED] then boss.vars[OWED] = true end
  boss:startTask(collectDebt, { upkeep = true })
end

---@param boss Object
function bosses.fall(boss)
  boss.vars[FALLEN], boss.vars[OWED] = true, true
  for _, player in ipairs(boss:map():players()) do player:revive() end
  bosses.retire(boss)
end

Map.bossPanel = false

local function showFight(map, panel, music)
  if not panel and not map.bossPanel then return end
  map.bossPanel, map.fightMusic = panel, music
  for _, player in ipairs(map:players()) do
    player:show("boss", panel or nil)
    staging.showMusic(player)
  end
end

---A task that shows a boss's health and plays its music while it fights.
---@param boss Object
function bosses.present(boss)
  local mind, shown = boss.mind, false
  repeat
    wait(STEP_SECONDS)
    local fighting = mind.state == "chase" or mind.state == "flee"
    local panel = fighting and { name = text.field(mind.kind.name), health = boss:stat("hp") / boss:stat("maxHp") }
    if fighting or shown then showFight(mind.map, panel, fighting and mind.kind.music) end
    shown = fighting
  until mind.retired
end

hooks.on("onMapEmptied", function(map) showFight(map, false, false) end)
hooks.on("onPlayerChangedMap", function(player, map) player:show("boss", map.bossPanel or nil) end)

return bosses
