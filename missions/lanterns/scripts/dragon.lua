-- The Mist Dragon. Blows barely touch her until her guard is broken, and each guard asks for one of the three tools.
-- A guard that two players break between them leaves her down for longer.

local bell = import("scripts/hand_bell.lua")
local story = import("scripts/story.lua")
local wrath = import("scripts/wrath.lua")

local DOWN_SECONDS, DOWN_SECONDS_FOR_TWO, OPEN_SECONDS_MORE = 4, 8, 4
local HINT_SECONDS = 20
local BELLS, BELL_SECONDS = { "west_bell", "east_bell" }, 6
local PLACES = { { 17.5, 15.5 }, { 26.5, 15.5 }, { 22, 21 } }
local LINKS, LINK_GAP = 24, 0.45
local THICK, THIN, THIN_OPACITY = -0.95, "#8ce4ff", 0.85 -- what blows lose, and how mist is drawn

defineBuff("veiled", { name = "Veiled", description = "Light would show her.", icon = "mourners_lantern" })
defineBuff("howling", { name = "Howling", description = "She can hear nothing else.", icon = "hand_bell" })
defineBuff("aloft", { name = "Aloft", description = "Her tail is within a kite's reach.", icon = "swallow_kite" })
defineBuff("reachable", {
  name = "Reachable", description = "Blows land in full.", icon = "stun", harmful = true, stats = { harm = -THICK },
})

local HINTS = {
  veiled = "Xiaoman: Three of her! But there's only one chain. Shine the lantern on that one!",
  howling = "Xiaoman: She can't hear over herself! Ring both of the big bells, one right after the other!",
  aloft = "Xiaoman: Let her go past, then get the kite on her tail!",
}
local MOODS = {
  veiled = { dark = 0.3, tint = "#d0dcf0" }, howling = { dark = 0.3, weather = "snow" },
  aloft = { dark = 0.35, tint = "#c0ccf0", weather = "rain" },
}

-- Nothing here is saved, since a restart begins the fight afresh.
local fight = { guardsLeft = {}, floor = 0, doubles = {}, rung = {}, links = {} }

local function has(dragon, buff)
  return dragon:stacks(buff) > 0
end

local function guardOf(dragon)
  if dragon:isDown() then return nil end
  for guard in pairs(HINTS) do
    if has(dragon, guard) then return guard end
  end
end

local function hint(dragon, guard)
  fight.hintedAt = now()
  story.announce(dragon, HINTS[guard])
end

-- Raising a guard.

local raise = {}

