-- The staff and the vegetables. Each has one habit, which its description gives away.

defineState("scalded", { name = "Scalded", icon = "hot", harmful = true, turns = 2, drain = 0.08 })
defineState("red_hot", { name = "Red hot", icon = "hot", turns = 2, thorns = 0.7, endedBy = "cold" })
defineState("shut", { name = "Shut tight", icon = "shield", turns = 2, scale = { harm = 0.25 }, endedBy = "thump" })
defineState("held", { name = "Held up", icon = "dazed", harmful = true, turns = 1, skips = true })

defineMove("snap", { name = "Snap", power = 1 })
defineMove("bump", { name = "Bump", power = 0.9 })
defineMove("ram", { name = "Ram", power = 2.8, brokenBy = "shock" })
defineMove("zip_up", { name = "Zip up", target = "self", state = "shut", sound = "equip" })
defineMove("hot_soup", { name = "Hot soup", power = 0.8, state = "scalded", ranged = true, effect = "soup" })
defineMove("refill", { name = "Refill", target = "friend", heal = 0.15, brokenBy = "shock" })
defineMove("preheat", { name = "Preheat", target = "self", state = "red_hot", effect = "soup" })
defineMove("pop", { name = "Pop up", target = "foes", power = 1.1 })
defineMove("splat", { name = "Splat", power = 0.9, effect = "splat", sound = "splash" })
defineMove("harden", { name = "Harden", target = "self", state = "shut", sound = "equip" })
defineMove("roll", { name = "Roll", target = "foes", power = 2, brokenBy = "cold" })
defineMove("sow", {
  name = "Go to seed", target = "self", effect = "heal", action = function(_, _, battle) battle:summon("tomato") end,
})
defineMove("clamp", { name = "Clamp", power = 0.5, state = "held" })
defineMove("tow", { name = "Tow away", power = 3.2 })
defineMove("towel", { name = "Hot towel", power = 1.1, state = "scalded", ranged = true, effect = "soup" })
defineMove("hold", { name = "Please hold", state = "held", effect = "boost", sound = "quest" })
defineMove("no_entry", { name = "Do not disturb", target = "self", state = "shut", sound = "gate" })
defineMove("service", {
  name = "Room service", target = "self", sound = "bell", action = function(_, _, battle) battle:summon("waiter") end,
})
defineMove("bill", { name = "The bill", target = "foes", power = 2.1, brokenBy = "shock" })
defineMove("check_out", { name = "Check-out time", target = "foes", power = 2, effect = "shock", sound = "zap" })

local function defineStaff(id, foe)
  foe.sprite, foe.portrait = "battle/" .. id, id
  defineFoe(id, foe)
end

