-- One bot's reflexes: a middling player, who drinks when low, steps out of warning circles, and dodges
-- every other blow that is wound up at them.
local ways = require "support.ways"

local hero = {}

---By map: `function(bot, me, foe)`, for what its monsters ask beyond blows. It gives true if it took this moment.
hero.tactics = {}

local REACH = { warrior = 1.5, archer = 5, mystic = 4.5 }
local SIGHT, BOSS_SIGHT = 6, 16
local REACTION_SECONDS, FUTILE_SECONDS, STUCK_SECONDS = 0.4, 5, 3

-- For each skill button, how near a foe must be. The mystic's second is Mend.
local SKILL_REACH = { warrior = { 2, 4, 2 }, archer = { 4, 7, 2 }, mystic = { 6, nil, 2.5 } }

function hero.distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

function hero.new(bot)
  return { bot = bot, circles = {}, drankAt = 0, turn = 0, tries = 0 }
end

local function lookAround(self, me)
  local foe, fallen
  for _, entity in ipairs(self.bot:entities()) do
    if entity.blocker and not entity.name:find("^float_") then ways.noteBlocker(self.bot, me.map, entity) end
    if entity.kind == "monster" then
      entity.gap = hero.distance(me, entity)
      local noticed = entity.boss and entity.gap < BOSS_SIGHT
          or entity.gap < SIGHT and ways.isClear(self.bot, me, entity)
      entity.urgency = (entity.sprite == "ginseng" and SIGHT or 0) - entity.gap
      if noticed and (not foe or entity.urgency > foe.urgency) then foe = entity end
    elseif entity.kind == "player" and entity.pose == "down" then
      fallen = entity
    elseif entity.name == "offerings" and not me.items.rice_cake and hero.distance(me, entity) < 5 then
      self.offerings = entity
    end
  end
  return foe, fallen
end

local function circleUnderfoot(self, me)
  for _, cue in ipairs(self.bot:cues()) do
    if cue.name == "credits" then self.credits = cue.data.lines end
    if cue.name == "effect" and cue.data.name == "warn" then
      cue.data.shownAt = now()
      table.insert(self.circles, cue.data)
    end
  end
  for i = #self.circles, 1, -1 do
    local circle = self.circles[i]
    local age = now() - circle.shownAt
    if age > circle.seconds + 0.2 then
      table.remove(self.circles, i)
    elseif age >= REACTION_SECONDS and hero.distance(me, circle) < circle.radius + 0.7 then
      return circle
    end
  end
end

local function drink(self, me, tally)
  if me.stats.hp > me.stats.maxHp * 0.4 or now() < self.drankAt + 2 then return end
  for _, item in ipairs { "rice_cake", "potion", "big_potion", "dumpling", "herb", "elixir" } do
    if me.items[item] then
      self.drankAt, tally.drinks = now(), tally.drinks + 1
      return self.bot:use(item)
    end
  end
end

local function dodges(self, me, foe)
  if foe.pose ~= "windup" then
    self.windupAt = nil
  elseif not self.windupAt then
    self.windupAt, self.alert = now(), not self.alert
  elseif self.alert and now() - self.windupAt >= REACTION_SECONDS - 0.05 then
    self.windupAt = math.huge
    self.bot:hold(ways.direction(me.y - foe.y, foe.x - me.x))
    self.bot:press("dodge")
    return true
  end
end

-- Whoever has been getting nowhere looks at the walls afresh, and tries a step to one side after another.
local function headFor(self, me, goal)
  if not self.stood or hero.distance(me, self.stood) > 1 or now() > self.headedAt + 1 then
    self.stood, self.stoodSince = me, now()
  end
  self.headedAt = now()
  local stuckFor = now() - self.stoodSince - STUCK_SECONDS
  if stuckFor < 0 then return self.bot:hold(ways.toward(self.bot, me, goal)) end
  if stuckFor > 0.4 then
    self.stoodSince, self.tries = now(), self.tries + 1
    ways.forget()
  end
  self.bot:hold(ways.direction(math.cos(self.tries * 2.4), math.sin(self.tries * 2.4)))
end

-- Shots do nothing from outside a monster's leash, so whoever gets nowhere goes closer.
local function reachFor(self, me, foe)
  if foe.id ~= self.foe or foe.health < self.foeHealth then self.foe, self.hurtAt = foe.id, now() end
  self.foeHealth = foe.health
  return not foe.boss and now() > self.hurtAt + FUTILE_SECONDS and 1 or REACH[me.role]
end

local function fight(self, me, foe)
  if dodges(self, me, foe) then return end
  local bot, gap = self.bot, foe.gap - (foe.boss and 0.7 or 0)
  if gap > reachFor(self, me, foe) or not ways.isClear(bot, me, foe) then return headFor(self, me, foe) end
  local direction = ways.direction(foe.x - me.x, foe.y - me.y)
  bot:hold(me.facing ~= direction and gap > 0.4 and direction or nil)
  self.turn = self.turn % 12 + 1
  local skill = self.turn // 4
  if self.turn % 4 == 0 and me.stats.mp >= 25 and gap <= (SKILL_REACH[me.role][skill] or -1) then
    bot:press("skill" .. skill)
  else
    bot:press("attack")
  end
end

local function goAndUse(bot, me, target, reach)
  local near = hero.distance(me, target) < reach
  bot:hold(near and ways.direction(target.x - me.x, target.y - me.y) or ways.toward(bot, me, target))
  if near then bot:press("use") end
end

---One moment's play on the way to `goal`.
---@return boolean arrived true when within `reach` of it, with nothing left to fight
function hero.act(self, goal, reach, tally)
  local bot = self.bot
  local me = bot:me()
  if me.down and not self.wasDown then tally.falls = tally.falls + 1 end
  self.wasDown, self.offerings = me.down, nil
  if me.down or me.held then
    bot:hold()
    return false
  end
  local foe, fallen = lookAround(self, me)
  local circle = circleUnderfoot(self, me)
  drink(self, me, tally)
  if circle then
    bot:hold(ways.direction(me.x - circle.x, me.y - circle.y))
  elseif me.role == "mystic" and me.stats.hp < me.stats.maxHp * 0.6 and now() > (self.mendedAt or 0) + 8.5 then
    self.mendedAt = now()
    bot:press("skill2")
  elseif fallen then
    goAndUse(bot, me, fallen, 1.5)
  elseif self.offerings then
    goAndUse(bot, me, self.offerings, 1.3)
  elseif foe then
    local tactic = hero.tactics[me.map]
    if not (tactic and tactic(bot, me, foe)) then fight(self, me, foe) end
  elseif me.map ~= goal.map then
    headFor(self, me, ways.door(bot, me.map, ways.nextMap(me.map, goal.map)))
  elseif hero.distance(me, goal) > reach then
    headFor(self, me, goal)
  else
    bot:hold()
    return true
  end
  return false
end

return hero
