-- Five monsters that each ask a question. A mission can place them as they are, or define its own `like` one of them.

-- Its shield stops what comes from ahead, and it cannot turn while it strikes or recovers: get behind it.
defineMonster("clay_guard", {
  name = "Clay guard", stats = { maxHp = 90, attack = 12, speed = 2 }, xp = 14, drops = { gold = 6 },
  guard = 170, weight = 3, roam = 0, elements = { water = 1.5 },
  attacks = {
    { range = 1.3, push = 1, windup = 0.7, recovery = 1.3, cooldown = 1.4, effect = "slash", sound = "swing" },
    { range = 6, minRange = 2.5, charge = true, seconds = 0.6, push = 1, windup = 0.8, recovery = 1.3, cooldown = 2.5 },
  },
})

-- Armoured, until it runs into a wall: stand before one, and step aside.
defineMonster("iron_ox", {
  name = "Iron ox", stats = { maxHp = 110, attack = 14, defence = 60, speed = 2.2 }, xp = 18, drops = { gold = 8 },
  size = 0.6, weight = 5, poise = 30, elements = { thunder = 1.5 },
  attacks = { {
    range = 6, charge = true, distance = 9, seconds = 0.8, power = 1.3, push = 1.5, windup = 0.9,
    recovery = 0.6, cooldown = 1.2, steady = true, daze = 3.5,
  } },
})

-- Its storm is slow to gather and too wide to step out of: break the wind-up with a heavy blow.
defineMonster("crow_priest", {
  name = "Crow priest", stats = { maxHp = 130, attack = 12, speed = 2.6 }, xp = 18, drops = { gold = 8 },
  sight = 7, poise = 30, weight = 2, elements = { thunder = 0.5 },
  attacks = { {
    range = 7, radius = 4, at = "target", power = 1.6, element = "thunder", windup = 1.5, recovery = 0.4,
    cooldown = 0.8, aura = "aura_storm", effect = "storm", sound = "shock",
  } },
})

-- One turns out to be six, each too quick to chase: let them close in, and strike them all at once.
defineMonster("hornet", {
  name = "Hornet", stats = { maxHp = 24, attack = 5, speed = 4.4 }, xp = 2, swarm = 6, size = 0.3, weight = 4,
  flies = true, elements = { fire = 2, wind = 1.5 },
  attacks = { { range = 1.1, windup = 0.4, recovery = 0.2, cooldown = 0.6 } },
})

local MEND_RADIUS, MEND_POWER = 7, 14

local function wounded(healer)
  local found = {}
  for _, ally in ipairs(healer:allies(MEND_RADIUS)) do
    if ally.kind ~= healer.kind and ally:stat("hp") < ally:stat("maxHp") then found[#found + 1] = ally end
  end
  return found
end

local function mend(healer)
  healer:playSound("heal")
  for _, ally in ipairs(wounded(healer)) do
    ally:heal(healer:stat("attack") * MEND_POWER)
    ally:showEffect("heal")
  end
end

-- Hangs back, and mends the others faster than one player hurts them: go for it first. Any blow breaks its spell.
defineMonster("ginseng", {
  name = "Ginseng spirit", stats = { maxHp = 40, attack = 5, speed = 2.4 }, xp = 14, drops = { gold = 5 },
  sight = 8, keepAway = 3, elements = { fire = 1.5 },
  attacks = {
    {
      range = 10, windup = 0.7, recovery = 0.1, cooldown = 0.3, fragile = true, aura = "aura_mend", action = mend,
      when = function(self) return wounded(self)[1] ~= nil end,
    },
    { sprite = "props/spit", range = 6, speed = 7, windup = 0.6, cooldown = 4 },
  },
})
