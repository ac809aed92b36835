-- A mystic alone plays in Chinese, does every side quest and lights the lantern. No line is left in English.
local band = require("support.band").new()

local function checkTranslated(_, line)
  local words = table.concat({ line.speaker or "", line.text, table.unpack(line.choices) }, " ")
  assert(not words:find("%a%a"), "not translated: " .. words)
end

band:add("Ann", { role = "mystic", language = "zh_CN" })
require("support.walkthrough").play(band, { sideQuests = true, vote = 2, epilogue = "第十年", onLine = checkTranslated })
