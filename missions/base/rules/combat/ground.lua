-- What lies on a cell: grass, water, fire and the like. A map's own ground comes from its tiles. Over that lie
-- patches, which blows and scripts leave, and which are temporary objects. None of it is saved.

local auras = import("rules/combat/auras.lua")
local blows = import("rules/combat/blows.lua")
local catalog = import("rules/core/catalog.lua")
local leash = import("rules/combat/leash.lua")
local mistakes = import("rules/core/mistakes.lua")
local sheets = import("rules/actor/sheets.lua")
local now, protect = now, protect

---@class GroundFields
---@field sprite? string of a patch; one with "flat" in its name is drawn underfoot
---@field seconds? number that a patch lasts; for good when left out
---@field becomes? string the ground that a patch then leaves
---@field buff? string given to whoever stands on a patch
---@field cures? string a buff that it takes from them
---@field turns? table<ElementName|"plain", string|false> what a blow makes of it; false clears a patch
---@field element? ElementName with which a patch strikes the objects on it and, if it spreads, all that is beside it
---@field spreads? integer how many cells far
---@field pace? number seconds for each of those; 0.5 by default
---@field turned? fun(map: Map, x: number, y: number, into: string|false, attacker: Entity?)

local ground = {}

local PATCHES_MAX, STEP_SECONDS, ROW = 200, 0.5, 1 << 20
local UNDERFOOT, BESIDE, CELL_SIZE = 0.7, 1.1, 0.3
local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
local BLOW_KINDS = { plain = true, fire = true, water = true, ice = true, thunder = true, wind = true }
local KINDS = {
  sprite = "string", seconds = "positive", becomes = "string", buff = "string", cures = "string", turns = "table",
  element = "string", spreads = "whole", pace = "positive", turned = "action",
}

---By cell; `passing`, those that will run out, oldest first; and `sown`, by cell, the ground that comes back there.
Map.patches = false

-- Most blows have no element, and in most missions those need not look at the ground.
local turnedBy = {}

---@param id string
---@param fields GroundFields
function defineGround(id, fields)
  local kind = catalog.grounds:draft(id, fields, KINDS, { turns = {}, spreads = 0, pace = STEP_SECONDS })
  if kind.element then mistakes.lookUp("element", kind.element, blows.ELEMENTS) end
  for element in pairs(kind.turns) do turnedBy[element] = mistakes.lookUp("element", element, BLOW_KINDS) end
  catalog.grounds:add(kind)
end

function catalog.grounds.verify(kind)
  for _, into in pairs(kind.turns) do
    if into then catalog.grounds:get(into, kind.place) end
  end
  if kind.becomes then catalog.grounds:get(kind.becomes, kind.place) end
  blows.verify({ kind, { buff = kind.cures } }, kind.place)
end

local function cellOf(x, y)
  return y // 1 * ROW + x // 1
end

local function patchAt(map, x, y)
  local patch = map.patches and map.patches[cellOf(x, y)]
  return patch and patch.body:exists() and patch or nil
end

local function kindAt(map, x, y)
  local patch = map.patches and patchAt(map, x, y)
  return patch and patch.kind or catalog.grounds.byId[map:groundAt(x, y)]
end

local function clear(map, patch)
  if map.patches[cellOf(patch.x, patch.y)] == patch then map.patches[cellOf(patch.x, patch.y)] = nil end
  for i, other in ipairs(map.patches.passing) do
    if other == patch then table.remove(map.patches.passing, i) end
  end
  patch.body:remove()
end

local function isOpenTo(actor, patch)
  if actor.isMonster and actor.mind.kind.elements[patch.kind.element] == 0 then return false end
  return not patch.owner or patch.owner.isMonster ~= actor.isMonster and leash.isOpenTo(actor, patch.owner)
end

local function touch(map, patch)
  local kind, owner = patch.kind, patch.owner
  local reach = patch.spreads > 0 and BESIDE or UNDERFOOT
  for _, object in ipairs(kind.element and map:near(patch.x, patch.y, reach) or {}) do
    if object.attached.struck and not patch.struck[object] then
      patch.struck[object] = true
      object:emit("struck", { attacker = owner, element = kind.element, x = patch.x, y = patch.y })
    end
  end
  for _, actor in ipairs(map:near(patch.x, patch.y, UNDERFOOT)) do
    if (actor.mind or actor.kind == "player") and actor:canBeHurt() then
      local held = sheets.of(actor).stacks
      if held[kind.cures] then actor:removeBuff(kind.cures) end
      if kind.buff and not held[kind.buff] and isOpenTo(actor, patch) then auras.give(actor, kind.buff, owner) end
    end
  end
end

local lay, turn

