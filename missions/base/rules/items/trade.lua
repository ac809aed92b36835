-- Handing things to a friend, and leaving them on the ground.

local bag = import("rules/items/bag.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local requests = import("rules/core/requests.lua")
local text = import("rules/core/text.lua")

local trade = { NOBODY_NEAR = "Stand near a friend to give them something." }

local GIVING_REACH, FRIENDS_MAX = 8, 8
local CLUTTER_RADIUS, CLUTTER_MAX = 12, 40
local PICK_UP = "base.pickUp"

---@param player Player
---@return Player[] friends the nearest of those whom they could hand something
function trade.friendsNear(player)
  local map, x, y = player:map(), player:position()
  local friends = {}
  for _, other in ipairs(map:near(x, y, GIVING_REACH, "player")) do
    if other ~= player and #friends < FRIENDS_MAX then friends[#friends + 1] = other end
  end
  return friends
end

requests.on("give", function(player, id, name, count)
  local refusal, friend = bag.whyNotPart(player, id, count), world:player(name)
  if refusal then return refusal end
  if not friend or friend == player or player:distanceTo(friend) > GIVING_REACH then
    return trade.NOBODY_NEAR
  end
  if friend:isBusy() then return { "{name} is busy.", name = friend.name } end
  if not bag.hasRoom(friend, id, count) then return { "{name} cannot carry that many.", name = friend.name } end
  player:take(id, count)
  friend:give(id, count)
  local item = text.value(catalog.items.byId[id].name)
  player:notify { "Gave {item} ×{count} to {name}", item = item, count = count, name = friend.name }
end)

requests.on("drop", function(player, id, _, count)
  local refusal = bag.whyNotPart(player, id, count)
  if refusal then return refusal end
  local map, x, y = player:map(), player:position()
  if #map:near(x, y, CLUTTER_RADIUS, "loot") >= CLUTTER_MAX then return "There is too much on the ground here." end
  local _, dx, dy = player:facing()
  if not map:isBlocked(x + dx * 0.7, y + dy * 0.7) then x, y = x + dx * 0.7, y + dy * 0.7 end
  -- First, because it is the one step that can fail.
  map:spawn { x = x, y = y, script = PICK_UP, sprite = "props/bag", item = id, count = count }
  player:take(id, count)
end)

-- A scene, so of two who reach for it at once only one gets it.
scripts[PICK_UP] = function(self, player)
  local id, count = self.properties.item, math.tointeger(self.properties.count)
  if not catalog.items.byId[id] then return player:notify("That belongs to a mod that is not loaded.") end
  if not bag.hasRoom(player, id, count) then return player:notify("You cannot carry that many.") end
  player:give(id, count)
  self:remove()
end

hooks.on("onObjectSpawned", function(object)
  if object.properties.script == PICK_UP then object:setKind("loot") end
end)

return trade
