-- Breaking the chain takes the river away for good, but not if the server dies while it drains.
local endings, talk = require "support.endings", require "support.talk"

local band = endings.atTheVote()
local CRASH = {}
function talk.listener(_, line)
  if line.text:find("That's the river") then error(CRASH) end
end
assert(select(2, pcall(band.pursue, band, "road", { 1 })) == CRASH)
function talk.listener() end
band:crash()
assert(band:step("road") == "choice" and endings.riverRuns() and endings.isShown("summit", "chain"))

band:pursue("road", { 1 })
band:crash()
assert(not endings.riverRuns() and endings.isShown("summit", "broken_chain") and not endings.isShown("summit", "chain"))
assert(endings.isShown("village", "field_pit") and not endings.isShown("village", "river_lantern_1"))
assert(band:visit("village", 30, 16, "elder"):find("shovel"))
endings.finish(band, "nineteen wells", "every spring it rains")
