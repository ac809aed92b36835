-- What clients ask for by name. A handler gets strings and a count that may be anything at all.

local hooks = import("rules/core/hooks.lua")

local requests = {}

local handlers = {}

---@alias Handler fun(player: Player, subject: string, target: string, count: integer): Text?

---@param verb string
---@param handler Handler returns why it refuses, if it does
function requests.onAnyTime(verb, handler)
  handlers[verb] = handler
end

---As `onAnyTime`, but refused to a player who is in a scene or has fallen.
---@param verb string
---@param handler Handler
function requests.on(verb, handler)
  handlers[verb] = function(player, ...)
    if player:isBusy() or player:isDown() then return "You cannot do that now." end
    return handler(player, ...)
  end
end

---@param player Player
---@param verb string
function requests.make(player, verb, ...)
  local refusal = handlers[verb] and handlers[verb](player, ...)
  if refusal then player:notify(refusal) end
end

hooks.on("onClientCommand", function(client, ...)
  if client.player then requests.make(client.player, ...) end
end)

return requests
