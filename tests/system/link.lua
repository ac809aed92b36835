-- Measures how well a link is hidden: two players wander on open ground for arg[1] seconds.

local DIRECTIONS = { "n", "ne", "e", "se", "s", "sw", "w", "nw" }
local seconds = tonumber(arg[1])
local bots = { assert(join("Ann")), assert(join("Bob")) }
for _, bot in ipairs(bots) do assert(bot:walkTo(5.5, 2.5) and bot:me().map == "field") end

bots[1]:move("e", 1)
local walkingSpeed = bots[1]:me().x - 12.5
for _, bot in ipairs(bots) do bot:link() end

math.randomseed(1)
local ends = now() + seconds
while now() < ends do
  for _, bot in ipairs(bots) do
    local me, direction = bot:me(), DIRECTIONS[math.random(10)]
    if me.x < 5 then direction = "e" elseif me.x > 19 then direction = "w" end
    if me.y < 5 then direction = "s" elseif me.y > 19 then direction = "n" end
    bot:hold(direction)
  end
  wait(math.random(3, 20) / 30)
end

local ann, bob = bots[1]:link(), bots[2]:link()
print(([[{"ticks": %d, "corrections": %d, "response_ms": %.1f, "delay_ms": %.1f, "speed_ratio": %.2f}]]):format(
  ann.ticks + bob.ticks, ann.corrections + bob.corrections, 1000 * math.max(ann.response, bob.response),
  1000 * math.max(ann.delay, bob.delay), math.max(ann.topSpeed, bob.topSpeed) / walkingSpeed))