local function live(map, patch)
  local kind = patch.kind
  local ends, acts = now() + (patch.seconds or math.huge), kind.buff or kind.cures or kind.element
  wait(kind.pace)
  for _, side in ipairs(patch.spreads > 0 and kind.element and SIDES or {}) do
    turn(map, patch.x + side[1], patch.y + side[2], kind.element, patch.owner, patch.spreads - 1)
  end
  while acts and now() < ends do
    touch(map, patch)
    wait(STEP_SECONDS)
  end
  if not patch.seconds then return end
  if now() < ends then wait(ends - now()) end
  lay(map, patch.x, patch.y, kind.becomes, patch.owner)
end

local function patchesOf(map)
  map.patches = map.patches or { passing = {}, sown = {} }
  return map.patches
end

function lay(map, x, y, id, owner, spreads)
  x, y = math.floor(x) + 0.5, math.floor(y) + 0.5
  local passing, sown = patchesOf(map).passing, map.patches.sown[cellOf(x, y)]
  id = id or sown
  -- Even one whose body a script has removed, which would otherwise be the oldest for ever.
  local old, kind = map.patches[cellOf(x, y)], id and catalog.grounds:get(id)
  if kind then
    -- A sprite stands a little above its position, and this one is to fill its cell.
    local body = map:spawn { x = x, y = y + 0.35, sprite = kind.sprite, trigger = "none", temporary = true }
    local patch = { kind = kind, x = x, y = y, body = body, owner = owner, struck = {} }
    patch.spreads = math.min(spreads or kind.spreads, kind.spreads)
    patch.seconds = id ~= sown and kind.seconds or nil
    map.patches[cellOf(x, y)], passing[#passing + 1] = patch, patch.seconds and patch
    body:startTask(function() live(map, patch) end)
  end
  if old then clear(map, old) end
  if #passing > PATCHES_MAX then lay(map, passing[1].x, passing[1].y) end
end

function turn(map, x, y, element, attacker, spreads)
  local kind = kindAt(map, x, y)
  local into = kind and kind.turns[element or "plain"]
  if into == nil then return end
  if kind.turned then protect(kind.turned, map, x, y, into, attacker) end
  lay(map, x, y, into, attacker, spreads)
end

-- Those whose middles are within `radius`.
local function eachCellNear(x, y, radius, visit)
  for atY = (y - radius) // 1 + 0.5, y + radius do
    for atX = (x - radius) // 1 + 0.5, x + radius do
      if (atX - x) ^ 2 + (atY - y) ^ 2 <= radius ^ 2 then visit(atX, atY) end
    end
  end
end

---Lets a blow act on the cells that it covers.
---@param attacker Entity
---@param map Map
---@param x number
---@param y number
---@param radius number 0 for the one cell that has the point
---@param element? ElementName
---@param isInside? fun(x: number, y: number, size: number): boolean
function ground.strike(attacker, map, x, y, radius, element, isInside)
  if not turnedBy[element or "plain"] then return end
  local function strikeCell(atX, atY)
    local kind = kindAt(map, atX, atY)
    if not kind or kind.turns[element or "plain"] == nil then return end
    if isInside and not isInside(atX, atY, CELL_SIZE) then return end
    if not attacker:trace(x, y, atX, atY) then turn(map, atX, atY, element, attacker) end
  end
  if radius == 0 then return strikeCell(x // 1 + 0.5, y // 1 + 0.5) end
  eachCellNear(x, y, radius + CELL_SIZE, strikeCell)
end

---Lays patches on the bare cells of a circle.
---@param owner Entity whose own side they spare
---@param map Map
---@param x number
---@param y number
---@param radius number
---@param id string
function ground.cover(owner, map, x, y, radius, id)
  eachCellNear(x, y, radius, function(atX, atY)
    if not kindAt(map, atX, atY) and not owner:trace(x, y, atX, atY) then lay(map, atX, atY, id, owner) end
  end)
end

---Lays a patch that never runs out, and comes back when whatever it is turned into has.
---@param map Map
---@param x number
---@param y number
---@param id string
function ground.sow(map, x, y, id)
  patchesOf(map).sown[cellOf(x, y)] = id
  lay(map, x, y, id)
end

---@param actor Entity
---@return string? buff that of the ground on which it stands
function ground.gives(actor)
  local kind = kindAt(actor:map(), actor:position())
  return kind and kind.buff
end

---@param x number
---@param y number
---@return string? ground that of the patch on a cell; `groundAt` gives the map's own
function Map:patchAt(x, y)
  local patch = patchAt(self, x, y)
  return patch and patch.kind.id
end

---Lays a patch on a cell. Not saved.
---@param x number
---@param y number
---@param id string? nil takes a patch away
---@param owner? Entity whose own side it spares
function Map:setPatch(x, y, id, owner)
  mistakes.expect("x", x, "number")
  mistakes.expect("y", y, "number")
  lay(self, x, y, id, owner)
end

return ground
