-- What the scripts of several places share.

local story = {}

local understudy

-- A host can put the quest at a step without her having joined, and its scenes must still play.
local function callUnderstudy(party)
  if understudy and understudy:exists() and understudy:isBusy() then return understudy end
  local x, y, map = party.starter:position()
  understudy = story.extra(map, "xiaoman", x, y, "Xiaoman")
  understudy:place(x, y)
  understudy:startTask(function(self)
    repeat wait(0.2) until not self:isBusy()
    self:remove()
  end)
  return understudy
end

---Xiaoman as a speaker. With a party, she is always an object.
---@param party? Party whose scene she comes to, and stays for
---@return Object|string
function story.xiaoman(party)
  if party then return party:companion("xiaoman") or callUnderstudy(party) end
  return world:companion("xiaoman") or "Xiaoman"
end

---Brings Xiaoman along if she was left on another map.
---@param player Player
function story.bringXiaoman(player)
  local xiaoman = world:companion("xiaoman")
  if xiaoman and xiaoman:map() ~= player:map() then player:addCompanion("xiaoman") end
end

---@alias Audience Party|Player whoever watches a scene

---@param audience Audience
---@return Camera
function story.cameraOf(audience)
  return select(2, inScene()) and audience.camera or audience.client.camera
end

---Waits. Shows some other place.
---@param audience Audience
---@param map string
---@param x number
---@param y number
---@param prepare? fun() sets the stage while the screen is dark
function story.cutTo(audience, map, x, y, prepare)
  local camera = story.cameraOf(audience)
  camera:fadeOut(0.5)
  if prepare then prepare() end
  camera:moveTo(x, y, nil, map)
  camera:fadeIn(0.7)
end

---Waits. Ends a `cutTo`.
---@param audience Audience
---@param prepare? fun()
function story.cutBack(audience, prepare)
  local camera = story.cameraOf(audience)
  camera:fadeOut(0.5)
  if prepare then prepare() end
  camera:reset()
  camera:fadeIn(0.5)
end

---@param party Party
---@return Player[] players those who are on the starter's map, and not watching from afar
function story.present(party)
  local present = {}
  for _, player in ipairs(party:players()) do
    if player:map() == party.starter:map() then present[#present + 1] = player end
  end
  return present
end

---Stands those who are there in rows of four from a point eastward, facing north, with Xiaoman at their left hand.
---@param party Party
---@param x number
---@param y number
function story.lineUp(party, x, y)
  for i, player in ipairs(story.present(party)) do
    player:place(x + (i - 1) % 4, y + (i - 1) // 4 % 2)
    player:face("n")
  end
  local xiaoman = party:companion("xiaoman")
  if not xiaoman then return end
  xiaoman:place(x - 1, y)
  xiaoman:face("n")
end

---Turns all who are there, Xiaoman too, and perhaps shows an emote over each.
---@param party Party
---@param toward Entity|Direction
---@param emote? string
function story.allFace(party, toward, emote)
  local actors = story.present(party)
  actors[#actors + 1] = party:companion("xiaoman")
  for _, actor in ipairs(actors) do
    actor:face(toward)
    if emote then actor:emote(emote) end
  end
end

---A figure or a prop for one scene, which must remove it. Nobody outside the scene sees it.
---@param map string
---@param sprite string
---@param x number
---@param y number
---@param title? string its name as a speaker
---@return Object
function story.extra(map, sprite, x, y, title)
  local extra = world:map(map):spawn {
    x = x, y = y, sprite = sprite, title = title, trigger = "none", temporary = true,
  }
  if select(2, inScene()) then return extra end
  for _, player in ipairs(world:players()) do
    if player:inThisScene() then extra:showOnlyTo(player) end
  end
  return extra
end

---Takes some of a map's objects off the stage.
---@param map string
---@param ... string their names
---@return fun() bringBack which the same scene must call
function story.hide(map, ...)
  local states = {}
  for _, name in ipairs { ... } do
    states[name] = world:object(map, name):state()
    world:object(map, name):setState("hidden")
  end
  return function()
    for name, state in pairs(states) do world:object(map, name):setState(state) end
  end
end

---@param ... Object
function story.dismiss(...)
  for _, extra in ipairs { ... } do extra:remove() end
end

---Waits while an object runs somewhere.
---@param runner Object
---@param x number
---@param y number
function story.run(runner, x, y)
  runner:setSpeed(6)
  runner:walkTo(x, y)
  runner:setSpeed(2.5)
end

---Tells everyone on an entity's map, without stopping a fight.
---@param entity Entity
---@param text Text
function story.announce(entity, text)
  for _, player in ipairs(entity:map():players()) do player:notify(text) end
end

---Gives an object another sprite while a world variable is set. Sprites are not saved, so this is worked out afresh.
---@param map string
---@param name string
---@param variable string
---@param sprite string
function story.showOn(map, name, variable, sprite)
  observe(function()
    local object = world:object(map, name)
    object:setSprite(world.vars[variable] and sprite or object.properties.sprite)
  end)
end

---Brings out a hidden chest, for good, once something holds.
---@param map string
---@param name string
---@param holds fun(): boolean
function story.uncoverWhen(map, name, holds)
  observe(function()
    local chest = world:object(map, name)
    if not holds() or chest:state() ~= "hidden" then return end
    chest:setState("blocker")
    chest:showEffect("level_up")
    chest:playSound("quest")
  end)
end

---@param ... string names of world variables
---@return integer count how many of them are set
function story.count(...)
  local count = 0
  for _, name in ipairs { ... } do
    if world.vars[name] then count = count + 1 end
  end
  return count
end

-- Scripts that maps set up from properties alone.

---Scenery with something to say: `text`.
function scripts.look(self, player)
  player:say(nil, self.properties.text)
end

---Something lying about: `item`, and perhaps `text` and a `variable` that records it.
function scripts.pickUp(self, player)
  if self.properties.text then player:say(nil, self.properties.text) end
  player:give(self.properties.item)
  if self.properties.variable then world.vars[self.properties.variable] = true end
  self:setState("hidden")
end

---A sight for the scholar's poem: `text`, and the `variable` that records it.
function scripts.view(self, player)
  player:say(nil, self.properties.text)
  world.vars[self.properties.variable] = true
  self:setState("hidden")
  player:hear("quest")
end

world:attach {
  event = "death",
  condition = function(actor) return actor.kind == "player" end,
  action = function(player) player.vars.falls = (player.vars.falls or 0) + 1 end,
}

---Before each boss, so that nobody is stuck with no potions and no money. Each fall makes it more generous.
function scripts.offerings(_, player)
  local wanted = math.min(3 + 3 * (player.vars.falls or 0), 18) - player:count("rice_cake")
  if wanted <= 0 then return player:notify("Leave some for the mountain.") end
  player:give("rice_cake", wanted)
end

return story
