-- The rules that every mission gets, written on the public API alone. docs/rules.md is their manual.
-- They live under rules/, so that a mission's scripts/ never hide one of these files by accident. For the same
-- reason each keeps the engine's calls in locals: a mission may well have a global of its own named `now`.

local imported = {}

---As `exec`, but runs a file only once, and gives every caller what it returned.
---@param path string
---@return any
function import(path)
  if imported[path] == nil then imported[path] = exec(path) or true end
  return imported[path]
end

---A mission may replace this. All else that base does for a player follows from `spawnPlayer`.
---@param client Client
function onClientEnterGame(client)
  client:spawnPlayer()
  client:spawnCamera()
end

for _, name in ipairs {
  "actor/roles", "actor/triggers", "actor/health", "actor/buffs", "actor/levels", "actor/vitals", "growth/nature",
  "items/bag", "items/gear", "items/consumables", "items/shops", "items/trade", "items/belt",
  "story/staging", "story/quests", "story/journal", "story/companions", "story/repair", "story/fights",
  "story/acting", "story/cutscenes", "story/exploring", "views/way", "story/engagement",
  -- These act on a blow in this order: a shield, a counter, its element, a combo.
  "combat/reach", "combat/projectiles", "combat/poise", "combat/moves", "combat/elements", "combat/teamwork",
  "combat/tips", "combat/skills", "combat/falling", "combat/monsters",
  "props/furniture", "props/puzzles", "props/breakables", "props/floating", "props/checks", "core/idle_fields",
  "social/chat", "social/travel", "social/latecomers",
  "saves/renames", "saves/edits", "saves/missing",
  "views/prompts", "views/mood", "views/gauges", "views/journal", "views/shop",
  "views/bag", "views/skills", "views/difficulty", "views/hotbar", "views/fallen",
  "stock/buffs", "stock/roles", "stock/looks",
  "stock/skills", "stock/items", "stock/build_gear", "stock/elements", "stock/monsters",
} do
  import("rules/" .. name .. ".lua")
end

if rawget(_G, "solver") then import("rules/solver/moves.lua") end -- luacheck: read globals _G
