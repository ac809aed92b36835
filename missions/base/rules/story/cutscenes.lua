-- A cutscene is a stretch of a scene that hides the HUD, and that is hurried through once all who watch it agree.

local mistakes = import("rules/core/mistakes.lua")
local requests = import("rules/core/requests.lua")

local COUNT_SECONDS = 0.1

---@class Cutscene
---@field scene integer
---@field skipping? boolean
---@field skippers table<Player, true>
---@field over? boolean

---The one that they were last shown.
---@type Cutscene|false
Player.watching = false

requests.onAnyTime("skip", function(player)
  if player.watching then player.watching.skippers[player] = true end
end)

local function present(players)
  local found = {}
  for _, player in ipairs(players) do found[#found + 1] = player:exists() and player:inThisScene() and player or nil end
  return found
end

-- Counted again and again, since friends come and go while it plays.
local function countVotes(cutscene, audience)
  local viewers, votes = present(audience()), 0
  for _, player in ipairs(viewers) do votes = votes + (cutscene.skippers[player] and 1 or 0) end
  if not cutscene.skipping and votes > 0 and votes == #viewers then
    cutscene.skipping = true
    hurryScene(true)
  end
  for _, player in ipairs(viewers) do
    player.watching = cutscene
    player:show("cutscene", {
      votes = votes, viewers = #viewers, voted = cutscene.skippers[player], skipping = cutscene.skipping,
    })
  end
end

local function play(audience, action)
  mistakes.expect("what a cutscene plays", action, "action")
  if not inScene() then mistakes.raise("a cutscene is part of a scene: use startScene") end
  local first = present(audience())[1]
  local scene = select(3, inScene())
  -- One within another is part of that.
  if first and first.watching and first.watching.scene == scene then return action() end
  local cutscene = { scene = scene, skippers = {} }
  countVotes(cutscene, audience)
  branchScene(function()
    while not cutscene.over do
      countVotes(cutscene, audience)
      wait(COUNT_SECONDS)
    end
  end)
  local result = action()
  cutscene.over = true
  hurryScene(false)
  for _, player in ipairs(present(audience())) do
    player.watching = false
    player:show("cutscene", nil)
  end
  return result
end

---Waits, in a scene, while `action` plays with no HUD. If they skip it, it still runs to its end, unseen and at once.
---@param action fun(): any
---@return any result what `action` gave
function Player:cutscene(action)
  if select(2, inScene()) then mistakes.raise("in a party scene everyone watches: use party:cutscene") end
  return play(function() return { self } end, action)
end

---As `player:cutscene`. It is skipped only when all who watch have asked.
---@param action fun(): any
---@return any result
function Party:cutscene(action)
  return play(function() return self:players() end, action)
end
