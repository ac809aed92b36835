-- What a new character may be: the roles and looks on offer. The panels `roles` and `creation` show them to clients.

local catalog = import("rules/core/catalog.lua")
local hooks = import("rules/core/hooks.lua")
local mistakes = import("rules/core/mistakes.lua")
local text = import("rules/core/text.lua")

---@alias LookOption string|{ [1]: string, name?: Text }

---@class LookChoice
---@field [1] string its id, which stands in braces in the sprite
---@field name? Text
---@field options LookOption[]

---@class Looks
---@field sprite string sheets joined by "+", in which each {choice} and {role} is filled in
---@field [integer] LookChoice

local creation = {}

local CHOICES_MAX, OPTIONS_MAX, SPRITE_BYTES_MAX = 8, 64, 200

-- Of each layer of a look, so that `check` stays quick however many choices there are.
local SHEETS_CHECKED_MAX = 500

local offered, offeredAt -- nil offers every role
local looks -- its `sprite`, its `choices` in order and `byId`, and the `place` of its definition
local published = false

local function offeredIds()
  return offered or catalog.roles.ids
end

local function longestLook(role)
  local sprite = looks.sprite:gsub("{(.-)}", function(id)
    return id == "role" and role.id or ("x"):rep(looks.byId[id].longest)
  end)
  return #sprite + (role.weapon and #role.weapon + 1 or 0)
end

local function publishOffer()
  for _, id in ipairs(offeredIds()) do
    if longestLook(catalog.roles:get(id, offeredAt)) > SPRITE_BYTES_MAX then
      mistakes.raise(('a look of the role "%s" is longer than %d bytes'):format(id, SPRITE_BYTES_MAX), looks.place)
    end
  end
  local choices = {}
  for i, choice in ipairs(looks.choices) do
    choices[i] = { id = choice.id, name = choice.name, options = choice.options }
  end
  world:show("creation", { roles = offeredIds(), sprite = looks.sprite, choices = choices })
  published = true
end

function catalog.roles.publish(added)
  catalog.roles:show("roles", function(role) return { weapon = role.weapon } end, added)
  publishOffer()
end

---@param ids string[] the first is the default
function offerRoles(ids)
  mistakes.expect("the roles on offer", ids, "table")
  if #ids == 0 then mistakes.raise("offer at least one role") end
  for _, id in ipairs(ids) do mistakes.expect("a role on offer", id, "string") end
  offered, offeredAt = { table.unpack(ids) }, mistakes.caller()
  if published then publishOffer() end
end

local function readOption(option, what)
  if type(option) ~= "table" then option = { option } end
  mistakes.expectFields(what, option, { name = "text" })
  local id = math.type(option[1]) == "integer" and tostring(option[1]) or option[1]
  mistakes.expect(what, id, "string")
  if id:find("[+{}]") then mistakes.raise(('%s cannot hold + or braces, as "%s" does'):format(what, id)) end
  return { id = id, name = text.field(option.name) }
end

local function readChoice(fields, sprite)
  mistakes.expectFields("a choice of looks", fields, { name = "text" })
  mistakes.expect("the id of a choice of looks", fields[1], "string")
  local what = ('the choice "%s"'):format(fields[1])
  if fields[1] == "role" then mistakes.raise("give the choice another id, since {role} stands for the role") end
  if not sprite:find("{" .. fields[1] .. "}", 1, true) then
    mistakes.raise(("%s changes nothing: put {%s} in the sprite"):format(what, fields[1]))
  end
  mistakes.expect("`options` of " .. what, fields.options, "table")
  if #fields.options < 1 or #fields.options > OPTIONS_MAX then
    mistakes.raise(("%s must have 1 to %d options"):format(what, OPTIONS_MAX))
  end
  local choice = { id = fields[1], name = text.field(fields.name) or fields[1], options = {}, longest = 0 }
  for i, option in ipairs(fields.options) do
    choice.options[i] = readOption(option, "an option of " .. what)
    choice.longest = math.max(choice.longest, #choice.options[i].id)
  end
  return choice
end

---@param fields Looks
function defineLooks(fields)
  mistakes.expect("the looks", fields, "table")
  mistakes.expect("`sprite` of the looks", fields.sprite, "string")
  if #fields > CHOICES_MAX then mistakes.raise(("looks have at most %d choices"):format(CHOICES_MAX)) end
  local defined = { sprite = fields.sprite, choices = {}, byId = { role = true }, place = mistakes.caller() }
  for i, each in ipairs(fields) do
    local choice = readChoice(each, fields.sprite)
    if defined.byId[choice.id] then mistakes.raise(('the choice "%s" is given twice'):format(choice.id)) end
    defined.choices[i], defined.byId[choice.id] = choice, choice
  end
  for id in fields.sprite:gmatch("{(.-)}") do mistakes.lookUp("choice", id, defined.byId) end
  looks = defined
  if published then publishOffer() end
end

---@param asked? string
---@return table role that one if it is on offer, or else the default
function creation.role(asked)
  for _, id in ipairs(offeredIds()) do
    if id == asked then return catalog.roles.byId[id] end
  end
  return catalog.roles:get(offeredIds()[1], offeredAt)
end

-- Whether `sheet` is what `pattern` gives, with the options in `picked` and others, which are then added to it.
local function fits(pattern, sheet, picked)
  local before, id, after = pattern:match("^(.-){(.-)}(.*)$")
  if not id then return pattern == sheet end
  for _, option in ipairs(picked[id] and { { id = picked[id] } } or looks.byId[id].options) do
    local start, was = before .. option.id, picked[id]
    picked[id] = option.id
    if sheet:sub(1, #start) == start and fits(after, sheet:sub(#start + 1), picked) then return true end
    picked[id] = was
  end
  return false
end

---Keeps each sheet of the look asked for that is on offer. The rest is picked by the name, so that friends differ.
---@param asked string
---@param role table
---@param name string
---@return string sprite
function creation.look(asked, role, name)
  local picked, seed = { role = role.id }, 0
  if not fits(looks.sprite, asked, picked) then
    local sheets = text.cut(asked, "+")
    for i, pattern in ipairs(text.cut(looks.sprite, "+")) do fits(pattern, sheets[i] or "", picked) end
  end
  for i = 1, #name do seed = (seed * 131 + name:byte(i)) % 1000003 end
  for _, choice in ipairs(looks.choices) do
    picked[choice.id] = picked[choice.id] or choice.options[seed % #choice.options + 1].id
    seed = seed // #choice.options
  end
  return (looks.sprite:gsub("{(.-)}", picked))
end

local function expand(pattern, found, left)
  local id = pattern:match("{(.-)}")
  if not id then
    found[pattern] = true
    return left - 1
  end
  for _, option in ipairs(id == "role" and offeredIds() or looks.byId[id].options) do
    local filled = pattern:gsub("{(.-)}", { [id] = id == "role" and option or option.id })
    if left > 0 then left = expand(filled, found, left) end
  end
  return left
end

---@return table<string, true> sheets those that the mission's own looks are made of
function creation.sheets()
  local found = {}
  for _, layer in ipairs(looks.place == "base" and {} or text.cut(looks.sprite, "+")) do
    expand(layer, found, SHEETS_CHECKED_MAX)
  end
  return found
end

hooks.on("onAllChecked", function(report, lacks)
  local function expect(kind, name, place)
    local problem = name and lacks(kind, name)
    if problem then report("error", place .. ": " .. problem) end
  end
  for sheet in pairs(creation.sheets()) do expect("sprite", sheet, looks.place) end
  for role in catalog.roles:each() do expect("icon", role.icon, role.place) end
end)

return creation
