-- The summit: Old Shen, Lady Yun, and the vote. Her fight is in dragon.lua, and what follows the vote in ending.lua.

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
    player:say(self, "I thought I could decide for everyone. So did the founder.", { face = "sad" })
    player:say(self, "You've walked the whole road and met them all. You carry the flame. I'll abide by it.")
  end
end

local function supperForShen(shen, party)
  local xiaoman = story.xiaoman(party)
  story.cutTo(party, "summit", 22, 11, function()
    story.lineUp(party, 22.8, 12.2)
    shen:face("e")
    shen:setPose("kneel")
  end)
  party:say(shen, "I locked a door. I left a note. I left a lion.", { face = "sad" })
  xiaoman:walkTo(20.5, 11.5)
  xiaoman:emote("anger")
  xiaoman:react("hop", 2)
  party:say(xiaoman, "You're LATE. I waited under the tree! I had to buy my own dumpling!", { face = "angry" })
  shen:setPose("stand")
  shen:face("s")
  party:say(shen, "Little one. Ten days awake, and look how you've grown. What's that you've all brought?",
    { face = "happy" })
  party:ask(shen, "Is it the flame?", { "It's your supper", "Auntie Lan wants her bowl back" })
  local supper = story.extra("summit", "props/bundle", 21.3, 11)
  shen:face(supper)
  shen:emote("silence")
  wait(1.2)
  party:say(shen, "...Three cloths. She only uses three cloths when she's frightened.", { face = "sad" })
  party:say(shen, "I've said sorry every day, but the dragon can't hear. There's nothing left of her but the hurt.",
    { face = "sad" })
  supper:remove()
end

local function dragonRises(shen, party)
  local dragon, chain = world:object("summit", "dragon"), world:object("summit", "chain")
  party:hear("roar")
  party.camera:shake(1.5, 1.2)
  chain:setSprite("props/chain_hot_flat")
  story.allFace(party, "s", "surprise")
  shen:face("s")
  party.camera:moveTo(22, 14.5, 1.2)
  dragon:showEffect("frost", { radius = 3 })
  dragon:fadeIn()
  party:say(dragon, "FIRE. I SMELL THEIR FIRE. THEY HAVE COME TO TURN THE KEY AGAIN.", { face = "angry" })
  party:say(shen, "It's your flame she smells! Stand up to her until the rage is spent. It's the only way in.",
    { face = "surprised" })
  chain:setSprite("props/chain_flat")
end

function scripts.supperIsServed(shen, party)
  party:cutscene(function()
    supperForShen(shen, party)
    dragonRises(shen, party)
  end)
  party:banner("The Mist Dragon", "Three hundred years awake")
  road:advance("keeper")
end

local function mistThins(dragon, party)
  local lady = world:object("summit", "lady")
  dragon:setPose("stand")
  party.camera:attach(dragon)
  dragon:react("shake")
  dragon:showEffect("steam", { radius = 3 })
  dragon:fadeOut()
  story.cutTo(party, "summit", 22, 11.5, function()
    story.lineUp(party, 21.5, 13.5)
    lady:setState("blocker")
    lady:setPose("kneel")
    world:object("summit", "fetter"):setSprite("props/fetter_flat")
    world:map("summit"):setMusic("music/shrine")
  end)
  party:say(nil, "The mist thins. What is left in the middle of it is quite small.")
  lady:setPose("stand")
  party:say(lady, "Yun. It was Yun. I have been shouting so long that I could not hear it.", { face = "sad" })
end

local function supperForTheDragon(party)
  local lady, shen = world:object("summit", "lady"), world:object("summit", "keeper")
  shen:walkTo(21.5, 11.5)
  lady:face("w")
  shen:face("e")
  shen:setPose("kneel")
  party:say(shen, "Lady, I'm the one who lit it. Forty times. I have nothing to give you but... well. This.",
    { face = "sad" })
  local supper = story.extra("summit", "props/bundle", 22.5, 11.9)
  wait(0.8)
  supper:setSprite("props/dishes")
  lady:emote("question")
  party:say(nil, "He unwraps three cloths and holds out his supper. She takes one dumpling, and looks it over.")
  lady:react("nod")
  party:say(lady, "Eighteen pleats. Somebody took trouble.", { face = "happy" })
  supper:remove()
  shen:setPose("stand")
  shen:walkTo(shen:home())
  shen:face("s")
  lady:face("s")
  party:say(lady, "I am too tired to stop you, flame-bearers. Light it, or break it. But look at me when you do.")
end

function scripts.dragonWakes(dragon, party)
  party:cutscene(function()
    mistThins(dragon, party)
    supperForTheDragon(party)
  end)
  party.starter:take("supper")
  party.starter:give("bowl")
  road:advance("dragon")
end

-- Earlier scenes show the summit too, and must not give the chain away.
observe(function()
  world:object("summit", "chain"):setSprite(road:reached("letter") and "props/chain_flat" or "")
  world:object("summit", "fetter"):setSprite(road:step() == "choice" and "props/fetter_flat" or "")
end)

function scripts.lady(self, player)
  if pearl:step() == "return" then
    player:say(self, "That is my pearl. Without it I could make only mist. With it, I made rain.",
      { face = "surprised" })
    player:say(self, "He sent it back? Three hundred years late, and by a waiter. How like him.", { face = "angry" })
    player:say(self, "You might have bargained with this, and you did not. I shall remember that.", { face = "happy" })
    player:take("pearl")
    pearl:advance("return")
    world.vars.pearlReturned = true
    return
  end
  local question = player:ask(self, "Ask.", { "Would you stay, if you were free?", "What do you want?" })
  if question == 1 then
    player:say(self, "No. I will not lie to be let out. I would go, and the spring would go with me.")
  else
    player:say(self, "To see the sea. All my water has been there, and I never have.", { face = "sad" })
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
  party.camera:moveTo(22, 11, 1)
  local choice = party:ask(nil, "The flame leans toward the wick. The chain is rusted almost through.",
    { "Break the chain, and lose the river", "Light the lantern, and keep the river", "Not yet" })
  if choice == 3 then return end
  party.starter:take("flame")
  party:cutscene(function()
    story.cutTo(party, "summit", 22, 10.5, function() story.lineUp(party, 20.5, 13.5) end)
    if choice == 1 then endings.setHerFree(party) else endings.lightTheLantern(party) end
    endings.goHome(party)
  end)
  road:advance("choice")
end
