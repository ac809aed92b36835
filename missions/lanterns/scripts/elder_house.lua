-- Elder Gu's house.

local story = import("scripts/story.lua")
local road = quest("road")

function scripts.elder(self, player)
  if road:step() == "elder" then
    startScene("theFlame", player, { party = "all", object = self })
  elseif world.vars.ending == "free" then
    player:say(self, "Eleven generations dreaded this day. It has come, and I slept until noon.")
  elseif world.vars.ending == "lit" then
    player:say(self, "I read the missing page aloud in the square. Nobody will light it in ignorance again.")
  elseif road:reached("hermit") then
    player:say(self, "So you know. My father told me on his deathbed. I have often wished he had been quicker.")
    player:say(self, "Four hundred people drink from that river. I could never make the sum come out.")
  elseif road:reached("arm") then
    player:say(self, "Light the lantern and come down. There is no need to read anything on the way.")
  else
    player:say(self, "The mountain is closed, and so am I. Try the inn. The dumplings are good.")
  end
end

function scripts.theFlame(elder, party)
  party:say(elder, "I asked every strong back in Reedwater to climb that mountain. And Lan sends a waiter.")
  party.camera:moveTo(12, 5, 1)
  party:say(elder, "This flame was lit from every stove in the village. Put it to the Great Lantern.")
  party:say(elder, "It is a lullaby, you see. The spirits sleep, the river runs, and no one is harmed.")
  party:say(story.xiaoman(party), "Has anyone asked the spirits?")
  party:say(elder, "They are asleep, young lady. That is the beauty of it.")
  local question = party:ask(elder, "Was there something else?", { "What about Old Shen?", "Why is it dark?" })
  if question == 1 then
    party:say(elder, "He borrowed a book from me this summer. I should never have lent it.")
  else
    party:say(elder, "Wind, I expect. Yes. It will have been the wind.")
  end
  party.starter:give("flame")
  party.starter:give("pass")
  party.camera:reset()
  party:say(elder, "Show this pass at the north gate. And first take this purse to the smith. Arm yourself.")
  road:advance("elder")
end

-- Pays each character once: those in the game now, and a friend who joins later when they do.
local function payPurse(player)
  if road:reached("arm") and player:once("eldersPurse") then player:give("gold", 80) end
end

observe(function()
  if not road:reached("arm") then return end
  for _, player in ipairs(world:players()) do payPurse(player) end
end)

definePackage("EldersPurse", {
  onClientEnterGame = function(parent, client)
    parent(client)
    payPurse(client.player)
  end,
})
activatePackage("EldersPurse")
