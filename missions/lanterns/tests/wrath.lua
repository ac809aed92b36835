-- A warrior at the level of the road, who dodges and drinks but leaves the tools alone, loses to every boss.
local band, hero = require("support.band").new(), require "support.hero"

local SECONDS_MAX = 120

local ann = band:add("Ann", { role = "warrior" })
band:skipTo("lion", "summit", 0)
console('eval world:object("shrine", "statue"):setState("hidden")')

for _, fight in ipairs {
  { "shadow", map = "tomb", x = 53.5, y = 14.5, level = 6, gear = "iron_sword" },
  { "lion", map = "shrine", x = 26.5, y = 32.5, level = 9, gear = "leather_vest" },
  { "roc", map = "terraces", x = 31.5, y = 14.5, level = 10, gear = "jade_sword" },
  { "dragon", map = "summit", x = 22.5, y = 19.5, level = 11, gear = "scale_armour" },
} do
  while ann:me().level < fight.level do console('eval world:player("Ann"):giveXp(100)') end
  console("give Ann " .. fight.gear)
  band:dress()
  local boss = ("world:object(%q, %q)"):format(fight.map, fight[1])
  console(('eval %s:setState("normal")'):format(boss))
  console(("give Ann potion %d"):format(math.max(6 - (ann:me().items.potion or 0), 1)))
  console(("warp Ann %s %s %s"):format(fight.map, fight.x, fight.y))
  wait(0.5)
  band:listen()
  local began, least = now(), 1
  while not ann:me().down do
    assert(now() < began + SECONDS_MAX, "she outlasts the " .. fight[1])
    hero.act(band.heroes[1], fight, 2, band.tally)
    least = math.min(least, (ann:panel("boss") or { health = 1 }).health)
    wait(0.133)
  end
  print(("the %s fells her in %.0f s, with %.0f%% of its health left"):format(fight[1], now() - began, least * 100))
  assert(least > 0.5, "blows alone get too far with the " .. fight[1])
  assert(table.concat(ann:messages()):find("Stop hitting!"), "and she is told why")
  ann:command("respawn")
  wait(1)
end
