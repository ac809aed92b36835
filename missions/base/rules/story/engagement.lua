-- Tells the server who is in a fight, so that a story scene gives them a moment to finish it.

local hooks = import("rules/core/hooks.lua")

local LULL_SECONDS, FIGHT_RADIUS = 4, 14

hooks.on("onHurt", function(victim, attacker)
  if not attacker then return end
  if victim.kind == "player" then victim:setEngaged(LULL_SECONDS) end
  if attacker.kind == "player" then attacker:setEngaged(LULL_SECONDS) end
end)

local function isHunted(player)
  local x, y = player:position()
  for _, foe in ipairs(player:map():near(x, y, FIGHT_RADIUS, "monster")) do
    if foe.mind and foe.mind.state == "chase" and not foe:isDown() and not foe:isBusy() then return true end
  end
  return false
end

-- So that the scene which a victory sets off does not wait for the victors.
hooks.on("onFallen", function(fallen)
  local x, y = fallen:position()
  for _, player in ipairs(fallen:map():near(x, y, FIGHT_RADIUS, "player")) do
    if player:isDown() or not isHunted(player) then player:setEngaged(0) end
  end
end)
