-- Levers and plates set world variables, and gates open on them. Blocks are pushed about, and can be put back.

local hooks = import("rules/core/hooks.lua")
local properties = import("rules/core/properties.lua")
local props = import("rules/props/props.lua")
local text = import("rules/core/text.lua")
local now, startTask = now, startTask

local PLATE_STEP = 0.15
local CONDITION = "^(!?)%s*(.*)$"
local EARSHOT = 20 -- cells within which a companion offers to stand on a plate
local BESIDE = 2.5

local function variableOf(switch)
  return properties.string(switch, "variable") or switch.name
end

local function isOn(switch)
  return world.vars[variableOf(switch)] and true or false
end

local function latches(object)
  return properties.flag(object, "latch")
end

local function objectsOn(map, prop)
  local found = {}
  for _, object in ipairs(map:objects()) do
    if props.nameOf(object) == prop then found[#found + 1] = object end
  end
  return found
end

-- By variable. Two who pull together mean the same thing, and must not cancel out.
local pulledAt = {}

props.define("lever", {
  reads = { variable = true, latch = "flag", onsprite = true },
  setUp = function(self) props.dress(self, "props/lever_off", "props/lever_on", function() return isOn(self) end) end,
  use = function(self, player)
    if isOn(self) and latches(self) then return player:notify("It will not move again.") end
    if pulledAt[variableOf(self)] == now() then return end
    pulledAt[variableOf(self)] = now()
    world.vars[variableOf(self)] = not isOn(self)
    self:playSound("lever")
  end,
})

local function isWeighedDown(plate)
  local x, y = plate:position()
  for _, occupant in ipairs(plate:occupants()) do
    -- One that can be used has a range of 1 by default, which is no reason to sink under a neighbour.
    local atX, atY = occupant:position()
    if plate.properties.range or atX // 1 == x // 1 and atY // 1 == y // 1 then return true end
  end
  for _, object in ipairs(plate:map():near(x, y, 0.5, "object")) do
    -- A block counts once its push has taken hold.
    if props.nameOf(object) == "block" and not object:isBusy() then return true end
  end
  return false
end

local function weigh(plate)
  local down = isWeighedDown(plate)
  if down == isOn(plate) or latches(plate) and not down or not plate:isAwake() then return end
  world.vars[variableOf(plate)] = down
  plate:playSound("plate")
end

props.define("plate", {
  reads = { variable = true, latch = "flag", onsprite = true },
  setUp = function(self)
    props.dress(self, "props/plate_up", "props/plate_down", function() return isOn(self) end)
    -- Companions and blocks set off no trigger, so it looks for itself.
    self:startTask(function()
      while true do
        wait(PLATE_STEP)
        weigh(self)
      end
    end)
  end,
  use = function(self, player)
    if properties.is(self, "trigger", "touch") then return end
    local x, y = self:position()
    if isOn(self) then
      -- Pressing use means a plate before a companion, so nobody could otherwise speak to one who is at it.
      local beside = self:map():near(x, y, BESIDE, "companion")[1]
      if beside then scripts["base.companion"](beside, player) end
      return
    end
    local companion = self:map():near(x, y, EARSHOT, "companion")[1]
    if not companion then return player:notify("It needs weight on it.") end
    if player:ask(companion, "Shall I stand on it?", { "Yes, wait there", "Never mind" }) == 1 then
      player:postCompanion(companion.kind, self)
    end
  end,
})

-- A plate's task stops with its map, and the last to leave may be on it. This task runs once they are gone.
hooks.on("onMapEmptied", function(map)
  startTask(function()
    for _, plate in ipairs(objectsOn(map, "plate")) do weigh(plate) end
  end)
end)

-- "a, b, !c" holds when a and b are set and c is not.
local function holds(conditions, needsAll)
  local met = 0
  for _, condition in ipairs(conditions) do
    local negated, name = condition:match(CONDITION)
    if (not world.vars[name]) == (negated == "!") then met = met + 1 end
  end
  return met > 0 and (met == #conditions or not needsAll)
end

props.define("gate", {
  reads = { opens = true, any = "flag", latch = "flag", text = "text" },
  setUp = function(self)
    local conditions = text.split(self.properties.opens)
    props.dress(self, "props/gate")
    self:observe(function()
      local open = self.vars["base.latched"] or holds(conditions, not properties.flag(self, "any"))
      if open and latches(self) then self.vars["base.latched"] = true end
      if self:state() == (open and "hidden" or "blocker") then return end
      self:setState(open and "hidden" or "blocker")
      self:playSound("gate")
    end)
  end,
  use = function(self, player)
    player:notify(properties.string(self, "text") or "It is shut. Something nearby must open it.")
  end,
  check = function(self, fault, lacks)
    local conditions = text.split(self.properties.opens)
    if #conditions == 0 then fault("this gate has no `opens`, so it never will") end
    for _, condition in ipairs(conditions) do
      local lack = lacks("world variable", select(2, condition:match(CONDITION)))
      if lack then fault(("`opens` names an %s: no lever, plate or script sets it"):format(lack), "warning") end
    end
  end,
})

local function resets(stone, block)
  local group = properties.string(stone, "group")
  return not group or group == properties.string(block, "group")
end

local function hasReset(block)
  for _, stone in ipairs(objectsOn(block:map(), "reset")) do
    if resets(stone, block) then return true end
  end
  return false
end

---Where a block was last pushed to.
Object.pushedTo = false

local function isTaken(map, x, y)
  for _, other in ipairs(map:near(x, y, 1.5, "object")) do
    if other.pushedTo and other:isWalking() and other.pushedTo.x == x and other.pushedTo.y == y then return true end
  end
  return (map:isBlocked(x, y))
end

props.define("block", {
  reads = { group = true },
  setUp = function(self)
    props.makeSolid(self)
    props.dress(self, "props/block")
  end,
  use = function(self, player)
    local x, y = self:position()
    local fromX, fromY = player:position()
    local dx, dy = x - fromX, y - fromY
    x, y = math.floor(x) + 0.5, math.floor(y) + 0.5
    if math.abs(dx) > math.abs(dy) then x = x + (dx > 0 and 1 or -1) else y = y + (dy > 0 and 1 or -1) end
    if isTaken(self:map(), x, y) then return player:notify("It will not move that way.") end
    self.pushedTo = { x = x, y = y }
    self:playSound("push")
    self:walkTo(x, y)
  end,
  check = function(self, fault)
    if hasReset(self) then return end
    fault("no object with the script `reset` puts this block back, so it could be stuck for good", "warning")
  end,
})

props.define("reset", {
  reads = { group = true },
  setUp = function(self) props.dress(self, "props/bell") end,
  use = function(self, player)
    for _, block in ipairs(objectsOn(self:map(), "block")) do
      if resets(self, block) and not block:isBusy() then
        block:showEffect("poof")
        block:place(block:home())
      end
    end
    self:playSound("bell")
    player:notify("The blocks return to their places.")
  end,
})

local puzzles = { variableOf = variableOf, isOn = isOn, weigh = weigh, hasReset = hasReset }

---@return table<string, true> variables those that the levers, plates and torches of all maps set
function puzzles.variables()
  local variables = {}
  for _, map in ipairs(world:maps()) do
    for _, prop in ipairs { "lever", "plate", "torch" } do
      for _, switch in ipairs(objectsOn(map, prop)) do variables[variableOf(switch)] = true end
    end
  end
  return variables
end

return puzzles
