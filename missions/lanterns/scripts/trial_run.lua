-- An attempt at the trials: choose a round, fight it, and again, until the incense is gone.
-- Only what lies between rounds is saved, so a round that a restart breaks off is simply offered anew.

local foes = import("scripts/trial_foes.lua")
local trialView = import("scripts/trial_view.lua")
local twists = import("scripts/trial_twists.lua")

local run = { TO_PASS = 9, PARTY_MAX = 4, isOn = false }

local MIDDLE_X, MIDDLE_Y = twists.MIDDLE_X, twists.MIDDLE_Y
local STEP, INCENSE, OFFERS = 0.2, 3, 3
local PLATE_GAP, PLATE_REACH = 3, 1.1
local AGREED_SECONDS, OUTVOTED_SECONDS = 1.2, 10
local ALONE_SECONDS, HELP_SECONDS, CARRIED_CELLS = 1.5, 10, 3

---@class Offer
---@field troupe Troupe
---@field twist Twist
---@field boon Boon

local map, vars = world:map("trials"), world.vars

---@return integer rounds won so far in this attempt
function run.won()
  return vars["trials.won"] or 0
end

local function boonsHeld(boon)
  return vars["trials." .. boon.id] or 0
end

function run.forget()
  vars["trials.won"], vars["trials.burnt"], vars["trials.roll"] = nil, nil, nil
  for _, boon in ipairs(twists.BOONS) do vars["trials." .. boon.id] = nil end
end

