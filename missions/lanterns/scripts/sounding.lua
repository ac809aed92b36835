-- The bell hall's sounding. Three bells lie under the floor of one room. The echo of a ring comes up in another, where
-- a wooden fish in a bowl points the way from the ringer to the next of them.

local story = import("scripts/story.lua")

local LEFT, TOP, RIGHT, BOTTOM = 54, 14, 74, 30
local RAISES, NEAR, BELLS = 2.2, 6, 3
-- Where each may lie: far from the one before, and anew after a restart.
local BEDS = {
  { { 56.5, 17.5 }, { 57.5, 21.5 }, { 58.5, 15.5 }, { 56.5, 25.5 } },
  { { 71.5, 16.5 }, { 70.5, 22.5 }, { 71.5, 27.5 }, { 67.5, 15.5 } },
  { { 61.5, 21.5 }, { 63.5, 17.5 }, { 63.5, 27.5 }, { 59.5, 18.5 } },
}
local COMPASS = { [0] = "e", "se", "s", "sw", "w", "nw", "n", "ne" }
local WORDS = {
  n = "North", ne = "North-east", e = "East", se = "South-east",
  s = "South", sw = "South-west", w = "West", nw = "North-west",
}
local RAISED = {
  "A bell comes up through the floor, and goes to its hook. Two more are down there.",
  "A second bell, and some tenants. The last one lies upside down, and so will its echo.",
  "The third bell goes to its hook. Beside the bowl, a gate goes up.",
}

local function find(name)
  return world:object("bell_hall", name)
end

local bed

local function raise(ringer)
  local count, hall = (world.vars.bellsRaised or 0) + 1, ringer:map()
  local risen = hall:spawn { x = bed[1], y = bed[2], sprite = "props/buoy_ringing", trigger = "none", temporary = true }
  risen:showEffect("splash")
  risen:playSound("bell")
  risen:startTask(function()
    wait(1)
    risen:flyTo(61.5, 31.5, 9)
    risen:remove()
  end)
  if count == 2 then risen:summon("bat", 3) end
  bed, world.vars.bellsRaised = nil, count
  find("bowl"):setSprite("props/bowl")
  story.announce(risen, RAISED[count])
  if count < BELLS then return end
  world.vars.hallSounded = true
  ringer:addCompanion("xiaoman")
end

local function point(ringer, dx, dy, isNear)
  local way, bowl = COMPASS[math.floor(math.atan(dy, dx) / (math.pi / 4) + 0.5) % 8], find("bowl")
  bowl:setSprite("props/bowl_" .. way .. (isNear and "_near" or ""))
  bowl:showEffect("peal", { radius = 1.5 })
  local xiaoman = world:companion("xiaoman")
  if not xiaoman or xiaoman:map() ~= bowl:map() or xiaoman:distanceTo(find("bowl_plate")) > 1 then
    return ringer:notify("The echo goes away down the pipe. Ask what the fish did.")
  end
  ringer:notify {
    isNear and "Xiaoman shouts: The fish says {way}, and he's splashing! It's close!"
    or "Xiaoman shouts: The fish says {way}. He doesn't seem excited.", way = { WORDS[way] },
  }
end

local function sound(ringer)
  if not world.vars.bowl_plate then
    return ringer:notify("The echo has nowhere to go. Somebody must stand by the bowl, in the room to the south.")
  end
  local number, x, y = (world.vars.bellsRaised or 0) + 1, ringer:position()
  bed = bed or BEDS[number][random(#BEDS[number])]
  local dx, dy = bed[1] - x, bed[2] - y
  local gap, turn = math.sqrt(dx ^ 2 + dy ^ 2), number == BELLS and -1 or 1
  if gap <= RAISES then return raise(ringer) end
  point(ringer, dx * turn, dy * turn, gap <= NEAR)
end

world:attach {
  event = "rang",
  action = function(ringer)
    local x, y, map = ringer:position()
    if map ~= "bell_hall" or x < LEFT or x > RIGHT or y < TOP or y > BOTTOM or world.vars.hallSounded then return end
    -- The solver takes the search as won, and has its bot function show that it can be.
    asFight(function() sound(ringer) end)
  end,
}

observe(function()
  for number = 1, BELLS do
    find("hook_" .. number):setSprite((world.vars.bellsRaised or 0) >= number and "props/chime" or "props/bell_hook")
  end
end)
