-- Cloudsleep Cliffs: the hermit, the last shop, and the rope bridge.

local story = import("scripts/story.lua")
local road = quest("road")

function scripts.enterCliffs(_, player)
  story.bringXiaoman(player)
end

function scripts.hermit(self, player)
  if road:step() == "hermit" then return startScene("theOtherSide", player, { party = "all", object = self }) end
  if world.vars.ending == "free" then
    player:say(self, "My waterfall has stopped. It turns out I have been humming for thirty years.")
  elseif world.vars.ending == "lit" then
    player:say(self, "You chose, and it hurts. Good. Beware of the ones it doesn't hurt.")
  else
    player:say(self, "Pilgrims leave their worldly goods with me. Money is an illusion. Prices are as marked.")
  end
  player:openShop("hermit", self)
end

local function showTheWaterfall(monk, party)
  party:say(monk, "Dreadful look. Come and see my waterfall.", { face = "happy" })
  atOnce(function() party.camera:moveTo(12, 20, 2) end, function() monk:walkTo(13.5, 24.5) end)
  monk:face("nw")
  party:say(monk, "That is her, being wrung out. It is also every bowl of rice in the valley.", { face = "sad" })
  story.cutTo(party, "village", 26, 26)
  party:say(monk, "If she goes, the river goes. Then it is wells and weather, and some years the weather says no.")
  party:say(monk, "That child chained nobody. She will be just as thirsty.", { face = "sad" })
  monk:place(monk:home())
  monk:face(party.starter)
  story.cutBack(party)
end

local function blowOut(beacon)
  local x, y = beacon:position()
  for along = -4, 4, 2 do
    beacon:map():cue("effect", { name = "gale", x = x + along, y = y, facing = "w", seconds = 1 })
  end
  beacon:playSound("whirl")
  beacon:showEffect("steam")
end

local function showTheWayOn(monk, party)
  local beacon = world:object("cliffs", "west_beacon")
  party.camera:moveTo(43.5, 27.5, 1.8)
  blowOut(beacon)
  party:say(monk, "The last stair opens to three beacons. For ten days something has been blowing them out.")
  party.camera:moveTo(57, 22, 1.2)
  party:say(monk, "It lives at the top of the Wind Terraces. I kept a kite shop there, when I still wanted things.")
  party.camera:reset()
end

function scripts.theOtherSide(monk, party)
  local xiaoman = story.xiaoman(party)
  party:cutscene(function()
    monk:face(party.starter)
    party:say(monk, "You have read the letter. You have the look of people about to do the right thing.")
    showTheWaterfall(monk, party)
    party:say(xiaoman, "And if it's lit, she stays chained and I go back to sleep. So which is right?",
      { face = "sad" })
    if party:ask(monk, "Well? Which?", { "Free her", "Light it", "We don't know" }) == 3 then
      monk:react("nod")
      party:say(monk, "It took me thirty years to get that far. You may have a gift.", { face = "happy" })
    else
      monk:emote("surprise")
      party:say(monk, "So quick! Say it again up there, to the face of whoever pays for it.", { face = "surprised" })
    end
    showTheWayOn(monk, party)
  end)
  world.vars.ropeBridgeOpen = true
  party.camera:moveTo(27, 27, 1.2)
  road:advance("hermit")
  checkpoint()
  wait(0.6)
  party:say(monk, "The bridge is open. See me before you cross: enlightenment is no substitute for armour.")
end

function scripts.bridgeAmbush(self)
  for _, name in ipairs { "ambusher_1", "ambusher_2", "ambusher_3" } do
    local wisp = world:object("cliffs", name)
    wisp:setState("normal")
    wisp:showEffect("poof")
  end
  self:playSound("cast")
  story.announce(self, "Lights rise out of the clouds!")
  return false
end

-- The beacons: a stroll for three friends, and a sprint for one.

local BEACONS, BURN_SECONDS = { "west_beacon", "east_beacon", "south_beacon" }, 12

local function lightBeacon(name, seconds)
  world.vars[name] = true
  schedule(name .. "_goes_out", seconds)
end

function scripts.beacon(self, player)
  if not road:reached("beacons") then
    blowOut(self)
    return player:notify("A gust from the east puts it out at once. It seems personal.")
  end
  lightBeacon(self.name, BURN_SECONDS)
  self:playSound("fire")
end

for _, name in ipairs(BEACONS) do
  story.showOn("cliffs", name, name, "props/brazier_lit")
  scripts[name .. "_goes_out"] = function()
    if world.vars.stairOpen then return end
    world.vars[name] = nil
    blowOut(world:object("cliffs", name))
    story.announce(world:object("cliffs", name), "The wind blows out a beacon.")
  end
end

observe(function()
  if story.count(table.unpack(BEACONS)) == #BEACONS and road:advance("beacons") then
    world.vars.stairOpen = true
    -- Not before, because earlier cutscenes show the summit.
    world:object("summit", "keeper"):setState("blocker")
    world:map("cliffs"):playSound("gate")
  end
end)

function scripts.moonrise(_, party)
  if road:step() ~= "keeper" then return false end
  local cliffs, moon, xiaoman = world:map("cliffs"), world:object("cliffs", "moon"), story.xiaoman(party)
  party:cutscene(function()
    party:say(xiaoman, "Wait. Stop a moment. Look over there.", { face = "surprised" })
    party.camera:fadeOut(0.6)
    cliffs:setMood { dark = 0.3, tint = "#b8b0f0" }
    story.lineUp(party, 45.5, 10.5)
    for _, player in ipairs(party:players()) do player:face("nw") end
    party.camera:moveTo(42, 9)
    party.camera:fadeIn(0.8)
    atOnce(function() moon:fadeIn() end, function() moon:flyTo(39.5, 7.5, 1) end)
    party:say(xiaoman, "The moon's a different shape. It was thin when I woke up. Is it ill?", { face = "sad" })
    if party:ask(xiaoman, "Does it always do that?", { "Every month", "Only for you" }) == 1 then
      party:say(xiaoman, "Every month! And you all just walk around underneath it, doing errands.",
        { face = "surprised" })
    else
      party:say(xiaoman, "I thought so.", { face = "happy" })
    end
    wait(1)
    party:say(xiaoman, "I've been thinking about Doudou, and the farmer's five. I'd like it if I hadn't met them.",
      { face = "sad" })
    party:say(xiaoman, "Whatever you do up there, I had ten days in a row. Nobody can put that out.",
      { face = "happy" })
  end)
  return false
end

-- It rises into the sky, which is no place that a save could put it back in.
world:object("cliffs", "moon"):forgetPlace()

-- The night lasts until the choice is made.
observe(function()
  local moon = world:object("cliffs", "moon")
  if not world.vars.ending or moon:state() == "hidden" then return end
  moon:setState("hidden")
  world:map("cliffs"):setMood(nil)
end)

return { BEACONS = BEACONS, lightBeacon = lightBeacon }
