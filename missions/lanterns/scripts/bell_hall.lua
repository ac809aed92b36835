-- The Drowned Bell Hall, under the shrine. Each room ends in a gong that lifts the next gate for good, so nothing
-- that is half done needs to last. Two of the rooms are in sounding.lua and peal.lua.

local bell = import("scripts/hand_bell.lua")
local story = import("scripts/story.lua")
local road = quest("road")

local function hall() return world:map("bell_hall") end

defineMonster("bell_warden", {
  like = "clay_guard", name = "Bell warden", stats = { maxHp = 230, attack = 35 }, xp = 30, drops = { gold = 10 },
  respawn = 600, leash = 11,
})
defineMonster("flood_ox", {
  like = "iron_ox", name = "Flood ox", stats = { maxHp = 300, attack = 37 }, xp = 40, drops = { gold = 14 },
  respawn = 600, leash = 12,
})
defineMonster("rain_crow", {
  like = "crow_priest", name = "Rain crow", stats = { maxHp = 200, attack = 27 }, xp = 30, drops = { gold = 10 },
  respawn = 600, leash = 11, flies = true,
})
defineMonster("belfry_hornet", {
  like = "hornet", name = "Belfry hornet", stats = { maxHp = 36, attack = 12 }, xp = 3, respawn = 600, leash = 8,
})
defineMonster("water_root", {
  like = "ginseng", name = "Water root", stats = { maxHp = 110, attack = 9 }, xp = 20, leash = 12,
})

function scripts.enterBellHall(_, player)
  story.bringXiaoman(player)
  if not world.vars.metRinger and player:once("sawBellHall") then
    player:say(story.xiaoman(), "A flood, on top of a mountain. Stand in it and see where it thinks you should go.")
  end
end

-- The ringer.

function scripts.ringer(self, player)
  if not world.vars.metRinger then return startScene("theRinger", player, { party = "all", object = self }) end
  if world.vars.ending == "free" then
    player:say(self, "IT'S STOPPED. IN MY FEET. SO THAT'S WHAT QUIET FEELS LIKE.", { face = "happy" })
  elseif world.vars.ending == "lit" then
    player:say(self, "IT'S BACK IN MY FEET. I SHAN'T RING OVER IT. SOMEBODY OUGHT TO LISTEN.", { face = "sad" })
  else
    player:say(self, "ONE BELL WAKES ANOTHER. AND IT'S JUST THE THING FOR ANYONE ABOUT TO HIT YOU.")
  end
end

local function meetTheRinger(zhong, party)
  local xiaoman = story.xiaoman(party)
  story.lineUp(party, 32.5, 54.3)
  party.camera:moveTo(32.5, 53, 0.8)
  zhong:face("n")
  party:say(xiaoman, "Excuse me. Granny? We're looking for the way to open the gate.")
  zhong:emote("music")
  wait(1)
  party:say(xiaoman, "EXCUSE ME!", { face = "angry" })
  zhong:face("s")
  zhong:emote("surprise")
  zhong:react("hop")
  party:say(zhong, "NO NEED TO WHISPER. ZHONG, BELL-RINGER. DEAF SIXTY YEARS, AND DEAD TWO HUNDRED.")
  if party:ask(zhong, "WHAT DO YOU WANT?", { "To open the gate", "Why so many bells?" }) == 1 then
    party:say(zhong, "LATE? I SHOULD SAY I AM. IF IT'S THE GATE YOU'RE AFTER, ONLY THE GREAT BELL LIFTS IT.")
  else
    party:say(zhong, "IT DOES SMELL, YES. IF IT'S THE GATE YOU'RE AFTER, ONLY THE GREAT BELL LIFTS IT.")
  end
  party:say(zhong,
    "NINETY BELLS, THE FOUNDERS HUNG. RING ALL NIGHT, THEY SAID. THERE WAS A NOISE THEY DIDN'T CARE FOR.")
  party.camera:shake(1, 0.4)
  zhong:setPose("kneel")
  party:say(zhong, "I never heard it. That's why they picked me. But it comes up through the feet.", { face = "sad" })
  party:say(zhong, "One night I put the rope down. The water started then. Taste it. It's salt.", { face = "sad" })
  zhong:setPose("stand")
  party:hear("hand_bell")
  zhong:showEffect("peal", { radius = 3 })
  if party.starter:count("hand_bell") == 0 then party.starter:give("hand_bell") end
  party:say(zhong, "TAKE THE LITTLE ONE. IT WAKES THE OTHERS.", { face = "happy" })
  party.camera:moveTo(42, 53.5, 1.2)
  party:say(zhong, "AND TRY IT ON THAT WALL. I NEVER LIKED IT.")
