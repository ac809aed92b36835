-- How the three starting roles fight. Each finisher leaves a set-up, and each charged attack has an element.

local auras = import("rules/combat/auras.lua")

local PARRY_RANGE = 5

-- Close in, and stay there: the dodge is short, and a timed one throws the attacker off balance.
local warrior = {
  chain = {
    { seconds = 0.35, effect = "slash", sound = "swing", swing = { range = 1.5, push = 0.2 } },
    { seconds = 0.35, effect = "backslash", sound = "swing", swing = { range = 1.5, push = 0.2 } },
    {
      seconds = 0.65, effect = "smash", sound = "smash",
      swing = { range = 1.9, power = 1.5, push = 0.9, stagger = 3, buff = "exposed" },
    },
  },
  charged = {
    hold = 0.8, seconds = 0.4, effect = "whirl", sound = "whirl",
    blast = { radius = 2.3, power = 2.5, push = 1.5, stagger = 4, element = "wind" },
  },
  dodge = {
    cells = 2.3, seconds = 0.2, cooldown = 0.7,
    timed = function(player, attacker)
      if attacker.isMonster and not attacker.mind.isBoss and player:distanceTo(attacker) < PARRY_RANGE then
        attacker:stagger(1, player)
      end
    end,
  },
}

-- Keep far off, and line them up: the dodge is long, and a timed one marks the attacker.
local ARROW = { sprite = "props/arrow", speed = 18, range = 8, push = 0.1, stagger = 0.5 }
local archer = {
  chain = {
    { seconds = 0.35, effect = "loose", sound = "shoot", shoot = ARROW },
    { seconds = 0.35, effect = "loose", sound = "shoot", shoot = ARROW },
    {
      seconds = 0.8, effect = "loose_fan", sound = "shoot",
      shoot = { sprite = "props/arrow", count = 3, spread = 11, speed = 18, power = 0.6, push = 0.5, buff = "marked" },
    },
  },
  charged = {
    hold = 1, seconds = 0.4, effect = "loose_bolt", sound = "shock",
    shoot = {
      sprite = "props/arrow_thunder", pierce = true, speed = 26, range = 11, power = 3, push = 1, stagger = 3,
      element = "thunder",
    },
  },
  dodge = {
    cells = 3.4, seconds = 0.3, cooldown = 0.9,
    timed = function(player, attacker) auras.give(attacker, "marked", player) end,
  },
}

-- Soak them, then freeze them: the dodge is a blink, and a timed one draws mana and slows the attacker.
local TALISMAN = { sprite = "props/talisman", speed = 12, range = 6, stagger = 0.5 }
local mystic = {
  chain = {
    { seconds = 0.5, effect = "glyph", sound = "cast", shoot = TALISMAN },
    { seconds = 0.5, effect = "glyph", sound = "cast", shoot = TALISMAN },
    {
      seconds = 0.8, effect = "glyph_water", sound = "splash",
      shoot = {
        sprite = "props/water_orb", speed = 10, range = 6, burst = 1.4, power = 1.4, stagger = 2, element = "water",
        buff = "hexed", effect = "splash", leaves = "puddle",
      },
    },
  },
  charged = {
    hold = 1.1, seconds = 0.5, effect = "glyph_ice", sound = "frost",
    shoot = {
      sprite = "props/ice_orb", speed = 13, range = 6, burst = 2.2, power = 2.2, stagger = 3, element = "ice",
      effect = "frost",
    },
  },
  dodge = {
    cells = 3, seconds = 0.13, cooldown = 1.1, effect = "poof",
    timed = function(player, attacker)
      player:restoreMana(player:stat("maxMp") * 0.15)
      auras.give(attacker, "slow", player)
    end,
  },
}

return { warrior = warrior, archer = archer, mystic = mystic }
