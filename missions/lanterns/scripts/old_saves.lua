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
  world:object("shrine", "statue"):setGuise("stone")
end

-- The beacons did not wait for the roc. Her terraces are still there to be visited.
local function giveKite()
  if quest("road"):reached("beacons") then world.bag:add("swallow_kite", 1) end
end

-- The side quests paid less. Whoever has yet to be paid for one will get all of today's reward.
local function payFavours()
  for id, item in pairs { kite = "kite_tail", poem = "fourth_line", moonwort = "moonwort_oil" } do
    if quest(id):isDone() then world.bag:add(item, 1) end
  end
  for id, item in pairs { hens = "hen_call", axe = "chais_notches", pearl = "rain_word" } do
    for _, character in ipairs(world:characters()) do
      if character.vars["base.paid.lanterns.quest." .. id] then character:give(item) end
    end
  end
end

-- Monsters whose places others have taken.
local function forgetMonsters()
  for map, names in pairs {
    bamboo = "wolf_2 wolf_3 wolf_4 wolf_5 wolf_8 imp_2 imp_3 imp_6", marsh = "toad_2", shrine = "wisp_1",
    cave = "bat_1 bat_2 bat_3 bat_4 bat_11 bat_12 bat_13 bat_14", cliffs = "boar_1",
  } do
    for name in names:gmatch("%S+") do renameObject(map, name, false) end
  end
end

function onMigrate(from)
  if from < 1 then
    catchUpOnStaging()
    payFavours()
    forgetMonsters()
    setBeaconTimers()
    oweOneMoreBowl()
    giveKite()
    giveLantern()
    openTheBellHall()
  end
end
