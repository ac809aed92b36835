local rules = require "rules"
local case, run, same, await = rules.case, rules.run, rules.same, rules.await

local ann, bob = rules.joinBoth()
local LION = "world:object('lair', 'lion')"

local function wounds() return run("return %s:stat('maxHp') - %s:stat('hp')", LION, LION) end
local function monsters() return run "return #world:map('lair'):near(12, 4, 20, 'monster')" end
local function line(bot) return await(5, function() return bot:dialogue() end).text end

local function fightToSecondPhase()
  run "ann:warp('lair', 12.5, 4.5) bob:warp('lair', 12.5, 6.5) ann:restore() bob:restore()"
  await(3, function() return run("return %s:stat('maxHp')", LION) == 300 end)
  run("%s:damage(200, ann)", LION)
  await(4, function() return monsters() == 3 end)
end

case("a boss shows its health, warns of its blows, and has phases", function()
  fightToSecondPhase()
  await(1, function() return bob:panel("boss") and bob:panel("boss").health < 0.5 end)
  same(bob:panel("boss").name, "Stone lion")
  same(bob:panel("music").name, "music/boss")
  same(run("return %s:stacks('haste')", LION), 1)
  await(5, function()
    for _, cue in ipairs(ann:cues()) do
      if cue.data.name == "warn" and cue.data.radius == 1.5 then return true end
    end
  end)
end)

case("it fights on while one stands, and starts afresh after a wipe", function()
  run "ann:damage(999)"
  wait(2)
  same(wounds(), 200)
  run "bob:damage(999)"
  same(wounds() .. " " .. monsters(), "0 1")
  await(6, function() return ann:me().map == "camp" and bob:me().map == "camp" end)
  same(bob:panel("boss"), nil)
  same(bob:panel("music"), nil)
  wait(2)
end)

case("it starts afresh after an empty map, and after a restart", function()
  fightToSecondPhase()
  run "ann:warp('camp')"
  bob:leave()
  bob = assert(join("Bob"))
  same(wounds() .. " " .. monsters(), "0 1")
  fightToSecondPhase()
  ann, bob = rules.restart()
  same(wounds() .. " " .. monsters(), "0 1")
end)

case("its scene is owed until it takes hold, and from a checkpoint on", function()
  run("%s:damage(999, ann)", LION)
  same(line(bob), "I yield.")
  ann, bob = rules.restart()
  same(line(ann), "I yield.")
  same(monsters(), 0)
  ann:answer()
  bob:answer()
  same(line(ann), "Farewell.")
  ann:leave()
  bob:drop()
  ann, bob = rules.restart()
  same(line(ann), "Farewell.")
  ann:answer()
  bob:answer()
  same(run "return world.vars.first .. world.vars.second", 11)
end)

case("it falls once", function()
  ann, bob = rules.restart()
  wait(35)
  same(ann:dialogue(), nil)
  same(rules.sees(ann, "lion"), nil)
  same(bob:me().xp, 10)
end)
