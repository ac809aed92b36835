-- The stock views that show the way: the minimap, the objective, a boss's health, and the map page.

local view = import("rules/views/elements.lua")
local showing = import("rules/views/showing.lua")
local bind = view.bind

local TRACKED = "journal[guide.row or 1]"

showing.defineStock("minimap", "hud.minimap", view.map {
  anchor = "top-right", order = -1, width = 72, height = 54, zoom = 2, frame = "ui/slot", padding = 2,
})

showing.defineStock("objective", "hud.objective", view.column {
  when = ("%s and not %s.done and not boss"):format(TRACKED, TRACKED),
  anchor = "top-right", order = -0.5, width = 104, frame = "backing", padding = 2, indent = 2, gap = 0,
  view.text { bind(TRACKED .. ".title"), size = "small", colour = "accent", bold = true, lines = 1 },
  view.text { bind(TRACKED .. ".objective"), size = "small", lines = 4 },
})

showing.defineStock("boss", "hud.boss", view.stack {
  when = "boss", anchor = "top", order = -1, width = 164, fill = "accent", padding = 1,
  view.gauge { value = bind "boss.health", colour = "#d03f3f" },
  view.text {
    bind "boss.name", size = "small", align = "centre", bold = true, outlined = true, padding = 1, lines = 1,
  },
})

local function legend(mark, words)
  local label = view.text { words, size = "small", colour = "pale", lines = 1 }
  return view.row { gap = 2, indent = 3, view.picture("ui/map_" .. mark), label }
end

local places = view.list {
  id = "places", each = "places", as = "place", value = bind "guide.map", readOnly = true, grow = 1,
  fill = "#332b4560",
  view.row {
    id = bind "place.map", indent = 1, gap = 0,
    view.text { bind "place.title", grow = 1, lines = 1, size = "small" },
    view.picture { "ui/map_goal", when = TRACKED .. ".target.map == place.map" },
    view.row {
      each = "party", as = "friend", limit = 3, gap = 0,
      view.picture { "ui/map_friend", when = "friend.map == place.map" },
    },
    view.picture { "ui/map_you", when = "guide.map == place.map" },
  },
}

showing.defineStock("map", "page.map", view.column {
  title = "Map", key = "map", order = -0.5, width = 520, height = 290, gap = 2,
  view.row {
    grow = 1, folds = true, places,
    view.map { bind "place.map", grow = 4, explored = true, labels = true, frame = "ui/slot", padding = 2 },
  },
  view.row {
    gap = 0, folds = true,
    view.row { gap = 0, legend("you", "You"), legend("friend", "Friend"), legend("goal", "Objective") },
    view.row { gap = 0, legend("quest", "Other quest"), legend("door", "Way out"), legend("spot", "Marked spot") },
  },
})
