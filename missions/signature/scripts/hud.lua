-- What lies over the map: a wrist gauge, a delivery slip and a satchel. Health matters only in battles.

local bind = view.bind

for _, name in ipairs { "minimap", "hotbar", "hints", "effects", "skills", "difficulty" } do
  replaceView(name, false)
end

local TRACKED, CELLS = "journal[guide.row or 1]", {}
for i = 1, 10 do
  CELLS[i] = view.stack {
    width = 5, height = 9,
    fill = bind(("vitals.stats.mp <= %d and 'shade' or vitals.stats.mp < 40 and 'bad' or 'magic'"):format(i * 10 - 10)),
  }
end
CELLS.gap, CELLS.anchor = 1, "centre"

replaceView("vitals", view.row {
  frame = "ui/panel", padding = 5, gap = 3, order = -1,
  view.picture { "icons/air" },
  view.column { gap = 0, view.text { "Oxygen", size = "small", colour = "pale" }, view.row(CELLS) },
})

replaceView("objective", view.row {
  when = ("%s and not %s.done"):format(TRACKED, TRACKED),
  anchor = "top-right", frame = "ui/panel", padding = 5, indent = 2, gap = 3,
  view.picture { "icons/parcel" }, view.text { bind(TRACKED .. ".objective") },
})

local function menuKey(action, title)
  return view.row { press = action, gap = 2, view.key { action }, view.text { title, size = "small", colour = "pale" } }
end

replaceView("keys", view.row {
  when = "pages", anchor = "bottom-right", frame = "ui/slot", padding = 3, indent = 3, gap = 8,
  view.row { each = "pages", as = "page", gap = 8, menuKey(bind "page.key", bind "page.title") },
  menuKey("pause", "Menu"),
})

local function figure(name, formula)
  return view.row { view.text { name, colour = "dim", grow = 1 }, view.text { bind(formula) } }
end

-- Nothing in it is used outside a battle, so it is only for looking at.
replaceView("bag", view.row {
  title = "Satchel", key = "bag", order = -2, width = 340, gap = 8,
  view.list {
    id = "things", each = "bagRows", as = "thing", rows = 8, readOnly = true, width = 170,
    view.row {
      id = bind "thing", view.picture { bind "'icons/' .. items[thing].icon" },
      view.text { bind "items[thing].name", grow = 1 }, view.text { bind "bag[thing]", colour = "accent" },
    },
  },
  view.column {
    grow = 1, gap = 2,
    view.text { bind "items[thing].description", when = "thing", colour = "pale" },
    view.space(),
    view.row {
      view.picture { bind "me.sprite", portrait = true, width = 48, height = 48, anchor = "bottom" },
      view.column {
        grow = 1, gap = 0,
        view.text { bind "vitals.roleName", colour = "accent" },
        figure("Level", "vitals.level"), figure("Health", "vitals.stats.maxHp"),
        figure("Attack", "vitals.stats.attack"), figure("Agility", "vitals.stats.agility"),
      },
    },
  },
})
