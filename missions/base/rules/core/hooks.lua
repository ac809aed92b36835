-- base hears the server's hooks through one package, so a mission's plain `function onPlayerSpawned` adds to the
-- rules instead of replacing them.

local hooks = {}

local listeners = {}

---Listeners run in the order they were added.
---@param name string one of the server's hooks, or one that base announces itself
---@param listener function
function hooks.on(name, listener)
  listeners[name] = listeners[name] or {}
  table.insert(listeners[name], listener)
end

---@param name string
function hooks.announce(name, ...)
  local list = listeners[name]
  for i = 1, list and #list or 0 do list[i](...) end
end

---A held button is heard in every tick, so each has listeners of its own.
---@param buttons string[]
---@param listener fun(player: Player)
function hooks.onButtons(buttons, listener)
  for _, button in ipairs(buttons) do hooks.on(button, listener) end
end

local layer = {}

-- base goes first, so that the mission's hook finds players and objects ready, and cannot stop base by failing.
for _, name in ipairs {
  "onObjectSpawned", "onPlayerWarped", "onClientCommand", "onClientChat", "onClientMarker", "onViewReply",
  "onSaveOpened", "onCheckSave",
} do
  layer[name] = function(parent, ...)
    hooks.announce(name, ...)
    return parent(...)
  end
end

function layer.onPlayerButton(parent, player, button)
  local list = listeners[button]
  for i = 1, list and #list or 0 do list[i](player) end
  return parent(player, button)
end

-- Listeners' order follows the imports, so whoever needs the whole character waits for onPlayerReady.
function layer.onPlayerSpawned(parent, player)
  hooks.announce("onPlayerSpawned", player)
  hooks.announce("onPlayerReady", player)
  return parent(player)
end

-- Here base goes last, because the mission's hook may define more.
function layer.onMissionLoaded(parent)
  parent()
  hooks.announce("onMissionLoaded")
end

function layer.onClientLeaveGame(parent, client)
  if client.player then hooks.announce("onPlayerLeaving", client.player) end
  return parent(client)
end

local function lacksNothing() end

-- Announces onEachMapChecked(map, fault, lacks) and onEachObjectChecked(object, fault, lacks), where
-- `fault(message, severity?)` reports against that one, and then onAllChecked(report, lacks).
function layer.onCheck(parent, report, lacks)
  local function faultAt(place)
    return function(message, severity) report(severity or "error", place .. ": " .. message) end
  end
  lacks = lacks or lacksNothing
  for _, map in ipairs(world:maps()) do
    hooks.announce("onEachMapChecked", map, faultAt(map.source), lacks)
    for _, object in ipairs(map:objects()) do
      hooks.announce("onEachObjectChecked", object, faultAt(object.source .. ": " .. object.name), lacks)
    end
  end
  hooks.announce("onAllChecked", report, lacks)
  return parent(report, lacks)
end

definePackage("base", layer)
activatePackage("base")

return hooks
