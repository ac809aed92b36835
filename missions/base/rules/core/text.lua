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

---@param list any such as "a, b, c"; nil is empty
---@return string[]
function text.split(list)
  local parts = {}
  for part in tostring(list or ""):gmatch("[^,\r\n]+") do
    parts[#parts + 1] = part:match("%S.*%S") or part:match("%S")
  end
  return parts
end

return text
