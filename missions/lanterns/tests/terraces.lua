-- Two friends cross the Wind Terraces with a job each, through drops and crashes at the worst moments, and then go back
-- for what the kite can reach.
local band = require("support.band").new()
local talk = require "support.talk"
local terraces = require "support.terraces"
local walkthrough = require "support.walkthrough"

local ann, bob = band:add("Ann", { role = "warrior" }), band:add("Bob", { role = "archer" })
band:skipTo("hermit", "cliffs", 2600)
band.tally.words = 0
console("give Ann mourners_lantern 1")
console("give Ann hand_bell 1")
for _, name in ipairs { "Ann", "Bob" } do console(("give %s gold 700"):format(name)) end

local function play(step)
  assert(band:step("road") == step, band:step("road"))
  walkthrough.playStep(band, {})
end

local function crash()
  band:crash()
  ann, bob = table.unpack(band.bots)
end

local function isOnLand(bot)
  return not bot:solid(bot:me().x, bot:me().y) and not bot:me().held
end

local function takeOff(bot, perch)
  assert(bot:walkTo(perch))
  bot:interact()
  talk.waitFor("the open air", function() return bot:solid(bot:me().x, bot:me().y) end)
end

local function heard(bot, words)
  return table.concat(bot:messages(), "\n"):find(words, 1, true)
end

band:go { map = "cliffs", x = 16.5, y = 38.5 }
band:use("pine_perch")
assert(heard(ann, "a very large kite") and ann:me().x < 19, "no wind carries someone with no kite")
play("hermit")
play("marshal")
assert(bob:panel("belt").tool.id == "swallow_kite", "it takes the place of the lantern")

-- Whoever drops out in the air, or is there when the server dies, is back where they set out.
band:go { map = "terraces", x = 22.5, y = 72.5 }
takeOff(bob, "yard_perch")
bob:drop()
wait(3)
crash()
assert(isOnLand(bob) and bob:me().x < 25)
takeOff(ann, "yard_perch")
console("save")
crash()
assert(isOnLand(ann) and ann:me().x < 25)
play("stones")

-- The vanes are still wrong, and Bob alone can see them.
terraces.reachWinches(band)
assert(ann:walkTo(82.5, 47.5) and ann:walkTo(93.5, 41.5))
band:use("crane_winch")
assert(heard(ann, "something creaks"))
band:use("maze_perch")
assert(heard(ann, "A cloud hands you back") and isOnLand(ann) and ann:me().x > 84)
for _ = 1, 2 do band:use("crane_winch") end
play("vanes")
play("court")

-- A post that is down catches nothing, a friend can ring it up, and a crash in the air leaves nobody there.
console("warp Ann terraces 61.5 35.5")
console("warp Bob terraces 60.5 34.5")
wait(0.5)
terraces.throwAt(band, ann, "blue_post")
assert(heard(ann, "The post is down") and ann:me().x < 62)
bob:use("hand_bell")
ann:use("swallow_kite")
talk.waitFor("the open air", function() return ann:solid(ann:me().x, ann:me().y) end)
console("save")
crash()
assert(isOnLand(ann) and ann:me().x < 62)
console("warp Ann terraces 59.5 23.5")
wait(0.5)
terraces.throwAt(band, ann, "last_post")
assert(heard(ann, "slides off the cracked rock") and ann:me().x > 59)
for _, name in ipairs { "Ann", "Bob" } do console(("warp %s terraces 51.5 46.5"):format(name)) end
play("needles")
play("kiln")

-- A friend who has fallen can be reeled in, and helped up.
assert(ann:walkTo(8.5, 45.5) and bob:walkTo(14.5, 45.5))
console('eval world:player("Bob"):damage(9999)')
ann:face("e")
ann:use("swallow_kite")
wait(2)
assert(bob:me().down and bob:me().x < 10.5)
band:go(ann:me())

-- The roc comes home while Bob is in the air, and he is there to see it.
console("warp Ann terraces 31.5 10.5")
takeOff(bob, "kiln_perch")
band:use("egg")
assert(band:step("road") == "roc" and isOnLand(bob) and bob:me().y < 15)

-- The fight begins again after a crash, and blows do next to nothing until she is snagged.
crash()
local function rocHealth() return tonumber(console('eval world:object("terraces", "roc"):stat("hp")')) end
local function strikeRoc()
  local before = rocHealth()
  console('eval world:player("Ann"):strike(world:object("terraces", "roc"), {})')
  return before - rocHealth()
end
assert(strikeRoc() <= 2)
local before = bob:me().stats.hp
console('eval local roc = world:object("terraces", "roc"); roc:removeBuff("flying_low"); '
  .. 'roc:emit("snagged", { holder = world:player("Bob") })')
wait(0.4)
assert(heard(bob, "burns your hands") and bob:me().stats.hp < before)
console('eval world:object("terraces", "roc"):addBuff("grounded")')
assert(strikeRoc() > 20)
play("roc")
play("beacons")

for _, secret in ipairs {
  { "village 40.5 10.5", "pool_basket", "fish_hook" }, { "bamboo 28.5 17.5", "pond_basket", "kite_whistle" },
  { "marsh 12.5 9.5", "bog_basket", "storm_key" },
} do
  for _, bot in ipairs(band.bots) do console(("warp %s %s"):format(bot.name, secret[1])) end
  wait(1)
  local spot = ann:me()
  band:go(spot)
  assert(ann:walkTo(spot.x, spot.y))
  terraces.throwAt(band, ann, secret[2])
  assert(ann:me().items[secret[3]] == 1 and bob:me().items[secret[3]] == 1, secret[2])
end
console("warp Ann cliffs 16.5 38.5")
for _, name in ipairs { "pine_perch", "pine_chest", "pine_back" } do band:use(name) end
assert(ann:me().items.swallow_sandals and ann:me().x < 18)

-- In a fight it drags a foe in, and sets off that gear.
for _, gear in ipairs { "swallow_sandals", "fish_hook", "storm_key" } do ann:equip(gear) end
console("warp Ann terraces 4.5 72.5")
console('eval world:map("terraces"):spawn { name = "quarry", x = 11.5, y = 72.5, monster = "jade_warden" }')
wait(0.5)
ann:face("e")
ann:use("swallow_kite")
wait(0.8)
assert(ann:me().buffs.haste)
assert(console('eval world:object("terraces", "quarry"):position() < 7') == "true")
assert(console('eval world:object("terraces", "quarry"):stacks("exposed")') == "1")

crash()
local cai = band:add("Cai", { role = "mystic" })
assert(cai:me().items.swallow_kite and cai:me().items.storm_key == 1, "a latecomer has the kite and what it fetched")
assert(ann:me().items.storm_key == 1)
