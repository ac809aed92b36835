-- All about one item: what it is and does, and how it compares with what is worn.

local view = import("rules/views/elements.lua")
local parts = import("rules/views/parts.lua")
local bind, small = view.bind, parts.small

local WORN = "items[gear[it.slot]]"

local function kind(words, when)
  return small { words, when = when, colour = "dim", lines = 1 }
end

local kinds = view.column {
  gap = 0,
  view.column {
    each = "slots", as = "slot",
    kind(bind "slot.name", "slot.id == it.slot and it ~= " .. WORN),
    kind({ "{slot}, worn", slot = { bind "slot.name" } }, "slot.id == it.slot and it == " .. WORN),
  },
  kind("Tool, shared by all", "it.tool"),
  kind("Key item, shared by all", "it.key and not it.tool"),
  kind("Can be used", "not it.slot and not it.key and it.usable"),
  kind("Item", "not it.slot and not it.key and not it.usable"),
}

local comparison = view.column {
  when = ("%s and it ~= %s"):format(WORN, WORN), with = WORN, as = "old", gap = 0,
  small { { "In place of {item}:", item = { bind "old.name" } }, colour = "accent" },
  parts.statLines("((it.stats[stat.id] or 0) - (old.stats[stat.id] or 0))", true),
  small { "The same stats", when = "it.likeness == old.likeness", colour = "pale" },
  view.column {
    each = "old.effects", as = "effect", gap = 0,
    small { { "▼ Loses: {effect}", effect = { bind "effect" } }, colour = "bad" },
  },
}

---@param id string a formula that gives the item's id
---@return Element
return function(id)
  return parts.card(("items[%s]"):format(id), kinds, {
    view.column { when = "#it.stats > 0", parts.statLines "(it.stats[stat.id] or 0)" },
    view.column {
      when = "#it.effects > 0", each = "it.effects", as = "effect", small { bind "effect", colour = "magic" },
    },
    comparison,
  })
end
