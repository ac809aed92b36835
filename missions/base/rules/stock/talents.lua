-- The stock roles' trees. Each branch begins with a stat, and ends in something that changes how its role plays.

local auras = import("rules/combat/auras.lua")

local function on(event, action, condition)
  return { { event = event, action = action, condition = condition } }
end

local function isCrit(_, e) return e.crit end

---More damage from a hit, which is no hit of its own and so sets nothing off again.
local function worsen(share)
  return function(owner, e) e.target:damage(e.damage * share, owner) end
end

local function burstAt(owner, where, blow)
  if not where:exists() then return end
  blow.x, blow.y = where:position()
  owner:blast(blow)
end

local function branch(name, talents)
  local ids = { name = name }
  for i, talent in ipairs(talents) do
    ids[i] = table.remove(talent)
    defineTalent(ids[i], talent)
  end
  return ids
end

defineBuff("spent", { name = "Spent", description = "Last stand is not ready.", icon = "last_stand", seconds = 60 })
defineBuff("nettle", {
  name = "Nettled", description = "Loses health each second.", icon = "nettles", harmful = true, seconds = 5,
  maxStacks = 3,
  tick = function(owner, stacks, giver)
    owner:damage(stacks * (giver and giver:exists() and giver:stat("attack") * 0.1 or 1), giver)
  end,
})

local trees = {}

trees.warrior = {
  branch("Blade", {
    { "keen_edge", name = "Keen edge", stats = { crit = 0.1 } },
    {
      "flow", name = "Flow", description = "A finisher brings your skills a second nearer.",
      triggers = on("finisher", function(owner) owner:hasten(1) end),
    },
    {
      "blood_rush", name = "Blood rush", description = "A kill gives +10 attack for five seconds.",
      triggers = on("kill", function(owner) owner:addBuff("fury", { seconds = 5 }) end,
        function(owner) return owner:stacks("fury") == 0 end),
    },
    {
      "crescent", name = "Crescent", description = "A finisher throws a wave that cuts through a whole line.",
      triggers = on("finisher", function(owner)
        owner:shoot { sprite = "props/mist_bolt", pierce = true, range = 6, power = 1.2, sound = "swing" }
      end),
    },
  }),
  branch("Mountain", {
    { "thick_hide", name = "Thick hide", stats = { maxHp = 30, defence = 2 } },
    {
      "thorns", name = "Thorns", description = "Whoever hurts you from close by takes as much.",
      triggers = on("hurt", function(owner, e) e.attacker:damage(e.damage, owner) end,
        function(owner, e) return e.attacker ~= nil and e.attacker ~= owner and owner:distanceTo(e.attacker) < 3 end),
    },
    {
      "guardian", name = "Guardian", description = "Iron skin also mends.", stats = { helpSpeed = 1 },
      triggers = on("cast", function(owner)
        for _, ally in ipairs(owner:allies(3)) do ally:addBuff("regen") end
      end, function(_, e) return e.skill == "iron_skin" end),
    },
    {
      "last_stand", name = "Last stand",
      description = "Once a minute, when you are near to falling, you heal, harden and throw everything back.",
      triggers = on("hurt", function(owner)
        owner:addBuff("spent")
        owner:addBuff("shield")
        owner:heal(owner:stat("maxHp") * 0.3)
        owner:blast { radius = 3, power = 1, push = 3, effect = "ring", sound = "roar" }
      end, function(owner)
        return not owner:isDown() and owner:stat("hp") < owner:stat("maxHp") * 0.3 and owner:stacks("spent") == 0
      end),
    },
  }),
  branch("Thunder", {
    { "heavy_hand", name = "Heavy hand", stats = { stagger = 0.5 } },
    {
      "coiled", name = "Coiled", description = "A charged blow hardens you for three seconds.",
      stats = { chargeSpeed = 0.4 },
      triggers = on("charged", function(owner) owner:addBuff("shield", { seconds = 3 }) end,
        function(owner) return owner:stacks("shield") == 0 end),
    },
    {
      "breaker", name = "Breaker", description = "Staggering a foe brings your skills two seconds nearer.",
      triggers = on("stagger", function(owner) owner:hasten(2) end),
    },
    {
      "thunderclap", name = "Thunderclap", description = "A charged blow calls thunder down all round you.",
      triggers = on("charged", function(owner)
        owner:blast { radius = 3.2, power = 1.2, element = "thunder", effect = "storm", sound = "shock" }
      end),
    },
  }),
}

