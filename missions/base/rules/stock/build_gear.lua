-- Gear that a way of fighting can be built round.

local auras = import("rules/combat/auras.lua")

local function define(id, fields, trigger)
  fields.triggers = { trigger }
  defineItem(id, fields)
end

define("thunder_drum", { name = "Thunder drum", slot = "charm", price = 260 }, {
  event = "finisher", text = "A finisher calls thunder down around you",
  action = function(owner) owner:blast { radius = 2.5, power = 0.5, element = "thunder", effect = "storm" } end,
})
define("rain_ring", { name = "Rain ring", slot = "ring", price = 200 }, {
  event = "attack", chance = 0.25, text = "A hit has a 25% chance to leave its target wet",
  condition = function(_, e) return not e.target:isDown() and not e.element end,
  action = function(owner, e) auras.give(e.target, "wet", owner) end,
})
define("crane_feather", { name = "Crane feather", slot = "charm", price = 240, stats = { dodgeWindow = 0.05 } }, {
  event = "timedDodge", buff = "ambush", text = "After a well-timed dodge, your next hit is critical",
})
define("wolf_tooth", { name = "Wolf tooth", slot = "ring", price = 240, stats = { crit = 0.03 } }, {
  event = "attack", text = "A critical hit heals you by a fifth of its damage",
  condition = function(_, e) return e.crit end,
  action = function(owner, e) owner:heal(e.damage / 5) end,
})
define("ox_ring", { name = "Oxhorn ring", slot = "ring", price = 220, stats = { stagger = 0.25 } }, {
  event = "stagger", text = "Staggering a foe heals you a little",
  action = function(owner) owner:heal(owner:stat("maxHp") * 0.05) end,
})
define("cinder_boots", { name = "Cinder boots", slot = "feet", price = 220, stats = { speed = 0.2 } }, {
  event = "dodge", text = "A dodge sets fire to whatever you leave behind",
  action = function(owner) owner:blast { radius = 1.5, power = 0.3, element = "fire", effect = "fire" } end,
})
define("paper_armour", { name = "Paper armour", slot = "armour", price = 260, stats = { attack = 8, harm = 0.25 } }, {
  event = "kill", text = "A kill brings your skills a second nearer",
  action = function(owner) owner:hasten(1) end,
})
define("prayer_beads", { name = "Prayer beads", slot = "charm", price = 240, stats = { recovery = 0.1 } }, {
  event = "reaction", text = "Making two elements meet pays for a part of your next skill",
  action = function(owner) owner:restoreMana(8) end,
})
define("red_thread", { name = "Red thread", slot = "charm", price = 200, stats = { helpSpeed = 0.5 } }, {
  event = "combo", text = "Following up a friend's move mends you both",
  action = function(owner, e)
    owner:addBuff("regen")
    if e.partner:exists() then e.partner:addBuff("regen") end
  end,
})
