-- Each character has a difficulty of their own, so that friends of any skill can share a fight.

local mistakes = import("rules/core/mistakes.lua")
local requests = import("rules/core/requests.lua")

local difficulty = { byId = {} }

---@type (Source|{ id: string, name: Text, description: Text })[]
difficulty.all = {
  {
    id = "gentle", name = "Gentle", stats = { harm = -0.5, dodgeWindow = 0.1, helpSpeed = 0.5 },
    scale = { attack = 1.25 }, description = "Blows hurt you half as much, yours hurt more, and timing is easier.",
  },
  { id = "normal", name = "Normal", description = "The fights as they were meant to be." },
  {
    id = "hard", name = "Hard", stats = { harm = 0.5, dodgeWindow = -0.05 },
    description = "Blows hurt you half as much again, and timing is tighter.",
  },
  {
    id = "merciless", name = "Merciless", stats = { harm = 2, dodgeWindow = -0.1 }, scale = { attack = 0.85 },
    description = "Blows hurt you three times as much, yours hurt less, and timing is tightest.",
  },
}
for _, level in ipairs(difficulty.all) do difficulty.byId[level.id] = level end

---@return "gentle"|"normal"|"hard"|"merciless"
function Player:difficulty()
  return (difficulty.byId[self.vars["base.difficulty"]] or difficulty.byId.normal).id
end

---Saved.
---@param id "gentle"|"normal"|"hard"|"merciless"
function Player:setDifficulty(id)
  self.vars["base.difficulty"] = mistakes.lookUp("difficulty", id, difficulty.byId).id
end

requests.onAnyTime("difficulty", function(player, id)
  if not difficulty.byId[id] then return "There is no such difficulty." end
  player:setDifficulty(id)
end)

return difficulty
