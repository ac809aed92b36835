defineMonster("rat", { sprite = "wolf", stats = { maxHp = 20, attack = 5 }, xp = 8, drops = { gold = 3 } })
defineMonster("dummy", { sprite = "wolf", stats = { maxHp = 1000, attack = 0, speed = 0 }, scales = false, sight = 0 })
defineMonster("jailer", { sprite = "toad", sight = 0, roam = 0, drops = { key = 1 } })
defineMonster("brute", {
  sprite = "boar", stats = { maxHp = 1000, attack = 12 }, scales = false, roam = 0, leash = 8,
  attacks = { { windup = 1, cooldown = 3, push = 1 } },
})
defineMonster("imp", {
  sprite = "bamboo_imp", stats = { maxHp = 100, attack = 6 }, scales = false, roam = 0, keepAway = 3, flee = 0.3,
  attacks = { { range = 6, sprite = "props/spit", buff = "poison" } },
})
defineMonster("lion", {
  name = "Stone lion", sprite = "stone_lion", size = 1, stats = { maxHp = 200, attack = 6 }, xp = 10, roam = 0,
  attacks = { { range = 7, radius = 1.5, at = "target", windup = 0.8, cooldown = 3 } },
  phases = { { below = 0.5, buff = "haste", enter = function(self) self:summon("dummy", 2) end } },
})

defineCharacter("fox", {
  sprite = "xiaoman", stats = { attack = 5 }, attacks = { { range = 5, sprite = "props/fireball" } },
})

function scripts.lionFalls(self, party)
  world:add("first", 1)
  party:say(self, "I yield.")
  checkpoint("lionLeaves")
  return scripts.lionLeaves(self, party)
end

function scripts.lionLeaves(self, party)
  world:add("second", 1)
  party:say(self, "Farewell.")
end

-- Clears the camp, and puts both players, whole, at its west end, facing east.
function setStage()
  for _, object in ipairs(world:map("camp"):objects()) do
    if object.properties.temporary then object:remove() end
  end
  for i, player in ipairs(world:players()) do
    player:restore()
    player:cure()
    player:warp("camp", 8.5, i == 1 and 3.5 or 18.5)
    player:face("e")
  end
end

function put(monster, name, x, y)
  _G[name] = world:map("camp"):spawn { monster = monster, name = name, x = x, y = y, temporary = true }
end

-- For the duels of tests/skill.lua.

defineMonster("thug", { sprite = "wolf", stats = { maxHp = 140, attack = 8 }, attacks = { { windup = 0.6 } } })
defineMonster("warlord", {
  sprite = "stone_lion", size = 0.9, stats = { maxHp = 900, attack = 10, defence = 4 }, sight = 12,
  attacks = { { range = 2.5, radius = 3, windup = 1.1, recovery = 1, cooldown = 7 }, { range = 1.9, windup = 0.6 } },
})
defineBuff("tireless", { stats = { maxHp = 100000 } })

function scripts.nothing() end

tally = { damage = 0 }
world:attach {
  event = "hurt",
  action = function(owner, e) tally.damage = tally.damage + (owner.kind == "player" and e.damage or 0) end,
}

-- Puts those named in the west of the ring, at level 1 and unable to fall, and the monsters in the east.
function openRing(names, monsters, onDefeat)
  local ring = world:map("ring")
  for _, object in ipairs(ring:objects()) do object:remove() end
  for _, player in ipairs(world:players()) do player:warp("camp") end
  for i, name in ipairs(names) do
    local player = world:player(name)
    player.vars["base.level"], player.vars["base.xp"] = nil, nil
    player:addBuff("tireless")
    player:cure()
    player:restore()
    player:warp(ring, 5.5, 6 + i)
  end
  for i, id in ipairs(monsters) do
    local x, y = 9 + 1.2 * i, 5 + 4 * random()
    ring:spawn { monster = id, x = x, y = y, respawn = false, temporary = true, onDefeat = onDefeat }
  end
  tally.damage = 0
end
