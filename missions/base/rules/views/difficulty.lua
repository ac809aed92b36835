-- The stock page on which a player sets their own difficulty.

local view = import("rules/views/elements.lua")
local difficulty = import("rules/growth/difficulty.lua")
local showing = import("rules/views/showing.lua")
local bind = view.bind

local CURRENT = "(growth.difficulty or 'normal')"

local levels, descriptions = { id = "level", value = bind(CURRENT) }, { height = 36 }
for i, level in ipairs(difficulty.all) do
  levels[i] = view.row {
    id = level.id,
    view.text { level.name, grow = 1 },
    view.text { "✓", when = ("%s == '%s'"):format(CURRENT, level.id), colour = "good" },
  }
  descriptions[i] = view.text { level.description, when = ("level == '%s'"):format(level.id), size = "small" }
end

showing.defineStock("difficulty", "page.difficulty", view.column {
  title = "Difficulty", order = 9, width = 200,
  view.list(levels),
  view.column(descriptions),
  view.text { "It is yours alone: each friend chooses their own.", size = "small", colour = "dim" },
}, function(player, choice) onClientCommand(player.client, "difficulty", choice, "", 0) end)
showing.stock("page.difficulty").anyTime = true
