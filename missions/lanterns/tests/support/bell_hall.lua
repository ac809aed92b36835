-- How a band gets through the bell hall, and what it does about the stone lion.
local hero = require "support.hero"
local ways = require "support.ways"

local steps = {}

local function at(x, y)
  return { map = "bell_hall", x = x, y = y }
end

local function seen(bot, name)
  for _, entity in ipairs(bot:entities()) do
    if entity.name == name then return entity end
  end
end

local function ring(bot)
  bot:use("hand_bell")
end

local function stand(band, bot, x, y)
  for _ = 1, 5 do
    if bot:walkTo(x, y) then return end
    band:go(at(x, y))
  end
  error(("%s cannot get to %s %s"):format(bot.name, x, y))
end

---Does `attempt` until the quest has left the step, and lets the gate that this opens be seen.
local function untilPast(band, step, attempt)
  for _ = 1, 12 do
    if band:step("road") ~= step then return ways.forget() end
    attempt()
  end
  error("still at the step " .. step)
end

function steps.ringer(band)
  band:rest("bell_hall", 15, 53)
  band:pursue("road")
end

function steps.gallery(band, plan)
  band:go(at(41.5, 53.5))
  stand(band, band.leader, 42.5, 53.5)
  ring(band.leader)
  wait(2.6)
  ways.forget()
  if plan.sideQuests then
    band:visit("bell_hall", 68, 56, "niche_wall")
    band:visit("bell_hall", 72, 57, "niche_chest")
  end
  untilPast(band, "gallery", function()
    band:go(at(52.5, 54.5))
    stand(band, band.leader, 53.5, 55.5)
    ring(band.leader)
    wait(2.6)
  end)
end

-- One runs, and rings each gong on the way, with no eye for what is after them.
function steps.race(band)
  local bot = band.leader
  untilPast(band, "race", function()
    band:go(at(50.5, 37.5))
    wait(2.6)
    stand(band, bot, 47.5, 36.5)
    for _, spot in ipairs { { 38.5, 36.5 }, { 26.5, 38.5 }, { 7.5, 36.5 } } do
      ring(bot)
      local ready = now() + 2.5
      while hero.distance(bot:me(), at(table.unpack(spot))) > 0.7 and now() < ready + 4 do
        bot:hold(ways.toward(bot, bot:me(), at(table.unpack(spot))))
        wait(0.06)
      end
      bot:hold()
      wait(math.max(ready - now(), 0))
    end
    ring(bot)
    wait(0.5)
  end)
end

local function ringWhenBuoyIsAt(band, buoy, x, y)
  local bot, deadline = band.leader, now() + 20
  while now() < deadline do
    local floating = seen(bot, buoy)
    if floating and hero.distance(floating, at(x, y)) < 0.6 then
      ring(bot)
      wait(2.6)
      return true
    end
    wait(0.1)
  end
end

function steps.sleepers(band)
  band:rest("bell_hall", 6, 38, "race_shrine")
  untilPast(band, "sleepers", function()
    band:go(at(6.5, 23.5))
    stand(band, band.leader, 7.5, 23.5)
    ringWhenBuoyIsAt(band, "pool_buoy", 9.5, 22.9)
    band:go(at(23.5, 19.5))
    stand(band, band.leader, 22.5, 19.5)
    ringWhenBuoyIsAt(band, "pool_buoy", 20.5, 19.2)
  end)
end

---Has a friend stand on a plate, or else Xiaoman.
local function post(band, plate, x, y)
  if band.bots[2] then return stand(band, band.bots[2], x, y) end
  stand(band, band.leader, x - 1, y)
  -- They may have walked over it, and a plate that is still down offers nothing.
  wait(0.5)
  band:use(plate)
end

local ARROWS = { north = 20.5, east = 21.5, south = 22.5 }

local function steer(band, way, seconds)
  stand(band, band.bots[2] or band.leader, 34.5, ARROWS[way])
  wait(seconds)
end

---Lets the bell drift back, brings it out of its first bay, lines it up to the north or south, and sends it east.
local function sendBell(band, way, y, buoyY)
  local helm = band.bots[2] or band.leader
  band.leader:chat("/call")
  band:go(at(31.5, 21.5))
  stand(band, helm, 32.5, 22.5)
  wait(5)
  if seen(helm, "weir_buoy").x < 38 then
    steer(band, "south", 5)
    steer(band, "east", 3)
    steer(band, "north", 5)
  end
  stand(band, helm, 32.5, ARROWS[way])
  steer(band, way, 4)
  post(band, "plate_east", 34.5, ARROWS.east)
  stand(band, band.leader, 46.5, y)
  return ringWhenBuoyIsAt(band, "weir_buoy", 47.5, buoyY)