function raise.veiled(dragon)
  local real = random(#PLACES)
  dragon:showEffect("steam", { radius = 3 })
  fight.doubles = dragon:summon("mist_double", #PLACES - 1)
  for i, body in ipairs { dragon, table.unpack(fight.doubles) } do
    body:place(table.unpack(PLACES[(real + i) % #PLACES + 1]))
    body:setTint(THIN, THIN_OPACITY)
    body:showEffect("steam", { radius = 2 })
  end
end

function raise.howling(dragon)
  local x, y = dragon:home()
  fight.rung = {}
  dragon:flyTo(x, y, 10)
  dragon:playSound("roar")
end

function raise.aloft(dragon)
  dragon:showEffect("steam", { radius = 2 })
  dragon:playSound("whirl")
end

---The attack with which she raises the next of these guards, until her health is down to `floor`.
local function guardWith(floor, ...)
  local guards = { ... }
  return {
    range = 20, windup = 0.4, recovery = 0.8, cooldown = 0,
    when = function(dragon) return not guardOf(dragon) and not has(dragon, "reachable") end,
    action = function(dragon)
      if fight.floor ~= floor or #fight.guardsLeft == 0 then fight.guardsLeft = { table.unpack(guards) } end
      fight.floor = floor
      local guard = table.remove(fight.guardsLeft, 1)
      dragon:addBuff(guard)
      hint(dragon, guard)
      raise[guard](dragon)
    end,
  }
end

-- Breaking one.

local function breakGuard(dragon, guard, player, partner)
  dragon:removeBuff(guard)
  wrath.calm(dragon)
  dragon:map():cue("shake", { seconds = 0.5, strength = 1 })
  if #fight.guardsLeft > 0 then return dragon:stagger(1, player) end
  local isTogether = partner and partner ~= player and partner.kind == "player"
  local seconds = isTogether and DOWN_SECONDS_FOR_TWO or DOWN_SECONDS
  dragon:addBuff("stun", { seconds = seconds })
  dragon:addBuff("reachable", { seconds = seconds + OPEN_SECONDS_MORE })
  dragon:stagger(1, player)
  dragon:emote("sweat", seconds)
  dragon:showEffect(isTogether and "joint_burst" or "ring", { radius = 3 })
  story.announce(dragon, isTogether and "Between you, you bring her down hard. Strike!" or "She falters. Strike!")
end

local function feelLight(dragon, e)
  if not has(dragon, "veiled") then return end
  for _, double in ipairs(fight.doubles) do
    double:showEffect("steam", { radius = 2 })
    double:remove()
  end
  breakGuard(dragon, "veiled", e.bearer, fight.quarry)
end

local function feelString(dragon, e)
  if not has(dragon, "aloft") then return end
  local x, y = dragon:position()
  local theirX, theirY = e.holder:position()
  local _, aheadX, aheadY = dragon:facing()
  if (theirX - x) * aheadX + (theirY - y) * aheadY > 0 then
    dragon:showEffect("block")
    return e.holder:notify("She sees it coming, and blows it aside. Throw from behind.")
  end
  dragon:playSound("slam")
  breakGuard(dragon, "aloft", e.holder, fight.quarry)
end

local function isRinging(name)
  return fight.rung[name] and now() < fight.rung[name].at + BELL_SECONDS
end

function bell.answers.summitBell(self, ring)
  local dragon = world:object("summit", "dragon")
  if guardOf(dragon) ~= "howling" then return bell.swing(self, "bell") end
  self:playSound("bell")
  self:showEffect("ring", { radius = 7 })
  fight.rung[self.name] = { at = now(), by = ring.ringer }
  local other = self.name == BELLS[1] and BELLS[2] or BELLS[1]
  if isRinging(other) then breakGuard(dragon, "howling", ring.ringer, fight.rung[other].by) end
end

function scripts.summitBell(_, player)
  player:notify("It has no clapper. A hand bell would wake it.")
end

-- Her attacks. Whoever she goes for is her quarry, and keeps her eyes off their friends.

local function during(guard, attack)
  local copy = { when = function(dragon, foe)
    fight.quarry = foe
    return guardOf(dragon) == guard
  end }
  for name, value in pairs(attack) do copy[name] = value end
  return copy
end

-- A circle under every foe, so a party that huddles is struck once for each of them.
local function cloudburst(dragon)
  local spots = {}
  for i, foe in ipairs(dragon:foes(14)) do
    local x, y = foe:position()
    spots[i] = { x = x, y = y, radius = 1.7, power = 0.9, effect = "frost", sound = "frost" }
    dragon:map():showEffect("warn", x, y, { radius = 1.7, seconds = 1.1 })
  end
  wait(1.1)
  if dragon:isDown() then return end
  for _, spot in ipairs(spots) do dragon:blast(spot) end
end

local TAIL = { range = 2, radius = 3.2, power = 1.2, push = 3, windup = 1, recovery = 1, cooldown = 4,
  effect = "ring", sound = "slam" }
local BREATH = { sprite = "props/mist_bolt", count = 3, spread = 20, range = 9, speed = 7, power = 0.7, windup = 0.8,
  recovery = 0.7, cooldown = 2.6, sound = "frost" }
local RAIN = { range = 20, windup = 0.4, recovery = 0.4, cooldown = 6, action = cloudburst }
local HOWL = { sprite = "props/mist_bolt", count = 12, spread = 30, range = 20, distance = 12, speed = 5, power = 0.8,
  windup = 0.9, recovery = 0.6, cooldown = 0, aura = "aura_storm", sound = "roar" }
local PASS = { charge = true, range = 20, distance = 8, seconds = 0.6, power = 1.2, push = 2, windup = 1,
  recovery = 1.8, cooldown = 0, sound = "whirl" }

local function attacksWith(floor, ...)
  return {
    guardWith(floor, ...), during("veiled", BREATH), during("howling", RAIN), during("howling", HOWL),
    during("aloft", RAIN), during("aloft", PASS), during(nil, TAIL), during(nil, BREATH),
  }
end

local function cry(words)
  return function(dragon)
    dragon:playSound("roar")
    dragon:map():cue("shake", { seconds = 1, strength = 1.2 })
    for _, player in ipairs(dragon:map():players()) do player:banner(words) end
    wait(1.5)
  end
end

-- So that no party is strong enough to miss a phase.
local function closeUp(dragon)
  if dragon:stat("hp") > fight.floor * dragon:stat("maxHp") then return end
  dragon:removeBuff("reachable")
  dragon:removeBuff("stun")
end

-- How all that looks.

local function dragChain(dragon)
  local ringX, ringY = dragon:home()
  local x, y = dragon:position()
  local length = math.max(math.sqrt((x - ringX) ^ 2 + (y - ringY) ^ 2), LINK_GAP)
  for i = 1, LINKS do
    local along = i * LINK_GAP / length
    if along > 1 or dragon:isDown() then
      if fight.links[i] then fight.links[i]:remove() end
      fight.links[i] = nil
    else
      fight.links[i] = fight.links[i] or story.extra("summit", "props/link_flat", ringX, ringY)
      fight.links[i]:place(ringX + (x - ringX) * along, ringY + (y - ringY) * along)
    end
  end
end

local function show(dragon)
  local guard = guardOf(dragon)
  if guard ~= fight.shown then
    dragon:map():setMood(MOODS[guard])
    if guard ~= "veiled" then dragon:setTint(nil) end
  end
  if guard == "howling" or fight.shown == "howling" then
    for _, name in ipairs(BELLS) do
      dragon:map():find(name):setSprite(guard and isRinging(name) and "props/chime_ringing" or "props/chime")
    end
  end
  fight.shown = guard
  local flying = select(2, dragon:facing()) > 0 and "props/dragon_low_east" or "props/dragon_low_west"
  dragon:setSprite(guard == "aloft" and flying or "mist_dragon")
  dragChain(dragon)
end

---Her `auto`.
function scripts.showDragon(dragon)
  show(dragon)
  if fight.shown and now() > fight.hintedAt + HINT_SECONDS then hint(dragon, fight.shown) end
  wait(0.06)
end

defineMonster("mist_dragon", {
  music = "music/dragon",
  name = "The Mist Dragon", stats = { maxHp = 3200, attack = 48, defence = 6, speed = 2.6, harm = THICK }, xp = 400,
  size = 1.3, sight = 10, leash = 14, roam = 0, poise = 1000,
  attacks = attacksWith(0.75, "veiled"),
  phases = {
    { below = 0.75, attacks = attacksWith(0.5, "howling"), enter = cry("I GAVE YOU WATER. I GAVE IT GLADLY.") },
    { below = 0.5, attacks = attacksWith(0.25, "aloft"), enter = cry("THERE WAS A SKY. I WAS IN IT.") },
    { below = 0.25, attacks = attacksWith(0, "aloft", "veiled", "howling"),
      enter = cry("I HAD A NAME. WHAT WAS MY NAME?") },
  },
  triggers = {
    { event = "shone", action = feelLight }, { event = "snagged", action = feelString },
    { event = "hurt", action = closeUp }, { event = "death", action = show }, wrath.whenStruck(guardOf),
  },
})

-- Light bursts it, in the face of whoever guessed wrong.
local function burst(double)
  double:blast { radius = 3.5, power = 0.6, push = 2, buff = "slow", effect = "frost", sound = "frost" }
  double:remove()
end

defineMonster("mist_double", {
  name = "The Mist Dragon", sprite = "mist_dragon", stats = { maxHp = 3200, attack = 28, speed = 2.6, harm = THICK },
  size = 1.3, sight = 14, leash = 14, roam = 0, poise = 1000, weight = 0,
  attacks = { BREATH }, triggers = { { event = "shone", action = burst } },
})
