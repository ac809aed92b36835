-- The Wind Terraces by input alone. A band rests on each island, since no bot finds its way back by the winds.
local hero = require "support.hero"
local talk = require "support.talk"
local ways = require "support.ways"

local steps = {}

local LAST_WEAPON = { warrior = "jade_sword", archer = "horn_bow", mystic = "star_staff" }

local function find(bot, name)
  for _, entity in ipairs(bot:entities()) do
    if entity.name == name then return entity end
  end
end

local function aimTool(bot, tool, target)
  local me = bot:me()
  bot:hold()
  bot:aim(ways.direction(target.x - me.x, target.y - me.y))
  wait(0.07)
  bot:use(tool)
  bot:aim()
end

local function throwAt(band, bot, name)
  aimTool(bot, "swallow_kite", assert(find(bot, name), name .. " is not in view"))
  wait(2)
  band:listen()
end

local function go(band, x, y)
  band:go { map = "terraces", x = x + 0.5, y = y + 0.5 }
end

-- Close behind one another, or the first stands idle among whatever waits there.
local function ride(band, perch, riders)
  for _, bot in ipairs(riders or band.bots) do
    assert(bot:walkTo(perch))
    bot:interact()
    if bot:dialogue() then
      band:listen { 3 }
      band:use(perch, nil, bot)
    end
  end
  band:listen()
end

local function others(band)
  return { table.unpack(band.bots, 2) }
end

-- A friend's job if there is one, and otherwise Xiaoman's.
local function man(band, plate)
  local friend = band.bots[2]
  if not friend then
    band:use(plate)
    return wait(3)
  end
  local spot = find(friend, plate)
  assert(friend:walkTo(spot.x, spot.y))
  wait(0.5)
end

function hero.tactics.terraces(bot, me, foe)
  local healer = find(bot, "court_ginseng")
  local catch = foe.boss and foe.sprite == "roc" and foe.pose ~= "hurt" and foe
      or healer and healer.y < 38 and me.y < 55 and me.x > 28 and healer
  if not catch then return false end
  local stand = catch == foe and foe or { x = 40.5, y = 39.5 }
  if hero.distance(me, stand) > (catch == foe and 6.5 or 1) then
    bot:hold(ways.toward(bot, me, stand))
  else
    aimTool(bot, "swallow_kite", catch)
  end
  return true
end

function steps.marshal(band)
  band:go { map = "cliffs", x = 17.5, y = 22.5 }
  band:shop("hermit", function(role)
    return { { "potion", 3 }, { LAST_WEAPON[role], 1 }, { "scale_armour", 1 }, { "big_potion", 4 } }
  end)
  band:rest("cliffs", 21, 24, "hut_shrine")
  band:rest("terraces", 5, 72, "yard_shrine")
  band:pursue("road")
end

local function turnFirstVane(band)
  go(band, 53, 72)
  assert(band.leader:walkTo(53.5, 71.5))
  throwAt(band, band.leader, "first_vane")
end

local function crossGuardroom(band, seesIslet)
  go(band, 22, 72)
  ride(band, "yard_perch")
  for _, bot in ipairs(band.bots) do band:use("guardroom_shrine", nil, bot) end
  turnFirstVane(band)
  if seesIslet then
    ride(band, "guardroom_perch", { band.leader })
    band:use("islet_chest")
    ride(band, "islet_back", { band.leader })
  end
  turnFirstVane(band)
  ride(band, "guardroom_perch")
  assert(band.leader:me().x > 65, "the vane is wrong")
end

function steps.stones(band, plan)
  crossGuardroom(band, plan and plan.sideQuests)
  band:rest("terraces", 69, 70, "steps_shrine")
  go(band, 76, 72)
  man(band, "low_plate")
  ride(band, "low_perch", { band.leader })
  assert(band.leader:walkTo(83.5, 73.5))
  throwAt(band, band.leader, band.bots[2] and band.bots[2].name or "xiaoman")
  man(band, "middle_plate")
  ride(band, "middle_perch", { band.leader })
  band:use("sluice")
  for _, bot in ipairs(others(band)) do
    if bot:me().x < 80 then ride(band, "low_perch", { bot }) end
  end
  ride(band, "middle_perch", others(band))
end

local function reachWinches(band)
  if band.leader:me().y < 55 then return end
  ride(band, "high_perch")
  for _, bot in ipairs(band.bots) do band:use("winches_shrine", nil, bot) end
  go(band, 72, 46)
  man(band, "lookout_plate")
