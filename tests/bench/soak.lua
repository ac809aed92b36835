-- A crowd that wanders, fights, talks, trades, drops out and changes maps: soak.lua PLAYERS SECONDS

local players, seconds = tonumber(arg[1]), tonumber(arg[2])
local DIRECTIONS = { "n", "ne", "e", "se", "s", "sw", "w", "nw" }
local ROLES = { "warrior", "archer", "mystic" }
local BUTTONS = { "attack", "attack", "attack", "attack", "dodge", "skill1", "use" }
local ROUNDS_A_MAP = 10

math.randomseed(1)
local function any(list) return list[math.random(#list)] end

local function enter(number)
  return assert(join("Soak" .. number, { role = ROLES[number % #ROLES + 1] }))
end

local bots, maps, done = {}, {}, {}
for number = 1, players do bots[number] = enter(number) end
for name in console("eval world:maps()"):gmatch('"(.-)"') do maps[#maps + 1] = name end

local deeds = {}

function deeds.warp(bot)
  return select(2, tryConsole(("warp %s %s"):format(bot.name, any(maps))))
end

function deeds.trade(bot)
  local friend = any(bots)
  console(("give %s potion"):format(bot.name))
  bot:command("travel", "", friend.name)
  return bot:give(friend.name, "potion") and friend:use("potion")
end

function deeds.chat(bot)
  return bot:chat("你好, anyone there?")
end

function deeds.leave(bot, number)
  bot:leave()
  bots[number] = enter(number)
  return true
end

function deeds.drop(bot, number)
  bot:drop()
  bots[number] = enter(number)
  return true
end

-- Unlike `bot:answer` this does not wait, so a whole crowd gets through its scenes.
local function answer(bot)
  local dialogue = bot:dialogue()
  if not dialogue then return end
  bot.handle:send("answer", dialogue.id, #dialogue.choices > 0 and math.random(#dialogue.choices) or 0)
end

local function brawl()
  for _ = 1, 3 do
    for _, bot in ipairs(bots) do bot:press("attack") end
    wait(0.3)
  end
  for _, bot in ipairs(bots) do
    assert(bot:connected())
    if math.random() < 0.4 then bot:hold(any(DIRECTIONS)) end
    bot:press(any(BUTTONS))
    bot:messages()
    bot:cues()
    answer(bot)
  end
end

local ends = now() + seconds

-- First the whole crowd sees every place, so that what grows afterwards is not the filling of caches.
repeat brawl() until now() > ends or console("eval world.vars.opened") == "true"
for _, map in ipairs(maps) do
  console(("eval for _, player in ipairs(world:players()) do player:warp(%q) end"):format(map))
  for _ = 1, now() < ends and ROUNDS_A_MAP or 0 do brawl() end
end

while now() < ends do
  brawl()
  local number, deed = math.random(players), any { "warp", "warp", "trade", "trade", "chat", "leave", "drop" }
  if deeds[deed](bots[number], number) then done[deed] = (done[deed] or 0) + 1 end
end

local _, relayed = console("players"):gsub("relayed", "")
assert(relayed > 0 and relayed < players, "some were to be relayed, and some not")
print(("%d of %d are relayed at the end"):format(relayed, players))
local summary = "%d warps, %d trades, %d chats, %d leaves, %d drops"
print(summary:format(done.warp, done.trade, done.chat, done.leave, done.drop))
