-- The bell hall's peal. A ring goes from bell to bell down both sides of a room at once. Four of the bells were melted
-- down long ago, and their ghosts pass it on only while the lantern has made them solid.

local bell = import("scripts/hand_bell.lua")
local lantern = import("scripts/lantern.lua")
local story = import("scripts/story.lua")

local BELLS, HOP_SECONDS, SOLID_SECONDS = 7, 2, 4.5
local GHOSTLY, GHOSTLY_OPACITY = "#a8f0ff", 0.75

local function find(name)
  return world:object("bell_hall", name)
end

defineMonster("drowned_shade", {
  like = "shade", name = "Drowned shade", stats = { maxHp = 130, attack = 30 }, xp = 20, drops = { gold = 8 },
})
lantern.forEach("drowned_shade", lantern.haunt)

---By ghost, the shining that it is solid by.
local solid = {}

local function fade(ghost)
  solid[ghost] = nil
  ghost:setTint(GHOSTLY, GHOSTLY_OPACITY)
end

local function makeSolid(ghost)
  local shining = {}
  solid[ghost] = shining
  ghost:setTint(nil, 1)
  startTask(function()
    wait(SOLID_SECONDS)
    if solid[ghost] == shining then fade(ghost) end
  end)
end

lantern.forEach("ghostBell", function(ghost)
  fade(ghost)
  ghost:attach { event = "shone", action = function() asFight(function() makeSolid(ghost) end) end }
end)

function scripts.ghostBell(_, player)
  player:say(nil, "Your hand goes through it. It was melted down for coins, and nobody has had the heart to tell it.")
end

local isPealing = false

-- A note for each side, which is seen to travel.
local function carry(notes, number)
  for side, note in pairs(notes) do
    local x, y = find(number > BELLS and "peal_gong" or ("%s_bell_%d"):format(side, number)):home()
    local fromX, fromY = note:position()
    local speed = math.sqrt((x - fromX) ^ 2 + (y + 0.1 - fromY) ^ 2) / HOP_SECONDS
    note:startTask(function() note:flyTo(x, y + 0.1, speed) end)
  end
  wait(HOP_SECONDS)
end

local function goesRound(notes)
  for number = 1, BELLS do
    carry(notes, number)
    for _, side in ipairs { "west", "east" } do
      local reached = find(("%s_bell_%d"):format(side, number))
      if reached.properties.script == "ghostBell" and not solid[reached] then
        reached:showEffect("poof")
        reached:playSound("fall")
        story.announce(reached, "The note falls through a bell that is not there. The peal dies.")
        return false
      end
      bell.swing(reached, "bell")
      reached:showEffect("peal", { radius = 1.5 })
    end
  end
  carry(notes, BELLS + 1)
  return true
end

local function peal(first)
  local x, y = first:home()
  local notes = {}
  for _, side in ipairs { "west", "east" } do
    notes[side] = first:map():spawn { x = x, y = y, sprite = "props/note_lit", trigger = "none", temporary = true }
  end
  local hasArrived = goesRound(notes)
  story.dismiss(notes.west, notes.east)
  isPealing = false
  if not hasArrived then return end
  world.vars.pealRung = true
  find("peal_gong"):playSound("gong")
  story.announce(first, "Both notes strike the gong together. The north gate goes up.")
end

function bell.answers.firstBell(self)
  if not bell.swing(self, "bell") or isPealing or world.vars.pealRung then return end
  -- The solver takes the peal as won, and has its bot function show that it can be.
  asFight(function()
    isPealing = true
    startTask(function() peal(self) end)
  end)
end

function scripts.firstBell(_, player)
  player:say(nil, "Round its lip: I GO FIRST.")
end

function bell.answers.pealGong(_, ring)
  if not world.vars.pealRung then ring.ringer:notify("It wants the whole peal, from the first bell on.") end
end

function scripts.pealGong(self, player)
  if world.vars.pealRung then return player:notify("It is still humming. It will be for a week.") end
  bell.answers.pealGong(self, { ringer = player, source = player })
end

story.showOn("bell_hall", "peal_gong", "pealRung", "props/gong_struck")
