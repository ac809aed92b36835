-- The API of bot scripts, built into wayfare-bot. bot.d.lua gives its types, and docs/bots.md its use.
-- `crew` and each bot's `handle` are C, and never wait; all waiting is done here, a tick at a time.

local crew = ...

local TICKS_PER_SECOND = 30
local PATIENCE = 120 -- seconds for any one wait: longer than a connection takes to give up by itself
local ACTION_SECONDS = 3 -- the longest that a blow, a spell or a dodge is waited for
local CUES_KEPT = 4096
local ARRIVALS_CHECKED = 5
local JOIN_OPTIONS = {
  password = true, role = true, look = true, language = true, spectate = true, key = true, claim = true,
}
local BUSY_POSES = { windup = true, attack = true, cast = true, dodge = true }

local Bot = {}
Bot.__index = Bot

local bots = {} -- those that are open
local operator -- the connection of console()
local consoleLines = 0

---Raises an error that points at the script's line, not at this file's.
local function fail(format, ...)
  local level = 2
  while debug.getinfo(level, "S") and debug.getinfo(level, "S").short_src:find("^%[%a+%]$") do
    level = level + 1
  end
  error(format:format(...), level)
end

---Calls C, passing its error on in the same way.
local function call(f, ...)
  local ok, result = pcall(f, ...)
  if not ok then fail("%s", result) end
  return result
end

local function toTicks(seconds)
  if type(seconds) ~= "number" or not (seconds >= 0 and seconds <= 1e7) then
    fail("expected a number of seconds, got %s", tostring(seconds))
  end
  return math.max(math.floor(seconds * TICKS_PER_SECOND + 0.5), seconds > 0 and 1 or 0)
end

local function isClosed(bot)
  return bot.handle:status() == "closed"
end

