-- Health and mana. Each is kept only while it is short of its most, so an actor with no record is whole.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local sheets = import("rules/actor/sheets.lua")
local now, peek = now, peek

local health = {}

local POOLS = { hp = { variable = "base.hp", most = "maxHp" }, mp = { variable = "base.mp", most = "maxMp" } }
local PEACE_SECONDS = 5

---Cells within which a fallen friend can be helped up, and the engine keeps the use button for that.
health.HELP_RANGE = 1.8

---What `e.target.kind` gives: "player", "object", or the id of a monster or a companion.
Player.kind, Object.kind = "player", "object"

Entity.foughtAt = -math.huge
Entity.untouchableUntil = 0

local function read(vars, name)
  return vars[name]
end

---@param actor Entity
---@param pool "hp"|"mp"
---@return integer amount
---@return integer most
function health.get(actor, pool)
  local names = POOLS[pool]
  local most = sheets.of(actor).stats[names.most]
  return math.min(peek(read, sheets.vars(actor), names.variable) or most, most), most
end

---@param actor Entity
---@param pool "hp"|"mp"
---@param amount integer
---@param most integer
function health.set(actor, pool, amount, most)
  sheets.vars(actor)[POOLS[pool].variable] = amount < most and math.max(amount, 0) or nil
  -- A player's bar follows from an observer, which is right after a rollback as well.
  if pool == "hp" and actor.unsaved then actor:setHealth(math.max(amount, 0) / most) end
end

---Floats a number over an actor.
---@param actor Entity
---@param amount integer
---@param kind "damage"|"crit"|"heal"|"mana"|"xp"|"hurt"
function health.showNumber(actor, amount, kind)
  if not actor:exists() then return end
  local x, y = actor:position()
  actor:map():cue("number", { x = x, y = y, amount = amount, kind = kind, colour = kind == "mana" and "magic" or nil })
end

---@param name string "hp", "mp" or the id of a stat
---@return number
function Entity:stat(name)
  if POOLS[name] then return (health.get(self, name)) end
  return sheets.of(self).stats[name] or catalog.stats:get(name)
end

---@return boolean down true at no health
function Entity:isDown()
  if self.unsaved then return self.unsaved["base.hp"] == 0 end
  return peek(read, self.vars, "base.hp") == 0
end

---@return boolean fighting true for a few seconds after it hurts or is hurt
function Entity:isFighting()
  return now() < self.foughtAt + PEACE_SECONDS
end

---@return boolean vulnerable false while it is down, dodging or in a scene, unless that scene is the caller
function Entity:canBeHurt()
  if self:exists() and not self:isBusy() then return not self:isDown() and now() >= self.untouchableUntil end
  return self.kind == "player" and self:inThisScene() and not self:isDown()
end

local function refill(actor, pool, amount, kind)
  mistakes.expect("the amount", amount, "amount")
  local before, most = health.get(actor, pool)
  local gained = math.min(math.ceil(amount), most - before)
  if gained == 0 or actor:isDown() then return 0 end
  health.set(actor, pool, before + gained, most)
  health.showNumber(actor, gained, kind)
  return gained
end

---Does nothing for one who is down.
---@param amount number
---@return integer gained
function Entity:heal(amount)
  return refill(self, "hp", amount, "heal")
end

---@param amount number
---@return integer gained
function Entity:restoreMana(amount)
  return refill(self, "mp", amount, "mana")
end

---Fills health and mana, even of one who is down.
function Entity:restore()
  health.set(self, "hp", 1, 1)
  health.set(self, "mp", 1, 1)
end

---Takes health, whatever its defence, and emits `hurt`; at none, `death`, and `kill` on the attacker.
---@param amount number
---@param attacker? Entity
---@param landed? { target: Entity, damage: integer, crit: boolean } the `attack` to emit, when this is a blow
---@return integer lost 0 when it cannot be hurt
function Entity:damage(amount, attacker, landed)
  mistakes.expect("the damage", amount, "amount")
  amount = math.ceil(amount)
  if amount == 0 or not self:canBeHurt() then return 0 end
  local before, most = health.get(self, "hp")
  local crit = landed ~= nil and landed.crit
  health.set(self, "hp", before - amount, most)
  health.showNumber(self, amount, crit and "crit" or self.isMonster and "damage" or "hurt")
  self.foughtAt = now()
  hooks.announce("onHurt", self, attacker)
  if landed then attacker:emit("attack", landed) end
  self:emit("hurt", { attacker = attacker, damage = amount, crit = crit })
  -- Only the harm that took the last health gets here, whatever more the triggers above have done.
  if amount >= before then
    self:emit("death", { attacker = attacker })
    if attacker then attacker:emit("kill", { target = self }) end
    hooks.announce("onFallen", self, attacker)
  end
  return math.min(amount, before)
end

Entity.isMonster = false

return health
