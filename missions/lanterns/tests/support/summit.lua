-- What a band does about the dragon's three guards. It goes by what a window shows.
local hero = require "support.hero"
local ways = require "support.ways"

local BELLS = { { x = 17, y = 17.5, name = "west_bell" }, { x = 27, y = 17.5, name = "east_bell" } }

local function goAndUse(bot, me, spot, reach, tool)
  if hero.distance(me, spot) > reach then return bot:hold(ways.toward(bot, me, spot)) end
  bot:hold()
  if now() < (bot.toolReadyAt or 0) then return end
  bot.toolReadyAt = now() + 1.3
  bot:aim(ways.direction(spot.x - me.x, spot.y - me.y))
  wait(0.07)
  bot:use(tool)
  bot:aim()
end

-- The nearest that is silent, and that no friend is nearer to.
local function chooseBell(me, byName, friends)
  local chosen, least
  for _, bell in ipairs(BELLS) do
    local cost = hero.distance(me, bell) + (byName[bell.name].sprite:find("ringing") and 100 or 0)
    for _, friend in ipairs(friends) do
      if hero.distance(friend, bell) < hero.distance(me, bell) then cost = cost + 20 end
    end
    if not least or cost < least then chosen, least = bell, cost end
  end
  return chosen
end

local function isBehind(me, dragon)
  local ahead = dragon.facing
  local dx = ahead:find("e") and 1 or ahead:find("w") and -1 or 0
  local dy = ahead:find("s") and 1 or ahead:find("n") and -1 or 0
  return (me.x - dragon.x) * dx + (me.y - dragon.y) * dy < 0
end

function hero.tactics.summit(bot, me)
  local byName, friends = {}, {}
  for _, entity in ipairs(bot:entities()) do
    byName[entity.name] = entity
    if entity.kind == "player" then friends[#friends + 1] = entity end
  end
  local dragon, mood = byName.dragon, (bot:panel("mood") or {}).summit or {}
  if not dragon then return false end
  if dragon.opacity < 0.9 then
    goAndUse(bot, me, dragon, 2.8, "mourners_lantern")
  elseif mood.weather == "snow" then
    goAndUse(bot, me, chooseBell(me, byName, friends), 0.8, "hand_bell")
  elseif dragon.sprite ~= "mist_dragon" and isBehind(me, dragon) then
    goAndUse(bot, me, dragon, 6.5, "swallow_kite")
  else
    return false
  end
  return true
end

local steps = {}

function steps.dragon(band)
  band:follow("road")
  wait(1)
  band:listen()
end

return steps
