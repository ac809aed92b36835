-- The summit: Old Shen, the dragon, and the vote. What follows the vote is in ending.lua.

local story = import("scripts/story.lua")
local endings = import("scripts/ending.lua")
local road, pearl = quest("road"), quest("pearl")

function scripts.enterSummit(_, player)
  story.bringXiaoman(player)
  if road:step() == "keeper" and player:once("sawSummit") then
    player:say(story.xiaoman(), "I can smell him! Lamp oil and liniment. Rest at the shrine first. Then run.")
  end
end

function scripts.keeper(self, player)
  if road:step() == "keeper" then
    startScene("supperIsServed", player, { party = "all", object = self })
  elseif road:step() == "dragon" then
    player:notify("Old Shen: Never mind me! Watch the ground!")
  else
    player:say(self, "I thought I could decide for everyone. So did the founder.")
    player:say(self, "You've walked the whole road and met them all. You carry the flame. I'll abide by it.")
  end
end

function scripts.supperIsServed(shen, party)
  local dragon, xiaoman = world:object("summit", "dragon"), story.xiaoman(party)
  party:say(shen, "I locked a door. I left a note. I left a lion.")
  party:say(xiaoman, "You're LATE. I waited under the tree! I had to buy my own dumpling!")
  party:say(shen, "Little one. Ten days awake, and look how you've grown. What's that you've all brought?")
  party:ask(shen, "Is it the flame?", { "It's your supper", "Auntie Lan wants her bowl back" })
  party:say(shen, "...Three cloths. She only uses three cloths when she's frightened.")
  party:say(shen, "I've said sorry every day, but the dragon can't hear. There's nothing left of her but the hurt.")
  party:hear("roar")
  party.camera:shake(1.5, 1.2)
  party.camera:moveTo(22, 17, 1.2)
  dragon:setState("normal")
  dragon:showEffect("frost", { radius = 3 })
  party:say(dragon, "FIRE. I SMELL THEIR FIRE. THEY HAVE COME TO TURN THE KEY AGAIN.")
  party:say(shen, "It's your flame she smells! Stand up to her until the rage is spent. It's the only way in.")
  party:banner("The Mist Dragon", "Three hundred years awake")
  road:advance("keeper")
end

-- The dragon.

-- A circle under every foe, so a party that huddles is struck once for each of them.
local function cloudburst(dragon)
  local spots = {}
  for i, foe in ipairs(dragon:foes(14)) do
    local x, y = foe:position()
    spots[i] = { x = x, y = y, radius = 1.7, power = 0.9, buff = "slow", effect = "frost", sound = "frost" }
    dragon:map():showEffect("warn", x, y, { radius = 1.7, seconds = 1.1 })
  end
  wait(1.1)
  if dragon:isDown() then return end
  for _, spot in ipairs(spots) do dragon:blast(spot) end
end

local TAIL = { range = 2, radius = 3.2, power = 1.2, push = 3, windup = 1, recovery = 1, cooldown = 4,
  effect = "ring", sound = "slam" }
local BREATH = { sprite = "props/mist_bolt", count = 3, spread = 20, range = 9, speed = 7, power = 0.8, windup = 0.7,
  recovery = 0.7, cooldown = 2.2, sound = "frost" }
local RAIN = { range = 14, windup = 0.4, recovery = 0.6, cooldown = 6, action = cloudburst }
local DIVE = { charge = true, minRange = 3, range = 8, seconds = 0.55, power = 1.2, push = 2, windup = 0.9,
  recovery = 1.4, cooldown = 6 }
local STORM = { sprite = "props/mist_bolt", count = 12, spread = 30, range = 10, speed = 5, power = 0.7, windup = 1,
  recovery = 0.8, cooldown = 6, sound = "roar" }

local function callWisps(dragon)
  dragon:playSound("roar")
  story.announce(dragon, "The dragon: I GAVE YOU WATER. I GAVE IT GLADLY.")
  dragon:summon("wisp", 2)
  wait(1)
