-- Each step is played by input, and is then checked through the console. Only fights are won through the console,
-- which also keeps monsters from noticing anyone.
local bots, present = {}, {} -- by name; the names, in order of joining
local current, lines, answered, struck -- the step being played, and how far its scenes have come

local STRENGTH = 'defineBuff("solver", { stats = { attack = 500, defence = 5000, maxHp = 5000, maxMp = 1e6 } }) '
  .. 'for _, player in ipairs(world:players()) do player:addBuff("solver") end '
  .. 'asRealFight = rawget(_G, "asRealFight") or asFight '
local WIN_FIGHTS = "world:setChase(0, 1e6) function asFight() return true end"
local PLAY_FIGHTS = "world:setChase(1, 1e6) asFight = asRealFight"
local DEFEAT = "local monster = world:map(%q):find(%q) "
  .. 'if monster and select(2, monster:isAwake()) then monster:damage(monster:stat("hp"), world:player(%q)) '
  .. "return true end"
local MOP_UP = "local player = world:players()[1] for _, it in ipairs(player:map():objects()) do "
  .. 'if it.isMonster and it.properties.temporary then it:damage(it:stat("hp"), world:player(%q) or player) end end'
local GROUND = "local found = {} for _, it in ipairs(world:map(%q):objects()) do local has = it.properties "
  .. 'local touch = tostring(has.trigger):lower() == "touch" and it:entry() ~= false and it:state() ~= "hidden" '
  .. 'if (touch or has.script == "plate") then local x, y = it:position() '
  .. 'found[#found + 1] = ("%%d %%d %%d %%s;"):format(x // 1, y // 1, touch and tonumber(has.range) or 0, it.name) '
  .. "end end return table.concat(found)"

local function fail(why)
  error(("%s: %s"):format(current and current.told or "at the end", why), 0)
end

local function eval(lua, ...)
  return console("eval " .. (... and lua:format(...) or lua))
end

local function holds(lua, ...)
  return eval(lua, ...):find("^true") ~= nil
end

local function enter(name)
  bots[name] = assert(join(name))
  eval(STRENGTH .. WIN_FIGHTS)
end

