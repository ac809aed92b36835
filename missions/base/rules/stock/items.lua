-- Items that any mission may use, or define afresh.

-- Gear with triggers.

defineItem("spring_pendant", {
  name = "Spring pendant", slot = "charm", price = 90, stats = { maxMp = 10 },
  triggers = { {
    event = "cast", chance = 0.05, text = "Casting a skill has a 5% chance to restore 1% of your mana",
    action = function(owner) owner:restoreMana(owner:stat("maxMp") / 100) end,
  } },
})

defineItem("ember_ring", {
  name = "Ember ring", slot = "ring", price = 140, stats = { attack = 1 },
  triggers = { {
    event = "attack", chance = 0.05, buff = "fury", text = "A hit has a 5% chance to give +10 attack for 20 s",
  } },
})

defineItem("focus_charm", {
  name = "Focus charm", slot = "charm", price = 140,
  triggers = { {
    event = "attack", text = "Each hit gives +0.5% critical chance, up to 20 times, until a critical hit",
    action = function(owner, e)
      if e.crit then owner:removeBuff("focus") else owner:addBuff("focus") end
    end,
  } },
})

defineItem("tiger_bracer", {
  name = "Tiger bracer", slot = "ring", price = 160,
  triggers = { {
    event = "attack", buff = "momentum", text = "Each hit gives +10 attack while your attack is 20 or less",
    condition = function(owner) return owner:stat("attack") <= 20 end,
  } },
})

-- Plain gear.

defineItem("wood_sword", { name = "Wooden sword", slot = "weapon", price = 20, stats = { attack = 2 } })
defineItem("iron_sword", { name = "Iron sword", slot = "weapon", price = 90, stats = { attack = 5, defence = 1 } })
defineItem("jade_sword", { name = "Jade sword", slot = "weapon", price = 260, stats = { attack = 9, defence = 2 } })
defineItem("short_bow", { name = "Short bow", slot = "weapon", price = 80, stats = { attack = 4, crit = 0.04 } })
defineItem("horn_bow", { name = "Horn bow", slot = "weapon", price = 250, stats = { attack = 7, crit = 0.08 } })
defineItem("peach_staff", { name = "Peachwood staff", slot = "weapon", price = 80, stats = { attack = 4, maxMp = 15 } })
defineItem("star_staff", { name = "Star staff", slot = "weapon", price = 250, stats = { attack = 8, maxMp = 30 } })
defineItem("cloth_robe", { name = "Cloth robe", slot = "armour", price = 20, stats = { defence = 2 } })
defineItem("leather_vest", { name = "Leather vest", slot = "armour", price = 70, stats = { defence = 4, maxHp = 10 } })
defineItem("scale_armour", { name = "Scale armour", slot = "armour", price = 220, stats = { defence = 8, maxHp = 25 } })
defineItem("mist_cloak", { name = "Mist cloak", slot = "armour", price = 240, stats = { defence = 6, speed = 0.4 } })
defineItem("jade_ring", { name = "Jade ring", slot = "ring", price = 100, stats = { maxHp = 20, defence = 1 } })
defineItem("straw_sandals", { name = "Straw sandals", slot = "feet", price = 30, stats = { speed = 0.4 } })

-- Things to use up.

defineItem("herb", { name = "Mountain herb", price = 4, heal = 15 })
defineItem("dumpling", { name = "Dumpling", price = 8, heal = 15, buff = "regen" })
defineItem("potion", { name = "Potion", price = 15, heal = 50 })
defineItem("big_potion", { name = "Great potion", price = 40, heal = 140 })
defineItem("tea", { name = "Green tea", price = 12, mana = 40 })
defineItem("elixir", { name = "Elixir", price = 120, heal = 500, mana = 500, cures = true })
defineItem("antidote", { name = "Antidote", price = 8, cures = true })
defineItem("wine", { name = "Plum wine", price = 30, buff = "fury" })
defineItem("bomb", {
  name = "Firecracker", description = "Blasts every foe around you.", price = 25,
  use = function(player) player:blast { radius = 3, power = 2.5, push = 2, effect = "fire", sound = "slam" } end,
})

defineItem("key", { name = "Old key", key = true })
