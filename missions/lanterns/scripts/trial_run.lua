-- An attempt at the trials: choose a round, fight it, and again, until the incense is gone.
-- Only what lies between rounds is saved, so a round that a restart breaks off is simply offered anew.

local court = import("scripts/trial_court.lua")
local foes = import("scripts/trial_foes.lua")
local ledger = import("scripts/trial_ledger.lua")
local trialView = import("scripts/trial_view.lua")
local twists = import("scripts/trial_twists.lua")

local run = { TO_PASS = 9, isOn = false }

local MIDDLE_X, MIDDLE_Y = twists.MIDDLE_X, twists.MIDDLE_Y
local STEP, OFFERS = 0.2, 3
local PLATE_GAP, PLATE_REACH = 3, 1.1
local AGREED_SECONDS, OUTVOTED_SECONDS = 1.2, 10
local ALONE_SECONDS, HELP_SECONDS, CARRIED_CELLS = 1.5, 10, 3

---@class Offer
---@field troupe Troupe
---@field twist Twist
---@field boon Boon

local map = world:map("trials")

local function showRound(player, round, twist, champion)
  local left, most = ledger.incense()
  trialView.showRound(player, { round = round, incense = left, most = most, twist = twist, champion = champion })
end

-- What each player has on their screen, so that it is sent only when it changes.
local showing = {}

local function attend(key, show)
  for _, player in ipairs(map:players()) do
    if showing[player] ~= key and not player:isBusy() then
      showing[player] = key
      for _, boon in ipairs(twists.BOONS) do
        for _ = player:stacks(boon.id) + 1, ledger.boonsHeld(boon) do player:addBuff(boon.id) end
      end
      show(player)
    end
  end
end

local function liftTwists(player)
  for _, twist in ipairs(twists.TWISTS) do
    if twist.playersToo then player:removeBuff(twist.buff) end
  end
end

-- Takes from a player all that holds only during an attempt.
local function dismiss(player)
  showing[player] = nil
  for _, boon in ipairs(twists.BOONS) do player:removeBuff(boon.id) end
  liftTwists(player)
  trialView.showRound(player, nil)
  trialView.showOffers(player, nil)
end

