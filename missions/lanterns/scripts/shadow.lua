-- The vault of the founder's tomb, and what he had buried there.

local lantern = import("scripts/lantern.lua")
local story = import("scripts/story.lua")
local wrath = import("scripts/wrath.lua")

local SOLID_SECONDS, PINNED_SECONDS = 4.5, 3
local DOUBLES_BELOW, TOO_DEEP_BELOW = 0.7, 0.35
local HAUNTS = { { 47.5, 11.5 }, { 53.5, 7.5 }, { 59.5, 11.5 }, { 53.5, 15.5 } }

local function isBelow(shadow, share)
  return shadow:stat("hp") <= shadow:stat("maxHp") * share
end

local function eachLamp(action)
  for _, corner in ipairs { "nw", "ne", "sw", "se" } do action(world:object("tomb", "vault_lamp_" .. corner)) end
end

-- Or one would burn down in the middle of his last scene.
local function snuffLamps()
  eachLamp(function(lamp) lamp:setBurning(false) end)
end

local function makeSolid(shadow)
  shadow:addBuff("lit", { seconds = SOLID_SECONDS })
  shadow:playSound("stagger")
  wrath.calm(shadow)
end

local function flinch(shadow, e)
  if shadow:stacks("lit") > 0 then return end
  if not isBelow(shadow, TOO_DEEP_BELOW) then return makeSolid(shadow) end
  e.bearer:notify("The lantern is too small for him now. Light a lamp beside him!")
end

