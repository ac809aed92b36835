-- The Shrine of the Founders: the four bells, and the story's turn. Between them come bell_hall.lua and lion.lua.

local story = import("scripts/story.lua")
local road = quest("road")

function scripts.enterShrine(_, player)
  story.bringXiaoman(player)
  if road:step() == "bells" and player:once("sawShrine") then
    player:say(story.xiaoman(), "We're above the clouds! The gate's shut, but I can hear bells off to the right.")
  end
end

-- The bells.

local TUNE = { "rain_bell", "river_bell", "sea_bell", "mist_bell" }

function scripts.shrineBell(self, player)
  self:playSound("bell")
  self:showEffect("peal", { radius = 2 })
  if road:step() ~= "bells" then return player:notify(self.properties.title) end
  local rung = world.vars.bellsRung or 0
  if self.name == TUNE[rung + 1] then
    rung = rung + 1
  else
    rung = self.name == TUNE[1] and 1 or 0
  end
  world.vars.bellsRung = rung % #TUNE
  if rung == 0 then
    story.announce(self, { "{bell} rings sour. The tune starts over.", bell = { self.properties.title } })
  else
    story.announce(self, { "{bell} rings true ({count}/4).", bell = { self.properties.title }, count = rung })
  end
  if rung < #TUNE then return end
  road:advance("bells")
  startScene("bellsAnswered", player, { party = "all" })
end

observe(function()
  world:object("shrine", "hall_stair"):setState(world.vars.bellHallOpen and "normal" or "hidden")
end)

function scripts.bellsAnswered(_, party)
  local xiaoman = story.xiaoman(party)
  party:cutscene(function()
    party.camera:moveTo(26, 37, 1.5)
    party.camera:shake(0.6, 0.5)
    party:hear("gate")
    for _, name in ipairs { "gate_west", "gate_east" } do world:object("shrine", name):react("hop") end
    party:say(xiaoman, "It moved! It definitely thought about moving.", { face = "happy" })
    party.camera:moveTo(47.5, 43.5, 1.2)
    world.vars.bellHallOpen = true
    checkpoint()
    world:map("shrine"):showEffect("splash", 47.5, 43.5)
    party:hear("splash")
    wait(0.8)
    xiaoman:emote("sweat")
    party:say(xiaoman, "Oh. We've opened the cellar. Why does the cellar sound wet?", { face = "sad" })
  end)
end

-- The turn.

local function readLetter(party)
  local shen = world:object("summit", "keeper")
  party:say(shen, "To whoever Lan has sent: I did not forget, and it was not the wind. I let it go out.",
    { face = "sad" })
  story.cutTo(party, "cave", 9, 11.5)
  party:say(shen, "There was a dragon on this mountain. In a year of drought she let our founders drink.")
  party:say(shen, "They thanked her, and waited until she slept, and chained her to her own spring.")
  story.cutTo(party, "summit", 22, 12)
  party.camera:moveTo(22, 8.5, 1.5)
  party:say(shen, "The lantern is the lock. It is so heavy that every spirit for ten miles sleeps under it.")
  party:say(shen, "Every spirit but her. She has been awake the whole time. I thought it was the wind I heard.",
    { face = "sad" })
  party:say(shen, "Forty years I turned that key, and was proud to be punctual. I am going up to say sorry.")
  story.lineUp(party, 25.5, 26.5)
  story.xiaoman(party):place(25.5, 23.5)
  story.cutBack(party)
end

local function confess(party)
  local xiaoman = story.xiaoman(party)
  xiaoman:walkUpTo(party.starter, 1.8)
  xiaoman:emote("silence")
  wait(1)
  party:say(xiaoman, "I have to tell you something, and it will be a shock. This isn't a hat.")
  if party:ask(xiaoman, "I'm a fox.", { "We know", "No! Really?" }) == 1 then
    xiaoman:react("hop")
    party:say(xiaoman, "Since WHEN? ...The leaves. It was the leaves, wasn't it.", { face = "surprised" })
  else
    party:say(xiaoman, "You're kind. I know I was very convincing.", { face = "happy" })
  end
  party:say(xiaoman, "Each autumn the flame burns low, and I wake for three days. He brings me a dumpling.")
  party:say(xiaoman, "He's known me forty years. I've known him four months. He got old so fast.", { face = "sad" })
  xiaoman:face("n")
  party:say(xiaoman, "I thought that was just how long a year was.", { face = "sad" })
  xiaoman:emote("sorrow")
  wait(1.5)
  xiaoman:face(party.starter)
  party:say(xiaoman, "Come on. His supper's getting cold.")
end

function scripts.theLetter(self, party)
  if road:step() ~= "letter" then return end
  self:setState("hidden")
  party:cutscene(function()
    readLetter(party)
    confess(party)
  end)
  party.starter:give("letter")
  world.vars.causewayOpen = true
  road:advance("letter")
end
