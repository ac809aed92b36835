-- Two views that need no describing: a question to type an answer to, and a picture over the map.

local view = import("rules/views/elements.lua")
local mistakes = import("rules/core/mistakes.lua")
local inScene = inScene

---@class InputOptions
---@field number? boolean it takes a whole number; `min` or `max` implies this
---@field min? integer
---@field max? integer
---@field limit? integer the most characters
---@field keypad? boolean with a key for each digit
---@field default? string|integer
---@field cancel? boolean false to insist on an answer
---@field answers? (string|integer)[] those that matter to the story, for `solve` to try. No client is sent them

local INPUT_KINDS = {
  number = "flag", min = "number", max = "number", limit = "count", cancel = "flag", answers = "table", default = false,
  keypad = "flag",
}
local PICTURE_KINDS = { anchor = "string", width = "positive", height = "positive", frame = "string", caption = "text" }

local function checkOptions(what, options, kinds)
  mistakes.expect("the options of " .. what, options, "table")
  for name, value in pairs(options) do
    local kind = mistakes.lookUp("option", name, kinds)
    if kind then mistakes.expect(("`%s` of %s"):format(name, what), value, kind) end
  end
end

local function keypad()
  local keys = view.grid { columns = 3 }
  for digit in ("123456789"):gmatch(".") do keys[#keys + 1] = view.button { digit, id = digit, types = digit } end
  keys[10], keys[11] = view.button { "<", id = "erase", types = "" }, view.button { "0", id = "0", types = "0" }
  keys[12] = view.button { "OK", id = "ok" }
  return keys
end

---Waits in a scene for text or a number.
---@param prompt Text
---@param options? InputOptions
---@return string|integer|nil answer nil if they give none
function Player:input(prompt, options)
  options = options or {}
  mistakes.expect("the prompt of input", prompt, "text")
  checkOptions("input", options, INPUT_KINDS)
  if not inScene() then mistakes.raise("only a scene can wait for input: use startScene") end
  local isNumber, closes = options.number or (options.min or options.max) ~= nil, options.cancel ~= false
  if options.min and options.max and options.min > options.max then mistakes.raise("`min` is above `max`") end
  for _, answer in ipairs(options.answers or {}) do
    mistakes.expect("each of `answers`", answer, isNumber and "number" or "string")
  end
  local choice, values = self:askView(view.column {
    -- With an anchor it does not darken a picture that holds the clue.
    anchor = "centre", width = options.keypad and 120 or 200, gap = 6, cancel = closes and "cancel",
    view.text { prompt, align = "centre" },
    view.field {
      id = "answer", number = isNumber, min = options.min, max = options.max, limit = options.limit,
      value = options.default,
    },
    options.keypad == true and keypad(),
    view.row {
      not options.keypad and view.button { "OK", id = "ok", grow = 1 },
      closes and view.button { "Cancel", id = "cancel", grow = 1 },
    },
  }, options.answers or {})
  return choice ~= "cancel" and values.answer or nil
end

---Shows a picture over the map until the next, or nil. It does not wait, so that they can be told about it.
---@param name string? a stem under art/
---@param options? { anchor?: Anchor, width?: number, height?: number, frame?: string, caption?: Text }
function Player:picture(name, options)
  if name == nil then return self:hud("picture", nil) end
  options = options or {}
  mistakes.expect("a picture's name", name, "string")
  checkOptions("picture", options, PICTURE_KINDS)
  self:hud("picture", view.column {
    anchor = options.anchor or "centre", over = true, frame = options.frame,
    view.picture { name, width = options.width, height = options.height, anchor = "centre" },
    options.caption ~= nil and view.text { options.caption, align = "centre", outlined = true },
  })
end

for _, name in ipairs { "hud", "picture" } do
  Party[name] = function(party, ...)
    for _, player in ipairs(party:players()) do player[name](player, ...) end
  end
end
