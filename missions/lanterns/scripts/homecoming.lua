-- The last scene at the inn, the four epilogues, and the credits.

local story = import("scripts/story.lua")
local valley = import("scripts/valley.lua")
local road = quest("road")

-- Each epilogue shows a year to come. It puts its extras on `stage`, and ends on its line.

local function guestInSpring(audience, stage)
  local lan, xiaoman = stage("innkeeper", 18.5, 12.7), stage("xiaoman", 20.5, 13.5)
  local lady, dragon = stage("dragon_lady", 25.5, 16.5), stage("props/dragon_flying", 36, 16.5)
  lady:setState("hidden")
  stage("keeper", 17.3, 12.7)
  story.cutTo(audience, "yard", 22, 14, function()
    world:map("yard"):setMood { weather = "rain", tint = "#d8f0e8", ambience = "ambience/rain" }
  end)
  dragon:flyTo(25.5, 16.5, 5)
  atOnce(function() dragon:fadeOut() end, function() lady:fadeIn() end)
  atOnce(function() lady:walkTo(19, 14.5) end, function() xiaoman:react("hop", 4) end)
  lady:face(lan)
  lan:react("nod")
  audience:say(nil,
    "The river sank to a brook. But every spring it rains for nine days, and a tall guest dines at the inn.")
end

local function nineteenWells(audience, stage)
  for _, spot in ipairs { { 24.5, 20.5 }, { 12.5, 17.5 }, { 18, 22.5 }, { 28.5, 19.8 } } do
    stage("props/new_well", table.unpack(spot))
  end
  local doudou, xiaoman = stage("child", 26, 21), stage("xiaoman", 27.2, 21)
  stage("villager_man", 23, 20.6):face("e")
  story.cutTo(audience, "yard", 22, 27, function() world:map("yard"):setMood { tint = "#ffe4b0" } end)
  story.cameraOf(audience):moveTo(21, 20, 3)
  atOnce(function() story.run(doudou, 19, 18) end, function() story.run(xiaoman, 20.2, 18) end)
  xiaoman:emote("music", 3)
  audience:say(nil, "The river sank to a brook. There were two hard years, and nineteen wells. Nobody left.")
end

local function foxWakes(audience, stage)
  local fox, xiaoman = stage("props/fox_asleep", 29.5, 13.5), stage("xiaoman", 29.5, 13.5)
  local dragon = stage("props/dragon_flying", 43, 14)
  xiaoman:setState("hidden")
  stage("props/new_well", 34.5, 11.5)
  stage("props/new_well", 24.5, 19.5)
  story.cutTo(audience, "yard", 29.5, 13, function()
    world:map("yard"):setMood { weather = "snow", tint = "#dce4ff" }
  end)
  fox:emote("sleep", 3)
  dragon:flyTo(12, 15, 8)
  dragon:setState("hidden")
  fox:setSprite("props/fox")
  fox:emote("question")
  wait(1.5)
  fox:showEffect("poof")
  fox:setState("hidden")
  xiaoman:setState("normal")
  xiaoman:react("hop", 3)
  audience:say(nil, "They dug for nine years. In the tenth the lantern stayed dark, and a fox woke up to snow.")
end

local function dumplingUnderThePlum(audience, stage)
  local fox, lan = stage("props/fox_asleep", 29.5, 13.5), stage("innkeeper", 22.5, 13.2)
  story.cutTo(audience, "yard", 28, 13, function() world:map("yard"):setMood { dark = 0.15, tint = "#ffc8a0" } end)
  fox:emote("sleep", 6)
  lan:walkTo(28, 13.4)
  lan:setPose("kneel")
  stage("props/bundle", 28.7, 13.8)
  wait(1.5)
  audience:say(nil,
    "They dug one well, and meant to dig more. Each autumn, someone leaves a dumpling under the plum tree.")
end

local EPILOGUES = {
  free = { withPearl = guestInSpring, without = nineteenWells },
  lit = { withPearl = foxWakes, without = dumplingUnderThePlum },
}

