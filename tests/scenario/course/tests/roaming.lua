-- From anywhere, a walk ends on any free point's cell, or where the thing that it was aimed at can be used.

local ann = assert(join("Ann"))
local level = ann:level()
local UNREACHABLE = { ["10,5"] = true, ["14,3"] = true, ["0,13"] = true, ["23,13"] = true, ["23,0"] = true,
  ["23,1"] = true, ["5,2"] = true }

local function finishTalk()
  while ann:dialogue() do ann:answer(#ann:dialogue().choices) end
end

local function walkTo(...)
  local arrived, why
  repeat
    arrived, why = ann:walkTo(...)
    finishTalk()
  until why ~= "stopped by a dialogue"
  assert(arrived, why)
end

math.randomseed(1)
for round = 1, 40 do
  local x, y = math.random() * level.width, math.random() * level.height
  local cell = math.floor(x) .. "," .. math.floor(y)
  if not ann:solid(x, y) and not UNREACHABLE[cell] and math.abs(x - 20.5) > 1.5 then -- the guard's beat
    walkTo(x, y)
    assert(math.floor(ann:me().x) .. "," .. math.floor(ann:me().y) == cell)
  end
  local name = round % 2 == 0 and "keeper" or "clerk"
  walkTo(name)
  ann:interact()
  assert(ann:dialogue(), name .. " is out of reach")
  finishTalk()
end
