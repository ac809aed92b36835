-- Three friends outvote one another, are joined by a fourth, help a fallen friend up, and lose their connections.
local band = require("support.band").new()
local talk = require "support.talk"
local trials = require "support.trials"

local ann, bob = band:add("Ann", { role = "warrior" }), band:add("Bob", { role = "archer" })
local cai = band:add("Cai", { role = "mystic" })
band:skipTo("done", "bamboo", 0)
for _, bot in ipairs(band.bots) do
  trials.outfit(band, bot)
  trials.enter(band, bot)
end
trials.strikeGong(band)

local offers = ann:hud("trial_offers").texts
trials.standOn(ann, 1)
trials.standOn(bob, 3)
trials.standOn(cai, 3)
wait(5)
assert(ann:hud("trial_offers"), "whoever disagrees has time to say so")
trials.awaitFoes(ann)
assert(ann:hud("trial").texts[2] == offers[8], "the third plate's twist")
assert(#trials.foes(ann) >= 4, "each friend brings one more foe")

local dee = band:add("Dee", { role = "warrior" })
trials.outfit(band, dee)
trials.order("warp Dee trials")
assert(dee:walkTo(21.5, 20.5))
trials.fight(band)
trials.begin(band)
assert(trials.boons(dee) == 1 and trials.variable("record.4") == 1 and not trials.variable("record.3"))

local burnt = trials.variable("burnt") or 0
trials.order("eval for _, foe in ipairs(world:player('Ann'):foes(30)) do foe:addBuff('stun', { seconds = 60 }) end")
trials.fell(bob)
talk.waitFor("Ann to help him up", function()
  if ann:walkTo("Bob") then ann:interact() end
  wait(1.7)
  return not bob:me().down
end)
assert((trials.variable("burnt") or 0) == burnt, "a friend's help costs no incense")
trials.fell(cai)
wait(0.5)
cai:command("respawn")
wait(0.5)
assert(trials.variable("burnt") == burnt + 1, "going back to a shrine does")

dee:leave()
wait(1)
assert(trials.foes(ann)[1], "the round goes on without a leaver")
for _, bot in ipairs { ann, bob, cai } do bot:leave() end
wait(1)
dee = assert(join("Dee"))
assert(trials.boons(dee) == 0 and not trials.foes(dee)[1] and trials.variable("won") == 1, "their place is kept")
assert(trials.records(dee):find("Four or more|Ann, Bob, Cai, Dee|1", 1, true))
