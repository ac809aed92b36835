-- A player's attack and dodge buttons.

local hooks = import("rules/core/hooks.lua")
local sheets = import("rules/actor/sheets.lua")
local space = import("rules/core/space.lua")
local now = now

local SLACK = 0.01 -- so that rounding in the clock never costs a whole tick
local DODGE = { cells = 2.6, seconds = 0.25, safeSeconds = 0.4, cooldown = 0.9 }

Player.attackReadyAt, Player.dodgeReadyAt = 0, 0

local function canAct(player)
  return not player:isDown() and not player:isBusy() and not sheets.of(player).stunned
end

---The attacker's own window has shown it already, from the vitals.
---@param player Player
local function showAttack(player, move)
  local x, y = player:position()
  local dx, dy = player:aim()
  if move.effect then
    player:map():cue("effect", {
      name = move.effect, x = x + dx * 0.6, y = y + dy * 0.6, facing = space.direction(dx, dy),
      except = player.name,
    })
  end
  if move.sound then
    player:map():cue("sound", { name = move.sound, x = x, y = y, except = player.name })
  end
end

local function attack(player)
  if now() < player.attackReadyAt or not canAct(player) then return end
  local move = player:nature().role.moves.chain[1]
  player.attackReadyAt = now() + move.seconds - SLACK
  player:setPose("attack", math.min(move.seconds, 0.3))
  showAttack(player, move)
  move.action(player)
end

local function dodge(player)
  if now() < player.dodgeReadyAt or not canAct(player) then return end
  player.dodgeReadyAt, player.untouchableUntil = now() + DODGE.cooldown, now() + DODGE.safeSeconds
  player:setPose("dodge", DODGE.seconds)
  player:playSound("dodge")
  player:dash(DODGE.cells, DODGE.seconds)
  player:emit("dodge")
end

hooks.on("onPlayerButton", function(player, button)
  if button == "attack" then attack(player) elseif button == "dodge" then dodge(player) end
end)
