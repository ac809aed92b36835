-- A player at no health is down. A friend can help them up; otherwise they return to their last shrine.

local auras = import("rules/combat/auras.lua")
local health = import("rules/actor/health.lua")
local hooks = import("rules/core/hooks.lua")
local requests = import("rules/core/requests.lua")
local sheets = import("rules/actor/sheets.lua")
local spots = import("rules/core/spots.lua")
local now, startTask = now, startTask

local falling = {}

local SECONDS_ALONE, SECONDS_WITH_FRIENDS = 4, 20
local REVIVE_HEALTH = 0.4
local GRACE_SECONDS = 2
local HELP_RANGE, HELP_SECONDS, HELP_STEP = health.HELP_RANGE, 1.5, 0.1

---The attempt that a player is making to help a friend up, and the one that is being made for them.
Player.helping, Player.helped = false, false

---Where a character returns to. Characters cross missions, so it names this one.
---@return string variable
function falling.shrineVariable()
  return "base.shrine." .. world.mission
end

---Makes where they stand the place that they return to.
function Player:setShrine()
  local x, y = self:position()
  self.vars[falling.shrineVariable()] = spots.make(self:map(), x, y, "shrine")
end

---Takes them to their last shrine, or to where they began. One who is down arrives whole.
function Player:returnToShrine()
  local map, x, y = spots.find(self.vars[falling.shrineVariable()])
  if map then self:warp(map, x, y) else self:warp(self:map()) end
  if not self:isDown() then return end
  self:restore()
  self.untouchableUntil = now() + GRACE_SECONDS
end

---@param fraction? number of their health; 0.4 by default
---@return boolean revived false unless they were down
function Player:revive(fraction)
  if not self:isDown() then return false end
  local _, most = health.get(self, "hp")
  health.set(self, "hp", math.max(1, math.ceil(most * (fraction or REVIVE_HEALTH))), most)
  self.untouchableUntil = now() + GRACE_SECONDS
  self:showEffect("heal")
  self:playSound("revive")
  self:emit("revive")
  return true
end

local function anyoneStands(map)
  for _, player in ipairs(map:players()) do
    if not player:isDown() then return true end
  end
  return false
end

local function awaitHelp(player)
  local due = player.returnsAt
  repeat
    -- A scene that has felled them may have yet to commit.
    repeat wait(0.5) until player:isDown() or not player:isBusy()
    if player.returnsAt ~= due or not player:isDown() then return end
    if not anyoneStands(player:map()) then due = math.min(due, now() + SECONDS_ALONE) end
    player.returnsAt = due
  until now() >= due and not player:isBusy() and not player.helped
  player:returnToShrine()
end

-- From an observer, so it holds for someone who comes back to the game while down, too.
hooks.on("onDownChanged", function(player, down)
  player:setPose(down and "down" or "stand")
  if not down then return end
  player.returnsAt = now() + (anyoneStands(player:map()) and SECONDS_WITH_FRIENDS or SECONDS_ALONE)
  player:startTask(awaitHelp)
end)

hooks.on("onFallen", function(actor)
  if actor.kind ~= "player" or not actor:isDown() then return end
  local map, x, y = actor:map(), actor:position()
  actor:cure()
  actor:playSound("fall")
  for _, friend in ipairs(map:near(x, y, 20, "player")) do
    if not friend:isDown() then friend:notify { "{name} has fallen. Go to them and press use.", name = actor.name } end
  end
  if not anyoneStands(map) then hooks.announce("onWipe", map) end
end)

local function helpUp(helper, friend)
  local seconds = HELP_SECONDS / (1 + (sheets.of(helper).stats.helpSpeed or 0))
  local attempt = { ends = now() + seconds }
  helper.helping, friend.helped = attempt, attempt
  auras.show(friend, "aura_help", seconds)
  helper:setPose("cast", seconds)
  helper:playSound("windup")
  local function goesOn()
    return helper.helping == attempt and helper:distanceTo(friend) <= HELP_RANGE and friend:isDown()
        and not helper:isDown() and not helper:isBusy() and not friend:isBusy()
  end
  startTask(function()
    repeat wait(HELP_STEP) until now() >= attempt.ends or not goesOn()
    local isDone = goesOn()
    friend.helped, helper.helping = false, helper.helping ~= attempt and helper.helping
    if isDone and friend:revive() then return friend:notify { "{name} helps you up.", name = helper.name } end
    auras.show(friend, "aura_help", 0.01)
  end, { upkeep = true })
end

hooks.onButtons({ "attack", "dodge", "dash", "skill1", "skill2", "skill3", "skill4" }, function(player)
  player.helping = false
end)

hooks.onButtons({ "use" }, function(player)
  if player.helping or player:isDown() then return end
  local x, y = player:position()
  for _, friend in ipairs(player:map():near(x, y, HELP_RANGE, "player")) do
    if friend:isDown() and not friend:isBusy() and not friend.helped then return helpUp(player, friend) end
  end
end)

hooks.on("onBlowLanded", function(hit)
  if hit.target.kind == "player" then hit.target.helping = false end
end)

requests.onAnyTime("respawn", function(player)
  if player:isDown() and not player:isBusy() then player:returnToShrine() end
end)

hooks.on("onPlayerReady", function(player)
  if player.vars[falling.shrineVariable()] then return end
  player:setShrine()
  hooks.announce("onNewcomer", player)
end)

return falling
