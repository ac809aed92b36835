-- The battle screen: one view, bound to the panel that stage.lua keeps. In its formulas `f` is a fighter.

local bind = view.bind

local screen = { DESK_WIDTH = 212, DESK_HEIGHT = 76, DESK_X = -92, FOOTER = 19, CAPTION_TOP = 35 }

local FIGURE_ROOM = 200 -- a box that any figure fits in, whose bottom is at their feet
local BEAT, CLOCK = "age('battle')", "age('battleBegan')"

-- From 1 down to 0 over the first part of a beat.
local function fading(seconds)
  return ("max(0, 1 - %s / %g)"):format(BEAT, seconds)
end

local function shaking(condition, reach)
  return ("(%s and sin(%s * 70) * %g * %s or 0)"):format(condition, BEAT, reach, fading(0.3))
end

local X, Y = "f.x + f.dx * " .. fading(0.18), "f.y + f.dy * " .. fading(0.18)
local HP = ("ceil(f.hp + (f.was - f.hp) * %s)"):format(fading(0.4))

local function icon(formula, side, when)
  return view.picture { bind("'icons/' .. " .. formula), width = side, height = side, anchor = "centre", when = when }
end

local function states(side)
  return view.row { each = "f.states", as = "state", gap = 0, anchor = "centre", icon("state.icon", side) }
end

local function body(fields)
  fields[1], fields.zoom, fields.anchor = bind "f.sprite", bind "f.zoom", "bottom"
  fields.facing = bind "f.foe and 'e' or 'w'"
  return view.picture(fields)
end

