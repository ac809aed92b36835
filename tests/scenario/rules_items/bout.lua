-- For tests/builds.lua: Ann among four posts, with Bob beside her, and all that has come of it.
local catalog = import("rules/core/catalog.lua")
local skills = import("rules/combat/skills.lua")

local ann, bob, posts = world:player("Ann"), world:player("Bob"), {}

function stock(kind)
  return table.concat(catalog[kind].ids, " ")
end

function takeBranch(branch, depth)
  ann.vars["base.talents"] = table.concat(ann:nature().role.talents[branch], ",", 1, depth)
end

function wear(id, withTriggers)
  local item = catalog.items:get(id)
  defineItem("worn", { slot = item.slot, stats = item.stats, triggers = withTriggers and item.triggers or nil })
  ann:give("worn")
  ann:equip("worn")
end

function cast(id)
  local skill = catalog.skills:get(id)
  -- One has a long time, to show what hastens it; the next bout need wait for none.
  ann.castReadyAt, skill.cooldown = 0, skill == ann:nature().hotbar[3].skill and 60 or 0
  skills.cast(ann, skill)
end

function startBout(role, setUp)
  for _, object in ipairs(ann:map():objects()) do
    if object.properties.temporary then object:remove() end
  end
  for _, player in ipairs { ann, bob } do
    for _, name in ipairs { "talents", "gear", "buffs", "mp" } do player.vars["base." .. name] = nil end
    player.vars["base.role"], player.vars["base.level"], player.vars["base.hp"] = role, 15, 40
  end
  ann:place(18.5, 7.5)
  bob:place(17.5, 7.5)
  ann:face("e")
  ann:hasten(60)
  setUp()
  for i, x in ipairs { 19.5, 21, 22.5, 24, 25, 26 } do
    posts[i] = ann:map():spawn { x = x, y = 7.5, monster = "post", temporary = true }
  end
end

local function live()
  for _, entry in ipairs(ann:nature().known) do
    ann:restoreMana(100)
    if entry.level <= 4 or entry.skill.id == "lightning" then cast(entry.skill.id) end
  end
  wait(0.1)
  ann:removeBuff("shield")
  ann:drainMana(20)
  ann:damage(ann:stat("hp") - 20, posts[1])
  for _, buff in ipairs { "burn", "stun", "nettle" } do posts[1]:addBuff(buff) end
  for _, event in ipairs { "finisher", "charged", "dodge", "timedDodge", "stagger", "reaction", "combo", "kill" } do
    ann:emit(event, { target = posts[1], partner = bob })
  end
  for _ = 1, 30 do ann:emit("attack", { target = posts[4], damage = 12 }) end
  ann:emit("attack", { target = posts[1], damage = 12, crit = true, move = "finisher" })
  wait(1)
  ann:emit("timedDodge", { attacker = posts[1] })
end

function everythingHappens()
  ann:startTask(live)
end

function endBout()
  local parts = { ("%.1f"):format(math.max(0, skills.describe(ann, ann:nature().hotbar[3].skill.id).ready)) }
  for _, actor in ipairs { ann, bob, table.unpack(posts) } do
    table.insert(parts, ("%d/%d"):format(actor:stat("hp"), actor:stat("mp")))
    for _, id in ipairs(catalog.buffs.ids) do parts[#parts + 1] = actor:stacks(id) > 0 and id or nil end
  end
  return table.concat(parts, " ")
end
