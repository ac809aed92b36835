-- What makes one round unlike another: the twist that it is fought under, and the boon that it is fought for.

local MIDDLE_X, MIDDLE_Y = 21, 14.5
local WARNING_SECONDS, STRIKE_RADIUS = 1.1, 1.7
local PLAYERS_SHARE, MONSTERS_SHARE = 0.15, 0.2

---@class Twist
---@field name Text
---@field icon string
---@field ground? string laid wherever `covers` says
---@field covers? fun(cells: number, angle: number): boolean by distance and direction from the middle
---@field regrows? number seconds after which what has been burnt or cut of it is laid again
---@field buff? string on every foe
---@field playersToo? boolean
---@field mood? table
---@field every? number seconds between calls of `act`
---@field act? fun(map: Map, x: number, y: number) with where one of the players stands; may wait
---@field onKill? fun(map: Map, x: number, y: number) may wait

-- The sky takes no side, so a foe can be led under it.
local function strike(effect, sound, after)
  return function(map, x, y)
    map:showEffect("warn", x, y, { radius = STRIKE_RADIUS, seconds = WARNING_SECONDS })
    wait(WARNING_SECONDS)
    map:showEffect(effect, x, y, { radius = STRIKE_RADIUS })
    map:cue("sound", { name = sound, x = x, y = y })
    for _, actor in ipairs(map:near(x, y, STRIKE_RADIUS)) do
      if actor.isMonster then
        actor:damage(math.min(actor:stat("maxHp") * MONSTERS_SHARE, 80))
        actor:stagger()
      elseif actor.kind == "player" then
        actor:damage(actor:stat("maxHp") * PLAYERS_SHARE * (1 + actor:stat("harm")))
      end
    end
    if after then after(map, x, y) end
  end
end

local function turns(from, into)
  return function(map, x, y)
    if map:patchAt(x, y) == from then map:setPatch(x, y, into) end
  end
end

local function gale(map)
  local angle = random(8) * math.pi / 4
  local dx, dy = math.cos(angle), math.sin(angle)
  map:playSound("whirl")
  for step = -6, 6, 2 do
    for aside = -4, 4, 4 do
      map:showEffect("dust", MIDDLE_X + dx * step - dy * aside, MIDDLE_Y + dy * step + dx * aside)
    end
    wait(0.1)
  end
  for _, actor in ipairs(map:near(MIDDLE_X, MIDDLE_Y, 12)) do
    if actor.isMonster or actor.kind == "player" and actor:canBeHurt() then actor:push(dx * 3, dy * 3, 0.5) end
  end
end

defineBuff("fleet", {
  name = "Fleet", description = "Moves half as fast again.", icon = "haste", scale = { speed = 1.5 },
})
defineBuff("porcelain", {
  name = "Porcelain", description = "Takes double damage.", icon = "breaker", stats = { harm = 1 },
})

---@type Twist[]
local TWISTS = {
  {
    name = "Dry grass, and sparks", icon = "burn", ground = "tall_grass", regrows = 10, every = 6,
    covers = function(cells, angle) return cells > 2 and cells < 6.5 and math.cos(4 * angle) > -0.3 end,
    act = strike("fire", "fire", turns("tall_grass", "wildfire")),
  },
  {
    name = "A flood, and lightning", icon = "lightning", ground = "water", regrows = 0.6, every = 4.5,
    covers = function(cells) return cells > 2.4 and cells < 4.8 end,
    act = strike("storm", "shock", turns("water", "sparks")),
  },
  {
    name = "Spilt oil, and sparks", icon = "fuel", ground = "oil", regrows = 8, every = 6,
    covers = function(cells, angle) return cells < 6 and math.abs(math.sin(2 * angle)) * cells < 1.6 end,
    act = strike("fire", "fire", turns("oil", "blaze")),
  },
  { name = "Falling rocks", icon = "quake", every = 2.2, act = strike("burst", "slam") },
  { name = "Foes burst as they fall", icon = "bomb", onKill = strike("fire", "slam") },
  { name = "Gusts of wind", icon = "gust", every = 4, act = gale },
  { name = "Swift foes", icon = "haste", buff = "fleet" },
  { name = "All blows count double", icon = "breaker", buff = "porcelain", playersToo = true },
  { name = "A moonless night", icon = "shadow_step", mood = { dark = 0.92 } },
}

---@class Boon A buff that lasts for the rest of an attempt.
---@field id string
---@field name Text
---@field icon string
---@field most integer

---@type Boon[]
local BOONS = {}

local function boon(id, fields)
  defineBuff("boon_" .. id, fields)
  BOONS[#BOONS + 1] = { id = "boon_" .. id, name = fields.name, icon = fields.icon, most = fields.maxStacks or 1 }
end

boon("tiger", { name = "Harder blows", icon = "fury", maxStacks = 9, scale = { attack = 1.15 } })
boon("tortoise", { name = "More health", icon = "thick_hide", maxStacks = 9, scale = { maxHp = 1.2 } })
boon("crane", { name = "Quicker skills", icon = "clarity", maxStacks = 9, stats = { recovery = 0.3, maxMp = 15 } })
boon("snake", { name = "Quicker charging", icon = "coiled", maxStacks = 2, stats = { chargeSpeed = 0.5 } })
boon("thunder", {
  name = "Finishers thunder", icon = "thunderclap",
  triggers = { {
    event = "finisher",
    action = function(owner) owner:blast { radius = 3, power = 0.7, element = "thunder", effect = "storm" } end,
  } },
})
boon("fire", {
  name = "Dodges leave fire", icon = "backdraught",
  triggers = { {
    event = "dodge",
    action = function(owner) owner:blast { radius = 1.6, power = 0.4, element = "fire", leaves = "fire" } end,
  } },
})
boon("rain", {
  name = "Skills soak foes", icon = "wet",
  triggers = { {
    event = "cast",
    action = function(owner) owner:blast { radius = 4, power = 0.2, element = "water", effect = "splash" } end,
  } },
})
boon("peach", {
  name = "Staggers heal you", icon = "regen",
  triggers = { { event = "stagger", action = function(owner) owner:heal(owner:stat("maxHp") * 0.06) end } },
})

return { TWISTS = TWISTS, BOONS = BOONS, MIDDLE_X = MIDDLE_X, MIDDLE_Y = MIDDLE_Y }
