-- The two endings, from the vote to the village gate. The rest is in homecoming.lua.

local story = import("scripts/story.lua")
local valley = import("scripts/valley.lua")

local endings = {}

local CROWD = { "child", "stallkeeper", "herbalist", "farmer", "smith" }

local function onSummit(name)
  return world:object("summit", name)
end

-- Stand-ins, so that the real ones stay where their quests point.
local function gatherVillagers(spots, facing)
  local crowd = {}
  for i, name in ipairs(CROWD) do
    local real = world:object("village", name)
    real:setState("hidden")
    crowd[i] = story.extra("village", real.properties.sprite, spots[i][1], spots[i][2], real.properties.title)
    crowd[i]:face(facing)
  end
  return crowd
end

local function sendHome(crowd)
  story.dismiss(table.unpack(crowd))
  for _, name in ipairs(CROWD) do
    local real = world:object("village", name)
    real:setState(real.properties.state or "normal")
  end
end

-- Breaking the chain.

local function strikeTheChain(party)
  local striker = party.starter
  striker:walkTo(21.2, 11.5)
  striker:face("e")
  striker:setPose("windup", 1)
  wait(0.9)
  striker:setPose("attack", 0.4)
  world:map("summit"):showEffect("shatter", 22, 11, { radius = 1.5 })
  party:hear("shatter")
  party.camera:shake(1, 1.5)
  onSummit("chain"):setState("hidden")
  onSummit("broken_chain"):setState("normal")
  onSummit("fetter"):setSprite("")
  wait(1)
  party:say(nil, "It takes one blow. It would only ever have taken one blow.")
end

local function sheFlies(party)
  local lady = onSummit("lady")
  lady:walkTo(25, 14.5)
  lady:emote("surprise")
  party:say(lady, "Oh. So that is what my own weight feels like.", { face = "surprised" })
  lady:face("w")
  if world.vars.pearlReturned then
    party:say(lady, "I owe your valley nothing. But I have my pearl, and I must rain somewhere.")
    party:say(lady, "Tell them to look for me in spring. As a guest. I shall expect dumplings.", { face = "happy" })
  else
    party:say(lady, "I owe your valley nothing, and I leave it nothing. Tell them to dig deep.")
  end
  local dragon = story.extra("summit", "props/dragon_flying", 25, 14.5)
  lady:showEffect("frost", { radius = 3 })
  party:hear("roar")
  atOnce(function() dragon:fadeIn() end, function() lady:fadeOut() end)
  valley.dress("summit")
  story.allFace(party, "w")
  onSummit("keeper"):face("w")
  atOnce(function() party.camera:moveTo(13, 9, 4) end, function() dragon:flyTo(1, 11, 5) end)
  return dragon
end

local function fallsStop(party)
  story.cutTo(party, "cliffs", 13, 19)
  wait(0.8)
  valley.drain("cliffs", function(y) if y > 11 and y < 24 then wait(0.2) end end)
  world:object("cliffs", "hermit"):emote("surprise")
  wait(1.2)
end

