-- The stock journal: the quests, and beside them what to do now and what has happened so far.

local catalog = import("rules/core/catalog.lua")
local view = import("rules/views/elements.lua")
local showing = import("rules/views/showing.lua")
local bind = view.bind

local function section(heading, lines, line)
  return view.column {
    when = "#" .. lines .. " > 0", gap = 2,
    view.row { height = 2 },
    view.text { heading, size = "small", colour = "accent" },
    view.column { each = lines, as = "line", gap = 2, view.text { line, size = "small", colour = "pale" } },
  }
end

local quests = view.list {
  id = "quests", each = "journal", as = "quest", text = "Track", grow = 2, fill = "#332b4560",
  view.row {
    id = bind "quest.id", indent = 1, gap = 0,
    view.text {
      bind "quest.failed and '×' or quest.done and '✓' or quest.main and '◆' or '◇'", width = 11, size = "small",
      colour = bind "quest.failed and 'bad' or quest.done and 'good' or 'accent'",
    },
    view.text { bind "quest.title", grow = 1, lines = 1, colour = bind "quest.done and 'dim' or 'text'" },
    view.picture { "ui/map_goal", when = "quest.id == journal[guide.row or 1].id and not quest.done" },
  },
}

local PART_COLOUR = bind "part.count == part.total and 'good' or 'text'"

-- Its id changes with the quest, so that each begins at its top.
local story = view.column {
  id = bind "quest.id", grow = 3, scroll = true, frame = "ui/slot", padding = 6, indent = 2,
  view.column {
    gap = 0,
    view.text { bind "quest.title", colour = "accent", bold = true },
    view.text { "Main story", when = "quest.main", size = "small", colour = "dim" },
    view.text { "Side quest", when = "not quest.main", size = "small", colour = "dim" },
  },
  view.text { "Failed", when = "quest.failed", colour = "bad" },
  view.text { "Completed", when = "quest.done and not quest.failed", colour = "good" },
  view.text { bind "quest.objective", when = "not quest.done and not quest.isPart" },
  view.column {
    when = "quest.parts", each = "quest.parts", as = "part", gap = 2,
    view.row {
      gap = 0,
      view.text { bind "part.count == part.total and '✓' or '◇'", width = 11, size = "small", colour = PART_COLOUR },
      view.text { bind "part.text", grow = 1, size = "small", colour = PART_COLOUR },
      view.text { bind "part.count .. ' / ' .. part.total", when = "part.total > 1", size = "small" },
    },
  },
  section("The story so far", "quest.recap", bind "line"),
  section("Steps taken", "quest.past", { "✓ {step}", step = { bind "line" } }),
}

showing.defineStock("journal", "page.journal", view.stack {
  title = "Journal", key = "journal", order = -1, width = 420, height = 216,
  view.row { when = "#journal > 0", gap = 6, folds = true, quests, story },
  view.row {
    when = "#journal == 0", folds = true,
    view.text { "Nothing yet. Talk to the people you meet.", grow = 1, colour = "dim", align = "centre" },
  },
}, function(player, id)
  local chosen = catalog.quests.byId[id]
  if not chosen then return end
  if chosen:isDone() or chosen:isFailed() then return player:notify("That quest is over.") end
  player:track(id)
end)
