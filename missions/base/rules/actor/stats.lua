-- Defining stats, and revising the stock ones. The two pools, health and mana, go by the stats that are their most.

local catalog = import("rules/core/catalog.lua")
local mistakes = import("rules/core/mistakes.lua")
local text = import("rules/core/text.lua")

---@class StatFields
---@field name? Text
---@field percent? boolean
---@field whole? boolean
---@field least? number
---@field minor? boolean listed only while it is not 0
---@field unwanted? boolean more of it is shown as a loss
---@field noun? Text of a pool: its name inside a sentence
---@field colour? Colour of a pool's gauge
---@field picture? string of a pool: shown on a skill that needs more of it
---@field regain? number|fun(player: Player): number of a pool: points a second; below 0 it drains

local stats = {}

stats.POOLS = { { id = "hp", most = "maxHp" }, { id = "mp", most = "maxMp" } }

local KINDS = { name = "text", percent = "flag", whole = "flag", least = "number", minor = "flag", unwanted = "flag" }
local POOL_KINDS = { noun = "text", colour = "string", picture = "string" }
local NEEDED = { maxHp = true, attack = true, speed = true }

local function share(most, fraction, player)
  return math.ceil(player:stat(most) * fraction)
end

local POOL_DEFAULTS = {
  maxHp = {
    colour = "#d03f3f", picture = "ui/heart",
    regain = function(player) return player:isFighting() and 0 or share("maxHp", 0.02, player) end,
  },
  maxMp = {
    colour = "#3f86c4", picture = "ui/mana", regain = function(player) return share("maxMp", 0.03, player) end,
  },
}

local function checkPoolFields(id, fields)
  for _, name in ipairs { "noun", "colour", "picture", "regain" } do
    if fields[name] ~= nil and not POOL_DEFAULTS[id] then
      mistakes.raise(("`%s` is only for maxHp and maxMp, which stand for health and mana"):format(name))
    end
  end
  mistakes.expectFields(('stat "%s"'):format(id), fields, POOL_KINDS)
  if fields.regain and type(fields.regain) ~= "function" then mistakes.expect("`regain`", fields.regain, "number") end
  if fields.colour then checkView("hud.vitals", { kind = "gauge", value = 0, colour = fields.colour }) end
end

local function draft(id, fields, defaults)
  local stat = catalog.stats:draft(id, fields, KINDS, defaults)
  checkPoolFields(id, fields)
  if fields.name then stat.noun = fields.noun end
  if fields.regain then stat.mayDrain = true end
  return stat
end

---@param id string
---@param fields StatFields
function defineStat(id, fields)
  local stat = draft(id, fields, POOL_DEFAULTS[id])
  stat.least = stat.least or 0
  catalog.stats:add(stat)
end

---Changes some fields of a stat, and keeps the rest. A dropped stat is shown nowhere, and is 0 if the rules allow.
---@param id string
---@param fields StatFields|false false drops it
function reviseStat(id, fields)
  local stat = draft(id, fields == false and {} or fields, catalog.stats:get(id))
  if fields == false then stat.dropped, stat.isVoid = true, not NEEDED[id] end
  catalog.stats:add(stat)
end

---@param id "maxHp"|"maxMp"
---@return table? noun for a template; nil when the stat is dropped
function stats.noun(id)
  local stat = catalog.stats.byId[id]
  return not stat.dropped and text.value(stat.noun or stat.name) or nil
end

function catalog.stats.publish(added)
  local names, pools = {}, {}
  for stat in catalog.stats:each() do
    local shown = { id = stat.id, name = text.field(stat.name), percent = stat.percent, unwanted = stat.unwanted }
    names[#names + 1] = not stat.dropped and shown or nil
  end
  for _, pool in ipairs(stats.POOLS) do
    local stat = catalog.stats.byId[pool.most]
    pools[pool.id] = not stat.dropped and { name = text.field(stat.name), colour = stat.colour } or nil
  end
  world:show("statNames", names)
  world:show("pools", pools)
  if not added then return end
  -- All of these speak of stats.
  catalog.items.publish()
  catalog.skills.publish()
  for _, player in ipairs(world:players()) do player:refresh() end
end

defineStat("maxHp", { name = "Health", noun = "health", whole = true, least = 1 })
defineStat("maxMp", { name = "Mana", noun = "mana", whole = true })
defineStat("attack", { name = "Attack", whole = true })
defineStat("defence", { name = "Defence", whole = true })
defineStat("crit", { name = "Critical chance", percent = true })
defineStat("speed", { name = "Speed" })
defineStat("harm", { name = "Damage taken", percent = true, minor = true, unwanted = true, least = -0.9 })
defineStat("recovery", { name = "Skill recovery", percent = true, minor = true, least = -0.9 })
defineStat("chargeSpeed", { name = "Charging speed", percent = true, minor = true })
defineStat("stagger", { name = "Stagger", percent = true, minor = true })
defineStat("helpSpeed", { name = "Helping speed", percent = true, minor = true })
defineStat("dodgeWindow", { name = "Dodge timing, s", minor = true, least = -0.2 })

return stats