local function collectCues(bot)
  for name, data in bot.handle.nextCue, bot.handle do
    if #bot.heard == 2 * CUES_KEPT then bot.heard = table.move(bot.heard, CUES_KEPT + 1, #bot.heard, 1, {}) end
    bot.heard[#bot.heard + 1] = { name = name, data = data }
    if type(data) == "table" and data.text and (name == "notice" or name == "chat") then
      bot.told[#bot.told + 1] = data.from and data.from .. ": " .. data.text or data.text
    end
  end
end

local function step()
  crew.step()
  for i = #bots, 1, -1 do
    collectCues(bots[i])
    if isClosed(bots[i]) then table.remove(bots, i) end
  end
end

local function pass(ticks)
  local ends = crew.ticks() + ticks
  while crew.ticks() < ends do step() end
end

---Steps until the condition holds or the bot is closed.
local function await(bot, what, condition)
  local deadline = crew.ticks() + PATIENCE * TICKS_PER_SECOND
  while not condition(bot.handle) and not isClosed(bot) do
    if crew.ticks() > deadline then
      fail("%s waited %d seconds for %s, and is %s", bot.name, PATIENCE, what, (bot.handle:status()))
    end
    step()
  end
end

local function awaitPlay(bot)
  await(bot, "the game to load", function(handle) return handle:status() == "playing" end)
  return bot.handle
end

local function settleGroup(group)
  for _, bot in ipairs(group) do bot.handle:settle() end
  for _, bot in ipairs(group) do await(bot, "the server to answer", bot.handle.settled) end
end

---Waits for the answer to what `actor` has done, and then for everyone else to have seen it too.
local function settle(actor)
  settleGroup { actor }
  local others = {}
  for _, bot in ipairs(bots) do
    if bot ~= actor then others[#others + 1] = bot end
  end
  settleGroup(others)
end

---The handle of a bot that is in play and can act.
local function ready(bot)
  if getmetatable(bot) ~= Bot then fail("call a bot's methods with a colon, as in ann:me()") end
  awaitPlay(bot)
  local connected, why = bot:connected()
  if not connected then fail("%s is not connected: %s", bot.name, why) end
  return bot.handle
end

---False and the reason for what the protocol cannot carry.
local function send(bot, ...)
  local handle = ready(bot)
  local problem = call(handle.send, handle, ...)
  if problem then return false, problem end
  settle(bot)
  return true
end

local function open(kind, options)
  local bot = setmetatable({ name = options.name, heard = {}, told = {} }, Bot)
  bot.handle = call(crew.connect, options, kind)
  return bot
end

-- Globals.

local lastPassword

function join(name, options)
  if type(name) ~= "string" then fail("join needs a name, got %s", type(name)) end
  local hello = { name = name }
  for key, value in pairs(options or {}) do
    if not JOIN_OPTIONS[key] then fail('unknown option "%s" for join', tostring(key)) end
    hello[key] = value
  end
  if name:find("\0", 1, true) then return nil, "a name cannot hold a zero byte" end
  local bot = open(hello.spectate and "spectator" or "player", hello)
  bots[#bots + 1] = bot
  settle(bot)
  local connected, why = bot:connected()
  if not connected then return nil, why end
  lastPassword = hello.password or lastPassword
  return bot
end

function wait(seconds)
  pass(toTicks(seconds))
end

function now()
  return crew.ticks() / TICKS_PER_SECOND
end

function tryConsole(line)
  if not operator or isClosed(operator) then
    operator = open("console", { name = "console", password = lastPassword })
  end
  local handle = ready(operator)
  consoleLines = consoleLines + 1
  local problem = call(handle.send, handle, "console", consoleLines, line)
  if problem then return problem, false end
  local reply
  await(operator, "a reply", function()
    repeat reply = handle:nextReply() until not reply or reply.id == consoleLines
    return reply
  end)
  if not reply then fail("the console got no reply: %s", select(2, handle:status())) end
  settle(operator)
  return reply.text, reply.ok
end

-- One value only, so that it can be the last argument of a call, as in tonumber(console(line)).
function console(line)
  return (tryConsole(line))
end

function restart()
  call(crew.restart)
  for _, bot in ipairs(bots) do bot.ended = "the server was restarted" end
  bots = {}
end

function outage(seconds)
  call(crew.outage, toTicks(seconds))
end

-- So that a local server is stopped, and saves, however the script ends.
function os.exit(code) -- luacheck: ignore 122
  crew.exit((code == nil or code == true) and 0 or code or 1)
end

package.path = (arg[0]:match("^(.*/)") or "./") .. "?.lua;" .. package.path

-- Seeing.

function Bot:connected()
  local status, why = self.handle:status()
  if status == "closed" then return false, self.ended or why end
  return true
end

function Bot:panel(name)
  return call(self.handle.panel, awaitPlay(self), name)
end

local function ownEntity(handle)
  local id = handle:ownId()
  return id and handle:entities(id)[1] or {}
end

function Bot:me()
  local handle = awaitPlay(self)
  local place, vitals = handle:body() or handle:camera() or {}, self:panel("vitals") or {}
  local buffs = {}
  for _, effect in ipairs(self:panel("effects") or {}) do buffs[effect.id] = effect.stacks end
  return {
    name = self.name, map = handle:map(), x = place.x, y = place.y, facing = place.facing,
    -- A player is sent no body while a cutscene shows them another map.
    pose = ownEntity(handle).pose, held = place.held or vitals.role ~= nil and not handle:body(),
    stats = vitals.stats or {}, level = vitals.level, xp = vitals.xp, role = vitals.role, down = vitals.down or false,
    items = self:panel("bag") or {}, buffs = buffs, equipment = self:panel("gear") or {},
  }
end

function Bot:entities()
  local others = {}
  for _, entity in ipairs(awaitPlay(self):entities()) do
    if not entity.own then others[#others + 1] = entity end
    entity.own = nil
  end
  table.sort(others, function(a, b) return a.id < b.id end)
  return others
end

function Bot:dialogue()
  local dialogue = self:panel("dialogue")
  if not dialogue or dialogue.view then return nil end
  dialogue.choices = dialogue.choices or {}
  return dialogue
end

local function gatherSeen(element, seen)
  if element.id and not seen.byId[element.id] then seen.byId[element.id] = element end
  for _, field in ipairs { "title", "text" } do seen.texts[#seen.texts + 1] = element[field] end
  if element.kind == "field" then seen.fields[#seen.fields + 1] = element.id end
  for _, child in ipairs(element.children) do gatherSeen(child, seen) end
end

local function look(bot, panel, values)
  local seen = call(bot.handle.view, awaitPlay(bot), panel, values)
  if not seen then return nil end
  seen.byId, seen.texts, seen.fields, seen.choices = {}, {}, {}, {}
  gatherSeen(seen.root, seen)
  local listed, carrier = {}, bot:panel(panel)
  for _, reply in ipairs(seen.replies) do
    reply.choice = reply[2][reply[1]] or reply[1]
    if reply.choice ~= "" and not listed[reply.choice] then table.insert(seen.choices, reply.choice) end
    listed[reply.choice] = true
  end
  seen.panel, seen.revision, seen.title = panel, carrier.revision or carrier.id, seen.root.title
  return seen
end

function Bot:hud(id)
  return look(self, "view.hud." .. id)
end

function Bot:page(id, values)
  return look(self, "view.page." .. id, values)
end

function Bot:menu(values)
  return look(self, self:panel("dialogue") and "dialogue" or "view.menu", values)
end

function Bot:messages()
  local told = self.told
  self.told = {}
  return told
end

function Bot:cues()
  local heard = self.heard
  self.heard = {}
  return heard
end

function Bot:camera()
  return awaitPlay(self):camera()
end

function Bot:level()
  return awaitPlay(self):level()
end

function Bot:solid(x, y)
  return call(self.handle.solid, awaitPlay(self), x, y)
end

function Bot:link()
  local totals, before = self.handle:link(), self.counted or {}
  self.counted = {}
  for _, key in ipairs { "ticks", "corrections", "snapshots", "bytes" } do
    self.counted[key], totals[key] = totals[key], totals[key] - (before[key] or 0)
  end
  return totals
end

-- Walking.

function Bot:hold(direction)
  call(self.handle.steer, ready(self), direction)
end

function Bot:move(direction, seconds)
  local ticks = toTicks(seconds)
  self:hold(direction or "nowhere")
  pass(ticks)
  self.handle:steer(nil)
  settle(self)
end

function Bot:face(direction)
  if self:me().facing ~= direction then self:move(direction, 1 / TICKS_PER_SECOND) end
end

local function nearestNamed(bot, name)
  local me, nearest, least = bot:me(), nil, math.huge
  for _, entity in ipairs(bot:entities()) do
    local distance = (entity.x - me.x) ^ 2 + (entity.y - me.y) ^ 2
    if entity.name == name and distance < least then nearest, least = entity, distance end
  end
  return nearest
end

---What keeps a bot from walking on across `map`, or nil.
local function hindrance(bot, map)
  local handle = awaitPlay(bot)
  if isClosed(bot) then return "the connection closed" end
  if handle:map() ~= map then return "taken to another map" end
  if handle:panel("dialogue") then return "stopped by a dialogue" end
  local body = handle:body()
  if body and body.held and (handle:panel("vitals") or {}).down then return "down" end
end

---Steers one tick toward a point, or toward an entity wherever it was last seen.
local function steerToward(handle, goal)
  local seen = goal.id and handle:entities(goal.id)[1]
  if seen then goal.x, goal.y = seen.x, seen.y end
  local result = call(handle.walk, handle, goal.x, goal.y, goal.id and goal.range)
  return result == "arrived" and goal.id and not seen and "it has gone" or result
end

local function walk(bot, goal)
  local handle, map = bot.handle, bot.handle:map()
  local arrivals, checking, reached = 0, false, false
  handle:beginWalk()
  while true do
    local why = hindrance(bot, map)
    if why and reached then return true end -- what happens at the goal is no hindrance
    if why then return false, why end

    local result = steerToward(handle, goal)
    if result == "going" or result == "reaching" then
      step()
      checking, reached = false, result == "reaching"
    elseif result == "arrived" and goal.id and not checking and arrivals < ARRIVALS_CHECKED then
      -- By the time that the server has seen the last step, the target may have walked on.
      settle(bot)
      arrivals, checking, reached = arrivals + 1, true, true
    elseif result == "arrived" or result == "taken" then
      return true
    else
      return false, result
    end
  end
end

function Bot:walkTo(x, y)
  ready(self)
  local goal
  if type(x) == "string" then
    goal = nearestNamed(self, x)
    if not goal then return false, ('nothing named "%s" is in view'):format(x) end
  elseif type(x) == "table" then
    goal = { x = x.x, y = x.y, id = x.id, range = x.range or 1 }
  else
    goal = { x = x, y = y }
  end
  if not tonumber(goal.x) or not tonumber(goal.y) then fail("walkTo needs a name, an entity, or x and y") end
  local arrived, why = walk(self, goal)
  self.handle:steer(nil)
  settle(self)
  return arrived, why
end

-- Acting.

function Bot:press(button)
  call(self.handle.press, ready(self), button)
end

function Bot:aim(direction)
  call(self.handle.aim, ready(self), direction)
end

function Bot:holdAttack(down)
  ready(self):holdAttack(down)
end

function Bot:interact()
  self:press("use")
  settle(self)
end

local function isBusy(handle)
  return BUSY_POSES[ownEntity(handle).pose] or (handle:body() or {}).pushed
end

---A blow lands some ticks after its button, and that is part of the answer.
local function followThrough(bot)
  if not isBusy(bot.handle) then return end
  local ends = crew.ticks() + ACTION_SECONDS * TICKS_PER_SECOND
  await(bot, "its action to end", function(handle) return not isBusy(handle) or crew.ticks() >= ends end)
  settle(bot)
end

for _, button in ipairs { "attack", "dodge" } do
  Bot[button] = function(self)
    self:press(button)
    settle(self)
    followThrough(self)
  end
end

function Bot:answer(choice)
  ready(self)
  local dialogue = self:dialogue()
  if not dialogue then return false, "there is no dialogue" end
  return send(self, "answer", dialogue.id, choice or 0)
end

function Bot:reply(panel, element, values, revision)
  local handle = ready(self)
  local problem = call(handle.reply, handle, panel, element, values, revision)
  if problem then return false, problem end
  settle(self)
  return true
end

function Bot:choose(choice, values, page)
  local menu = page and self:page(page, values) or not page and self:menu(values)
  if not menu then return false, "there is no such menu" end
  for _, reply in ipairs(menu.replies) do
    if reply.choice == choice then return self:reply(menu.panel, reply[1], reply[2]) end
  end
  return self:reply(menu.panel, choice, values)
end

function Bot:enter(answer)
  local field = (self:menu() or { fields = {} }).fields[1]
  if not field then return false, "there is no field to type in" end
  return self:choose(field, { [field] = answer })
end

function Bot:closeMenu()
  local menu = self:menu()
  if not menu then return false, "there is no such menu" end
  local front = menu.root
  for _, child in ipairs(menu.root.children) do
    if child.kind == "dialog" and child.cancel ~= nil then front = child end
  end
  return self:reply(menu.panel, type(front.cancel) == "string" and front.cancel or "")
end

function Bot:command(verb, subject, target, count)
  return send(self, "command", verb, subject, target, count or 1)
end

for _, method in ipairs { "use", "equip", "unequip", "buy", "sell", "discard" } do
  local verb = method == "discard" and "drop" or method
  Bot[method] = function(self, item, count) return self:command(verb, item, nil, count) end
end

function Bot:give(name, item, count)
  return self:command("give", item, name, count)
end

function Bot:cast(skill)
  local sent, why = self:command("cast", skill)
  followThrough(self)
  return sent, why
end

for _, message in ipairs { "chat", "marker", "follow", "pause" } do
  Bot[message] = function(self, ...) return send(self, message, ...) end
end

-- Leaving.

local function hangUp(bot, politely)
  bot.handle:hangUp(politely)
  pass(crew.goodbyeTicks())
  settle(bot)
end

function Bot:leave()
  hangUp(self, true)
end

function Bot:drop(...)
  if select("#", ...) > 0 then fail("drop() cuts the link, and takes nothing: discard(item, n) drops items") end
  hangUp(self, false)
end
