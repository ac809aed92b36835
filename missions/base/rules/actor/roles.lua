-- What a character is: a role and a look, both fixed when they first enter, and the nature that comes of the role.

local catalog = import("rules/core/catalog.lua")
local creation = import("rules/actor/creation.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local movesets = import("rules/combat/movesets.lua")
local sheets = import("rules/actor/sheets.lua")
local talents = import("rules/growth/talents.lua")
local triggers = import("rules/actor/triggers.lua")

---@class RoleFields
---@field name? Text
---@field description? Text for character creation
---@field icon? string likewise: a stem in art/icons
---@field stats table<string, number> at level 1
---@field growth? table<string, number> for each further level
---@field weapon? string a sheet drawn over the look
---@field suits? string[] gear that a latecomer is given, in place of a copy of another role's
---@field moves? Moves
---@field attack? fun(player: Player) in place of `moves`: one blow, over and over
---@field attackSeconds? number
---@field attackEffect? string a stem in art/effects, which the attacker sees at once
---@field attackSound? string likewise, in audio
---@field skills? { [1]: string, level?: integer }[] the first four are on the buttons to begin with
---@field talents? Branch[]
---@field triggers? Trigger[]

local KINDS = {
  name = "text", stats = "table", growth = "table", weapon = "string", attackSeconds = "positive", skills = "table",
  triggers = "table", attackEffect = "string", attackSound = "string", description = "text", icon = "string",
  suits = "table",
}

---@param id string
---@param fields RoleFields
function defineRole(id, fields)
  local defaults = { stats = {}, growth = {}, skills = {}, suits = {}, attackSeconds = 0.4 }
  local role = catalog.roles:draft(id, fields, KINDS, defaults)
  role.moves = movesets.prepare(role)
  sheets.checkStats(role.stats)
  sheets.checkStats(role.growth)
  triggers.check(role.triggers)
  for _, entry in ipairs(role.skills) do mistakes.expectFields("a role's skill", entry, { level = "count" }) end
  catalog.roles:add(role)
end

function catalog.roles.verify(role)
  triggers.verify(role)
  talents.verify(role)
  movesets.verify(role.moves, role.place)
  for _, entry in ipairs(role.skills) do catalog.skills:get(entry[1], role.place) end
  for _, item in ipairs(role.suits) do catalog.items:get(item, role.place) end
end

-- A role whose mod is gone stays in the save, and the default stands in for it.
local function roleOf(player)
  return catalog.roles.byId[player.vars["base.role"]] or creation.role()
end

---@return string id
function Player:role()
  return roleOf(self).id
end

hooks.on("onPlayerSpawned", function(player)
  local vars, client = player.vars, player.client
  vars["base.role"] = vars["base.role"] or creation.role(client.role).id
  vars["base.look"] = vars["base.look"] or creation.look(client.look, roleOf(player), player.name)
  local weapon = roleOf(player).weapon
  player:setSprite(vars["base.look"] .. (weapon and "+" .. weapon or ""))
end)
