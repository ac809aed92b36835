-- Every twist is fought under for a while, does something that can be seen, and leaves nothing behind.
local band = require("support.band").new()
local trials = require "support.trials"

local ann = band:add("Ann", { role = "warrior" })
band:skipTo("done", "bamboo", 0)
trials.outfit(band, ann)
trials.order("eval world:removeCompanion('xiaoman')")
trials.enter(band, ann)

local function patches()
  local count = 0
  for _, entity in ipairs(ann:entities()) do
    if entity.sprite:find("_flat") or entity.sprite:find("grass") then count = count + 1 end
  end
  return count
end

local function isDark()
  return (((ann:panel("mood") or {}).trials or {}).dark or 0) > 0.5
end

local function forFoes(call)
  return trials.order("eval for _, foe in ipairs(world:player('Ann'):foes(30)) do %s end", call)
end

trials.order("eval TWISTS = import('scripts/trial_twists.lua').TWISTS ALL = { table.unpack(TWISTS) }")
for number = 1, tonumber(trials.order("eval #ALL")) do
  trials.order("eval for i = 1, #ALL do TWISTS[i] = setmetatable({}, { __index = ALL[%d] }) end", number)
  trials.strikeGong(band)
  trials.begin(band)
  local name, before = ann:hud("trial").texts[2], ann:me()
  forFoes("foe:addBuff('stun', { seconds = 60 })")
  trials.order("eval world:player('Ann'):foes(30)[1]:damage(9999)")
  ann:cues()
  local warned, laid = false, patches() > 10
  for _ = 1, 24 do
    wait(0.5)
    for _, cue in ipairs(ann:cues()) do warned = warned or cue.name == "effect" and cue.data.name == "warn" end
    forFoes("foe:addBuff('stun', { seconds = 60 })")
  end
  local isBuffed = forFoes("print(foe:stacks('fleet') + foe:stacks('porcelain'))"):find("1")
  assert(warned or isBuffed or isDark() or ann:me().x ~= before.x or ann:me().y ~= before.y, name .. " does nothing")
  assert(not laid or patches() > 10, name .. " has used up its ground")

  trials.order("warp Ann bamboo from_trials")
  wait(0.5)
  trials.enter(band, ann)
  assert(patches() == 0 and not (isDark() or trials.foes(ann)[1] or ann:me().buffs.porcelain), name .. " lingers")
end
