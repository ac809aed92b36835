-- Things that fly. Each is a temporary object that the server slides along, with a task that looks for what it hits.

local ground = import("rules/combat/ground.lua")
local lag = import("rules/combat/lag.lua")
local reach = import("rules/combat/reach.lua")
local space = import("rules/core/space.lua")
local now = now

---@class Shot: Blow
---@field sprite? string
---@field speed? number cells a second; 12 by default
---@field range? number 8 by default
---@field pierce? boolean flies on through what it hits
---@field burst? number the radius of a blast where it ends
---@field leaves? string the ground that its burst leaves
---@field count? integer how many, in a fan
---@field spread? number degrees between them; 12 by default

local projectiles = {}

local SPRITE, SPEED, RANGE, SPREAD = "props/arrow", 12, 8, 12
local STEP_SECONDS = 0.1
local FLIGHT_SECONDS_MAX = 2 -- the longest push
local WIDTH = 0.25
local STANDOFF = 0.1 -- from whatever stops it, so that its burst is on the near side

local function pointAt(flight, along)
  return flight.x + flight.dx * along, flight.y + flight.dy * along
end

local function measure(flight, x, y)
  x, y = x - flight.x, y - flight.y
  return x * flight.dx + y * flight.dy, math.abs(x * flight.dy - y * flight.dx)
end

-- The first foe not yet struck on a stretch of the flight, and how far along it that is. For a player it flies as far
-- behind as they see it.
local function firstFoe(flight, from, to)
  local shooter, first, firstAlong, along = flight.shooter, nil, nil, 0
  local function covers(x, y, foe)
    local behind, ahead, aside = lag.of(foe) * flight.speed, measure(flight, x, y)
    along, flight.behind = ahead, math.max(flight.behind, behind)
    if aside > foe.size + WIDTH or to <= behind or along < math.max(from - behind, 0) - foe.size then return false end
    return along <= math.min(to - behind, flight.range) + foe.size
        or to - behind >= flight.range and reach.isOn(flight.blocker, x, y)
  end
  local start = math.max(0, from - (shooter.isMonster and lag.worstOn(flight.map) * flight.speed or 0))
  local x, y = pointAt(flight, (start + to) / 2)
  for _, foe in ipairs(lag.foesAbout(shooter, flight.map, x, y, (to - start) / 2 + WIDTH)) do
    if not flight.struck[foe] and lag.touches(shooter, foe, covers) and (not first or along < firstAlong) then
      first, firstAlong = foe, along
    end
  end
  return first, firstAlong
end

local function strikeScenery(flight, from, to)
  local shooter, shot, x, y = flight.shooter, flight.shot, pointAt(flight, (from + to) / 2)
  for _, object in ipairs(shot.burst and {} or reach.scenery(flight.map, x, y, (to - from) / 2 + 0.5)) do
    local listens = object.attached.struck and not flight.struck[object]
    if listens and select(2, measure(flight, object:position())) <= 0.5 then
      flight.struck[object] = true
      reach.strikeObject(shooter, object, shot, flight.x, flight.y)
    end
  end
  for along = math.ceil(from * 2) / 2, (shot.element or flight.map.patches) and to or -1, 0.5 do
    x, y = pointAt(flight, along)
    ground.strike(shooter, flight.map, x, y, 0, shot.element)
  end
end

-- Ends the flight at whatever would stop a walker within `range`.
local function shorten(flight, range)
  local stopped, blocker = flight.shooter:trace(flight.x, flight.y, pointAt(flight, range))
  if stopped then flight.range, flight.blocker = math.max(stopped - STANDOFF, STANDOFF), blocker end
  return stopped ~= nil
end

-- Strikes what lies on a stretch, and gives the distance at which the flight ends if it does.
local function cover(flight, from, to)
  local shot = flight.shot
  local foe, along = firstFoe(flight, from, to)
  -- A gate may have shut since it was loosed.
  if foe and shorten(flight, math.max(0, math.min(along, flight.range))) then foe = nil end
  while foe do
    flight.struck[foe] = true
    if not shot.burst then reach.land(flight.shooter, foe, shot, flight.x - flight.dx, flight.y - flight.dy) end
    if shot.burst or not shot.pierce then break end
    foe, along = firstFoe(flight, from, to)
  end
  local stop = math.max(0, math.min(foe and along or to, flight.range))
  if from < stop then strikeScenery(flight, from, stop) end
  return (foe or to >= flight.range + (shot.burst and 0 or flight.behind)) and stop or nil
end

local function fly(body, flight)
  local flown, shot = 0, flight.shot
  local ended
  repeat
    wait(STEP_SECONDS)
    local reached = (now() - flight.began) * flight.speed
    -- One that hung in the air while its map was empty, or whose shooter has left it, hits nothing.
    if now() - flight.began > FLIGHT_SECONDS_MAX + 1 or flight.shooter:map() ~= flight.map then return body:remove() end
    flown, ended = reached, cover(flight, flown, reached)
    if not ended and reached >= flight.range then body:setSprite("") end
  until ended
  if shot.burst then
    local x, y = pointAt(flight, ended)
    reach.burst(flight.shooter, flight.map, x, y, shot.burst, shot)
  elseif flight.blocker and ended == flight.range and not flight.struck[flight.blocker] then
    reach.strikeObject(flight.shooter, flight.blocker, shot, flight.x, flight.y)
  end
  body:remove()
end

local function rangeOf(shot)
  return math.min(shot.range or RANGE, (shot.speed or SPEED) * FLIGHT_SECONDS_MAX)
end

local function launch(shooter, shot, dx, dy)
  local map, speed, x, y = shooter:map(), shot.speed or SPEED, shooter:position()
  local flight = {
    shooter = shooter, shot = shot, map = map, x = x, y = y, dx = dx, dy = dy, speed = speed, behind = 0,
    range = rangeOf(shot), began = now(), struck = {},
  }
  local body = map:spawn {
    x = x, y = y, sprite = shot.sprite or SPRITE, facing = space.direction(dx, dy), trigger = "none",
    temporary = true,
  }
  body:setKind("projectile")
  shorten(flight, flight.range)
  body:push(dx * flight.range, dy * flight.range, flight.range / speed)
  body:startTask(function() fly(body, flight) end)
end

---Lets fly the way it aims, without waiting.
---@param shot Shot
function Entity:shoot(shot)
  local dx, dy = self:aim(shot.range or RANGE)
  local count, heading = shot.count or 1, math.atan(dy, dx)
  if shot.sound ~= false then self:playSound(shot.sound or "shoot") end
  for i = 1, count do
    local angle = heading + math.rad(shot.spread or SPREAD) * (i - (count + 1) / 2)
    launch(self, shot, math.cos(angle), math.sin(angle))
  end
end

---@param shot Shot
---@return table shown what a window needs to fly it ahead of the server
function projectiles.describe(shot)
  return {
    sprite = shot.sprite or SPRITE, speed = shot.speed or SPEED, range = rangeOf(shot), count = shot.count or 1,
    spread = shot.spread or SPREAD, help = reach.AIM_DEGREES, pierce = shot.pierce and not shot.burst,
    burst = shot.burst, effect = shot.burst and shot.effect ~= false and (shot.effect or "burst") or nil,
  }
end

return projectiles
