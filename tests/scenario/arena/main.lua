-- Battles whose numbers are easy to check: no hero hits critically, and no foe has any defence.

defineRole("warrior", { stats = { maxHp = 100, attack = 20, agility = 10 }, attack = function() end })

defineState("dazed", { icon = "stun", turns = 1, harmful = true, skips = true })
defineState("venom", { icon = "poison", turns = 2, harmful = true, drain = 0.1 })
defineState("bold", { icon = "fury", turns = 2, taunts = true })
defineState("spiny", { icon = "fang", turns = 9, thorns = 0.5, endedBy = "flame" })

defineMove("blaze", { icon = "fireball", cost = 2, power = 1, element = "flame", ranged = true })
defineMove("trip", { icon = "snare", state = "dazed" })
defineMove("sting", { icon = "poison", state = "venom" })
defineMove("shout", { icon = "fury", target = "self", state = "bold" })
defineMove("potion", { item = "potion", target = "friend", heal = 0.5 })
defineMove("maul", { power = 4, brokenBy = "flame" })
defineMove("bristle", { target = "self", state = "spiny" })
defineMove("quake", { target = "foes", power = 50 })

defineFighter("warrior", { moves = { "blaze", "trip", "sting", "shout" } })
defineAlly("cat", { stats = { maxHp = 50, attack = 5 }, when = function() return world.vars.hasCat end })

defineFoe("wolf", { stats = { maxHp = 150, attack = 5, agility = 9 }, xp = 15, drops = { gold = 3, key = 1 } })
defineFoe("boar", { stats = { maxHp = 900, attack = 10, agility = 9 }, habit = { "maul" }, weak = { "flame" } })
defineFoe("toad", { stats = { maxHp = 900, agility = 30 }, habit = { "bristle" }, resists = { "dazed" } })
defineFoe("stone_lion", { stats = { maxHp = 900, attack = 10, agility = 9 }, habit = { "quake" } })

for _, foe in ipairs { "wolf", "boar", "toad", "stone_lion" } do
  defineBattle(foe, { foes = { foe } })
  scripts[foe] = function(_, party)
    if party:battle(foe) then world:add("wins", 1) end
  end
end
