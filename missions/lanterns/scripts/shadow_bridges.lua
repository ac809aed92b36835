-- The tomb's gulf. A pillar's shadow falls away from the lantern, and for a while is solid enough to walk on.

local lantern = import("scripts/lantern.lua")
local story = import("scripts/story.lua")

local LENGTH, SOLID_SECONDS, THINNING_SECONDS = 6, 8, 2
local WAYS = { n = { 0, -1 }, e = { 1, 0 }, s = { 0, 1 }, w = { -1, 0 } }
local LEFT, TOP, RIGHT, BOTTOM = 63, 18, 93, 40

local function tomb() return world:map("tomb") end

---By pillar: `{ way, cells }`, the shadow that the lantern has cast. It is not saved.
local cast = {}

local function eachCell(pillar, way, visit)
  local x, y = pillar:home()
  for step = 1, LENGTH do visit(x // 1 + WAYS[way][1] * step, y // 1 + WAYS[way][2] * step) end
end

local function draw(pillar, way)
  local cells = {}
  eachCell(pillar, way, function(x, y)
    if tomb():tile("gulf", x, y) == 0 and select(2, tomb():isBlocked(x, y)) then return end
    cells[#cells + 1] = tomb():spawn {
      x = x + 0.5, y = y + 0.8, trigger = "none", temporary = true,
      sprite = WAYS[way][1] == 0 and "props/shadow_down_flat_lit" or "props/shadow_across_flat_lit",
    }
  end)
  return cells
end

-- The hidden layer `gulf` has the wall that each of its cells is without a shadow, and `lasting` has the shadows that
-- the last lamp leaves.
local function layFloor()
  local map, solid = tomb(), {}
  for pillar, shadow in pairs(cast) do
    eachCell(pillar, shadow.way, function(x, y) solid[y * RIGHT + x] = true end)
  end
  for y = TOP, BOTTOM do
    for x = LEFT, RIGHT do
      local lasting, wall = world.vars.tombGulf and map:tile("lasting", x, y) or 0, map:tile("gulf", x, y)
      local wanted = (lasting ~= 0 or solid[y * RIGHT + x]) and 0 or wall
      if lasting ~= 0 and map:tile("slabs", x, y) ~= lasting then map:setTile("slabs", x, y, lasting) end
      if wall ~= 0 and map:tile("collision", x, y) ~= wanted then map:setTile("collision", x, y, wanted) end
    end
  end
end

local function isOverNothing(walker)
  return select(2, walker:map():isBlocked(walker:position()))
end

-- They come to beside the pillar, or the one that it names as its `bank`.
local function dropWalkers(pillar)
  local x, y = pillar:home()
  local bankX, bankY = tomb():find(pillar.properties.bank or pillar.name):home()
  for _, walker in ipairs(tomb():near(x, y, LENGTH + 1)) do
    if walker.kind ~= "object" and isOverNothing(walker) then
      walker:showEffect("poof")
      walker:place(bankX, bankY + 1)
      if walker.kind == "player" then
        walker:playSound("fall")
        walker:emote("surprise", 0.8)
        walker:notify("The shadow thins, and you go through it. Something down there hands you back.")
      end
    end
  end
end

local function replace(pillar, shadow)
  if cast[pillar] then story.dismiss(table.unpack(cast[pillar].cells)) end
  cast[pillar] = shadow
  layFloor()
  dropWalkers(pillar)
end

local function castShadow(pillar, bearer)
  local x, y = pillar:home()
  local fromX, fromY = bearer:position()
  local dx, dy = x - fromX, y - fromY
  local way = math.abs(dx) > math.abs(dy) and (dx > 0 and "e" or "w") or (dy > 0 and "s" or "n")
  local shadow = { way = way, cells = draw(pillar, way) }
  replace(pillar, shadow)
  startTask(function()
    wait(SOLID_SECONDS - THINNING_SECONDS)
    for blink = 1, 4 do
      if cast[pillar] ~= shadow then return end
      for _, cell in ipairs(shadow.cells) do cell:setTint(nil, blink % 2 == 1 and 0.3 or 0.8) end
      wait(THINNING_SECONDS / 4)
    end
    if cast[pillar] == shadow then replace(pillar, nil) end
  end)
end

function scripts.shadowPillar(_, player)
  player:say(nil, "The pillar holds up nothing. The floor behind it is worn, as if people had stood there with lamps.")
end

-- The solver takes the crossing as won, and has its bot function show that it can be.
lantern.answer("shadowPillar", function(self, bearer) asFight(function() castShadow(self, bearer) end) end)

function scripts.lastLamp(self, player)
  if world.vars.tombGulf then return player:notify("It burns steadily.") end
  if player:count(lantern.ID) == 0 then return player:notify("It is cold, and you have nothing to light it with.") end
  world.vars.tombGulf = true
  layFloor()
  self:playSound("gate")
  self:map():cue("shake", { seconds = 0.8, strength = 0.6 })
  story.announce(self, "The lamp takes, and the shadows lie still. Back by the shrine, the vault's gate goes up.")
end

lantern.answer("lastLamp", function(self, bearer)
  if not world.vars.tombGulf then startScene("lastLamp", bearer, { object = self }) end
end)
story.showOn("tomb", "last_lamp", "tombGulf", "props/brazier_lit")

-- A save may have caught a shadow's cells open.
startTask(function() asFight(layFloor) end)
