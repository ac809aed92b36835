-- What a player holds: their own bag, and the world's, which has the key items.

import("rules/items/definitions.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local text = import("rules/core/text.lua")

local bag = {}

---The most of one item that the server lets a bag hold.
bag.COUNT_MAX = 999999999

local function bagFor(player, id)
  return catalog.items:get(id).key and world.bag or player.bag
end

local function checked(count)
  if count == nil then return 1 end
  mistakes.expect("the count", count, "whole")
  return math.tointeger(count)
end

---@param item string
---@param count? integer
function Player:give(item, count)
  bagFor(self, item):add(item, checked(count))
end

---@param item string
---@param count? integer
---@return boolean taken false, taking nothing, when they have too few
function Player:take(item, count)
  local taken = bagFor(self, item):take(item, checked(count))
  if taken then hooks.announce("onItemTaken", self, item) end
  return taken
end

---@param item string
---@return integer
function Player:count(item)
  return bagFor(self, item):count(item)
end

---Judges a client's wish to part with something.
---@param player Player
---@param id string
---@param count integer
---@return Text? refusal
function bag.whyNotPart(player, id, count)
  local item = catalog.items.byId[id]
  if not item or count < 1 or player:count(id) < count then return "You do not have that." end
  if item.key then return "The whole party needs that." end
end

---@param player Player
---@param id string
---@param count integer
---@return boolean
function bag.hasRoom(player, id, count)
  return count <= bag.COUNT_MAX - player:count(id)
end

-- What a missing mod defined stays in the bag, unseen.
local function holdings(player)
  local held, ids = {}, {}
  for _, source in ipairs { player.bag, world.bag } do
    for id, count in pairs(source:contents()) do
      if catalog.items.byId[id] and bagFor(player, id) == source then held[id], ids[#ids + 1] = count, id end
    end
  end
  return held, ids
end

-- Gains are told from what the player sees, so nobody hears of a gift in a friend's scene that is then undone.
hooks.on("onPlayerSpawned", function(player)
  local before = holdings(player)
  player:observe(function()
    local held, ids = holdings(player)
    local sound
    for _, id in ipairs(ids) do
      local gained = held[id] - (before[id] or 0)
      if gained > 0 then
        local name = text.value(catalog.items.byId[id].name)
        player:notify { gained == 1 and "Received {item}" or "Received {item} ×{count}", item = name, count = gained }
        sound = id == "gold" and (sound or "coin") or "item"
      end
    end
    if sound then player:hear(sound) end
    before = held
    player:show("bag", held)
    hooks.announce("onBagChanged", player, held)
  end)
end)

return bag
