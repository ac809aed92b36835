-- Whispering Bamboo: the road from the village to the Hollow Stair.

local story = import("scripts/story.lua")
local road, axe = quest("road"), quest("axe")

function scripts.enterBamboo(_, player)
  if road:step() == "woodcutter" and player:once("sawBamboo") then
    player:say(story.xiaoman(), "Hear it whispering? It's mostly gossip. Stay on the road and we'll find the hut.")
  end
end

function scripts.onTheRedBridge(_, party)
  if road:step() ~= "woodcutter" then return false end
  local xiaoman = story.xiaoman(party)
  party.camera:moveTo(27, 24, 1.5)
  party:say(xiaoman, "This is where I met him. I had my foot in a snare. As girls do.")
  party:say(xiaoman, "I bit him twice, and he said sorry both times. Then he gave me his lunch.", { face = "happy" })
  party:say(xiaoman, "He had black hair then. It was only the other day.", { face = "sad" })
  if party:ask(xiaoman, "What? Why that face?", { "How old are you?", "We'll find him" }) == 1 then
    party:say(xiaoman, "The ordinary amount.", { face = "angry" })
  else
    party:say(xiaoman, "Of course we will. I wasn't worried. I've caught it off Auntie Lan.")
  end
  return false
end

local function tellOfShen(self, player)
  player:say(self, "Shen? Sat right there, nine days back. Didn't touch his tea. Asked me a funny thing.")
  player:say(self, "He says, Chai, if you'd done a job forty years and found it was wrong, would you finish the week?")
  player:say(self, "Then he goes up to the Hollow Stair and locks it behind him. Never did that before.")
  player:say(story.xiaoman(), "There must be another key.")
  player:say(self, "Buried with Founder Gu, in the marsh. East at the crossroads. Light his lamps and ask nicely.")
  road:advance("woodcutter")
end

function scripts.woodcutter(self, player)
  if road:step() == "woodcutter" then tellOfShen(self, player) end
  if not axe:step() then
    player:say(self, "I'd come along, only the imps took Blossom. My axe. Twenty years we've been together.")
    player:say(self, "Their den's just north-west of here. She'll be so frightened.", { face = "sad" })
    axe:start()
  elseif axe:step() == "find" then
    player:say(self, "I tried chopping with another axe. It felt like lying.")
  elseif axe:step() == "return" then
    player:say(self, "Blossom! What have they been cutting with you? Was it rocks?", { face = "surprised" })
    player:say(self, "Here. Found this ring inside a tree that lightning hit. She never liked me wearing it.")
    player:take("axe")
    axe:advance("return")
  elseif world.vars.ending == "free" then
    player:say(self, "Now I've to ask each tree first. Takes longer. Some of them are very interesting.")
  else
    player:say(self, "Those three statues up the road? The middle one's hungry. So my gran said.")
  end
end

function scripts.hungryStatue(self, player)
  player:say(nil, "Three little monks in red bibs. The middle one holds out an empty bowl.")
  if player:count("dumpling") == 0 then return end
  if player:ask(nil, "Give it a dumpling?", { "Yes", "No" }) ~= 1 then return end
  player:take("dumpling")
  self:showEffect("heal")
  player:say(nil, "You blink. The dumpling is gone, there is a ring in the bowl, and the bib is greasy.")
  player:give("jade_ring")
  return false
end

function scripts.stairDoor(_, player)
  if road:step() ~= "door" then
    player:say(nil, "The doors of the Hollow Stair are locked. Chalked on them: GO HOME. SORRY. SHEN.")
    return
  end
  player:say(story.xiaoman(), "He's chalked something. What does it say?")
  if player:ask(nil, "It says: GO HOME. SORRY. SHEN.", { "It says go home", "It says come in" }) == 1 then
    player:say(story.xiaoman(), "I live on this mountain. So that's what I'm doing.", { face = "angry" })
  else
    player:say(story.xiaoman(), "You're a worse liar than I am. Thank you.", { face = "happy" })
  end
  player:take("shrine_key")
  player:hear("door")
  world:object("bamboo", "stair_door"):setState("hidden")
  world:object("bamboo", "stair_door_east"):setState("hidden")
  road:advance("door")
end
