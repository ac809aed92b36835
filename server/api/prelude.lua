-- The parts of the sandbox that are better written in Lua: strict globals, packages, strict classes, and
-- replacements for library functions. It runs before any mod, and returns what C needs of it.
-- luacheck: std mission, globals _G, ignore 121 122

local _G, error, errorUnknown, ipairs, pairs, pcall = _G, error, errorUnknown, ipairs, pairs, pcall
local rawget, rawset, setmetatable, type = rawget, rawset, setmetatable, type
local byte, sub, min, move, remove = string.byte, string.sub, math.min, table.move, table.remove
local insert, onRollback = table.insert, onRollback

local function nothing() end

-- Library ----------------------------------------------------------------------------------------------------

math.random = random

-- The handler runs after the stack has unwound, where the budget can stop it.
function xpcall(action, handler, ...)
  return (function(ok, ...)
    if ok then return true, ... end
    return false, handler(...)
  end)(pcall(action, ...))
end

local function ascending(a, b) return a < b end

-- A merge sort: stable, with no random pivot, and counted like any other Lua.
function table.sort(list, before)
  before = before or ascending
  local size, width = #list, 1
  while width < size do
    for first = 1, size - width, 2 * width do
      local left = move(list, first, first + width - 1, 1, {})
      local last = min(first + 2 * width - 1, size)
      local l, r, out = 1, first + width, first
      while l <= width do
        if r <= last and before(list[r], left[l]) then
          list[out], r = list[r], r + 1
        else
          list[out], l = left[l], l + 1
        end
        out = out + 1
      end
    end
    width = 2 * width
  end
end

---Splits off the single-character class at `at`, and gives where it ends.
local function classEnd(pattern, at)
  local first = sub(pattern, at, at)
  if first == "%" then return at + 1 end
  if first ~= "[" then return at end
  at = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until at > #pattern or sub(pattern, at, at) == "]"
  return at
end

---How many ways lead to each position after one more item, given the ways that led to each before it.
local function waysAfter(ways, text, class, repeats, find)
  local accepts, after, total = {}, {}, 0
  local may, loops = repeats ~= "" and repeats ~= "+", repeats ~= "" and repeats ~= "?"
  for at = 1, #text + 1 do
    local count, code = may and ways[at] or 0, at > 1 and byte(text, at - 1)
    if code and accepts[code] == nil then accepts[code] = find(sub(text, at - 1, at - 1), class) ~= nil end
    if code and accepts[code] then
      count = count + (loops and after[at - 1] or 0) + ((loops and may) and 0 or ways[at - 1])
    end
    after[at], total = count + 0.0, total + count
  end
  return after, total
end

---The most steps that Lua's backtracking matcher could take.
local function matchSteps(text, pattern, find)
  local anchored = sub(pattern, 1, 1) == "^"
  local ways, steps, at = {}, 0, anchored and 2 or 1
  for position = 1, #text + 1 do ways[position] = (position == 1 or not anchored) and 1 or 0 end
  while at <= #pattern do
    local last, opening = classEnd(pattern, at), sub(pattern, at, at + 1)
    local class, repeats = "^" .. sub(pattern, at, last) .. "()", sub(pattern, last + 1, last + 1)
    if opening == "%f" then
      last, class = classEnd(pattern, at + 2), nil
    elseif find(opening, "^%%[b%d]") then
      last, class, repeats = opening == "%b" and last + 2 or last, ".", "*"
    elseif find(opening, "^[()]") or opening == "$" then
      class = nil
    elseif find(repeats, "[*+?-]") then
      last = last + 1
    else
      repeats = ""
    end
    if class then
      local total
      ways, total = waysAfter(ways, text, class, repeats, find)
      steps = steps + total
    end
    at = last + 1
  end
  return steps
end

getmetatable("").__metatable = false

-- Packages ---------------------------------------------------------------------------------------------------

-- A global that a package covers is kept out of _G, so that a later plain definition goes beneath the package.
local packages, active, plain, stacked, declared, retire = {}, {}, {}, {}, {}, {}
local topmost = {} -- what each of `stacked` calls, for hooks, which run too often to take the long way

