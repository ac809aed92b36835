-- An actor's sheet is all that follows from its nature, gear and buffs: stats and triggers. It is worked out afresh
-- whenever one of those differs from what it was made from, so nothing drifts, and a rollback takes it back too.

import("rules/actor/stats.lua")
local catalog = import("rules/core/catalog.lua")
local mistakes = import("rules/core/mistakes.lua")
local text = import("rules/core/text.lua")
local now, peek = now, peek

---@class Source Whatever gives stats and triggers: a nature, an item, a buff, a skill or a talent.
---@field stats? table<string, number> added
---@field scale? table<string, number> of a nature or a buff: multiplied, after all adding
---@field triggers? Trigger[]

---@class HeldBuff
---@field id string
---@field stacks integer
---@field ends number on the world's clock; 0 for never

---@class Sheet Never changed once made.
---@field stats table<string, number>
---@field gear table<string, string> item by slot, those of missing mods too
---@field buffs HeldBuff[] in the order gained
---@field stacks table<string, integer>
---@field triggers table<string, { trigger: Trigger, source: Source }[]> by event
---@field sources table<Source, true>
---@field stunned boolean
---@field ticks? boolean some buff has a `tick`
---@field untidy? boolean the variable still lists a buff that is over
---@field goodUntil number when the first of its buffs ends

local sheets = {}

local PLAIN = { stats = { maxHp = 1, speed = 2.5 } }

Entity.sheet = false

---Stands in for `vars` on monsters and companions, whose wounds and buffs are not saved.
Entity.unsaved = false

---What an object is before buffs. A player's comes from their role and level.
Object.givenNature = PLAIN

---@return Source
function Object:nature()
  return self.givenNature
end

---@param actor Entity
---@return Vars
function sheets.vars(actor)
  return actor.unsaved or actor.vars
end

