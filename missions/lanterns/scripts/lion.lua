-- The stone lion. He is granite until the bell cracks him, and each phase asks for the ring another way.

local story = import("scripts/story.lua")
local wrath = import("scripts/wrath.lua")
local road = quest("road")

local BRAZIERS = { "brazier_n", "brazier_e", "brazier_s", "brazier_w" }
local DEAF_BELOW, COLD_BELOW = 0.7, 0.35
local OPEN_SECONDS, HOT_SECONDS, HEAT_REACH = 7, 6, 2.6
local HINT_SECONDS = 10
local RED_HOT = "#f0704a"

defineBuff("granite", {
  name = "Granite", description = "Only a bell can crack it.", icon = "shield", stats = { defence = 5000 },
  every = 0.25, tick = function(owner) owner:cure() end,
})
defineBuff("red_hot", { name = "Red hot", description = "Hot stone cracks.", icon = "burn", seconds = HOT_SECONDS })
defineBuff("split_open", {
  name = "Split open", description = "Has no defence.", icon = "stun", seconds = OPEN_SECONDS, scale = { defence = 0 },
})

---The chime that last cracked him, which he is ready for.
Object.lastHeard = false
Object.hintedAt = -math.huge

local function share(lion)
  return lion:stat("hp") / lion:stat("maxHp")
end

local function crack(lion)
  lion:removeBuff("granite")
  lion:removeBuff("red_hot")
  lion:addBuff("split_open")
  wrath.calm(lion)
  lion:stagger(2.5)
  lion:showEffect("shatter", { radius = 2 })
  lion:playSound("shatter")
  lion:map():cue("shake", { seconds = 0.3, strength = 0.8 })
  story.announce(lion, "The granite bursts off him. Strike now!")
end

---@return Text? why the ring does nothing
local function refusal(lion, source)
  if share(lion) <= COLD_BELOW then
    return lion:stacks("red_hot") == 0 and "Cold granite only hums. Light a brazier, and lead him to it!" or nil
  elseif share(lion) <= DEAF_BELOW then
    if source.kind == "player" then return "He roars over the little bell. Lead him to a big one!" end
    return source == lion.lastHeard and "He knows that bell now. Lead him to the other!" or nil
  end
end

local function hear(lion, ring)
  if lion:stacks("granite") == 0 then return end
  lion.hintedAt = now()
  local why = refusal(lion, ring.source)
  if not why then
    lion.lastHeard = share(lion) <= DEAF_BELOW and ring.source
    return crack(lion)
  end
  -- A chime that is about to pass the ring on should have its say first.
  startTask(function()
    wait(0.5)
    if lion:stacks("granite") > 0 and ring.ringer:exists() then ring.ringer:notify(why) end
  end)
end

local function shrug(lion, blow)
  local striker = blow.attacker
  if lion:stacks("granite") == 0 or not striker or striker.kind ~= "player" then return end
  if now() < lion.hintedAt + HINT_SECONDS then return end
  lion.hintedAt = now()
  striker:notify(refusal(lion, striker) or "Blows only chip the granite. Ring the hand bell!")
end

local function drawHeat(lion)
  for _, name in ipairs(BRAZIERS) do
    local brazier = world:object("shrine", name)
    if not world.vars[name .. "_out"] and lion:distanceTo(brazier) <= HEAT_REACH then
      world.vars[name .. "_out"] = true
      lion:addBuff("red_hot")
      lion:showEffect("fire", { radius = 2 })
      lion:playSound("fire")
      return story.announce(lion, "He glows red. Ring the bell!")
    end
  end
end

-- Worked out afresh from his buffs, which a fight that starts over takes away.
local function keepForm(lion)
  local shown = false
  while true do
    if lion:isAwake() and not lion:isDown() and not lion:isBusy() then
      local isOpen = lion:stacks("split_open") > 0
      if not isOpen and lion:stacks("granite") == 0 then
        lion:addBuff("granite")
        lion:playSound("slam")
      end
      if not isOpen and share(lion) <= COLD_BELOW and lion:stacks("red_hot") == 0 then drawHeat(lion) end
      local guise = lion:stacks("red_hot") > 0 and RED_HOT or not isOpen and "stone" or nil
      if guise ~= shown then lion:setGuise(guise) end
      shown = guise
    end
    wait(0.1)
  end
end

local function harden(lion, words)
  lion.hintedAt = now()
  lion:removeBuff("split_open")
  lion:playSound("roar")
  lion:emote("anger")
  lion:map():cue("shake", { seconds = 0.6, strength = 1 })
  story.announce(lion, words)
  wait(1)
end

local function roarOverIt(lion)
  lion.lastHeard = false
  harden(lion, "The lion turns to granite again, and roars over your bell. Lead him to a bigger one!")
end

local function roarOutTheFires(lion)
  for _, name in ipairs(BRAZIERS) do world.vars[name .. "_out"] = true end
  harden(lion, "The lion roars out the fires and turns to cold granite. Heat him at a brazier, then ring!")
