-- The tomb's pit. Whoever holds the gate open is beside the mirror, which shows the way to nobody else. The way is laid
-- anew after every fall, so it can be neither remembered nor found by trying.

local lantern = import("scripts/lantern.lua")
local story = import("scripts/story.lua")

local WEST, EAST, NORTH, SOUTH = 4, 10, 36, 43
local GATE_X, LANDING_X = 7, 6
local MIRROR_REACH = 4
local CALLS = {
  north = "Xiaoman: {count} north!", east = "Xiaoman: {count} east!", west = "Xiaoman: {count} west! Your other west!",
}

local function find(name)
  return world:object("tomb", name)
end

---From the gate on, each `{ x, y }`. One that begins a straight run has Xiaoman's `call`. It is not saved.
local trueSlabs

local function layWay()
  local slabs = { { x = GATE_X, y = SOUTH + 1 } }
  local function run(way, count, dx, dy)
    local from = slabs[#slabs]
    from.call = { CALLS[way], count = count }
    for i = 1, count do slabs[#slabs + 1] = { x = from.x + i * dx, y = from.y + i * dy } end
  end
  run("north", 1, 0, -1)
  for y = SOUTH, NORTH + 1, -2 do
    local x, toX = slabs[#slabs].x, LANDING_X
    while y > NORTH + 1 and (toX == x or toX == LANDING_X) do toX = random(WEST, EAST) end
    run(toX > x and "east" or "west", math.abs(toX - x), toX > x and 1 or -1, 0)
    run("north", 2, 0, -1)
  end
  return slabs
end

local function trueSlabAt(x, y)
  for _, slab in ipairs(trueSlabs) do
    if slab.x == x and slab.y == y then return slab end
  end
end

-- The mirror.

function scripts.mirror(_, player)
  player:say(nil, "A bronze mirror, turned toward the pit. It is too dark in here to see anything in it.")
end

local function looksInto(mirror, seer)
  return not world.vars.tombCrossed and seer:exists() and seer:map() == mirror:map()
    and seer:distanceTo(mirror) <= MIRROR_REACH
end

local function showWay(mirror, seer)
  local shown, footprints = trueSlabs, {}
  for i = 2, #shown - 1 do
    footprints[i - 1] = mirror:map():spawn {
      x = shown[i].x + 0.5, y = shown[i].y + 0.8, sprite = "props/footprints_flat_lit", trigger = "none",
      temporary = true,
    }
    footprints[i - 1]:showOnlyTo(seer)
  end
  while shown == trueSlabs and looksInto(mirror, seer) do wait(0.3) end
  for _, footprint in ipairs(footprints) do footprint:remove() end
end

local seers = {}

lantern.answer("mirror", function(self, bearer)
  if seers[bearer] or not looksInto(self, bearer) then return end
  seers[bearer] = true
  bearer:notify("In the mirror, footprints cross the pit. Nobody else can see them.")
  self:startTask(function()
    self:setSprite("props/mirror_lit")
    while trueSlabs and looksInto(self, bearer) do showWay(self, bearer) end
    seers[bearer] = nil
    if not next(seers) then self:setSprite("props/mirror") end
  end, { upkeep = true })
end)

-- The crossing.

function scripts.falseSlab(_, player)
  local x, y = player:position()
  player:map():showEffect("hole", x // 1 + 0.5, y // 1 + 0.5, { seconds = 1 })
  player:playSound("fall")
  player:emote("surprise", 0.7)
  player:fadeOut()
  player:place(GATE_X + 0.5, SOUTH + 3.5)
  player:face("n")
  player:fadeIn()
  story.announce(player, "Under the pit, something grinds. The true slabs have moved.")
end

Player.slab = false

local function callTurn(player, slab)
  local xiaoman = world:companion("xiaoman")
  if not xiaoman or xiaoman:map() ~= player:map() or xiaoman:distanceTo(find("mirror_plate")) > 1 then return end
  xiaoman:emote("idea")
  player:notify(slab.call)
end

local function watchStep(player)
  local x, y = player:position()
  x, y = x // 1, y // 1
  local slab = trueSlabAt(x, y)
  if slab and slab.call and slab ~= player.slab then callTurn(player, slab) end
  player.slab = slab or false
  if slab or x < WEST or x > EAST or y < NORTH or y > SOUTH or player:isBusy() then return end
  trueSlabs = layWay()
  startScene("falseSlab", player)
end

---The mirror's `auto`.
function scripts.watchPit(mirror)
  if world.vars.tombCrossed then return wait(60) end
  -- The solver takes the crossing as won, and has its bot function show that it can be.
  asFight(function()
    trueSlabs = trueSlabs or layWay()
    for _, player in ipairs(mirror:map():players()) do watchStep(player) end
  end)
  wait(0.06)
end
