-- The roc, who blows out the beacons. No blow troubles her in the air: she must be snagged while she is low.

local story = import("scripts/story.lua")
local wrath = import("scripts/wrath.lua")

local LOW_SECONDS, GROUNDED_SECONDS, GALE_BEATS = 2.4, 6, 10
local OUT_OF_REACH = 2000 -- defence
local TOO_STRONG_BELOW = 0.35 -- of her health, from when one string is not enough

defineBuff("flying_low", { name = "Flying low", description = "Within a kite's reach.", icon = "swoop" })
defineBuff("tethered", { name = "Tethered", description = "One more string would do it.", icon = "snare", seconds = 4 })
defineBuff("grounded", {
  name = "Grounded", description = "Tangled in string.", icon = "stun", harmful = true, stuns = true,
  seconds = GROUNDED_SECONDS, scale = { defence = 0 },
})

local function has(roc, buff)
  return roc:stacks(buff) > 0
end

local function share(roc)
  return roc:stat("hp") / roc:stat("maxHp")
end

---Her `auto`.
function scripts.showHeight(roc)
  local isLow = roc:isDown() or has(roc, "flying_low") or has(roc, "tethered") or has(roc, "grounded")
  roc:setSprite(isLow and "roc" or "roc_soaring")
  wait(0.1)
end

local function swoop(roc)
  roc:addBuff("flying_low", { seconds = 0.6 + LOW_SECONDS })
  roc:charge { range = 8, seconds = 0.6, power = 1.2, push = 2 }
  roc:showEffect("dust", { radius = 1.5 })
  roc:emote("sweat", LOW_SECONDS)
  if share(roc) > 0.9 then story.announce(roc, "Xiaoman: She's low! Throw the kite!") end
end

-- She comes down to beat her wings, so whoever has kept close can end it early.
local function gale(roc)
  roc:addBuff("flying_low", { seconds = GALE_BEATS * 0.3 })
  for beat = 1, GALE_BEATS do
    if roc:isDown() or has(roc, "grounded") then return end
    local x, y = roc:position()
    for turn, way in ipairs { "se", "s", "sw", "w", "nw", "n", "ne", "e" } do
      local far, angle = 2.5 + beat % 3 * 2, turn * math.pi / 4
      roc:map():cue("effect", {
        name = "gale", x = x + math.cos(angle) * far, y = y + math.sin(angle) * far, facing = way, seconds = 0.6,
      })
    end
    roc:playSound("whirl")
    for _, foe in ipairs(roc:foes(12)) do roc:strike(foe, { power = 0, push = 1.3 }) end
    if beat % 5 == 0 then roc:shoot { sprite = "props/feather", count = 10, spread = 36, range = 11, power = 0.6 } end
    wait(0.3)
  end
end

local SWOOP = { charge = true, range = 7, distance = 8, windup = 0.9, recovery = LOW_SECONDS, cooldown = 7,
  action = swoop }
local QUILLS = { sprite = "props/feather", count = 3, spread = 22, range = 8, speed = 8, power = 0.7, windup = 0.7,
  cooldown = 2.2, sound = "shoot" }
local TALONS = { range = 8, radius = 2, at = "target", power = 1.2, push = 1.5, windup = 1.1, cooldown = 5,
  effect = "ring", sound = "slam" }
local GALE = { range = 9, windup = 0.9, cooldown = 14, aura = "aura_storm", action = gale }

-- On one string she drags its holder in, and lashes out. A second spares them that.
local function fightTheString(roc, holder)
  local x, y = roc:position()
  local theirX, theirY = holder:position()
  roc:addBuff("tethered")
  holder:push((x - theirX) * 0.7, (y - theirY) * 0.7, 0.4)
  story.announce(roc, "Xiaoman: She's too strong for one string! Another! Anybody!")
  roc:showEffect("warn", { radius = 2.6, seconds = 1.3 })
  roc:startTask(function()
    wait(1.3)
    if not has(roc, "tethered") or roc:isDown() then return end
    roc:blast { x = x, y = y, radius = 2.6, push = 2, effect = "ring", sound = "slam" }
  end)
end

local function feelString(roc, e)
  if has(roc, "grounded") then return end
  if not has(roc, "flying_low") and not has(roc, "tethered") then
    -- Or throwing without pause would do as well as watching her.
    roc:strike(e.holder, { power = 0.7 })
    return e.holder:notify("She is too high, and the string burns your hands. Wait until she swoops.")
  end
  if share(roc) <= TOO_STRONG_BELOW and not has(roc, "tethered") then return fightTheString(roc, e.holder) end
  roc:removeBuff("tethered")
  roc:removeBuff("flying_low")
  roc:addBuff("grounded")
  wrath.calm(roc)
  roc:stagger(GROUNDED_SECONDS, e.holder)
  roc:showEffect("dust", { radius = 2.5 })
  roc:playSound("slam")
  roc:map():cue("shake", { seconds = 0.4, strength = 1 })
end

local function fuss(roc)
  roc:playSound("roar")
  story.announce(roc, "The roc: MIND THE EGG!")
  wait(1)
end

local function callHornets(roc)
  roc:playSound("roar")
  story.announce(roc, "The roc: I HAVE KNITTED THINGS. THEY HAVE BEEN READY FOR CENTURIES.")
  roc:summon("cliff_hornet")
  wait(1)
end

