-- Whom the lion dreams up: troupes that put two questions together, and a champion for every third round.

local lantern = import("scripts/lantern.lua")

local foes = {}

local CHAMPION_EVERY, EXTRAS_MAX = 3, 3

local sprites = {}

local function dream(id, like, maxHp, attack, fields)
  fields = fields or {}
  fields.like, fields.stats = like, { maxHp = maxHp, attack = attack }
  fields.xp, fields.drops, fields.sight, fields.leash, fields.flee = maxHp // 60, {}, 20, 40, 0
  defineMonster("dream_" .. id, fields)
  sprites[id] = like
end

dream("guard", "clay_guard", 300, 40)
dream("ox", "iron_ox", 260, 38)
dream("crow", "crow_priest", 320, 28)
dream("hornet", "hornet", 70, 15)
dream("root", "ginseng", 170, 8)
dream("wolf", "mist_wolf", 270, 32)
dream("hopper", "hopper", 380, 42)
dream("wisp", "wisp", 190, 30)
dream("toad", "toad", 280, 36)
dream("soldier", "stone_soldier", 300, 52)
dream("imp", "ember_imp", 190, 32)
dream("shade", "shade", 170, 34)
lantern.forEach("dream_shade", function(shade) lantern.watch(shade, function() end) end)

local function calls(id, count)
  return function(self)
    self:playSound("roar")
    self:summon("dream_" .. id, count)
  end
end

dream("general", "clay_guard", 1500, 46, {
  name = "The Clay General", poise = 20,
  phases = { { below = 0.66, enter = calls("imp", 2) }, { below = 0.33, buff = "haste", enter = calls("guard", 1) } },
})
dream("bull", "iron_ox", 900, 42, {
  name = "The Bull King",
  phases = { { below = 0.6, enter = calls("root", 1) }, { below = 0.3, buff = "haste", enter = calls("hornet", 1) } },
})
dream("abbot", "crow_priest", 1800, 30, {
  name = "The Crow Abbot", poise = 40,
  phases = { { below = 0.66, enter = calls("guard", 1) }, { below = 0.33, enter = calls("toad", 2) } },
})

---@class Troupe The ids of its monsters, less `dream_`.
---@field name Text
---@field extra string one more of which comes for each further player
---@field from? integer its first round

---@type Troupe[]
local TROUPES = {
  { "wolf", "wolf", "root", name = "Wolves and a healer", extra = "wolf" },
  { "guard", "imp", "imp", name = "A shield and fire imps", extra = "imp" },
  { "ox", "hornet", name = "An ox and hornets", extra = "toad" },
  { "crow", "toad", "toad", name = "A crow and toads", extra = "toad" },
  { "hopper", "hopper", "wisp", name = "The restless dead", extra = "wisp" },
  { "shade", "shade", "shade", "imp", name = "Shades. Bring a light", extra = "shade" },
  { "guard", "guard", "crow", name = "Two shields and a crow", extra = "wolf", from = 4 },
  { "ox", "ox", "imp", name = "A yoke of oxen", extra = "imp", from = 4 },
  { "hornet", "hornet", "hopper", name = "Two swarms", extra = "wisp", from = 4 },
  { "soldier", "soldier", "root", name = "Soldiers and a healer", extra = "guard", from = 4 },
  { "crow", "crow", "wolf", "wolf", name = "Two crows and wolves", extra = "wolf", from = 7 },
  { "guard", "ox", "crow", "hornet", "root", name = "One of everything", extra = "imp", from = 7 },
}

---@type Troupe[]
local CHAMPIONS = {
  { "general", "imp", name = "The Clay General", extra = "guard" },
  { "bull", "wisp", name = "The Bull King", extra = "ox" },
  { "abbot", "wolf", name = "The Crow Abbot", extra = "hopper" },
}

defineBuff("vivid", {
  name = "Vivid", description = "Stronger with every round.", icon = "fury", maxStacks = 99,
  scale = { maxHp = 1.06, attack = 1.1 },
})

---@param round integer
---@return boolean
function foes.hasChampion(round)
  return round % CHAMPION_EVERY == 0
end

---@param troupe Troupe
---@return string sprite of its leader
function foes.spriteOf(troupe)
  return sprites[troupe[1]]
end

---@param round integer
---@return Troupe[] troupes that may come in it
function foes.troupesFor(round)
  local found = {}
  for _, troupe in ipairs(foes.hasChampion(round) and CHAMPIONS or TROUPES) do
    if round >= (troupe.from or 1) then found[#found + 1] = troupe end
  end
  return found
end

---@param troupe Troupe
---@param players integer
---@return string[] monsters
function foes.muster(troupe, players)
  local ids = {}
  for i = 1, #troupe + math.min(players - 1, EXTRAS_MAX) do ids[i] = "dream_" .. (troupe[i] or troupe.extra) end
  return ids
end

---@param monster Object
---@param round integer
function foes.strengthen(monster, round)
  for _ = monster:stacks("vivid") + 2, math.min(round, 100) do monster:addBuff("vivid") end
end

return foes
