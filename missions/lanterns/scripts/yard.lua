-- The riverside yard of the inn.

local story = import("scripts/story.lua")
local dinner, road, kite = quest("dinner"), quest("road"), quest("kite")

function scripts.girlUnderThePlum(self, player)
  if dinner:step() == "serve" and not world.vars.servedGirl then
    player:say(self, "For me? Is it chicken? Say it's chicken.")
    if player:ask(self, "You're staring.", { "Are those ears?", "Is that a tail?" }) == 1 then
      player:say(self, "It's a hat.")
    else
      player:say(self, "It's a scarf. It slipped.")
    end
    player:say(nil, "She pays with three bright coins. By the time you have counted them, they are leaves.")
    world.vars.servedGirl = true
  elseif road:step() == "guide" then
    startScene("xiaomanJoins", player, { party = "all", object = self })
  else
    player:say(self, "I'm Xiaoman. I'm an ordinary girl, waiting for an ordinary friend. He's late.")
  end
end

function scripts.xiaomanJoins(girl, party)
  local wolf = world:object("yard", "wolf")
  party:say(girl, "That's Grandpa Shen's bowl. You're going up? Then I'm coming.")
  party:say(girl, "I know every path, burrow and henhouse on that mountain. From books.")
  party:hear("roar")
  wolf:setState("normal")
  party.camera:moveTo(38.5, 15.5, 1.2)
  party:say(girl, "A wolf, this far down? It's got mist in its eyes. It doesn't know what it's doing.")
  party:say(girl, "It'll crouch before it jumps. Dodge, then hit it. I'll throw some ordinary fire.")
  girl:setState("hidden")
  party.starter:addCompanion("xiaoman")
  party:banner("Xiaoman joins you", "Talk to her whenever you are stuck")
  road:advance("guide")
end

function scripts.boatman(self, player)
  if world.vars.ending == "free" then
    player:say(self, "River's down. Found my other oar.")
  elseif world.vars.ending == "lit" then
    player:say(self, "River's the same as ever. Can't look at it the same, though.")
  else
    player:say(self, "Same height, this river. Flood or drought, all my life. Rivers don't do that.")
  end
  if not world.vars.ferryRuns then return end
  if player:ask(self, "Marsh?", { "Take me to Heron Marsh", "Not now" }) == 1 then
    player:hear("splash")
    player:warp("marsh", 8.5, 28.5)
  end
end

function scripts.kiteInTheTree(self, player)
  if kite:step() ~= "find" then
    player:say(nil, "A paper goldfish is caught in the plum tree. Some child must be missing it.")
    return
  end
  player:say(story.xiaoman(), "Look over there a moment.")
  player:say(nil, "There is a scrabble of claws. When you turn back she has the kite, and a twig in her hair.")
  self:setState("hidden")
  player:give("kite")
  kite:advance("find")
end

function scripts.cat(self, player)
  player.vars.bowsToTheCat = (player.vars.bowsToTheCat or 0) + 1
  if player.vars.bowsToTheCat == 3 then
    player:say(nil, "The Magistrate finds in your favour. He stands up. He was sitting on some money.")
    player:give("gold", 12)
  else
    player:say(self, "Mrrp.")
    player:say(nil, "The Magistrate will consider your petition.")
  end
end

function scripts.hen(self, player)
  player:say(self, "Bok.")
  if world:hasCompanion("xiaoman") then player:say(story.xiaoman(), "We've never met. She's lying.") end
end
