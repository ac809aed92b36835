-- The mountain's monsters, from the bottom up. The two bosses are in shrine.lua and summit.lua.

local RESPAWN = 300

-- Packs that lunge: keep them all on one side of you.
defineMonster("wolf", {
  name = "Wolf", stats = { maxHp = 58, attack = 10, speed = 3.4 }, xp = 9, drops = { gold = 3, fang = 0.4 },
  respawn = RESPAWN,
  attacks = {
    { charge = true, minRange = 2, range = 3, windup = 0.6, recovery = 0.7, cooldown = 4 },
    { windup = 0.45, cooldown = 1.3 },
  },
})

-- Spits and runs: corner it, or shoot back.
defineMonster("bamboo_imp", {
  name = "Bamboo imp", stats = { maxHp = 44, attack = 10, speed = 2.8 }, xp = 9, drops = { gold = 4, herb = 0.3 },
  respawn = RESPAWN, keepAway = 3, flee = 0.5, leash = 10,
  attacks = { { sprite = "props/spit", range = 5.5, speed = 7, windup = 0.6, cooldown = 1.8 } },
})

-- Its embers set grass and oil alight: cut the grass, or fight it on the road.
defineMonster("ember_imp", {
  like = "bamboo_imp", name = "Ember imp", elements = { fire = 0.5, water = 2 },
  attacks = { {
    sprite = "props/fireball", range = 5.5, speed = 6, power = 0.6, element = "fire", windup = 0.8, cooldown = 2.6,
    sound = "fire",
  } },
})

defineMonster("imp_chief", {
  name = "Imp chief", stats = { maxHp = 220, attack = 12, speed = 2.6 }, xp = 30,
  drops = { gold = 20 }, respawn = RESPAWN, keepAway = 2, leash = 10,
  attacks = { { sprite = "props/spit", count = 3, spread = 22, range = 5.5, speed = 7, windup = 0.7, cooldown = 2 } },
})

-- One long, straight charge: step aside, and strike while it gets its breath. A wall leaves it dazed.
defineMonster("boar", {
  name = "Boar", stats = { maxHp = 150, attack = 16, defence = 2, speed = 2.2 }, xp = 18,
  drops = { gold = 4, tusk = 1 }, respawn = RESPAWN, weight = 3, size = 0.5,
  attacks = {
    {
      charge = true, range = 6, seconds = 0.6, power = 1.5, push = 2, windup = 0.9, recovery = 1.5, cooldown = 2.5,
      daze = 3,
    },
  },
})

-- Leaps onto where you stood, and poisons: leave the circle.
local function leap(self, _, x, y)
  local fromX, fromY = self:position()
  self:push(x - fromX, y - fromY, 0.25)
  wait(0.25)
  if not self:isDown() then self:blast { x = x, y = y, radius = 1.3, buff = "poison", sound = "splash" } end
end

defineMonster("toad", {
  name = "Marsh toad", stats = { maxHp = 120, attack = 15, speed = 1.6 }, xp = 15, drops = { gold = 6, antidote = 0.2 },
  respawn = RESPAWN, leash = 10,
  attacks = { { range = 4.5, radius = 1.3, at = "target", windup = 0.7, recovery = 0.9, cooldown = 2, action = leap } },
})

-- Slow, but its touch slows you too and feeds it: never let one catch you.
defineMonster("hopper", {
  name = "Hopping corpse", stats = { maxHp = 210, attack = 22, speed = 2.1 }, xp = 24, drops = { gold = 10 },
  respawn = RESPAWN, weight = 1.5, leash = 12, elements = { fire = 1.5 },
  attacks = { { range = 1.4, buff = "slow", windup = 0.6, recovery = 0.6, cooldown = 1.2 } },
  triggers = { { event = "attack", action = function(self, e) self:heal(e.damage) end } },
})

-- Shoots from afar, and may blink away when struck: save a heavy blow for it.
local function blink(self)
  local x, y = self:position()
  local toX, toY = math.floor(x) + random(-3, 3) + 0.5, math.floor(y) + random(-3, 3) + 0.5
  if self:isDown() or self:map():isBlocked(toX, toY) or not self:map():canSee(x, y, toX, toY) then return end
  self:showEffect("poof")
  self:place(toX, toY)
end

