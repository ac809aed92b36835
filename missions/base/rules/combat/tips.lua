-- What no button shows. Each character is told each of these once, when it first matters.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")

local FRIEND_RADIUS = 6

local function isNew(player, tip)
  return player.kind == "player" and player:exists() and not player:isBusy() and player:once("base.tip." .. tip)
end

hooks.on("onBlowLanded", function(hit)
  local attacker = hit.attacker
  if hit.move ~= "finisher" or not attacker:exists() then return end
  if attacker:nature().role.moves.charged and isNew(attacker, "charge") then
    attacker:notify("Hold attack and let go for a heavy blow. It breaks a wind-up.")
  end
  local isSetUp = hit.blow.buff and catalog.buffs:get(hit.blow.buff).combo
  for _, friend in ipairs(isSetUp and attacker:allies(FRIEND_RADIUS) or {}) do
    if friend ~= attacker and isNew(friend, "combo") then
      friend:notify("A friend has set that one up. Strike it with a charged attack!")
    end
  end
end)

hooks.on("onChargeReleased", function(player)
  if player:map().headcount > 1 and isNew(player, "joint") then
    player:notify("Let go of a charged attack together with a friend for a joint move.")
  end
end)