end

function scripts.theRinger(zhong, party)
  if world.vars.metRinger then return end
  party:cutscene(function() meetTheRinger(zhong, party) end)
  world.vars.metRinger = true
  for _, player in ipairs(party:players()) do player:holdTool("hand_bell") end
  party:banner("The hand bell", "Ring it with the tool key")
end

-- Gongs: `variable`, which a gate reads.

function bell.answers.gong(self, ring)
  if world.vars[self.properties.variable] then return end
  world.vars[self.properties.variable] = true
  self:playSound("gong")
  story.announce(self, self.properties.text)
  if world.vars.weirNorth and world.vars.weirSouth then ring.ringer:addCompanion("xiaoman") end
end

function scripts.gong(_, player)
  player:say(nil, "A chain runs from the gong up into the roof. Knuckles get nothing out of it. It wants a bell.")
end

observe(function()
  for _, name in ipairs { "gallery_gong", "race_gong", "west_gong", "east_gong", "north_gong", "south_gong" } do
    local gong = world:object("bell_hall", name)
    gong:setSprite(world.vars[gong.properties.variable] and "props/gong_struck" or "props/gong")
  end
end)

-- The layer `turned` lies over the water. Each tile laid there is copied from a cell that runs the right way.

local RACE, WEIR = { 14, 36, 46, 38 }, { 36, 17, 47, 25 }
local RUNS = { still = { 48, 37 }, north = { 9, 21 }, east = { 14, 18 }, south = { 20, 21 } }

local function turnWater(area, way)
  local map = hall()
  local gid = way and map:tile("water", table.unpack(RUNS[way])) or 0
  if map:tile("turned", area[1], area[2]) == gid then return end
  for y = area[2], area[4] do
    for x = area[1], area[3] do
      if map:tile("water", x, y) ~= 0 then map:setTile("turned", x, y, gid) end
    end
  end
end

-- The race: too fast to wade, but for a moment after one of its gongs is rung.

local LULL_SECONDS, WARNING_SECONDS = 3.6, 1

local lull

-- The water is seen to stir a moment before it runs again.
local function warnOfRace()
  local this = {}
  lull = this
  wait(LULL_SECONDS - WARNING_SECONDS)
  if lull ~= this or world.vars.raceShut then return end
  for x = RACE[1], RACE[3], 2 do hall():showEffect("splash", x + 0.5, RACE[2] + x % 3 + 0.5) end
end

function bell.answers.waterGong(self)
  self:playSound("gong")
  world.vars.raceLulled = true
  schedule("raceRunsAgain", LULL_SECONDS)
  asFight(function() startTask(warnOfRace) end)
end

function scripts.waterGong(_, player)
  player:say(nil, "On the frame: EVEN WATER STOPS TO LISTEN. NOT FOR LONG.")
end

function scripts.raceRunsAgain()
  world.vars.raceLulled = nil
  if not world.vars.raceShut then world:object("bell_hall", "bay_gong"):playSound("splash") end
end

for _, name in ipairs { "foot_gong", "bay_gong", "upper_gong" } do
  story.showOn("bell_hall", name, "raceLulled", "props/water_gong_ringing")
end

observe(function() turnWater(RACE, (world.vars.raceShut or world.vars.raceLulled) and "still" or nil) end)

-- The sleepers: the ring carries to them as well as to the gongs.

