-- The terraces' needles. A mooring post is heavier than whoever throws the kite at it, so it is they who are reeled in.
--
-- A post is always up, unless it has a `colour`: the blue ones are up for a while after a gong is rung, and the red
-- ones for the rest of the time. One that `needs` a variable is down until that is set, and has a `text` that says why.

local bell = import("scripts/hand_bell.lua")
local kite = import("scripts/kite.lua")
local story = import("scripts/story.lua")
local winds = import("scripts/winds.lua")

local BLUE_SECONDS, TOO_NEAR = 8, 3

kite.catches.mooringPost = kite.REACH

---The ring that holds the blue posts up. It is not saved.
local ringing

local function isUp(post)
  local colour, needs = post.properties.colour, post.properties.needs
  if needs then return world.vars[needs] end
  return not colour or (colour == "blue") == (ringing ~= nil)
end

local function showPosts()
  for _, object in ipairs(world:map("terraces"):objects()) do
    local script = object.properties.script
    if script == "mooringPost" then
      object:setSprite(("props/post_%s%s"):format(object.properties.colour or "stone", isUp(object) and "" or "_down"))
    elseif script == "postGong" then
      object:setSprite(ringing and "props/water_gong_ringing" or "props/water_gong")
    end
  end
end

observe(showPosts)

local function turnPosts(gong)
  local ring = {}
  ringing = ring
  showPosts()
  gong:playSound("gong")
  startTask(function()
    wait(BLUE_SECONDS)
    if ringing ~= ring then return end
    ringing = nil
    showPosts()
    gong:playSound("lever")
  end)
end

-- The solver takes the crossing as won, and has its bot function show that it can be.
function bell.answers.postGong(self)
  asFight(function() turnPosts(self) end)
end

function scripts.postGong(_, player)
  player:say(nil, "On the frame: BLUE GETS UP FOR THE BELL. RED GETS UP WHEN IT STOPS.")
end

local function haulTo(post, player)
  if not kite.reachFor(player, post) then return end
  if not isUp(post) then
    return player:notify(post.properties.text or "The post is down, and the string has nothing to catch.")
  end
  local rock = post:map():find(post.name .. "_rock")
  if rock and rock:state() ~= "hidden" then
    return player:notify("The string slides off the cracked rock in front of it.")
  end
  local x, y = post:home()
  local fromX, fromY = player:position()
  local dx, dy = fromX - x, fromY - y
  local isAcross = math.abs(dx) > math.abs(dy)
  winds.swing(player, x + (isAcross and dx / math.abs(dx) or 0), y + (isAcross and 0 or dy / math.abs(dy)))
end

function scripts.mooringPost(self, player)
  if player:distanceTo(self) < TOO_NEAR then
    return player:notify("A mooring post. It weighs a good deal more than you do.")
  end
  asFight(function() haulTo(self, player) end)
end

kite.tooNear.mooringPost = TOO_NEAR

function scripts.openShutters(self, player)
  world.vars.needlesCrossed = true
  self:playSound("lever")
  story.announce(self, "The shutters open, and a wind sets out west from the wardens' court.")
  player:addCompanion("xiaoman")
  return false
end

story.showOn("terraces", "shutters", "needlesCrossed", "props/lever_on")
