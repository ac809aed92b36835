-- The couriers, the two who join them, and their moves. Between them, the allies have all three elements.

defineState("wet", { name = "Wet", harmful = true, turns = 2, scale = { harm = 1.3 } })
defineState("chilled", { name = "Chilled", icon = "down", harmful = true, turns = 2, scale = { agility = 0.7 } })
defineState("loud", { name = "Loud", icon = "shout", turns = 3, taunts = true, scale = { harm = 0.6 } })
defineState("fizzy", { name = "Fizzy", icon = "up", turns = 3, scale = { attack = 1.35, agility = 1.25 } })

defineMove("heave", {
  name = "Heave", description = "A hard thump, which puts a foe's turn back.", icon = "thump",
  cost = 2, power = 1.5, element = "thump", delay = 0.3,
})
defineMove("over_here", {
  name = "Over here!", description = "Draws single blows to you, and softens them.", icon = "shout",
  cost = 1, target = "self", state = "loud", effect = "boost",
})
defineMove("this_way_up", {
  name = "Drop kick", description = "Thumps every foe. As with parcels.", icon = "parcel",
  cost = 4, target = "foes", power = 1.6, element = "thump",
})

defineMove("zap", {
  name = "Zap", description = "Shocks one foe.", icon = "shock",
  cost = 2, power = 1.6, element = "shock", ranged = true, effect = "shock", sound = "zap",
})
defineMove("jump_start", {
  name = "Top up", description = "Gives a friend 3 energy.", icon = "jump_lead",
  cost = 1, target = "friend", energy = 3, effect = "boost",
})
defineMove("overload", {
  name = "Overload", description = "Shocks every foe, twice.", icon = "dazed",
  cost = 4, target = "foes", power = 0.8, hits = 2, element = "shock", effect = "shock", sound = "zap",
})

defineMove("cold_pack", {
  name = "Cold pack", description = "Chills one foe, whose turns then come later.", icon = "cold",
  cost = 2, power = 1.4, element = "cold", state = "chilled", ranged = true, effect = "frost", sound = "frost",
})
defineMove("first_aid", {
  name = "First aid", description = "Heals and cures one friend.", icon = "plaster",
  cost = 2, target = "friend", heal = 0.55, cures = true,
})
defineMove("tea_break", {
  name = "Tea break", description = "Heals everyone, and gives them 1 energy.", icon = "tea",
  cost = 4, target = "friends", heal = 0.4, energy = 1,
})

defineMove("static", {
  name = "Static", description = "Forty-one years of carpet, in one shock.", icon = "shock",
  cost = 2, power = 1.4, element = "shock", effect = "shock", sound = "zap",
})
defineMove("wet_floor", {
  name = "Wet floor", description = "Soaks every foe, so that they take more harm.", icon = "wet",
  cost = 2, target = "foes", state = "wet", effect = "splash", sound = "splash",
})
defineMove("polish", {
  name = "Polish", description = "Buffs the dents out of one friend.", icon = "plaster",
  cost = 2, target = "friend", heal = 0.4, cures = true,
})

defineMove("dispense", {
  name = "Dispense", description = "A can, at speed. It thumps.", icon = "thump",
  cost = 2, power = 1.5, element = "thump", ranged = true,
})
defineMove("ice_cold", {
  name = "Ice cold", description = "Sprays every foe with cold.", icon = "cold",
  cost = 3, target = "foes", power = 0.9, element = "cold", effect = "frost", sound = "frost",
})
defineMove("sugar_rush", {
  name = "Sugar rush", description = "Makes a friend stronger and quicker.", icon = "can",
  cost = 2, target = "friend", state = "fizzy", effect = "boost",
})

local function defineCourier(id, role, moves)
  role.stats.maxMp, role.stats.crit, role.growth = 100, 0.06, { maxHp = 8, attack = 1.5, defence = 0.5 }
  role.attack = function() end -- out of a battle, there is nothing to hit
  defineRole(id, role)
  defineFighter(id, { sprite = "battle/{look}", moves = { moves[1], moves[2], { moves[3], level = 3 } } })
end

defineCourier("loader", {
  name = "Loader", description = "Lifts things, and puts them down on other things. Takes the blows for friends.",
  icon = "thump", stats = { maxHp = 76, attack = 13, defence = 4, agility = 9 },
}, { "heave", "over_here", "this_way_up" })
defineCourier("sparks", {
  name = "Sparks", description = "Keeps the van running. Quick, shocking, and not very well insulated.",
  icon = "shock", stats = { maxHp = 56, attack = 13, defence = 2, agility = 12 },
}, { "zap", "jump_start", "overload" })
defineCourier("medic", {
  name = "Medic", description = "Did the afternoon course. Chills foes, patches friends and carries the flask.",
  icon = "plaster", stats = { maxHp = 64, attack = 12, defence = 3, agility = 10 },
}, { "cold_pack", "first_aid", "tea_break" })

offerRoles { "loader", "sparks", "medic" }
defineLooks {
  sprite = "crew/{role}_{head}",
  { "head", name = "In the helmet", options = {
    { "bob", name = "Bob" }, { "curls", name = "Curls" }, { "quiff", name = "Quiff" }, { "buns", name = "Buns" },
  } },
}

local function defineFollower(id, name, smallTalk)
  defineCharacter(id, {
    name = name, stats = { maxHp = 1 }, attacks = {}, talk = function(self, player) player:say(self, smallTalk) end,
  })
end

defineFollower("pim", "Pim", "Do not mind me. I am just enjoying where you have walked.")
defineFollower("fizz", "Mr Fizz", "Might I tempt you to a Lemon Comet? It has been maturing for forty-one years.")

defineAlly("pim", {
  name = "Pim", sprite = "battle/pim", portrait = "pim", moves = { "static", "wet_floor", "polish" },
  stats = { maxHp = 52, attack = 10, defence = 3, agility = 11 }, growth = { maxHp = 7, attack = 1.2 },
  when = function() return world:hasCompanion("pim") end,
})
defineAlly("fizz", {
  name = "Mr Fizz", sprite = "battle/fizz", portrait = "fizz", moves = { "dispense", "ice_cold", "sugar_rush" },
  stats = { maxHp = 72, attack = 12, defence = 5, agility = 8 }, growth = { maxHp = 8, attack = 1.4 },
  when = function() return world:hasCompanion("fizz") end,
})
