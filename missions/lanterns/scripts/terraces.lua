-- The Wind Terraces, island by island. The winds are in winds.lua, and two parts in needles.lua and roc.lua. All
-- progress is in variables, which the main quest only watches, so a game that is past the terraces can still play them.

local kite = import("scripts/kite.lua")
local story = import("scripts/story.lua")
local winds = import("scripts/winds.lua")

local RESPAWN = 600

defineMonster("jade_warden", {
  like = "clay_guard", name = "Terrace warden", stats = { maxHp = 300, attack = 42 }, xp = 30, drops = { gold = 12 },
  respawn = RESPAWN, leash = 11,
})
defineMonster("storm_crow", {
  like = "crow_priest", stats = { maxHp = 240, attack = 33 }, xp = 30, drops = { gold = 12, spirit_dust = 0.5 },
  respawn = RESPAWN, leash = 11, flies = true,
})
defineMonster("cliff_hornet", {
  like = "hornet", stats = { maxHp = 50, attack = 16 }, xp = 4, respawn = RESPAWN, leash = 9,
})
defineMonster("thunder_ox", {
  like = "iron_ox", stats = { maxHp = 260, attack = 39 }, xp = 40, drops = { gold = 16 }, leash = 10, roam = 0,
})

function scripts.enterTerraces(_, player)
  story.bringXiaoman(player)
  if not world.vars.foundKite and player:once("sawTerraces") then
    player:say(story.xiaoman(), "Someone has left out most of the ground. Is that his old shop?")
  end
end

-- The kite maker's yard.

function scripts.theMarshal(marshal, party)
  local xiaoman = story.xiaoman(party)
  party:cutscene(function()
    party.camera:attach(marshal)
    party:say(nil, "A swallow of silk and bamboo, as wide as a door, tugs at its peg. There is a label.")
    party:say(nil, "THE MARSHAL. Will lift one monk. I saw the whole valley from him, and had to go and sit down.")
    party:say(xiaoman, "For thirty years?", { face = "surprised" })
    marshal:playSound("whirl")
    local x, y = party.starter:position()
    marshal:setSprite("props/swallow_kite")
    marshal:flyTo(x, y, 4)
    marshal:setState("hidden")
    if party.starter:count("swallow_kite") == 0 then party.starter:give("swallow_kite") end
    for _, player in ipairs(party:players()) do player:holdTool("swallow_kite") end
    party.camera:moveTo(27, 71.5, 1.5)
    party:say(xiaoman, "Where a pinwheel spins, there's a wind to ride. Where it doesn't, throw him at something.")
    party:say(xiaoman, "I'll hold your ankles. I'm not frightened. Foxes are practically birds.", { face = "sad" })
  end)
  world.vars.foundKite = true
  party:banner("The swallow kite", "Throw it with the tool key")
end

-- The stepping stones.

function scripts.openSluice(self, player)
  world.vars.sluiceOpen = true
  self:playSound("lever")
  story.announce(self, "The sluice opens, and all three winds blow by themselves.")
  player:addCompanion("xiaoman")
  return false
end

story.showOn("terraces", "sluice", "sluiceOpen", "props/lever_on")

-- The winches, from which the vanes cannot be seen.

local POINTS = { n = "North", e = "East", s = "South", w = "West" }

local function pointing(vane)
  return { POINTS[winds.wayOf(world:object("terraces", vane))] }
end

local function callOutVanes(player)
  local course = winds.course(world:object("terraces", "maze_perch"))
  if course[#course].lands and course[#course].way == "w" then
    return player:notify("Xiaoman: That's it! It goes all the way over! Don't touch anything!")
  end
  player:notify {
    "Xiaoman: Red points {red}, blue points {blue}, and gold points {gold}!",
    red = pointing("red_vane"), blue = pointing("blue_vane"), gold = pointing("gold_vane"),
  }
end

function scripts.vaneWinch(self, player)
  if world.vars.vanesTied then return player:notify("It is tied fast.") end
  winds.turn(self.name)
  self:playSound("lever")
  local xiaoman = world:companion("xiaoman")
  if xiaoman and xiaoman:distanceTo(world:object("terraces", "lookout_plate")) < 1 then return callOutVanes(player) end
  player:notify { "{winch} turns. Far to the west, something creaks.", winch = { self.properties.title } }
end

for _, name in ipairs { "crane_winch", "carp_winch", "tiger_winch" } do
  observe(function() world:object("terraces", name):setSprite(("props/%s_%d"):format(name, world.vars[name] or 0)) end)
end

function scripts.tieVanes(self, player)
  world.vars.vanesTied = true
  self:playSound("lever")
  story.announce(self, "The vanes lock. The wind from the winches now blows for everyone.")
  player:addCompanion("xiaoman")
  return false
end

story.showOn("terraces", "vane_tie", "vanesTied", "props/lever_on")

-- The court, whose healer sits where no blow can get at it.

defineMonster("court_warden", {
  like = "jade_warden",
  triggers = { { event = "death", action = function(self) world.vars[self.name] = true end } },
})
defineMonster("old_ginseng", { like = "ginseng", stats = { maxHp = 110, attack = 8 }, xp = 30, roam = 0 })

function scripts.mendFromAfar(self)
  wait(1)
  local x, y = self:position()
  local _, homeY = self:home()
  if self:isDown() or y > homeY + 1 then return end
  for _, ally in ipairs(self:allies(14)) do
    if ally:stat("hp") < ally:stat("maxHp") then
      self:map():cue("effect", { name = "aura_mend", on = self.name, x = x, y = y, seconds = 1 })
      ally:heal(ally:stat("maxHp") // 5)
      ally:showEffect("heal")
    end
  end
end

observe(function()
  if story.count("court_warden_1", "court_warden_2") == 2 then world.vars.courtCleared = true end
end)

-- The kiln: the kite carries the lantern's fire to where the lantern cannot go.

kite.catches.skyLamp = kite.REACH

function scripts.skyLamp(self, player)
  if world.vars[self.name] then return player:notify("It tugs at its cord.") end
  if not world:object("terraces", "kiln_torch"):isBurning() then
    return player:notify("The kite could carry a flame out to it, if the torch were burning.")
  end
  player:showEffect("fire")
  if not kite.reachFor(player, self) then return end
  world.vars[self.name] = true
  self:showEffect("fire")
  self:playSound("fire")
end

story.showOn("terraces", "west_lamp", "west_lamp", "props/sky_lamp_lit")
story.showOn("terraces", "east_lamp", "east_lamp", "props/sky_lamp_lit")

observe(function()
  if story.count("west_lamp", "east_lamp") == 2 then world.vars.lampsAloft = true end
end)