defineMonster("roc", {
  music = "music/roc",
  name = "The Roc", sprite = "roc_soaring", xp = 300, drops = { gold = 140 },
  stats = { maxHp = 3000, attack = 44, defence = OUT_OF_REACH, speed = 3.2 },
  size = 1.1, sight = 10, leash = 13, roam = 0, keepAway = 3, poise = 1000,
  attacks = { SWOOP, QUILLS },
  phases = {
    { below = 0.7, attacks = { GALE, SWOOP, TALONS, QUILLS }, enter = fuss },
    { below = TOO_STRONG_BELOW, enter = callHornets },
  },
  triggers = {
    { event = "snagged", action = feelString }, wrath.whenStruck(function(roc) return not has(roc, "grounded") end),
  },
})

-- The nest.

local function listenToEgg(player)
  if world.vars.ending == "free" then
    player:say(nil, "He is three centuries' worth of hungry, and wearing part of his shell. It suits him.")
  elseif world.vars.ending == "lit" then
    player:say(nil, "The tapping is slower now. It stops, as if to listen, and does not start again.")
  else
    player:say(nil, "It is warm. Tap, it says. Tap tap.")
  end
end

function scripts.egg(self, player)
  if world.vars.rocSettled then return listenToEgg(player) end
  -- Not a talk, in which nothing could hurt them.
  if world.vars.rocWoken then return player:notify("The roc: MIND THE EGG!") end
  startScene("rocComesHome", player, { party = "all", object = self })
end

observe(function()
  world:object("terraces", "egg"):setSprite(world.vars.ending == "free" and "props/nest_hatched" or "props/nest")
end)

function scripts.rocComesHome(egg, party)
  if world.vars.rocWoken then return end
  local xiaoman, mother = story.xiaoman(party), world:object("terraces", "mother")
  local roc = world:object("terraces", "roc")
  party:cutscene(function()
    party.camera:fadeOut(0.4)
    story.lineUp(party, 30.5, 11.5)
    party.camera:moveTo(32, 10.5)
    party.camera:fadeIn(0.4)
    egg:react("shake")
    party:say(xiaoman, "That's the biggest breakfast I have ever... it knocked. Eggs don't knock.",
      { face = "surprised" })
    party:hear("roar")
    party.camera:shake(1, 0.8)
    mother:place(48.5, 4.5)
    mother:setState("normal")
    local x, y = mother:home()
    mother:flyTo(x, y, 9)
    mother:face("sw")
    mother:showEffect("dust", { radius = 2.5 })
    party.starter:face(mother)
    party:say(mother, "WHO SAID BREAKFAST?", { face = "angry" })
    if party:ask(mother, "WELL?", { "She did", "We came about the beacons" }) == 1 then
      party:say(xiaoman, "I said it admiringly.", { face = "sad" })
    end
    party:say(mother, "NOBODY IS TO LIGHT ANYTHING. THE LAST TIME SOMEBODY LIT SOMETHING, HE WAS DUE THAT WEEK.",
      { face = "angry" })
    mother:setSprite("roc_soaring")
    mother:playSound("whirl")
    x, y = roc:home()
    atOnce(function() party.camera:moveTo(32, 12.5, 1) end, function() mother:flyTo(x, y, 5) end)
    party:say(xiaoman, "We'll never hit her up there. Wait till she swoops, then throw the kite!")
  end)
  mother:setState("hidden")
  mother:setSprite("roc")
  roc:setState("normal")
  party:banner("The Roc", "Three hundred years overdue")
  world.vars.rocWoken = true
end

function scripts.rocSettles(roc, party)
  local xiaoman, mother = story.xiaoman(party), world:object("terraces", "mother")
  local egg = world:object("terraces", "egg")
  party:cutscene(function()
    party.camera:fadeOut(0.6)
    roc:setState("hidden")
    mother:place(mother:home())
    mother:face("sw")
    mother:setState("normal")
    story.lineUp(party, 30.5, 12.5)
    party.camera:moveTo(32, 10.5)
    party.camera:fadeIn(0.6)
    party:say(mother, "Enough. You'll wake him. No: I want him woken. Oh, I don't know what I want.", { face = "sad" })
    egg:react("shake")
    party:say(mother, "He needs twelve days in a row. Every autumn he gets three, and then he forgets his place.")
    party:say(xiaoman, "He's had ten now. So have I.")
    wait(1)
    party:ask(mother, "And you are going up there with a flame.", { "We haven't decided", "We have to see her" })
    party:say(mother, "I could blow out every fire in the world, and somebody would still have to go and look at her.")
    mother:react("nod")
    party:say(mother, "Light your beacons. I shall hold my breath. I can manage about ten of yours.")
    party:say(mother, "Ask, and I'll carry you down. You are all far too thin.", { face = "happy" })
  end)
  world.vars.rocSettled = true
end

function scripts.mother(self, player)
  if world.vars.ending == "free" then
    player:say(self, "He has my beak. I shall be fetching rain from the coast, if your valley wants any.",
      { face = "happy" })
  elseif world.vars.ending == "lit" then
    player:say(self, "Next autumn, then. I am not angry. I am too sleepy to be angry.", { face = "sad" })
  end
  if player:ask(self, "Back to the cliffs?", { "Yes, please", "Not yet" }) ~= 1 then return end
  player:hear("whirl")
  player:warp("cliffs", "from_terraces")
  -- Or a fall on the cliffs would bring them back up here.
  player:setShrine()
end
