-- Each character has a difficulty of their own, so that friends of any skill can share a fight.

local mistakes = import("rules/core/mistakes.lua")
local requests = import("rules/core/requests.lua")

local difficulty = { byId = {} }

---@type (Source|{ id: string, name: Text, description: Text })[]
difficulty.all = {
  {
    id = "gentle", name = "Gentle", description = "Blows hurt you half as much, and a dodge is easier to time.",
    stats = { harm = -0.5, dodgeWindow = 0.1 },
  },
  { id = "normal", name = "Normal", description = "The fights as they were meant to be." },
  { id = "hard", name = "Hard", description = "Blows hurt you half as much again.", stats = { harm = 0.5 } },
  { id = "merciless", name = "Merciless", description = "Blows hurt you three times as much.", stats = { harm = 2 } },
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