local function draw(list)
  return table.remove(list, random(#list))
end

local function drawOffers(round, last)
  local troupes, fresh, boons, offers = foes.troupesFor(round), {}, {}, {}
  for _, twist in ipairs(twists.TWISTS) do fresh[#fresh + 1] = twist ~= last and twist or nil end
  for _, boon in ipairs(twists.BOONS) do
    if ledger.boonsHeld(boon) < boon.most then boons[#boons + 1] = boon end
  end
  for i = 1, OFFERS do
    offers[i] = { troupe = draw(troupes), twist = draw(fresh), boon = boons[1] and draw(boons) or twists.BOONS[1] }
  end
  return offers
end

local function plateX(number)
  return MIDDLE_X + (number - 2) * PLATE_GAP
end

---Waits. The plate that most stand on wins: at once if they all do, and otherwise after a while.
---@return Offer? offer nil when everyone has gone
local function choose(round, offers)
  local plates, leading, since, voted = {}, nil, now(), 0
  for i, offer in ipairs(offers) do
    plates[i] = court.setOut("props/plate_up", plateX(i), MIDDLE_Y)
    local likeness = court.setOut(foes.spriteOf(offer.troupe), plateX(i), MIDDLE_Y - 1.3)
    likeness:setTint(nil, 0.7)
    likeness:showEffect("poof")
  end
  while map:players()[1] do
    local votes, best, total = {}, nil, 0
    for i, plate in ipairs(plates) do
      votes[i] = #map:near(plateX(i), MIDDLE_Y, PLATE_REACH, "player")
      plate:setSprite(votes[i] > 0 and "props/plate_down" or "props/plate_up")
      best, total = votes[i] > (votes[best] or 0) and i or best, total + votes[i]
    end
    if total > voted then map:playSound("plate") end
    if best ~= leading or total ~= voted then leading, since, voted = best, now(), total end
    attend(round .. ":" .. table.concat(votes, " "), function(player)
      showRound(player, round)
      trialView.showOffers(player, offers, votes)
    end)
    if best and now() >= since + (votes[best] == #map:players() and AGREED_SECONDS or OUTVOTED_SECONDS) then
      return offers[best]
    end
    wait(STEP)
  end
end

local function tell(words)
  for _, player in ipairs(map:players()) do player:notify(words) end
end

local function anyoneStands()
  for _, player in ipairs(map:players()) do
    if not player:isDown() then return true end
  end
end

---A fall that no friend makes good burns a stick of incense, and so does being carried off to a shrine.
---@param falls table<Player, { at: number, x: number, y: number }>
---@return boolean goesOn false when there was none left to burn
local function tendTheFallen(falls)
  for _, player in ipairs(map:players()) do
    local x, y = player:position()
    if player:isDown() then falls[player] = falls[player] or { at = now(), x = x, y = y } end
  end
  local patience = anyoneStands() and HELP_SECONDS or ALONE_SECONDS
  for player, fall in pairs(falls) do
    local x, y, where = player:position()
    local isCarried = where ~= map.name or math.abs(x - fall.x) + math.abs(y - fall.y) > CARRIED_CELLS
    if player:exists() and (isCarried or player:isDown() and now() >= fall.at + patience) then
      if ledger.incense() == 0 then return false end
      ledger.burnIncense()
      player:revive(1)
      tell { "A stick of incense burns down, and {name} gets up.", name = player.name }
      falls[player], patience = nil, HELP_SECONDS
    elseif not player:exists() or not player:isDown() then
      falls[player] = nil
    end
  end
  return true
end

---Waits.
---@return "won"|"lost"|"broken off"
local function fight(round, offer)
  local twist, falls, seen, players = offer.twist, {}, {}, map:players()
  court.setStage(twist)
  map:playSound("bell")
  for _, player in ipairs(players) do
    trialView.showOffers(player, nil)
    showRound(player, round, twist)
    player:banner({ "Round {n}", n = round }, offer.troupe.name)
  end
  local first = court.callUp(foes.muster(offer.troupe, #players))[1]
  local champion, actsAt = foes.hasChampion(round) and first, now() + (twist.every or math.huge)
  if champion then champion:setTint("#fbd560") end
  -- The second wave is not on the card.
  local reserve = not champion and draw(foes.troupesFor(round))
  while map:players()[1] do
    players = map:players()
    for _, player in ipairs(players) do ledger.enrol(player) end
    for _, monster in ipairs(court.monsters()) do
      foes.strengthen(monster, round)
      if twist.buff then monster:addBuff(twist.buff) end
      seen[monster] = { monster:position() }
    end
    for monster, spot in pairs(seen) do
      if not monster:exists() then
        seen[monster] = nil
        if twist.onKill then court.letLoose(twist.onKill, spot[1], spot[2]) end
      end
    end
    champion = champion and champion:exists() and champion
    attend(("%d/%d/%d"):format(round, ledger.incense(), champion and champion:stat("hp") or 0), function(player)
      if twist.playersToo then player:addBuff(twist.buff) end
      showRound(player, round, twist, champion)
    end)
    if reserve and #court.monsters() <= 1 then
      tell { "The lion thinks of something else: {troupe}.", troupe = { reserve.name } }
      court.callUp(foes.muster(reserve, #players))
      reserve = nil
    elseif not next(seen) then
      return "won"
    end
    if not tendTheFallen(falls) then return "lost" end
    if now() >= actsAt and map:players()[1] then
      actsAt = now() + twist.every
      court.letLoose(twist.act, draw(map:players()):position())
    end
    wait(STEP)
  end
  -- To walk out is to give up, but a lost connection is nobody's fault.
  for _, player in ipairs(players) do
    if player:exists() then return "lost" end
  end
  return "broken off"
end

local function sweep()
  court.clearAway()
  for _, player in ipairs(map:players()) do
    liftTwists(player)
    player:revive()
    player:cure()
    player:restore()
  end
end

local function reward(round, boon)
  local isRecord = ledger.win(boon)
  for _, player in ipairs(map:players()) do
    player:give("gold", 10 + 5 * round)
    player:hear("quest")
    player:banner(isRecord and "A new record!" or "The round is yours", boon.name)
  end
end

local function playRounds()
  local offer
  while true do
    local round = ledger.won() + 1
    offer = choose(round, drawOffers(round, offer and offer.twist))
    court.clearAway()
    local outcome = offer and fight(round, offer)
    sweep()
    if outcome == "lost" then
      for _, player in ipairs(map:players()) do
        player:banner("The incense is out", { "One round won", "{count} rounds won", count = round - 1 })
      end
      ledger.forget()
    end
    if outcome ~= "won" then return false end
    reward(round, offer.boon)
    if round == run.TO_PASS then return true end
    wait(2)
  end
end

---Waits. Plays from where the attempt stands, until it is lost, left or passed.
---@return boolean passed true after the ninth round. It can then be taken up again, and has no end
function run.play()
  if run.isOn then return false end
  run.isOn = true
  local ok, result = pcall(playRounds)
  run.isOn, showing = false, {}
  if not ok then sweep() end
  for _, player in ipairs(map:players()) do dismiss(player) end
  if not ok then error(result, 0) end
  return result
end

local function onArrival(parent, player)
  parent(player)
  if player:map() == map and not run.isOn then map:setMood(nil) end
  dismiss(player)
end

-- A reload ends the attempt's task and warps nobody, but spawns them all again.
definePackage("Trials", { onPlayerWarped = onArrival, onPlayerSpawned = onArrival })
activatePackage("Trials")

return run
