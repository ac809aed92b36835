-- The whole story by input alone: for each step of the main quest, what a band does to get past it.
-- A step that is not listed needs only what the journal says: go to its target, and use what is there.
local talk = require "support.talk"

local walkthrough = {}

local SIDE_QUESTS = { "hens", "kite", "poem", "moonwort", "axe", "deserter", "pearl" }
local FIRST_WEAPON = { warrior = "iron_sword", archer = "short_bow", mystic = "peach_staff" }

-- Each of these files in support/ gives the functions for its own steps.
local DUNGEONS = {
  "tomb",
  "bell_hall",
  "terraces",
  "summit",
}

local steps = {}
for _, dungeon in ipairs(DUNGEONS) do
  for name, play in pairs(require("support." .. dungeon)) do steps[name] = play end
end

local function finish(band, quest, choices)
  for _ = 1, 6 do
    if band:step(quest) == "done" then return end
    band:pursue(quest, choices)
  end
  error(("%s is stuck at %s"):format(quest, band:step(quest)))
end

local function gather(band, quest)
  while band:step(quest) ~= "return" do band:pursue(quest) end
end

function steps.guide(band, plan)
  if plan.sideQuests then
    band:visit("inn", 23, 5, "scholar")
    band:visit("inn", 5, 7, "cook")
  end
  band:pursue("road")
end

function steps.arm(band)
  band:visit("elder_house", 18, 5, "bedside_chest")
  band:follow("road")
  band:shop("smith", function(role) return { { FIRST_WEAPON[role], 1 } } end)
end

function steps.raid(band)
  for _ = 1, 40 do
    if band:step("road") ~= "raid" then return end
    band:follow("road")
    wait(0.5)
  end
end

local function chase(band, hen)
  band:follow("hens")
  for _ = 1, 30 do
    if band.leader:walkTo(hen) then band.leader:interact() end
    if band.leader:dialogue() then
      if band.leader:dialogue().choices[1] then band:listen { 3 } else return band:listen() end
    end
  end
  error(hen .. " got away")
end

function steps.gate(band, plan)
  if plan.sideQuests then
    band:visit("village", 32, 23, "herbalist")
    band:visit("village", 23, 23, "stallkeeper")
    for _, hen in ipairs { "empress", "duchess", "soup" } do chase(band, hen) end
    finish(band, "hens")
    band:visit("village", 25, 27, "child")
    finish(band, "kite")
    band:pursue("poem")
  end
  band:pursue("road")
end

function steps.woodcutter(band, plan)
  band:rest("bamboo", 15, 26)
  band:pursue("road")
  if not plan.sideQuests then return end
  finish(band, "axe")
  band:pursue("poem")
  band:pursue("moonwort")
  band:visit("bamboo", 52, 48, "south_chest")
end

function steps.lamps(band)
  band:rest("marsh", 4, 19)
  while band:step("road") == "lamps" do band:pursue("road") end
end

local function ride(band, ferryman, choice)
  for _, bot in ipairs(band.bots) do band:use(ferryman, { choice }, bot) end
end

function steps.door(band, plan)
  if plan.sideQuests then
    gather(band, "moonwort")
    gather(band, "poem")
  end
  band:go { map = "marsh", x = 7.5, y = 31.5 }
  band:shop("fisher", function() return { { "potion", 6 } } end)
  if plan.sideQuests then
    ride(band, "fisher", 2)
    finish(band, "poem")
    finish(band, "moonwort")
    band:visit("village", 26, 11, "guard")
    finish(band, "deserter")
    band:go { map = "yard", x = 24.5, y = 27.5 }
    ride(band, "boatman", 1)
  end
  band:pursue("road")
end

-- The plate is a friend's if there is one, and otherwise Xiaoman's. The leader then goes on to (x, y).
local function holdDown(band, plate, x, y)
  local friend = band.bots[2]
  for _, entity in ipairs(band.leader:entities()) do
    if entity.name == plate and friend then friend:walkTo(entity.x, entity.y) end
  end
  if not friend then
    band:use(plate)
    wait(3)
  end
  band.leader:walkTo(x, y)
  wait(0.5)
  band:listen()
end

function steps.grotto(band, plan)
  band:rest("cave", 12, 46)
  if plan.sideQuests then band:visit("cave", 50, 46, "grotto_chest") end
  band:pursue("road")
end

