-- A side quest for the lantern. Guard Niu's shadow has run off, and is passing itself off as that of other things.

local lantern = import("scripts/lantern.lua")
local story = import("scripts/story.lua")
local deserter = quest("deserter")

local SHADOW = "Niu's shadow"

defineItem("rule_three", {
  name = "Rule Three", icon = "scroll", key = true,
  description = "Nobody goes up alone. Once in a while, the lantern's light shields all who stand in it.",
})

defineBuff("seen_to", {
  name = "Seen to", description = "The lantern has shielded you lately.", icon = lantern.ID, seconds = 25,
})

world:attach {
  event = "shone",
  condition = function(actor)
    return actor.kind == "player" and actor:isFighting() and not actor:isDown() and actor:stacks("seen_to") == 0
      and world.bag:count("rule_three") > 0
  end,
  action = function(player)
    player:addBuff("shield")
    player:addBuff("seen_to")
  end,
}

local function admit(guard, player)
  guard:emote("sweat")
  player:say(guard, "I have to report a desertion. My shadow. No, that one's soot. I drew it myself.", { face = "sad" })
  player:say(guard, "It heard that the founder's shadow had a room of its own, and it went off in the night.")
  player:say(guard, "Doudou says the washing has one shadow too many. Could you take that lamp and be official at it?")
  deserter:start()
end

local function takeBack(guard, player)
  local x, y = guard:position()
  local shadow = story.extra("village", "shade", x + 1, y + 1, SHADOW)
  shadow:fadeIn()
  player:say(shadow, "One day a month I go in front, and we go as far as the bamboo. Those are my terms.")
  guard:react("shake")
  player:say(guard, "Up there? With you in front? ...I would only have to follow, wouldn't I.", { face = "surprised" })
  shadow:walkTo(x, y + 0.6)
  shadow:fadeOut()
  shadow:remove()
  guard:react("hop")
  player:say(guard, "It had this in its pocket. It's Rule Three! NOBODY GOES UP ALONE. Oh. That's a nice one.",
    { face = "happy" })
  deserter:advance("return")
end

local FOUND = {
  washing = function(shadow, player)
    player:say(shadow, "I am the shadow of a shirt. Move along, please.")
    player:say(story.xiaoman(), "Shirts don't salute.")
    player:say(shadow, "Six years I have lain on the same three flagstones. You'll never find me where it's HOT.")
  end,
  forge = function(shadow, player)
    player:say(shadow, "I am the shadow of an anvil. Clang.")
    player:say(shadow, "Every evening the sun gets low, and I reach right through that gate. I have SEEN the bamboo.")
    player:say(shadow, "Then he goes home for his tea. I am going over the water, to have a good weep with a tree.")
  end,
  willow = function(shadow, player)
    player:say(shadow, "I am the shadow of a... oh, what's the use. Willows are very hard to do.")
    local answers = { "He keeps looking behind him", "He has filled in a form" }
    if player:ask(shadow, "Does he even miss me?", answers) == 1 then
      player:say(shadow, "He always did that. I thought it was because he was frightened.")
    else
      player:say(shadow, "The long form? For me?")
    end
    player:say(story.xiaoman(), "He's frightened all day, and he stands there anyway. You're the only one who stays.")
    player:say(shadow, "Somebody has to be behind him. Very well. But I shall have terms.")
  end,
}

---A hiding place, named for its step, and with `runsTo`, the object that the shadow then makes for.
function scripts.hidingShadow(self, player)
  local step = self.name:match("^%a+")
  if deserter:step() ~= step then return end
  local x, y = self:position()
  self:showEffect("flare", { radius = 2 })
  self:setState("hidden")
  local shadow = story.extra("village", "shade", x, y, SHADOW)
  shadow:face(player)
  shadow:emote("surprise")
  shadow:react("hop")
  FOUND[step](shadow, player)
  local toX, toY = self:map():find(self.properties.runsto):position()
  local share = 4 / math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2)
  shadow:flyTo(x + (toX - x) * share, y + (toY - y) * share, 7)
  shadow:fadeOut()
  shadow:remove()
  deserter:advance(step)
end

lantern.answer("hidingShadow", function(self, bearer) startScene("hidingShadow", bearer, { object = self }) end)

observe(function()
  local lurker = FOUND[deserter:step()] and world:object("village", deserter:step() .. "_shadow")
  if lurker and lurker:state() == "hidden" then lurker:setState("normal") end
end)

---Waits while the guard speaks of his shadow, if he has something to say of it.
---@param guard Object
---@param player Player
---@return boolean spoke
return function(guard, player)
  if deserter:step() == "return" then
    takeBack(guard, player)
  elseif not deserter:step() and quest("road"):reached("door") then
    admit(guard, player)
  else
    return false
  end
  return true
end
