-- The buffs that fights give by themselves, and the stock kinds of ground.

local reach = import("rules/combat/reach.lua")

defineBuff("counter", {
  name = "Counter", description = "Your next blow is heavy, and does double damage.", seconds = 2.5,
  aura = "aura_counter",
})
defineBuff("dazed", {
  name = "Dazed", description = "Has no defence.", icon = "stun", harmful = true, seconds = 2, scale = { defence = 0 },
})
defineBuff("wet", {
  name = "Wet", description = "Ice freezes it, and thunder leaps from it.", harmful = true, seconds = 6,
  aura = "aura_wet",
})
defineBuff("frozen", {
  name = "Frozen", description = "Cannot move or act. Fire or a heavy blow does double damage.", icon = "frost_ring",
  harmful = true, seconds = 2.5, stuns = true, aura = "aura_frozen",
})
defineBuff("shocked", {
  name = "Shocked", description = "Loses health fast, and can hardly move.", harmful = true, seconds = 1.2,
  scale = { speed = 0.3 }, every = 0.4, aura = "shock",
  tick = function(owner, _, giver) owner:damage(giver and giver:stat("attack") / 2 or 4, giver) end,
})

-- The set-ups. Each adds something of its own to the double damage of a combo.

local function defineSetUp(id, name, combo)
  defineBuff(id, {
    name = name, description = "A heavy blow from someone else makes a combo.", icon = "focus", harmful = true,
    seconds = 5, aura = "aura_" .. id, combo = combo,
  })
end

defineSetUp("exposed", "Exposed", function(_, e)
  if e.target:exists() then e.partner:strike(e.target, { power = 1.5, stagger = 8 }, e.x, e.y) end
end)
defineSetUp("marked", "Marked", function(striker, e)
  local archer = e.partner:exists() and e.partner or striker
  reach.burst(archer, striker:map(), e.x, e.y, 2.5, { power = 1.5, effect = "rain" })
end)
defineSetUp("hexed", "Hexed", function(striker, e)
  for _, actor in ipairs { striker, e.partner } do
    if actor:heal(actor:stat("maxHp") * 0.1) > 0 then actor:showEffect("heal") end
  end
end)

defineGround("water", {
  sprite = "props/water_flat", buff = "wet", cures = "burn", turns = { ice = "ice", thunder = "sparks" },
})
defineGround("puddle", {
  sprite = "props/water_flat", seconds = 6, buff = "wet", cures = "burn",
  turns = { ice = "ice", thunder = "sparks", fire = false },
})
defineGround("ice", {
  sprite = "props/ice_flat", seconds = 6, buff = "slow", element = "ice", spreads = 2, pace = 0.1,
  turns = { fire = "puddle" },
})
defineGround("sparks", {
  sprite = "props/sparks_flat", seconds = 1, buff = "shocked", element = "thunder", spreads = 5, pace = 0.1,
})
defineGround("grass", { sprite = "props/grass_flat", turns = { fire = "wildfire" } })
defineGround("fire", {
  sprite = "props/fire_flat", seconds = 4, buff = "burn", element = "fire", spreads = 40,
  turns = { water = false, ice = false, wind = false },
})
defineGround("wildfire", {
  sprite = "props/fire_flat", seconds = 2.5, becomes = "ash", buff = "burn", element = "fire", spreads = 40,
  turns = { water = "ash", ice = "ash" },
})
defineGround("ash", { sprite = "props/ash_flat", seconds = 60 })

local COIN_ODDS = 8

defineGround("tall_grass", {
  sprite = "props/tall_grass", turns = { plain = "stubble", wind = "stubble", fire = "wildfire" },
  turned = function(map, x, y, into, attacker)
    if into ~= "stubble" then return end
    map:showEffect("clippings", x, y)
    if attacker and attacker.kind == "player" and random(COIN_ODDS) == 1 then attacker:give("gold") end
  end,
})
defineGround("stubble", { sprite = "props/stubble_flat", seconds = 60 })
defineGround("oil", { sprite = "props/oil_flat", seconds = 30, turns = { fire = "blaze" } })
defineGround("blaze", {
  sprite = "props/blaze_flat_lit", seconds = 4, buff = "burn", element = "fire", spreads = 40, pace = 0.15,
})