function steps.plates(band)
  band:follow("road")
  band:go { map = "cave", x = 12, y = 30 }
  holdDown(band, "east_plate", 8.5, 29.5)
end

local function push(band, block, moves)
  local bot = band.leader
  for _, move in ipairs(moves) do
    assert(bot:walkTo(move[1] + 0.5, move[2] + 0.5))
    band:use(block)
  end
end

function steps.bridge(band)
  band:rest("cave", 32, 25, "chasm_shrine")
  band:visit("cave", 52, 22, "reset_bell")
  push(band, "west_block", { { 52, 26 }, { 51, 26 }, { 49, 27 }, { 49, 26 } })
  push(band, "east_block", { { 51, 27 }, { 52, 27 }, { 54, 26 }, { 54, 27 } })
  holdDown(band, "plate_ne", 49.5, 29.5)
end

function steps.bells(band, plan)
  if plan.sideQuests then
    band:go { map = "cave", x = 45.5, y = 10.5 }
    holdDown(band, "treasury_plate", 45.5, 10.5)
    band:use("treasury_lever")
    band:pursue("pearl")
    band:visit("cave", 52, 11, "treasury_chest")
  end
  band:rest("shrine", 23, 46)
  band:pursue("road")
  band:go { map = "shrine", x = 47, y = 44 }
  for _, bell in ipairs { "rain_bell", "sea_bell" } do band:use(bell) end
  assert(band:step("road") == "bells", "a wrong tune opens nothing")
  for _, bell in ipairs { "rain_bell", "river_bell", "sea_bell", "mist_bell" } do band:use(bell) end
end

function steps.guardian(band)
  band:rest("shrine", 24, 45, "offerings")
  band:rest("shrine", 23, 46)
  band:pursue("road")
end

function steps.lion(band)
  band:follow("road")
  wait(1)
  band:listen()
end

function steps.keeper(band)
  band:rest("summit", 22, 33)
  band:rest("summit", 20, 33, "offerings")
  band:pursue("road")
end

function steps.choice(band, plan)
  if plan.sideQuests then finish(band, "pearl") end
  band:pursue("road", { plan.vote })
end

local function report(band, label, since)
  local me = band.leader:me()
  print(("%-11s %4.0f s  level %2d  %4d gold  %2d falls  %2d drinks  %4d words"):format(label, now() - since, me.level,
    me.items.gold or 0, band.tally.falls, band.tally.drinks, band.tally.words))
end

---Plays one step of the main quest, and prints how long it took and the running totals.
function walkthrough.playStep(band, plan)
  local step, since = band:step("road"), now()
  if steps[step] then steps[step](band, plan) else band:pursue("road") end
  assert(band:step("road") ~= step, "still at the step " .. step)
  band:dress()
  report(band, step, since)
end

---Plays the errand, and from then on counts the words that the leader reads.
---@param onLine? function called as `talk.listener` is
function walkthrough.begin(band, onLine)
  band.tally.words = 0
  function talk.listener(bot, line, choice)
    if bot == band.leader then
      local _, words = (line.text .. " " .. table.concat(line.choices, " ")):gsub("%S+", "")
      band.tally.words = band.tally.words + words
    end
    if onLine then onLine(bot, line, choice) end
  end
  finish(band, "dinner")
end

---Everyone has seen the credits, and the epilogue that was read has `words` in it.
function walkthrough.checkEnding(band, lastLine, words)
  assert(lastLine:find(words, 1, true), "the wrong ending: " .. lastLine)
  for _, member in ipairs(band.heroes) do
    local rolled = member.credits
    for _, cue in ipairs(member.bot:cues()) do rolled = rolled or cue.name == "credits" end
    assert(rolled and talk.step(member.bot, "road") == "done", member.bot.name .. " missed the ending")
  end
  report(band, "in all", 0)
end

---@param plan { vote: integer|integer[], epilogue: string, sideQuests?: boolean, onLine?: function }
function walkthrough.play(band, plan)
  local lastLine
  walkthrough.begin(band, function(bot, line)
    lastLine = line.text
    if plan.onLine then plan.onLine(bot, line) end
  end)
  while band:step("road") ~= "done" do walkthrough.playStep(band, plan) end
  walkthrough.checkEnding(band, lastLine, plan.epilogue)
  for _, quest in ipairs(plan.sideQuests and SIDE_QUESTS or {}) do
    assert(band:step(quest) == "done", quest .. " is not done")
  end
end

return walkthrough
