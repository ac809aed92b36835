-- The Shrine of the Founders: the bells, the stone lion, and the story's turn.

local story = import("scripts/story.lua")
local road = quest("road")

function scripts.enterShrine(_, player)
  story.bringXiaoman(player)
  if road:step() == "bells" and player:once("sawShrine") then
    player:say(story.xiaoman(), "We're above the clouds! The gate's shut, but I can hear bells off to the right.")
  end
end

-- The bells.

local TUNE = { "rain_bell", "river_bell", "sea_bell", "mist_bell" }

function scripts.shrineBell(self, player)
  self:playSound("bell")
  self:showEffect("ring")
  if road:step() ~= "bells" then return player:notify(self.properties.title) end
  local rung = world.vars.bellsRung or 0
  if self.name == TUNE[rung + 1] then
    rung = rung + 1
  else
    rung = self.name == TUNE[1] and 1 or 0
  end
  world.vars.bellsRung = rung % #TUNE
  if rung == 0 then
    story.announce(self, { "{bell} rings sour. The tune starts over.", bell = { self.properties.title } })
  else
    story.announce(self, { "{bell} rings true ({count}/4).", bell = { self.properties.title }, count = rung })
  end
  if rung < #TUNE then return end
  road:advance("bells")
  world.vars.shrineGateOpen = true
  startScene("bellsAnswered", player, { party = "all" })
end

function scripts.bellsAnswered(_, party)
  party.camera:moveTo(26, 37, 1.5)
  party.camera:moveTo(26, 30, 1.2)
  party:say(story.xiaoman(party), "It's open. And that statue was facing the other way just now.")
end

-- The lion.

local BRAZIERS = { "brazier_n", "brazier_e", "brazier_s", "brazier_w" }

defineBuff("granite", { name = "Granite", description = "+150 defence.", icon = "shield", stats = { defence = 150 } })

local function turnToGranite(lion)
  lion:playSound("roar")
  lion:map():cue("shake", { seconds = 0.6, strength = 1 })
  for _, name in ipairs(BRAZIERS) do world.vars[name .. "_out"] = true end
  lion:addBuff("granite")
  story.announce(lion, "The lion roars out the fires and turns to granite. Light all four braziers!")
  wait(1)
end

function scripts.arenaBrazier(self)
  if not world.vars[self.name .. "_out"] then return end
  world.vars[self.name .. "_out"] = nil
  self:playSound("fire")
end

observe(function()
  local allLit, lion = true, world:object("shrine", "lion")
  for _, name in ipairs(BRAZIERS) do
    local out = world.vars[name .. "_out"]
    world:object("shrine", name):setSprite(out and "props/brazier" or "props/brazier_lit")
    allLit = allLit and not out
  end
  if allLit and lion:removeBuff("granite") then
    lion:addBuff("stun", { seconds = 5 })
    lion:addBuff("cracked", { seconds = 5 })
    lion:showEffect("fire", { radius = 2 })
    story.announce(lion, "The granite cracks in the heat. Strike now!")
  end
end)

local PAW = { range = 1.9, arc = 150, push = 1, windup = 0.6, cooldown = 1.4 }
local POUNCE = { charge = true, minRange = 3, range = 7, seconds = 0.5, power = 1.2, push = 2, windup = 0.85,
  recovery = 1.2, cooldown = 5 }
local STAMP = { range = 2.5, radius = 3.2, power = 1.4, push = 2.5, windup = 1.1, recovery = 1.2, cooldown = 7,
  effect = "ring", sound = "slam" }
local RUBBLE = { sprite = "props/rock", count = 5, spread = 18, range = 8, speed = 7, power = 0.7, windup = 0.8,
  cooldown = 4.5 }

