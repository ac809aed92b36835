-- Getting to a friend, and out of a tight spot.

import("rules/social/chat.lua")
local falling = import("rules/combat/falling.lua")
local hooks = import("rules/core/hooks.lua")
local properties = import("rules/core/properties.lua")
local props = import("rules/props/props.lua")
local requests = import("rules/core/requests.lua")
local space = import("rules/core/space.lua")
local spots = import("rules/core/spots.lua")

local SHRINE_REACH = 2
local FIGHTING = "You cannot leave in the middle of a fight."

local function barsTravel(map)
  return properties.flag(map, "travel") == false
end

-- With no name, the first who is on another map.
local function findFriend(player, name)
  local exact = world:player(name)
  if exact then return exact end
  for _, other in ipairs(world:players()) do
    if name == "" and other:map() ~= player:map() or other.name:lower() == name:lower() then return other end
  end
end

requests.on("travel", function(player, subject, target)
  local friend = findFriend(player, target ~= "" and target or subject)
  if not friend or friend == player then return "There is no such friend to travel to." end
  if player:isFighting() then return FIGHTING end
  -- A scene may have taken them somewhere that it will yet take back.
  if friend:isBusy() then return { "{name} is busy.", name = friend.name } end
  if barsTravel(friend:map()) or barsTravel(player:map()) then return "Something bars the way." end
  player:warp(friend:map(), space.beside(friend, true))
  player:face(friend)
  player:showEffect("poof")
  -- So that a fall does not part them again.
  player.vars[falling.shrineVariable()] = friend.vars[falling.shrineVariable()]
end)

requests.on("escape", function(player)
  if player:escape() then return end
  if barsTravel(player:map()) then return "There is no quick way out of here." end
  return "There is no quick way out of here. /home takes you to your last shrine."
end)

local function isAtShrine(player)
  local map, shrineX, shrineY = spots.find(player.vars[falling.shrineVariable()])
  local x, y = player:position()
  return map == player:map() and (x - shrineX) ^ 2 + (y - shrineY) ^ 2 <= SHRINE_REACH ^ 2
end

requests.on("home", function(player)
  if player:isFighting() then return FIGHTING end
  -- The map's own way out is the only one that its author allows.
  if barsTravel(player:map()) then return not player:escape() and "Something bars the way." or nil end
  -- The shrine itself may be inside the puzzle.
  if isAtShrine(player) then return player:warp(world.start) end
  player:returnToShrine()
end)

for verb, help in pairs {
  travel = "Takes you to a friend: /travel NAME", escape = "Leaves a dungeon",
  home = "Takes you to your last shrine, or from there to the start",
} do
  defineChatCommand(verb, { help = help, run = function(player, args) requests.make(player, verb, "", args, 0) end })
end

hooks.on("onEachObjectChecked", function(object, fault)
  local map = object:map()
  if props.nameOf(object) ~= "gate" or properties.is(object, "latch", "true") then return end
  if not barsTravel(map) or properties.string(map, "onescape") then return end
  fault("this gate can shut a player in, since its map has `travel` false: give it `latch`, or the map an `onEscape`",
    "warning")
end)
