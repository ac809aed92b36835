-- The foot of the stock HUD: what each of a player's buttons does. A click on one presses it.

local view = import("rules/views/elements.lua")
local loadout = import("rules/growth/loadout.lua")
local parts = import("rules/views/parts.lua")
local showing = import("rules/views/showing.lua")
local bind, small = view.bind, parts.small

local SIDE, INSIDE = 24, 20
local SHADE = "#1b1528cc"

local function slot(action, fields, face)
  face.frame, face.padding, face.width, face.height, face.anchor = "ui/slot", 0, SIDE, SIDE, "top"
  fields[1], fields[2] = view.stack(face), view.key { action, anchor = "top", offsetY = -3 }
  fields.press, fields.gap = action, 0
  return view.column(fields)
end

local function about(definition)
  return {
    "{name}\n{description}", name = { bind(definition .. ".name") },
    description = { bind(definition .. ".description") },
  }
end

---@param entry string a formula that gives what `skills.describe` does
---@param panel string where that is
local function skillSlot(action, entry, panel)
  local left = ("(entry.ready - age('%s'))"):format(panel)
  local waits, skill = ("not entry.locked and %s > 0"):format(left), "skills[entry.id]"
  local share = ("min(1, %s / max(%s.cooldown, entry.ready))"):format(left, skill)
  local lacks = ("not entry.locked and %s <= 0 and vitals.stats.mp < %s.mana"):format(left, skill)
  return slot(action, { when = entry, with = entry, as = "entry", tooltip = about(skill) }, {
    parts.icon(skill),
    view.stack {
      width = INSIDE, height = INSIDE,
      view.stack {
        when = "entry.locked", fill = SHADE,
        small { { "Lv {level}", level = bind "entry.locked" }, colour = "dim", align = "centre", lines = 1 },
      },
      view.row {
        when = waits, fill = SHADE, anchor = "bottom", width = INSIDE,
        height = bind(("ceil(%d * %s)"):format(INSIDE, share)),
      },
      view.text { bind("ceil" .. left), when = waits, align = "centre", bold = true, outlined = true, lines = 1 },
      view.stack {
        when = lacks, fill = "#1c2c68b0", view.picture { bind(skill .. ".cost.picture"), width = 9, height = 9 },
      },
    },
  })
end

-- Where friends share the window there is no list of `pages`, and a tool takes the room of what never changes.
local HAS_ROOM = "pages or not belt.tool"

-- In a corner, since doors and the player who walks to them are in the middle of an edge.
local bar = {
  when = "vitals", anchor = "bottom-left", order = -9, gap = 3, offsetY = 5,
  slot("attack", { when = HAS_ROOM }, { view.picture { "icons/attack", width = 16, height = 16 } }),
  slot("dodge", { when = HAS_ROOM }, { view.picture { "icons/dodge", width = 16, height = 16 } }),
}
for button = 1, loadout.BUTTONS do
  table.insert(bar, skillSlot("skill" .. button, ("hotbar[%d]"):format(button), "hotbar"))
end
table.insert(bar, slot("quickUse", { when = "belt.quick", tooltip = about "items[belt.quick]" }, {
  parts.icon "items[belt.quick]", parts.count("bag[belt.quick]", 0),
}))
table.insert(bar, skillSlot("tool", "belt.tool", "belt"))
table.insert(bar, view.column {
  when = "belt.tools > 1", press = "nextTool", gap = 0, tooltip = "Next tool",
  view.text { "»", height = SIDE, align = "centre", colour = "accent", bold = true, outlined = true },
  view.key { "nextTool", anchor = "top", offsetY = -3 },
})
table.insert(bar, slot("skills", { when = "pages and growth.points > 0", tooltip = "Talents" }, {
  view.picture { "icons/talent", width = 16, height = 16 }, parts.count("growth.points", 0),
}))

showing.defineStock("hotbar", "hud.hotbar", view.row(bar))

local function menuKey(action, title)
  return view.row { press = action, gap = 2, indent = 1, small { title, lines = 1 }, view.space(), view.key { action } }
end

showing.defineStock("keys", "hud.keys", view.column {
  when = "pages", anchor = "bottom-right", order = -9, frame = "backing", padding = 2, gap = 1, offsetY = 2,
  view.column { each = "pages", as = "page", gap = 1, menuKey(bind "page.key", bind "page.title") },
  menuKey("pause", "Menu"),
})
