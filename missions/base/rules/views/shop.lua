-- The stock shop's counter. It deals through the commands `buy` and `sell`, which check everything again.

local view = import("rules/views/elements.lua")
local catalog = import("rules/core/catalog.lua")
local itemCard = import("rules/views/item_card.lua")
local sheets = import("rules/actor/sheets.lua")
local showing = import("rules/views/showing.lua")
local text = import("rules/core/text.lua")
local bind = view.bind

local PURCHASE_MAX = 99
local VERBS = { buy = "Buy", sell = "Sell" }

local function icon(id)
  return view.picture { bind(("'icons/' .. (items[%s].icon or 'unknown')"):format(id)), width = 16, height = 16 }
end

local function money(amount, colour)
  return view.row { gap = 2, view.text { bind(amount), colour = colour or "accent", lines = 1 }, icon "'gold'" }
end

local function offers(verb, goods, affordable, whenEmpty)
  local function colour(usual, dear) return bind(("%s and '%s' or '%s'"):format(affordable, usual, dear)) end
  local held = { "×{count}", count = bind "bag[good.id]" }
  return view.stack {
    id = verb, title = VERBS[verb],
    view.list {
      id = verb .. "_goods", each = goods, as = "good", text = VERBS[verb],
      view.row {
        id = bind "good.id",
        icon "good.id",
        view.text { bind "items[good.id].name", grow = 1, lines = 1, colour = colour("text", "dim") },
        view.text { held, when = "bag[good.id]", size = "small", colour = "dim" },
        view.text { "Too dear", when = ("not (%s)"):format(affordable), size = "small", colour = "dim" },
        view.row { width = 40, gap = 0, view.space(), money("good.price", colour("accent", "bad")) },
      },
    },
    view.text { whenEmpty, when = "#" .. goods .. " == 0", size = "small", colour = "dim", align = "centre" },
  }
end

local counter = view.column {
  grow = 11, gap = 2,
  view.tabs {
    id = "trade", grow = 1,
    offers("buy", "shop.goods", "good.price <= (bag.gold or 0)", "Sold out."),
    offers("sell", "shopWanted", "true", "You have nothing that this shop buys."),
  },
  view.row {
    fill = "shade", padding = 1, indent = 3,
    view.text { "Your purse", grow = 1, size = "small", colour = "pale" },
    money "bag.gold or 0",
  },
}

local card = view.column {
  grow = 9, frame = "ui/slot", padding = 5, indent = 1,
  itemCard("good.id", "good.alike or shop.alike[good.id]"),
}

local function mostOf(player, verb, id)
  local visit, slot = player.visit, catalog.items.byId[id].slot
  if verb == "sell" then return player:count(id) - (slot and player:equipped(slot) == id and 1 or 0) end
  return visit.asks[id] == 0 and PURCHASE_MAX or math.min(PURCHASE_MAX, player:count("gold") // visit.asks[id])
end

local function isLikeWorn(player, item)
  local worn = item.slot and catalog.items.byId[sheets.watch(player).gear[item.slot]]
  if not worn or worn == item then return false end
  for _, stat in ipairs(catalog.stats.ids) do
    if ((item.stats or {})[stat] or 0) ~= ((worn.stats or {})[stat] or 0) then return false end
  end
  return true
end

---What can be used comes first, then gear, then the rest.
local function sortKey(item)
  return (item.slot and "1" .. item.slot .. " " or item.usable and "0" or "2") .. item.id
end

local function offerFor(player, id)
  local price = player.visit.pays[id]
  if not price or mostOf(player, "sell", id) <= 0 then return nil end
  return { id = id, price = price, alike = isLikeWorn(player, catalog.items.byId[id]) or nil }
end

local function showAllWares(player, wares)
  local spare, keys, rows, alike = {}, {}, {}, {}
  for id in pairs(player.bag:contents()) do
    local offer = offerFor(player, id)
    local key = offer and sortKey(catalog.items.byId[id])
    if offer then spare[key], keys[#keys + 1] = offer, key end
  end
  table.sort(keys)
  for i, key in ipairs(keys) do rows[i] = spare[key] end
  wares.keys = keys
  for id in pairs(player.visit.asks) do alike[id] = isLikeWorn(player, catalog.items.byId[id]) or nil end
  player:show("shopWanted", rows)
  player:showField("shop", "alike", alike)
end

local function showWare(player, keys, id)
  local key, low, high = sortKey(catalog.items.byId[id]), 1, #keys + 1
  while low < high do
    local middle = (low + high) // 2
    if keys[middle] < key then low = middle + 1 else high = middle end
  end
  local offer, isListed = offerFor(player, id), keys[low] == key
  if isListed == (offer ~= nil) then return end
  if offer then table.insert(keys, low, key) else table.remove(keys, low) end
  player:showRows("shopWanted", low, offer and 0 or 1, { offer })
end

---Shows what no formula can work out: what they could sell, and what is no different from their gear. A change to a
---large bag costs only that change.
local function showWares(player)
  local visit, gear = player.visit, sheets.watch(player).savedGear
  visit.wares = visit.wares or {}
  local wares = visit.wares
  local changed, mark = player.bag:changedSince(wares.mark)
  if changed and gear == wares.gear then
    for _, id in ipairs(changed) do
      if visit.pays[id] then showWare(player, wares.keys, id) end
    end
  else
    showAllWares(player, wares)
  end
  wares.mark, wares.gear = mark, gear
end

local function howMany(player, deal)
  local most, price = mostOf(player, deal.verb, deal.id), player.visit[deal.verb == "buy" and "asks" or "pays"][deal.id]
  return most > 0 and view.dialog {
    title = text.field(catalog.items.byId[deal.id].name), width = 256, gap = 2, cancel = "back",
    view.stepper { id = "count", text = "How many", max = most },
    view.row { indent = 4, padding = 1, view.text { "Total", grow = 1 }, money("count * " .. price) },
    view.row { height = 2 },
    view.row {
      view.button { VERBS[deal.verb], id = "agree", focus = true, grow = 1 },
      view.button { "Cancel", id = "back", grow = 1 },
    },
  }
end

local function describe(player)
  if not player.visit then return nil end
  showWares(player)
  local deal = player.visit.deal
  return view.row {
    id = "shop", title = bind "shop.title", width = 420, height = 216, gap = 8,
    counter, card, deal ~= nil and howMany(player, deal),
  }
end

local function hear(player, choice, values, list)
  local visit = player.visit
  if not visit or not choice then return end
  local deal = visit.deal
  visit.deal = nil
  if not list then
    if deal and choice == "agree" then onClientCommand(player.client, deal.verb, deal.id, "", values.count) end
  elseif mostOf(player, values.trade, choice) > 0 then
    visit.deal = { verb = values.trade, id = choice }
  else
    player:hear("ui_error")
    player:notify("You cannot afford that.")
  end
end

showing.defineStock("shop", "shop", describe, hear)
