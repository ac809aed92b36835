-- How the three starting roles fight.

local function slash(player) player:swing { range = 1.5, push = 0.3 } end
local function arrow(player) player:shoot { sprite = "props/arrow", speed = 16, range = 8, push = 0.2 } end
local function talisman(player) player:shoot { sprite = "props/talisman", speed = 11, range = 6, sound = "cast" } end

return {
  warrior = { chain = { { seconds = 0.4, effect = "slash", sound = "swing", action = slash } } },
  archer = { chain = { { seconds = 0.45, action = arrow } } },
  mystic = { chain = { { seconds = 0.6, action = talisman } } },
}