local function resume(name)
  tryConsole(("release %q"):format(name))
  present[#present + 1] = name
  enter(name)
end

local function suffer(mishap)
  struck = true
  if mishap.kind == "join" then return resume(mishap.who) end
  if mishap.kind == "restart" then
    console("save")
    restart()
    for _, name in ipairs(present) do enter(name) end
    return
  end
  bots[mishap.who]:leave()
  for i, name in ipairs(present) do
    if name == mishap.who then table.remove(present, i) end
  end
end

---Answers every line until nobody is in a scene. One that the step does not expect gets the first answer.
local function listen(expected)
  local calm, waited = 0, 0
  while calm < 2 and waited < 600 do
    local line, held
    for _, name in ipairs(present) do
      local shown = bots[name]:dialogue() or bots[name]:panel("dialogue")
      line, held = line or shown and not shown.waiting and shown, held or shown or bots[name]:me().held
    end
    lines = lines + (line and expected and 1 or 0)
    if line and expected and current.mishap and not struck and current.mishap.line == lines then
      suffer(current.mishap)
    elseif line and line.view then
      answered = answered + (expected and 1 or 0)
      for _, name in ipairs(present) do
        local menu = (bots[name]:panel("dialogue") or {}).id == line.id and bots[name]:menu()
        local reply = menu and (expected and (current.answers or {})[answered] or menu.replies[#menu.replies])
        if reply and not bots[name]:reply("dialogue", reply[1], reply[2]) then wait(0.1) end
      end
    elseif line then
      local asks = #line.choices > 0
      answered = answered + (asks and expected and 1 or 0)
      local choice = asks and (expected and (current.answers or {})[answered] or 1) or nil
      for _, name in ipairs(present) do
        if (bots[name]:dialogue() or {}).id == line.id then bots[name]:answer(choice) end
      end
    else
      wait(0.1)
    end
    calm, waited = (line or held) and 0 or calm + 1, waited + (line and 0.01 or 0.1)
  end
end

local function key(x, y) return math.floor(x) * 65536 + math.floor(y) end

local shapes = {}

---A map, a touch event on it, and then { row, left, right } for each run of cells that it covers, from its own.
local function shape(runs) -- luacheck: no unused
  shapes[runs[1] .. "/" .. runs[2]] = { table.unpack(runs, 3) }
end

---The keys of the cells in which an object at that point is set off.
local function cellsOf(map, name, x, y, range)
  local cells = {}
  for _, run in ipairs(shapes[map .. "/" .. name] or { { 0, 0, 0 } }) do
    for row = run[1] - range, run[1] + range do
      for column = run[2] - range, run[3] + range do cells[key(x + column, y + row)] = true end
    end
  end
  return cells
end

local function isInRange(me, step, margin)
  return cellsOf(step.map, step.object, step.near[1], step.near[2], step.range + margin)[key(me.x, me.y)]
end

---The corners of a way that sets nothing off before its end, or nil when the bot's own way will do.
local function detour(bot, goal)
  local me, closed, isNeeded = bot:me(), {}, false
  for x, y, range, name in eval(GROUND, me.map):gmatch("(%S+) (%S+) (%d+) (.-);") do
    local cells = cellsOf(me.map, name, tonumber(x), tonumber(y), tonumber(range))
    for cell in pairs(cells[key(me.x, me.y)] and {} or cells) do closed[cell], isNeeded = true, true end
  end
  for _, door in ipairs(bot:level().doors) do closed[key(door.x, door.y)] = true end
  for _, it in ipairs(bot:entities()) do closed[key(it.x, it.y)] = closed[key(it.x, it.y)] or it.blocker end
  local queue = { { me.x // 1 + 0.5, me.y // 1 + 0.5 } }
  closed[key(goal[1], goal[2])], closed[key(me.x, me.y)] = nil, true
  for _, at in ipairs(isNeeded and queue or {}) do
    if key(at[1], at[2]) == key(goal[1], goal[2]) then
      local corners = {}
      while at.from do
        if at.from.side and at.from.side ~= at.side then table.insert(corners, 1, at.from) end
        at = at.from
      end
      return corners
    end
    for side, by in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
      local x, y = at[1] + by[1], at[2] + by[2]
      if not closed[key(x, y)] and not bot:solid(x, y) then queue[#queue + 1] = { x, y, from = at, side = side } end
      closed[key(x, y)] = true
    end
  end
end

---With `lastly`, whatever happens on arriving is the step's own doing.
local function walk(bot, goal, lastly)
  local map, arrived, why = bot:me().map
  for _ = 1, 4 do
    for _, corner in ipairs(detour(bot, goal) or {}) do
      if not bot:walkTo(corner[1], corner[2]) then break end
    end
    if bot:me().map == map and not bot:dialogue() then arrived, why = bot:walkTo(goal[1], goal[2]) end
    local me = bot:me()
    local isNear = math.max(math.abs(me.x - goal[1]), math.abs(me.y - goal[2])) < 1
      or current.range and isInRange(me, current, 1)
    if arrived or lastly and (me.map ~= map or isNear and (me.held or bot:dialogue())) then return true end
    listen(false)
  end
  return false, why
end

local function mustWalk(bot, goal, lastly)
  local arrived, why = walk(bot, goal, lastly)
  if not arrived then fail(("%s cannot walk to %s, %s: %s"):format(bot.name, goal[1], goal[2], why)) end
end

local function find(bot, step)
  for _, it in ipairs(bot:entities()) do
    if step.companion and it.kind == "companion" or not step.companion and it.name == step.object then return it end
  end
end

local function gather(bot, step)
  for _, name in ipairs(step.together and present or {}) do
    if name ~= bot.name and bots[name]:me().map == step.map then walk(bots[name], step.at) end
  end
end

local function isMet(step)
  for _, expected in ipairs(step.expects or {}) do
    if not holds(expected) then return false, expected end
  end
  return true
end

local function turnTo(bot, x, y)
  local me = bot:me()
  local dx, dy = x // 1 - me.x // 1, y // 1 - me.y // 1
  local way = (dy < 0 and "n" or dy > 0 and "s" or "") .. (dx < 0 and "w" or dx > 0 and "e" or "")
  if way ~= "" then bot:face(way) end
end

---Whether pressing use might mean something else, such as someone who is following.
local function hasRival(bot, it)
  local me = bot:me()
  for _, other in ipairs(bot:entities()) do
    local isBetween = (other.x - me.x) * (it.x - me.x) + (other.y - me.y) * (it.y - me.y) > 0.2
      and (other.x - me.x) ^ 2 + (other.y - me.y) ^ 2 <= (it.x - me.x) ^ 2 + (it.y - me.y) ^ 2
    if other.usable and other.id ~= it.id and other.kind ~= "companion" and isBetween then return true end
  end
end

local function shakeOffRivals(bot, it)
  for _, by in ipairs { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } } do
    if not hasRival(bot, it) then return end
    if bot:walkTo(it.x + 3 * by[1], it.y + 3 * by[2]) then
      wait(2)
      bot:walkTo(it)
    end
  end
end

local function act(bot, step)
  local action = step.action
  if action.chat then return bot:chat(action.chat) end
  if action.detour then wait(5.5) end -- until any fight is over
  if step.friend and action.subject then walk(bot, { bots[step.friend]:me().x, bots[step.friend]:me().y }) end
  bot:command(action.verb, action.subject, step.friend)
  -- The first leads only to the last shrine.
  if action.verb == "home" then bot:command("home") end
end

local KINDS = {}

function KINDS.act(bot, step)
  if step.at then walk(bot, step.at) end
  act(bot, step)
end

function KINDS.mishap(_, step) suffer(step.mishap) end

function KINDS.walk(bot, step)
  local isThere = walk(bot, step.at) or bot:walkTo { x = step.at[1], y = step.at[2], id = -1 }
  if not isThere then mustWalk(bot, step.at) end
end

function KINDS.door(bot, step)
  walk(bot, step.edge, true)
  if bot:me().map == step.map and step.to ~= step.map then mustWalk(bot, step.at, true) end
end

function KINDS.stand(bot, step)
  -- It fires only on coming into its range.
  if isInRange(bot:me(), step, 0) then walk(bot, step.from) end
  mustWalk(bot, step.at, true)
  wait(0.3)
end

function KINDS.use(bot, step)
  gather(bot, step)
  local isThere = step.companion or walk(bot, step.at)
  for _ = 1, 40 do
    local it = find(bot, step)
    if not it then fail(step.object .. " is not in view") end
    local hasMoved = key(it.x, it.y) ~= key(step.near[1], step.near[2])
    if step.companion and not hasMoved or not step.companion and (hasMoved or not isThere) then
      bot:walkTo(it)
    else
      if step.companion then wait(1) end
      it = find(bot, step)
      turnTo(bot, it.x, it.y)
    end
    if not hasMoved then shakeOffRivals(bot, it) end
    bot:interact()
    local line = bot:dialogue()
    local isCompanion = line and line.text == "Yes?" and not step.companion
    if isCompanion then bot:answer(#line.choices) end
    if not isCompanion and (line or bot:me().held or not (hasMoved or step.companion) or isMet(step)) then break end
    isThere = false
  end
  if not step.action then return end
  listen(true)
  act(bot, step)
end

function KINDS.fight(bot, step)
  gather(bot, step)
  if not walk(bot, step.at) then mustWalk(bot, step.near) end
  for _ = 1, 600 do
    if holds(DEFEAT, step.map, step.object, step.who) then return wait(0.3) end
    wait(1)
  end
  fail("it is not there")
end

function KINDS.strike(bot, step)
  gather(bot, step)
  mustWalk(bot, step.at)
  turnTo(bot, step.near[1], step.near[2])
  for _ = 1, 30 do
    if step.action then act(bot, step) else bot:attack() end
    wait(1)
    if bot:dialogue() or bot:me().held or isMet(step) then return end
  end
end

function KINDS.push(bot, step)
  for _, from in ipairs(step.pushes or {}) do
    mustWalk(bot, from)
    local it = find(bot, step) or fail(step.object .. " is not in view")
    turnTo(bot, it.x, it.y)
    bot:interact()
    listen(true)
  end
  wait(0.3)
end

function KINDS.wait(bot, step)
  if step.at then walk(bot, step.at) end
  local ends = now() + (step.seconds or 0) + (step.expects and 600 or step.seconds and 0.5 or 20)
  repeat
    wait(0.2)
    if bots[present[1]]:dialogue() then listen(true) end
  until now() > ends or step.expects and isMet(step)
end

function KINDS.puzzle(_, step)
  local players = { bots[step.who] }
  for _, name in ipairs(present) do players[#players + 1] = name ~= step.who and bots[name] or nil end
  package.path = step.file:gsub("puzzles/[^/]*$", "?.lua;") .. package.path
  -- It was written for the game as it is played.
  eval(PLAY_FIGHTS)
  dofile(step.file)(table.unpack(players))
  eval(WIN_FIGHTS)
end

local function play(step) -- luacheck: no unused
  current, lines, answered, struck = step, 0, 0, false
  local bot = bots[step.who]
  if step.map and bot:me().map ~= step.map then fail(("%s is on %s"):format(step.who, bot:me().map)) end
  KINDS[step.kind](bot, step)
  listen(true)
  if step.mopsUp then eval(MOP_UP, step.who or "") end
  for _ = 1, 20 do
    if isMet(step) and (struck or not step.mishap) then break end
    wait(0.25)
    listen(true)
  end
  local met, unmet = isMet(step)
  if not met then fail("it is not so that " .. unmet) end
  if step.mishap and not struck then fail("that line was never shown") end
  if step.kind ~= "walk" then print(step.told) end
end

local function finish(expects) -- luacheck: no unused
  current = nil
  local met, unmet = isMet { expects = expects }
  if not met then fail("it is not so that " .. unmet) end
end
