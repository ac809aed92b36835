-- The founder's tomb by input alone. Each step can begin again from wherever a crash has left it.
local hero = require "support.hero"
local ways = require "support.ways"

local steps = {}

local LANTERN, COOLDOWN = "mourners_lantern", 2.05

local function seen(bot, name)
  for _, entity in ipairs(bot:entities()) do
    if entity.name == name then return entity end
  end
end

local shoneAt = {}

local function canShine(bot)
  return now() >= (shoneAt[bot.name] or 0) + COOLDOWN
end

local function shine(bot)
  while not canShine(bot) do wait(0.05) end
  shoneAt[bot.name] = now()
  bot:use(LANTERN)
end

local function shineFrom(bot, x, y)
  assert(bot:walkTo(x + 0.5, y + 0.5))
  shine(bot)
end

local function go(band, x, y)
  band:go { map = "tomb", x = x + 0.5, y = y + 0.5 }
end

local function nearestLamp(bot, me)
  local nearest
  for _, entity in ipairs(bot:entities()) do
    local isNearer = not nearest or hero.distance(me, entity) < hero.distance(me, nearest)
    if entity.name:find("^vault_lamp") and isNearer then nearest = entity end
  end
  return nearest
end

-- A foe that is drawn thin needs light: the lantern's, or for the shadow at its deepest, a lamp's.
function hero.tactics.tomb(bot, me, foe)
  if foe.opacity > 0.9 then return false end
  local lamp = foe.boss and foe.health <= 0.35 and nearestLamp(bot, me)
  local isNear = hero.distance(me, lamp or foe) < 2.4
  bot:hold(not isNear and ways.toward(bot, me, lamp or foe) or nil)
  if isNear and canShine(bot) and (not lamp or hero.distance(foe, lamp) < 4) then shine(bot) end
  return true
end

-- A friend if there is one, and otherwise Xiaoman.
local function holdDown(band, plate)
  local friend, spot = band.bots[2], assert(seen(band.leader, plate))
  if friend then return assert(friend:walkTo(spot.x, spot.y)) end
  band:use(plate)
  wait(2)
end

local function letGo(band, x, y)
  if band.bots[2] then assert(band.bots[2]:walkTo(x + 0.5, y + 0.5)) else band.leader:chat("/call") end
  wait(1)
end

function steps.mourner(band)
  band:rest("tomb", 27, 59)
  band:pursue("road")
end

function steps.gutters(band)
  local bot = band.leader
  go(band, 30, 56)
  shineFrom(bot, 30, 54)
  wait(2)
  ways.forget()
  for _, x in ipairs { 24, 36, 30 } do go(band, x, 48) end
  wait(7)
  for _, x in ipairs { 30, 23, 37 } do shineFrom(bot, x, 47) end
  wait(3)
  ways.forget()
end

-- Xiaoman's word for each way, in each language.
local CALLED = { north = { 0, -1 }, east = { 1, 0 }, west = { -1, 0 } }
CALLED["往北"], CALLED["往东"], CALLED["往西"] = CALLED.north, CALLED.east, CALLED.west

local function calledRun(bot)
  local dx, dy
  for _, message in ipairs(bot:messages()) do
    local count = message:match("%d")
    for word, way in pairs(count and CALLED or {}) do
      if message:find(word) then dx, dy = way[1] * count, way[2] * count end
    end
  end
  return assert(dx, "Xiaoman has called no way"), dy
end

-- The way turns only sideways and north, so the next footprint is the one that has not been trodden on.
local function seenStep(seer, x, y, trodden)
  trodden[x .. " " .. y] = true
  for _, entity in ipairs(seer:entities()) do
    local toX, toY = math.floor(entity.x), math.floor(entity.y)
    local isNext = math.abs(toX - x) + math.abs(toY - y) == 1 and not trodden[toX .. " " .. toY]
    if isNext and entity.sprite:find("footprints") then return toX - x, toY - y end
  end
  error("the mirror shows no way on")
