-- Oxygen. It is the stock mana under another name: it runs out on the roof, except beside an air post.

local USED, REFILLED, HOSE_LENGTH = -9, 45, 3

local function isByPost(player)
  local x, y = player:position()
  for _, object in ipairs(player:map():near(x, y, HOSE_LENGTH)) do
    if object.kind == "object" and object.name:find("_air$") then return true end
  end
  return false
end

reviseStat("maxMp", {
  name = "Oxygen", noun = "oxygen", colour = "#5fa8ff",
  regain = function(player)
    -- The credits roll on the roof.
    if player:map().name ~= "hull" or quest("delivery"):isDone() then return REFILLED end
    local isRefilling, left = isByPost(player), player:stat("mp")
    if isRefilling and left < 100 or left < 40 then player:hear(isRefilling and "air" or "gasp") end
    return isRefilling and REFILLED or USED
  end,
})

world:attach {
  event = "drained",
  action = function(player)
    player:restore()
    player:warp("concourse", "from_hull")
    player:notify("Everything goes grey. Your safety line reels you in, like a fish.")
  end,
}
