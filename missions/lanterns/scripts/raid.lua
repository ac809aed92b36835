-- The imps' raid on Reedwater, and where the villagers shelter from it.

local story = import("scripts/story.lua")
local road = quest("road")

local raid = {}

local RAIDERS = 6

-- The smith does not run.
local SHELTERS = {
  stallkeeper = { x = 17.5, y = 14.5, says = "I can see them from here. The fat one has eaten the scales!" },
  herbalist = { x = 16.5, y = 13.5, says = "My pulse is a hundred and forty. Isn't that interesting? Help." },
  child = { x = 12.5, y = 14.5, says = "I'm not hiding. I'm looking after Widow Pang." },
  farmer = { x = 8.5, y = 36.5, says = "I'm not moving! They'll have to go through me, and I'm very gristly!" },
  guard = { x = 30.5, y = 10.5, says = "I'm guarding the gate! Someone has to! From behind this post!" },
}

local function villager(name)
  return world:object("village", name)
end

local function flee(name)
  local runner, shelter = villager(name), SHELTERS[name]
  runner:emote("surprise", 0.8)
  story.run(runner, shelter.x, shelter.y)
  runner:face("s")
  runner:setPose("kneel")
end

---Waits. What a villager says in place of all else, while the imps are about.
---@param speaker Object
---@param player Player
---@return boolean cowered
function raid.cowers(speaker, player)
  if road:step() ~= "raid" then return false end
  speaker:emote("sweat")
  player:say(speaker, SHELTERS[speaker.name].says, { face = "surprised" })
  return true
end

local function isAt(object, x, y)
  local atX, atY = object:position()
  return math.abs(atX - x) + math.abs(atY - y) < 0.5
end

-- The step alone says who shelters, so this holds after a restart too.
observe(function()
  for name, shelter in pairs(SHELTERS) do
    local shelters = road:step() == "raid" or road:step() == "gate" and name == "guard"
    if shelters or isAt(villager(name), shelter.x, shelter.y) then
      villager(name):startTask(function(self)
        self:setPose("stand")
        if shelters then return flee(name) end
        story.run(self, self:home())
        self:face(self.properties.facing)
      end, { upkeep = true })
    end
  end
end)

---Doudou's `auto`.
function scripts.play(self)
  if road:step() == "raid" then wait(1) else self:wander(2) end
end

-- Stand-ins, since a monster is hard to direct. Each ends where the real one begins.
local function overTheWall(number)
  local raider = villager("raider_" .. number)
  local side = number % 2 == 0 and -1 or 1
  local imp = story.extra("village", "bamboo_imp", 28 + side * 2, 5.5)
  imp:setSpeed(7)
  wait(number * 0.25)
  imp:setPose("hop", 0.4)
  imp:flyTo(28 + side * 3.5, 9.5, 9)
  imp:showEffect("dust")
  imp:walkTo(raider:home())
  imp:remove()
  raider:setState("normal")
end

local function panic(party)
  local pang, tian = villager("stallkeeper"), villager("farmer")
  party.camera:moveTo(27, 22.5, 2)
  pang:react("hop", 2)
  party:say(pang, "Imps! They came over the wall! That one's got my turnips!", { face = "angry" })
  atOnce(
    function() party.camera:moveTo(20, 18, 2.2) end,
    function() flee("stallkeeper") end,
    function() flee("herbalist") end,
    function() flee("child") end)
  story.cutTo(party, "village", 12, 36)
  flee("farmer")
  party:say(tian, "Not the seedlings! Spit on me, if you have to spit!", { face = "angry" })
end

function scripts.impsRaid(guard, party)
  party.starter:take("pass")
  party:cutscene(function()
    story.cutTo(party, "village", 28, 10, function() story.lineUp(party, 28.5, 12.5) end)
    guard:face(party.starter)
    guard:react("hop")
    party:say(guard, "A pass! A real one! Six years I've stood here, and nobody's ever had one.", { face = "happy" })
    guard:walkTo(28, 9.8)
    guard:face("s")
    party:say(guard, "Nothing gets through this gate without one, you know. Nothing at all.", { face = "happy" })
    party:hear("bell")
    local parts = { function()
      wait(1)
      story.allFace(party, "n", "surprise")
      wait(1.2)
      panic(party)
    end }
    for number = 1, RAIDERS do parts[#parts + 1] = function() overTheWall(number) end end
    atOnce(table.unpack(parts))
    story.cutTo(party, "village", 27, 11)
    party:say(guard, "Over the wall. There's no rule about over.", { face = "surprised" })
    flee("guard")
  end)
  road:advance("pass")
end

defineMonster("raider", {
  name = "Bamboo imp", sprite = "bamboo_imp", stats = { maxHp = 36, attack = 6 }, xp = 5, drops = { gold = 3 },
  keepAway = 2.5, leash = 9,
  attacks = { { sprite = "props/spit", range = 5, speed = 6, windup = 0.7, cooldown = 2.2 } },
  triggers = { { event = "death", action = function(self) world.vars[self.name] = true end } },
})

function scripts.gateOpens(guard, party)
  local xiaoman = story.xiaoman(party)
  party:cutscene(function()
    story.cutTo(party, "village", 28, 10, function() story.lineUp(party, 28.5, 12.5) end)
    guard:setPose("stand")
    guard:walkTo(guard:home())
    party:say(guard, "Are they gone? I was just about to be very brave.")
    guard:face(xiaoman)
    guard:emote("question")
    party:say(guard, "Rule Two: no spirits through the gate. Miss, are you a spirit?")
    xiaoman:emote("sweat")
    xiaoman:react("shake")
    party:say(xiaoman, "No.", { face = "happy" })
    guard:react("nod")
    party:say(guard, "That's all in order, then.", { face = "happy" })
    guard:face("n")
    party.camera:moveTo(28, 8, 1)
  end)
  world.vars.mountainGateOpen = true
  road:advance("gate")
  -- Gates follow what has taken hold, so this lets the party watch it open.
  checkpoint()
  wait(0.8)
  guard:face("s")
  party:say(guard, "Rest at every wayside shrine. If the worst happens, that's where you'll wake up.")
end

return raid