function bell.answers.sleeper(self)
  local x, y = self:position()
  self:emote("anger")
  self:playSound("roar")
  self:setState("hidden")
  self:map():spawn { x = x, y = y, monster = "stone_soldier", respawn = false, trigger = "none", temporary = true }
end

for number = 1, 6 do
  world:object("bell_hall", "sleeper_" .. number):startTask(function(sleeper)
    while sleeper:state() ~= "hidden" do
      sleeper:emote("sleep")
      wait(3 + number / 3)
    end
  end)
end

function scripts.sleeper(_, player)
  player:say(nil, "A stone soldier, asleep on his feet. He looks like a light sleeper.")
end

-- The weir: whoever stands on the arrows steers the water, and is too far from its bell to ring.

observe(function()
  local steered
  for _, way in ipairs { "north", "east", "south" } do
    local x, y = world:object("bell_hall", "plate_" .. way):position()
    -- Xiaoman trails onto the arrow that a player has just left, and must not overrule them.
    if world.vars["plate_" .. way] and (not steered or hall():near(x, y, 0.71, "player")[1]) then steered = way end
  end
  turnWater(WEIR, steered)
end)

-- The great bell.

local KEEPERS = { "keeper_ox", "keeper_west", "keeper_east", "keeper_root", "keeper_crow" }

local function isGuarded()
  for _, name in ipairs(KEEPERS) do
    if hall():find(name) then return true end
  end
end

function scripts.greatBell(self, player)
  if world.vars.greatBellRung then return player:say(nil, "It is still humming. It will be for a week.") end
  if isGuarded() then return player:notify("It will not answer while its keepers stand.") end
  startScene("theGreatBell", player, { party = "all", object = self })
end

function bell.answers.greatBell(self, ring)
  if world.vars.greatBellRung then return bell.swing(self, "gong") end
  scripts.greatBell(self, ring.ringer)
end

local function toll(greatBell, party)
  greatBell:setSprite("props/great_bell_ringing")
  for _ = 1, 3 do
    party:hear("gong")
    party.camera:shake(0.7, 1.3)
    greatBell:showEffect("peal", { radius = 7 })
    wait(1.1)
  end
  greatBell:setSprite("props/great_bell")
end

local function showTheGate(party)
  local statue = world:object("shrine", "statue")
  story.cutTo(party, "shrine", 26, 37)
  wait(0.8)
  party.camera:shake(0.6, 0.5)
  for _, name in ipairs { "gate_west", "gate_east" } do
    world:object("shrine", name):react("shake")
    world:object("shrine", name):showEffect("dust", { radius = 1 })
  end
  world.vars.shrineGateOpen = true
  road:advance("greatBell")
  checkpoint()
  wait(1.2)
  party.camera:moveTo(26, 31, 1.2, "shrine")
  statue:react("shake", 2)
  statue:face("s")
  statue:emote("anger")
  wait(1.2)
  story.cutBack(party)
  party:say(story.xiaoman(party), "That's the gate. And that statue was facing the other way just now.",
    { face = "surprised" })
  party.camera:moveTo(93, 28, 1.2)
  party:say(story.xiaoman(party), "I smell fresh air. There's a back stair, and it's DRY.", { face = "happy" })
end

function scripts.theGreatBell(greatBell, party)
  if world.vars.greatBellRung then return end
  local xiaoman = story.xiaoman(party)
  party:cutscene(function()
    story.lineUp(party, 87.5, 17.4)
    party.camera:moveTo(87.5, 15.5, 0.8)
    party:hear("hand_bell")
    party.starter:showEffect("peal", { radius = 2 })
    wait(1)
    party:say(xiaoman, "Is that it? Perhaps it's deaf as w-")
    xiaoman:emote("surprise", 2)
    toll(greatBell, party)
    party:say(nil, "The note takes a long time to die. In the quiet after it, far overhead, somebody is crying.")
    party:say(xiaoman, "That's not the wind. I know the wind. It doesn't stop for breath.", { face = "sad" })
    world.vars.greatBellRung = true
    if road:step() == "greatBell" then showTheGate(party) end
  end)
end
