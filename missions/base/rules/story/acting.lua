-- What actors do in a scene beside walking and talking: emotes, reactions, guises, and coming and going.

local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")

local GUISE = "base.guise"
local CHANGE_SECONDS = 0.8 -- how long a window takes over a change of tint
local ARRIVAL_SECONDS = 0.2 -- for every client to have it, unseen, before it fades in

local acting = {
  ---@type table<string, { [1]: string, [2]: number }> a tint and an opacity
  guises = { stone = { "#b4b6c4", 1 }, ghost = { "#a8f0ee", 0.6 }, shadow = { "#4b3a70", 0.85 } },
  ---@type table<string, number> seconds
  reactions = { hop = 0.4, shake = 0.6, nod = 0.7 },
}

---Shows a bubble over its head, and does not wait.
---@param name string a stem in art/emotes
---@param seconds? number 1.5 by default
function Entity:emote(name, seconds)
  mistakes.expect("an emote's name", name, "string")
  if seconds ~= nil then mistakes.expect("an emote's seconds", seconds, "positive") end
  if not self:exists() then return end
  local x, y = self:position()
  self:map():cue("emote", { name = name, who = self.name, x = x, y = y, seconds = seconds or 1.5 })
end

---Waits while it does that.
---@param reaction "hop"|"shake"|"nod"
---@param times? integer
function Entity:react(reaction, times)
  local seconds = mistakes.lookUp("reaction", reaction, acting.reactions)
  if times ~= nil then mistakes.expect("how many times", times, "count") end
  for _ = 1, times or 1 do
    self:setPose(reaction, seconds)
    wait(seconds)
  end
end

---Waits. Walks until it is that near, and then the two face each other.
---@param other Entity
---@param distance? number 1.2 by default
---@return boolean arrived false too when they are on different maps
function Entity:walkUpTo(other, distance)
  mistakes.expect("whom to walk up to", other, "table")
  if distance ~= nil then mistakes.expect("the distance", distance, "positive") end
  local x, y, map = self:position()
  local toX, toY, theirMap = other:position()
  if map ~= theirMap then return false end
  local share = (distance or 1.2) / math.sqrt((toX - x) ^ 2 + (toY - y) ^ 2)
  local arrived = share >= 1 or self:walkTo(toX + (x - toX) * share, toY + (y - toY) * share)
  self:face(other)
  other:face(self)
  return arrived
end

local function show(entity, opacity)
  local guise = peek(function() return entity.vars[GUISE] end)
  local look = acting.guises[guise] or { guise, 1 }
  entity:setTint(look[1], opacity or look[2])
end

---Saved. It changes over most of a second on screen.
---@param guise "stone"|"ghost"|"shadow"|string|nil or "#rrggbb"; nil for its own looks
function Entity:setGuise(guise)
  local isColour = tostring(guise):find("^#%x%x%x%x%x%x$")
  if guise ~= nil and not isColour then mistakes.lookUp("guise", guise, acting.guises) end
  self.vars[GUISE] = guise
  show(self)
end

local function showSaved(entity)
  if entity.vars[GUISE] then show(entity) end
end

hooks.on("onObjectSpawned", showSaved)
hooks.on("onPlayerSpawned", showSaved)

---Waits while it fades away. An object is then hidden, and a player unseen until `fadeIn`.
function Entity:fadeOut()
  show(self, 0)
  wait(CHANGE_SECONDS)
end

---Waits while it comes into sight.
function Entity:fadeIn()
  show(self)
  wait(CHANGE_SECONDS)
end

function Object:fadeOut()
  Entity.fadeOut(self)
  self:setState("hidden")
  show(self)
end

---@param state? ObjectState "normal" by default
function Object:fadeIn(state)
  show(self, 0)
  self:setState(state or "normal")
  wait(ARRIVAL_SECONDS)
  Entity.fadeIn(self)
end

---Waits, in a scene, until all the functions have run side by side. Only the first can say or ask.
---@param ... function
function atOnce(...)
  if not inScene() then mistakes.raise("atOnce works only in a scene; elsewhere, use startTask") end
  local parts, running = table.pack(...), 0
  for i = 1, math.max(parts.n, 1) do mistakes.expect("each part of atOnce", parts[i], "action") end
  for i = 2, parts.n do
    running = running + 1
    branchScene(function()
      parts[i]()
      running = running - 1
    end)
  end
  parts[1]()
  while running > 0 do wait(0) end
end

return acting
