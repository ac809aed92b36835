-- The founder's tomb, room by room. Each room keeps its own variable, and the quest follows those, so the tomb can be
-- played at any step. Its torches, oil, plates and gates are base's props. The last two rooms are in
-- shadow_bridges.lua and shadow.lua.

local lantern = import("scripts/lantern.lua")
local story = import("scripts/story.lua")

local function find(name)
  return world:object("tomb", name)
end

-- Or she would be left on her plate, rooms behind.
local function relieveXiaoman(player)
  if player and world:hasCompanion("xiaoman") then player:addCompanion("xiaoman") end
end

function scripts.enterTomb(_, player)
  story.bringXiaoman(player)
  if not world.vars.tombLantern and player:once("sawTomb") then
    player:say(story.xiaoman(), "It's a nicer burrow than mine. Is that somebody crying, off to the east?")
  end
end

function scripts.escapeTomb(_, player)
  player:warp("marsh", "from_tomb")
end

-- The murals, each painted over an older one.

local MURALS = {
  rock_mural = {
    "GU THE FIRST STRIKES THE ROCK, AND WATER COMES. The plaster is very thick.",
    "Under the plaster, a man kneels in the dust. A tall lady is handing him a cup.",
  },
  feast_mural = {
    "GU THE FIRST SLEEPS SOUNDLY AFTER THE FEAST. He is painted wide awake.",
    "Under the plaster, a man climbs a mountain by night with something heavy. His shadow is hanging back.",
  },
  gulf_mural = {
    "GU THE FIRST STANDS IN THE FULL LIGHT OF NOON. There is nothing at all behind him.",
    "Under the plaster, a man sits on the floor with a pair of shears. He has been sitting there for some time.",
  },
}

function scripts.mural(self, player)
  player:say(nil, MURALS[self.name][world.vars[self.name] and 2 or 1])
end

lantern.answer("mural", function(self, bearer)
  if world.vars[self.name] then return end
  world.vars[self.name] = true
  self:showEffect("poof")
  bearer:notify(MURALS[self.name][2])
end)

story.showOn("tomb", "rock_mural", "rock_mural", "props/mural_rock_bare")
story.showOn("tomb", "feast_mural", "feast_mural", "props/mural_feast_bare")
story.showOn("tomb", "gulf_mural", "gulf_mural", "props/mural_gulf_bare")

-- The chapel.

function scripts.mourner(self, player)
  if not world.vars.tombLantern then return startScene("mournerRelieved", player, { party = "all", object = self }) end
  player:say(self, "I am thinking of taking up being pleased. Try the lantern on the paintings.", { face = "happy" })
end

function scripts.mournerRelieved(mourner, party)
  if world.vars.tombLantern then return end
  local xiaoman = story.xiaoman(party)
  party:cutscene(function()
    party.camera:moveTo(48.5, 59.5, 0.8)
    story.lineUp(party, 47.5, 59.5)
    mourner:emote("sorrow", 3)
    mourner:react("shake")
    party:say(mourner, "Boo hoo. Alas. He was so wise. Boo hoo.", { face = "sad" })
    party:say(xiaoman, "Have you been doing that for three hundred years?", { face = "surprised" })
    mourner:react("nod")
    local prompt = "I am to mourn until somebody comes to hold the lantern. Are you somebody?"
    if party:ask(mourner, prompt, { "We are somebody", "Was he really so wise?" }) == 2 then
      party:say(mourner, "I was baked the day after he died. I am told it was a great loss.")
    end
    party:say(mourner, "Take it. It shows things as they are. That is why he had it buried.")
    find("lantern"):fadeOut()
    if party.starter:count(lantern.ID) == 0 then party.starter:give(lantern.ID) end
    party.starter:showEffect("flare", { radius = 3 })
    party:hear("fire")
    mourner:react("hop")
    party:say(mourner, "There. I have stopped. Oh, that is nice. Mind the other mourners.", { face = "happy" })
    local risings = {}
    for i = 1, 3 do risings[i] = function() find("chapel_shade_" .. i):fadeIn() end end
    atOnce(table.unpack(risings))
    party:say(xiaoman, "Those shadows haven't got anybody in front of them! Shine on them first, then hit!",
      { face = "surprised" })
  end)
  world.vars.tombLantern = true
  party:banner("The mourner's lantern", "Hold it up with the tool key")
end

-- The gallery. Its three lamps are soon out, and the oil takes its time to reach them.

observe(function()
  if world.vars.tombGutters or story.count("west_wick", "middle_wick", "east_wick") < 3 then return end
  world.vars.tombGutters = true
  story.announce(find("middle_wick"), "All three burn together. A gate grinds open to the west.")
end)

