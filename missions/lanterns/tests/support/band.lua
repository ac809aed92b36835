-- Bots who travel, fight and shop together. The first of them does the talking.
local hero = require "support.hero"
local talk = require "support.talk"
local ways = require "support.ways"

local Band = {}
Band.__index = Band

local MOMENT, JOURNEY_SECONDS_MAX = 0.133, 900

-- The better of each slot comes later.
local GEAR = {
  "cloth_robe", "leather_vest", "mist_cloak", "scale_armour", "straw_sandals", "jade_ring", "ember_ring", "flute",
  "focus_charm", "lantern", "bell", "iron_sword", "short_bow", "peach_staff", "jade_sword", "horn_bow", "star_staff",
}

function Band.new()
  return setmetatable({ bots = {}, heroes = {}, seats = {}, tally = { falls = 0, drinks = 0 } }, Band)
end

local function enlist(band, bot, options)
  table.insert(band.bots, bot)
  table.insert(band.heroes, hero.new(bot))
  table.insert(band.seats, { bot.name, options })
  band.leader = band.bots[1]
  return bot
end

function Band:add(name, options)
  local bot = enlist(self, assert(join(name, options)), options)
  talk.skipOpening(bot)
  return bot
end

---Of bots who have joined already, as those that the solver hands to a puzzle.
function Band.of(...)
  local band = Band.new()
  for _, bot in ipairs { ... } do enlist(band, bot) end
  ways.forget()
  return band
end

---Jumps by the console to a step of the main quest and the start of a map, with Xiaoman and that much experience.
function Band:skipTo(step, map, xp)
  local function order(line, ...) assert(select(2, tryConsole(line:format(...))), line) end
  order("quest dinner done")
  order("quest road %s", step)
  for _, bot in ipairs(self.bots) do
    order("eval world:player(%q):giveXp(%d)", bot.name, xp)
    order("give %s potion 6", bot.name)
    order("warp %s %s", bot.name, map)
  end
  order("eval world:player(%q):addCompanion('xiaoman')", self.leader.name)
  wait(1)
  self:listen()
end

---Kills the server, and has everyone join it again.
function Band:crash()
  local seats = self.seats
  restart()
  ways.forget()
  self.bots, self.heroes, self.seats = {}, {}, {}
  for _, seat in ipairs(seats) do enlist(self, assert(join(table.unpack(seat))), seat[2]) end
end

function Band:step(quest)
  return talk.step(self.leader, quest)
end

function Band:listen(choices)
  local text = talk.finish(self.bots, choices)
  ways.forget()
  return text
end

local function isInScene(band)
  for _, bot in ipairs(band.bots) do
    if bot:dialogue() then return true end
  end
end

local function halt(band)
  for _, bot in ipairs(band.bots) do bot:hold() end
end

local function whereabouts(band)
  local places = {}
  for i, bot in ipairs(band.bots) do
    local me = bot:me()
    places[i] = ("%s at %s %.1f %.1f"):format(bot.name, me.map, me.x, me.y)
  end
  return table.concat(places, ", ")
end

---Fights its way to `goal`, which is `{ map, x, y }`, from wherever each member is or comes to be after a fall.
function Band:go(goal)
  local deadline = now() + JOURNEY_SECONDS_MAX
  repeat
    local arrived = true
    for i, member in ipairs(self.heroes) do
      arrived = hero.act(member, goal, i == 1 and 2.2 or 4, self.tally) and arrived
    end
    wait(MOMENT)
    if isInScene(self) then
      halt(self)
      self:listen()
    end
    if now() > deadline then
      error(("stuck on the way to %s %.1f %.1f: %s"):format(goal.map, goal.x, goal.y, whereabouts(self)))
    end
  until arrived
  halt(self)
end

---Goes to where the journal points.
function Band:follow(quest)
  local entry = talk.entry(self.leader, quest)
  self:go(assert(entry.target, "the journal has no target for " .. entry.step))
  return entry.target
end

-- Someone who wanders may be a few steps from where the journal last put them.
local function usableNear(bot, spot)
  local nearest, gap = nil, 4
  for _, entity in ipairs(bot:entities()) do
    if entity.usable and entity.kind == "object" and hero.distance(entity, spot) < gap then
      nearest, gap = entity, hero.distance(entity, spot)
    end
  end
  return assert(nearest, "nothing to use where the journal points")
end

---@return string text what the leader read
function Band:use(target, choices, bot)
  bot = bot or self.leader
  local reached, why = bot:walkTo(target)
  for _, aside in ipairs { "e", "s", "w" } do
    if reached then break end
    bot:move(aside, 0.5)
    reached, why = bot:walkTo(target)
  end
  assert(reached, ("%s cannot reach %s: %s"):format(bot.name, target.name or target, why))
  bot:interact()
  -- Xiaoman answers when she has got in between.
  if bot:dialogue() and #bot:dialogue().choices == 3 and bot:panel("dialogue").portrait == "xiaoman" then
    self:listen { 3 }
    bot:move("s", 0.6)
    return self:use(target, choices, bot)
  end
  return self:listen(choices)
end

---Goes to where the journal points, and uses what is there.
function Band:pursue(quest, choices)
  return self:use(usableNear(self.leader, self:follow(quest)), choices)
end

function Band:visit(map, x, y, name, choices)
  self:go { map = map, x = x + 0.5, y = y + 0.5 }
  local text = self:use(name, choices)
  self:dress()
  return text
end

function Band:rest(map, x, y, name)
  self:go { map = map, x = x + 0.5, y = y + 0.5 }
  for _, bot in ipairs(self.bots) do self:use(name or "shrine", nil, bot) end
end

function Band:dress()
  for _, bot in ipairs(self.bots) do
    local me, items, best = bot:me(), nil, {}
    for _, id in ipairs(GEAR) do
      if me.items[id] then
        items = items or bot:panel("items")
        best[items[id].slot] = id
      end
    end
    for _, id in ipairs(GEAR) do
      local slot = me.items[id] and items[id].slot
      if slot and best[slot] == id and me.equipment[slot] ~= id then bot:equip(id) end
    end
  end
end

---Each member sells their loot, and buys what they can afford of `wanted(role)`, a list of `{ item, count }`.
function Band:shop(keeper, wanted, choices)
  for _, bot in ipairs(self.bots) do
    self:use(keeper, choices, bot)
    assert(bot:panel("shop"), keeper .. " opened no shop")
    for _, loot in ipairs { "fang", "pelt", "tusk", "spirit_dust" } do
      if bot:me().items[loot] then bot:sell(loot, bot:me().items[loot]) end
    end
    for _, wish in ipairs(wanted(bot:me().role)) do
      for _ = (bot:me().items[wish[1]] or 0) + 1, wish[2] do bot:buy(wish[1]) end
    end
    bot:command("closeShop")
  end
  self:dress()
end

return Band
