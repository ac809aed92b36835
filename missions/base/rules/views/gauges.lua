-- The stock HUD's top left corner: a player's health and mana, their buffs, and their friends.

local view = import("rules/views/elements.lua")
local showing = import("rules/views/showing.lua")
local bind = view.bind

local function pool(id, most, fields)
  local now = "vitals.stats." .. id
  most, fields.when = "vitals.stats." .. most, "pools." .. id
  fields.colour, fields.tooltip = bind(fields.when .. ".colour"), bind(fields.when .. ".name")
  fields.value, fields.max = bind(now), bind(most)
  fields.text = { "{now} / {most}", now = bind("ceil(" .. now .. ")"), most = bind("floor(" .. most .. ")") }
  return view.gauge(fields)
end

showing.defineStock("vitals", "hud.vitals", view.row {
  when = "vitals.stats", order = -3, width = 104, height = 26, gap = 1,
  view.stack {
    width = 26, frame = "ui/slot", padding = 0,
    view.picture { bind "me.sprite", portrait = true, padding = 2, width = 26, height = 26 },
    view.text {
      bind "vitals.level", anchor = "bottom-right", indent = 2, height = 9, size = "small", colour = "accent",
      bold = true, outlined = true,
    },
  },
  view.column {
    grow = 1, gap = 0,
    pool("hp", "maxHp", { height = 11, warn = 0.25 }),
    pool("mp", "maxMp", { height = 10 }),
    view.gauge { value = bind "vitals.xp", max = bind "vitals.xpNext", height = 5, colour = "accent" },
  },
})

local LEFT = "max(0, buff.seconds - age('effects'))"

showing.defineStock("effects", "hud.effects", view.grid {
  each = "effects", as = "buff", limit = 15, columns = 5, order = -2,
  view.column {
    frame = "backing", padding = 0, gap = 0, width = 18, height = 27,
    tooltip = {
      "{name}\n{description}", name = { bind "buffs[buff.id].name" },
      description = { bind "buffs[buff.id].description" },
    },
    view.stack {
      height = 18,
      view.picture { bind "'icons/' .. (buffs[buff.id].icon or 'unknown')", width = 16, height = 16 },
      view.picture { bind "buffs[buff.id].harmful and 'ui/harmful' or 'ui/helpful'", anchor = "top-left" },
      view.text {
        bind "buff.stacks", when = "buff.stacks > 1", anchor = "bottom-right", height = 8, size = "small", bold = true,
        outlined = true,
      },
    },
    view.text {
      bind(("%s > 99 and ceil(%s / 60) .. '′' or ceil(%s)"):format(LEFT, LEFT, LEFT)), when = "buff.seconds > 0",
      height = 9, size = "small", align = "centre", colour = bind "buffs[buff.id].harmful and 'bad' or 'good'",
    },
  },
})

showing.defineStock("party", "hud.party", view.column {
  each = "party", as = "friend", limit = 8, gap = 1, order = -1,
  view.column {
    frame = "backing", width = 72, padding = 1, indent = 1, gap = 0,
    view.row {
      indent = 1, gap = 1,
      view.text {
        view.plain(bind "friend.name"), grow = 1, lines = 1, size = "small", bold = true,
        colour = bind "friend.health <= 0 and 'bad' or friend.map == me.map and 'text' or 'pale'",
      },
      view.text { "×", when = "friend.health <= 0", size = "small", colour = "bad", bold = true },
      view.picture { "ui/map_door", when = "friend.map ~= me.map" },
    },
    view.gauge {
      value = bind "friend.health or 1", height = 4, colour = bind "friend.map == me.map and 'good' or 'dim'",
    },
  },
})
