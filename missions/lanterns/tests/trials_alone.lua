-- One player is turned away before the ending, wins three rounds across a crash, runs out of incense, and passes.
local band = require("support.band").new()
local talk = require "support.talk"
local trials = require "support.trials"

local ann = band:add("Ann", { role = "warrior" })
band:skipTo("home", "bamboo", 0)
trials.outfit(band, ann)
assert(band:use("little_lion"):find("COME BACK") and ann:me().map == "bamboo")

trials.order("quest road done")
trials.enter(band, ann)
assert(band:step("trials") == "pass")
trials.strikeGong(band)
trials.begin(band)
trials.fight(band)
trials.begin(band)
assert(trials.boons(ann) == 1, "a won round gives its boon")

band:crash()
ann = band.leader
assert(trials.boons(ann) == 0 and not trials.foes(ann)[1] and not ann:hud("trial"), "a crash leaves the court clear")
trials.strikeGong(band)
assert(ann:hud("trial").texts[1] == "Round 2" and trials.boons(ann) == 1, "and loses only the round that it broke off")
for _ = 2, 3 do
  trials.begin(band)
  trials.fight(band)
end
assert(trials.variable("won") == 3)

trials.begin(band)
trials.order("reload")
wait(1)
assert(trials.boons(ann) == 0 and not trials.foes(ann)[1] and not ann:hud("trial"), "and so does a reload")
trials.strikeGong(band)
trials.begin(band)
for _ = (trials.variable("burnt") or 0), 3 do
  assert(trials.variable("won") == 3, "the attempt lasts while there is incense")
  trials.fell(ann)
  talk.waitFor("her to get up", function() return not ann:me().down end)
end
assert(not trials.variable("won") and trials.boons(ann) == 0 and not trials.foes(ann)[1] and ann:me().map == "trials")
assert(trials.records(ann):find("Alone|Ann|3|Two together|Nobody yet", 1, true))
band:use("prize_3")
assert(ann:me().items.dream_slippers == 1 and not ann:walkTo("prize_6"))

trials.order("eval world.vars['trials.won'] = 8")
assert(ann:walkTo(21.5, 14.5))
trials.strikeGong(band)
trials.begin(band)
trials.order("eval for _, foe in ipairs(world:player('Ann'):foes(30)) do foe:damage(99999) end")
talk.waitFor("the ninth round to pass her", function() return band:step("trials") == "done" end)
assert(ann:me().items.diploma == 1)
trials.strikeGong(band)
assert(ann:hud("trial").texts[1] == "Round 10")

trials.begin(band)
trials.order("warp Ann bamboo")
wait(1)
assert(not trials.variable("won") and trials.boons(ann) == 0 and not ann:hud("trial"), "to walk out is to give up")
