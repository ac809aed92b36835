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

function scripts.theOtherSide(monk, party)
  party:say(monk, "You have read the letter. You have the look of people about to do the right thing.")
  party:say(monk, "Dreadful look. Come and see my waterfall.")
  party.camera:moveTo(11, 19, 1.5)
  party:say(monk, "That is her, being wrung out. It is also every bowl of rice in the valley.")
  story.cutTo(party, "village", 26, 26)
  party:say(monk, "If she goes, the river goes. Then it is wells and weather, and some years the weather says no.")
  party:say(monk, "That child chained nobody. She will be just as thirsty.")
  story.cutBack(party)
  party:say(story.xiaoman(party), "And if it's lit, she stays chained and I go back to sleep. So which is right?")
  if party:ask(monk, "Well? Which?", { "Free her", "Light it", "We don't know" }) == 3 then
    party:say(monk, "It took me thirty years to get that far. You may have a gift.")
  else
    party:say(monk, "So quick! Say it again up there, to the face of whoever pays for it.")
  end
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

function scripts.beacon(self)
  lightBeacon(self.name, BURN_SECONDS)
  self:playSound("fire")
end

for _, name in ipairs(BEACONS) do
  story.showOn("cliffs", name, name, "props/brazier_lit")
  scripts[name .. "_goes_out"] = function()
    if world.vars.stairOpen then return end
    world.vars[name] = nil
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
  local xiaoman = story.xiaoman(party)
  party:say(xiaoman, "Wait. Stop a moment. Look over there.")
  party.camera:moveTo(36, 8, 2.5)
  party:say(xiaoman, "The moon's a different shape. It was thin when I woke up. Is it ill?")
  if party:ask(xiaoman, "Does it always do that?", { "Every month", "Only for you" }) == 1 then
    party:say(xiaoman, "Every month! And you all just walk around underneath it, doing errands.")
  else
    party:say(xiaoman, "I thought so.")
  end
  party:say(xiaoman, "I've been thinking about Doudou, and the farmer's five. I'd like it if I hadn't met them.")
  party:say(xiaoman, "Whatever you do up there, I had ten days in a row. Nobody can put that out.")
  return false
end

return { BEACONS = BEACONS, lightBeacon = lightBeacon }
