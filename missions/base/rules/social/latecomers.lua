-- A friend who comes late can help at once: a new character starts near the party's level, with gear like theirs,
-- and is offered the way to them.

import("rules/social/travel.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local levels = import("rules/actor/levels.lua")
local requests = import("rules/core/requests.lua")
local sheets = import("rules/actor/sheets.lua")
local showing = import("rules/views/showing.lua")
local text = import("rules/core/text.lua")
local view = import("rules/views/elements.lua")

local latecomers = {}

local FAR = 20 -- cells
local FRIENDS_ASKED = 16 -- so that joining a crowd costs no more
local PRICE_SLACK = 1.15

local function newestBut(player, players)
  local others = {}
  for index = math.max(1, #players - FRIENDS_ASKED), #players do
    if players[index].name ~= player.name then others[#others + 1] = players[index] end
  end
  return others
end

-- The one of middling level among those who are playing, or else among those who have played.
local function typicalFriend(player)
  local friends = newestBut(player, world:players())
  if #friends == 0 then friends = newestBut(player, world:characters()) end
  table.sort(friends, function(a, b) return a:level() < b:level() end)
  return friends[#friends // 2 + 1]
end

local function raiseTo(player, level)
  local xp = -(player.vars["base.xp"] or 0)
  for passed = player:level(), level - 1 do xp = xp + levels.cost(passed) end
  if xp > 0 then player:giveXp(xp) end
end

-- Any weapon works for any role, but an archer should not be handed a sword.
local function counterpart(item, player)
  local best
  for _, id in ipairs(player:nature().role.suits) do
    local own = catalog.items.byId[id]
    local fits = own.slot == item.slot and own.price and own.price <= item.price * PRICE_SLACK
    if fits and (not best or own.price > best.price) then best = own end
  end
  return best or item
end

-- What has no price is a treasure of the story, and is not copied.
local function outfitLike(friend, player)
  local worn = sheets.readGear(friend.vars["base.gear"])
  for slot in catalog.slots:each() do
    local item = catalog.items.byId[worn[slot.id]]
    if item and item.price and item.slot == slot.id and not player:equipped(slot.id) then
      local id = (friend:role() == player:role() and item or counterpart(item, player)).id
      if player:count(id) == 0 then player:give(id) end
      player:equip(id)
    end
  end
end

local function catchUp(player)
  local friend = typicalFriend(player)
  if not friend or friend:level() <= player:level() then return end
  raiseTo(player, friend:level() - 1)
  outfitLike(friend, player)
  player:restore()
end

local function farFriend(player)
  for _, friend in ipairs(world:players()) do
    if player:distanceTo(friend) > FAR then return friend end
  end
end

local function placeOf(player)
  return ("%s %s %s"):format(player:position())
end

---Where they stood when they were offered travel.
---@type string|false
Player.offeredTravelAt = false

local function offerTravel(player)
  local friend = farFriend(player)
  if not friend then return end
  player.offeredTravelAt = placeOf(player)
  local name, map = friend.name, friend:map()
  local place = text.value(tostring(map.properties.title or map.name))
  player:menu(view.column {
    id = "base.travel", title = "Your friends have gone ahead", width = 220, gap = 4, cancel = "stay",
    view.text { { "{name} is here: {place}", name = name, place = place }, align = "centre" },
    view.button { { "Travel to {name}", name = name }, id = "travel", focus = true },
    view.button { "Look around first", id = "stay" },
    view.text { "You can also travel from the pause menu.", size = "small", colour = "dim", align = "centre" },
  }, function(_, choice)
    if choice == "travel" then requests.make(player, "travel", "", name, 0) end
    return false
  end)
end

-- One who joins on a couch travels without being asked. Spawning counts as a warp too.
hooks.on("onPlayerWarped", function(player)
  local menu = showing.current(player, "menu")
  local isOffered = menu and type(menu.view) == "table" and menu.view.id == "base.travel"
  if isOffered and placeOf(player) ~= player.offeredTravelAt then player:closeMenu() end
end)

---@param player Player who enters this mission for the first time
function latecomers.welcome(player)
  if player:once("base.welcomed") then catchUp(player) end
  offerTravel(player)
end

hooks.on("onNewcomer", function(player) latecomers.welcome(player) end)

return latecomers
