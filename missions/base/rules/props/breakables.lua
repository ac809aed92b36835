-- What blows and fire act on: pots, brambles, torches, and patches of grass or oil.

local catalog = import("rules/core/catalog.lua")
local furniture = import("rules/props/furniture.lua")
local ground = import("rules/combat/ground.lua")
local mistakes = import("rules/core/mistakes.lua")
local properties = import("rules/core/properties.lua")
local props = import("rules/props/props.lua")
local puzzles = import("rules/props/puzzles.lua")

local breakables = {}

local POT_RETURNS_SECONDS, SPILL_RADIUS = 120, 1.5
local PATCH_RADIUS, PATCH_CELLS_MAX = 1.5, 400
local QUENCHES = { water = true, ice = true, wind = true }
local JARS = { oil = "props/oil_jar", puddle = "props/water_jar" }

local function checkGround(object, property, fault)
  local id = properties.string(object, property)
  if id and not catalog.grounds.byId[id] then fault(mistakes.unknown("ground", id, catalog.grounds.byId)) end
end

local function record(object)
  local variable = properties.string(object, "variable")
  if variable then world.vars[variable] = true end
end

local function payOut(pot, attacker)
  local player = attacker and (attacker.kind == "player" and attacker or attacker.mind and attacker.mind.leader)
  local goods, problem = furniture.contentsOf(pot)
  if problem then mistakes.raise(problem, pot.source) end
  for id, count in pairs(player and player:exists() and goods or {}) do
    if id == "xp" then player:giveXp(count) else player:give(id, count) end
  end
end

local function smash(pot, e)
  if not pot:isAwake() then return end
  -- One that sets a variable is part of a puzzle, which is for the players to solve.
  if e.attacker and e.attacker.isMonster and properties.string(pot, "variable") then return end
  local map, spill, x, y = pot:map(), properties.string(pot, "spills"), pot:position()
  pot:showEffect("shards")
  pot:playSound("shatter")
  record(pot)
  if properties.is(pot, "respawn", "false") then
    pot:setState("hidden")
  else
    pot:vanish(properties.number(pot, "respawn") or POT_RETURNS_SECONDS)
  end
  if spill then
    ground.cover(pot, map, x, y, SPILL_RADIUS, spill)
    if e.element then ground.strike(e.attacker or pot, map, x, y, 0, e.element) end
  end
  payOut(pot, e.attacker)
end

props.define("pot", {
  reads = { items = true, spills = true, respawn = "delay", variable = true },
  setUp = function(self)
    props.makeSolid(self)
    props.dress(self, JARS[properties.string(self, "spills")] or "props/pot")
    self:attach { event = "struck", action = smash }
  end,
  use = function(_, player) player:notify("One blow would break it.") end,
  check = function(self, fault)
    local _, problem = furniture.contentsOf(self)
    if problem then fault(problem) end
    checkGround(self, "spills", fault)
  end,
})

local function burnAway(brambles, e)
  if not brambles:isAwake() then return end
  if e.element ~= "fire" then return brambles:showEffect("block") end
  local x, y = brambles:position()
  brambles:playSound("fire")
  brambles:setState("hidden")
  record(brambles)
  brambles:map():setPatch(x, y, "wildfire", e.attacker)
end

props.define("brambles", {
  reads = { variable = true, text = "text" },
  setUp = function(self)
    props.makeSolid(self)
    props.dress(self, "props/brambles")
    self:attach { event = "struck", action = burnAway }
  end,
  use = function(self, player)
    player:notify(properties.string(self, "text") or "Too tough to cut, and dry as tinder.")
  end,
})

-- Its variable says that it is not as it started, so a gate can wait for the dark as well as for the light.
local function startsLit(torch)
  return properties.flag(torch, "burning") == true
end

---@return boolean burning true for a `torch` that is alight
function Object:isBurning()
  return props.nameOf(self) == "torch" and puzzles.isOn(self) ~= startsLit(self)
end

