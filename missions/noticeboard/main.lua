-- An example mod, for friends who play at different times: `/note TEXT` leaves word, and everyone reads what
-- they have missed when they next enter.
--
--   wayfare-server run --mods noticeboard -- --motd "Boss night is Friday"

local KEPT = 10

local motd

-- Notes are numbered from 1, and take turns in KEPT variables of the world.
local function variableFor(number)
  return "noticeboard.note" .. number % KEPT
end

local function newest()
  return world.vars["noticeboard.count"] or 0
end

-- Characters cross missions, and each mission has its own board.
local function bookmark()
  return "noticeboard.read." .. world.mission
end

---@param player Player
---@param after integer the last note not to show
local function show(player, after)
  for number = math.max(after, newest() - KEPT) + 1, newest() do
    local name, words = world.vars[variableFor(number)]:match("^(.-)\n(.*)$")
    player:notify { "Note from {name}: {words}", name = name, words = words }
  end
  player.vars[bookmark()] = newest()
end

---@param player Player
local function showUnread(player)
  show(player, player.vars[bookmark()] or 0)
end

defineChatCommand("note", {
  help = "Leaves a note for everyone, or with no words reads the board",
  run = function(player, words)
    if words == "" and newest() == 0 then return player:notify("The board is empty.") end
    if words == "" then return show(player, 0) end
    world:add("noticeboard.count", 1)
    world.vars[variableFor(newest())] = player.name .. "\n" .. words
    for _, reader in ipairs(world:players()) do showUnread(reader) end
  end,
})

-- Each calls `parent`, so that the mission and other mods keep their own hooks.
definePackage("Noticeboard", {
  displayHelp = function(parent)
    parent()
    print("--motd TEXT  greets each player who enters")
  end,

  parseArgs = function(parent, args)
    parent(args)
    for i, word in ipairs(args) do
      if word == "--motd" then motd = args[i + 1] end
    end
  end,

  onClientEnterGame = function(parent, client)
    parent(client)
    if not client.player then return end
    if motd then client.player:notify(motd) end
    showUnread(client.player)
  end,
})
activatePackage("Noticeboard")
