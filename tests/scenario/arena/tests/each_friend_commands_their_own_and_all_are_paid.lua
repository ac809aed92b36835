local arena, checks = require "support.arena", require "checks"

local ann, bob = assert(join("Ann")), assert(join("Bob"))
console("eval world.vars.hasCat = true")
console("give Bob potion 2")
arena.begin("wolf")
assert(ann:hud("battle") and bob:hud("battle"))
checks.same(bob:panel("music").name, "music/boss")

-- The order that is shown is the order that is played, and the ally goes to each friend in turn.
local expected, catCommanders = {}, {}
for i, index in ipairs(ann:panel("battle").order) do expected[i] = ann:panel("battle").fighters[index].id end
for _, id in ipairs(expected) do
  if not id:find("wolf") then
    local bot = arena.asked(ann, bob)
    assert(not (bot == ann and bob or ann):menu(), "only one is asked")
    assert(arena.fighter(bot, id:match("player:(.*)") or "cat").active, id)
    if id:find("cat") then table.insert(catCommanders, bot) else checks.same("player:" .. bot:me().name, id) end
    arena.act(bot, "guard")
  end
end
assert(#catCommanders == 2 and catCommanders[1] ~= catCommanders[2])

arena.asked(ann)
assert(not ann:choose("(items)"), "she has none")
arena.act(ann, "blaze", "(back)", "attack", "target1")
arena.act(bob, "(items)", "potion", "target1")
arena.finish(ann, bob)
assert(not ann:hud("battle") and not bob:hud("battle") and not bob:panel("music"))
for _, bot in ipairs { ann, bob } do
  checks.same(bot:me().xp, 15)
  checks.same(bot:me().items.gold, 3)
  checks.same(bot:me().items.key, 1)
end
checks.same(bob:me().items.potion, 1)
checks.same(arena.eval("world.vars.wins"), "1")
