-- From the vote to the credits, with what the valley must then look like.
local talk = require "support.talk"

local endings = {}

local function ask(expression)
  return (console("eval " .. expression):gsub("%s+$", ""))
end

---@return boolean
function endings.riverRuns()
  local falls = ask 'world:map("village"):tile("works", 44, 5) ~= 0' == "true"
  local river = ask 'world:map("yard"):tile("water", 18, 26) ~= world:map("yard"):tile("dry water", 18, 26)' == "true"
  assert(falls == river, "the falls and the river disagree")
  return falls
end

---@return boolean
function endings.isShown(map, name)
  return ask(("world:object(%q, %q):state()"):format(map, name)) ~= "hidden"
end

---Two friends, at the Great Lantern with the flame and the bowl.
function endings.atTheVote()
  local band = require("support.band").new()
  band:add("Ann")
  band:add("Bob")
  for _, line in ipairs {
    'eval world:object("summit", "keeper"):setState("blocker") world:object("summit", "lady"):setState("blocker")',
    'eval world:object("yard", "xiaoman"):setState("hidden") world.bag:add("flame", 1) world.bag:add("bowl", 1)',
  } do
    assert(select(2, tryConsole(line)))
  end
  band:skipTo("choice", "summit", 0)
  return band
end

---Walks home, and then has Old Shen tell the other epilogue.
function endings.finish(band, without, withPearl)
  assert(band.leader:me().map == "village" and band:step("road") == "home")
  assert(band:pursue("road"):find(without))
  for _, bot in ipairs(band.bots) do
    local rolled = false
    for _, cue in ipairs(bot:cues()) do rolled = rolled or cue.name == "credits" end
    assert(rolled and talk.step(bot, "road") == "done", bot.name .. " missed the credits")
  end
  local objects = ask '#world:map("yard"):objects()'
  console("set pearlReturned true")
  assert(band:use("keeper"):find(withPearl))
  assert(ask '#world:map("yard"):objects()' == objects, "an epilogue leaves nothing behind")
end

return endings
