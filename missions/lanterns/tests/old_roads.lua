-- The secrets that fire and water keep, each found by a warrior who has no tool.
local band = require("support.band").new()
local talk = require "support.talk"

local ann = band:add("Ann", { role = "warrior" })
band:skipTo("grotto", "bamboo from_cave", 3000)

local function seen(name)
  for _, entity in ipairs(ann:entities()) do
    if entity.name == name then return entity end
  end
end

band:go { map = "bamboo", x = 12.5, y = 11.5 }
assert(ann:walkTo("ember_pot_2"))
ann:attack()
talk.waitFor("the fire to run through the grass to the thorns", function() return not seen("den_thorns") end)
band:visit("bamboo", 5, 8, "den_hoard")
assert(ann:me().items.wolf_tooth == 1)

console("warp Ann cave")
band:go { map = "cave", x = 24.5, y = 45.5 }
assert(seen("float_1") and not seen("pool_chest"))
band:go { map = "cave", x = 41.5, y = 45.5 }
console("eval world:player('Ann'):place(36.5, 47.5)")
wait(1)
assert(ann:me().x < 35.5, "the whirlpool carries her")
talk.waitFor("the floats to break", function()
  local float = seen("float_1") or seen("float_2") or seen("float_3")
  if float and ann:walkTo(float) then ann:attack() end
  return not float
end)
band:visit("cave", 31, 49, "pool_chest")
assert(ann:me().items.scroll_second_wind == 1)
