-- The buffs that base's skills and items give, and some for missions' monsters.

local function wound(amount)
  return function(owner, stacks, giver) owner:damage(amount * stacks, giver) end
end

defineBuff("fury", { name = "Fury", description = "+10 attack.", seconds = 20, stats = { attack = 10 } })
defineBuff("focus", {
  name = "Focus", description = "+0.5% critical chance for each stack, until a critical hit.",
  maxStacks = 20, stats = { crit = 0.005 },
})
defineBuff("momentum", {
  name = "Momentum", description = "+10 attack for each stack.", seconds = 10, maxStacks = 3, stats = { attack = 10 },
})
defineBuff("shield", { name = "Iron skin", description = "+30 defence.", seconds = 6, stats = { defence = 30 } })
defineBuff("haste", { name = "Haste", description = "Moves faster.", seconds = 15, scale = { speed = 1.3 } })
defineBuff("regen", {
  name = "Mending", description = "Regains health each second.", seconds = 6,
  tick = function(owner) owner:heal(owner:stat("maxHp") * 0.03) end,
})

defineBuff("poison", {
  name = "Poison", description = "Loses health each second.", harmful = true, seconds = 6, maxStacks = 3,
  tick = wound(1),
})
defineBuff("burn", {
  name = "Burning", description = "Loses health each second.", harmful = true, seconds = 3, tick = wound(3),
  aura = "aura_burn",
})
defineBuff("slow", {
  name = "Slowed", description = "Moves at half speed.", harmful = true, seconds = 4, scale = { speed = 0.5 },
})
defineBuff("stun", {
  name = "Stunned", description = "Cannot move or act.", harmful = true, seconds = 1.2, stuns = true,
  aura = "aura_dazed",
})