-- The lamp beyond the pit, which is in pit.lua.

local function lockSlabs(tomb)
  for y = 35, 44 do
    for x = 4, 10 do
      local locked = tomb:tile("locked", x, y)
      if locked ~= 0 then tomb:setTile("slabs", x, y, locked) end
    end
    tomb:showEffect("dust", 4.5 + y * 3 % 7, y + 0.5)
    wait(0.1)
  end
end

function scripts.farLamp(self, player)
  if world.vars.tombCrossed then return player:notify("It burns steadily.") end
  if player:count(lantern.ID) == 0 then return player:notify("It is cold, and you have nothing to light it with.") end
  world.vars.tombCrossed = true
  relieveXiaoman(player)
  self:playSound("gate")
  self:map():cue("shake", { seconds = 0.8, strength = 0.6 })
  story.announce(self, "The lamp takes. One after another, the false slabs lock into place.")
  lockSlabs(self:map())
end

lantern.answer("farLamp", function(self, bearer) startScene("farLamp", bearer, { object = self }) end)
story.showOn("tomb", "far_lamp", "tombCrossed", "props/brazier_lit")

-- The court. The porter walks toward a light until something stops him, and the plate raises two posts that do.

local WAYS = { n = { 0, -1 }, e = { 1, 0 }, s = { 0, 1 }, w = { -1, 0 } }
local SEAL_X, SEAL_Y = 11.5, 15.5

Object.beckonedBy = false

local function walkToward(porter, lamp)
  local way, x, y = WAYS[lamp.properties.side], porter:position()
  x, y = x // 1 + 0.5, y // 1 + 0.5
  porter:emote("surprise", 0.6)
  while not porter:map():isBlocked(x + way[1], y + way[2]) do
    x, y = x + way[1], y + way[2]
    porter:walkTo(x, y)
  end
  porter.beckonedBy = false
  lamp:setSprite("props/brazier")
  porter:playSound("push")
  if x ~= SEAL_X or y ~= SEAL_Y then return porter:emote("sleep") end
  world.vars.tombPorter = true
  relieveXiaoman(porter:map():players()[1])
  story.announce(porter, "The porter kneels on his seal, and the east gate opens.")
end

local function beckon(lamp)
  local porter = find("porter")
  if world.vars.tombPorter or porter.beckonedBy then return end
  porter.beckonedBy = lamp
  lamp:setSprite("props/brazier_lit")
  porter:startTask(function() walkToward(porter, lamp) end, { temporary = true })
end

function scripts.beckoningLamp(_, player)
  player:notify("A lamp with a thimble of oil in it. The porter is watching it hopefully.")
end

lantern.answer("beckoningLamp", beckon)

observe(function()
  if world.vars.tombPorter then find("porter"):setPose("kneel") end
end)

-- The vigil. Its gate opens in the dark, but each lamp keeps something asleep, and shades are fought by lamplight.

local SLEEPERS = {
  vigil_nw = { shade = 3 }, vigil_ne = { tomb_guard = 2 },
  vigil_sw = { hopper = 1, ginseng = 1 }, vigil_se = { tomb_guard = 1, shade = 2 },
}
local VIGIL_LAMPS = { "vigil_nw", "vigil_ne", "vigil_sw", "vigil_se" }
local KINDS_OF_SLEEPER = { "tomb_guard", "hopper", "ginseng", "shade" }

defineMonster("tomb_guard", {
  like = "clay_guard", name = "Tomb guard", stats = { maxHp = 110, attack = 22 }, respawn = 300, leash = 12,
})

-- By lamp, how many of its sleepers walk. A restart loses them, and so they wake again.
local walking = {}

local function wakeSleepers(name)
  walking[name] = 0
  local function quiet()
    walking[name] = walking[name] - 1
    if walking[name] == 0 then world.vars[name .. "_quiet"] = true end
  end
  for _, kind in ipairs(KINDS_OF_SLEEPER) do
    for _, sleeper in ipairs(find(name):summon(kind, SLEEPERS[name][kind] or 0)) do
      walking[name] = walking[name] + 1
      sleeper:attach { event = "death", action = quiet }
    end
  end
end

observe(function()
  if world.vars.tombVigil then return end
  local isOver = true
  for _, name in ipairs(VIGIL_LAMPS) do
    local isOut, isQuiet = world.vars[name], world.vars[name .. "_quiet"]
    if isOut and not isQuiet and not walking[name] then wakeSleepers(name) end
    isOver = isOver and isOut and isQuiet
  end
  if not isOver then return end
  world.vars.tombVigil = true
  story.announce(find("vigil_nw"), "It is dark, and it is quiet. The gate opens.")
end)
