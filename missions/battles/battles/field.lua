-- Who is in a battle, on which side, and whose turn comes when.

local Fighter = import("battles/fighter.lua")
local definitions = import("battles/definitions.lua")
local tactics = import("battles/tactics.lua")

---@class Battle
---@field definition table
---@field party Party
---@field heroes Fighter[]
---@field foes Fighter[]
---@field clock number
---@field turn integer how many have begun
---@field actor? Fighter whose turn it is
---@field spent table<string, table<string, integer>> items by player, which are taken when it is over
---@field idle table<string, boolean> the players who let their last turn go by
---@field commanded table<string, integer> how many turns each player has been given
local Battle = {}
Battle.__index = Battle

local SEATS, SEATS_WITH_ALLIES, USUAL_PARTY = 6, 4, 3

local function admit(self, side, fighter, place)
  self.admitted = self.admitted + 1
  fighter.id = fighter.owner and "player:" .. fighter.owner or fighter.kind .. ":" .. self.admitted
  fighter.due = self.clock + fighter:pace() * (fighter.isFoe and 1 or 0.6)
  side[place or #side + 1] = fighter
  return fighter
end

local function fitFoe(self, foe)
  local share = foe:health()
  foe.stats.maxHp = math.ceil((foe.definition.stats.maxHp or 1) * math.max(#self.heroes / USUAL_PARTY, 1))
  foe.hp = math.ceil(foe.stats.maxHp * share - 1e-9)
end

---Brings in a foe, in the place of a fallen one if there is any.
---@param id string
---@return Fighter? foe nil when there is no room
function Battle:summon(id)
  local place = #self.foes + 1
  for i = #self.foes, 1, -1 do
    if self.foes[i]:isDown() then place = i end
  end
  if place > definitions.FOES_MAX then return nil end
  local foe = admit(self, self.foes, Fighter.ofFoe(definitions.get("foe", id)), place)
  fitFoe(self, foe)
  tactics.intend(self, foe)
  return foe
end

---Gives a place to each player in the scene who has none, while there is room.
---@return Fighter[] newcomers
function Battle:seatPlayers()
  local seated, newcomers = {}, {}
  for _, hero in ipairs(self.heroes) do seated[hero.owner or hero] = true end
  for _, player in ipairs(self.party:players()) do
    if player:exists() and not seated[player.name] and #self.heroes < SEATS then
      table.insert(newcomers, admit(self, self.heroes, Fighter.ofPlayer(player)))
      self.level = math.max(self.level, player:level())
    end
  end
  for _, foe in ipairs(newcomers[1] and self.foes or {}) do fitFoe(self, foe) end
  return newcomers
end

---@param definition table
---@param party Party
---@return Battle
function Battle.begin(definition, party)
  local self = setmetatable({
    definition = definition, party = party, heroes = {}, foes = {}, clock = 0, turn = 0, admitted = 0, level = 1,
    spent = {}, idle = {}, commanded = {},
  }, Battle)
  self:seatPlayers()
  for _, ally in ipairs(definitions.all("ally")) do
    if #self.heroes < SEATS_WITH_ALLIES and (not ally.when or peek(ally.when)) then
      admit(self, self.heroes, Fighter.ofAlly(ally, self.level))
    end
  end
  for _, id in ipairs(definition.foes) do self:summon(id) end
  return self
end

---@param side Fighter[]
---@param down? boolean the fallen instead
---@return Fighter[]
function Battle.standing(side, down)
  local found = {}
  for _, fighter in ipairs(side) do
    if fighter:isDown() == (down or false) then table.insert(found, fighter) end
  end
  return found
end

---@return Fighter[] all the heroes, then the foes
function Battle:everyone()
  return table.move(self.foes, 1, #self.foes, #self.heroes + 1, table.move(self.heroes, 1, #self.heroes, 1, {}))
end

---Those at whom a move could be aimed. One who taunts is the only foe that can be picked out.
---@param user Fighter
---@param move table
---@return Fighter[]
function Battle:candidates(user, move)
  local own, other = user.isFoe and self.foes or self.heroes, user.isFoe and self.heroes or self.foes
  if move.target == "self" then return { user } end
  if move.target ~= "foe" and move.target ~= "foes" then return Battle.standing(own, move.target == "fallen") end
  for _, fighter in ipairs(move.target == "foe" and other or {}) do
    if fighter:trait("taunts") then return { fighter } end
  end
  return Battle.standing(other)
end

---@param count integer
---@return Fighter[] order whose turns come next, if nothing changes
function Battle:forecast(count)
  local standing, due, order = Battle.standing(self:everyone()), {}, {}
  for i, fighter in ipairs(standing) do due[i] = fighter.due end
  for place = 1, standing[1] and count or 0 do
    local first = 1
    for i = 2, #standing do
      if due[i] < due[first] then first = i end
    end
    order[place], due[first] = standing[first], due[first] + standing[first]:pace()
  end
  return order
end

---@param name string?
---@return Player? player nil unless they are in the game and in this battle's scene
function Battle:present(name)
  for _, player in ipairs(self.party:players()) do
    if player.name == name and player:exists() then return player end
  end
end

---@return "won"|"lost"|nil
function Battle:outcome()
  if not Battle.standing(self.foes)[1] then return "won" end
  return not Battle.standing(self.heroes)[1] and "lost" or nil
end

return Battle