-- It cannot stay solid for long. It blows out the lamps, sinks, and comes up in another quarter of the room.
local function slipAway(shadow)
  for _, lamp in ipairs(lantern.lampsOn(shadow)) do lamp:setBurning(false) end
  local haunt = random(#HAUNTS)
  shadow:showEffect("poof", { radius = 2 })
  shadow:playSound("dodge")
  if isBelow(shadow, DOUBLES_BELOW) and not isBelow(shadow, TOO_DEEP_BELOW) and #shadow:allies(20) == 1 then
    for i, double in ipairs(shadow:summon("false_shadow", 2)) do
      double:place(table.unpack(HAUNTS[(haunt + i - 1) % #HAUNTS + 1]))
    end
  end
  shadow:place(table.unpack(HAUNTS[haunt]))
end

lantern.forEach("founders_shadow", function(shadow)
  local wasLit = false
  lantern.watch(shadow, function(isLit)
    if wasLit and not isLit then
      slipAway(shadow)
    elseif not isLit and lantern.lampsOn(shadow)[1] then
      makeSolid(shadow)
      shadow:stagger(PINNED_SECONDS)
    end
    wasLit = isLit
  end)
end)

lantern.forEach("false_shadow", function(double) lantern.watch(double, function() end) end)

local SWIPE = { range = 1.9, arc = 150, push = 1, windup = 0.7, cooldown = 1.8, effect = "slash" }
local CLUTCH = { range = 9, minRange = 3, radius = 1.6, at = "target", buff = "slow", windup = 1, cooldown = 4.5 }
local SPITE = { sprite = "props/mist_bolt", count = 3, spread = 24, minRange = 2.5, range = 9, speed = 6, power = 0.7,
  windup = 0.8, cooldown = 4, sound = "cast" }
local LUNGE = { charge = true, minRange = 3, range = 7, seconds = 0.5, push = 1.5, windup = 0.9, recovery = 1.2,
  cooldown = 5 }

local function divide(shadow)
  shadow:playSound("roar")
  story.announce(shadow, "The shadow: IT WAS NOT ONLY ME. EVERYBODY DRANK.")
  wait(0.8)
end

local function deepen(shadow)
  shadow:playSound("roar")
  shadow:map():cue("shake", { seconds = 0.8, strength = 1 })
  story.announce(shadow, "He is too deep for the lantern now. Lure him to a lamp, and light it!")
  wait(0.8)
end

defineMonster("founders_shadow", {
  music = "music/shadow",
  name = "The Founder's Shadow", stats = { maxHp = 1800, attack = 32, defence = lantern.INSUBSTANTIAL, speed = 2.7 },
  xp = 110, drops = { gold = 60 }, size = 0.8, sight = 12, leash = 11, roam = 0,
  attacks = { CLUTCH, SWIPE },
  triggers = {
    lantern.CLOSES_UP, wrath.whenStruck(lantern.CLOSES_UP.condition), { event = "shone", action = flinch },
    { event = "death", action = snuffLamps },
  },
  phases = {
    { below = DOUBLES_BELOW, attacks = { SPITE, SWIPE }, enter = divide },
    { below = TOO_DEEP_BELOW, attacks = { LUNGE, CLUTCH, SWIPE }, enter = deepen },
  },
})

-- It looks like him and spits like him, and the light goes straight through it.
defineMonster("false_shadow", {
  name = "The Founder's Shadow", sprite = "founders_shadow", size = 0.8, sight = 14, roam = 0, weight = 0,
  stats = { maxHp = 40, attack = 12, defence = lantern.INSUBSTANTIAL, speed = 2.7 }, attacks = { SPITE, SWIPE },
  triggers = { lantern.CLOSES_UP, { event = "shone", action = function(self) self:damage(self:stat("hp")) end } },
})

function scripts.coffin(self, player)
  if world.vars.tombCoffin then return player:say(nil, "Silk, a pillow, and a very deep dent in the pillow.") end
  startScene("shadowRises", player, { party = "all", object = self })
end

story.showOn("tomb", "coffin", "tombCoffin", "props/coffin_open")

function scripts.shadowRises(coffin, party)
  if world.vars.tombCoffin then return end
  local shadow, xiaoman = world:object("tomb", "shadow"), story.xiaoman(party)
  party:cutscene(function()
    party.camera:moveTo(53.5, 10, 0.8)
    party:say(nil, "The lid says: HERE LIES NOTHING OF ANY IMPORTANCE. It has nine locks, all on the outside.")
    party:hear("push")
    party.camera:shake(1, 0.8)
    coffin:setSprite("props/coffin_open")
    coffin:showEffect("poof", { radius = 2 })
    story.lineUp(party, 52.5, 14.5)
    party.camera:moveTo(53.5, 12, 0.5)
    shadow:fadeIn()
    party:say(shadow, "HE HAD ME CUT OFF AT THE HEELS, THE DAY THEY CARVED THE WORD BLAMELESS.", { face = "sad" })
    local answer = party:ask(shadow, "I WAS THERE. I WAS JUST BEHIND HIM. I SAW.", {
      "What did you see?", "We only came for a key",
    })
    shadow:emote("anger")
    shadow:react("shake")
    if answer == 1 then
      party:say(shadow, "THREE HUNDRED YEARS I HAVE LONGED TO BE ASKED. AND I FIND I WOULD RATHER HIT SOMEONE.",
        { face = "angry" })
    else
      party:say(shadow, "HE ONLY CAME FOR A DRINK.", { face = "angry" })
    end
    party:say(xiaoman, "He's just a big shade. Get close, and hold up the lantern!", { face = "angry" })
  end)
  party:banner("The Founder's Shadow", "Buried separately")
  world.vars.tombCoffin = true
end

local function sendHoppersToBed()
  for i = 1, 3 do
    local hopper = world:object("marsh", "hopper_" .. i)
    if hopper:isAwake() then hopper:showEffect("poof") end
    hopper:setState("hidden")
  end
end

local function goUpstairs(party)
  local founder, stray = world:object("marsh", "founder"), world:object("marsh", "stray_shadow")
  party.camera:fadeOut(0.8)
  for _, player in ipairs(party:players()) do
    if player:map().name == "tomb" then player:warp("marsh", "from_tomb") end
  end
  story.lineUp(party, 40.5, 10.5)
  party.camera:moveTo(41.5, 8.5, nil, "marsh")
  party.camera:fadeIn(0.8)
  stray:fadeIn()
  stray:walkTo(41.5, 8.5)
  stray:emote("sweat")
  wait(0.8)
  party:hear("bell")
  atOnce(function() stray:fadeOut() end, function() founder:fadeIn() end)
  party:say(founder, "Oh. There you are. You have got heavier.", { face = "sad" })
  party:say(founder, "And the rest of you can stop hopping about. Back to bed.", { face = "angry" })
  sendHoppersToBed()
  wait(0.6)
end

-- A torch's own picture follows only what a scene has committed.
local function dressLamps(sprite)
  eachLamp(function(lamp) lamp:setSprite(sprite) end)
end

function scripts.shadowShrinks(shadow, party)
  local xiaoman = story.xiaoman(party)
  party:cutscene(function()
    party.camera:fadeOut(0.4)
    party.camera:moveTo(53.5, 12, nil, "tomb")
    shadow:place(shadow:home())
    shadow:setPose("stand")
    shadow:setTint(nil, 1)
    shadow:face("s")
    story.lineUp(party, 52.5, 14.2)
    dressLamps("props/torch_lit")
    party.camera:fadeIn(0.4)
    party:hear("fire")
    shadow:react("shake")
    party:say(shadow, "STOP. I AM ONLY AS BIG AS THE DARK IS, AND YOU ARE USING IT ALL UP.", { face = "surprised" })
    shadow:showEffect("poof", { radius = 2 })
    shadow:setSprite("shade")
    wait(0.8)
    party:say(xiaoman, "You're quite a small thing, really. You could go back to him. He's only upstairs.")
    shadow:emote("silence")
    party:say("The Founder's Shadow", "He will not be glad to see me.")
    party:say(xiaoman, "No. Go anyway.")
    shadow:react("nod")
    shadow:fadeOut()
    goUpstairs(party)
    dressLamps("props/torch")
  end)
  world.vars.tombShadow = true
end
