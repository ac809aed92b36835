-- A player's attack and dodge buttons: the chain, the charged attack, and the timed dodge with its counter. Their own
-- window plays the same moves ahead of the server, from the panel `moves` (client/hud/swings.c).

local auras = import("rules/combat/auras.lua")
local hooks = import("rules/core/hooks.lua")
local lag = import("rules/combat/lag.lua")
local projectiles = import("rules/combat/projectiles.lua")
local sheets = import("rules/actor/sheets.lua")
local space = import("rules/core/space.lua")
local now, protect = now, protect

local SLACK = 0.01 -- so that rounding in the clock never costs a whole tick
local EARLY_SECONDS, LATE_SECONDS = 0.25, 0.5 -- how long before and after its time a press carries a chain on
local SAFE_SECONDS, TIMED_SECONDS = 0.4, 0.25
local COUNTER_FACTOR = 2
local UPKEEP = { upkeep = true }

-- A hold is counted in inputs, which the player's own clock makes, so that no lag shortens it.
local INPUTS_A_SECOND, GLOW_INPUTS, SPARE_INPUTS = 30, 9, 2
local GLOW_SECONDS, FORGOTTEN_SECONDS = GLOW_INPUTS / INPUTS_A_SECOND, 1

Player.attackReadyAt, Player.chainStep, Player.hasNextBlow = -math.huge, 0, false
Player.heldInputs, Player.heldAt = 0, 0

local function holdSeconds(sheet)
  return sheet.nature.role.moves.charged.hold / (1 + (sheet.stats.chargeSpeed or 0))
end

local function shownMove(move)
  return {
    seconds = move.seconds, effect = move.effect, sound = move.sound, radius = move.blast and (move.blast.radius or 2),
    reach = move.swing and (move.swing.range or 1.4), heavy = move.kind ~= nil,
    shot = move.shoot and projectiles.describe(move.shoot),
  }
end

hooks.on("onSheetChanged", function(player, sheet, before)
  if before and before.nature == sheet.nature and before.stats.chargeSpeed == sheet.stats.chargeSpeed then return end
  local moves = sheet.nature.role.moves
  local shown = { chain = {}, early = EARLY_SECONDS, late = LATE_SECONDS }
  for i, move in ipairs(moves.chain) do shown.chain[i] = shownMove(move) end
  if moves.charged then shown.charged, shown.hold = shownMove(moves.charged), holdSeconds(sheet) end
  shown.dodge = { effect = moves.dodge.effect, sound = "dodge" }
  player:show("moves", shown)
  player:setDash(moves.dodge.cells, moves.dodge.seconds, moves.dodge.cooldown)
end)

---@return Sheet? sheet nil when they cannot act
local function sheetIfAble(player)
  local sheet = not player:isDown() and not player:isBusy() and sheets.of(player)
  return sheet and not sheet.stunned and sheet or nil
end

local function showToOthers(player, effect, sound, radius, ahead)
  local map, x, y = player:map(), player:position()
  local _, dx, dy = player:facing()
  if effect then
    local facing = ahead > 0 and space.direction(dx, dy) or nil
    map:cue("effect", {
      name = effect, x = x + dx * ahead, y = y + dy * ahead, facing = facing, radius = radius, except = player.name,
    })
  end
  if sound then map:cue("sound", { name = sound, x = x, y = y, except = player.name }) end
end

local function perform(player, move)
  player.attackReadyAt = now() + move.seconds - SLACK
  player:setPose("attack", math.min(move.seconds, 0.3))
  showToOthers(player, move.effect, move.sound, move.blast and (move.blast.radius or 2), move.blast and 0 or 0.6)
  move.action(player)
  -- Spelt out, since that is how `check` learns which events there are.
  if move.kind == "finisher" then player:emit("finisher") end
  if move.kind == "charged" then player:emit("charged") end
end

local function continueChain(player, moves)
  player.chainStep = now() <= player.attackReadyAt + LATE_SECONDS and player.chainStep % #moves.chain + 1 or 1
  perform(player, moves.chain[player.chainStep])
end

local function strikeWhenReady(player)
  if now() < player.attackReadyAt then wait(player.attackReadyAt + SLACK - now()) end
  player.hasNextBlow = false
  local sheet = sheetIfAble(player)
  if sheet then continueChain(player, sheet.nature.role.moves) end
end

local function isCharged(player, sheet)
  return player.heldInputs + SPARE_INPUTS >= holdSeconds(sheet) * INPUTS_A_SECOND
end

local function attack(player)
  local time = now()
  player.heldInputs, player.heldAt = time > player.heldAt + FORGOTTEN_SECONDS and 1 or player.heldInputs + 1, time
  local isPress, early = player.heldInputs == 1, player.attackReadyAt - time
  if player.hasNextBlow or early > (isPress and EARLY_SECONDS or 0) then return end
  local sheet = sheetIfAble(player)
  if not sheet then
    player.heldInputs = 0
  elseif early > 0 then
    player.hasNextBlow = true
    player:startTask(strikeWhenReady, UPKEEP)
  elseif isPress or not sheet.nature.role.moves.charged then
    continueChain(player, sheet.nature.role.moves)
  elseif player.heldInputs % GLOW_INPUTS == 0 then
    player:setPose("windup", GLOW_SECONDS + 0.1)
    auras.show(player, isCharged(player, sheet) and "aura_charged" or "aura_gather", GLOW_SECONDS + 0.05, player.name)
  end
end

local function release(player)
  local sheet = player.heldInputs > 1 and now() <= player.heldAt + FORGOTTEN_SECONDS and sheetIfAble(player)
  local charged = sheet and sheet.nature.role.moves.charged
  if charged and isCharged(player, sheet) and now() >= player.attackReadyAt then
    player.chainStep = 0
    perform(player, charged)
    hooks.announce("onChargeReleased", player)
  end
  player.heldInputs = 0
end

-- The engine has set them moving already, as their own window did.
local function dodge(player)
  local sheet = sheets.of(player)
  local move = sheet.nature.role.moves.dodge
  local window = TIMED_SECONDS + (sheet.stats.dodgeWindow or 0)
  player.untouchableUntil = math.max(player.untouchableUntil, now() + math.max(SAFE_SECONDS, window))
  lag.noteDodge(player, window)
  player:setPose("dodge", move.seconds)
  showToOthers(player, move.effect, "dodge", nil, 0)
  player:emit("dodge")
end

hooks.onButtons({ "attack" }, attack)
hooks.onButtons({ "release" }, release)
hooks.onButtons({ "dash" }, dodge)

hooks.on("onTimedDodge", function(player, attacker)
  player:showEffect("timed")
  player:playSound("timed")
  auras.give(player, "counter", player)
  local timed = player:nature().role.moves.dodge.timed
  if timed and attacker:exists() and not attacker:isDown() then protect(timed, player, attacker) end
  player:emit("timedDodge", { attacker = attacker })
end)

hooks.on("onBlowLanding", function(hit)
  if hit.blocked or not hit.own.stacks.counter then return end
  hit.attacker:removeBuff("counter")
  hit.factor, hit.heavy, hit.move = hit.factor * COUNTER_FACTOR, true, "counter"
end)

hooks.on("onBlowLanded", function(hit)
  local attacker, target = hit.attacker, hit.target
  if hit.heavy and attacker.kind == "player" then attacker:cue("shake", { seconds = 0.12, strength = 0.5 }) end
  if target.kind ~= "player" or target:isDown() or hit.blow.power == 0 then return end
  -- A charge begins again. Their window knows that by the pose.
  target.heldInputs = math.min(target.heldInputs, 1)
  target:setPose("hurt", 0.2)
end)
