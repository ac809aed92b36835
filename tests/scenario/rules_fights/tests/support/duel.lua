-- Ways to fight, for bots. Each goes only by what a window would show, and notices a wind-up a quarter second late.

local duel = {}

local COMPASS = { [0] = "e", "se", "s", "sw", "w", "nw", "n", "ne" }
local REACH = { warrior = 1.6, archer = 5, mystic = 4.5 }
local HOLD = { warrior = 0.85, archer = 1.05, mystic = 1.15 }
local REACTION = 0.25
local WIDTH, HEIGHT = 20, 14

local function direction(dx, dy)
  return COMPASS[math.floor(math.atan(dy, dx) / (math.pi / 4) + 0.5) % 8]
end

local function ahead(entity)
  for i = 0, 7 do
    if COMPASS[i] == entity.facing then return math.cos(i * math.pi / 4), math.sin(i * math.pi / 4) end
  end
end

local Fighter = {}
Fighter.__index = Fighter

function duel.fighter(bot)
  return setmetatable({ bot = bot, role = bot:me().role, windups = {} }, Fighter)
end

---Gives the monsters, nearest first.
function Fighter:look()
  local me, foes = self.bot:me(), {}
  for _, it in ipairs(self.bot:entities()) do
    if it.kind == "monster" then
      it.dx, it.dy = it.x - me.x, it.y - me.y
      it.gap = math.sqrt(it.dx ^ 2 + it.dy ^ 2)
      self.windups[it.id] = it.pose == "windup" and (self.windups[it.id] or now()) or nil
      it.winding = self.windups[it.id] and now() - self.windups[it.id] >= REACTION and now() - self.windups[it.id]
      foes[#foes + 1] = it
    end
  end
  table.sort(foes, function(a, b) return a.gap < b.gap end)
  self.me = me
  return foes
end

function Fighter:closeIn(foe, reach)
  self.bot:aim(direction(foe.dx, foe.dy))
  self.bot:hold(foe.gap > reach and direction(foe.dx, foe.dy) or nil)
  return foe.gap <= reach + 0.3
end

-- At the edge of its reach, where a charge is least often broken.
function Fighter:keepOff(boss)
  local reach = REACH[self.role] + 1.2
  local isNear = self:closeIn(boss, reach)
  if boss.gap < reach - 0.4 then self.bot:hold(direction(-boss.dx, -boss.dy)) end
  return isNear
end

function Fighter:chain(foe)
  self:letGo()
  if self:closeIn(foe, REACH[self.role] + (foe.boss and 0.5 or 0)) then self.bot:press("attack") end
end

---@return boolean charged
function Fighter:charge()
  self.chargedAt = self.chargedAt or now() + HOLD[self.role]
  self.bot:holdAttack(true)
  if self.me.pose == "hurt" then self.chargedAt = now() + HOLD[self.role] end
  return now() >= self.chargedAt
end

function Fighter:letGo()
  self.chargedAt = nil
  self.bot:holdAttack(false)
end

function Fighter:rest()
  self:letGo()
  self.bot:hold()
  self.bot:aim()
end

-- Square to a foe's line, on the side with more room.
function Fighter:stepAside(foe)
  local side = (WIDTH / 2 - self.me.x) * -foe.dy + (HEIGHT / 2 - self.me.y) * foe.dx > 0 and 1 or -1
  self.side = self.side or direction(-foe.dy * side, foe.dx * side)
  self.bot:hold(self.side)
end

---Walks up to the nearest, and attacks for all it is worth.
function duel.mash(self, foes)
  self:chain(foes[1])
end

duel.answers = {}

-- Dodges past the shield, and strikes only at the back.
function duel.answers.clay_guard(self, foes)
  local foe = foes[1]
  local aheadX, aheadY = ahead(foe)
  if foe.dx * aheadX + foe.dy * aheadY > 0.3 * foe.gap then return self:chain(foe) end
  if foe.winding and foe.gap < 2.2 then
    self.bot:hold(direction(foe.dx, foe.dy))
    self.bot:press("dodge")
  elseif foe.winding then
    self:stepAside(foe)
  else
    self.side = nil
    self:closeIn(foe, 1.2)
  end
end

-- Waits in a corner, steps aside, and strikes while the ox is dazed.
function duel.answers.iron_ox(self, foes)
  local foe = foes[1]
  if foe.pose ~= "windup" and not self.isSeen then return self:closeIn(foe, 3) end
  self.isSeen = true
  if foe.winding then return self:stepAside(foe) end
  self.side = nil
  if foe.pose == "hurt" then return self:chain(foe) end
  local dx, dy = 1.5 - self.me.x, 1.5 - self.me.y
  self.bot:hold(foe.pose == "stand" and math.abs(dx) + math.abs(dy) > 1 and direction(dx, dy) or nil)
end

-- Keeps a charged attack for each wind-up.
function duel.answers.crow_priest(self, foes)
  local foe = foes[1]
  local isNear = self:closeIn(foe, REACH[self.role])
  if self:charge() and isNear and foe.winding then self:letGo() end
end

-- Gives ground while it charges, so that they bunch up, and then strikes them all.
function duel.answers.hornet(self, foes)
  local foe, me = foes[1], self.me
  if #foes <= 2 and foe.health < 1 then return self:chain(foe) end
  local outX, outY = me.x - WIDTH / 2, me.y - HEIGHT / 2
  local pull = math.sqrt(outX ^ 2 + outY ^ 2) / 4.5 - 1
  self.bot:aim(direction(foe.dx, foe.dy))
  self.bot:hold(foe.gap < 3 and direction(-outY - outX * pull, outX - outY * pull) or nil)
  if self:charge() and foes[(#foes + 1) // 2].gap < REACH[self.role] + 0.7 then self:letGo() end
end

-- Runs past the others, and goes for the healer first.
function duel.answers.ginseng(self, foes)
  for _, foe in ipairs(foes) do
    if foe.sprite == "ginseng" then
      self:chain(foe)
      return self:closeIn(foe, 1.4)
    end
  end
  self:chain(foes[1])
end

---Only charged attacks, each let go well apart from the friend's.
function duel.chargeAlone(self, foes, team)
  local isNear = self:keepOff(foes[1])
  if self:charge() and isNear and now() > (team.releasedAt or 0) + 0.8 then
    team.releasedAt = now()
    self:letGo()
  end
end

---The first finishes chains for the second to strike on, and both let go together whenever a joint move is due.
function duel.combine(self, foes, team)
  local foe = foes[1]
  for _, cue in ipairs(self.bot:cues()) do
    local name = cue.name == "effect" and cue.data.name
    if name == "warn_seal" then team.jointAt = now() + 15 end
    if name == "combo" then team.setUpAt = nil end
    if name == "aura_exposed" or name == "aura_marked" or name == "aura_hexed" then team.setUpAt = now() end
  end
  local isJointDue = now() >= (team.jointAt or 0)
  if not isJointDue and self == team[1] then return self:chain(foe) end
  local isNear = self:keepOff(foe)
  self.isReady = self:charge() and isNear
  if isJointDue and self == team[2] and team[1].isReady and self.isReady then
    team.jointAt = now() + 1
    for _, fighter in ipairs(team) do fighter:letGo() end
  elseif not isJointDue and self.isReady and now() < (team.setUpAt or 0) + 0.6 then
    self:letGo()
  end
end

return duel