local function atFeet(children, when)
  children.width, children.height, children.anchor, children.when = FIGURE_ROOM, FIGURE_ROOM, "centre", when
  children.offsetX, children.offsetY = bind(X), bind(("%s - %d"):format(Y, FIGURE_ROOM // 2 - 4))
  return view.stack(children)
end

local IDLE_PHASE = CLOCK .. " * 0.8 + f.y / 9"

local figure = atFeet({
  view.picture { "ui/shadow", zoom = 2, anchor = "bottom", offsetY = 2, when = "f.hp > 0" },
  body {
    motion = bind "f.motion or 'idle'", offsetX = bind(shaking("f.hurt", 5)),
    phase = bind(("f.motion and f.phase + min(%s * 1.6, 0.49) or f.hp > 0 and %s or 0"):format(BEAT, IDLE_PHASE)),
    flash = bind("f.hurt and " .. fading(0.25)),
    opacity = bind(("f.hp > 0 and 1 or max(f.foe and 0 or 0.3, f.was > 0 and %s or 0)"):format(fading(0.65))),
  },
})

-- It rides on an unseen copy of the figure, and so stands just over its head.
local intent = view.column {
  anchor = "bottom", gap = 0,
  view.row {
    when = "f.intent and not f.active and not f.number and not f.note and not battle.spoils",
    anchor = "centre", frame = "backing", padding = 1, indent = 2, gap = 1,
    view.column {
      gap = 0,
      view.text {
        bind "f.intent.name", size = "small", align = "centre", colour = bind "f.intent.heavy and 'bad' or 'text'",
      },
      view.text {
        { "At {name}", name = { bind "f.intent.at" } }, when = "f.intent.at", size = "small", align = "centre",
        colour = "dim",
      },
      view.text { "At everyone", when = "f.intent.atAll", size = "small", align = "centre", colour = "dim" },
    },
    icon("f.intent.brokenBy", 16, "f.intent.brokenBy"),
  },
  body { opacity = 0 },
}

-- Tells foes of one kind apart.
local letter = view.text {
  bind "f.letter", when = "f.letter", size = "small", anchor = "bottom-right", fill = "ink", indent = 1,
}

local foeGauge = view.row {
  anchor = "bottom", offsetY = 8, gap = 1, height = 12, letter,
  view.gauge { value = bind(HP), max = bind "f.max", width = 36, colour = "bad", anchor = "centre" },
  states(12),
}

local HOP = ("-30 - abs(sin(min(%s * 9, 3.14))) * 14"):format(BEAT)
local blow = atFeet {
  view.picture {
    "ui/marker", when = "f.active and not f.foe and not f.motion", anchor = "bottom",
    offsetY = bind(("sin(%s * 8) * 2 - 60"):format(CLOCK)),
  },
  view.picture {
    bind "'effects/' .. f.effect", when = ("f.effect and %s < 0.4"):format(BEAT), phase = bind(BEAT .. " / 0.4"),
    anchor = "bottom", offsetY = -4,
  },
  view.column {
    when = "f.note or f.number", anchor = "bottom", gap = 0, offsetY = bind(HOP), frame = "backing", padding = 1,
    indent = 2,
    view.text { bind "f.note", when = "f.note", align = "centre", colour = bind "f.colour", outlined = true },
    view.text {
      bind "f.number", when = "f.number", size = "heading", align = "centre", colour = bind "f.colour", outlined = true,
    },
  },
}

local function layer(...)
  return view.stack { each = "battle.fighters", as = "f", ... }
end

---Makes a fighter glow, and points at it.
---@param index integer among the panel's `fighters`
---@param when string
---@return Element
function screen.pointAt(index, when)
  return layer(atFeet({
    body { phase = bind("f.hp > 0 and " .. IDLE_PHASE), flash = bind(("0.25 + sin(%s * 8) * 0.2"):format(CLOCK)) },
    view.picture {
      "ui/cursor", zoom = 2, anchor = "bottom", offsetY = -16, offsetX = bind(("sin(%s * 8) * 2 - 28"):format(CLOCK)),
    },
  }, ("f == battle.fighters[%d] and %s"):format(index, when)))
end

-- Repeats an element for the fighters that one of the panel's lists of indexes names.
local function forEach(list, fields, element)
  fields.each, fields.as = list, "i"
  fields[1] = view.stack { each = "battle.fighters", as = "f", element }
  element.when = "f == battle.fighters[i]" .. (element.when and " and " .. element.when or "")
  return fields
end

local turnOrder = view.row {
  anchor = "top", offsetY = 3, frame = "backing", padding = 1, indent = 3, gap = 3, when = "#battle.order > 0",
  view.text { "Turns", size = "small", colour = "dim", anchor = "centre" },
  view.row(forEach("battle.order", { gap = 2 }, view.stack {
    fill = bind "f.foe and 'bad' or 'magic'", padding = 1,
    view.stack { fill = "shade", view.picture { bind "f.face", portrait = true, width = 24, height = 24 }, letter },
  })),
}

---The strip under the order of turns.
---@param words Text|Binding
---@param when? string
---@return Element
function screen.caption(words, when)
  return view.column {
    anchor = "top", offsetY = screen.CAPTION_TOP, frame = "backing", padding = 2, indent = 6, when = when,
    view.text { words, align = "centre" },
  }
end

---The panel at the bottom left, in which the commands go.
---@param children BoxElement
---@return Element
function screen.desk(children)
  children.frame, children.padding, children.anchor = "ui/panel", 6, "bottom"
  children.width, children.height, children.gap = screen.DESK_WIDTH, screen.DESK_HEIGHT, children.gap or 1
  children.offsetX, children.offsetY = screen.DESK_X, -screen.FOOTER
  return view.column(children)
end

local foeList = screen.desk(forEach("battle.foes", { gap = 0, when = "not dialogue" }, view.row {
  when = "f.hp > 0", height = 16, indent = 2,
  view.text { bind "f.name", grow = 1, lines = 1, colour = bind "f.active and 'accent' or 'text'" },
  view.text { "Weak to", when = "#f.weak > 0", size = "small", colour = "dim" },
  view.row { each = "f.weak", as = "element", gap = 0, icon("element", 16) },
}))

local heroList = view.column(forEach("battle.heroes", {
  frame = "ui/panel", padding = 6, gap = 0, width = 396 - screen.DESK_WIDTH - 2, anchor = "bottom",
  height = bind(("max(%d, #battle.heroes * 16 + 12)"):format(screen.DESK_HEIGHT)),
  offsetX = screen.DESK_WIDTH // 2 + 1, offsetY = -screen.FOOTER,
}, view.row {
  height = 16, gap = 2, indent = 2, fill = bind "f.active and 'shade' or nil",
  view.text {
    bind "f.name", grow = 1, lines = 1,
    colour = bind "f.hp == 0 and 'bad' or f.away and 'faint' or f.active and 'accent' or 'text'",
  },
  states(12),
  view.text { bind(HP), width = 18, align = "right" },
  view.gauge {
    value = bind(HP), max = bind "f.max", width = 32, height = 7, anchor = "centre",
    colour = bind "f.hp < f.max * 0.3 and 'bad' or 'good'",
  },
  view.row {
    each = "f.pips", as = "lit", gap = 1, anchor = "centre", fill = "ink", padding = 1,
    view.stack { width = 4, height = 7, fill = bind "lit and 'accent' or 'shade'" },
  },
}))

local spoils = view.column {
  when = "battle.spoils", anchor = "centre", frame = "ui/panel", indent = 12, gap = 2,
  offsetX = -70, offsetY = bind("-20 - 30 * " .. fading(0.2)),
  view.text { "Victory!", size = "heading", colour = "accent", align = "centre" },
  view.column { each = "battle.spoils", as = "line", gap = 1, view.text { bind "line", align = "centre" } },
}

screen.view = view.stack {
  when = "battle", over = true, anchor = "centre", grow = 1, order = 100, fill = "shade",
  view.stack {
    offsetY = bind(shaking("battle.quake", 3)),
    view.picture { bind "battle.backdrop", when = "battle.backdrop", cover = true },
    view.column { when = "not battle.backdrop", view.stack { grow = 1, fill = "ink", opacity = 0.6 }, view.space() },
    layer(figure), layer(atFeet({ intent, foeGauge }, "f.foe and f.hp > 0")), layer(blow),
  },
  turnOrder, screen.caption(bind "battle.message", "battle.message and not dialogue"),
  view.stack { when = "not dialogue.text", foeList, heroList }, spoils,
  view.stack { fill = "ink", opacity = bind(("1 - %s * 3"):format(CLOCK)), when = CLOCK .. " < 0.34" },
}

return screen