local function include(sheet, source, times)
  sheet.sources[source] = true
  for _, bonus in ipairs(sheets.listed(source, "stats")) do
    sheet.stats[bonus.stat] = sheet.stats[bonus.stat] + bonus.amount * times
  end
  for _, trigger in ipairs(source.triggers or PLAIN) do
    local list = sheet.triggers[trigger.event] or {}
    list[#list + 1] = { trigger = trigger, source = source }
    sheet.triggers[trigger.event] = list
  end
end

---A source's `stats` or `scale` as a list, which is much quicker to walk than `pairs`.
---@param source Source
---@param field "stats"|"scale"
---@return { stat: string, amount: number }[]
function sheets.listed(source, field)
  local key = field == "stats" and "listedStats" or "listedScale"
  if not source[key] then
    source[key] = {}
    for stat, amount in pairs(source[field] or {}) do table.insert(source[key], { stat = stat, amount = amount }) end
  end
  return source[key]
end

---@param saved string? "slot,item,slot,item"
---@return table<string, string> gear
function sheets.readGear(saved)
  local gear, words = {}, text.cut(tostring(saved or ""), ",")
  for i = 2, #words, 2 do gear[words[i - 1]] = words[i] end
  return gear
end

---@param gear table<string, string>
---@return string? saved
function sheets.writeGear(gear)
  local parts = {}
  for slot, id in pairs(gear) do parts[#parts + 1] = slot .. "," .. id end
  return parts[1] and table.concat(parts, ",")
end

---@param saved string? "id,stacks,ends,id,stacks,ends"
---@return HeldBuff[] buffs those that have ended, or are no longer defined, too
function sheets.readBuffs(saved)
  local buffs, words = {}, text.cut(tostring(saved or ""), ",")
  for i = 3, #words, 3 do
    local stacks, ends = math.tointeger(tonumber(words[i - 1])), tonumber(words[i])
    if stacks and ends then buffs[#buffs + 1] = { id = words[i - 2], stacks = stacks, ends = ends } end
  end
  return buffs
end

local function includeGear(sheet)
  for _, slot in ipairs(catalog.slots.ids) do
    local item = catalog.items.byId[sheet.gear[slot]]
    if item and item.slot == slot then include(sheet, item, 1) end
  end
end

local function takeBuffs(sheet, buffs)
  local time = now()
  for _, held in ipairs(sheets.readBuffs(buffs)) do
    local buff = catalog.buffs.byId[held.id]
    if not buff or held.ends > 0 and held.ends <= time then
      sheet.untidy = true
    else
      sheet.buffs[#sheet.buffs + 1] = held
      sheet.stunned, sheet.ticks = sheet.stunned or buff.stuns, sheet.ticks or buff.tick ~= nil
      if held.ends > 0 then sheet.goodUntil = math.min(sheet.goodUntil, held.ends) end
    end
  end
end

local function scale(stats, source, times)
  for _, factor in ipairs(sheets.listed(source, "scale")) do
    stats[factor.stat] = stats[factor.stat] * factor.amount ^ times
  end
end

local function settle(sheet)
  local stats = sheet.stats
  scale(stats, sheet.nature, 1)
  for _, held in ipairs(sheet.buffs) do scale(stats, catalog.buffs.byId[held.id], held.stacks) end
  for _, id in ipairs(catalog.stats.ids) do
    local stat, amount = catalog.stats.byId[id], stats[id]
    if stat.whole then amount = math.floor(amount + 0.5) end
    stats[id] = stat.isVoid and 0 or amount < stat.least and stat.least or amount
  end
end

local function addUp(sheet)
  sheet.stats, sheet.stacks, sheet.triggers, sheet.sources = {}, {}, {}, {}
  for _, id in ipairs(catalog.stats.ids) do sheet.stats[id] = 0 end
  if sheet.savedGear then includeGear(sheet) end
  for _, held in ipairs(sheet.buffs) do
    sheet.stacks[held.id] = held.stacks
    include(sheet, catalog.buffs.byId[held.id], held.stacks)
  end
  for _, source in ipairs(sheet.nature.sources or PLAIN) do include(sheet, source, 1) end
  include(sheet, sheet.nature, 1)
  settle(sheet)
end

-- Most new sheets in a fight come of a buff that is renewed, and differ only in when it ends.
local function addsUpAs(sheet, other)
  if other.nature ~= sheet.nature or other.savedGear ~= sheet.savedGear or other.revision ~= sheet.revision
      or #other.buffs ~= #sheet.buffs then
    return false
  end
  for i, held in ipairs(sheet.buffs) do
    if other.buffs[i].id ~= held.id or other.buffs[i].stacks ~= held.stacks then return false end
  end
  return true
end

local function make(nature, gear, buffs, before)
  local sheet = {
    buffs = {}, stunned = false, goodUntil = math.huge,
    nature = nature, savedGear = gear, savedBuffs = buffs, revision = catalog.revision,
  }
  sheet.gear = before and before.savedGear == gear and before.gear or sheets.readGear(gear)
  if buffs then takeBuffs(sheet, buffs) end
  if before and addsUpAs(sheet, before) then
    sheet.stats, sheet.stacks = before.stats, before.stacks
    sheet.triggers, sheet.sources = before.triggers, before.sources
  else
    addUp(sheet)
  end
  return sheet
end

-- All the monsters of a kind share this, for as long as they have no buff.
local function bare(nature)
  if not nature.bareSheet or nature.bareSheet.revision ~= catalog.revision then nature.bareSheet = make(nature) end
  return nature.bareSheet
end

---For observers, which must be seen to read what the sheet is made from.
---@param actor Entity
---@return Sheet
function sheets.watch(actor)
  local vars, sheet = actor.unsaved or actor.vars, actor.sheet
  local nature, gear, buffs = actor:nature(), vars["base.gear"], vars["base.buffs"]
  if not sheet or sheet.nature ~= nature or sheet.savedGear ~= gear or sheet.savedBuffs ~= buffs
      or sheet.revision ~= catalog.revision or buffs and sheet.goodUntil <= now() then
    sheet = (gear or buffs) and make(nature, gear, buffs, sheet) or bare(nature)
    actor.sheet = sheet
  end
  return sheet
end

---A buff that wears off during a conversation is no reason to roll it back, so this only peeks.
---@param actor Entity
---@return Sheet
function sheets.of(actor)
  if actor.unsaved then return sheets.watch(actor) end
  return peek(sheets.watch, actor)
end

---Raises an error for a stat that does not exist, or is not given as a number.
---@param stats table<string, number>?
function sheets.checkStats(stats)
  for id, amount in pairs(stats or {}) do
    catalog.stats:get(id)
    mistakes.expect("the stat " .. id, amount, "number")
  end
end

---@param base table<string, number>
---@param growth table<string, number> for each level after the first
---@param level integer
---@return table<string, number>
function sheets.grown(base, growth, level)
  local stats = {}
  for _, id in ipairs(catalog.stats.ids) do stats[id] = (base[id] or 0) + (growth[id] or 0) * (level - 1) end
  return stats
end

return sheets
