-- A seeded property: however players join, drop, crash and interleave at each wait of a quest, the world never
-- holds half a scene, the quest can be finished, and each reward is paid once. Takes FIRST_SEED and LAST_SEED.

local STATIONS = { "mayor", "clerk", "ferry", "raft", "council", "shrine", "altar" }
local DONE = "done 0 0 adjourned 1"

-- Every whole state of the story, with the stations that move it on.
local WAYS_ON = {
  ["nil 0 0 nil 0"] = { 1, 2 },
  ["carry 1 0 nil 0"] = { 3, 4 },
  ["vote 0 0 nil 0"] = { 5 },
  ["offer 0 1 adjourned 0"] = { 6, 7 },
  [DONE] = { 1 },
}

local names, bots

local function pick(list)
  return list[math.random(#list)]
end

local function progress()
  local state = console("eval progress()")
  assert(WAYS_ON[state], "half a scene has taken hold: " .. state)
  return state
end

local function present(name)
  if not (bots[name] and bots[name]:connected()) then bots[name] = assert(join(name)) end
  return bots[name]
end

local function visit(bot, station)
  if bot:me().held then return end
  assert(bot:me().map == "square", "half a ferry ride has taken hold")
  console(("eval world:player(%q):warp('square', %s, 1.5)"):format(bot.name, station + 0.5))
  bot:interact()
end

local function playOn(bot, choice)
  local line = bot:dialogue()
  if line then return bot:answer(#line.choices > 0 and choice or nil) end
  visit(bot, pick(WAYS_ON[progress()]))
end

local function meddle()
  local name, roll = pick(names), math.random(100)
  if roll <= 2 then
    restart()
  elseif roll <= 8 then
    present(name):drop()
  elseif roll <= 11 then
    present(name):leave()
  elseif roll <= 13 then
    bots[name] = assert(join(name))
  elseif roll <= 20 then
    visit(present(name), math.random(#STATIONS))
  else
    playOn(present(name), roll <= 30 and 2 or 1)
  end
end

local function finish()
  for _ = 1, 100 do
    local busy = false
    for _, name in ipairs(names) do
      local bot = present(name)
      if bot:dialogue() or progress() ~= DONE then playOn(bot, 1) end
      busy = busy or bot:me().held
    end
    if progress() == DONE and not busy then return end
    wait(0.1)
  end
  error("the quest cannot be finished from " .. progress())
end

local function checkRewards()
  local fares, tips = 0, 0
  for _, name in ipairs(names) do
    local bot = present(name)
    visit(bot, 1)
    bot:answer()
    local items = bot:me().items
    assert(items.medal == 1 and items.charm == 1, ("%s: %s medals, %s charms"):format(name, items.medal, items.charm))
    fares, tips = fares + (items.fare or 0), tips + (items.tip or 0)
    bot:leave()
  end
  assert(fares == 1 and tips == 1, ("%d fares and %d tips were paid"):format(fares, tips))
end

local function play(seed)
  math.randomseed(seed)
  names, bots = { "Ann" .. seed, "Bob" .. seed, "Cy" .. seed }, {}
  for _ = 1, math.random(10, 90) do
    meddle()
    if progress() == DONE then break end
  end
  finish()
  restart()
  names[#names + 1] = "Latecomer" .. seed
  checkRewards()
  console("eval startOver()")
end

for seed = tonumber(arg[1] or 1), tonumber(arg[2] or arg[1] or 20) do
  local ok, why = pcall(play, seed)
  if not ok then error(("seed %d: %s"):format(seed, why), 0) end
end
