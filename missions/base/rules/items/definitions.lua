-- Defining items and the slots that they are worn in, and describing both to clients.

local catalog = import("rules/core/catalog.lua")
local mistakes = import("rules/core/mistakes.lua")
local sheets = import("rules/actor/sheets.lua")
local stats = import("rules/actor/stats.lua")
local text = import("rules/core/text.lua")
local triggers = import("rules/actor/triggers.lua")

---@class ItemFields: Source
---@field name? Text
---@field description? Text
---@field icon? string a stem in art/icons; its id by default
---@field price? integer what shops ask; they pay half
---@field key? boolean kept in the world's bag, so that everyone holds it
---@field slot? string where it is worn
---@field stats? table<string, number> while worn
---@field triggers? Trigger[] while worn; without a slot, those on `use` run when it is used
---@field heal? number when used
---@field mana? number when used
---@field buff? string when used
---@field cures? boolean when used, it removes harmful buffs
---@field teaches? string a skill that using it teaches
---@field use? fun(player: Player): false? false keeps the item
---@field reusable? boolean using it does not use it up; a key item never is

local KINDS = {
  name = "text", description = "text", icon = "string", price = "whole", key = "flag", slot = "string",
  stats = "table", triggers = "table", heal = "amount", mana = "amount", buff = "string", cures = "flag",
  use = "action", reusable = "flag", teaches = "string",
}

local function isUsable(item)
  for _, trigger in ipairs(item.triggers) do
    if trigger.event == "use" and not item.slot then return true end
  end
  return (item.heal or item.mana or item.buff or item.cures or item.teaches or item.use) and true or false
end

---@param id string
---@param fields ItemFields
function defineItem(id, fields)
  local item = catalog.items:draft(id, fields, KINDS, { icon = id, triggers = {} })
  if item.slot then catalog.slots:get(item.slot) end
  if item.slot and item.key then mistakes.raise("a key item is everybody's, so it cannot have a slot") end
  sheets.checkStats(item.stats)
  triggers.check(item.triggers)
  item.price, item.usable = item.price and math.tointeger(item.price), isUsable(item)
  catalog.items:add(item)
end

function catalog.items.verify(item)
  triggers.verify(item)
  if item.teaches then catalog.skills:get(item.teaches, item.place) end
end

---@param id string
---@param fields { name?: Text, icon?: string } the icon's shape shows while nothing is worn there
function defineSlot(id, fields)
  catalog.slots:add(catalog.slots:draft(id, fields, { name = "text", icon = "string" }))
end

local OCCASIONS = {
  attack = "On a hit", hurt = "When hurt", cast = "On casting a skill", kill = "On a kill", death = "On falling",
  equip = "On putting on gear", use = "On using an item",
}

local function buffName(id)
  return text.value(catalog.buffs.byId[id].name)
end

-- For a trigger whose author gave no text, as much as can be told without running it.
local function explain(trigger)
  local occasion = { OCCASIONS[trigger.event] or trigger.event }
  local outcome = trigger.buff and buffName(trigger.buff) or { "a special effect" }
  if not trigger.chance then return { "{occasion}: {outcome}", occasion = occasion, outcome = outcome } end
  local percent = ("%g"):format(trigger.chance * 100)
  return { "{occasion}, {percent}% chance: {outcome}", occasion = occasion, percent = percent, outcome = outcome }
end

local function effectsOf(item)
  local effects = {}
  for _, pool in ipairs { { "maxHp", item.heal }, { "maxMp", item.mana } } do
    local noun = pool[2] and stats.noun(pool[1])
    if noun then table.insert(effects, { "Restores {amount} {pool}", amount = pool[2], pool = noun }) end
  end
  if item.teaches then
    local skill = catalog.skills.byId[item.teaches]
    table.insert(effects, { "Teaches {skill}", skill = text.value(skill.name) })
    table.insert(effects, text.field(skill.description))
  end
  if item.cures then table.insert(effects, "Cures poison and other ills") end
  if item.buff then table.insert(effects, { "Gives {buff}", buff = buffName(item.buff) }) end
  for _, trigger in ipairs(item.triggers) do
    if trigger.text ~= "" then table.insert(effects, text.field(trigger.text) or explain(trigger)) end
  end
  return effects
end

---The same for two pieces of gear that have the same stats.
local function likenessOf(item)
  local parts = {}
  for i, id in ipairs(catalog.stats.ids) do
    local amount = item.stats and item.stats[id] or 0
    if amount ~= 0 then parts[#parts + 1] = ("%d:%g"):format(i, amount) end
  end
  return table.concat(parts, " ")
end

function catalog.items.publish(added)
  catalog.items:show("items", function(item)
    return {
      slot = item.slot, key = item.key, usable = item.usable, price = item.price, stats = item.stats,
      effects = effectsOf(item), tool = item.isTool, likeness = item.slot and likenessOf(item),
    }
  end, added)
end

function catalog.slots.publish()
  local shown = {}
  for slot in catalog.slots:each() do
    shown[#shown + 1] = { id = slot.id, name = text.field(slot.name), icon = slot.icon }
  end
  world:show("slots", shown)
end

defineSlot("weapon", { name = "Weapon", icon = "iron_sword" })
defineSlot("armour", { name = "Armour", icon = "leather_vest" })
defineSlot("ring", { name = "Ring", icon = "jade_ring" })
defineSlot("charm", { name = "Charm", icon = "spring_pendant" })
defineSlot("feet", { name = "Feet", icon = "straw_sandals" })

defineItem("gold", { name = "Gold", description = "Good in any shop." })
