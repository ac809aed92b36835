-- Triggers: an event, perhaps a chance and a condition, and an action. An actor's run in this order: gear by slot,
-- buffs as gained, skills, its role's or kind's, those attached to it, and those attached to the world.

local catalog = import("rules/core/catalog.lua")
local mistakes = import("rules/core/mistakes.lua")
local sheets = import("rules/actor/sheets.lua")
local now, protect = now, protect

---@class Trigger
---@field event string
---@field chance? number
---@field condition? fun(owner: Player|Object, e: table): boolean
---@field action? fun(owner: Player|Object, e: table)
---@field buff? string given to the owner, in place of an action or before it
---@field text? Text what a tooltip says of it

local triggers = {}

local DEPTH_MAX = 8
local NONE = {}
local KINDS = { chance = "fraction", condition = "action", action = "action", buff = "string", text = "text" }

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

---Runs the triggers that wait for `event`. One attached meanwhile waits for the next; one detached does not run.
---@param event string
---@param data? table the `e` that they get
function Entity:emit(event, data)
  local derived, own, worldwide = sheets.of(self).triggers[event], self.attached[event], world.attached[event]
  local e = data or {}
  for i = 1, derived and #derived or 0 do
    if i == 1 or sheets.of(self).sources[derived[i].source] then triggers.try(derived[i].trigger, self, e) end
  end
  if own then runAttached(own, self, e) end
  if worldwide then runAttached(worldwide, self, e) end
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

---Not saved. A player's last until they leave.
---@param trigger Trigger
---@return table handle for `detach`
function Entity:attach(trigger)
  triggers.check { trigger or false }
  local handle = { trigger = trigger, holder = self }
  relist(self, trigger.event, handle)
  return handle
end

---@param handle table
---@return boolean detached false when it was not attached here
function Entity:detach(handle)
  mistakes.expect("a trigger's handle", handle, "table")
  if handle.holder ~= self then return false end
  handle.holder = nil
  relist(self, handle.trigger.event)
  return true
end

-- The world's triggers hear every actor, which they get as `owner`.
World.attach, World.detach = Entity.attach, Entity.detach

return triggers