end

function scripts.arenaBrazier(self)
  if not world.vars[self.name .. "_out"] then return end
  world.vars[self.name .. "_out"] = nil
  self:playSound("fire")
end

observe(function()
  for _, name in ipairs(BRAZIERS) do
    world:object("shrine", name):setSprite(world.vars[name .. "_out"] and "props/brazier" or "props/brazier_lit")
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
  music = "music/lion",
  name = "The Stone Lion", stats = { maxHp = 1800, attack = 38, defence = 8, speed = 2.6 }, xp = 220,
  drops = { gold = 120, bell = 1 }, size = 0.9, sight = 8, leash = 13, roam = 0,
  attacks = { POUNCE, PAW },
  triggers = {
    { event = "rung", action = hear }, { event = "hurt", action = shrug },
    wrath.whenStruck(function(lion) return lion:stacks("granite") > 0 end),
  },
  phases = {
    { below = DEAF_BELOW, attacks = { STAMP, POUNCE, PAW }, enter = roarOverIt },
    { below = COLD_BELOW, attacks = { RUBBLE, STAMP, POUNCE, PAW }, enter = roarOutTheFires },
  },
})

world:object("shrine", "lion"):startTask(keepForm)

for _, name in ipairs(BRAZIERS) do
  world:object("shrine", name):attach {
    event = "struck", condition = function(_, e) return e.element == "fire" end, action = scripts.arenaBrazier,
  }
end

-- Before and after.

-- From the great bell on, the scenes say how he looks.
observe(function()
  if road:reached("guardian") then return end
  local statue = world:object("shrine", "statue")
  statue:setGuise("stone")
  statue:face("n")
end)

local function challenge(statue, party)
  local xiaoman = story.xiaoman(party)
  party.camera:attach(statue)
  party.camera:shake(0.8)
  party:hear("roar")
  statue:setGuise(nil)
  statue:react("shake", 2)
  statue:face(party.starter)
  party:say(statue, "HALT. I GUARD THE FOUNDERS' SECRET. NONE MAY LEARN THAT THERE IS ONE.", { face = "angry" })
  party:say(xiaoman, "You just told us.")
  statue:emote("sweat")
  party:say(statue, "...I HAVE NOT HAD MUCH PRACTICE.", { face = "sad" })
  if party:ask(statue, "STATE YOUR BUSINESS.", { "We have a delivery", "You let Old Shen through" }) == 1 then
    party:say(statue, "DELIVERIES ARE ALSO CRUSHED.")
  else
    party:say(statue, "HE SCRAPES THE MOSS FROM BEHIND MY EARS. YOU HAVE DONE NOTHING FOR MY EARS.", { face = "angry" })
  end
  party:say(statue, "BEHOLD. I TURN TO GRANITE.")
  party:hear("slam")
  party.camera:shake(0.4)
  statue:setGuise("stone")
  wait(1.2)
  party:say(statue, "NOTHING CAN HARM ME NOW. EXCEPT BELLS.", { face = "happy" })
  statue:emote("silence")
  wait(1)
  party:say(statue, "DISREGARD THAT.", { face = "surprised" })
end

function scripts.lionWakes(statue, party)
  if road:reached("letter") then return party.starter:notify("He is asleep, and purring like a millstone.") end
  if road:step() ~= "guardian" then return end
  party:cutscene(function() challenge(statue, party) end)
  local lion = world:object("shrine", "lion")
  statue:setState("hidden")
  lion:setGuise("stone")
  lion:setState("normal")
  party:banner("The Stone Lion", "Guardian of the founders' secret")
  road:advance("guardian")
end

function scripts.lionYields(lion, party)
  party:cutscene(function()
    lion:setGuise(nil)
    lion:setPose("stand")
    party.camera:attach(lion)
    lion:face(party.starter)
    party:say(lion, "I AM DEFEATED. HOW RESTFUL. TAKE MY BELL. IT HAS ITCHED FOR THREE CENTURIES.", { face = "happy" })
    for _, name in ipairs(BRAZIERS) do world.vars[name .. "_out"] = nil end
    lion:walkTo(26.5, 30.5)
    lion:face("n")
    local letter = world:object("shrine", "letter")
    party.camera:moveTo(25.5, 27.5, 1)
    letter:place(26.5, 29)
    letter:fadeIn()
    party:say(lion, "THE OLD MAN LEFT A LETTER. I WAS SITTING ON IT.")
    -- The wind takes it to the temple steps.
    letter:walkTo(letter:home())
    lion:emote("sleep", 3)
    lion:face("s")
    lion:setGuise("stone")
    wait(1.5)
  end)
  road:advance("lion")
end

-- Afterwards he is a statue again.
observe(function()
  local statue = world:object("shrine", "statue")
  if road:reached("letter") and statue:state() == "hidden" then
    statue:setGuise("stone")
    statue:setState("blocker")
  end
end)
