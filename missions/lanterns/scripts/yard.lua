-- The riverside yard of the inn.

local news = import("scripts/news.lua")
local story = import("scripts/story.lua")
local dinner, road, kite = quest("dinner"), quest("road"), quest("kite")

function scripts.girlUnderThePlum(self, player)
  if dinner:step() == "serve" and not world.vars.servedGirl then
    self:face(player)
    self:emote("love")
    self:react("hop")
    player:say(self, "For me? Is it chicken? Say it's chicken.", { face = "happy" })
    if player:ask(self, "You're staring.", { "Are those ears?", "Is that a tail?" }) == 1 then
      player:say(self, "It's a hat.")
    else
      player:say(self, "It's a scarf. It slipped.")
    end
    self:emote("sweat")
    player:hear("coin")
    player:showEffect("clippings")
    player:say(nil, "She pays with three bright coins. By the time you have counted them, they are leaves.")
    world.vars.servedGirl = true
  elseif road:step() == "guide" then
    startScene("xiaomanJoins", player, { party = "all", object = self })
  else
    player:say(self, "I'm Xiaoman. I'm an ordinary girl, waiting for an ordinary friend. He's late.", { face = "sad" })
  end
end

local function wolfComesDown(party, girl)
  local wolf = world:object("yard", "wolf")
  local prowler = story.extra("yard", "wolf", 42.5, 14.5)
  party:hear("roar")
  girl:face("e")
  story.allFace(party, "e", "surprise")
  atOnce(function() party.camera:moveTo(35, 14.5, 1.5) end, function() prowler:walkTo(wolf:home()) end)
  prowler:showEffect("steam")
  party:say(girl, "A wolf, this far down? It's got mist in its eyes. It doesn't know what it's doing.",
    { face = "surprised" })
  prowler:setPose("windup")
  party:say(girl, "It'll crouch before it jumps. Dodge, then hit it. I'll throw some ordinary fire.",
    { face = "angry" })
  prowler:remove()
  wolf:setState("normal")
end

function scripts.xiaomanJoins(girl, party)
  party:cutscene(function()
    girl:face(party.starter)
    girl:emote("surprise")
    girl:react("hop")
    party:say(girl, "That's Grandpa Shen's bowl. You're going up? Then I'm coming.", { face = "surprised" })
    party:say(girl, "I know every path, burrow and henhouse on that mountain. From books.", { face = "happy" })
    wolfComesDown(party, girl)
  end)
  girl:setState("hidden")
  party.starter:addCompanion("xiaoman")
  party:banner("Xiaoman joins you", "Talk to her whenever you are stuck")
  road:advance("guide")
end

function scripts.boatman(self, player)
  news.tell(self, player)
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
  player:say(story.xiaoman(), "Look over there a moment.", { face = "happy" })
  player:face("s")
  local fox = story.extra("yard", "props/fox", 28.8, 12.8)
  fox:showEffect("poof")
  fox:flyTo(29.3, 12.3, 2)
  fox:react("hop", 2)
  fox:showEffect("clippings")
  fox:remove()
  self:setState("hidden")
  player:face("n")
  player:say(nil, "There is a scrabble of claws. When you turn back she has the kite, and a twig in her hair.")
  player:give("kite")
  kite:advance("find")
end

function scripts.cat(self, player)
  player:react("nod")
  player.vars.bowsToTheCat = (player.vars.bowsToTheCat or 0) + 1
  if player.vars.bowsToTheCat == 3 then
    self:react("hop")
    player:say(nil, "The Magistrate finds in your favour. He stands up. He was sitting on some money.")
    player:give("gold", 12)
  else
    player:say(self, "Mrrp.")
    player:say(nil, "The Magistrate will consider your petition.")
  end
end

function scripts.hen(self, player)
  player:say(self, "Bok.")
  if not world:hasCompanion("xiaoman") then return end
  self:emote("anger")
  player:say(story.xiaoman(), "We've never met. She's lying.", { face = "surprised" })
end

function scripts.showWell(_, player)
  if world.vars.ending == "free" then
    player:say(nil, "It was dug for show, and is four feet deep. Somebody is down there with a spoon.")
  else
    player:say(nil, "The well is for show. Nobody in this valley has ever needed one.")
  end
end
