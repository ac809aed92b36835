-- Reedwater Village: the shops, three side quests and the mountain gate.

local story = import("scripts/story.lua")
local road, kite, hens, moonwort = quest("road"), quest("kite"), quest("hens"), quest("moonwort")

function scripts.guard(self, player)
  if road:step() == "pass" then
    startScene("impsRaid", player, { party = "all", object = self })
  elseif road:step() == "gate" then
    startScene("gateOpens", player, { party = "all", object = self })
  elseif road:step() == "raid" then
    player:say(self, "I'm guarding the gate! Someone has to! From behind this post!")
  elseif road:step() == "arm" then
    player:say(self, "Rule Four: nobody goes up without seeing the smith. He gets lonely.")
  elseif world.vars.ending == "free" then
    player:say(self, "Rule Nine: visiting spirits will sign the book. I wrote that one myself.")
  elseif world.vars.ending == "lit" then
    player:say(self, "Nothing to report. I've never enjoyed writing it so much.")
  elseif road:reached("woodcutter") then
    player:say(self, "If you're eaten, come back and tell me. There's a form.")
  else
    player:say(self, "Halt! Please. Rule One: nobody goes up without a pass from Elder Gu.")
  end
end

function scripts.impsRaid(guard, party)
  party:say(guard, "A pass! A real one! Six years I've stood here, and nobody's ever had one.")
  party.starter:take("pass")
  party:say(guard, "Nothing gets through this gate without one, you know. Nothing at all.")
  party:hear("bell")
  for number = 1, 6 do world:object("village", "raider_" .. number):setState("normal") end
  party.camera:moveTo(28, 25, 1.5)
  party:say(world:object("village", "stallkeeper"), "Imps! They came over the wall! That one's got my turnips!")
  party.camera:moveTo(18, 34, 1.2)
  party:say(world:object("village", "farmer"), "Not the seedlings! Spit on me, if you have to spit!")
  party.camera:moveTo(27, 11, 1.2)
  party:say(guard, "Over the wall. There's no rule about over.")
  road:advance("pass")
end

defineMonster("raider", {
  name = "Bamboo imp", sprite = "bamboo_imp", stats = { maxHp = 36, attack = 6 }, xp = 5, drops = { gold = 3 },
  keepAway = 2.5, leash = 9,
  attacks = { { sprite = "props/spit", range = 5, speed = 6, windup = 0.7, cooldown = 2.2 } },
  triggers = { { event = "death", action = function(self) world.vars[self.name] = true end } },
})

function scripts.gateOpens(guard, party)
  party:say(guard, "Are they gone? I was just about to be very brave.")
  party:say(guard, "Rule Two: no spirits through the gate. Miss, are you a spirit?")
  party:say(story.xiaoman(party), "No.")
  party:say(guard, "That's all in order, then.")
  world.vars.mountainGateOpen = true
  party.camera:moveTo(28, 8, 1)
  road:advance("gate")
  -- Gates follow what has taken hold, so this lets the party watch it open.
  checkpoint()
  wait(0.8)
  party:say(guard, "Rest at every wayside shrine. If the worst happens, that's where you'll wake up.")
end

function scripts.stallkeeper(self, player)
  if road:reached("gate") and not hens:step() then
    player:say(self, "Those imps left my coop open! Empress, Duchess and Soup, all out in the street like actresses.")
    player:say(story.xiaoman(), "I'll get them. I'm very good with hens.")
    player:say(self, "Your friend will get them. You will keep your hands where I can see them.")
    for _, name in ipairs { "empress", "duchess", "soup" } do world:object("village", name):setState("normal") end
    hens:start()
  elseif hens:step() == "return" then
    player:say(self, "One, two, three. All of them! And that girl with a feather on her lip. I say nothing.")
    player:say(story.xiaoman(), "I only held her. In my mouth. My hands were where you could see them.")
    hens:advance("return")
  elseif world.vars.ending == "free" then
    player:say(self, "An imp bought a turnip this morning. Paid, too! Which is more than my brother does.")
  elseif world.vars.ending == "lit" then
    player:say(self, "They say the elder was seen crying. I say nothing. I've said it to everyone.")
  else
    player:say(self, "You're the one carrying Lan's bowl! Forty years she's fed that man. I say nothing.")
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
  elseif world.vars.ending == "free" then
    player:say(self, "Shovels now. Good. Never liked swords.")
  elseif road:reached("hermit") then
    player:say(self, "Iron collar, you say. Our mark on it? ...Hm. Bad work. Well made.")
  else
    player:say(self, "Sword. Bow. Staff. Bring three boar tusks, get something better.")
  end
  player:openShop("smith", self)
end

function scripts.herbalist(self, player)
  if not moonwort:step() and road:reached("elder") then
    player:say(self, "Half the village has mist cough. It's fascinating! And sad. Mainly sad.")
    player:say(self, "Bring me three sprigs of moonwort? It's deadly, but only if you get the amount wrong.")
    moonwort:start()
  elseif moonwort:step() == "return" then
    player:say(self, "Oh, you beauties. Can you still feel your fingers? Really? I'll make a note.")
    player:say(self, "That's every cough in Reedwater seen to. Take these. They're the tested ones.")
    player:take("moonwort", 3)
    moonwort:advance("return")
    return
  elseif moonwort:isDone() then
    player:say(self, "Nobody is coughing. It's lovely. It's a bit dull.")
  else
    player:say(self, "If a toad lands on you, take an antidote. Then come and tell me exactly how it felt.")
  end
  player:openShop("herbalist", self)
end

function scripts.child(self, player)
  if not road:reached("elder") then
    player:say(self, "I'm not allowed to talk to strangers. So you have to go away and come back.")
  elseif not kite:step() then
    player:say(self, "The General has deserted! He's a goldfish. He's a kite. He went toward the inn.")
    player:say(self, "Bring him back and I'll give you my flute. Mama says I can give it to ANYONE.")
    kite:start()
  elseif kite:step() == "find" then
    player:say(self, "He likes trees. He's been told about it.")
  elseif kite:step() == "return" then
    player:say(self, "General! You're demoted. Thank you, stranger. Thank you, fox lady.")
    player:say(story.xiaoman(), "Children say the oddest things.")
    player:take("kite")
    kite:advance("return")
  elseif world.vars.ending == "free" then
    player:say(self, "I saw the dragon! She was longer than the General's whole string!")
  else
    player:say(self, "There's a treasure over the red bridge, way down south. It's secret. Everyone knows.")
  end
end

function scripts.farmer(self, player)
  if world.vars.ending == "free" then
    player:say(self, "Now I have to dig a well and look at the sky, like any fool. Grew a fine blister, mind.")
  elseif world.vars.ending == "lit" then
    player:say(self, "Water in the ditch, rice in the pot. I know who pays now. I'll carry the flame myself.")
  else
    player:say(self, "Three hundred harvests, and never a dry one. Over the hill they eat bark some years.")
    player:say(self, "Five children I've got, and not one knows what bark tastes like. You light that lantern.")
  end
end
