-- What stands and lies in the court of the Shrine of Trials during a round. Only its mood is saved.

local twists = import("scripts/trial_twists.lua")

local court = {}

local MIDDLE_X, MIDDLE_Y = twists.MIDDLE_X, twists.MIDDLE_Y

local map = world:map("trials")

local litter = {}

---Stands something there until `clearAway`.
---@param sprite string
---@param x number
---@param y number
---@return Object
function court.setOut(sprite, x, y)
  litter[#litter + 1] = map:spawn { x = x, y = y, sprite = sprite, trigger = "none", temporary = true }
  return litter[#litter]
end

---@return Object[]
function court.monsters()
  return map:near(MIDDLE_X, MIDDLE_Y, 40, "monster")
end

local function eachCell(visit)
  for y = MIDDLE_Y - 8, MIDDLE_Y + 8 do
    for x = MIDDLE_X - 11.5, MIDDLE_X + 11.5 do
      if not map:isBlocked(x, y) then visit(x, y) end
    end
  end
end

local SPENT = { ash = true, stubble = true }

---Lays a twist's mood and ground, and keeps that up until `clearAway`.
---@param twist Twist
function court.setStage(twist)
  map:setMood(twist.mood)
  if not twist.ground then return end
  local cells = {}
  eachCell(function(x, y)
    local dx, dy = x - MIDDLE_X, y - MIDDLE_Y
    if twist.covers(math.sqrt(dx * dx + dy * dy), math.atan(dy, dx)) then cells[#cells + 1] = { x, y } end
  end)
  court.letLoose(function()
    while true do
      for _, cell in ipairs(cells) do
        local patch = map:patchAt(cell[1], cell[2])
        if not patch or SPENT[patch] then map:setPatch(cell[1], cell[2], twist.ground) end
      end
      wait(twist.regrows)
    end
  end, MIDDLE_X, MIDDLE_Y)
end

---Leaves the court bare.
function court.clearAway()
  for _, object in ipairs(litter) do object:remove() end
  litter = {}
  for _, monster in ipairs(court.monsters()) do
    monster:showEffect("poof")
    monster:remove()
  end
  map:setMood(nil)
  eachCell(function(x, y) map:setPatch(x, y, nil) end)
end

---Waits. Shows where each foe will stand, and then stands it there.
---@param ids string[]
---@return Object[]
function court.callUp(ids)
  local spots, called, turn = {}, {}, random(4) * math.pi / 2
  for i = 1, #ids do
    local angle = turn + i * 2 * math.pi / #ids
    local x, y = MIDDLE_X + math.cos(angle) * 7, MIDDLE_Y + math.sin(angle) * 4.5
    spots[i] = { map:isBlocked(x, y) and x + 1 or x, y }
    map:showEffect("glyph", table.unpack(spots[i]))
  end
  wait(1.5)
  for i, id in ipairs(ids) do
    local x, y = table.unpack(spots[i])
    called[i] = map:spawn { x = x, y = y, monster = id, respawn = false, trigger = "none", temporary = true }
    called[i]:showEffect("poof")
  end
  return called
end

---Runs it as a task that `clearAway` ends, so that nothing lands after the round.
---@param action fun(map: Map, x: number, y: number) may wait
---@param x number
---@param y number
function court.letLoose(action, x, y)
  court.setOut("", x, y):startTask(function() action(map, x, y) end)
end

return court
