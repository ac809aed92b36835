-- The opening: the nine days before the story. Those who begin it watch together, and a latecomer watches alone.

local story = import("scripts/story.lua")
local road = quest("road")

local NIGHT = { dark = 0.55, tint = "#b4bcf0", weather = "rain", ambience = "ambience/rain" }

local function shenSetsOut(audience, lan, fox, cat)
  local camera, shen = story.cameraOf(audience), story.extra("yard", "keeper", 18, 12.5, "Old Shen")
  camera:moveTo(20, 12.5, nil, "yard")
  camera:fadeIn(1)
  audience:banner("Nine days ago")
  shen:walkTo(21, 15)
  shen:face(lan)
  lan:face(shen)
  audience:say(lan, "Light your lantern and come straight down. If you are late, the cat gets your supper.")
  -- Whoever joins after this has missed too much, and is shown it all afterwards.
  for _, player in ipairs(world:players()) do
    if player:inThisScene() then player.vars.sawOpening = true end
  end
  cat:emote("love")
  audience:say(shen, "Forty years, Lan. Have I ever been late?", { face = "happy" })
  shen:walkTo(23, 16)
  shen:emote("silence")
  wait(1.2)
  shen:face(lan)
  audience:say(shen, "If I ever were, though. Would you mind?", { face = "sad" })
  lan:face("w")
  audience:say(lan, "I would not even notice.")
  atOnce(
    function() camera:moveTo(26, 13.5, 2.5) end,
    function() shen:walkTo(29.5, 15.5) end,
    function()
      wait(1)
      lan:face("e")
    end)
  shen:face(fox)
  fox:emote("love")
  fox:react("hop", 2)
  audience:say(shen, "On my way back, little one. With chicken. Wait for me here.", { face = "happy" })
  branchScene(function() shen:walkTo(38, 14.5) end)
  wait(1.2)
  return shen
end

local function lanternGoesOut(audience)
  local summit, light = world:map("summit"), story.extra("summit", "props/great_lantern_lit", 22, 8.6)
  story.cutTo(audience, "summit", 22, 13, function() summit:setMood { dark = 0.45 } end)
  story.cameraOf(audience):moveTo(22, 8.5, 2)
  audience:say(nil, "The Great Lantern had burned on Mount Cloudsleep for three hundred years.")
  light:fadeOut()
  summit:showEffect("steam", 22, 6.5, { radius = 1.5 })
  summit:setMood { dark = 0.8, tint = "#b4bcf0" }
  wait(1.2)
  audience:hear("roar")
  story.cameraOf(audience):shake(1.2, 0.8)
  wait(1.4)
  light:remove()
end

local function nobodyComes(audience, lan, fox, cat)
  local supper = story.extra("yard", "props/bundle", 25, 17)
  local lamp = story.extra("yard", "props/hearth_flame_lit", 26.7, 16.8)
  story.cutTo(audience, "yard", 27, 14.5, function()
    world:map("summit"):setMood(nil)
    world:map("yard"):setMood(NIGHT)
    cat:place(21.5, 14.5)
    lan:place(25.8, 16.6)
    lan:face("e")
    fox:setSprite("props/fox_asleep")
  end)
  cat:walkTo(24, 17)
  cat:emote("question")
  wait(0.8)
  lan:face("w")
  audience:say(lan, "No. It is his.", { face = "sad" })
  lan:face("e")
  branchScene(function() cat:walkTo(20, 15) end)
  audience:say(nil, "Nine nights running, she did not notice. She did it out in the road, with a lamp.")
  return supper, lamp
end

-- All that it changes is put back before it commits, so friends who are playing see none of it.
local function nineDays(audience)
  local camera = story.cameraOf(audience)
  camera:fadeOut(0)
  local bringBack = story.hide("yard", "xiaoman", "cat", "kite")
  local lan = story.extra("yard", "innkeeper", 18.5, 13.5, "Auntie Lan")
  local fox, cat = story.extra("yard", "props/fox", 29.5, 13.5), story.extra("yard", "cat", 17, 14.2)
  local shen = shenSetsOut(audience, lan, fox, cat)
  lanternGoesOut(audience)
  shen:remove()
  local extras = { lan, fox, cat, nobodyComes(audience, lan, fox, cat) }
  camera:fadeOut(1)
  story.dismiss(table.unpack(extras))
  world:map("yard"):setMood(nil)
  bringBack()
end

local function youComeIn(party)
  local lan = world:object("inn", "innkeeper")
  lan:place(12.5, 13.5)
  lan:face("w")
  story.lineUp(party, 13.5, 16.5)
  party.camera:moveTo(14, 13, nil, "inn")
  party.camera:fadeIn(1)
  party:hear("door")
  lan:emote("surprise")
  lan:react("hop")
  party:say(lan, "You are LATE, you wretched old goat, and I have been...", { face = "happy" })
  lan:face("s")
  wait(1)
  party:say(lan, "Oh. A customer.", { face = "sad" })
  lan:walkTo(lan:home())
  lan:face("s")
  party:say(lan, "Well, don't stand there dripping. Come to the counter.")
end

function scripts.opening(_, party)
  if world.vars.opened then return end
  party:cutscene(function()
    nineDays(party)
    youComeIn(party)
  end)
  world.vars.opened = true
  for _, player in ipairs(party:players()) do
    if not player.vars.sawOpening then startScene("lateOpening", player) end
  end
  party:banner("The Lantern Road", "Sore feet, and an empty purse")
end

function scripts.lateOpening(_, player)
  if player.vars.sawOpening then return end
  player.vars.sawOpening = true
  -- So that it does not begin again if a friend's scene cuts it short.
  checkpoint()
  player:cutscene(function()
    -- By then the summit has people on it, and the valley may have changed.
    if not road:reached("keeper") then
      nineDays(player)
      story.cutBack(player)
    end
    player:say(world:object("inn", "innkeeper"),
      "Another one with sore feet. I have put your friends to work. Your journal knows the rest.")
  end)
end

definePackage("Opening", {
  onClientEnterGame = function(parent, client)
    parent(client)
    local player = client.player
    if not world.vars.opened then
      startScene("opening", player, { party = "all" })
    elseif not player.vars.sawOpening then
      startScene("lateOpening", player)
    end
  end,
})
activatePackage("Opening")
