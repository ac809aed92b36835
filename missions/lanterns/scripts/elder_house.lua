-- Elder Gu's house.

local news = import("scripts/news.lua")
local story = import("scripts/story.lua")
local road = quest("road")

function scripts.elder(self, player)
  if road:step() == "elder" then
    startScene("theFlame", player, { party = "all", object = self })
  elseif road:reached("arm") then
    news.tell(self, player, "elder")
  else
    player:say(self, "The mountain is closed, and so am I. Try the inn. The dumplings are good.")
  end
end

local function fetchTheFlame(elder, party)
  atOnce(function() party.camera:moveTo(12, 7, 1) end, function() elder:walkTo(12.5, 5.5) end)
  elder:face("n")
  elder:react("nod")
  party:say(elder, "This flame was lit from every stove in the village. Put it to the Great Lantern.")
  party:say(elder, "It is a lullaby, you see. The spirits sleep, the river runs, and no one is harmed.")
  local xiaoman = story.xiaoman(party)
  xiaoman:emote("question")
  party:say(xiaoman, "Has anyone asked the spirits?")
  elder:emote("silence")
  wait(1.2)
  elder:face("s")
  party:say(elder, "They are asleep, young lady. That is the beauty of it.", { face = "angry" })
end

function scripts.theFlame(elder, party)
  party:cutscene(function()
    elder:face(party.starter)
    elder:react("shake")
    party:say(elder, "I asked every strong back in Reedwater to climb that mountain. And Lan sends a waiter.",
      { face = "angry" })
    fetchTheFlame(elder, party)
    if party:ask(elder, "Was there something else?", { "What about Old Shen?", "Why is it dark?" }) == 1 then
      elder:face("w")
      party:say(elder, "He borrowed a book from me this summer. I should never have lent it.", { face = "sad" })
    else
      elder:emote("sweat")
      party:say(elder, "Wind, I expect. Yes. It will have been the wind.", { face = "sad" })
    end
    world:object("elder_house", "flame"):setSprite("")
    elder:walkTo(elder:home())
    elder:face(party.starter)
    party.starter:give("flame")
    party.starter:give("pass")
    party:say(elder, "Show this pass at the north gate. And first take this purse to the smith. Arm yourself.")
  end)
  road:advance("elder")
end

observe(function()
  world:object("elder_house", "flame"):setSprite(road:reached("arm") and "" or "props/hearth_flame_lit")
end)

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
