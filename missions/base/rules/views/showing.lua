-- Which views each player has: HUDs, pages of the pause menu, and a menu that stays open. A slot is named as
-- `showView` names it, and holds their own view or else the stock one.

local view = import("rules/views/elements.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local checkView, inScene, onRollback, peek, protect = checkView, inScene, onRollback, peek, protect

---@alias View Element|fun(player: Player): Element? a function runs again whenever what it read has changed
---@alias OnChoice fun(player: Player, choice: string?, values: table<string, string|integer>, list: string?): false?

---@class Showing
---@field view View|false
---@field checked? CheckedView of a stock view that is the same for everyone
---@field onChoice? OnChoice
---@field anyTime? boolean its choices are heard during a scene too
---@field failedFor? Player it is not tried again for them
---@field place? string where the author wrote it

local showing = {}

local stock = {} ---@type table<string, Showing> by slot
local slotsByName = { shop = "shop", hints = "hud.hints" }
local own = {} ---@type table<string, table<string, Showing>> by the character's name, to outlast their connection

-- The window draws this itself, until it is sent a view in its place.
local BUILT_IN = "hud.hints"
local NOTHING = view.column {}
local ID_BYTES_MAX = 100

---@return Showing?
function showing.current(player, slot)
  return own[player.name] and own[player.name][slot] or stock[slot]
end

local function send(player, slot, entry)
  local shown = entry and entry.view
  if type(shown) == "function" then shown = shown(player) end
  if shown and slot:sub(1, 5) == "page." and not (type(shown) == "table" and shown.title) then
    mistakes.raise("a page needs a `title`, for the pause menu", entry.place)
  end
  player:showView(slot, entry and entry.checked or shown or entry and slot == BUILT_IN and NOTHING or nil)
end

-- The fault is logged with the line that showed the view, which is no longer running.
local function sendAgain(player, slot)
  local entry = showing.current(player, slot)
  if entry and entry.failedFor == player then return end
  local sent = protect(function()
    local ok, why = pcall(send, player, slot, entry)
    if not ok then mistakes.raise(("the view shown here has failed: %s"):format(why), entry.place) end
  end)
  if sent then return end
  entry.failedFor = player
  player:showView(slot, nil)
end

local function follows(entry)
  return entry ~= nil and type(entry.view) == "function"
end

---@param entry Showing? nil for the stock one, if there is any
function showing.set(player, slot, entry)
  if entry and not entry.view and not stock[slot] and slot ~= BUILT_IN then entry = nil end
  -- What a view reads is no part of the scene that shows it.
  peek(send, player, slot, entry or stock[slot])
  local name = player.name
  own[name] = own[name] or {}
  local before = own[name][slot]
  own[name][slot] = entry
  if follows(entry or stock[slot]) then player:refresh() end
  if before == entry then return end
  onRollback(function()
    if own[name][slot] ~= entry then return end
    own[name][slot] = before
    local present = world:player(name)
    if not present then return end
    sendAgain(present, slot)
    present:refresh()
  end)
end

local function entryFor(shown, onChoice)
  if onChoice ~= nil then mistakes.expect("what hears a menu's choices", onChoice, "action") end
  if shown and type(shown) ~= "function" then mistakes.expect("a view", shown, "table") end
  return { view = shown or false, onChoice = onChoice, place = mistakes.caller() }
end

local function setNamed(player, kind, id, shown, onChoice)
  mistakes.expect("the id of a " .. kind, id, "string")
  if id == "" or #id > ID_BYTES_MAX or id:find("[^%w_.-]") then
    mistakes.raise(("the id of a %s has 1 to %d letters, digits and _.-"):format(kind, ID_BYTES_MAX))
  end
  showing.set(player, kind .. "." .. id, shown ~= true and entryFor(shown, onChoice) or nil)
end

---Shows a view over the world, in place of any with that id.
---@param id string
---@param shown View|true|nil nil removes it, and true brings back the stock one
function Player:hud(id, shown)
  setNamed(self, "hud", id, shown)
end

---Adds an entry to their pause menu, named by the view's `title`.
---@param id string
---@param shown View|true|nil
---@param onChoice? OnChoice
function Player:page(id, shown, onChoice)
  setNamed(self, "page", id, shown, onChoice)
end

---Waits in a scene for a choice, which is nil if they close the menu. With `onChoice` it does not wait: the menu
---stays open until that returns false, or they close it.
---@param shown View
---@param onChoice? OnChoice
---@return string? choice the id of a button, a field or a list's row
---@return table<string, string|integer>? values by id
---@return string? list the id of that row's list
function Player:menu(shown, onChoice)
  local entry = entryFor(shown, onChoice)
  if not shown then mistakes.raise("menu needs a view; closeMenu closes one") end
  if onChoice then return showing.set(self, "menu", entry) end
  if not inScene() then
    mistakes.raise("only a scene can wait for a menu: use startScene, or give a function to hear its choices")
  end
  return self:askView(type(shown) == "function" and shown(self) or shown)
end

---Closes the menu that stays open, without telling its `onChoice`.
function Player:closeMenu()
  showing.set(self, "menu", nil)
end

---@param entry Showing
local function makeStock(slot, entry)
  if type(entry.view) == "table" then entry.checked = checkView(slot == "shop" and "menu" or slot, entry.view) end
  stock[slot] = entry
end

---Makes a view that every player has, until a mission replaces it.
function showing.defineStock(name, slot, shown, onChoice)
  slotsByName[name] = slot
  makeStock(slot, { view = shown, onChoice = onChoice, place = "base" })
end

---Replaces a stock view for everyone, or with false hides it.
---@param name string such as "vitals", "minimap" or "journal"; docs/views.md lists them
---@param shown View|false
---@param onChoice? OnChoice for a page or the shop
function replaceView(name, shown, onChoice)
  local slot = mistakes.lookUp("stock view", name, slotsByName)
  if inScene() then mistakes.raise("replaceView belongs at the top of a file; in a scene, use player:hud") end
  if onChoice and slot:sub(1, 4) == "hud." then mistakes.raise("a HUD has no choices to hear") end
  makeStock(slot, entryFor(shown, onChoice))
  for _, player in ipairs(slot ~= "shop" and world:players() or {}) do
    sendAgain(player, slot)
    player:refresh()
  end
end

---@return Showing
function showing.stock(slot)
  return stock[slot]
end

local function sendAll(player, followers)
  local theirs = own[player.name] or {}
  for slot, entry in pairs(stock) do
    if slot ~= "shop" and not theirs[slot] and follows(entry) == followers then sendAgain(player, slot) end
  end
  for slot, entry in pairs(theirs) do
    if follows(entry) == followers then sendAgain(player, slot) end
  end
end

hooks.on("onPlayerSpawned", function(player)
  sendAll(player, false)
  player:observe(function() sendAll(player, true) end, { clock = true })
end)

hooks.on("onViewReply", function(player, slot, choice, values, list)
  local entry = showing.current(player, slot)
  if not entry then return end
  -- What it wrote would be no part of their scene.
  if choice and player:isBusy() and not entry.anyTime then return player:notify("You cannot do that now.") end
  if not choice and slot == "menu" then player:closeMenu() end
  local stays = not entry.onChoice or entry.onChoice(player, choice, values, list) ~= false
  if showing.current(player, slot) ~= entry then return end
  if not stays and slot == "menu" then return player:closeMenu() end
  if not stays then player:cue("closePage", { panel = "view." .. slot }) end
  if follows(entry) then
    sendAgain(player, slot)
    player:refresh()
  end
end)

return showing
