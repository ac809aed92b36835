-- What the stock screens have in common.

local view = import("rules/views/elements.lua")
local bind = view.bind

local parts = {}

---@param fields TextElement
---@return Element
function parts.small(fields)
  fields.size = "small"
  return view.text(fields)
end

---@param definition string a formula that gives an item, a skill or the like
---@param fields? PictureElement
---@return Element
function parts.icon(definition, fields)
  fields = fields or {}
  fields[1], fields.width, fields.height = bind(("'icons/' .. (%s.icon or 'unknown')"):format(definition)), 16, 16
  return view.picture(fields)
end

---How many there are, for the corner of a slot.
---@param count string a formula
---@param above integer it is shown only when there are more
---@return Element
function parts.count(count, above)
  return parts.small {
    bind(("%s > 99 and '99+' or %s"):format(count, count)), when = ("%s > %d"):format(count, above),
    anchor = "bottom-right", height = 10, indent = 2, outlined = true,
  }
end

---@param amount string a formula
---@param colour? Colour|Binding
---@return Element
function parts.money(amount, colour)
  local figure = view.text { bind(amount), colour = colour or "accent", lines = 1 }
  return view.row { gap = 2, figure, parts.icon "items.gold" }
end

---@param amount string a formula over `stat`, an entry of `statNames`
---@return Binding shown rounded, and in percent if the stat is
function parts.statAmount(amount)
  return bind(("floor(%s * (stat.percent and 1000 or 10) + 0.5) / 10"):format(amount))
end

parts.STAT_UNIT = bind "stat.percent and '%' or ''"

---A line for each stat that changes.
---@param change string a formula over `stat`
---@param compares? boolean marks each as a gain or a loss
---@return Element
function parts.statLines(change, compares)
  local gains = ("(%s > 0) ~= (stat.unwanted == true)"):format(change)
  return view.column {
    each = "statNames", as = "stat", gap = 0,
    parts.small {
      {
        "{mark}{stat} {sign}{amount}{unit}", stat = { bind "stat.name" }, amount = parts.statAmount(change),
        mark = compares and bind(gains .. " and '▲ ' or '▼ '") or "",
        sign = bind(change .. " > 0 and '+' or ''"), unit = parts.STAT_UNIT,
      },
      when = change .. " ~= 0", colour = bind(("%s and '%s' or 'bad'"):format(gains, compares and "good" or "text")),
    },
  }
end

---The frame beside a list, which tells all about one thing.
---@param definition string a formula that gives it, which is then `it`
---@param kind Element the line under its name
---@param details BoxElement what follows its description
---@return Element
function parts.card(definition, kind, details)
  table.insert(details, 1, parts.small { bind "it.description", when = "it.description", colour = "pale" })
  -- Its id changes with the thing, so that each begins at its top.
  details.id, details.scroll, details.gap = bind "it.icon", true, 3
  return view.column {
    with = definition, as = "it", grow = 9, frame = "ui/slot", padding = 5, indent = 1, gap = 3,
    view.row {
      when = "it", parts.icon "it",
      view.column { grow = 1, gap = 0, view.text { bind "it.name", colour = "accent", lines = 1 }, kind },
    },
    view.row { when = "it", height = 1, fill = "#4b4a63" },
    view.column(details),
  }
end

return parts
