-- What a player holds: their own bag, and the world's, which has the key items.

import("rules/items/definitions.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local text = import("rules/core/text.lua")

local bag = {}

---The most of one item that the server lets a bag hold.
bag.COUNT_MAX = 999999999

local TOLD_MAX = 20 -- changes at once

---Counts by item, as they were last shown. Reading it is no part of any scene.
Player.holdings = {}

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

---For a request that `count` falls short of. Their bag still shows what a party scene elsewhere has taken.
---@param player Player
---@param id string
---@param count number
---@param refusal? Text for when they would be short anyway
---@return Text
function bag.whyShort(player, id, count, refusal)
  if catalog.items.byId[id] and count >= 1 and player:count(id) + bagFor(player, id):reserved(id) >= count then
    return "Your friends are using that in their scene."
  end
  return refusal or "You do not have that."
end

---Judges a client's wish to part with something.
---@param player Player
---@param id string
---@param count integer
---@return Text? refusal
function bag.whyNotPart(player, id, count)
  local item = catalog.items.byId[id]
  if not item or count < 1 or player:count(id) < count then return bag.whyShort(player, id, count) end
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
local function countSeen(player, id)
  local count = catalog.items.byId[id] and player:count(id)
  return count ~= 0 and count or nil
end

---@class Holdings What one player was last shown.
---@field player Player
---@field counts table<string, integer>
---@field size integer how many kinds of item
---@field marks integer[] for their own bag and the world's, as `changedSince` gives them
---@field revision integer the catalog's

---A table whose keys are the items that may have changed in one bag.
local function suspects(holdings, source, index)
  local ids, mark = source:changedSince(holdings.marks[index])
  holdings.marks[index] = mark
  local set = ids and {} or source:contents()
  for _, id in ipairs(ids or {}) do set[id] = true end
  if ids then return set end
  for id in pairs(holdings.counts) do
    if bagFor(holdings.player, id) == source then set[id] = true end
  end
  return set
end

---Brings `holdings` up to date.
---@return { id: string, gained: integer }[] changes
local function update(holdings)
  if holdings.revision ~= catalog.revision then holdings.revision, holdings.marks = catalog.revision, {} end
  local player, counts, changes = holdings.player, holdings.counts, {}
  for index, source in ipairs { player.bag, world.bag } do
    for id in pairs(suspects(holdings, source, index)) do
      local before, count = counts[id], countSeen(player, id)
      if count ~= before then
        counts[id], holdings.size = count, holdings.size + (count and 1 or 0) - (before and 1 or 0)
        changes[#changes + 1] = { id = id, gained = (count or 0) - (before or 0) }
      end
    end
  end
  return changes
end

local function tellGains(player, changes)
  local gains, sound = 0, nil
  for _, change in ipairs(changes) do
    local id, gained = change.id, change.gained
    if gained > 0 then
      gains, sound = gains + 1, id == "gold" and (sound or "coin") or "item"
      if gains <= TOLD_MAX then
        local name = text.value(catalog.items.byId[id].name)
        player:notify { gained == 1 and "Received {item}" or "Received {item} ×{count}", item = name, count = gained }
      end
    end
  end
  if gains > TOLD_MAX then player:notify { "Other items received: {count}", count = gains - TOLD_MAX } end
  if sound then player:hear(sound) end
end

local function show(holdings, changes)
  local player, size = holdings.player, nil
  for i = 1, #changes <= TOLD_MAX and #changes or 0 do
    size = player:showField("bag", changes[i].id, holdings.counts[changes[i].id])
  end
  -- The sizes also differ when the mission has shown something else under this name.
  if #changes > 0 and size ~= holdings.size then player:show("bag", holdings.counts) end
end

-- Gains are told from what the player sees, so nobody hears of a gift in a friend's scene that is then undone.
hooks.on("onPlayerSpawned", function(player)
  local holdings = { player = player, counts = {}, size = 0 }
  update(holdings)
  player.holdings = holdings.counts
  player:show("bag", holdings.counts)
  player:observe(function()
    local changes = update(holdings)
    tellGains(player, changes)
    show(holdings, changes)
    hooks.announce("onBagChanged", player, holdings.counts, changes)
  end)
end)

return bag
