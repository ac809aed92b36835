-- Friends watch the opening together, a latecomer watches it alone, and nobody is shown it twice.
local talk = require "support.talk"

local function sees(bot, sprite)
  for _, entity in ipairs(bot:entities()) do
    if entity.sprite == sprite then return true end
  end
  return false
end

local function waitForLine(bot)
  talk.waitFor("a line", function() return bot:dialogue() end)
  return bot:dialogue().text
end

local firstLine = waitForLine(assert(join("Ann")))
restart()
local ann, bob = assert(join("Ann")), assert(join("Bob"))
assert(waitForLine(ann) == firstLine and waitForLine(bob) == firstLine, "one that was cut short begins again, for both")

ann:command("skip")
wait(1)
assert(bob:dialogue(), "Ann cannot skip it for Bob")
ann:answer()
bob:answer()
local dee = assert(join("Dee"))
bob:command("skip")
dee:command("skip")
wait(3)
assert(waitForLine(dee) == firstLine, "she came in after its first line, and so is shown the whole of it")
assert(not ann:me().held and not bob:me().held and not ann:panel("mood"))

talk.enter(ann, "yard")
local cai = assert(join("Cai"))
assert(waitForLine(cai) == firstLine)
assert(sees(cai, "keeper") and not sees(cai, "xiaoman"), "he is shown the yard of nine days ago")
assert(not sees(ann, "keeper") and sees(ann, "xiaoman") and not ann:me().held, "while Ann stands in today's")
assert(talk.finish { cai, dee }:find("Nine nights running"))
for _, bot in ipairs { cai, dee } do
  assert(not table.concat(bot:messages()):find("undone"), "two who watch apart spoil nothing for each other")
end
assert(cai:me().map == "inn" and not cai:panel("mood"))
assert(sees(ann, "xiaoman") and not sees(ann, "innkeeper"), "it leaves the yard as it was")

restart()
for _, name in ipairs { "Ann", "Bob", "Cai", "Dee" } do
  local bot = assert(join(name))
  wait(0.5)
  assert(not bot:me().held, name .. " is shown it again")
end