---Counts the times that a torch has been fed, so that only the latest flame burns down.
Object.feedings = 0

function breakables.burnDown(torch)
  local seconds, feeding = properties.number(torch, "seconds"), torch.feedings + 1
  torch.feedings = feeding
  if not seconds then return end
  torch:startTask(function()
    wait(seconds)
    if torch.feedings == feeding then torch:setBurning(false) end
  end, { upkeep = true })
end

---Saved. Lights a `torch`, or puts it out.
---@param burning boolean
function Object:setBurning(burning)
  mistakes.expect("whether it burns", burning, "flag")
  if props.nameOf(self) ~= "torch" then mistakes.raise(('"%s" is no `torch`'):format(self.name)) end
  if burning then breakables.burnDown(self) end
  if burning == self:isBurning() then return end
  world.vars[puzzles.variableOf(self)] = burning ~= startsLit(self) or nil
  self:showEffect(burning and "fire" or "steam")
  self:playSound(burning and "fire" or "steam")
end

local function feelBlow(torch, e)
  if e.element == "fire" then
    torch:setBurning(true)
  elseif QUENCHES[e.element] and not properties.flag(torch, "latch") then
    torch:setBurning(false)
  end
end

props.define("torch", {
  reads = { variable = true, seconds = "amount", burning = "flag", latch = "flag", onsprite = true },
  setUp = function(self)
    props.makeSolid(self)
    props.dress(self, "props/torch", "props/torch_lit", function() return self:isBurning() end)
    self:attach { event = "struck", action = feelBlow }
    if self:isBurning() then breakables.burnDown(self) end
  end,
  use = function(self, player)
    if not self:isBurning() then return player:notify("It is cold. Fire would light it.") end
    if startsLit(self) then self:setBurning(false) else player:notify("It burns brightly.") end
  end,
  check = function(self, fault)
    if properties.flag(self, "latch") and properties.number(self, "seconds") then
      fault("this torch has both `latch` and `seconds`, and still burns down", "warning")
    end
  end,
})

---@return number left
---@return number top
---@return number width
---@return number height
---@return number? radius unless it is a rectangle
local function extentOf(patch)
  local x, y = patch:position()
  local width, height = properties.number(patch, "across"), properties.number(patch, "down")
  if width or height then return x, y, width or 1, height or 1 end
  local radius = properties.number(patch, "radius") or PATCH_RADIUS
  return x - radius // 1, y - radius // 1, radius // 1 * 2 + 1, radius // 1 * 2 + 1, radius
end

local function tooLarge(patch)
  local _, _, width, height = extentOf(patch)
  return width * height > PATCH_CELLS_MAX and ("this patch is over the limit of %d cells"):format(PATCH_CELLS_MAX)
end

local function sow(patch)
  if tooLarge(patch) then mistakes.raise(tooLarge(patch), patch.source) end
  local kind = catalog.grounds:get(properties.string(patch, "ground") or "tall_grass", patch.source)
  local map, middleX, middleY = patch:map(), patch:position()
  local left, top, width, height, radius = extentOf(patch)
  for y = top, top + height - 1 do
    for x = left, left + width - 1 do
      local isInside = not radius
          or (x - middleX) ^ 2 + (y - middleY) ^ 2 <= radius ^ 2 and not select(2, map:isBlocked(x, y))
      if isInside then ground.sow(map, x, y, kind.id) end
    end
  end
end

props.define("patch", {
  reads = { ground = true, radius = "amount", across = "amount", down = "amount" },
  -- An object's task waits for somebody to come to its map, so a launch pays for no lawns.
  setUp = function(self) self:startTask(sow, { upkeep = true }) end,
  use = function() end,
  check = function(self, fault)
    checkGround(self, "ground", fault)
    if tooLarge(self) then fault(tooLarge(self)) end
    if not properties.is(self, "trigger", "none") then
      fault("a patch cannot be used, so its `trigger` should be none", "warning")
    end
  end,
})

return breakables