local function riverLeaves(party)
  local crowd = gatherVillagers({ { 42, 14.6 }, { 40.3, 15.6 }, { 39.2, 17 }, { 41.3, 16.8 }, { 38.4, 15.4 } }, "e")
  local doudou, tian = crowd[1], crowd[4]
  local dragon = story.extra("village", "props/dragon_flying", 55.5, 15)
  story.cutTo(party, "village", 42, 12.5)
  atOnce(function()
    wait(2)
    doudou:emote("love")
    doudou:react("hop", 3)
  end, function() dragon:flyTo(26, 16, 5.5) end)
  dragon:remove()
  valley.drain("village", function(y) if y < 22 then wait(0.16) end end)
  tian:setPose("kneel")
  party:say(tian, "That's it, then. That's the river. Five children...", { face = "sad" })
  local elder = story.extra("village", "elder", 33, 16.5, "Elder Gu")
  elder:walkTo(36.8, 16.2)
  for _, villager in ipairs(crowd) do villager:face(elder) end
  party:say(elder, "It was never ours, Tian. I shall explain while we dig. Has anyone a shovel?")
  tian:setPose("stand")
  tian:emote("silence")
  wait(1.2)
  party:say(tian, "...You'll hold it wrong. Give it here, I'll show you.", { face = "angry" })
  crowd[#crowd + 1] = elder
  return crowd
end

---@param party Party
function endings.setHerFree(party)
  world.vars.ending = "free"
  strikeTheChain(party)
  local dragon = sheFlies(party)
  fallsStop(party)
  dragon:remove()
  local crowd, xiaoman = riverLeaves(party), story.xiaoman(party)
  story.cutTo(party, "summit", 22, 11.5, function() sendHome(crowd) end)
  xiaoman:face("s")
  xiaoman:react("hop", 2)
  party:say(xiaoman, "I'm not sleepy. I keep checking, and I'm not. What comes after autumn?", { face = "happy" })
end

-- Lighting the lantern.

local function putFlameToWick(party)
  local lady, shen, bearer = onSummit("lady"), onSummit("keeper"), party.starter
  bearer:walkTo(22.5, 9.8)
  bearer:face(lady)
  lady:face(bearer)
  wait(1.2)
  party:say(lady, "You looked at me. He never did.", { face = "sad" })
  shen:face(lady)
  party:say(shen, "Not for ever, Lady. We'll tell them all, and we'll dig. When there are wells enough, it goes out.",
    { face = "sad" })
  if world.vars.pearlReturned then
    party:say(lady, "With my pearl I can sleep, at least, and dream of rain. Ten years, keeper. I shall count.")
  else
    party:say(lady, "The founder said not for ever, too. I shall be awake, keeper. I shall be counting.",
      { face = "angry" })
  end
  bearer:face("n")
  bearer:setPose("cast", 0.8)
  party:hear("fire")
  onSummit("lantern_glow"):fadeIn("blocker")
  onSummit("great_lantern"):setState("hidden")
  valley.dress("summit")
  party.camera:shake(1, 0.6)
  lady:setPose("kneel")
  shen:setPose("kneel")
  wait(1.5)
  lady:fadeOut()
  onSummit("fetter"):setSprite("")
  wait(0.8)
end

local function villageCheers(party)
  local crowd = gatherVillagers({ { 29.5, 26.3 }, { 31, 25 }, { 32.5, 26 }, { 30.5, 23.5 }, { 27.5, 27 } }, "n")
  local lanterns = {}
  local elder = story.extra("village", "elder", 25.5, 24.5, "Elder Gu")
  elder:face("n")
  story.cutTo(party, "village", 44, 13, function()
    valley.dress("village")
    -- Not until he has read the page. `valley.change` brings them back.
    story.hide("village", "elder", "first_pit")
  end)
  party.camera:moveTo(42, 22, 2.5)
  for i = 1, 12 do
    lanterns[i] = story.extra("village", "props/sky_lantern_lit", 22 + i * 5 % 13, 24 + i * 7 % 6)
    branchScene(function() lanterns[i]:flyTo(24 + i * 5 % 13, 12, 0.6 + i % 4 * 0.15) end)
  end
  party.camera:moveTo(28.5, 24, 2)
  local cheers = {}
  for i, villager in ipairs(crowd) do
    villager:emote(i % 2 == 0 and "music" or "love")
    cheers[i] = function() villager:react("hop", 2 + i % 3) end
  end
  atOnce(table.unpack(cheers))
  party:say(nil, "In Reedwater they see the light, and cheer. The river runs on. Elder Gu does not cheer.")
  elder:face("e")
  for _, villager in ipairs(crowd) do villager:face(elder) end
  party:say(elder, "When you have finished, I have a page to read you. You will want to sit down.", { face = "sad" })
  crowd[#crowd + 1] = elder
  return table.move(lanterns, 1, #lanterns, #crowd + 1, crowd)
end

---@param party Party
function endings.lightTheLantern(party)
  world.vars.ending = "lit"
  putFlameToWick(party)
  local crowd, xiaoman = villageCheers(party), story.xiaoman(party)
  story.cutTo(party, "summit", 22, 11.5, function()
    sendHome(crowd)
    onSummit("keeper"):setPose("stand")
  end)
  xiaoman:emote("sleep", 2.5)
  xiaoman:react("nod", 2)
  story.allFace(party, xiaoman)
  xiaoman:face("s")
  party:say(xiaoman, "It's all right. It takes a night or so to reach me. And I did get to see the moon change.",
    { face = "sad" })
end

---Leaves the party at the village gate, with the changed valley to walk home through.
---@param party Party
function endings.goHome(party)
  local shen = onSummit("keeper")
  shen:face("s")
  party:say(shen, "Well. I'm late for supper. I know a short way down.")
  story.cutBack(party, function()
    valley.change()
    shen:setState("hidden")
    world:object("inn", "keeper"):setState("blocker")
    for _, name in ipairs { "village", "yard", "inn" } do world:map(name):setMusic("music/ending") end
    for i, player in ipairs(party:players()) do
      player:warp("village", 27.5 + (i - 1) % 3, 12.5 + (i - 1) // 3 % 3)
      player:face("s")
      player:restore()
      player:setShrine()
    end
  end)
end

return endings