end

local function breakLoose(dragon)
  dragon:playSound("roar")
  dragon:map():cue("shake", { seconds = 1, strength = 1.2 })
  story.announce(dragon, "The dragon: I HAD A NAME. WHAT WAS MY NAME?")
  wait(1)
end

defineMonster("mist_dragon", {
  name = "The Mist Dragon", stats = { maxHp = 5000, attack = 32, defence = 6, speed = 2.6 }, xp = 400,
  size = 1.3, sight = 10, leash = 14, roam = 0,
  attacks = { TAIL, BREATH },
  phases = {
    { below = 0.7, attacks = { RAIN, TAIL, BREATH }, enter = callWisps },
    { below = 0.35, attacks = { STORM, DIVE, RAIN, TAIL, BREATH }, enter = breakLoose },
  },
})

function scripts.dragonWakes(dragon, party)
  dragon:setPose("stand")
  local lady, shen = world:object("summit", "lady"), world:object("summit", "keeper")
  party.camera:attach(dragon)
  wait(1)
  party.camera:fadeOut(1)
  party:say(nil, "The mist thins. What is left in the middle of it is quite small.")
  story.lineUp(party, 21.5, 13.5)
  dragon:setState("hidden")
  lady:setState("blocker")
  world:map("summit"):setMusic("music/shrine")
  party.camera:moveTo(22, 11.5)
  party.camera:fadeIn(1)
  party:say(lady, "Yun. It was Yun. I have been shouting so long that I could not hear it.")
  party:say(shen, "Lady, I'm the one who lit it. Forty times. I have nothing to give you but... well. This.")
  party:say(nil, "He unwraps three cloths and holds out his supper. She takes one dumpling, and looks it over.")
  party:say(lady, "Eighteen pleats. Somebody took trouble.")
  party.starter:take("supper")
  party.starter:give("bowl")
  party:say(lady, "I am too tired to stop you, flame-bearers. Light it, or break it. But look at me when you do.")
  road:advance("dragon")
end

function scripts.lady(self, player)
  if pearl:step() == "return" then
    player:say(self, "That is my pearl. Without it I could make only mist. With it, I made rain.")
    player:say(self, "He sent it back? Three hundred years late, and by a waiter. How like him.")
    player:say(self, "You might have bargained with this, and you did not. I shall remember that.")
    player:take("pearl")
    pearl:advance("return")
    world.vars.pearlReturned = true
    return
  end
  local question = player:ask(self, "Ask.", { "Would you stay, if you were free?", "What do you want?" })
  if question == 1 then
    player:say(self, "No. I will not lie to be let out. I would go, and the spring would go with me.")
  else
    player:say(self, "To see the sea. All my water has been there, and I never have.")
  end
end

-- The vote.

function scripts.greatLantern(self, player)
  if road:step() == "choice" then
    startScene("theChoice", player, { party = "all", object = self })
  elseif not world.vars.ending then
    player:say(nil, "The Great Lantern is cold. A chain as thick as your waist runs from its foot into the rock.")
  elseif pearl:step() == "return" then
    player:say(nil, "You set the pearl at the lantern's foot. Mist closes over it, gently, like a hand.")
    player:take("pearl")
    pearl:advance("return")
  elseif world.vars.ending == "lit" then
    player:say(nil, "It is a beautiful light. You can hear her breathing under it.")
  else
    player:say(nil, "A swallow is looking it over, with a view to nesting.")
  end
end

function scripts.theChoice(_, party)
  party.camera:moveTo(22, 9.5, 1)
  local choice = party:ask(nil, "The flame leans toward the wick. The chain is rusted almost through.",
    { "Break the chain, and lose the river", "Light the lantern, and keep the river", "Not yet" })
  if choice == 3 then return end
  party.starter:take("flame")
  if choice == 1 then endings.setHerFree(party) else endings.lightTheLantern(party) end
  endings.goHome(party)
  road:advance("choice")
end
