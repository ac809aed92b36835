-- Marks a stretch of a script as a fight, for rules of combat that the solver does not know.

---Runs `action`, which may wait, and gives what that does. The solver and its bots skip it, and take it to give true.
---So pay any prize after the call, and not inside it.
---@param action fun(): boolean true when the players win
---@return boolean won
function asFight(action)
  return action()
end
