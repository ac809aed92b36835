-- The campaign's own items, and its shops. Potions, weapons and the rest of the gear are base's.

-- Key items are in the world's bag: everyone holds them, and nobody can leave with one.

defineItem("tray", { name = "Tray of dumplings", description = "Three bowls. Auntie Lan has counted.", key = true })
defineItem("supper", {
  name = "Old Shen's supper", description = "Wrapped in three cloths. Not for you.", icon = "dumpling", key = true,
})
defineItem("bowl", { name = "Empty bowl", description = "Auntie Lan wants it back.", icon = "tray", key = true })
defineItem("flame", { name = "Hearth flame", description = "Lit from every stove in Reedwater.", key = true })
defineItem("pass", { name = "Elder's pass", description = "One line and four seals.", icon = "scroll", key = true })
defineItem("shrine_key", { name = "Founder's key", description = "As cold as a well in winter.", key = true })
defineItem("letter", { name = "Old Shen's letter", description = "It begins: I did not forget.", key = true })
defineItem("pearl", { name = "Dragon's pearl", description = "Held to the ear, it sounds like rain.", key = true })
defineItem("kite", { name = "Goldfish kite", description = "Its name is General.", key = true })
defineItem("axe", { name = "Chai's axe", description = "It answers to Blossom.", key = true })
defineItem("moonwort", { name = "Moonwort", description = "Do not lick.", icon = "herb", key = true })

defineItem("rice_cake", {
  name = "Rice cake", description = "An offering. Nobody minds.", icon = "dumpling", heal = 60,
})

-- What monsters leave. Shops pay half of a price.

defineItem("fang", { name = "Wolf fang", description = "Any shop will buy it.", price = 8 })
defineItem("pelt", { name = "Misty pelt", description = "Never quite dry. Any shop will buy it.", price = 24 })
defineItem("tusk", { name = "Boar tusk", description = "Smith Tie has a use for three.", price = 14 })
defineItem("spirit_dust", { name = "Spirit dust", description = "It hums. Any shop will buy it.", price = 20 })

-- Gear with triggers.

defineItem("bell", {
  name = "Lion's bell", slot = "charm", price = 180, stats = { defence = 2 },
  triggers = { { event = "hurt", chance = 0.2, buff = "shield" } },
})

defineItem("lantern", {
  name = "Keeper's hand lamp", slot = "charm", price = 180, stats = { attack = 2 },
  triggers = { {
    event = "attack", chance = 0.2, text = "A hit has a 20% chance to set the foe burning",
    action = function(owner, e) e.target:addBuff("burn", { from = owner }) end,
  } },
})

defineItem("flute", {
  name = "Reed flute", slot = "charm", price = 80, stats = { maxMp = 5 },
  triggers = { {
    event = "kill", text = "Each kill restores 5 health",
    action = function(owner) owner:heal(5) end,
  } },
})

defineShop("merchant", { title = "Qian's Travelling Goods", goods = { "potion", "tea", "wine", "bomb", "jade_ring" } })
defineShop("stall", { title = "Pang's Stall", goods = { "dumpling", "tea", "bomb", "cloth_robe", "straw_sandals" } })
defineShop("herbalist", { title = "Mo's Remedies", goods = { "herb", "potion", "big_potion", "antidote", "tea" } })
defineShop("smith", {
  title = "Tie's Forge", goods = { "wood_sword", "iron_sword", "short_bow", "peach_staff", "leather_vest" },
})
defineShop("fisher", { title = "Yu's Basket", goods = { "potion", "antidote", "tea", "dumpling" } })
defineShop("hermit", {
  title = "Things Pilgrims Left",
  goods = {
    "jade_sword", "horn_bow", "star_staff", "scale_armour", "mist_cloak", "potion", "big_potion", "tea", "elixir",
  },
})
