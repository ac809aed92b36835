-- Winds that carry whoever has the kite. Each sets out from a perch and blows straight on, but for the vanes that it
-- meets, until it comes to land.
--
-- A perch has `blows`, a direction, and perhaps `needs`, variables of which one must be set, with a `text` for when
-- none is. One that is `homeward` shows only the start of its wind, so that the way on stands out.
-- A vane has a `colour` and `ways`, the directions that it turns through, by the sum of the variables in `turnedBy`.
-- With `tied`, that is its direction once the vanes are tied.

local kite = import("scripts/kite.lua")

local winds = {}

local STEPS = { n = { 0, -1 }, e = { 1, 0 }, s = { 0, 1 }, w = { -1, 0 }, nw = { -1, -1 } }
local CARRIES, PETERS_OUT = 18, 4 -- cells from a perch or a vane
local GLIDE_SPEED, SHOW_SECONDS, ANKLES = 7.5, 1, 1.25

kite.catches.perch, kite.catches.tugVane = kite.CLOSE_BY, kite.REACH

local function listed(object, property)
  return object.properties[property]:gmatch("[%w_]+")
end

---@param vane Object
---@return Direction
function winds.wayOf(vane)
  if vane.properties.tied and world.vars.vanesTied then return vane.properties.tied end
  local ways, turns = {}, 0
  for way in listed(vane, "ways") do ways[#ways + 1] = way end
  for variable in listed(vane, "turnedby") do turns = turns + (world.vars[variable] or 0) end
  return ways[turns % #ways + 1]
end

local function isBlowing(perch)
  if not perch.properties.needs then return true end
  for variable in listed(perch, "needs") do
    if world.vars[variable] then return true end
  end
  return false
end

local vanes = {} -- by "x,y"

---@class Leg
---@field x number where it ends
---@field y number
---@field way Direction
---@field cells integer
---@field vane Object? that it ends at
---@field lands boolean?

---@return Leg
local function legFrom(map, x, y, way)
  local dx, dy = table.unpack(STEPS[way])
  local function leg(cells, vane, lands)
    return { x = x + dx * cells, y = y + dy * cells, way = way, cells = cells, vane = vane, lands = lands }
  end
  for cells = 1, CARRIES do
    local atX, atY = x + dx * cells, y + dy * cells
    if vanes[atX .. "," .. atY] then return leg(cells, vanes[atX .. "," .. atY]) end
    if not select(2, map:isBlocked(atX, atY)) then return leg(cells + 1, nil, true) end
  end
  return leg(PETERS_OUT)
end

---Where a perch's wind would go now.
---@param perch Object
---@return Leg[]
function winds.course(perch)
  local course, met = {}, {}
  local x, y = perch:home()
  local way = perch.properties.blows
  while true do
    local leg = legFrom(perch:map(), x, y, way)
    course[#course + 1] = leg
    if not leg.vane or met[leg.vane] then return course end
    met[leg.vane], x, y, way = true, leg.x, leg.y, winds.wayOf(leg.vane)
  end
end

---A perch's `auto`.
function scripts.showWind(perch)
  for _, leg in ipairs(isBlowing(perch) and winds.course(perch) or {}) do
    local dx, dy = table.unpack(STEPS[leg.way])
    local last = perch.properties.homeward and leg.cells - 1 or leg.lands and 2 or 1
    for back = last, leg.cells - 1, dx * dy == 0 and 2 or 1.4 do
      perch:map():cue("effect", {
        name = "wind", x = leg.x - dx * back, y = leg.y - dy * back, facing = leg.way, seconds = SHOW_SECONDS,
      })
    end
  end
  wait(SHOW_SECONDS)
end

observe(function()
  for _, object in ipairs(world:map("terraces"):objects()) do
    if object.properties.ways then
      local x, y = object:home()
      vanes[x .. "," .. y] = object
      object:setSprite(("props/vane_%s_%s"):format(object.properties.colour, winds.wayOf(object)))
    elseif object.properties.blows then
      object:setSprite(isBlowing(object) and "props/perch_blowing" or "props/perch")
    end
  end
end)

local function glide(player, x, y)
  local fromX, fromY = player:position()
  local seconds = math.sqrt((x - fromX) ^ 2 + (y - fromY) ^ 2) / GLIDE_SPEED
  player:map():cue("effect", { name = "gliding", on = player.name, x = fromX, y = fromY, seconds = seconds + 0.2 })
  player:flyTo(x, y, GLIDE_SPEED)
end

-- Their companions hang on below, and land a step short, where the use key does not find them.
local function fly(player, course)
  local flights = { function()
    for _, leg in ipairs(course) do glide(player, leg.x, leg.y) end
  end }
  for i, companion in ipairs(player:companions()) do
    if not companion:isBusy() then
      flights[#flights + 1] = function()
        local x, y = player:position()
        companion:place(x, y + ANKLES * i)
        for _, leg in ipairs(course) do
          local dx, dy = table.unpack(STEPS[leg.way])
          if not leg.lands then dx, dy = 0, -ANKLES * i end
          companion:flyTo(leg.x - dx, leg.y - dy, GLIDE_SPEED)
        end
      end
    end
  end
  player:playSound("whirl")
  atOnce(table.unpack(flights))
end

---Waits while a player flies straight to a point, and their companions to the cell beside it.
---@param player Player
---@param x number
---@param y number
function winds.swing(player, x, y)
  local fromX, fromY = player:position()
  local isAcross = math.abs(x - fromX) > math.abs(y - fromY)
  local besideX, besideY = isAcross and x or x - 1, isAcross and y + 1 or y
  local flights = { function() glide(player, x, y) end }
  for _, companion in ipairs(player:companions()) do
    if not companion:isBusy() then
      flights[#flights + 1] = function() companion:flyTo(besideX, besideY, GLIDE_SPEED) end
    end
  end
  atOnce(table.unpack(flights))
  player:showEffect("dust")
end

function scripts.perch(self, player)
  if player:count("swallow_kite") == 0 then
    return player:notify("The wind goes over, and you do not. You would need a very large kite.")
  end
  if not isBlowing(self) then return player:notify(self.properties.text) end
  startScene("ride", player)
end

local function perchBeside(player)
  local x, y = player:position()
  for _, object in ipairs(player:map():near(x, y, 3, "object")) do
    if object.properties.blows then return object end
  end
end

-- A scene apart from the perch's own, so that friends need not wait for it to end.
function scripts.ride(_, player)
  local perch = perchBeside(player)
  if not perch then return end
  local course = winds.course(perch)
  fly(player, course)
  if course[#course].lands then return player:showEffect("dust") end
  player:emote("sweat")
  wait(0.5)
  player.client.camera:fadeOut(0.3)
  for _, faller in ipairs { player, table.unpack(player:companions()) } do faller:place(perch:home()) end
  player.client.camera:fadeIn(0.3)
  player:notify("The wind runs out. A cloud hands you back.")
end

---A vane near enough to turn with the kite.
function scripts.tugVane(self, player)
  if not kite.reachFor(player, self) then return end
  winds.turn(self.name)
  self:playSound("lever")
end

---Moves on by one notch a variable that turns vanes.
---@param variable string
function winds.turn(variable)
  world.vars[variable] = ((world.vars[variable] or 0) + 1) % 3
end

return winds
