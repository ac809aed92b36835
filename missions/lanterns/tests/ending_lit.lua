-- Lighting the lantern keeps the river, and the valley holds its festival, even for those who skip the scene.
local endings, talk = require "support.endings", require "support.talk"

local band = endings.atTheVote()
function talk.listener(bot, line)
  if line.text:find("You looked at me") then bot:command("skip") end
end
assert(not band:pursue("road", { 2 }):find("Reedwater"), "the rest was skipped")
assert(endings.riverRuns() and endings.isShown("summit", "lantern_glow") and endings.isShown("summit", "hot_chain"))
assert(endings.isShown("village", "river_lantern_1") and not endings.isShown("village", "field_pit"))
assert(band:visit("village", 30, 16, "elder"):find("missing page"))
endings.finish(band, "They dug one well", "woke up to snow")
assert(band.leader:panel("mood").yard.dark > 0.3, "the festival's night outlasts the epilogue")
