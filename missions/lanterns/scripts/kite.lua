-- The swallow kite, as a thing to throw. Riding the wind on it is in winds.lua.

local kite = {}

local REACH, CLOSE_BY, AIM = 7.5, 1.8, math.cos(math.rad(50))
local THROW_SPEED, REEL_SPEED, KNOT_GAP = 24, 9, 0.35
local TOO_BIG = 0.6 -- a monster's size

---The scripts of objects that a throw sets off, and from how far.
---@type table<string, number>
kite.catches = { basket = REACH }
---Those of them that a throw passes over, and within how far.
---@type table<string, number>
kite.tooNear = {}
kite.REACH, kite.CLOSE_BY = REACH, CLOSE_BY

local function showString(map, fromX, fromY, toX, toY, seconds)
  local knots = math.sqrt((toX - fromX) ^ 2 + (toY - fromY) ^ 2) // KNOT_GAP
  for knot = 1, knots do
    local share = knot / (knots + 1)
    map:showEffect("string", fromX + (toX - fromX) * share, fromY + (toY - fromY) * share, { seconds = seconds })
  end
end

---Waits until the kite has got to a point. It then comes back by itself.
---@param player Player
---@param x number
---@param y number
function kite.sendTo(player, x, y)
  local map, fromX, fromY = player:map(), player:position()
  local left, top, width, height = map:bounds()
  x, y = math.max(left, math.min(x, left + width - 0.5)), math.max(top, math.min(y, top + height - 0.5))
  local seconds = math.sqrt((x - fromX) ^ 2 + (y - fromY) ^ 2) / THROW_SPEED
  local paper = map:spawn { x = fromX, y = fromY, sprite = "props/swallow_kite", trigger = "none", temporary = true }
  paper:setSpeed(THROW_SPEED)
  paper:startTask(function()
    paper:flyTo(x, y, THROW_SPEED)
    showString(map, fromX, fromY, x, y, 0.25)
    wait(0.15)
    paper:flyTo(fromX, fromY, THROW_SPEED)
    paper:remove()
  end)
  player:playSound("whirl")
  wait(seconds)
end

---Waits. The start of the script of something that only the kite can reach.
---@param player Player
---@param object Object
---@return boolean reached false, with a word of why, when they have no kite
function kite.reachFor(player, object)
  if player:count("swallow_kite") == 0 then
    player:notify("It is out of reach. If only you had a very long piece of string.")
    return false
  end
  player:face(object)
  kite.sendTo(player, object:position())
  return true
end

-- Under an open sky the walls are only gaps. Anywhere else they are meant to keep people out.
local function hasWayTo(player, other)
  local x, y = player:position()
  local otherX, otherY = other:position()
  return player:map().properties.opensky or not player:trace(x, y, otherX, otherY)
end

---@return integer? rank the lowest is caught first; nil for what cannot be
local function rankOf(player, other)
  local gap = player:distanceTo(other)
  if other == player or other:isBusy() then return nil end
  if other.kind == "object" then
    local reach = kite.catches[other.properties.script] or -1
    if gap < (kite.tooNear[other.properties.script] or 0) then return nil end
    -- What is at hand comes last, or nothing could be caught from beside a pinwheel.
    return gap <= reach and (reach > CLOSE_BY and 3 or 5) or nil
  end
  if not hasWayTo(player, other) then return nil end
  if other.isMonster then return not other:isDown() and (gap > CLOSE_BY and 1 or 2) or nil end
  return gap > CLOSE_BY and (other.kind == "player" or other.mind) and 4 or nil
end

local function chooseCatch(player)
  local x, y = player:position()
  local _, aheadX, aheadY = player:facing()
  local catch, best = nil, math.huge
  for _, other in ipairs(player:map():near(x, y, REACH)) do
    local otherX, otherY = other:position()
    local gap = player:distanceTo(other)
    local isAhead = (otherX - x) * aheadX + (otherY - y) * aheadY >= AIM * (gap - 1)
    local isTooBigToMiss = other.isMonster and other.size >= TOO_BIG
    local rank = (isAhead or isTooBigToMiss) and rankOf(player, other)
    if rank and rank < best then catch, best = other, rank end
  end
  return catch
end

-- A step ahead of them, or their own spot where that is air.
local function feetOf(player)
  local x, y = player:position()
  local _, aheadX, aheadY = player:facing()
  if player:trace(x, y, x + aheadX * 1.4, y + aheadY * 1.4) then return x, y end
  return x + aheadX, y + aheadY
end

-- Tick by tick, since its own mind would call off a flight. The task is its own, so that it always lands.
local function haul(body, toX, toY)
  local x, y = body:position()
  body:startTask(function()
    for tick = 1, 8 do
      if body:isDown() then return end
      body:place(x + (toX - x) * tick / 8, y + (toY - y) * tick / 8)
      wait(0)
    end
    body:showEffect("dust")
  end)
end

local reeledTo = {} -- by name, for the moment until the scene begins

function scripts.reeledIn(_, player)
  local spot = reeledTo[player.name]
  reeledTo[player.name] = nil
  if not spot or spot.map ~= player:map() then return end
  player:emote("surprise", 0.8)
  player:flyTo(spot.x, spot.y, REEL_SPEED)
  player:showEffect("dust")
end

local function reelIn(player, catch)
  local x, y = feetOf(player)
  if catch.kind == "player" then
    reeledTo[catch.name] = { map = player:map(), x = x, y = y }
    return startScene("reeledIn", catch)
  end
  if not catch.isMonster then
    player:addCompanion(catch.kind)
    return haul(catch, x, y)
  end
  catch:emit("snagged", { holder = player })
  if catch.size < TOO_BIG then
    catch:stagger(1.3, player)
    haul(catch, x, y)
  end
  player:strike(catch, { power = 0.4, element = "wind" })
  player:emit("reeled", { target = catch })
end

local function throw(player)
  local catch = chooseCatch(player)
  if catch and catch.kind == "object" then return startScene(catch.properties.script, player, { object = catch }) end
  if not catch then
    local x, y = player:position()
    local _, aheadX, aheadY = player:facing()
    local far = not player:map().properties.opensky and player:trace(x, y, x + aheadX * REACH, y + aheadY * REACH)
        or REACH
    return kite.sendTo(player, x + aheadX * far, y + aheadY * far)
  end
  kite.sendTo(player, catch:position())
  if player:distanceTo(catch) <= REACH * 1.5 and not catch:isBusy() and not player:isBusy() then
    reelIn(player, catch)
  end
end

defineTool("swallow_kite", {
  name = "Swallow kite", cooldown = 2, action = throw,
  description = "Rides the wind from a pinwheel. Thrown, it reels in a foe, a friend, or whatever is out of reach.",
})

---A secret that lies out of reach: `text`, and `items` as a chest has them.
function scripts.basket(self, player)
  player:say(nil, self.properties.text)
  if not kite.reachFor(player, self) then return end
  local x, y = player:position()
  self:flyTo(x, y, REEL_SPEED)
  self:setState("hidden")
  -- A chest is what pays every character, those who come later too.
  scripts.chest(self:map():spawn {
    name = self.name .. "_goods", x = x, y = y, script = "chest", state = "hidden", items = self.properties.items,
  }, player)
end

return kite
