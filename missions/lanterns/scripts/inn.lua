-- The Heron's Rest, where the story begins. Its first scene is in opening.lua, and its last in homecoming.lua.

local news = import("scripts/news.lua")
local story = import("scripts/story.lua")
local dinner, road, poem = quest("dinner"), quest("road"), quest("poem")

local function offerWork(self, player)
  local offer = "No money? Then you have legs. Carry these dumplings to my guests, and supper is free."
  if player:ask(self, offer, { "Gladly", "Later" }) ~= 1 then
    player:say(self, "Later they will be cold, and so will I.", { face = "angry" })
    return
  end
  player:give("tray")
  dinner:advance("ask")
  player:say(self, "The scholar, the merchant, and a girl out in the yard. Thumbs out of the bowls.")
end

function scripts.innkeeper(self, player)
  if dinner:step() == "ask" then
    offerWork(self, player)
  elseif dinner:step() == "serve" then
    player:say(self, "Scholar, merchant, girl in the yard. I can hear those dumplings cooling.", { face = "angry" })
  elseif dinner:step() == "report" then
    player:say(self, "Three bowls out, three bowls back. You may be the best I ever hired.", { face = "happy" })
    player:take("tray")
    dinner:advance("report")
    road:start()
    startScene("oneMoreBowl", player, { party = "all" })
  elseif road:step() == "home" then
    startScene("homecoming", player, { party = "all", object = self })
  else
    news.tell(self, player)
    player:restore()
  end
end

local function showTheMountain(party, lan)
  story.cutTo(party, "summit", 22, 24)
  party.camera:moveTo(22, 8, 3)
  party:say(lan, "Forty years, and never once late. Now it is nine days, and the lantern is dark.", { face = "sad" })
  story.cutTo(party, "marsh", 39, 13)
  party:say(lan, "The mist is lower every morning. Things are waking up in it.")
  story.cutTo(party, "inn", 12.5, 12)
end

function scripts.oneMoreBowl(_, party)
  local lan = world:object("inn", "innkeeper")
  party:cutscene(function()
    party:say(lan, "Before you sit down. There is one more bowl.")
    atOnce(function() party.camera:moveTo(12.5, 12, 2, "inn") end, function() lan:walkTo(12.5, 13.5) end)
    lan:face("w")
    story.allFace(party, lan)
    local supper = story.extra("inn", "props/bundle", 11.4, 14.4)
    party:say(lan, "That is Old Shen's place. Every autumn he carries a flame up Mount Cloudsleep.")
    party:say(lan, "He lights the Great Lantern, the spirits sleep another year, and he comes down to supper.")
    showTheMountain(party, lan)
    lan:face(party.starter)
    if party:ask(lan, "So. One more delivery.", { "You must be worried", "Up a mountain?" }) == 1 then
      lan:emote("anger")
      party:say(lan, "I am worried about my bowl. It is part of a set.", { face = "angry" })
    else
      party:say(lan, "It is one road, and it only goes up. You can hardly get lost.")
    end
    party.starter:walkUpTo(lan)
    supper:remove()
    party.starter:give("supper")
    party:say(lan, "Take that girl in the yard. She has asked after him every day, and she knows the way.")
    lan:walkTo(lan:home())
    lan:face("s")
  end)
  party:banner("The Lantern Road", "One more bowl")
  road:advance("bowl")
end

function scripts.keepersBowl(_, player)
  if world.vars.ending then
    player:say(nil, "The place is laid for two now. Nobody has mentioned it.")
  else
    player:say(nil, "A place is laid for one. The tea has been poured fresh, and nobody has touched it.")
  end
end

function scripts.cook(self, player)
  if not road:reached("guide") then
    player:say(self, "Eighteen pleats in every dumpling. Eighteen! And they swallow them whole.", { face = "angry" })
  elseif not world.vars.ending and player:once("cooksParcel") then
    player:say(self, "Up the mountain, on one supper? Take these. Only seventeen pleats. I can't look at them.",
      { face = "sad" })
    player:give("dumpling", 3)
  else
    news.tell(self, player)
  end
end

local function finishPoem(self, player)
  player:say(self, "Tell me everything. Slowly. Leave out the mud.", { face = "happy" })
  player:say(self, "The falls hurry down. The maple lets go. The heron stands still in the grey...")
  local last = player:ask(self, "And then? I need a last line!",
    { "Someone keeps a supper warm", "All things pass away", "My socks are wet" })
  if last == 1 then
    self:emote("sorrow")
    player:say(self, "Oh. Oh, that's what it was about. Excuse me, there is some ink in my eye.", { face = "sad" })
  elseif last == 2 then
    player:say(self, "Gloomy, vague and impossible to dispute. The examiners will adore it.", { face = "happy" })
  else
    self:emote("idea")
    player:say(self, "So plain! So damp! It will found a school.", { face = "happy" })
  end
  player:say(self, "Take my lucky charm. After six examinations, its luck must be entirely unused.")
  poem:advance("return")
end

function scripts.scholar(self, player)
  if dinner:step() == "serve" and not world.vars.servedScholar then
    player:say(self, "Dumplings! Set them on my essay. It can only improve it.", { face = "happy" })
    player:say(self, "I came for the famous light on Mount Cloudsleep. Nine nights now, and no light.",
      { face = "sad" })
    world.vars.servedScholar = true
  elseif not road:reached("guide") then
    player:say(self, "I have sat the imperial examination six times. They keep my chair for me.")
  elseif not poem:step() then
    player:say(self, "You are going outdoors? How brave. I am writing a poem about it.", { face = "surprised" })
    player:say(self, "Look at three things for me: the village falls, the maple pool, the marsh herons.")
    poem:start()
  elseif poem:step() == "look" then
    player:say(self, "So far I have the title. I am having doubts about the title.", { face = "sad" })
  elseif poem:step() == "return" then
    finishPoem(self, player)
  else
    news.tell(self, player)
  end
end

function scripts.merchant(self, player)
  if dinner:step() == "serve" and not world.vars.servedMerchant then
    player:say(self, "Three coppers a bowl. In the capital I could sell this for nine. Hm. No. Hungry.")
    player:say(self, "The pass is shut, you know. Mist. My mule looked into it, and something looked back.",
      { face = "surprised" })
    world.vars.servedMerchant = true
    return
  end
  news.tell(self, player)
  player:openShop("merchant", self)
end
