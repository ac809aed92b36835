-- A panel that lists some of a player's items in a steady order. A change to a large bag costs only that change.

local catalog = import("rules/core/catalog.lua")

---@class Listing
---@field player Player
---@field panel string
---@field rowFor fun(player: Player, id: string): any nil leaves the item out
---@field keys string[] in order, one for each row
local Listing = {}
Listing.__index = Listing

---Tools, what can be used, gear by slot, the rest, and then key items.
local function sortKey(id)
  local item = catalog.items.byId[id]
  if item.key then return (item.isTool and "0" or "4") .. id end
  return (item.slot and "2" .. item.slot .. " " or item.usable and "1" or "3") .. id
end

---@param player Player
---@param panel string
---@param rowFor fun(player: Player, id: string): any
---@param held table<string, integer> the items to begin with, as its keys
---@return Listing
function Listing.show(player, panel, rowFor, held)
  local byKey, keys, rows = {}, {}, {}
  for id in pairs(held) do
    local row = catalog.items.byId[id] and rowFor(player, id)
    if row then
      keys[#keys + 1] = sortKey(id)
      byKey[keys[#keys]] = row
    end
  end
  table.sort(keys)
  for i, key in ipairs(keys) do rows[i] = byKey[key] end
  player:show(panel, rows)
  return setmetatable({ player = player, panel = panel, rowFor = rowFor, keys = keys }, Listing)
end

---Adds or removes that item's row, if need be.
---@param id string
function Listing:update(id)
  if not catalog.items.byId[id] then return end
  local keys, key = self.keys, sortKey(id)
  local low, high = 1, #keys + 1
  while low < high do
    local middle = (low + high) // 2
    if keys[middle] < key then low = middle + 1 else high = middle end
  end
  local row, isListed = self.rowFor(self.player, id), keys[low] == key
  if isListed == (row ~= nil) then return end
  if row then table.insert(keys, low, key) else table.remove(keys, low) end
  self.player:showRows(self.panel, low, row and 0 or 1, { row })
end

return Listing
