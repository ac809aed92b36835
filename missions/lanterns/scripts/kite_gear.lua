-- What the kite can fetch from places on the way: gear that changes what a catch does.

local function define(id, fields, trigger)
  trigger.event, fields.triggers, fields.price = "reeled", { trigger }, 200
  defineItem(id, fields)
end

define("fish_hook", { name = "Fish hook", slot = "ring", icon = "wolf_tooth", stats = { attack = 2 } }, {
  text = "A foe that the kite catches is exposed",
  action = function(owner, e) owner:strike(e.target, { power = 0.3, buff = "exposed" }) end,
})

define("kite_whistle", { name = "Kite whistle", slot = "charm", icon = "flute", stats = { maxMp = 10 } }, {
  text = "Catching a foe with the kite restores 12 mana",
  action = function(owner) owner:restoreMana(12) end,
})

define("storm_key", { name = "Key on a string", slot = "charm", icon = "key", stats = { attack = 2 } }, {
  text = "The kite brings down thunder on a foe that it catches",
  action = function(owner, e) owner:strike(e.target, { power = 1, element = "thunder" }) end,
})

define("swallow_sandals", { name = "Swallow sandals", slot = "feet", icon = "straw_sandals" }, {
  text = "Catching a foe with the kite hastens you", buff = "haste",
})
