-- What a role does with the attack and dodge buttons.

local mistakes = import("rules/core/mistakes.lua")

local movesets = {}

function movesets.prepare(role)
  if not role.moves then mistakes.expect("`attack` of a role", role.attack, "action") end
  local plain = { seconds = role.attackSeconds, effect = role.attackEffect, sound = role.attackSound }
  plain.action = role.attack
  local moves = role.moves or { chain = { plain } }
  local first = moves.chain[1]
  role.attackSeconds, role.attackEffect, role.attackSound = first.seconds, first.effect, first.sound
  return moves
end

function movesets.verify() end

return movesets
