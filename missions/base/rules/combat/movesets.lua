-- What a role does with the attack and dodge buttons, as its author writes it.

local blows = import("rules/combat/blows.lua")
local mistakes = import("rules/core/mistakes.lua")

---@class Move Has one of `swing`, `shoot`, `blast` and `action`.
---@field seconds? number until the next; 0.4 by default
---@field effect? string a stem in art/effects, which the attacker sees at once
---@field sound? string likewise, in audio
---@field hold? number of a charged attack: seconds from the press until it is ready; 0.9 by default
---@field swing? Blow|{ range?: number, arc?: number }
---@field shoot? Shot
---@field blast? Blow|{ radius?: number, x?: number, y?: number, leaves?: string }
---@field action? fun(player: Player)

---@class Dodge
---@field cells? number 2.6 by default
---@field seconds? number 0.25 by default
---@field cooldown? number 0.9 by default
---@field effect? string
---@field timed? fun(player: Player, attacker: Entity) what else comes of a timed one

---@class Moves
---@field chain Move[] for presses in a row; the last of several is the finisher
---@field charged? Move without one, holding the button repeats the chain
---@field dodge? Dodge

local movesets = {}

local CALLS = { "swing", "shoot", "blast" }
local MOVE_KINDS = {
  seconds = "positive", effect = "string", sound = "string", hold = "positive", action = "action", swing = "table",
  shoot = "table", blast = "table",
}
local DODGE_KINDS = {
  cells = "positive", seconds = "positive", cooldown = "amount", effect = "string", timed = "action",
}

local function over(defaults, fields)
  for name, value in pairs(fields) do defaults[name] = value end
  return defaults
end

local function prepareMove(fields, kind)
  mistakes.expectFields("a move", fields, MOVE_KINDS)
  local move = over({ seconds = 0.4, hold = 0.9, kind = kind }, fields)
  for _, call in ipairs(CALLS) do
    if move[call] then
      if move.action then mistakes.raise("a move has only one of `swing`, `shoot`, `blast` and `action`") end
      blows.check("a move's " .. call, move[call])
      local blow = over({ move = kind, heavy = kind == "charged", sound = false }, move[call])
      if move.blast and move.effect then blow.effect = false end
      blow.isForeseen = call == "shoot"
      move.blow, move.action = blow, function(player) player[call](player, blow) end
    end
  end
  if not move.action then mistakes.raise("a move needs a `swing`, a `shoot`, a `blast` or an `action`") end
  return move
end

---@param role RoleFields
---@return Moves checked a copy with its defaults, in which every move has an `action`
function movesets.prepare(role)
  if not role.moves then mistakes.expect("`attack` of a role", role.attack, "action") end
  if role.moves and role.attack then mistakes.raise("a role has `moves` or an `attack`, and not both") end
  local plain = { seconds = role.attackSeconds, effect = role.attackEffect, sound = role.attackSound }
  plain.action = role.attack
  local fields, moves = role.moves or { chain = { plain } }, { chain = {} }
  mistakes.expectFields("`moves` of a role", fields, { chain = "table", charged = "table", dodge = "table" })
  if not (fields.chain and fields.chain[1]) then mistakes.raise("`moves` needs a `chain`, which is a list of moves") end
  for i, move in ipairs(fields.chain) do
    moves.chain[i] = prepareMove(move, i > 1 and i == #fields.chain and "finisher" or nil)
  end
  moves.charged = fields.charged and prepareMove(fields.charged, "charged")
  mistakes.expectFields("a dodge", fields.dodge or {}, DODGE_KINDS)
  moves.dodge = over({ cells = 2.6, seconds = 0.25, cooldown = 0.9, effect = "dust" }, fields.dodge or {})
  return moves
end

---@param moves Moves
---@param place string
function movesets.verify(moves, place)
  for _, move in ipairs { moves.charged or {}, table.unpack(moves.chain) } do blows.verify({ move.blow }, place) end
end

return movesets
