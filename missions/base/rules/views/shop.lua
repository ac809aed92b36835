-- The stock shop's counter. It deals through the commands `buy` and `sell`, which check everything again.

local view = import("rules/views/elements.lua")
local catalog = import("rules/core/catalog.lua")
local itemCard = import("rules/views/item_card.lua")
local Listing = import("rules/items/listing.lua")
local parts = import("rules/views/parts.lua")
local sheets = import("rules/actor/sheets.lua")
local showing = import("rules/views/showing.lua")
local text = import("rules/core/text.lua")
local bind, money = view.bind, parts.money

local PURCHASE_MAX = 99
local VERBS = { buy = "Buy", sell = "Sell" }

local function offers(verb, goods, affordable, whenEmpty)
  local function colour(usual, dear) return bind(("%s and '%s' or '%s'"):format(affordable, usual, dear)) end
  local held = { "×{count}", count = bind "bag[good.id]" }
  return view.stack {
    id = verb, title = VERBS[verb],
    view.list {
      id = verb .. "_goods", each = goods, as = "good", text = VERBS[verb],
      view.row {
        id = bind "good.id",
        parts.icon "items[good.id]",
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
  grow = 14, gap = 2,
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

local function mostOf(player, verb, id)
  local visit, slot = player.visit, catalog.items.byId[id].slot
  if verb == "sell" then return player:count(id) - (slot and player:equipped(slot) == id and 1 or 0) end
  return visit.asks[id] == 0 and PURCHASE_MAX or math.min(PURCHASE_MAX, player:count("gold") // visit.asks[id])
end

local function offerFor(player, id)
  local price = player.visit.pays[id]
  return price and mostOf(player, "sell", id) > 0 and { id = id, price = price } or nil
end

---Shows what they could sell, which no formula can work out.
local function showWares(player)
  local visit, gear = player.visit, sheets.watch(player).savedGear
  local changed, mark = player.bag:changedSince(visit.mark)
  if changed and gear == visit.gear then
    for _, id in ipairs(changed) do visit.wares:update(id) end
  else
    visit.wares = Listing.show(player, "shopWanted", offerFor, player.bag:contents())
  end
  visit.mark, visit.gear = mark, gear
end

local function howMany(player, deal)
  local most, price = mostOf(player, deal.verb, deal.id), player.visit[deal.verb == "buy" and "asks" or "pays"][deal.id]
  return most > 0 and view.dialog {
    title = text.field(catalog.items.byId[deal.id].name), width = 200, gap = 2, cancel = "back",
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
    id = "shop", title = bind "shop.title", width = 420, height = 216, gap = 6, folds = true,
    counter, itemCard "good.id", deal ~= nil and howMany(player, deal),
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
