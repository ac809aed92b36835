-- Errors that name the author's file and line, however deep in base the mistake comes to light.

local where = where

local mistakes = {}

local DEPTH_MAX = 12

-- The server's limits, held against a definition so that `check` finds what play would trip over.
local NAME_BYTES_MAX, TEXT_BYTES_MAX, COUNT_MAX = 128, 8000, 999999999

---@return string place "file:line" of the nearest caller outside base
function mistakes.caller()
  for level = 2, DEPTH_MAX do
    local place = where(level)
    if place ~= "?" and place:sub(1, 1) ~= "[" and place:sub(1, 5) ~= "base/" then return place end
  end
  return "base"
end

---@param message string
---@param place? string the caller's by default
function mistakes.raise(message, place)
  error((place or mistakes.caller()) .. ": " .. message, 0)
end

---@param kind string
---@param word any
---@param known table
---@return string message which suggests the nearest of `known`'s keys
function mistakes.unknown(kind, word, known)
  return select(2, pcall(errorUnknown, kind, word, known, 0))
end

---`known[word]`, or an error.
---@param kind string
---@param word any
---@param known table
---@param place? string
---@return any
function mistakes.lookUp(kind, word, known, place)
  local found = known[word]
  if found == nil then mistakes.raise(mistakes.unknown(kind, word, known), place) end
  return found
end

local KINDS = {
  amount = { "a number, 0 or more", function(v) return type(v) == "number" and v >= 0 and v < math.huge end },
  positive = { "a number above 0", function(v) return type(v) == "number" and v > 0 and v < math.huge end },
  number = { "a number", function(v) return type(v) == "number" and math.abs(v) < math.huge end },
  fraction = { "a number from 0 to 1", function(v) return type(v) == "number" and v >= 0 and v <= 1 end },
  whole = { "a whole number, 0 or more", function(v) return type(v) == "number" and v >= 0 and math.tointeger(v) end },
  count = { "a whole number, 1 or more", function(v) return type(v) == "number" and v >= 1 and math.tointeger(v) end },
  text = { "text", function(v) return type(v) == "string" or type(v) == "table" and type(v[1]) == "string" end },
  string = { "a string", function(v) return type(v) == "string" end },
  flag = { "true or false", function(v) return type(v) == "boolean" end },
  table = { "a table", function(v) return type(v) == "table" end },
  action = { "a function", function(v) return type(v) == "function" end },
}

local function isTooLong(value, kind)
  return kind == "text" and #(type(value) == "table" and value[1] or value) > TEXT_BYTES_MAX
end

---For a name in a bag or among variables.
---@param what string
---@param name string
---@param added? integer how many bytes base adds to it
function mistakes.expectName(what, name, added)
  local limit = NAME_BYTES_MAX - (added or 0)
  if #name <= limit and utf8.len(name) and not name:find("%c") then return end
  local start = utf8.len(name) and name:sub(1, (utf8.offset(name, 41) or 0) - 1):gsub("%c", "?") or "?"
  mistakes.raise(('%s must be at most %d bytes of plain UTF-8, and "%s" is not'):format(what, limit, start))
end

---For a number of items.
---@param what string
---@param count number
function mistakes.expectHoldable(what, count)
  if count > COUNT_MAX then mistakes.raise(("%s is over the limit of %d"):format(what, COUNT_MAX)) end
end

---@param what string how the message names the value
---@param value any
---@param kind string a key of KINDS
function mistakes.expect(what, value, kind)
  if KINDS[kind][2](value) then
    if not isTooLong(value, kind) then return end
    mistakes.raise(("%s is longer than the limit of %d bytes"):format(what, TEXT_BYTES_MAX))
  end
  local found = type(value) == "table" and "a table" or type(value) == "string" and '"' .. value .. '"' or value
  mistakes.raise(("%s must be %s, not %s"):format(what, KINDS[kind][1], tostring(found)))
end

---Checks those of `fields` that are there. Others are the author's own, and are left alone.
---@param what string
---@param fields table
---@param kinds table<string, string> by field
function mistakes.expectFields(what, fields, kinds)
  mistakes.expect(what, fields, "table")
  for name, kind in pairs(kinds) do
    local value = fields[name]
    if value ~= nil and (not KINDS[kind][2](value) or isTooLong(value, kind)) then
      mistakes.expect(("`%s` of %s"):format(name, what), value, kind)
    end
  end
end

return mistakes
