-- Two friends go through the founder's tomb, and leave, fall or lose their server at the worst moments.
local band = require("support.band").new()
local talk = require "support.talk"
local tomb = require "support.tomb"

local LANTERN = "mourners_lantern"

local ann, bob = band:add("Ann", { role = "archer" }), band:add("Bob", { role = "mystic" })
band:skipTo("tomb", "marsh", 500)

local function expectStep(step)
  assert(band:step("road") == step, ("at %s, not at %s"):format(band:step("road"), step))
end

local function seen(bot, field, value)
  local found = {}
  for _, entity in ipairs(bot:entities()) do
    if entity[field] == value then found[#found + 1] = entity end
  end
  return found
end

local function crash()
  band:crash()
  ann, bob = table.unpack(band.bots)
  wait(1)
end

local function warp(name, map, x, y)
  assert(select(2, tryConsole(("warp %s %s %s %s"):format(name, map, x, y))))
  wait(0.5)
end

local function order(code)
  assert(select(2, tryConsole("eval " .. code)), code)
end

warp("Ann", "marsh", 42.5, 9.5)
warp("Bob", "marsh", 41.5, 9.5)
band:use("tomb_slab")
expectStep("mourner")

-- Whoever spoke to the mourner drops out, and the friend still comes by the lantern, once.
band:rest("tomb", 27, 59)
band:follow("road")
assert(ann:walkTo("mourner"))
ann:interact()
talk.waitFor("the mourner to speak", function() return bob:dialogue() end)
ann:drop()
talk.finish { bob }
if not bob:me().items[LANTERN] then talk.to(bob, "mourner") end
crash()
assert(ann:me().items[LANTERN] == 1 and bob:me().items[LANTERN] == 1)

-- Blows go through a shade until it is lit.
assert(ann:walkTo("chapel_shade_1"))
for _ = 1, 3 do ann:attack() end
assert(seen(ann, "name", "chapel_shade_1")[1].health == 1)
band:go { map = "tomb", x = 48.5, y = 60.5 }
assert(#seen(ann, "name", "chapel_shade_1") == 0)

tomb.gutters(band)
expectStep("pit")

-- Only the one at the mirror sees the way, and only while there. A wrong slab sends the other back, and moves the way.
local FOOTPRINTS = "props/footprints_flat_lit"
band:go { map = "tomb", x = 12.5, y = 46.5 }
assert(ann:walkTo(7.5, 45.5) and bob:walkTo(13.5, 41.5))
bob:use(LANTERN)
wait(12)
local function wayShown()
  local cells = {}
  for i, mark in ipairs(seen(bob, "sprite", FOOTPRINTS)) do cells[i] = mark.x .. " " .. mark.y end
  table.sort(cells)
  return table.concat(cells, ", ")
end
local firstWay = wayShown()
assert(#seen(bob, "sprite", FOOTPRINTS) >= 12 and #seen(ann, "sprite", FOOTPRINTS) == 0)
ann:move("n", 1)
wait(2)
assert(ann:me().y > 45, "straight on is never the way, and she is back before the gate")
assert(wayShown() ~= firstWay and wayShown() ~= "", "the way has moved")
assert(bob:walkTo(13.5, 46.5))
wait(0.5)
assert(#seen(bob, "sprite", FOOTPRINTS) == 0)
assert(not ann:walkTo(7.5, 43.5), "the gate has shut")
tomb.pit(band)
expectStep("porter")

-- The server dies while the porter is walking.
warp("Bob", "tomb", 10.5, 22.5)
warp("Ann", "tomb", 10.5, 10.5)
ann:use(LANTERN)
wait(0.4)
crash()
tomb.porter(band)
expectStep("vigil")

-- And again with every sleeper awake.
band:go { map = "tomb", x = 31.5, y = 19.5 }
order('for _, n in ipairs { "nw", "ne", "sw", "se" } do world:object("tomb", "vigil_" .. n):setBurning(false) end')
wait(0.5)
expectStep("vigil")
crash()
expectStep("vigil")
assert(#seen(ann, "kind", "monster") >= 10, "the sleepers are awake again")
tomb.vigil(band)

-- A shadow bears a friend too, drops whoever lingers, and is gone after a crash.
warp("Ann", "tomb", 65.5, 25.5)
warp("Bob", "tomb", 67.5, 25.5)
assert(bob:solid(69.5, 25.5))
wait(2)
ann:use(LANTERN)
assert(bob:walkTo(70.5, 25.5))
wait(8)
assert(bob:me().x < 68 and bob:solid(69.5, 25.5), "he is back on the ledge")
ann:use(LANTERN)
assert(bob:walkTo(68.5, 25.5))
console("save")
crash()
assert(bob:solid(69.5, 25.5) and not bob:solid(bob:me().x, bob:me().y))
tomb.gulf(band)
crash()
assert(bob:walkTo(85.5, 21.5), "the shadows stay for good")
tomb.coffin(band)
expectStep("shadow")

-- Without light he cannot be hurt, and when both fall he starts afresh.
local function health() return seen(ann, "name", "shadow")[1].health end
for _ = 1, 4 do ann:attack() end
assert(health() == 1)
assert(ann:walkTo("shadow"))
ann:use(LANTERN)
for _ = 1, 3 do ann:attack() end
assert(health() < 1)
order("for _, player in ipairs(world:players()) do player:damage(9999) end")
talk.waitFor("both to wake at the shrine", function() return not ann:me().down and not bob:me().down end)
assert(ann:walkTo(53.5, 19.5) and health() == 1)

-- His last words are cut off. Only Bob comes back, and a newcomer watches from the inn.
local CUT = {}
function talk.listener() error(CUT) end
assert(select(2, pcall(tomb.shadow, band)) == CUT)
function talk.listener() end
restart()
local late = assert(join("Cy"))
bob = assert(join("Bob"))
talk.waitFor("the shadow to speak again", function() return late:dialogue() end)
assert(talk.finish { late, bob }:find("You have got heavier"))
assert(talk.step(late, "road") == "founder" and late:me().map == "inn" and bob:me().map == "marsh")
assert(#seen(bob, "sprite", "hopper") == 0, "the dead have gone to bed")
talk.to(bob, "founder", nil, { late })
assert(late:me().items.shrine_key == 1)

-- The lantern shows a secret that was walked past.
console("warp Cy elder_house")
wait(0.5)
assert(late:walkTo("shelf_glimmer"))
assert(#seen(late, "name", "family_chest") == 0)
late:use(LANTERN)
talk.to(late, "family_chest")
assert(late:me().items.elixir == 1)
