-- What a fallen player sees, and their way back.

local view = import("rules/views/elements.lua")
local hooks = import("rules/core/hooks.lua")
local requests = import("rules/core/requests.lua")
local showing = import("rules/views/showing.lua")
local bind = view.bind

local LEFT = "ceil(vitals.returnSeconds - age('vitals'))"

local function prompt(fields)
  fields.frame, fields.anchor, fields.padding, fields.indent = "backing", "centre", 2, 3
  return view.row(fields)
end

-- Without `pages` it lies on a couch player's card, which has room only at its top.
showing.defineStock("fallen", "hud.fallen", view.column {
  when = "vitals.down", anchor = "left", grow = 1, order = -10, fill = "#30061878", gap = 2,
  view.text { "You have fallen", when = "pages", grow = 3, size = "heading", align = "centre", outlined = true },
  view.column {
    grow = 2, gap = 2,
    prompt { press = "use", view.key { "use", anchor = "centre" }, "Return to the last shrine" },
    prompt {
      when = ("pages and #party > 0 and %s > 0"):format(LEFT),
      view.text { { "A friend can revive you for {seconds} s more", seconds = bind(LEFT) } },
    },
  },
})

hooks.onButtons({ "use" }, function(player) requests.make(player, "respawn") end)
