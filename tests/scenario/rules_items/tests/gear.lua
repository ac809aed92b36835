local rules = require "rules"
local case, run, same, contains, count = rules.case, rules.run, rules.same, rules.contains, rules.count

local ann, bob = rules.joinBoth(nil, "no such role")
local function stat(name) return ann:me().stats[name] end

case("a new character is a warrior with nothing", function()
  same(next(ann:me().items), nil)
  same(bob:me().role, "warrior")
  same(stat("hp"), 100)
  contains(rules.sees(bob, "Ann").sprite, "+hero/weapon_warrior")
end)

case("key items are everybody's, and other items their owner's", function()
  run "ann:give('seal') ann:give('potion', 2)"
  same(count(bob, "seal"), 1)
  same(count(bob, "potion"), 0)
  contains(rules.told(ann), "Received Potion ×2")
  same(run "return ann:take('potion', 3)", false)
  same(count(ann, "potion"), 2)
end)

case("a count of 0 changes nothing, so that a script can take all of what may be none", function()
  same(rules.run "ann:give('potion', 0); return ann:take('potion', 0)", true)
  same(count(ann, "potion"), 2)
end)

case("a script's bad item or count is an error", function()
  contains(rules.try "ann:give('potoin')", 'did you mean "potion"')
  for _, bad in ipairs { "-1", "1.5", "'2'", "1/0" } do
    contains(rules.try("ann:give('potion', %s)", bad), "whole number")
    contains(rules.try("ann:take('potion', %s)", bad), "whole number")
  end
  same(count(ann, "potion"), 2)
end)

case("a wrong definition is blamed on its author's line", function()
  contains(rules.try "defineWrongly('Item', { stats = { atack = 1 } })", 'main.lua:25: unknown stat "atack"')
  contains(rules.try "defineWrongly('Item', { slot = 'rign' })", 'main.lua:25: unknown slot "rign"')
  contains(rules.try "defineWrongly('Item', { buff = 'furry' })", 'main.lua:25: unknown buff "furry"')
  contains(rules.try "defineWrongly('Buff', { seconds = -1 })", "main.lua:25: `seconds`")
  contains(rules.try "defineWrongly('Monster', { drops = { glod = 1 } })", 'main.lua:25: unknown item "glod"')
end)

case("stats follow what is worn, and never drift", function()
  run "ann:give('wood_sword') ann:give('jade_sword')"
  for _ = 1, 3 do
    ann:equip("wood_sword")
    same(stat("attack"), 12)
    ann:equip("jade_sword")
    same(stat("attack"), 19)
    same(ann:me().equipment.weapon, "jade_sword")
    ann:unequip("jade_sword")
    same(stat("attack"), 10)
  end
  ann:equip("iron_sword")
  ann:equip("potion")
  same(stat("attack"), 10)
end)

case("gear that leaves the bag, by any way, comes off", function()
  ann:equip("wood_sword")
  ann:give("Bob", "wood_sword")
  same(stat("attack"), 10)
  ann:equip("jade_sword")
  run "ann.bag:take('jade_sword', 1)"
  wait(0.2)
  same(stat("attack"), 10)
end)

case("a potion heals, and is not wasted on the whole", function()
  ann:use("potion")
  same(count(ann, "potion"), 2)
  run "ann:damage(70)"
  ann:use("potion")
  same(stat("hp"), 80)
  same(count(ann, "potion"), 1)
end)

case("undoing a scene undoes its gear and buffs", function()
  rules.visit(ann, "gambler")
  same(stat("attack"), 15)
  same(ann:me().buffs.ward, 1)
  ann:answer()
  ann:answer(2)
  same(stat("attack"), 10)
  same(next(ann:me().buffs), nil)
end)

case("regeneration and a buff running out do not undo a conversation", function()
  run "ann:addBuff('fury', { seconds = 1 })"
  ann:interact()
  wait(3)
  ann:answer()
  ann:answer(1)
  same(count(ann, "iron_sword"), 1)
  same(stat("attack"), 15)
end)

case("buffs stack to their limit, and a new stack refreshes them", function()
  wait(15)
  run "for _ = 1, 5 do ann:addBuff('ward') end"
  same(stat("defence"), 4 + 1 + 3 * 2)
  wait(10)
  same(ann:me().buffs.ward, 3)
end)

case("buffs keep their remaining time through a restart and an absence", function()
  ann, bob = rules.restart()
  ann:leave()
  wait(15)
  ann = assert(join("Ann"))
  wait(8)
  same(ann:me().buffs.ward, 3)
  wait(3)
  same(ann:me().buffs.ward, nil)
  same(stat("defence"), 5)
end)

case("a periodic buff ticks once for each period", function()
  run "ann:restore() ann:addBuff('poison') ann:addBuff('poison')"
  wait(7)
  same(stat("hp"), 100 - 6 * 2)
end)

case("an item whose definition is gone is kept, and returns with it", function()
  local define = "defineItem('relic', { slot = 'charm', stats = { attack = 7 } })"
  run(define .. " ann:give('relic') ann:equip('relic')")
  ann, bob = rules.restart()
  same(count(ann, "relic"), 0)
  same(stat("attack"), 15)
  ann:leave()
  run(define)
  ann = assert(join("Ann"))
  same(count(ann, "relic"), 1)
  same(stat("attack"), 22)
end)

case("every look of character creation is kept, and any other is replaced", function()
  local offer = bob:panel("creation")
  local function spriteOf(name, look)
    local guest = assert(join(name, { look = look, role = "archer" }))
    local sprite = rules.await(2, function() return rules.sees(bob, name) end).sprite
    guest:leave()
    return sprite
  end
  for i = 1, 7 do
    local chosen = {}
    for _, choice in ipairs(offer.choices) do chosen[choice.id] = choice.options[i % #choice.options + 1].id end
    local look = offer.sprite:gsub("{(.-)}", chosen)
    same(spriteOf("Guest" .. i, look), look .. "+hero/weapon_archer")
  end
  local released = "hero/body_2+hero/clothes_robe_plum+hero/hair_buns_silver"
  same(spriteOf("Veteran", released), released .. "+hero/weapon_archer")
  assert(spriteOf("Cheat", "mist_dragon"):find("^hero/[%a_]*body_%d%+hero/[%a_]*clothes_"))
end)

case("a game paused by its only player takes one step for each command, and shows the outcome", function()
  bob:leave()
  run "ann:give('jade_sword') ann:unequip('iron_sword')"
  assert(ann:pause(true))
  local attack, paused = stat("attack"), run "return now()"
  wait(2)
  same(run "return now()", paused)
  ann:equip("jade_sword")
  assert(stat("attack") > attack)
  wait(2)
  same(math.floor((run "return now()" - paused) * 30 + 0.5), 1)
end)
