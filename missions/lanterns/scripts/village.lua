-- Reedwater Village: the shops, three side quests and the mountain gate. See also raid.lua and deserter.lua.

local speaksOfShadow = import("scripts/deserter.lua")
local news = import("scripts/news.lua")
local raid = import("scripts/raid.lua")
local story = import("scripts/story.lua")
local road, kite, hens, moonwort = quest("road"), quest("kite"), quest("hens"), quest("moonwort")

function scripts.guard(self, player)
  if raid.cowers(self, player) then return end
  if road:step() == "pass" then
    startScene("impsRaid", player, { party = "all", object = self })
  elseif road:step() == "gate" then
    startScene("gateOpens", player, { party = "all", object = self })
  elseif road:step() == "arm" then
    player:say(self, "Rule Four: nobody goes up without seeing the smith. He gets lonely.")
  elseif not speaksOfShadow(self, player) then
    news.tell(self, player)
  end
end

function scripts.stallkeeper(self, player)
  if raid.cowers(self, player) then return end
  if road:reached("gate") and not hens:step() then
    player:say(self, "Those imps left my coop open! Empress, Duchess and Soup, all out in the street like actresses.",
      { face = "angry" })
    player:say(story.xiaoman(), "I'll get them. I'm very good with hens.", { face = "happy" })
    player:say(self, "Your friend will get them. You will keep your hands where I can see them.", { face = "angry" })
    for _, name in ipairs { "empress", "duchess", "soup" } do world:object("village", name):setState("normal") end
    hens:start()
  elseif hens:step() == "return" then
    player:say(self, "One, two, three. All of them! And that girl with a feather on her lip. I say nothing.",
      { face = "happy" })
    player:say(story.xiaoman(), "I only held her. In my mouth. My hands were where you could see them.")
    hens:advance("return")
  else
    news.tell(self, player)
  end
  player:openShop("stall", self)
end

-- Auto: runs from the nearest player, and has to stop for breath.
function scripts.henRuns(self)
  local x, y = self:position()
  local chaser = self:map():near(x, y, 3.5, "player")[1]
  if not chaser then return wait(0.3) end
  local fromX, fromY = chaser:position()
  local toX, toY = x + (x > fromX and 3 or -3), y + (y > fromY and 2 or -2)
  if self:map():isBlocked(toX, toY) then toX, toY = self:home() end
  self:setSpeed(5.5)
  self:headTo(toX, toY)
  wait(1.1)
end

function scripts.henCaught(self, player)
  player:say(nil, self.properties.text)
  world.vars["caught_" .. self.name] = true
  self:setState("hidden")
end

function scripts.smith(self, player)
  if road:step() == "arm" then
    player:say(self, "Elder sent you. Pick one. Then open your bag and wear it.")
    road:advance("arm")
  elseif player:count("tusk") >= 3 then
    if player:ask(self, "Three tusks. Bracer?", { "Trade them for a tiger bracer", "Just looking" }) == 1 then
      player:take("tusk", 3)
      player:give("tiger_bracer")
      player:say(self, "Boar, really. Tiger sells better.")
      return
    end
  elseif road:step() == "raid" then
    player:say(self, "Don't run. Never learnt.")
  else
    news.tell(self, player)
  end
  player:openShop("smith", self)
end

function scripts.herbalist(self, player)
  if raid.cowers(self, player) then return end
  if not moonwort:step() and road:reached("elder") then
    player:say(self, "Half the village has mist cough. It's fascinating! And sad. Mainly sad.", { face = "happy" })
    player:say(self, "Bring me three sprigs of moonwort? It's deadly, but only if you get the amount wrong.")
    moonwort:start()
  elseif moonwort:step() == "return" then
    player:say(self, "Oh, you beauties. Can you still feel your fingers? Really? I'll make a note.", { face = "happy" })
    player:say(self, "That's every cough in Reedwater seen to. Take these. They're the tested ones.")
    player:take("moonwort", 3)
    moonwort:advance("return")
    return
  else
    news.tell(self, player)
  end
  player:openShop("herbalist", self)
end

function scripts.child(self, player)
  if raid.cowers(self, player) then return end
  if not road:reached("elder") then
    player:say(self, "I'm not allowed to talk to strangers. So you have to go away and come back.")
  elseif not kite:step() then
    player:say(self, "The General has deserted! He's a goldfish. He's a kite. He went toward the inn.",
      { face = "sad" })
    player:say(self, "Bring him back and I'll give you my flute. Mama says I can give it to ANYONE.")
    kite:start()
  elseif kite:step() == "find" then
    player:say(self, "He likes trees. He's been told about it.")
  elseif kite:step() == "return" then
    self:react("hop", 2)
    player:say(self, "General! You're demoted. Thank you, stranger. Thank you, fox lady.", { face = "happy" })
    player:say(story.xiaoman(), "Children say the oddest things.", { face = "surprised" })
    player:take("kite")
    kite:advance("return")
  else
    news.tell(self, player)
  end
end

function scripts.farmer(self, player)
  if raid.cowers(self, player) then return end
  if not road:reached("gate") then
    player:say(self, "Three hundred harvests, and never a dry one. Over the hill they eat bark some years.")
  end
  news.tell(self, player)
end

function scripts.waterfallView(self, player)
  if world.vars.ending ~= "free" then return scripts.view(self, player) end
  player:say(nil, "A wet stripe on the rock, and a quiet that takes some getting used to.")
  world.vars.sawWaterfall = true
  self:setState("hidden")
end
