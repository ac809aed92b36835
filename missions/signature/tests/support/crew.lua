-- Some bots who travel together, and play as a careful person would: by what is on their screens.

local Crew = {}
Crew.__index = Crew

local HEALS = { "first_aid", "polish" }
local BLOWS = {
  shock = { "zap", "static" }, cold = { "cold_pack", "ice_cold" }, thump = { "heave", "dispense" },
}

---@param roles table<string, string>|string[] names, and a role by each
function Crew.join(roles)
  local self = setmetatable({ read = {}, battles = 0, defeats = 0 }, Crew)
  for _, name in ipairs(roles) do self:admit(name, roles[name]) end
  return self
end

function Crew:admit(name, role)
  table.insert(self, (assert(join(name, { role = role }))))
  self:listen()
end

local function side(battle, name)
  local standing = {}
  for _, index in ipairs(battle[name]) do
    if battle.fighters[index].hp > 0 then table.insert(standing, battle.fighters[index]) end
  end
  return standing
end

-- Far cheaper than `choose`, which first reads the whole menu.
local function choose(bot, id)
  return bot:reply("dialogue", id)
end

local function try(bot, moves, target)
  for _, move in ipairs(moves or {}) do
    if choose(bot, move) then return choose(bot, "target" .. target) or true end
  end
end

local function answerTo(foe)
  local guard = foe.states[1] and ({ shield = "thump", hot = "cold" })[foe.states[1].icon]
  return foe.intent and foe.intent.brokenBy or guard
end

-- Whether a heavy blow is coming for the hero whose turn it is, before their next one.
local function isThreatened(battle)
  local hero = battle.fighters[battle.order[1]]
  for place = 2, #battle.order do
    local intent = battle.fighters[battle.order[place]].intent
    if battle.order[place] == battle.order[1] then return false end
    if intent and intent.heavy and (intent.atAll or intent.at == hero.name) then return true end
  end
end

local function command(bot)
  local battle = bot:panel("battle")
  local heroes, foes = side(battle, "heroes"), side(battle, "foes")
  for i, foe in ipairs(foes) do
    if try(bot, BLOWS[answerTo(foe)], i) then return end
  end
  for i, hero in ipairs(heroes) do
    if hero.hp < hero.max * 0.45 and try(bot, HEALS, i) then return end
  end
  if isThreatened(battle) and choose(bot, "guard") then return end
  assert(try(bot, BLOWS[foes[#foes].weak[1]], #foes) or try(bot, { "heave", "zap", "dispense", "attack" }, #foes))
end

---Reads on, with the first answer to each question, and fights. It stops at a menu that is not a battle's.
function Crew:listen()
  local calm, deadline, wasFighting = 0, now() + 900, false
  while calm < 3 do
    assert(now() < deadline, "the scene does not end")
    local isFighting = self[1]:panel("battleBegan") ~= nil
    self.battles = self.battles + (isFighting and not wasFighting and 1 or 0)
    calm, wasFighting = calm + 1, isFighting
    for i, bot in ipairs(self) do
      local line = bot:panel("dialogue")
      if line and line.view and not isFighting then return end
      if line and line.view then
        command(bot)
      elseif line and not line.waiting then
        if i == 1 then table.insert(self.read, line.text) end
        if i == 1 and line.text == "The party is beaten." then self.defeats = self.defeats + 1 end
        bot:answer(line.choices and line.choices[1] and 1)
      end
      if line or isFighting or bot:me().held then calm = 0 end
    end
    wait(isFighting and 0.4 or 0.1)
  end
end

---Everyone walks there. It may be a door, or a foe's ground.
function Crew:go(x, y)
  local map = self[1]:me().map
  for _, bot in ipairs(self) do
    if bot:me().map == map then bot:walkTo(x + 0.5, y + 0.5) end
    self:listen()
  end
end

function Crew:enter(map)
  for _, door in ipairs(self[1]:level().doors) do
    if door.map == map then self:go(door.x // 1, door.y // 1) end
  end
  for _, bot in ipairs(self) do
    assert(bot:me().map == map, bot:me().name .. " is in " .. bot:me().map .. ", not " .. map)
  end
end

---The last of them uses what is in that cell, from the cell below it.
---@return table bot
function Crew:use(x, y)
  local bot = self[#self]
  assert(bot:walkTo(x + 0.5, y + 1.4))
  bot:face("n")
  bot:interact()
  self:listen()
  return bot
end

function Crew:step(quest)
  for _, entry in ipairs(self[1]:panel("journal")) do
    if entry.id == (quest or "delivery") then return entry.done and "done" or entry.step end
  end
end

function Crew:expect(step)
  assert(self:step() == step, ("at %s, not %s, after: %s"):format(self:step(), step, self.read[#self.read]))
end

return Crew
