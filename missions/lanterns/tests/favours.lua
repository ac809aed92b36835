-- What each side quest and the trials pay changes a fight, for a friend who came later too.
local band = require("support.band").new()

local function order(line, ...)
  local reply, ok = tryConsole(line:format(...))
  assert(ok, reply)
  return reply
end

local ann = band:add("Ann", { role = "warrior" })
order("warp Ann trials")
for _, tool in ipairs { "mourners_lantern", "hand_bell", "swallow_kite" } do order("give Ann %s 1", tool) end
order("eval defineMonster('dummy', { like = 'clay_guard', stats = { maxHp = 999, speed = 0 }, attacks = {} })")
order("eval world:map('trials'):spawn { name = 'dummy', x = 21.5, y = 12.5, monster = 'dummy' }")
local function onDummy(call) return tonumber(order("eval world:object('trials', 'dummy'):%s", call)) end
assert(ann:walkTo(21.5, 14.5))
ann:face("n")

local function effectsOfTools()
  wait(5)
  order("eval world:player('Ann'):addBuff('poison')")
  ann:use("mourners_lantern")
  local slowed, poisoned = onDummy("stacks('slow')"), ann:me().buffs.poison
  wait(0.4)
  ann:cast("cleave")
  wait(0.4)
  local before = ann:panel("hotbar")[1].at
  ann:use("hand_bell")
  local hastened = before - ann:panel("hotbar")[1].at
  wait(0.4)
  ann:use("swallow_kite")
  wait(0.6)
  return ("%d %s %.0f %d"):format(slowed, poisoned, hastened, onDummy("stacks('exposed')"))
end
assert(effectsOfTools() == "0 1 0 0")
for _, quest in ipairs { "kite", "moonwort", "poem", "hens", "axe", "pearl" } do
  order("eval local q = quest(%q) q:start() q:advance(q:step(), 'done')", quest)
end
assert(effectsOfTools() == "1 nil 1 1", "the lantern slows and cures, the bell hastens, and the kite exposes")

local function isShieldedByLantern()
  wait(1.5)
  ann:attack()
  order("eval world:player('Ann'):removeBuff('shield')")
  ann:use("mourners_lantern")
  return ann:me().buffs.shield ~= nil
end
assert(not isShieldedByLantern())
order("eval quest('deserter'):start() quest('deserter'):advance('washing', 'done')")
assert(isShieldedByLantern() and not isShieldedByLantern(), "it shields, but not again at once")

local bob = band:add("Bob", { role = "mystic" })
order("give Bob diploma 1")
order("warp Bob trials")
assert(bob:walkTo(21.5, 14.5))
bob:face("n")
for _, lesson in ipairs {
  { "chais_notches", "timber", "stacks('cracked')" }, { "rain_word", "cloudburst", "stacks('wet')" },
  { "hen_call", "soup" }, { "diploma", "lions_roar", "stacks('exposed')" },
} do
  wait(3)
  order("eval world:object('trials', 'dummy'):face(%q)", lesson[2] == "timber" and "s" or "n")
  local before = onDummy("stat('hp')")
  bob:use(lesson[1])
  bob:cast(lesson[2])
  wait(0.4)
  assert(onDummy("stat('hp')") < before - 8, lesson[2] .. " does not hurt")
  assert(not lesson[3] or onDummy(lesson[3]) == 1, lesson[2] .. " leaves no mark")
end

for _, prize in ipairs { "dream_slippers", "mossy_mane", "gong_beater" } do
  order("give Ann %s 1", prize)
  ann:equip(prize)
end
order("eval world:object('trials', 'dummy'):place(21.5, 13)")
ann:face("s")
local before = onDummy("stat('hp')")
order("eval world:player('Ann'):emit('charged')")
assert(onDummy("stat('hp')") < before, "the beater strikes behind her")
order("eval world:player('Ann'):emit('timedDodge', { attacker = world:object('trials', 'dummy') })")
assert(onDummy("stacks('stun')") == 1)
order("eval world:player('Ann'):emit('stagger', { target = world:object('trials', 'dummy'), broke = true })")
assert(ann:me().buffs.counter)