defineStaff("porter", {
  name = "Porter", description = "Backs up, then rams. A shock stalls it while it is lining up.",
  stats = { maxHp = 70, attack = 9, defence = 2, agility = 8 }, habit = { "bump", "ram" }, weak = { "shock" },
  xp = 20, drops = { scrap = 1 },
})
defineStaff("suitcase", {
  name = "Suitcase", description = "Unclaimed, and bitter about it. When it zips up, a thump springs the lock.",
  stats = { maxHp = 36, attack = 8, agility = 9 }, habit = { "snap", "snap", "zip_up" }, weak = { "thump" },
  xp = 12, drops = { scrap = 1 },
})
defineStaff("waiter", {
  name = "Waiter", description = "Spills soup on you, and tops up its friends. Deal with it first.",
  stats = { maxHp = 64, attack = 11, defence = 1, agility = 10 }, habit = { "hot_soup", "bump", "refill" },
  weak = { "shock" }, xp = 22, drops = { scrap = 1 },
})
defineStaff("toaster", {
  name = "Toaster", description = "Do not touch it while it is red hot. Cold puts it out.",
  stats = { maxHp = 70, attack = 12, defence = 3, agility = 8 }, habit = { "preheat", "pop" },
  weak = { "cold" }, resists = { "shock" }, xp = 22, drops = { scrap = 1 },
})
defineStaff("tomato", {
  name = "Tomato", description = "Quick, ripe, and picks on the weak. Hates the fridge.", picks = "weakest",
  stats = { maxHp = 38, attack = 11, agility = 13 }, habit = { "splat" }, weak = { "cold" },
  xp = 12, drops = { tomato = 1 },
})
defineStaff("marrow", {
  name = "Gerald", description = "Best in Show. Thump him when he hardens, and chill him before he rolls.",
  stats = { maxHp = 250, attack = 14, defence = 3, agility = 10 }, habit = { "snap", "harden", "sow", "roll" },
  weak = { "cold" }, xp = 70, drops = { rind = 1, tomato = 2 },
})
defineStaff("limpet", {
  name = "Limpet", description = "Came in on a freighter. Hides in its shell, until somebody thumps it.",
  stats = { maxHp = 56, attack = 14, defence = 4, agility = 9 }, habit = { "harden", "snap", "snap" },
  weak = { "thump" }, resists = { "cold" }, xp = 25, drops = { scrap = 1 },
})
defineStaff("warden", {
  name = "Warden", description = "Nothing stops it towing. See whom it has picked, and have them guard.",
  stats = { maxHp = 210, attack = 17, defence = 4, agility = 10 }, habit = { "bump", "tow", "clamp" },
  xp = 80, drops = { scrap = 2, tea = 1 },
})

local COMPOSED, FLUSTERED = { "towel", "no_entry", "service", "bill" }, { "hold", "towel", "check_out" }
defineStaff("manageress", {
  name = "MABEL", description = "A shock makes her lose the bill. At check-out time, everybody should guard.",
  stats = { maxHp = 420, attack = 13, defence = 4, agility = 11 }, xp = 150,
  habit = function(self)
    local moves = self:health() > 0.5 and COMPOSED or FLUSTERED
    return moves[self.turns % #moves + 1]
  end,
})

local function defineTrouble(id, place, opening, foes, onTurn)
  local isBoss = #foes == 1
  defineBattle(id, {
    foes = foes, backdrop = "backdrops/" .. place, opening = opening, onTurn = onTurn, flee = not isBoss,
    music = isBoss and "music/boss" or "music/battle",
  })
end

defineTrouble("porter", "dock", "The porter would like to take your things.", { "porter", "suitcase" },
  function(battle, party)
    local pim, porter = world:object("dock", "pim"), battle.foes[1]
    if battle.turn == 0 then
      party:say(pim, "Attacks and guarding build up {colour:accent}energy{/colour}. The good moves spend it.")
    elseif porter.intent and porter.turns == 1 and not porter.memory.warnedOf then
      porter.memory.warnedOf = true
      party:say(pim, "Look over its head: it means to {colour:bad}ram{/colour}. Shock it first, or guard.")
    end
  end)
defineTrouble("luggage", "dock", "Nobody ever came for them.", { "suitcase", "suitcase", "suitcase" })
defineTrouble("waiter", "diner", "Your server tonight will be hostile.", { "waiter", "toaster" })
defineTrouble("salad", "garden", "A side salad approaches.", { "tomato", "tomato", "tomato", "tomato" })
defineTrouble("marrow", "garden", "Gerald will not be moved.", { "marrow" })
defineTrouble("limpets", "hull", "They are very attached to the place.", { "limpet", "limpet", "limpet" })
defineTrouble("warden", "hull", "You cannot stand there.", { "warden", "limpet" })
defineTrouble("manageress", "office", "You asked to see the manager.", { "manageress" }, function(battle, party)
  local mabel = battle.foes[1]
  if mabel:health() > 0.5 or mabel.memory.flustered then return end
  mabel.memory.flustered = true
  party:say(world:object("office", "manageress"), "I kept the soup warm. Every day! Does Head Office know THAT?")
end)