-- All that it changes is put back, so one player can be shown it again.
local function showEpilogue(audience)
  local ending, extras = world.vars.ending, {}
  local epilogue = EPILOGUES[ending][world.vars.pearlReturned and "withPearl" or "without"]
  local bringBack = story.hide("yard", "kite")
  epilogue(audience, function(sprite, x, y)
    extras[#extras + 1] = story.extra("yard", sprite, x, y)
    return extras[#extras]
  end)
  story.cutBack(audience, function()
    story.dismiss(table.unpack(extras))
    bringBack()
    world:map("yard"):setMood(valley.MOODS[ending].yard)
  end)
end

local function credits(players)
  local lines = { "The Lantern Road", "", "Carried by" }
  for _, player in ipairs(players) do lines[#lines + 1] = { "{name}", name = player.name } end
  for _, line in ipairs {
    "", "With", "Xiaoman, an ordinary girl", "Auntie Lan, who was not worried", "Old Shen, who was late",
    "Lady Yun, who was awake", "The people of Reedwater", "The Magistrate, as himself",
    "", "Story, pictures and music made for Wayfare", "", "Thank you for playing",
  } do
    lines[#lines + 1] = line
  end
  return lines
end

local function aLittleLate(lan, party)
  local shen = world:object("inn", "keeper")
  party:say(lan, "One bowl. Not chipped. Good.")
  shen:walkTo(14.5, 11.5)
  shen:face("n")
  lan:emote("surprise")
  party:say(shen, "Lan. I'm a little late.", { face = "sad" })
  lan:face("n")
  wait(1.5)
  party:say(lan, "Are you? I hadn't noticed.", { face = "sad" })
  story.run(lan, 13.7, 11.5)
  lan:face("e")
  shen:face("w")
  shen:emote("love", 3)
  party:say(nil, "She straightens his collar. It takes a long time, and it was not crooked.")
  shen:walkTo(shen:home())
  shen:face("w")
end

local function aPlaceForXiaoman(lan, party)
  local xiaoman = story.xiaoman(party)
  lan:face(xiaoman)
  xiaoman:face(lan)
  if world.vars.ending == "free" then
    party:say(lan, "You, with the ears. You owe me three coppers. You can start on the dishes tomorrow.")
    xiaoman:react("hop", 2)
    party:say(xiaoman, "Tomorrow! Yes! I'll be there! I'll be there the day after, too!", { face = "happy" })
    return
  end
  party.camera:moveTo(10, 9, 1)
  party:say(lan, "You, with the ears. There is a basket by the stove. It is yours for as long as you need it.",
    { face = "sad" })
  party.camera:moveTo(14.5, 11, 1)
  xiaoman:emote("sleep")
  party:say(xiaoman, "Wake me if there's chicken. I mean it. Try, anyway.", { face = "sad" })
end

local function sitDown(lan, party)
  local walks = { function()
    lan:walkTo(lan:home())
    lan:face("s")
  end }
  for i, player in ipairs(story.present(party)) do
    walks[i + 1] = function()
      player:walkTo(4.5 + (i - 1) % 4 * 0.8, 13.4)
      player:face("s")
    end
  end
  atOnce(table.unpack(walks))
end

function scripts.homecoming(lan, party)
  party.starter:take("bowl")
  party:cutscene(function()
    story.cutTo(party, "inn", 14.5, 11, function()
      story.lineUp(party, 17.3, 12.5)
      lan:face("s")
    end)
    aLittleLate(lan, party)
    aPlaceForXiaoman(lan, party)
    lan:face(party.starter)
    party:say(lan, "And you. I promised you a supper. Sit down.", { face = "happy" })
    sitDown(lan, party)
    showEpilogue(party)
  end)
  road:advance("home")
  party:credits(credits(party:players()))
end

function scripts.keeperAtHome(self, player)
  if not road:isDone() then
    self:emote("sweat")
    player:say(self, "You go first. Give her the bowl. I'll just be here, behind you.")
    return
  end
  if player:once("keepersLamp") then
    player:say(self, "Have my hand lamp. I've done enough lighting things.", { face = "happy" })
    player:give("lantern")
  end
  -- For a friend who was away when they rolled.
  if player:ask(self, "Shall I tell how it all came out?", { "Yes", "Another time" }) == 1 then
    player:cutscene(function() showEpilogue(player) end)
    player:credits(credits(world:players()))
  end
end