trees.archer = {
  branch("Hawk", {
    { "sharp_eye", name = "Sharp eye", stats = { crit = 0.1 } },
    {
      "long_shot", name = "Long shot", description = "A hit from over five cells away does a third more.",
      triggers = on("attack", worsen(1 / 3), function(owner, e) return owner:distanceTo(e.target) > 5 end),
    },
    {
      "swoop", name = "Swoop", description = "A critical hit brings your skills half a second nearer.",
      triggers = on("attack", function(owner) owner:hasten(0.5) end, isCrit),
    },
    {
      "ricochet", name = "Ricochet", description = "A critical hit hurts the foes beside its target as much.",
      triggers = on("attack", function(owner, e)
        for _, foe in ipairs(owner:foes(14)) do
          if foe ~= e.target and foe:distanceTo(e.target) < 2.5 and foe:damage(e.damage, owner) > 0 then
            foe:showEffect("crit")
          end
        end
      end, isCrit),
    },
  }),
  branch("Wind", {
    { "light_feet", name = "Light feet", stats = { speed = 0.4, dodgeWindow = 0.05 } },
    {
      "tailwind", name = "Tailwind", description = "A well-timed dodge hastens you, and your skills with you.",
      triggers = on("timedDodge", function(owner)
        owner:addBuff("haste", { seconds = 5 })
        owner:hasten(3)
      end),
    },
    {
      "backdraught", name = "Backdraught", description = "A dodge blows back whatever you leave behind.",
      triggers = on("dodge", function(owner)
        owner:blast { radius = 1.8, power = 0.5, push = 2, element = "wind", effect = "whirl" }
      end),
    },
    {
      "gale", name = "Gale", description = "Every finisher looses a volley.",
      triggers = on("finisher", function(owner)
        owner:shoot { count = 4, spread = 16, speed = 16, range = 7, power = 0.5 }
      end),
    },
  }),
  branch("Thorn", {
    { "barbs", name = "Barbs", stats = { attack = 2, chargeSpeed = 0.25 } },
    {
      "nettles", name = "Nettles", description = "One hit in three leaves a sting that goes on hurting.",
      triggers = { {
        event = "attack", chance = 1 / 3, condition = function(_, e) return not e.target:isDown() end,
        action = function(owner, e) e.target:addBuff("nettle", { from = owner }) end,
      } },
    },
    {
      "cruelty", name = "Cruelty", description = "A hit on a nettled or stunned foe does a quarter more.",
      triggers = on("attack", worsen(0.25), function(_, e)
        return e.target:stacks("nettle") + e.target:stacks("stun") > 0
      end),
    },
    {
      "bramble", name = "Bramble", description = "A nettled foe bursts when it falls, and nettles those around it.",
      triggers = on("kill", function(owner, e) burstAt(owner, e.target, { radius = 2.5, buff = "nettle" }) end,
        function(_, e) return e.target:stacks("nettle") > 0 end),
    },
  }),
}

trees.mystic = {
  branch("Flame", {
    { "kindling", name = "Kindling", stats = { attack = 3 } },
    {
      "fuel", name = "Fuel", description = "A hit on a burning foe does a quarter more.",
      triggers = on("attack", worsen(0.25), function(_, e) return e.target:stacks("burn") > 0 end),
    },
    {
      "wildfire", name = "Wildfire", description = "A burning foe bursts into flame when it falls.",
      triggers = on("kill", function(owner, e)
        burstAt(owner, e.target, { radius = 2, power = 1, element = "fire", effect = "fire" })
      end, function(_, e) return e.target:stacks("burn") > 0 end),
    },
    { "three_suns", name = "Three suns", description = "Fireball throws three, in a fan." },
  }),
  branch("Storm", {
    { "clarity", name = "Clarity", stats = { recovery = 0.2 } },
    {
      "catalyst", name = "Catalyst", description = "When you make two elements meet, your skills come a second nearer.",
      triggers = on("reaction", function(owner) owner:hasten(1) end),
    },
    {
      "frost_step", name = "Frost step", description = "A dodge leaves a burst of ice behind you.",
      triggers = on("dodge", function(owner)
        owner:blast { radius = 1.8, power = 0.4, element = "ice", effect = "frost", sound = "frost" }
      end),
    },
    {
      "overload", name = "Overload",
      description = "Lightning leaps to seven foes, and a critical hit soaks its target.",
      triggers = on("attack", function(owner, e) auras.give(e.target, "wet", owner) end,
        function(_, e) return e.crit and not e.target:isDown() end),
    },
  }),
  branch("Lotus", {
    { "deep_well", name = "Deep well", stats = { maxMp = 40, maxHp = 15 } },
    {
      "tenderness", name = "Tenderness", description = "Mend also cures, and goes on mending.",
      triggers = on("cast", function(owner)
        for _, ally in ipairs(owner:allies(5)) do
          ally:cure()
          ally:addBuff("regen")
        end
      end, function(_, e) return e.skill == "mend" end),
    },
    {
      "one_breath", name = "One breath", description = "Every skill that you cast heals you and your friends a little.",
      triggers = on("cast", function(owner, e)
        for _, ally in ipairs(owner:allies(6)) do ally:heal(e.mana * 0.4) end
      end),
    },
    {
      "rebirth", name = "Rebirth", description = "Mend raises fallen friends, and hardens all whom it touches.",
      triggers = on("cast", function(owner)
        local map, x, y = owner:map(), owner:position()
        for _, friend in ipairs(map:near(x, y, 5, "player")) do
          if not friend:isBusy() then friend:revive() end
        end
        for _, ally in ipairs(owner:allies(5)) do ally:addBuff("shield", { seconds = 3 }) end
      end, function(_, e) return e.skill == "mend" end),
    },
  }),
}

return trees
