-- The stock bag: the character, what they wear and what they carry. It acts through the same commands as any client.

local view = import("rules/views/elements.lua")
local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local itemCard = import("rules/views/item_card.lua")
local Listing = import("rules/items/listing.lua")
local parts = import("rules/views/parts.lua")
local sheets = import("rules/actor/sheets.lua")
local showing = import("rules/views/showing.lua")
local trade = import("rules/items/trade.lua")
local bind, small = view.bind, parts.small

local COLUMNS = 5
local EDITS_MAX = 20 -- beyond which the list is sent afresh

---@param control string a formula that gives the id of one of the three places where items are
local function itemIn(control)
  local formula = "%s == 'worn' and gear[worn] or %s == 'carried' and carried or %s == 'purse' and 'gold'"
  return formula:format(control, control, control)
end

local hero = view.column {
  grow = 1, gap = 0,
  view.text { view.plain(bind "me.name"), colour = "accent", align = "centre", lines = 1 },
  view.stack { grow = 1, view.picture { bind "me.sprite", motion = "idle", facing = "s", zoom = 2 } },
  small {
    { "Level {level} {role}", level = bind "vitals.level", role = { bind "vitals.roleName" } }, align = "centre",
    lines = 1,
  },
  view.gauge {
    value = bind "vitals.xp", max = bind "vitals.xpNext", height = 5, colour = "good",
    tooltip = { "Experience: {xp} of {next}", xp = bind "vitals.xp", next = bind "vitals.xpNext" },
  },
  view.row { height = 3 },
  view.column {
    each = "statNames", as = "stat", gap = 0, scroll = true,
    view.row {
      when = "vitals.stats[stat.id]", gap = 2,
      small { bind "stat.name", grow = 1, lines = 1, colour = "dim" },
      small { { "{amount}{unit}", amount = parts.statAmount "vitals.stats[stat.id]", unit = parts.STAT_UNIT } },
    },
  },
}

local cells = view.column {
  gap = 0,
  small { "Worn", colour = "dim" },
  view.list {
    id = "worn", each = "slots", as = "slot", columns = COLUMNS, opens = "deeds",
    view.stack {
      id = bind "slot.id", disabled = bind "not gear[slot.id]", width = 24, height = 24,
      parts.icon("items[gear[slot.id]]", { when = "gear[slot.id]" }),
      parts.icon("slot", { when = "slot.icon and not gear[slot.id]", opacity = 0.2 }),
    },
  },
  small { "Carried", colour = "dim" },
  view.list {
    id = "carried", each = "bagRows", as = "held", columns = COLUMNS, grow = 1, focus = true, opens = "deeds",
    view.stack {
      id = bind "held", disabled = bind "items[held].key and not items[held].usable", width = 24, height = 24,
      parts.icon "items[held]", parts.count("bag[held]", 1),
    },
  },
  view.button {
    id = "purse", opens = "deeds", padding = 1, indent = 4,
    small { bind "items.gold.name", grow = 1, colour = "pale", lines = 1 }, parts.money "bag.gold or 0",
  },
}

local card = itemCard(itemIn "focus")
table.insert(card, small { bind "slot.name", when = "focus == 'worn' and not it", colour = "dim", align = "centre" })

local IS_WORN = "gear[items[item].slot] == item"
local SPARE = ("(bag[item] or 0) - (%s and 1 or 0)"):format(IS_WORN)
local CAN_PART = "not items[item].key and " .. SPARE .. " > 0"

local function deed(id, label, when, opens)
  return view.button { label, id = id, when = when, opens = opens }
end

local deeds = view.dialog {
  id = "deeds", with = itemIn "deeds", as = "item", title = bind "items[item].name", gap = 2, cancel = "back",
  deed("use", "Use", "items[item].usable"),
  deed("equip", "Equip", "items[item].slot and not (" .. IS_WORN .. ")"),
  deed("unequip", "Take off", "items[item].slot and " .. IS_WORN),
  deed("nextTool", "Take in hand", "items[item].tool and belt.tool.id ~= item"),
  deed("pickQuick", "Put on the quick key", "items[item].usable and not items[item].tool and belt.picked ~= item"),
  deed("unpick", "Take off the quick key", "belt.picked == item"),
  -- The server knows neither `me` nor `party`, and so always allows it.
  deed("offer", "Give", CAN_PART .. " and (not me or #party > 0)"),
  deed("discard", "Drop", CAN_PART, "dropping"),
  deed("back", "Cancel"),
}

local function howMany(dialog, verb, label)
  dialog.as, dialog.title, dialog.width, dialog.gap, dialog.cancel = "item", bind "items[item].name", 200, 2, "never"
  table.insert(dialog, view.stepper { id = "count", text = "How many", max = bind(SPARE) })
  table.insert(dialog, view.row {
    view.button { label, id = verb, focus = true, grow = 1 }, view.button { "Cancel", id = "never", grow = 1 },
  })
  return view.dialog(dialog)
end

local dropping = howMany({ id = "dropping", with = itemIn "deeds" }, "drop", "Drop")
local giving = howMany({
  when = "giving", with = "giving.item",
  view.list {
    id = "friend", each = "giving.friends", as = "name", text = "Give",
    view.text { view.plain(bind "name"), id = bind "name", lines = 1 },
  },
}, "give", "Give")

---The item that they are being asked whom to give to.
Player.giving = false

local function offer(player, item)
  local names = {}
  for i, friend in ipairs(item and trade.friendsNear(player) or {}) do names[i] = friend.name end
  if item and not names[1] then player:notify(trade.NOBODY_NEAR) end
  player.giving = names[1] and item or false
  player:show("giving", names[1] and { item = item, friends = names })
end

local function hear(player, choice, values, list)
  local function command(verb, id) onClientCommand(player.client, verb, id, values.friend or "", values.count or 1) end
  if player.giving then
    if list or choice == "give" then command("give", player.giving) end
    return offer(player, nil)
  end
  local worn = values.deeds == "worn" and sheets.of(player).gear[values.worn]
  local item = worn or values.deeds == "carried" and values.carried or values.deeds == "purse" and "gold"
  if not item then return end
  if choice == "offer" then return offer(player, item) end
  if choice == "unpick" then return command("pickQuick", "") end
  command(choice, item)
end

showing.defineStock("bag", "page.bag", view.row {
  title = "Bag", key = "bag", order = -3, width = 420, height = 216, gap = 6, folds = true,
  view.row { grow = 15, gap = 6, hero, cells }, card, deeds, dropping, giving,
}, hear)

Player.bagListing, Player.listedGear, Player.listedRevision = false, {}, 0

-- What is worn shows above instead, unless there is a spare.
local function rowFor(player, id)
  local isWorn = player.listedGear[catalog.items.byId[id].slot] == id
  return id ~= "gold" and (player.holdings[id] or 0) > (isWorn and 1 or 0) and id or nil
end

hooks.on("onBagChanged", function(player, held, changes)
  if player.listedRevision == catalog.revision and #changes <= EDITS_MAX then
    for _, change in ipairs(changes) do player.bagListing:update(change.id) end
  else
    player.bagListing, player.listedRevision = Listing.show(player, "bagRows", rowFor, held), catalog.revision
  end
end)

hooks.on("onSheetChanged", function(player, sheet)
  local before = player.listedGear
  player.listedGear = sheet.gear
  if before == sheet.gear or not player.bagListing then return end
  for _, gear in ipairs { before, sheet.gear } do
    for _, id in pairs(gear) do player.bagListing:update(id) end
  end
end)
