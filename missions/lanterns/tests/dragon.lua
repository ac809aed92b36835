-- Blows alone get nowhere with the dragon. Two friends meet each of her guards in turn, and share one.
local band, hero = require("support.band").new(), require "support.hero"
local walkthrough = require "support.walkthrough"

local ann = band:add("Ann", { role = "warrior" })
band:add("Bob", { role = "archer" })
for _, line in ipairs {
  "give Ann jade_sword", "give Bob horn_bow", "give Ann scale_armour", "give Bob scale_armour",
  'eval for _, id in ipairs { "mourners_lantern", "hand_bell", "swallow_kite", "supper" } do world.bag:add(id, 1) end',
  'eval world:object("summit", "keeper"):setState("blocker")',
} do
  assert(select(2, tryConsole(line)), line)
end
band:skipTo("keeper", "summit", 2600)
band:dress()
band.tally.words = 0
walkthrough.playStep(band, {})

local function play(seconds)
  for _ = 1, seconds * 7 do
    for _, member in ipairs(band.heroes) do hero.act(member, { map = "summit", x = 22, y = 17 }, 2, band.tally) end
    wait(1 / 7)
  end
end

local withTools = hero.tactics.summit
hero.tactics.summit = nil
play(10)
assert(ann:panel("boss").health > 0.95, "blows alone should barely touch her")

console('eval for _, player in ipairs(world:players()) do player.untouchableUntil = 0 player:damage(9999) end')
-- She fights on with Xiaoman, who gets up and has to leave the summit too, and then goes home.
wait(14)
require("support.talk").waitFor("her guard to go with the fight", function()
  return not ann:panel("mood") and not ann:panel("boss")
end)
for _, entity in ipairs(ann:entities()) do assert(entity.sprite ~= "mist_dragon" or entity.boss, "a double stays") end
ann:messages()

local guards, together = {}, 0
function hero.tactics.summit(bot, me)
  for _, notice in ipairs(ann:messages()) do
    local guard = notice:match("lantern on") or notice:match("big bells") or notice:match("kite on")
    if guard and guard ~= guards[#guards] then guards[#guards + 1] = guard end
    if notice:find("Between you") then together = together + 1 end
  end
  return withTools(bot, me)
end
walkthrough.playStep(band, {})
local met = table.concat(guards, ", ")
assert(met:find("^lantern on, big bells, kite on, lantern on, big bells"), "her guards came as: " .. met)
assert(together > 0, "no guard was broken by two")
assert(not ann:panel("mood"), "her weather outlasts her")
for _, entity in ipairs(ann:entities()) do assert(entity.sprite ~= "props/link_flat") end
