-- One who fights in a battle: a player's character, an ally or a foe. Nothing here is saved, shown or waited for.

local definitions = import("battles/definitions.lua")
local text = import("rules/core/text.lua")

---@class Fighter
---@field id string unique in its battle
---@field kind string "player", or the id of an ally or a foe
---@field name table Text, as a template's value
---@field isFoe boolean
---@field owner? string the name of the player whose character it is
---@field definition table
---@field stats BattleStats
---@field hp integer
---@field energy integer
---@field turns integer how many it has had
---@field due number when its next turn comes
---@field states { state: table, left: integer }[]
---@field moves table[]
---@field intent? { move: table, target: Fighter? } what a foe will do next
---@field memory table the mission's own, for a habit to keep count in
local Fighter = { ENERGY_MAX = 5 }
Fighter.__index = Fighter

local ENERGY_AT_FIRST = 2
local USUAL = { maxHp = 1, attack = 1, defence = 0, agility = 10, crit = 0 }

local function make(kind, name, definition, stats)
  local self = setmetatable({
    kind = kind, name = name, definition = definition, isFoe = false, stats = {}, energy = ENERGY_AT_FIRST,
    turns = 0, due = 0, states = {}, moves = {}, memory = {}, sprite = definition.sprite,
  }, Fighter)
  for stat, usual in pairs(USUAL) do self.stats[stat] = stats[stat] or usual end
  self.stats.maxHp = math.ceil(self.stats.maxHp)
  self.hp = self.stats.maxHp
  return self
end

local function teach(self, level)
  self.moves[1] = definitions.get("move", self.definition.attack or "attack")
  for _, entry in ipairs(self.definition.moves or {}) do
    if type(entry) == "string" then entry = { entry } end
    if (entry.level or 1) <= level then table.insert(self.moves, definitions.get("move", entry[1])) end
  end
  table.insert(self.moves, definitions.get("move", "guard"))
  return self
end

---@param player Player
---@return Fighter
function Fighter.ofPlayer(player)
  local stats = {}
  for stat in pairs(USUAL) do stats[stat] = player:stat(stat) end
  if stats.agility == 0 then stats.agility = nil end
  local self = make("player", view.plain(player.name), definitions.ofRole(player:role()), stats)
  self.owner, self.look = player.name, player.vars["base.look"]
  self.sprite = (self.sprite or "{look}"):gsub("{look}", { ["{look}"] = self.look })
  return teach(self, player:level())
end

---@param ally table
---@param level integer
---@return Fighter
function Fighter.ofAlly(ally, level)
  local stats = {}
  for stat, usual in pairs(USUAL) do
    stats[stat] = (ally.stats[stat] or usual) + (ally.growth[stat] or 0) * (level - 1)
  end
  return teach(make(ally.id, text.value(ally.name), ally, stats), level)
end

---@param foe table
---@return Fighter
function Fighter.ofFoe(foe)
  local self = make(foe.id, text.value(foe.name), foe, foe.stats)
  self.isFoe = true
  return self
end

---@return boolean
function Fighter:isDown()
  return self.hp == 0
end

---@return number share of its full health
function Fighter:health()
  return self.hp / self.stats.maxHp
end

---As its states have made it. `harm` is what the damage that it takes is multiplied by.
---@param name "maxHp"|"attack"|"defence"|"agility"|"crit"|"harm"
---@return number
function Fighter:stat(name)
  local amount = name == "harm" and 1 or self.stats[name]
  for _, held in ipairs(self.states) do amount = amount * (held.state.scale[name] or 1) end
  return amount
end

---@param field string
---@return any value that field of the first of its states to have it
function Fighter:trait(field)
  for _, held in ipairs(self.states) do
    if held.state[field] then return held.state[field] end
  end
end

---@param id string a state
---@return boolean
function Fighter:has(id)
  for _, held in ipairs(self.states) do
    if held.state.id == id then return true end
  end
  return false
end

---@param list "weak"|"resists"
---@param word string?
---@return boolean
function Fighter:lists(list, word)
  for _, each in ipairs(self.definition[list] or {}) do
    if each == word then return true end
  end
  return false
end

---@param ends fun(state: table, left: integer): any
---@return boolean any
function Fighter:shed(ends)
  local before = #self.states
  for i = before, 1, -1 do
    if ends(self.states[i].state, self.states[i].left) then table.remove(self.states, i) end
  end
  return #self.states < before
end

---@param id string
function Fighter:removeState(id)
  self:shed(function(state) return state.id == id end)
end

---One that it has already starts afresh.
---@param id string
---@return boolean taken
function Fighter:addState(id)
  local state = definitions.get("state", id)
  if self:isDown() or self:lists("resists", id) then return false end
  self:removeState(id)
  table.insert(self.states, { state = state, left = state.turns })
  return true
end

---@param amount integer below 0 to spend
function Fighter:addEnergy(amount)
  self.energy = math.max(0, math.min(self.energy + amount, Fighter.ENERGY_MAX))
end

---@param amount integer below 0 to hurt
function Fighter:addHealth(amount)
  self.hp = math.max(0, math.min(self.hp + amount, self.stats.maxHp))
  if self:isDown() then self.states, self.intent = {}, nil end
end

---@return number time from one of its turns to the next
function Fighter:pace()
  return 100 / self:stat("agility")
end

return Fighter