defineMonster("stone_lion", {
  name = "The Stone Lion", stats = { maxHp = 2600, attack = 26, defence = 8, speed = 2.6 }, xp = 220,
  drops = { gold = 120, bell = 1 }, size = 0.9, sight = 8, leash = 13, roam = 0,
  attacks = { POUNCE, PAW },
  phases = {
    { below = 0.7, attacks = { STAMP, POUNCE, PAW }, enter = turnToGranite },
    { below = 0.35, attacks = { RUBBLE, STAMP, POUNCE, PAW }, enter = turnToGranite },
  },
})

function scripts.lionWakes(statue, party)
  if road:step() ~= "guardian" then return end
  party.camera:attach(statue)
  party.camera:shake(0.8)
  party:hear("roar")
  party:say(statue, "HALT. I GUARD THE FOUNDERS' SECRET. NONE MAY LEARN THAT THERE IS ONE.")
  party:say(story.xiaoman(party), "You just told us.")
  party:say(statue, "...I HAVE NOT HAD MUCH PRACTICE.")
  if party:ask(statue, "STATE YOUR BUSINESS.", { "We have a delivery", "You let Old Shen through" }) == 1 then
    party:say(statue, "DELIVERIES ARE ALSO CRUSHED.")
  else
    party:say(statue, "HE SCRAPES THE MOSS FROM BEHIND MY EARS. YOU HAVE DONE NOTHING FOR MY EARS.")
  end
  statue:setState("hidden")
  world:object("shrine", "lion"):setState("normal")
  party:banner("The Stone Lion", "Guardian of the founders' secret")
  road:advance("guardian")
end

function scripts.lionYields(lion, party)
  lion:setPose("stand")
  party.camera:attach(lion)
  party:say(lion, "I AM DEFEATED. HOW RESTFUL. TAKE MY BELL. IT HAS ITCHED FOR THREE CENTURIES.")
  world:object("shrine", "letter"):setState("normal")
  party.camera:moveTo(24.5, 24.5, 1.2)
  party:say(lion, "THE OLD MAN LEFT A LETTER. I WAS SITTING ON IT.")
  lion:showEffect("poof")
  road:advance("lion")
end

-- The turn.

local function readLetter(party)
  local shen = world:object("summit", "keeper")
  party:say(shen, "To whoever Lan has sent: I did not forget, and it was not the wind. I let it go out.")
  story.cutTo(party, "cave", 9, 11.5)
  party:say(shen, "There was a dragon on this mountain. In a year of drought she let our founders drink.")
  party:say(shen, "They thanked her, and waited until she slept, and chained her to her own spring.")
  story.cutTo(party, "summit", 22, 12)
  party.camera:moveTo(22, 8.5, 1.5)
  party:say(shen, "The lantern is the lock. It is so heavy that every spirit for ten miles sleeps under it.")
  party:say(shen, "Every spirit but her. She has been awake the whole time. I thought it was the wind I heard.")
  party:say(shen, "Forty years I turned that key, and was proud to be punctual. I am going up to say sorry.")
  story.cutBack(party)
end

local function confess(party)
  local xiaoman = story.xiaoman(party)
  party:say(xiaoman, "I have to tell you something, and it will be a shock. This isn't a hat.")
  if party:ask(xiaoman, "I'm a fox.", { "We know", "No! Really?" }) == 1 then
    party:say(xiaoman, "Since WHEN? ...The leaves. It was the leaves, wasn't it.")
  else
    party:say(xiaoman, "You're kind. I know I was very convincing.")
  end
  party:say(xiaoman, "Each autumn the flame burns low, and I wake for three days. He brings me a dumpling.")
  party:say(xiaoman, "He's known me forty years. I've known him four months. He got old so fast.")
  party:say(xiaoman, "I thought that was just how long a year was.")
  wait(1)
  party:say(xiaoman, "Come on. His supper's getting cold.")
end

function scripts.theLetter(self, party)
  if road:step() ~= "letter" then return end
  readLetter(party)
  confess(party)
  self:setState("hidden")
  party.starter:give("letter")
  world.vars.causewayOpen = true
  road:advance("letter")
end
