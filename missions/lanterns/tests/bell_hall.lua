-- Two friends go through the bell hall and past the lion, getting each room wrong first, and then back for a secret.
local band = require("support.band").new()
local talk = require "support.talk"
local walkthrough = require "support.walkthrough"

local function eval(code, ...)
  return console("eval " .. code:format(...))
end

local function put(bot, map, x, y)
  eval("world:player(%q):warp(%q, %s, %s)", bot.name, map, x, y)
  wait(2.6)
end

local function isSet(variable)
  return eval("return world.vars.%s ~= nil", variable) == "true"
end

local function sees(bot, sprite)
  for _, entity in ipairs(bot:entities()) do
    if entity.sprite == sprite then return entity end
  end
end

local function playTo(step)
  while band:step("road") ~= step do walkthrough.playStep(band, { sideQuests = band:step("road") == "gallery" }) end
end

local ann, bob = band:add("Ann", { role = "warrior" }), band:add("Bob", { role = "archer" })
band.tally.words = 0
console("give Ann iron_sword 1")
console("give Bob short_bow 1")
console("give Ann mourners_lantern 1")
band:skipTo("bells", "shrine", 1400)
band:dress()
playTo("ringer")
assert(not isSet("shrineGateOpen"), "the four bells open only the stair")
playTo("race")
assert(bob:me().items.hand_bell == 1 and bob:me().items.big_potion == 2, "the bell and the niche are everyone's")
assert(ann:panel("belt").tool.id == "hand_bell" and bob:panel("belt").tool.id == "hand_bell", "it is in hand")

put(ann, "bell_hall", 47.5, 36.5)
ann:move("w", 3)
assert(ann:me().x > 45, "the race cannot be waded")
put(ann, "bell_hall", 47.5, 36.5)
ann:use("hand_bell")
ann:move("w", 2)
assert(ann:me().x < 40, "it lies still after a ring")
band:crash()
ann, bob = table.unpack(band.bots)
wait(4)
assert(eval('return world:map("bell_hall"):currentAt(30, 37) > 8') == "true", "a restart does not leave it still")
playTo("sleepers")

put(ann, "bell_hall", 6.5, 16.5)
ann:use("hand_bell")
assert(eval('return world:object("bell_hall", "sleeper_1"):state()') == "hidden", "a ring wakes a sleeper")
assert(eval('return #world:map("bell_hall"):near(6.5, 17.5, 2, "monster")') == "1")
playTo("sounding")

band:go { map = "bell_hall", x = 70.5, y = 20.5 }
put(ann, "bell_hall", 66.5, 15.5)
ann:use("hand_bell")
assert(table.concat(ann:messages()):find("Somebody must stand by the bowl"))
put(bob, "bell_hall", 66.5, 39.5)
ann:use("hand_bell")
assert(sees(bob, "props/bowl_w") or sees(bob, "props/bowl_sw"), "the first bell lies far to the west")
assert(table.concat(ann:messages()):find("Ask what the fish did"), "and only Bob knows it")
playTo("peal")

put(ann, "bell_hall", 87.5, 51.5)
ann:use("hand_bell")
wait(4.5)
assert(table.concat(ann:messages()):find("The peal dies") and not sees(ann, "props/note_lit"), "no ghost was lit")
ann:use("hand_bell")
band:crash()
ann, bob = table.unpack(band.bots)
local tints = {}
function talk.listener(bot, line)
  local statue = sees(bot, "stone_lion")
  tints[line.text] = statue and (statue.tint or "his own")
end
playTo("lion")
assert(tints["BEHOLD. I TURN TO GRANITE."] == "his own")
assert(tints["NOTHING CAN HARM ME NOW. EXCEPT BELLS."]:find("#"), "he is seen to turn to granite")

-- Without the bell, blows hardly mark him.
local lion = 'world:object("shrine", "lion")'
wait(0.3)
assert(sees(ann, "stone_lion").tint, "he looks like granite")
eval('for _ = 1, 20 do world:player("Ann"):strike(%s, { power = 3, element = "fire" }) end', lion)
wait(2)
assert(sees(ann, "stone_lion").health > 0.98)
assert(table.concat(ann:messages()):find("Ring the hand bell!"), "and he says what would")
playTo("hermit")

local SECRETS = {
  { "cave", 14.5, 32.5, "rock_chest", "thunder_drum" }, { "bamboo", 14.5, 29.5, "rock_chest", "ox_ring" },
  { "yard", 28.5, 22.5, "river_chest", "rain_ring" },
}
for _, secret in ipairs(SECRETS) do
  local map, x, y, chest, item = table.unpack(secret)
  put(ann, map, x, y)
  band:listen()
  ann:use("hand_bell")
  band:use(chest)
  assert(bob:me().items[item] == 1, "no secret in the " .. map)
end
