-- What the scripts of several places share.

local story = {}

---Xiaoman as a speaker.
---@param party? Party whose scene she comes to, and stays for
---@return Object|string
function story.xiaoman(party)
  return party and party:companion("xiaoman") or world:companion("xiaoman") or "Xiaoman"
end

---Brings Xiaoman along if she was left on another map.
---@param player Player
function story.bringXiaoman(player)
  local xiaoman = world:companion("xiaoman")
  if xiaoman and xiaoman:map() ~= player:map() then player:addCompanion("xiaoman") end
end

---Waits. Shows the party some other place.
---@param party Party
---@param map string
---@param x number
---@param y number
function story.cutTo(party, map, x, y)
  party.camera:fadeOut(0.5)
  party.camera:moveTo(x, y, nil, map)
  party.camera:fadeIn(0.7)
end

---Waits. Ends a `cutTo`.
---@param party Party
function story.cutBack(party)
  party.camera:fadeOut(0.5)
  party.camera:reset()
  party.camera:fadeIn(0.5)
end

---Stands those who are there in rows of four from a point eastward, facing north, with Xiaoman at their left hand.
---@param party Party
---@param x number
---@param y number
function story.lineUp(party, x, y)
  local placed = 0
  for _, player in ipairs(party:players()) do
    if player:map() == party.starter:map() then
      player:place(x + placed % 4, y + placed // 4 % 2)
      player:face("n")
      placed = placed + 1
    end
  end
  local xiaoman = party:companion("xiaoman")
  if xiaoman then xiaoman:place(x - 1, y) end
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
