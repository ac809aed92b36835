-- The two endings, the homecoming and the credits.

local story = import("scripts/story.lua")
local road = quest("road")

local endings = {}

---@param party Party
function endings.setHerFree(party)
  local lady, xiaoman = world:object("summit", "lady"), story.xiaoman(party)
  world.vars.ending = "free"
  party:hear("slam")
  party.camera:shake(1.5, 1.5)
  party:say(nil, "It takes one blow. It would only ever have taken one blow.")
  party:say(lady, "Oh. So that is what my own weight feels like.")
  if world.vars.pearlReturned then
    party:say(lady, "I owe your valley nothing. But I have my pearl, and I must rain somewhere.")
    party:say(lady, "Tell them to look for me in spring. As a guest. I shall expect dumplings.")
  else
    party:say(lady, "I owe your valley nothing, and I leave it nothing. Tell them to dig deep.")
  end
  lady:showEffect("frost", { radius = 3 })
  lady:setState("hidden")
  party:hear("roar")
  party.camera:moveTo(22, 3, 2)
  story.cutTo(party, "village", 44, 12)
  party.camera:moveTo(28, 25, 3)
  party:say(nil, "In Reedwater they hear the falls begin to falter. Elder Gu takes off his coat and asks for a shovel.")
  story.cutBack(party)
  party:say(xiaoman, "I'm not sleepy. I keep checking, and I'm not. What comes after autumn?")
end

---@param party Party
function endings.lightTheLantern(party)
  local lady, shen, xiaoman = world:object("summit", "lady"), world:object("summit", "keeper"), story.xiaoman(party)
  world.vars.ending = "lit"
  party:say(lady, "You looked at me. He never did.")
  party:say(shen, "Not for ever, Lady. We'll tell them all, and we'll dig. When there are wells enough, it goes out.")
  if world.vars.pearlReturned then
    party:say(lady, "With my pearl I can sleep, at least, and dream of rain. Ten years, keeper. I shall count.")
  else
    party:say(lady, "The founder said not for ever, too. I shall be awake, keeper. I shall be counting.")
  end
  party.camera:fadeOut(0.8)
  party:hear("fire")
  lady:setState("hidden")
  world:object("summit", "lantern_glow"):setState("blocker")
  world:object("summit", "great_lantern"):setState("hidden")
  party.camera:fadeIn(1.5)
  story.cutTo(party, "village", 44, 12)
  party.camera:moveTo(28, 25, 3)
  party:say(nil, "In Reedwater they see the light, and cheer. The river runs on. Elder Gu does not cheer.")
  story.cutBack(party)
  party:say(xiaoman, "It's all right. It takes a night or so to reach me. And I did get to see the moon change.")
end

---@param party Party
function endings.goHome(party)
  party:say(world:object("summit", "keeper"), "Well. I'm late for supper. I know a short way down.")
  party.camera:fadeOut(1)
  world:object("summit", "keeper"):setState("hidden")
  world:object("inn", "keeper"):setState("blocker")
  world:map("inn"):setMusic("music/ending")
  world:map("yard"):setMusic("music/ending")
  for _, player in ipairs(party:players()) do
    player:warp("yard", "from_inn")
    player:restore()
    player:setShrine()
  end
  story.lineUp(party, 17.5, 14.5)
  party.camera:reset()
  party.camera:fadeIn(1)
end

local function epilogue()
  if world.vars.ending == "free" and world.vars.pearlReturned then
    return "The river sank to a brook. But every spring it rains for nine days, and a tall guest dines at the inn."
  elseif world.vars.ending == "free" then
    return "The river sank to a brook. There were two hard years, and nineteen wells. Nobody left."
  elseif world.vars.pearlReturned then
    return "They dug for nine years. In the tenth the lantern stayed dark, and a fox woke up to snow."
  end
  return "They dug one well, and meant to dig more. Each autumn, someone leaves a dumpling under the plum tree."
end

local function credits(players)
  local lines = { "The Lantern Road", "", "Carried by" }
  for _, player in ipairs(players) do lines[#lines + 1] = { "{name}", name = player.name } end
  for _, line in ipairs {
    "", "With", "Xiaoman, an ordinary girl", "Auntie Lan, who was not worried", "Old Shen, who was late",
    "Lady Yun, who was awake", "The people of Reedwater", "The Magistrate, as himself",
    "", "Story, pictures and music made for Wayfare", "", "Thank you for playing",
  } do
    lines[#lines + 1] = line
  end
  return lines
end

function scripts.homecoming(lan, party)
  local shen, xiaoman = world:object("inn", "keeper"), story.xiaoman(party)
  party.starter:take("bowl")
  party.camera:fadeOut(0.4)
  story.lineUp(party, 16.5, 11.5)
  lan:face("s")
  party.camera:moveTo(14, 10.5)
  party.camera:fadeIn(0.4)
  party:say(lan, "One bowl. Not chipped. Good.")
  shen:walkTo(14.5, 9.5)
  shen:face(lan)
  party:say(shen, "Lan. I'm a little late.")
  party:say(lan, "Are you? I hadn't noticed.")
  party:say(nil, "She straightens his collar. It takes a long time, and it was not crooked.")
  shen:walkTo(12.5, 13.5)
  shen:face("w")
  if world.vars.ending == "free" then
    party:say(lan, "You, with the ears. You owe me three coppers. You can start on the dishes tomorrow.")
    party:say(xiaoman, "Tomorrow! Yes! I'll be there! I'll be there the day after, too!")
  else
    party:say(lan, "You, with the ears. There is a basket by the stove. It is yours for as long as you need it.")
    party:say(xiaoman, "Wake me if there's chicken. I mean it. Try, anyway.")
  end
  party:say(lan, "And you. I promised you a supper. Sit down.")
  party.camera:fadeOut(1.5)
  party:say(nil, epilogue())
  road:advance("home")
  party:credits(credits(party:players()))
  party.camera:fadeIn(1)
end

function scripts.keeperAtHome(self, player)
  if not road:isDone() then
    player:say(self, "You go first. Give her the bowl. I'll just be here, behind you.")
    return
  end
  if player:once("keepersLamp") then
    player:say(self, "Have my hand lamp. I've done enough lighting things.")
    player:give("lantern")
  end
  -- For a friend who was away when they rolled.
  if player:ask(self, "Shall I tell how it all came out?", { "Yes", "Another time" }) == 1 then
    player:say(nil, epilogue())
    player:credits(credits(world:players()))
  end
end

return endings