defineMonster("wisp", {
  name = "Wisp", stats = { maxHp = 90, attack = 19, speed = 2.2 }, xp = 20, drops = { gold = 5, spirit_dust = 0.5 },
  respawn = RESPAWN, sight = 6.5, leash = 12, elements = { wind = 1.5 },
  attacks = { { sprite = "props/wisp_bolt", range = 6, speed = 6, windup = 0.7, cooldown = 2, sound = "cast" } },
  triggers = { { event = "hurt", chance = 0.5, action = blink } },
})

-- Frail, fast and many: gather them, and strike all round.
defineMonster("bat", {
  name = "Cave bat", stats = { maxHp = 42, attack = 12, speed = 4.2 }, xp = 7, drops = { gold = 2 },
  respawn = RESPAWN, roam = 3, weight = 0.6,
  attacks = { { range = 0.9, windup = 0.35, recovery = 0.3, cooldown = 1.2 } },
})

-- Armoured until it has slammed the ground: bait the blow, then go in.
defineBuff("cracked", {
  name = "Cracked", description = "Has no defence.", icon = "stun", harmful = true, seconds = 2.5,
  scale = { defence = 0 },
})

local function slam(self)
  self:blast { radius = 2, push = 1.5, effect = "ring", sound = "slam" }
  self:addBuff("cracked")
end

defineMonster("stone_soldier", {
  name = "Stone soldier", stats = { maxHp = 280, attack = 36, defence = 40, speed = 1.7 }, xp = 40,
  drops = { gold = 14, spirit_dust = 0.5 }, respawn = RESPAWN, weight = 4, roam = 0, sight = 4.5, leash = 10,
  poise = 16,
  attacks = { { range = 1.5, radius = 2, windup = 1, recovery = 1.6, cooldown = 2, action = slam } },
})

defineMonster("mist_wolf", {
  name = "Mist wolf", stats = { maxHp = 210, attack = 24, speed = 3.9 }, xp = 30,
  drops = { gold = 8, pelt = 0.5 }, respawn = RESPAWN,
  attacks = {
    { charge = true, minRange = 2, range = 4, buff = "slow", windup = 0.55, recovery = 0.6, cooldown = 3.5 },
    { windup = 0.4, cooldown = 1.2 },
  },
})

-- The stock monsters' five questions. The bamboo asks each alone, with a hint; from the marsh on they come in pairs.

local function lesson(id, like, hint, fields)
  -- A hint that is lost at a restart is only given again, and the solver need not count who has had it.
  local told = {}
  fields.like, fields.respawn, fields.leash = like, RESPAWN, 10
  fields.triggers = { {
    event = "hurt",
    condition = function(self) return self:stat("hp") > 0 end,
    action = function(_, e)
      local player = e.attacker
      if not player or player.kind ~= "player" or told[player.name] then return end
      told[player.name] = true
      player:notify(hint)
    end,
  } }
  defineMonster(id, fields)
end

lesson("road_hornet", "hornet", "Xiaoman: Don't chase them! Back off, let them bunch up, and hit them all.", {
  stats = { attack = 3 }, sight = 4,
})
lesson("road_guard", "clay_guard", "Xiaoman: Not the shield! Dodge past when he winds up, and get his back.", {})
lesson("road_root", "ginseng", "Xiaoman: That's it, the turnip first! It keeps mending the others.", {})
lesson("road_ox", "iron_ox", "Xiaoman: It's solid iron! Stand in front of a rock, and then don't.", {
  stats = { maxHp = 130, attack = 17 }, xp = 24,
})
lesson("road_crow", "crow_priest", "Xiaoman: You can't outrun that storm. Hold your attack, and break his spell!", {
  xp = 22,
})

local function elder(id, like, maxHp, attack, xp)
  defineMonster(id, {
    like = like, stats = { maxHp = maxHp, attack = attack }, xp = xp, drops = { gold = xp // 3 }, respawn = RESPAWN,
    leash = 10,
  })
end

elder("cave_guard", "clay_guard", 150, 20, 24)
elder("cave_ox", "iron_ox", 190, 22, 30)
elder("cave_crow", "crow_priest", 170, 16, 26)
elder("cave_root", "ginseng", 70, 6, 18)
elder("peak_crow", "crow_priest", 220, 22, 32)
elder("peak_root", "ginseng", 110, 8, 26)
