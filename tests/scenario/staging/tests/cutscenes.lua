local rules = require "rules"
local case, run, same, await, sees = rules.case, rules.run, rules.same, rules.await, rules.sees

local ann, bob = rules.joinBoth()

local function line(bot, text)
  return await(40, function() return bot:dialogue() and bot:dialogue().text == text and bot:panel("dialogue") end)
end

local function begin()
  run [[world.vars.verdict, world.vars.fled = nil, nil
        for _, name in ipairs { "elder", "monk" } do
          local actor = world:object("stage", name)
          actor:place(actor:home())
          actor:setGuise(nil)
        end
        startScene("haunting", ann, { party = true })]]
  same(line(ann, "Who goes there?").face, "surprised")
end

local function answerAll(text, choice)
  line(ann, text)
  ann:answer(choice)
  bob:answer(choice)
end

local function finish()
  answerAll("Shall we stay?", 2)
  line(ann, "So be it.")
  same(ann:panel("cutscene"), nil)
  answerAll("So be it.")
  wait(0.5)
  same(run "return world.vars.verdict .. world.vars.fled", 21)
  same(sees(bob, "elder").x .. " " .. sees(bob, "monk").x .. sees(bob, "monk").tint, "16.5 16.5#b4b6c4")
  same(sees(bob, "ghost"), nil)
end

case("actors move side by side while a line is shown, and the scene waits for them all", function()
  begin()
  answerAll("Who goes there?")
  line(ann, "Only I.")
  wait(2)
  assert(sees(ann, "elder").x > 9 and sees(ann, "monk").x > 9)
  same(sees(ann, "ghost").opacity, 1)
  local emote
  for _, cue in ipairs(bob:cues()) do emote = cue.name == "emote" and cue.data or emote end
  same(emote.who .. emote.name, "monksweat")
  answerAll("Only I.")
  await(4, function() return sees(bob, "elder").pose == "hop" end)
  finish()
end)

case("a guise outlasts a restart", function()
  ann, bob = rules.restart()
  same(sees(ann, "monk").tint, "#b4b6c4")
end)

case("it is skipped once all have asked, still asks its question, and ends just the same", function()
  begin()
  ann:command("skip")
  wait(2)
  same(bob:dialogue().text .. bob:panel("cutscene").votes, "Who goes there?1")
  local asked = now()
  bob:command("skip")
  line(ann, "Shall we stay?")
  assert(now() - asked < 1.5)
  finish()
end)

case("nobody waits for the vote of one who has left, and a rollback takes it all back", function()
  begin()
  ann:command("skip")
  bob:leave()
  line(ann, "Shall we stay?")
  ann:leave()
  ann, bob = rules.joinBoth()
  same(sees(bob, "elder").x, 6.5)
  same(sees(bob, "monk").tint, nil)
  same(run "return world.vars.fled", nil)
  begin()
  wait(1)
  same(ann:panel("cutscene").votes, 0)
  ann:command("skip")
  bob:command("skip")
  finish()
end)

case("a friend who watches a story scene from afar has a say in skipping it", function()
  run "bob:warp('wings') world.vars.fled = nil startScene('haunting', ann, { party = 'all' })"
  line(bob, "Who goes there?")
  ann:command("skip")
  wait(1)
  same(bob:panel("cutscene").viewers .. bob:dialogue().text, "2Who goes there?")
  bob:command("skip")
  answerAll("Shall we stay?", 1)
  answerAll("So be it.")
  wait(1)
  same(bob:me().map .. run "return world.vars.fled", "wings1")
  run "bob:warp('stage')"
  wait(1)
end)

case("a player can be walked up to, kneel and fade", function()
  run "startScene('greeting', ann)"
  line(ann, "Gone.")
  assert(math.abs(sees(bob, "elder").x - sees(bob, "Ann").x) < 1.3)
  same(sees(bob, "Ann").pose .. sees(bob, "Ann").opacity, "kneel0.0")
  ann:answer()
  wait(1.5)
  same(sees(bob, "Ann").opacity, 1)
  same(run "return world.vars.met", true)
end)

case("mistakes are named", function()
  rules.contains(rules.try "ann:react('hopp')", 'did you mean "hop"')
  rules.contains(rules.try "ann:setGuise('ston')", 'did you mean "stone"')
  rules.contains(rules.try "ann:setTint('red')", "#rrggbb")
  rules.contains(rules.try "atOnce(print, print)", "only in a scene")
  rules.contains(rules.try "ann:cutscene(print)", "part of a scene")
end)
