-- What views are built from: each call gives a plain table, which the server checks when it is shown.

local mistakes = import("rules/core/mistakes.lua")

---@class Binding What `view.bind` gives. It may stand for any field but `when`, `each` and `as`.
---@alias Colour "text"|"pale"|"dim"|"faint"|"accent"|"good"|"bad"|"magic"|"ink"|"shade"|string
---@alias Anchor "top-left"|"top"|"top-right"|"left"|"centre"|"right"|"bottom-left"|"bottom"|"bottom-right"
---@alias Action "use"|"attack"|"dodge"|"skill1"|"skill2"|"skill3"|"skill4"|"quickUse"|"tool"|"nextTool"|string

---@class Element
---@field [integer] Element|string|false its children; a string is a text
---@field id? string|Binding
---@field when? string a formula; it is shown only while that holds
---@field width? number|Binding
---@field height? number|Binding
---@field grow? number|Binding its share of the spare room
---@field anchor? Anchor|Binding
---@field padding? number|Binding
---@field indent? number|Binding more padding, left and right
---@field gap? number|Binding between its children
---@field frame? "ui/panel"|"ui/slot"|"backing"|"none"|string|Binding
---@field fill? Colour|Binding
---@field tooltip? Text|Binding
---@field title? Text|Binding of a menu, a dialog or a tab
---@field cancel? string|boolean|Binding the button that Esc chooses; false for none
---@field press? Action|Binding in a HUD: what a click on it presses
---@field opens? string of a button or a list: the id of the dialog that choosing it opens
---@field key? "journal"|"bag"|"skills"|"map" the key that opens a page
---@field order? number among HUDs with one anchor, or among pages
---@field over? boolean a HUD that stays over fades, and during talk and menus
---@field patience? number seconds for which a menu in a party scene may keep the others waiting
---@field offsetX? number|Binding moves it, and all that it holds, from where it was laid out
---@field offsetY? number|Binding
---@field opacity? number|Binding from 0 to 1, of its own fill, text or picture
---@field types? string of a button: what it types into the field before it; "" rubs out
---@field disabled? boolean|Binding of a button or a list's row
---@field focus? boolean|Binding it has the focus at first

---@class BoxElement: Element
---@field each? string a formula that gives a list; the children are repeated for each entry
---@field with? string a formula that gives one value, in place of `each`
---@field as? string the name of that entry or value in formulas
---@field limit? integer the most entries
---@field scroll? boolean of a column or a grid
---@field columns? integer|Binding of a grid; a list that has them shows cells
---@field folds? boolean of a row: it becomes a column while its menu keeps to the side

---@class ListElement: BoxElement
---@field rows? integer how many it has room for
---@field text? Text what choosing a row is called
---@field value? string|Binding the id of the row or tab that is selected at first
---@field readOnly? boolean rows can be selected, but not chosen

---@class TextElement: Element
---@field [1] Text|Binding|number
---@field size? "body"|"small"|"heading"|"title"|Binding
---@field align? "left"|"centre"|"right"|Binding
---@field colour? Colour|Binding
---@field bold? boolean|Binding
---@field outlined? boolean|Binding
---@field lines? integer the most

---@class PictureElement: Element
---@field [1] string|Binding a stem under art/
---@field portrait? boolean show the face that goes with that sprite
---@field zoom? integer|Binding
---@field cover? boolean it fills its room, zoomed and cut to fit
---@field flash? number|Binding from 0 to 1: how white it is
---@field motion? "idle"|"walk"|"attack"|"cast"|Binding shows one figure of a sprite sheet
---@field facing? Direction|Binding likewise
---@field frames? integer|Binding how many lie side by side in it
---@field phase? number|Binding how many rounds its frames, or its motion, have gone through

---@class MapElement: Element
---@field [1]? string|Binding the name of a map; by default the one that the player is on
---@field zoom? integer|Binding the width of a tile; by default the whole map fits
---@field explored? boolean|Binding hide what nobody has seen
---@field labels? boolean|Binding name friends, ways out, other quests and the way to the objective

---@class ValueElement: Element
---@field text? Text|Binding on a gauge, before a stepper, or in an empty field
---@field value? number|string|Binding
---@field min? number|Binding
---@field max? number|Binding
---@field colour? Colour|Binding of a gauge
---@field warn? number a gauge blinks, and shows a "!", below this fraction
---@field number? boolean a field that takes a whole number
---@field limit? integer the most characters in a field

---@class Views
---@field row fun(fields: BoxElement): Element
---@field column fun(fields: BoxElement): Element
---@field grid fun(fields: BoxElement): Element
---@field stack fun(fields: BoxElement): Element
---@field dialog fun(fields: BoxElement): Element
---@field list fun(fields: ListElement): Element
---@field tabs fun(fields: ListElement): Element
---@field text fun(fields: TextElement|string): Element
---@field picture fun(fields: PictureElement|string): Element
---@field map fun(fields: MapElement|string): Element
---@field gauge fun(fields: ValueElement): Element
---@field key fun(fields: Element|Action): Element
---@field button fun(fields: Element): Element
---@field field fun(fields: ValueElement): Element
---@field stepper fun(fields: ValueElement): Element
local elements = {}

local MAIN_FIELDS = { text = "text", button = "text", picture = "picture", map = "place", key = "action" }

local function build(kind, fields, ...)
  if type(fields) == "string" and MAIN_FIELDS[kind] then fields = { fields } end
  mistakes.expect("what view." .. kind .. " is given", fields, "table")
  if ... ~= nil then mistakes.raise(("view.%s takes one table, with its fields inside"):format(kind)) end
  if fields.bind then fields = { fields } end
  local element, first = { kind = kind }, fields[1]
  local main = first ~= nil and not (type(first) == "table" and first.kind) and MAIN_FIELDS[kind]
  if main and fields[2] ~= nil then mistakes.raise(("view.%s takes one %s, then its fields"):format(kind, main)) end
  for key, value in pairs(fields) do
    if key == 1 and main then
      element[main] = value
    elseif type(key) == "number" and type(value) == "string" then
      element[key] = { kind = "text", text = value }
    else
      element[key] = value
    end
  end
  return element
end

for _, kind in ipairs {
  "row", "column", "grid", "stack", "dialog", "list", "tabs", "text", "picture", "gauge", "key", "button", "field",
  "stepper",
  "map",
} do
  elements[kind] = function(...) return build(kind, ...) end
end

---Takes up the spare room of a row or a column.
---@return Element
function elements.space()
  return { kind = "row", grow = 1 }
end

---A value that each client works out from its panels, such as "vitals.stats.hp".
---@param formula string
---@return Binding
function elements.bind(formula)
  mistakes.expect("a formula", formula, "string")
  return { bind = formula }
end

---Text that is shown exactly as it is: for what a player has typed.
---@param words string|Binding
---@return Text
function elements.plain(words)
  return { "{words}", words = words }
end

view = {} ---@type Views
for name, call in pairs(elements) do view[name] = call end
setmetatable(view, { __index = function(_, name) return mistakes.lookUp("element", name, elements) end })

return elements
