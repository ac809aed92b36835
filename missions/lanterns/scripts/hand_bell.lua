-- The hand bell. Its ring goes through walls and over water, and is the event `rung` on all that it reaches,
-- and `rang` on the ringer. A chime passes it on, and cracked stone gives way to it, on any map.

local bell = {}

local HAND_REACH, CHIME_REACH = 3.5, 4
local ECHO_SECONDS, SWING_SECONDS = 0.3, 1.2
local JOLT = { power = 0.3, heavy = true, stagger = 3 }
local BRITTLE = { stone_soldier = true, iron_ox = true, flood_ox = true }

---@class Ring The `e` of `rung`.
---@field ringer Player
---@field source Player|Object the ringer, or the chime that has passed it on

local function peal(ringer, source, reach)
  local map, x, y = source:map(), source:position()
  source:showEffect("peal", { radius = reach })
  for _, thing in ipairs(map:near(x, y, reach + 1)) do
    local slack = thing.isMonster and thing.size or 0
    local isReached = thing ~= source and thing:exists() and source:distanceTo(thing) <= reach + slack
    if isReached then thing:emit("rung", { ringer = ringer, source = source }) end
    if isReached and thing.isMonster then
      if BRITTLE[thing.kind] then thing:addBuff("cracked", { seconds = 4 }) end
      ringer:strike(thing, JOLT, x, y)
    end
  end
end

defineTool("hand_bell", {
  name = "Hand bell", cooldown = 2.5,
  description = "Its ring breaks a wind-up, cracks stone, and carries from bell to bell.",
  action = function(player)
    player:playSound("hand_bell")
    peal(player, player, HAND_REACH)
    player:emit("rang")
  end,
})

---By the `script` that an object names: what it does when the ring reaches it. Using it runs that script as usual.
---@type table<string, fun(self: Object, ring: Ring)>
bell.answers = {}

-- Any of them may have `hides`, the name of a hidden chest.
local function uncover(thing)
  local chest = thing.properties.hides and thing:map():find(thing.properties.hides)
  if not chest or chest:state() ~= "hidden" then return end
  chest:setState("blocker")
  chest:showEffect("poof")
  chest:playSound("quest")
end

world:attach {
  event = "rung",
  action = function(thing, ring)
    local answer = thing.kind == "object" and bell.answers[thing.properties.script]
    if not answer then return end
    answer(thing, ring)
    uncover(thing)
  end,
}

Object.isSwinging = false

---Shows an object's sprite `_ringing` for a moment.
---@param object Object
---@param sound string
---@return boolean swung false when it is swinging already
function bell.swing(object, sound)
  if object.isSwinging then return false end
  object.isSwinging = true
  object:setSprite(object.properties.sprite .. "_ringing")
  object:playSound(sound)
  startTask(function()
    wait(SWING_SECONDS)
    object.isSwinging = false
    object:setSprite(object.properties.sprite)
  end)
  return true
end

function bell.answers.chime(self, ring)
  if not bell.swing(self, "bell") then return end
  startTask(function()
    wait(ECHO_SECONDS)
    if ring.ringer:exists() and ring.ringer:map() == self:map() then peal(ring.ringer, self, CHIME_REACH) end
  end)
end

function scripts.chime(self, player)
  player:say(nil, self.properties.text or "It has no clapper. It only ever answers another bell.")
end

-- Cracked stone. A wall of several pieces falls as one.

local function pieces(stone)
  local x, y = stone:position()
  local found = {}
  for _, other in ipairs(stone:map():near(x, y, 1.1, "object")) do
    if other.properties.script == "cracked" then found[#found + 1] = other end
  end
  return found
end

function bell.answers.cracked(self)
  for _, stone in ipairs(pieces(self)) do
    stone:showEffect("shatter")
    stone:showEffect("poof")
    stone:playSound("shatter")
    stone:setState("hidden")
  end
end

function scripts.cracked(self, player)
  if player:count("hand_bell") == 0 then
    return player:say(nil, "A bright crack runs through the stone. It hums when you speak, but no blow will widen it.")
  end
  player:hear("hand_bell")
  self:emit("rung", { ringer = player, source = player })
end

return bell
