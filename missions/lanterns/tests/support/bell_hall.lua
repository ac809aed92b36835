-- How a band gets through the bell hall, and what it does about the stone lion.
local hero = require "support.hero"
local ways = require "support.ways"
require "support.tomb"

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

-- Xiaoman's word for each way in each language, the longer ones first.
local CALLED = {
  { "ne", "North-east", "东北" }, { "nw", "North-west", "西北" }, { "se", "South-east", "东南" },
  { "sw", "South-west", "西南" }, { "n", "North", "北" }, { "s", "South", "南" }, { "e", "East", "东" },
  { "w", "West", "西" },
}

---What the friend at the bowl sees, or what Xiaoman has called out. Gives nothing when a bell has come up.
---@return string? way
---@return boolean? isNear
local function fishSays(band)
  if band.bots[2] then
    local sprite = seen(band.bots[2], "bowl").sprite
    return sprite:match("bowl_(%a+)"), sprite:find("near") ~= nil
  end
  local call = ""
  for _, message in ipairs(band.leader:messages()) do
    if message:find("The fish says") or message:find("鱼说") then call = message end
  end
  for _, entry in ipairs(CALLED) do
    if call:find(entry[2], 1, true) or call:find(entry[3]) then
      return entry[1], (call:find("splashing") or call:find("扑腾")) ~= nil
    end
  end
end

local function middlemost(cells)
  local middle, best = at(0, 0), cells[1]
  for _, cell in ipairs(cells) do middle.x, middle.y = middle.x + cell.x / #cells, middle.y + cell.y / #cells end
  for _, cell in ipairs(cells) do
    if hero.distance(cell, middle) < hero.distance(best, middle) then best = cell end
  end
  return best
end

-- Rings in the middle of the cells that every answer so far allows. The current may move the ringer a little.
local function soundFor(band, isUpsideDown)
  local bot, cells = band.leader, {}
  for y = 15.5, 27.5 do
    for x = 55.5, 72.5 do
      if not bot:solid(x, y) and y ~= 26.5 then cells[#cells + 1] = at(x, y) end
    end
  end
  while cells[1] do
    local spot, ready = middlemost(cells), now() + 2.5
    stand(band, bot, spot.x, spot.y)
    wait(math.max(ready - now(), 0))
    bot:messages()
    local me, left = bot:me(), {}
    ring(bot)
    local way, isNear = fishSays(band)
    if not way then return end
    local turn = isUpsideDown and -1 or 1
    for _, cell in ipairs(cells) do
      local gap = hero.distance(cell, me)
      local agrees = ways.direction((cell.x - me.x) * turn, (cell.y - me.y) * turn) == way and (gap <= 6) == isNear
      if agrees and gap > 1.5 and cell ~= spot then left[#left + 1] = cell end
    end
    cells = left
  end
end

function steps.sounding(band)
  -- Round by the south bank, since the whirl can hold a bot against the corner of the deep water.
  for _, spot in ipairs { { 57.5, 27.5 }, { 70.5, 28.5 }, { 70.5, 20.5 }, { 70.5, 28.5 }, { 62.5, 38.5 } } do
    band:go(at(table.unpack(spot)))
  end
  local isPosted
  untilPast(band, "sounding", function()
    if not isPosted or band.bots[2] then post(band, "bowl_plate", 66.5, 39.5) end
    isPosted = true
    stand(band, band.leader, 61.5, 28.5)
    soundFor(band, seen(band.leader, "hook_2").sprite == "props/chime")
  end)
end

-- Where to stand for each ghost, and the second of the peal after which to shine.
local GHOSTS = { { 83.5, 49.5, 0.5 }, { 94.5, 47.5, 4.5 }, { 82.5, 40.5, 8 }, { 88.5, 40.5, 12 } }

function steps.peal(band)
  local bot = band.leader
  band:rest("bell_hall", 85, 39, "peal_shrine")
  for _, spot in ipairs { { 93.5, 43.5 }, { 87.5, 49.5 } } do band:go(at(table.unpack(spot))) end
  untilPast(band, "peal", function()
    stand(band, bot, 85.5, 49.5)
    ring(bot)
    local began = now()
    for _, ghost in ipairs(GHOSTS) do
      stand(band, bot, ghost[1], ghost[2])
      wait(math.max(began + ghost[3] - now(), 0))
      bot:use("mourners_lantern")
    end
    wait(math.max(began + 16.5 - now(), 0))
  end)
end

function steps.greatBell(band)
  band:rest("bell_hall", 85, 39, "peal_shrine")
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
  if foe.sprite == "shade" then return hero.tactics.tomb(bot, me, foe) end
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
