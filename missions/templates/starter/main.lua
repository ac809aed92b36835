-- Runs first, and loads the rest.

defineMonster("toad", { sprite = "toad", stats = { maxHp = 20, attack = 3 }, sight = 3, xp = 10, drops = { gold = 2 } })

exec("scripts/kite.lua")