local function restack(name)
  if not stacked[name] then plain[name] = rawget(_G, name) end
  local top, covered = plain[name] or nothing, false
  for _, package in ipairs(active) do
    local layer, parent = packages[package][name], top
    if layer then top, covered = function(...) return layer(parent, ...) end, true end
  end
  stacked[name], topmost[name] = covered and function(...) return top(...) end or nil, covered and top or nil
  rawset(_G, name, not covered and top or nil)
  -- After `local old = f; function f() old() end`, the packages are above the new f, and must not run twice.
  retire[name] = function() top = plain[name] or nothing end
end

local function positionOf(name)
  if not packages[name] then errorUnknown("package", name, packages, 3) end
  for position, package in ipairs(active) do
    if package == name then return position end
  end
end

function definePackage(name, functions)
  if type(name) ~= "string" or type(functions) ~= "table" then
    error("definePackage takes a name and a table of functions", 2)
  end
  local copy, earlier = {}, packages[name]
  for global, layer in pairs(functions) do
    if type(layer) ~= "function" then error(("%s in package %s is not a function"):format(global, name), 2) end
    copy[global] = layer
  end
  packages[name] = copy
  if not positionOf(name) then return end
  for global in pairs(earlier) do restack(global) end
  for global in pairs(copy) do restack(global) end
end

local function activateAt(position, name)
  if positionOf(name) then return end
  insert(active, min(position, #active + 1), name)
  for global in pairs(packages[name]) do restack(global) end
end

local function deactivate(name)
  local position = positionOf(name)
  if not position then return end
  remove(active, position)
  for global in pairs(packages[name]) do restack(global) end
end

function activatePackage(name)
  if not positionOf(name) then onRollback(function() deactivate(name) end) end
  activateAt(#active + 1, name)
end

function deactivatePackage(name)
  local position = positionOf(name)
  if position then onRollback(function() activateAt(position, name) end) end
  deactivate(name)
end

-- Strict globals and classes ---------------------------------------------------------------------------------

scripts = {}

local hooks = {}
for _, name in ipairs {
  "parseArgs", "displayHelp", "onStart", "onServerCreated", "onMissionLoaded", "onConnectRequest",
  "onClientEnterGame", "onClientLeaveGame", "onMissionEnded", "onServerDestroyed", "onExit", "onObjectSpawned",
  "onPlayerSpawned", "onPlayerWarped", "onPlayerButton", "onClientCommand", "onClientChat", "onClientMarker",
  "onViewReply", "onCheck", "onMigrate", "onSaveOpened", "onCheckSave",
} do
  _G[name], declared[name] = nothing, true
  hooks[name] = function(...) return (topmost[name] or _G[name] or nothing)(...) end
end

local shared = Entity
Entity = setmetatable({}, {
  __index = shared,
  __newindex = function(_, name, method) shared[name], Player[name], Object[name] = method, method, method end,
  __pairs = function() return pairs(shared) end,
})
for name, method in pairs(shared) do Entity[name] = method end

local optional = { Client = { player = true, camera = true }, Player = { client = true } }
for _, class in ipairs { "Bag", "Camera", "Client", "Map", "Object", "Party", "Player", "World" } do
  setmetatable(_G[class], {
    __index = function(methods, name)
      if not (optional[class] and optional[class][name]) then
        errorUnknown(class:lower() .. " method or field", name, methods, 2)
      end
    end,
  })
end

setmetatable(_G, {
  __index = function(_, name)
    if stacked[name] or declared[name] then return stacked[name] end
    errorUnknown("global", name, _G, 2)
  end,
  __newindex = function(_, name, value)
    declared[name] = true
    if not stacked[name] then return rawset(_G, name, value) end
    retire[name]()
    plain[name] = value
    restack(name)
  end,
  __metatable = false,
})

-- A mission may well have a global of its own called `now` or `table`. base goes on seeing the ones it was given.
local baseGlobals = {}
for name in ([[
  errorUnknown inScene now observe onRollback peek protect startTask where
  Bag Camera Client Entity Map Object Party Player World
  assert error ipairs math next pairs pcall rawget select setmetatable string table tonumber tostring type utf8
]]):gmatch("%S+") do
  baseGlobals[name] = _G[name]
end
setmetatable(baseGlobals, { __index = _G, __newindex = _G })

return matchSteps, hooks, baseGlobals
