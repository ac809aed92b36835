-- Turn-based battles, for any mission that requires this mod. docs/battles.md is the manual.
-- Its files live under battles/, so that a mission's scripts/ never hide one of them.

import("battles/definitions.lua")
import("battles/battle.lua")

defineState("guard", { name = "Guarding", icon = "shield", turns = 0, scale = { harm = 0.4 } })

defineMove("attack", {
  name = "Attack", description = "A plain blow. Gains 1 energy.", power = 1, gain = 1, effect = "hit",
})
defineMove("guard", {
  name = "Guard", description = "Takes far less harm until the next turn. Gains 2 energy.", icon = "shield",
  target = "self", state = "guard", gain = 2, sound = "equip",
})
