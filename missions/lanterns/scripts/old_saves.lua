-- What a game that was saved with an earlier version lacks.

local cliffs = import("scripts/cliffs.lua")
local valley = import("scripts/valley.lua")

-- A burning beacon had no timer: its variable held the time at which it went out.
local function setBeaconTimers()
  for _, name in ipairs(cliffs.BEACONS) do
    if type(world.vars[name]) == "number" then cliffs.lightBeacon(name, world.vars[name] - now()) end
  end
end

-- There was no opening, and an ending left the valley as it was.
local function catchUpOnStaging()
  world.vars.opened = true
  for _, character in ipairs(world:characters()) do character.vars.sawOpening = true end
  if world.vars.ending then valley.change() end
end

-- No scene was owed, so the game may have been left in the middle of this one.
local function oweOneMoreBowl()
  local guest = world:characters()[1]
  if quest("road"):step() ~= "bowl" or not guest then return end
  if guest:map().name ~= "inn" then guest:warp("inn") end
  startScene("oneMoreBowl", guest, { party = "all" })
end

-- The tomb was not on the way to the founder. It is still there to be visited.
local function giveLantern()
  if quest("road"):reached("founder") then world.bag:add("mourners_lantern", 1) end
end

-- The four bells opened the lion's gate, and there was no hall under them.
local function openTheBellHall()
  if not quest("road"):reached("guardian") then return end
  world.vars.bellHallOpen = true
  world.bag:add("hand_bell", 1)
end

-- The beacons did not wait for the roc. Her terraces are still there to be visited.
local function giveKite()
  if quest("road"):reached("beacons") then world.bag:add("swallow_kite", 1) end
end

function onMigrate(from)
  if from < 1 then
    catchUpOnStaging()
    setBeaconTimers()
    oweOneMoreBowl()
    giveKite()
    giveLantern()
    openTheBellHall()
  end
end
