-- What those in the Shrine of Trials are shown of an attempt.

local trialView = {}

local function line(icon, words, colour)
  return view.row {
    gap = 2, view.picture { "icons/" .. icon, width = 12, height = 12 },
    view.text { words, size = "small", colour = colour, grow = 1 },
  }
end

local function heading(round, incense, most)
  local row = view.row { gap = 1, view.text { { "Round {n}", n = round }, bold = true, colour = "accent", grow = 1 } }
  for stick = 1, most do row[#row + 1] = view.picture { stick <= incense and "ui/incense" or "ui/incense_spent" } end
  return row
end

local function card(offer, votes)
  return view.column {
    frame = "backing", width = 100, padding = 2, gap = 1,
    view.text { offer.troupe.name, size = "small", bold = true, colour = votes > 0 and "accent" or "text" },
    line(offer.twist.icon, offer.twist.name, "pale"),
    line(offer.boon.icon, { "Win: {boon}", boon = { offer.boon.name } }, "good"),
  }
end

---@param player Player
---@param shown { round: integer, incense: integer, most: integer, twist: Twist?, champion: Object? }?
function trialView.showRound(player, shown)
  local champion = shown and shown.champion
  player:hud("trial", shown and view.column {
    frame = "backing", width = 112, padding = 2, gap = 1,
    heading(shown.round, shown.incense, shown.most),
    shown.twist and line(shown.twist.icon, shown.twist.name, "pale")
    or view.text { "Stand on a plate to choose.", size = "small" },
    champion and view.gauge { value = champion:stat("hp"), max = champion:stat("maxHp"), colour = "bad", height = 6 }
    or false,
  })
end

---@param player Player
---@param offers Offer[]?
---@param votes integer[]?
function trialView.showOffers(player, offers, votes)
  local row = view.row { anchor = "bottom", order = 10, gap = 3 }
  for i, offer in ipairs(offers or {}) do row[i] = card(offer, votes[i]) end
  player:hud("trial_offers", offers and row)
end

return trialView
