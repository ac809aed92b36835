-- Fitting Text into panels and into other Text, and reading the lists that authors type into Tiled.

local text = {}

---For a panel or a cue, in which `{ "x" }` would be taken for a list.
---@param words Text?
---@return Text?
function text.field(words)
  if type(words) ~= "table" then return words end
  for key in pairs(words) do
    if key ~= 1 then return words end
  end
  return words[1]
end

---For a template's value, in which a plain string would not be translated.
---@param words Text
---@return table
function text.value(words)
  return type(words) == "table" and words or { words }
end

---@param words string
---@return string? trimmed nil when it is blank
function text.trim(words)
  local first = words:find("%S")
  return first and words:sub(first, -words:reverse():find("%S"))
end

---Uses no pattern, which the sandbox would have to vet first, so it suits what runs in every fight.
---@param whole string
---@param separator string one character
---@return string[]
function text.cut(whole, separator)
  local pieces, from = {}, 1
  while from <= #whole do
    local at = whole:find(separator, from, true) or #whole + 1
    pieces[#pieces + 1], from = whole:sub(from, at - 1), at + 1
  end
  return pieces
end

---@param saved any a variable that holds "a,b,c"; nil is empty
---@return string[]
function text.ids(saved)
  return text.cut(tostring(saved or ""), ",")
end

---@param words string[]
---@param word string?
---@return integer? index
function text.indexOf(words, word)
  for index, each in ipairs(words) do
    if each == word then return index end
  end
end

---@param list any such as "a, b, c"; nil is empty
---@return string[]
function text.split(list)
  local parts = {}
  for part in tostring(list or ""):gmatch("[^,\r\n]+") do
    parts[#parts + 1] = text.trim(part)
  end
  return parts
end

return text