-- Everyone who has fought in an attempt counts toward the size of its party, so nobody is carried to a lone record.
local function roll()
  local names = {}
  for name in (vars["trials.roll"] or ""):gmatch("[^\n]+") do names[#names + 1] = name end
  return names
end

local function enrol(player)
  local names = roll()
  for _, name in ipairs(names) do
    if name == player.name then return end
  end
  if #names < run.PARTY_MAX then vars["trials.roll"] = (vars["trials.roll"] or "") .. player.name .. "\n" end
end

---@return integer left
---@return integer most
local function incense()
  local most = INCENSE + math.max(#roll() - 1, 0)
  return most - (vars["trials.burnt"] or 0), most
end

local function showRound(player, round, twist, champion)
  local left, most = incense()
  trialView.showRound(player, { round = round, incense = left, most = most, twist = twist, champion = champion })
end

---@param size integer of a party
---@return integer? rounds
---@return string? names
function run.record(size)
  return vars["trials.record." .. size], vars["trials.holders." .. size]
end

local function keepRecord()
  local names = roll()
  vars["trials.best"] = math.max(vars["trials.best"] or 0, run.won())
  if run.won() <= (run.record(#names) or 0) then return false end
  vars["trials.record." .. #names], vars["trials.holders." .. #names] = run.won(), table.concat(names, ", ")
  return true
end

-- What each player has on their screen, so that it is sent only when it changes.
local showing = {}

local function attend(key, show)
  for _, player in ipairs(map:players()) do
    if showing[player] ~= key and not player:isBusy() then
      showing[player] = key
      for _, boon in ipairs(twists.BOONS) do
        for _ = player:stacks(boon.id) + 1, boonsHeld(boon) do player:addBuff(boon.id) end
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

---Takes from a player all that holds only during an attempt.
---@param player Player
function run.dismiss(player)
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
  for _, boon in ipairs(twists.BOONS) do boons[#boons + 1] = boonsHeld(boon) < boon.most and boon or nil end
  for i = 1, OFFERS do
    offers[i] = { troupe = draw(troupes), twist = draw(fresh), boon = boons[1] and draw(boons) or twists.BOONS[1] }
  end
  return offers
end

local litter = {}

local function setOut(sprite, x, y)
  litter[#litter + 1] = map:spawn { x = x, y = y, sprite = sprite, trigger = "none", temporary = true }
  return litter[#litter]
end

local function clearAway()
  for _, object in ipairs(litter) do object:remove() end
  litter = {}
end

local function plateX(number)
  return MIDDLE_X + (number - 2) * PLATE_GAP
end

---Waits. The plate that most stand on wins: at once if they all do, and otherwise after a while.
---@return Offer? offer nil when everyone has gone
local function choose(round, offers)
  local plates, leading, since, voted = {}, nil, now(), 0
  for i, offer in ipairs(offers) do
    plates[i] = setOut("props/plate_up", plateX(i), MIDDLE_Y)
    local likeness = setOut(foes.spriteOf(offer.troupe), plateX(i), MIDDLE_Y - 1.3)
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

local function monsters()
  return map:near(MIDDLE_X, MIDDLE_Y, 40, "monster")
end

local function eachCell(visit)
  for y = MIDDLE_Y - 8, MIDDLE_Y + 8 do
    for x = MIDDLE_X - 11.5, MIDDLE_X + 11.5 do
      if not map:isBlocked(x, y) then visit(x, y) end
    end
  end
end

local function setStage(twist)
  map:setMood(twist and twist.mood)
  eachCell(function(x, y)
    local dx, dy = x - MIDDLE_X, y - MIDDLE_Y
    local isCovered = twist and twist.covers and twist.covers(math.sqrt(dx * dx + dy * dy), math.atan(dy, dx))
    map:setPatch(x, y, isCovered and twist.ground or nil)
  end)
end

---Waits. Shows where each foe will stand, and then stands it there.
local function callUp(ids)
  local spots, called, turn = {}, {}, random(4) * math.pi / 2
  for i = 1, #ids do
    local angle = turn + i * 2 * math.pi / #ids
    local x, y = MIDDLE_X + math.cos(angle) * 7, MIDDLE_Y + math.sin(angle) * 4.5
    spots[i] = { map:isBlocked(x, y) and x + 1 or x, y }
    map:showEffect("glyph", table.unpack(spots[i]))
  end
  wait(1.5)
  for i, id in ipairs(ids) do
    local x, y = table.unpack(spots[i])
    called[i] = map:spawn { x = x, y = y, monster = id, respawn = false, trigger = "none", temporary = true }
    called[i]:showEffect("poof")
  end
  return called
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
      if incense() == 0 then return false end
      world:add("trials.burnt", 1)
      player:revive(1)
      tell { "A stick of incense burns down, and {name} gets up.", name = player.name }
      falls[player], patience = nil, HELP_SECONDS
    elseif not player:exists() or not player:isDown() then
      falls[player] = nil
    end
  end
  return true
end

-- As a task of something that is cleared away, so that nothing lands after the round.
local function letLoose(action, x, y)
  litter[1]:startTask(function() action(map, x, y) end)
end

---Waits.
---@return "won"|"lost"|"broken off"
local function fight(round, offer)
  local twist, falls, seen, players = offer.twist, {}, {}, map:players()
  setOut("", MIDDLE_X, MIDDLE_Y)
  setStage(twist)
  map:playSound("bell")
  for _, player in ipairs(players) do
    trialView.showOffers(player, nil)
    player:banner({ "Round {n}", n = round }, offer.troupe.name)
  end
  local first = callUp(foes.muster(offer.troupe, #players))[1]
  local champion, actsAt = foes.hasChampion(round) and first, now() + (twist.every or math.huge)
  if champion then champion:setTint("#fbd560") end
  -- The second wave is not on the card.
  local reserve = not champion and draw(foes.troupesFor(round))
  while map:players()[1] do
    players = map:players()
    for _, player in ipairs(players) do enrol(player) end
    for _, monster in ipairs(monsters()) do
      foes.strengthen(monster, round)
      if twist.buff then monster:addBuff(twist.buff) end
      seen[monster] = { monster:position() }
    end
    for monster, spot in pairs(seen) do
      if not monster:exists() then
        seen[monster] = nil
        if twist.onKill then letLoose(twist.onKill, spot[1], spot[2]) end
      end
    end
    champion = champion and champion:exists() and champion
    attend(("%d/%d/%d"):format(round, incense(), champion and champion:stat("hp") or 0), function(player)
      if twist.playersToo then player:addBuff(twist.buff) end
      showRound(player, round, twist, champion)
    end)
    if reserve and #monsters() <= 1 then
      tell { "The lion thinks of something else: {troupe}.", troupe = { reserve.name } }
      callUp(foes.muster(reserve, #players))
      reserve = nil
    elseif not next(seen) then
      return "won"
    end
    if not tendTheFallen(falls) then return "lost" end
    if now() >= actsAt and map:players()[1] then
      actsAt = now() + twist.every
      letLoose(twist.act, draw(map:players()):position())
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
  clearAway()
  for _, monster in ipairs(monsters()) do
    monster:showEffect("poof")
    monster:remove()
  end
  setStage(nil)
  for _, player in ipairs(map:players()) do
    liftTwists(player)
    player:revive()
    player:cure()
    player:restore()
  end
end

local function reward(round, boon)
  vars["trials.won"], vars["trials." .. boon.id] = round, math.min(boonsHeld(boon) + 1, boon.most)
  local isRecord = keepRecord()
  for _, player in ipairs(map:players()) do
    player:give("gold", 10 + 5 * round)
    player:hear("quest")
    player:banner(isRecord and "A new record!" or "The round is yours", boon.name)
  end
end

local function playRounds()
  local offer
  while true do
    local round = run.won() + 1
    offer = choose(round, drawOffers(round, offer and offer.twist))
    clearAway()
    local outcome = offer and fight(round, offer)
    sweep()
    if outcome == "lost" then
      for _, player in ipairs(map:players()) do
        player:banner("The incense is out", { "One round won", "{count} rounds won", count = round - 1 })
      end
      run.forget()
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
  for _, player in ipairs(map:players()) do run.dismiss(player) end
  if not ok then error(result, 0) end
  return result
end

definePackage("Trials", {
  onPlayerWarped = function(parent, player)
    parent(player)
    if player:map() == map and not run.isOn then map:setMood(nil) end
    run.dismiss(player)
  end,
})
activatePackage("Trials")

return run