end

function steps.pit(band)
  local walker, seer = band.leader, band.bots[2]
  go(band, 14, 44)
  holdDown(band, "mirror_plate")
  if seer then shine(seer) end
  local x, y, trodden = 7, 44, {}
  assert(walker:walkTo(7.5, 45.5) and walker:walkTo(7.5, 44.5))
  while y > 36 do
    wait(0.2)
    local dx, dy
    if seer then dx, dy = seenStep(seer, x, y, trodden) else dx, dy = calledRun(walker) end
    x, y = x + dx, y + dy
    assert(walker:walkTo(x + 0.5, y + 0.5))
  end
  assert(walker:walkTo(6.5, 34.5))
  shineFrom(band.leader, 12, 32)
  wait(1)
  ways.forget()
end

local BY_LAMP = { n = { 10, 10 }, e = { 16, 15 }, s = { 10, 20 }, w = { 4, 15 } }

local function beckon(band, sides)
  for side in sides:gmatch(".") do
    shineFrom(band.leader, table.unpack(BY_LAMP[side]))
    wait(3)
  end
end

function steps.porter(band)
  for _, spot in ipairs { { 4, 12 }, { 16, 12 }, { 12, 21 } } do go(band, table.unpack(spot)) end
  letGo(band, 12, 21)
  -- The fight's light may have sent him anywhere. This leads him by way of his corner.
  beckon(band, "nwswsen")
  go(band, 13, 21)
  holdDown(band, "post_plate")
  beckon(band, "es")
  ways.forget()
end

local VIGIL_LAMPS = { "vigil_nw", "vigil_ne", "vigil_se", "vigil_sw" }

function steps.vigil(band)
  for turn = 0, 19 do
    go(band, 31, 19)
    if band:step("road") ~= "vigil" then break end
    local lamp = assert(seen(band.leader, VIGIL_LAMPS[turn % #VIGIL_LAMPS + 1]))
    if lamp.sprite == "props/torch_lit" then
      band:use(lamp)
      wait(0.5)
    end
    band:go { map = "tomb", x = lamp.x, y = lamp.y }
  end
  ways.forget()
end

-- The leader crosses alone, and the others follow on the shadows that then stay.
function steps.gulf(band)
  local bot = band.leader
  local function fightAt(x, y)
    ways.forget()
    for _ = 1, 300 do
      if hero.act(band.heroes[1], { map = "tomb", x = x + 0.5, y = y + 0.5 }, 1, band.tally) then break end
      wait(0.133)
    end
    bot:hold()
  end
  band:rest("tomb", 50, 26, "vault_shrine")
  go(band, 64, 26)
  for _, spot in ipairs { { 65, 25 }, { 74, 24 }, { 74, 31 } } do shineFrom(bot, table.unpack(spot)) end
  assert(bot:walkTo(82.5, 30.5))
  fightAt(90, 30)
  fightAt(91, 27)
  for _, spot in ipairs { { 85, 30 }, { 91, 26 }, { 85, 20 } } do shineFrom(bot, table.unpack(spot)) end
  -- The solver takes the floor as this leaves it, so the last of the passing shadows must have gone.
  wait(6.5)
  ways.forget()
end

function steps.coffin(band)
  band:rest("tomb", 56, 26, "offerings")
  band:rest("tomb", 50, 26, "vault_shrine")
  band:pursue("road")
end

function steps.shadow(band)
  local deadline = now() + 600
  while band:step("road") == "shadow" and now() < deadline do
    for _, member in ipairs(band.heroes) do hero.act(member, { map = "tomb", x = 53.5, y = 12.5 }, 2, band.tally) end
    wait(0.133)
    if band.leader:dialogue() then
      for _, bot in ipairs(band.bots) do bot:hold() end
      band:listen()
    end
  end
end

return steps
