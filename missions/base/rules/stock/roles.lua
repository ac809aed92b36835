-- The three starting roles and their skills.

local moves = import("rules/stock/moves.lua")
local trees = import("rules/stock/talents.lua")

defineRole("warrior", {
  name = "Warrior", weapon = "hero/weapon_warrior", icon = "warrior",
  suits = { "wood_sword", "iron_sword", "jade_sword" },
  description = "Stands in front with a sword. Cleaves through packs, charges in and shrugs off blows.",
  stats = { maxHp = 100, maxMp = 30, attack = 10, defence = 4, crit = 0.05 },
  growth = { maxHp = 12, maxMp = 3, attack = 1.5, defence = 0.8 },
  moves = moves.warrior,
  skills = {
    { "cleave" }, { "charge", level = 2 }, { "iron_skin", level = 4 },
    { "whirlwind", level = 6 }, { "war_cry", level = 8 }, { "quake", level = 10 },
  },
  talents = trees.warrior,
})

defineSkill("cleave", {
  name = "Cleave", description = "Strikes everything around you, and knocks it back.", mana = 8, cooldown = 4,
  action = function(caster) caster:blast { radius = 2, power = 1.8, push = 1.5, effect = "ring", sound = "slam" } end,
})
defineSkill("charge", {
  name = "Charge", description = "Rushes ahead, and stuns whatever is in the way.", mana = 8, cooldown = 6,
  action = function(caster) caster:charge { range = 4.5, power = 1.4, buff = "stun", sound = "dodge" } end,
})
defineSkill("iron_skin", {
  name = "Iron skin", description = "Shields you and the friends beside you for a while.", mana = 12, cooldown = 16,
  action = function(caster)
    caster:playSound("equip")
    for _, ally in ipairs(caster:allies(3)) do
      ally:addBuff("shield")
      ally:showEffect("ring")
    end
  end,
})

defineRole("archer", {
  name = "Archer", weapon = "hero/weapon_archer", icon = "archer", suits = { "short_bow", "horn_bow" },
  description = "Quick, and deadly from afar. Looses volleys, pierces a whole line and snares whatever comes close.",
  stats = { maxHp = 80, maxMp = 40, attack = 8, defence = 2, crit = 0.12, speed = 4.8 },
  growth = { maxHp = 9, maxMp = 4, attack = 1.3, defence = 0.5, crit = 0.005 },
  moves = moves.archer,
  skills = {
    { "volley" }, { "pierce", level = 2 }, { "snare", level = 4 },
    { "arrow_rain", level = 6 }, { "thunder_trap", level = 8 }, { "hawk_eye", level = 10 },
  },
  talents = trees.archer,
})

defineSkill("volley", {
  name = "Volley", description = "Looses five arrows in a fan.", mana = 10, cooldown = 4,
  action = function(caster) caster:shoot { count = 5, spread = 14, speed = 16, range = 7, power = 0.7 } end,
})
defineSkill("pierce", {
  name = "Pierce", description = "One heavy arrow that goes through a whole line.", mana = 10, cooldown = 6,
  action = function(caster) caster:shoot { pierce = true, speed = 22, range = 11, power = 2.6, push = 1 } end,
})
defineSkill("snare", {
  name = "Snare", description = "Stuns whatever is near, while you leap back.", mana = 10, cooldown = 10,
  action = function(caster)
    caster:blast { radius = 2.5, power = 0.6, buff = "stun", effect = "ring", sound = "slam" }
    caster:dash(-2.5, 0.25)
  end,
})

defineRole("mystic", {
  name = "Mystic", weapon = "hero/weapon_mystic", icon = "mystic", suits = { "peach_staff", "star_staff" },
  description = "Fights with paper talismans. Throws fire, freezes a crowd and mends wounded friends.",
  stats = { maxHp = 75, maxMp = 100, attack = 11, defence = 1, crit = 0.05 },
  growth = { maxHp = 8, maxMp = 8, attack = 1.7, defence = 0.4 },
  moves = moves.mystic,
  skills = {
    { "fireball" }, { "mend" }, { "frost_ring", level = 3 },
    { "tide", level = 6 }, { "lightning", level = 8 }, { "lotus", level = 10 },
  },
  talents = trees.mystic,
})

defineSkill("fireball", {
  name = "Fireball", description = "Bursts where it lands, and sets foes burning.", mana = 18, cooldown = 3,
  action = function(caster)
    caster:shoot {
      sprite = "props/fireball", speed = 10, range = 7, burst = 1.6, power = 1.5, element = "fire", effect = "fire",
      sound = "fire", count = caster:hasTalent("three_suns") and 3 or 1, spread = 22,
    }
  end,
})
defineSkill("mend", {
  name = "Mend", description = "Heals you and the friends around you.", mana = 25, cooldown = 8,
  action = function(caster)
    caster:playSound("heal")
    for _, ally in ipairs(caster:allies(5)) do
      ally:heal(12 + caster:stat("attack"))
      ally:showEffect("heal")
    end
  end,
})
defineSkill("frost_ring", {
  name = "Frost ring", description = "Drives back and slows everything around you.", mana = 22, cooldown = 8,
  action = function(caster)
    caster:blast { radius = 3, power = 1.1, push = 1.5, element = "ice", effect = "frost", sound = "frost" }
  end,
})