end

function steps.vanes(band)
  reachWinches(band)
  assert(band.leader:walkTo(82.5, 47.5) and band.leader:walkTo(93.5, 41.5))
  for _, winch in ipairs { "tiger_winch", "tiger_winch", "carp_winch", "crane_winch" } do band:use(winch) end
  ride(band, "maze_perch", { band.leader })
  band:use("vane_tie")
  for _, bot in ipairs(others(band)) do assert(bot:walkTo(86.5, 43.5)) end
  ride(band, "maze_perch", others(band))
end

function steps.court(band)
  band:rest("terraces", 50, 46, "court_shrine")
  -- A warden may have been drawn off to where the band does not notice it.
  for _ = 1, 6 do
    go(band, 40, 41)
    local warden = find(band.leader, "court_warden_1") or find(band.leader, "court_warden_2")
    if band:step("road") ~= "court" then break end
    if warden then go(band, warden.x // 1, warden.y // 1) end
  end
end

-- Where to stand, and the post to throw at from there; or, with no post, to ring.
local NEEDLES = {
  { 52, 41, "first" }, { 53, 35, "gong" }, { 61, 35 }, { 61, 35, "blue" }, { 68, 34, "red" }, { 69, 29, "far" },
  { 76, 28 }, { 76, 28, "high" }, { 75, 23, "middle" }, { 67, 23, "late" }, { 59, 23 }, { 59, 23, "last" },
}

-- The leader crosses, and the others wait for the wind in the court.
function steps.needles(band)
  local bot = band.leader
  go(band, 51, 43)
  for _, move in ipairs(NEEDLES) do
    assert(bot:walkTo(move[1] + 0.5, move[2] + 0.5))
    if move[3] then
      local post = move[3] .. "_post"
      talk.waitFor(post .. " to rise", function() return not find(bot, post).sprite:find("down") end)
      throwAt(band, bot, post)
      assert(hero.distance(bot:me(), find(bot, post)) < 2, "no way to " .. post)
    else
      bot:use("hand_bell")
      wait(0.5)
    end
  end
  for _ = 1, 300 do
    if hero.act(band.heroes[1], { map = "terraces", x = 50.5, y = 19.5 }, 1, band.tally) then break end
    wait(0.133)
  end
  bot:hold()
  band:use("shutters")
  ride(band, "needles_back", { bot })
end

function steps.kiln(band)
  local bearer, thrower = band.bots[2] or band.leader, band.leader
  go(band, 30, 46)
  ride(band, "court_perch")
  go(band, 9, 47)
  go(band, 15, 41)
  for _, lamp in ipairs { { "west_lamp", 8.5 }, { "east_lamp", 16.5 } } do
    assert(bearer:walkTo(12.5, 42.5))
    bearer:use("mourners_lantern")
    wait(0.5)
    assert(thrower:walkTo(lamp[2], 39.5))
    throwAt(band, thrower, lamp[1])
  end
end

function steps.nest(band)
  if band.leader:me().y > 32 then
    go(band, 12, 40)
    ride(band, "kiln_perch")
  end
  band:rest("terraces", 11, 22, "nest_shrine")
  band:rest("terraces", 11, 21, "offerings")
  go(band, 31, 10)
  band:use("egg")
end

function steps.roc(band)
  band:follow("road")
  wait(1)
  band:listen()
end

function steps.beacons(band)
  if band.leader:me().map == "terraces" then
    go(band, 34, 11)
    for _, bot in ipairs(band.bots) do band:use("mother", nil, bot) end
  end
  local beacons = { { 43, 28, "west_beacon" }, { 55, 25, "east_beacon" }, { 54, 37, "south_beacon" } }
  for i = #beacons, 1, -1 do band:go { map = "cliffs", x = beacons[i][1], y = beacons[i][2] } end
  band:use("west_beacon")
  wait(13)
  for i = 2, 3 do band:visit("cliffs", table.unpack(beacons[i])) end
  assert(band:step("road") == "beacons", "the first had blown out")
  -- A wolf that has come back can cost them the race.
  for _, i in ipairs { 2, 1, 2, 3, 2, 1, 2, 3 } do
    if band:step("road") == "beacons" then band:visit("cliffs", table.unpack(beacons[i])) end
  end
end

-- Not steps: the test of the terraces uses them too.
steps.reachWinches, steps.throwAt = reachWinches, throwAt

return steps
