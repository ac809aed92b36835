-- The Hollow Stair. Its plates, gates and blocks are base's props, set up in the map; this is the story round them.

local story = import("scripts/story.lua")
local road = quest("road")

function scripts.enterCave(cave, player)
  -- In case the blocks were left plugging a passage, with the bell on the far side.
  if #cave:players() == 1 then
    for _, block in ipairs { cave:find("west_block"), cave:find("east_block") } do block:place(block:home()) end
  end
  if road:step() == "grotto" and player:once("sawCave") then
    player:say(story.xiaoman(), "It was built so nobody could climb it alone. Grandpa Shen uses a sack of rice.")
  end
end

function scripts.escapeCave(_, player)
  player:warp("bamboo", "from_cave")
end

function scripts.winch(self, player)
  world.vars.innerGateOpen = true
  self:playSound("lever")
  player:say(nil, "The winch shrieks. Far off a gate goes up, and close by the whole ceiling unfolds.")
  self:summon("bat", 5)
  road:advance("grotto")
  return false
end

-- Plays a cutscene when all the plates are down. One of them is always under a player, so a scene that is cut
-- short plays again when they next step on it.
local function whenWeighed(step, plates, scene)
  observe(function()
    if road:step() ~= step or story.count(table.unpack(plates)) < #plates then return end
    local player = world:map("cave"):players()[1]
    if player then startScene(scene, player, { party = "all" }) end
  end)
end

whenWeighed("plates", { "west_plate", "east_plate" }, "springGateOpens")

function scripts.springGateOpens(_, party)
  if road:step() ~= "plates" then return end
  party.camera:moveTo(12, 20, 1.2)
  world.vars.springGateOpen = true
  party.starter:addCompanion("xiaoman")
  road:advance("plates")
  checkpoint()
  wait(0.8)
  party:say(story.xiaoman(party), "There! I'm at least as good as a sack of rice.", { face = "happy" })
end

function scripts.springLever(_, party)
  if road:step() ~= "lever" then return end
  party:hear("lever")
  world.vars.chasmGateOpen = true
  party.camera:moveTo(9, 11.5, 1.2)
  party:say(nil, "Under the water, an iron collar is bolted round the spring. A chain runs up into the rock.")
  party:say(story.xiaoman(party), "That's where the whole river starts. Why would you need to tie up a puddle?")
  party.camera:shake(0.8, 0.6)
  party:hear("gate")
  world:object("cave", "spring_chain"):setSprite("props/spring_chain_taut_flat")
  party:say(nil, "Far above, something turns over in its sleep. The chain draws tight.")
  story.cutTo(party, "cave", 24.5, 29)
  road:advance("lever")
  checkpoint()
  wait(1.2)
end

whenWeighed("bridge", { "plate_nw", "plate_ne", "plate_sw", "plate_se" }, "bridgeRises")

function scripts.bridgeRises(_, party)
  if road:step() ~= "bridge" then return end
  local cave = world:map("cave")
  party.camera:moveTo(35, 18, 1.5)
  party.camera:shake(2, 0.7)
  for y = 20, 15, -1 do
    for plank, x in ipairs { 34, 35 } do
      cave:setTile("bridge", x, y, plank)
      cave:setTile("collision", x, y, 0)
    end
    party:hear("push")
    wait(0.35)
  end
  party.camera:moveTo(35, 10, 1)
  party:say(story.xiaoman(party), "Stone soldiers. You can't dent them until they've swung. Then they're all cracks.")
  party.starter:addCompanion("xiaoman")
  road:advance("bridge")
end

-- The treasury's gate is open only while its plate is held, until this is pulled from inside.
function scripts.treasuryLever(self, player)
  world.vars.treasuryOpen = true
  self:playSound("lever")
  player:notify("The gate locks open.")
  player:addCompanion("xiaoman")
  return false
end

story.uncoverWhen("cave", "pool_chest", function()
  return story.count("sankFloat1", "sankFloat2", "sankFloat3") == 3
end)

observe(function()
  local chain = world.vars.ending == "free" and "collar" or road:reached("bridge") and "chain_taut" or "chain"
  world:object("cave", "spring_chain"):setSprite("props/spring_" .. chain .. "_flat")
end)

story.showOn("cave", "winch", "innerGateOpen", "props/lever_on")
story.showOn("cave", "spring_lever", "chasmGateOpen", "props/lever_on")
story.showOn("cave", "treasury_lever", "treasuryOpen", "props/lever_on")
