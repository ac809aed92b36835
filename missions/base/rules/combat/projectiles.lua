-- Things that fly. Each is a temporary object that the server slides along, with a task that looks for what it hits.

local blows = import("rules/combat/blows.lua")
local space = import("rules/core/space.lua")
local now = now

---@class Shot: Blow
---@field sprite? string
---@field speed? number cells a second; 12 by default
---@field range? number 8 by default
---@field pierce? boolean flies on through what it hits
---@field burst? number the radius of a blast where it ends
---@field count? integer how many, in a fan
---@field spread? number degrees between them; 12 by default

local STEP_SECONDS = 0.1
local FLIGHT_SECONDS_MAX = 2 -- the longest push
local WIDTH = 0.25
local PROBE = 0.5 -- cells between looks for a wall

local function clearDistance(map, x, y, dx, dy, range)
  if map:canSee(x, y, x + dx * range, y + dy * range) then return range end
  local distance = 0
  while distance + PROBE <= range and map:canSee(x, y, x + dx * (distance + PROBE), y + dy * (distance + PROBE)) do
    distance = distance + PROBE
  end
  return distance
end

-- The first foe not yet struck on a stretch of the flight, and how far along it that is.
local function firstFoe(flight, from, to)
  local shooter, middle, viewer = flight.shooter, (from + to) / 2, blows.viewer(flight.shooter)
  local radius = (to - from) / 2 + WIDTH + blows.sizeMax + (viewer and 0.5 or 0)
  local first, firstAlong
  local foes = blows.opposing(shooter, flight.map, flight.x + flight.dx * middle, flight.y + flight.dy * middle, radius)
  for _, foe in ipairs(foes) do
    local x, y = foe:position(viewer)
    x, y = x - flight.x, y - flight.y
    local along, aside = x * flight.dx + y * flight.dy, math.abs(x * flight.dy - y * flight.dx)
    local inTheWay = aside <= foe.size + WIDTH and along >= from - foe.size and along <= to + foe.size
    if inTheWay and (not first or along < firstAlong) and not flight.struck[foe] and foe:canBeHurt() then
      first, firstAlong = foe, along
    end
  end
  return first, firstAlong
end

-- Strikes what lies on a stretch, and gives the distance at which the flight ends if it does.
local function cover(flight, from, to)
  local shot = flight.shot
  while true do
    local foe, along = firstFoe(flight, from, to)
    if not foe then return to >= flight.range and to or nil end
    flight.struck[foe] = true
    if not shot.burst then flight.shooter:strike(foe, shot, flight.x - flight.dx, flight.y - flight.dy) end
    if shot.burst or not shot.pierce then return math.max(0, math.min(along, flight.range)) end
  end
end

local function fly(body, flight)
  local flown = 0
  local ended
  repeat
    wait(STEP_SECONDS)
    local reached = math.min((now() - flight.began) * flight.speed, flight.range)
    -- One that hung in the air while its map was empty hits nothing.
    if now() - flight.began > FLIGHT_SECONDS_MAX + 1 then return body:remove() end
    flown, ended = reached, cover(flight, flown, reached)
  until ended
  if flight.shot.burst then
    local x, y = flight.x + flight.dx * ended, flight.y + flight.dy * ended
    blows.burst(flight.shooter, flight.map, x, y, flight.shot.burst, flight.shot)
  end
  body:remove()
end

local function launch(shooter, shot, dx, dy)
  local map, speed, x, y = shooter:map(), shot.speed or 12, shooter:position()
  local range = clearDistance(map, x, y, dx, dy, math.min(shot.range or 8, speed * FLIGHT_SECONDS_MAX))
  local flight = {
    shooter = shooter, shot = shot, map = map, x = x, y = y, dx = dx, dy = dy, speed = speed, range = range,
    began = now(), struck = {},
  }
  local body = map:spawn {
    x = x, y = y, sprite = shot.sprite or "props/arrow", facing = space.direction(dx, dy), trigger = "none",
    temporary = true,
  }
  body:setKind("projectile")
  if range > 0 then body:push(dx * range, dy * range, range / speed) end
  body:startTask(function() fly(body, flight) end)
end

---Lets fly the way it aims, without waiting.
---@param shot Shot
function Entity:shoot(shot)
  local dx, dy = self:aim(shot.range or 8)
  local count, heading = shot.count or 1, math.atan(dy, dx)
  self:playSound(shot.sound or "shoot")
  for i = 1, count do
    local angle = heading + math.rad(shot.spread or 12) * (i - (count + 1) / 2)
    launch(self, shot, math.cos(angle), math.sin(angle))
  end
end
