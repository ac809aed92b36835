-- What the side quests pay: three give a tool another use, for the whole party, and three teach a skill.

local function improveTool(id, fields, event, action)
  fields.key = true
  defineItem(id, fields)
  world:attach {
    event = event, action = action,
    condition = function(actor)
      return (actor.isMonster or actor.kind == "player") and not actor:isDown() and world.bag:count(id) > 0
    end,
  }
end

improveTool("moonwort_oil", {
  name = "Moonwort oil", icon = "antidote",
  description = "In a lantern, its light cures friends and slows foes. It is all in the dose.",
}, "shone", function(actor, e)
  if actor.isMonster then
    actor:addBuff("slow", { seconds = 1.5, from = e.bearer })
  elseif actor:cure() then
    actor:showEffect("heal")
  end
end)

improveTool("fourth_line", {
  name = "Wen's fourth line", icon = "letter",
  description = "Said to a hand bell, it brings your skills a second nearer for each foe that has to listen.",
}, "rung", function(actor, e)
  if actor.isMonster and e.ringer:exists() then e.ringer:hasten(1) end
end)

improveTool("kite_tail", {
  name = "The General's tail", icon = "red_thread",
  description = "On a kite, it tangles whatever you reel in, and leaves it exposed to a friend's heavy blow.",
}, "snagged", function(actor, e)
  -- From where it stands, so that no shield is in the way.
  e.holder:strike(actor, { power = 0, buff = "exposed" }, actor:position())
end)

defineSkill("soup", {
  name = "Soup", description = "Lets loose a furious hen, who bowls over a whole line and breaks wind-ups.",
  icon = "swoop", mana = 8, cooldown = 9,
  action = function(caster)
    caster:shoot { sprite = "hen", pierce = true, speed = 9, range = 8, power = 1, push = 1.5, heavy = true }
  end,
})
defineItem("hen_call", {
  name = "Pang's hen call", description = "Soup answers to it, from any distance. Use it to learn the skill.",
  icon = "flute", teaches = "soup",
})

local CHOP = { range = 2.4, arc = 100, power = 0, effect = "smash", sound = "smash" }

defineSkill("timber", {
  name = "Timber!", description = "A chop that knocks a shield aside, and splits armour for a while.",
  icon = "heavy_hand", mana = 10, cooldown = 8,
  action = function(caster)
    for _, foe in ipairs(caster:swing(CHOP)) do
      foe:stagger(1.2, caster)
      caster:strike(foe, { power = 1.3, buff = "cracked" })
    end
  end,
})
defineItem("chais_notches", {
  name = "Chai's notched stick", description = "All that he knows about chopping. Use it to learn the skill.",
  icon = "axe", teaches = "timber",
})

defineSkill("cloudburst", {
  name = "Cloudburst", description = "Soaks every foe around you, for ice or thunder, and mends your friends.",
  icon = "tide", mana = 15, cooldown = 14,
  action = function(caster)
    caster:blast { radius = 4, power = 0.8, element = "water", leaves = "puddle", effect = "rain", sound = "splash" }
    for _, ally in ipairs(caster:allies(4)) do ally:addBuff("regen") end
  end,
})
defineItem("rain_word", {
  name = "A word for rain", description = "Lady Yun has others. Use it to learn the skill.", icon = "pearl",
  teaches = "cloudburst",
})
