-- What a character is: a role and a look, both fixed when they first enter, and the nature that comes of the role.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local talents = import("rules/growth/talents.lua")
local movesets = import("rules/combat/movesets.lua")
local sheets = import("rules/actor/sheets.lua")
local text = import("rules/core/text.lua")
local triggers = import("rules/actor/triggers.lua")

---@class RoleFields
---@field name? Text
---@field stats table<string, number> at level 1
---@field growth? table<string, number> for each further level
---@field weapon? string a sheet drawn over the look
---@field moves? Moves
---@field attack? fun(player: Player) in place of `moves`: one blow, over and over
---@field attackSeconds? number
---@field attackEffect? string a stem in art/effects, which the attacker sees at once
---@field attackSound? string likewise, in audio
---@field skills? { [1]: string, level?: integer }[] the first four are on the buttons to begin with
---@field talents? Branch[]
---@field triggers? Trigger[]

local DEFAULT_ROLE = "warrior"
local KINDS = {
  name = "text", stats = "table", growth = "table", weapon = "string", attackSeconds = "positive", skills = "table",
  triggers = "table", attackEffect = "string", attackSound = "string",
}

---@param id string
---@param fields RoleFields
function defineRole(id, fields)
  local role = catalog.roles:draft(id, fields, KINDS, { stats = {}, growth = {}, skills = {}, attackSeconds = 0.4 })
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
end

-- A role whose mod is gone stays in the save, and the default stands in for it.
local function roleOf(player)
  return catalog.roles.byId[player.vars["base.role"]] or catalog.roles.byId[DEFAULT_ROLE]
end

---@return string id
function Player:role()
  return roleOf(self).id
end

local function makeNature(role, level, learnt)
  local nature = { role = role, level = level, learnt = learnt, revision = catalog.revision, hotbar = {}, skills = {} }
  nature.stats, nature.triggers = sheets.grown(role.stats, role.growth, level), role.triggers
  if not role.stats.speed then nature.stats.speed = 4.5 end
  for i, entry in ipairs(role.skills) do
    nature.hotbar[i] = { skill = catalog.skills:get(entry[1]), level = entry.level or 1 }
  end
  if learnt then table.insert(nature.hotbar, { skill = learnt, level = 1 }) end
  for _, entry in ipairs(nature.hotbar) do
    if entry.level <= level then table.insert(nature.skills, entry.skill) end
  end
  return nature
end

Player.lastNature = {}

---@return Source nature with their `role`, `level`, `hotbar` and the `skills` that they can cast
function Player:nature()
  local vars, nature = self.vars, self.lastNature
  local role, level, learnt = roleOf(self), vars["base.level"] or 1, catalog.skills.byId[vars["base.learnt"]]
  if nature.role ~= role or nature.level ~= level or nature.learnt ~= learnt or nature.revision ~= catalog.revision then
    nature = makeNature(role, level, learnt)
    self.lastNature = nature
  end
  return nature
end

-- The parts of art/hero/looks.json, each as a prefix and the choices that follow it.
local LOOK = {
  { "hero/body", { "1", "2", "3" } },
  { "hero/clothes", { "tunic", "robe", "armour" }, { "blue", "red", "green", "plum" } },
  { "hero/hair", { "spiky", "topknot", "ponytail", "buns" }, { "brown", "black", "silver" } },
}

local function oneOf(choices, wanted, seed)
  for _, choice in ipairs(choices) do
    if choice == wanted then return choice end
  end
  return choices[seed % #choices + 1]
end

-- Keeps what is valid of the look asked for. The rest is picked by the name, so that friends look different.
local function chooseLook(asked, name)
  local seed, parts = 0, {}
  for i = 1, #name do seed = (seed * 131 + name:byte(i)) % 1000003 end
  local sheetsAsked = text.cut(asked, "+")
  for i, part in ipairs(LOOK) do
    local wanted, words = text.cut(sheetsAsked[i] or "", "_"), { part[1] }
    for j = 2, #part do
      words[j], seed = oneOf(part[j], wanted[j], seed), seed // #part[j]
    end
    parts[i] = table.concat(words, "_")
  end
  return table.concat(parts, "+")
end

hooks.on("onPlayerSpawned", function(player)
  local vars, client = player.vars, player.client
  vars["base.role"] = vars["base.role"] or catalog.roles.byId[client.role] and client.role or DEFAULT_ROLE
  vars["base.look"] = vars["base.look"] or chooseLook(client.look, player.name)
  local weapon = roleOf(player).weapon
  player:setSprite(vars["base.look"] .. (weapon and "+" .. weapon or ""))
end)