end

function steps.weir(band)
  band:go(at(44.5, 15.5))
  band:go(at(40.5, 27.5))
  local isNorthRung
  untilPast(band, "weir", function()
    isNorthRung = isNorthRung or sendBell(band, "north", 16.5, 17.5)
    if isNorthRung then isNorthRung = not sendBell(band, "south", 26.4, 23.5) end
  end)
end

-- Where to stand for each, and a word of Xiaoman's for it in each language.
local SIGNS = {
  fish = { 57.5, 17.5, "DINNER", "晚饭" }, crane = { 70.5, 17.5, "stilts", "高跷" },
  turtle = { 57.5, 26.5, "a rock", "块石头" }, moon = { 70.5, 26.5, "a dumpling that", "咬过" },
}

---What the friend at the mirror sees, or what Xiaoman last called out.
local function nextSign(band, last)
  if band.bots[2] then
    local mirror = seen(band.bots[2], "mirror")
    return mirror and mirror.sprite:match("mirror_(%a+)")
  end
  for _, message in ipairs(band.leader:messages()) do
    for sign, entry in pairs(SIGNS) do
      if message:find(entry[3]) or message:find(entry[4]) then last = sign end
    end
  end
  return last
end

function steps.signs(band)
  for _, spot in ipairs { { 57.5, 22.5 }, { 70.5, 20.5 }, { 62.5, 38.5 } } do band:go(at(table.unpack(spot))) end
  local sign
  untilPast(band, "signs", function()
    -- A fight on the leader's way may have drawn the friend off the plate.
    if band.bots[2] or not sign then post(band, "mirror_plate", 66.5, 39.5) end
    wait(2.5)
    sign = nextSign(band, sign)
    if not sign then return end
    stand(band, band.leader, SIGNS[sign][1], SIGNS[sign][2])
    ring(band.leader)
    wait(0.3)
  end)
end

function steps.greatBell(band)
  band:rest("bell_hall", 71, 20, "signs_shrine")
  untilPast(band, "greatBell", function()
    for _, x in ipairs { 82.5, 92.5, 87.5 } do band:go(at(x, 17.5)) end
    for _, entity in ipairs(band.leader:entities()) do
      if entity.kind == "monster" and entity.x > 77 then band:go(at(entity.x, entity.y)) end
    end
    stand(band, band.leader, 87.5, 16.5)
    ring(band.leader)
    wait(0.5)
    band:listen()
  end)
  for _, bot in ipairs(band.bots) do assert(bot:walkTo(93.5, 32.5)) end
end

-- In a fight.

local function ringIfReady(bot)
  if now() < (bot.rangAt or 0) + 2.6 then return false end
  bot.rangAt = now()
  ring(bot)
  return true
end

function hero.tactics.bell_hall(bot, me, foe)
  return foe.pose == "windup" and foe.gap < 2.8 and me.items.hand_bell and not foe.sprite:find("bat")
      and foe.sprite ~= "stone_soldier" and ringIfReady(bot)
end

local function goTo(bot, me, spot)
  local isThere = hero.distance(me, spot) < 1.5
  bot:hold(not isThere and ways.toward(bot, me, spot) or nil)
  return isThere
end

local CHIMES = { { x = 33.5, y = 28.5 }, { x = 20.5, y = 30.5 } }
local BRAZIER = { x = 29.5, y = 33.5 }
local DEAF_BELOW, COLD_BELOW = 0.7, 0.35

local function leadToChime(bot, me, lion)
  bot.chime = bot.chime or 1
  local chime = CHIMES[bot.chime]
  if goTo(bot, me, chime) and hero.distance(lion, chime) < 4 and ringIfReady(bot) then bot.chime = 3 - bot.chime end
end

local function leadToFire(bot, me)
  if goTo(bot, me, BRAZIER) and seen(bot, "brazier_s").sprite == "props/brazier" then
    bot:hold(ways.direction(BRAZIER.x - me.x, BRAZIER.y - me.y))
    bot:press("use")
  end
end

function hero.tactics.shrine(bot, me, foe)
  if not foe.boss or not foe.tint then return false end
  if foe.health > DEAF_BELOW or foe.tint == "#f0704a" then
    if foe.gap < 3 then ringIfReady(bot) end
    goTo(bot, me, foe)
  elseif foe.health > COLD_BELOW then
    leadToChime(bot, me, foe)
  else
    leadToFire(bot, me)
  end
  return true
end

return steps
