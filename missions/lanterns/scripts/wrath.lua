-- What a boss does about blows that ignore its question: each makes it hit harder, until the question is answered.

local story = import("scripts/story.lua")

local wrath = {}

local STACKS_MAX, WARN_AT = 6, 3

defineBuff("wrath", {
  name = "Wrath", description = "Every useless blow makes it worse.", icon = "fury", seconds = 12,
  maxStacks = STACKS_MAX, scale = { attack = 1.2 },
})
-- So that neither a quick weapon nor a large party feeds it faster.
defineBuff("stung", { name = "Wrath", icon = "fury", seconds = 3 })

local function seethe(boss)
  boss:addBuff("stung")
  boss:addBuff("wrath")
  boss:emote("anger")
  boss:showEffect("flare", { radius = 1 + boss:stacks("wrath") / 3 })
  if boss:stacks("wrath") ~= WARN_AT then return end
  boss:playSound("roar")
  story.announce(boss, "Xiaoman: Stop hitting! It isn't working, and every blow comes back harder!")
end

---@param isGuarded fun(boss: Object): any whether its question stands unanswered
---@return Trigger
function wrath.whenStruck(isGuarded)
  return {
    event = "hurt", action = seethe,
    condition = function(boss, e)
      return e.attacker and e.attacker.kind == "player" and boss:stacks("stung") == 0 and isGuarded(boss)
    end,
  }
end

---@param boss Object
function wrath.calm(boss)
  boss:removeBuff("wrath")
end

return wrath
