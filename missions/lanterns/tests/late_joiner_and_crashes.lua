-- Bob joins a third of the way in. The server dies after every step of the main quest, and once more in the middle
-- of each step's cutscene. Nothing is lost, nothing is paid twice, and the two reach the ending.
local band = require("support.band").new()
local walkthrough = require "support.walkthrough"

local plan = { vote = 2 }
local CRASH = {}
local crashedIn, stepNow, lastLine = {}, nil, nil

local function holdings()
  local lines = {}
  for _, bot in ipairs(band.bots) do
    for item, count in pairs(bot:me().items) do lines[#lines + 1] = ("%s %s %d"):format(bot.name, item, count) end
  end
  table.sort(lines)
  return table.concat(lines, "\n")
end

local function crashBetweenSteps()
  -- Finishes any fight but a boss's, which the crash is to interrupt.
  if band:step("road") ~= "lion" and band:step("road") ~= "dragon" then band:go(band.leader:me()) end
  wait(1)
  local step, before = band:step("road"), holdings()
  band:crash()
  assert(band:step("road") == step, "lost the step " .. step)
  assert(holdings() == before, ("at %s, held\n%s\nand then\n%s"):format(step, before, holdings()))
end

local function playStep()
  stepNow = band:step("road")
  local finished, why = xpcall(walkthrough.playStep, debug.traceback, band, plan)
  if finished then return crashBetweenSteps() end
  if why ~= CRASH then error(why, 0) end
  band:crash()
  -- A boss's last words are owed, and so begin again by themselves.
  wait(1)
  band:listen()
end

band:add("Ann", { role = "warrior" })
walkthrough.begin(band, function(bot, line)
  lastLine = line.text
  if stepNow and not crashedIn[stepNow] and bot:panel("dialogue").party then
    crashedIn[stepNow] = true
    error(CRASH)
  end
end)

repeat playStep() until band:step("road") == "lamps"

local bob = band:add("Bob", { role = "mystic" })
assert(bob:me().items.gold == 100, "he is owed the errand's pay and the elder's purse")
assert(bob:me().items.supper == 1 and bob:me().items.flame == 1)
assert(#require("support.talk").entry(bob, "road").recap >= 4, "the journal tells him the story so far")
bob:command("travel", "", "Ann")
assert(bob:me().map == band.leader:me().map)

repeat playStep() until band:step("road") == "home" and crashedIn.home
walkthrough.playStep(band, plan)
walkthrough.checkEnding(band, lastLine, "They dug one well")
for _, step in ipairs { "guide", "founder", "plates", "bridge", "lion", "letter", "dragon", "choice" } do
  assert(crashedIn[step], "no crash in the cutscene of " .. step)
end
