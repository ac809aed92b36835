-- Asks a player what a hero is to do: a move, and then its target.

local definitions = import("battles/definitions.lua")
local screen = import("battles/screen.lua")
local tactics = import("battles/tactics.lua")
local text = import("rules/core/text.lua")
local bind = view.bind

local commands = {}

-- Seconds for which a menu keeps friends waiting: as a rule, and for someone who let the last one go by.
local PATIENCE, PATIENCE_WITH_IDLE = 20, 4
local TARGET_WIDTH, TARGET_HEIGHT = 46, 64

---Players command their own characters, and take turns at the allies.
---@param battle Battle
---@param hero Fighter
---@return Player? commander
function commands.commanderOf(battle, hero)
  if hero.owner then return battle:present(hero.owner) end
  local found, least
  for _, player in ipairs(battle.party:players()) do
    local burden = (battle.commanded[player.name] or 0) + (battle.idle[player.name] and 1e6 or 0)
    if player:exists() and (not found or burden < least) then found, least = player, burden end
  end
  return found
end

local function hasCompany(battle, player)
  for _, other in ipairs(battle.party:players()) do
    if other ~= player and other:exists() then return true end
  end
  return false
end

local function ask(battle, player, id, children)
  local patience = battle.idle[player.name] and PATIENCE_WITH_IDLE or PATIENCE
  children.id, children.patience, children.cancel = id, patience, children.cancel or false
  children.frame, children.grow, children.anchor = "none", 1, "centre"
  table.insert(children, hasCompany(battle, player) and view.row {
    width = screen.DESK_WIDTH, height = 11, anchor = "bottom", frame = "backing", padding = 0, indent = 3,
    offsetX = screen.DESK_X, offsetY = -screen.FOOTER - screen.DESK_HEIGHT,
    view.text { view.plain(player.name), size = "small", lines = 1 },
    view.gauge {
      value = bind(("%d - age('dialogue')"):format(patience)), max = patience, colour = "accent", grow = 1,
      height = 5,
    },
  })
  local choice = player:menu(view.stack(children))
  battle.idle[player.name] = not choice
  return choice
end

local function focusOn(id)
  return ("focus == %q"):format(id)
end

---@class Command
---@field id string
---@field name Text
---@field description? Text
---@field icon string
---@field figure? integer its cost, or how many are left
---@field disabled? boolean

---@param list Command[]
local function menuOf(list)
  local grid, children = view.grid { columns = 2, gap = 0, scroll = #list > 8 }, {}
  for i, command in ipairs(list) do
    grid[i] = view.button {
      id = command.id, frame = "none", disabled = command.disabled, height = 16,
      view.row {
        grow = 1, gap = 2, indent = 1, fill = bind(focusOn(command.id) .. " and 'shade' or nil"),
        view.picture {
          "icons/" .. command.icon, width = 16, height = 16, opacity = command.disabled and 0.35 or 1,
        },
        view.text {
          command.name, grow = 1, lines = 1,
          colour = command.disabled and "faint" or bind(focusOn(command.id) .. " and 'accent' or 'text'"),
        },
        command.figure ~= nil and view.text {
          command.figure, colour = command.disabled and "faint" or "accent", indent = 3,
        },
      },
    }
    table.insert(children, command.description ~= nil and screen.caption(command.description, focusOn(command.id)))
  end
  table.insert(children, screen.desk { grid })
  return children
end

local function commandFor(battle, hero, move, figure)
  return {
    id = move.id, name = move.name, description = move.description, icon = move.icon, figure = figure,
    disabled = move.cost > hero.energy or not battle:candidates(hero, move)[1],
  }
end

local function countLeft(battle, player, item)
  return peek(player.count, player, item) - ((battle.spent[player.name] or {})[item] or 0)
end

local function itemCommands(battle, player, hero)
  local list = {}
  for _, move in ipairs(definitions.all("move")) do
    local left = move.item and countLeft(battle, player, move.item) or 0
    if left > 0 then table.insert(list, commandFor(battle, hero, move, left)) end
  end
  return list
end

local function mainCommands(battle, player, hero)
  local list = {}
  for i, move in ipairs(hero.moves) do list[i] = commandFor(battle, hero, move, move.cost > 0 and move.cost or nil) end
  table.insert(list, {
    id = "(items)", name = "Items", description = "Use something from your bag.", icon = "potion",
    disabled = not itemCommands(battle, player, hero)[1],
  })
  if battle.definition.flee then
    table.insert(list, { id = "(flee)", name = "Flee", description = "The whole party backs away.", icon = "dodge" })
  end
  return list
end

local function cardOf(target, id)
  return view.column {
    when = focusOn(id), gap = 1, indent = 2,
    view.row {
      view.text { text.field(target.name), colour = "accent", grow = 1, lines = 1 },
      view.text { { "{hp} / {max}", hp = target.hp, max = target.stats.maxHp }, colour = "pale" },
    },
    target.definition.description ~= nil and view.text { target.definition.description, size = "small", lines = 3 },
  }
end

local function askTarget(battle, player, move, candidates)
  local children, cards = { cancel = "(back)", screen.caption(move.name) }, view.stack { grow = 1 }
  for i, target in ipairs(candidates) do
    local id = "target" .. i
    cards[i] = cardOf(target, id)
    table.insert(children, view.button {
      id = id, frame = "none", anchor = "centre", width = math.min(TARGET_WIDTH, target.shown.room),
      height = TARGET_HEIGHT,
      offsetX = target.shown.x, offsetY = target.shown.y - TARGET_HEIGHT // 2 + 8,
    })
    table.insert(children, screen.pointAt(target.shown.index, focusOn(id)))
  end
  table.insert(children, screen.desk { cards, view.button { "Back", id = "(back)", anchor = "right", height = 15 } })
  local choice = ask(battle, player, nil, children)
  return choice, choice and candidates[tonumber(choice:match("%d+"))]
end

local function askMove(battle, player, hero)
  local choice = ask(battle, player, "battle " .. battle.turn, menuOf(mainCommands(battle, player, hero)))
  if choice ~= "(items)" then return choice end
  local list = itemCommands(battle, player, hero)
  table.insert(list, { id = "(back)", name = "Back", icon = "dodge" })
  local children = menuOf(list)
  children.cancel = "(back)"
  return ask(battle, player, nil, children)
end

---Waits.
---@param battle Battle
---@param player Player
---@param hero Fighter
---@return table|"flee"|nil move nil when they leave, or keep their friends waiting too long
---@return Fighter[]? targets
function commands.ask(battle, player, hero)
  battle.commanded[player.name] = (battle.commanded[player.name] or 0) + 1
  while true do
    local choice = askMove(battle, player, hero)
    if not choice or choice == "(flee)" then return choice and "flee" end
    if choice ~= "(back)" then
      local move = definitions.get("move", choice)
      local candidates = battle:candidates(hero, move)
      if not tactics.picksOne(move) then return move, candidates end
      local picked, target = askTarget(battle, player, move, candidates)
      if picked ~= "(back)" then return target and move, { target } end
    end
  end
end

return commands
