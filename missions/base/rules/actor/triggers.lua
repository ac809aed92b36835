-- Triggers: an event, perhaps a chance and a condition, and an action. An actor's run in this order: gear by slot,
-- buffs as gained, skills, its role's or kind's, those attached to it, those attached to the world, and those
-- of quests' steps.

local catalog = import("rules/core/catalog.lua")
local mistakes = import("rules/core/mistakes.lua")
local sheets = import("rules/actor/sheets.lua")
local now, onRollback, protect = now, onRollback, protect

---@class Trigger
---@field event string
---@field chance? number
---@field condition? fun(owner: Player|Object, e: table): boolean
---@field action? fun(owner: Player|Object, e: table)
---@field buff? string given to the owner, in place of an action or before it
---@field text? Text what a tooltip says of it
---@field temporary? boolean for one that a scene attaches: losing it at a restart is meant

local triggers = {}

local DEPTH_MAX = 8
local NONE = {}
local KINDS = {
  chance = "fraction", condition = "action", action = "action", buff = "string", text = "text", temporary = "flag",
}
local ADVICE = "put it in the `triggers` of a quest's step"

local depth, depthCountedAt = 0, 0
local warnedOf = {}

---@param list Trigger[]?
function triggers.check(list)
  if list and list.event then mistakes.raise("`triggers` is a list, so one trigger needs two pairs of braces") end
  for _, trigger in ipairs(list or NONE) do
    mistakes.expectFields("a trigger", trigger, KINDS)
    mistakes.expect("`event` of a trigger", trigger.event, "string")
    if not trigger.buff then mistakes.expect("`action` of a trigger", trigger.action, "action") end
  end
end

---Checks the buffs that a definition and its triggers name.
---@param definition table
function triggers.verify(definition)
  if definition.buff then catalog.buffs:get(definition.buff, definition.place) end
  for _, trigger in ipairs(definition.triggers or NONE) do
    if trigger.buff then catalog.buffs:get(trigger.buff, definition.place) end
  end
end

local function fire(trigger, owner, e)
  if trigger.condition and not trigger.condition(owner, e) then return end
  if trigger.buff then owner:addBuff(trigger.buff) end
  if trigger.action then trigger.action(owner, e) end
end

---Rolls a trigger's chance and runs it. If it fails, that is logged and the others go on.
---@param trigger Trigger
---@param owner Entity
---@param e table
function triggers.try(trigger, owner, e)
  if trigger.chance and random() >= trigger.chance then return end
  -- Counted afresh each tick, in case a script was stopped for running too long while it was in here.
  if depthCountedAt ~= now() then depth, depthCountedAt = 0, now() end
  if depth < DEPTH_MAX then
    depth = depth + 1
    protect(fire, trigger, owner, e)
    depth = depth - 1
  elseif not warnedOf[trigger] then
    warnedOf[trigger] = true
    print(('triggers on "%s" set each other off; stopped at a depth of %d'):format(trigger.event, DEPTH_MAX))
  end
end

local function runAttached(handles, owner, e)
  for i = 1, #handles do
    if handles[i].holder then triggers.try(handles[i].trigger, owner, e) end
  end
end

Entity.attached, World.attached = NONE, NONE

local derivedByEvent = {}

---Has a trigger hear every actor for as long as `isLive` says, which follows from lasting state.
---@param trigger Trigger
---@param isLive fun(): boolean
function triggers.addDerived(trigger, isLive)
  derivedByEvent[trigger.event] = derivedByEvent[trigger.event] or {}
  table.insert(derivedByEvent[trigger.event], { trigger = trigger, isLive = isLive })
end

local function liveNow(event)
  if not derivedByEvent[event] then return NONE end
  local live = {}
  for _, each in ipairs(derivedByEvent[event]) do live[#live + 1] = each.isLive() and each or nil end
  return live
end

---Runs the triggers that wait for `event`. One attached meanwhile waits for the next; one detached does not run.
---@param event string
---@param data? table the `e` that they get
function Entity:emit(event, data)
  local derived, own, worldwide = sheets.of(self).triggers[event], self.attached[event], world.attached[event]
  local e, live = data or {}, liveNow(event)
  for i = 1, derived and #derived or 0 do
    if i == 1 or sheets.of(self).sources[derived[i].source] then triggers.try(derived[i].trigger, self, e) end
  end
  if own then runAttached(own, self, e) end
  if worldwide then runAttached(worldwide, self, e) end
  for i = 1, #live do
    if live[i].isLive() then triggers.try(live[i].trigger, self, e) end
  end
end

-- Lists are replaced and never changed, so an event that is under way keeps the one it began with.
local function relist(holder, event, added)
  local handles = {}
  for _, handle in ipairs(holder.attached[event] or NONE) do
    if handle.holder then handles[#handles + 1] = handle end
  end
  handles[#handles + 1] = added
  if holder.attached == NONE then holder.attached = {} end
  holder.attached[event] = handles
end

---The events for which a trigger has ever been attached, so that nobody need search for listeners to any other.
triggers.everAttached = {}

local function hold(holder, handle)
  triggers.everAttached[handle.trigger.event] = true
  handle.holder = holder
  relist(holder, handle.trigger.event, handle)
end

local function letGo(holder, handle)
  handle.holder = nil
  relist(holder, handle.trigger.event)
end

---Not saved, so a scene that writes lasting state may leave only a `temporary` one. A player's last until they leave.
---@param trigger Trigger
---@return table handle for `detach`
function Entity:attach(trigger)
  triggers.check { trigger or false }
  local handle = { trigger = trigger }
  local mayBeLost = trigger.temporary or self ~= world and self.kind ~= "player" and self.properties.temporary
  hold(self, handle)
  handle.forget = onRollback(function() letGo(self, handle) end, not mayBeLost and "a trigger" or nil, ADVICE)
  return handle
end

---@param handle table
---@return boolean detached false when it was not attached here
function Entity:detach(handle)
  mistakes.expect("a trigger's handle", handle, "table")
  if handle.holder ~= self then return false end
  letGo(self, handle)
  if not handle.forget() then onRollback(function() hold(self, handle) end) end
  return true
end

-- The world's triggers hear every actor, which they get as `owner`.
World.attach, World.detach = Entity.attach, Entity.detach

return triggers
