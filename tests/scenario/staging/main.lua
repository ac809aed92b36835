local function actor(name) return world:object("stage", name) end

function scripts.haunting(_, party)
  local elder, monk, ghost = actor "elder", actor "monk", actor "ghost"
  local verdict = party:cutscene(function()
    party:say(elder, "Who goes there?", { face = "surprised" })
    ghost:fadeIn()
    atOnce(
      function() party:say(ghost, "Only I.") end,
      function() elder:walkTo(16.5, 2.5) elder:react("hop", 2) end,
      function() monk:emote("sweat") monk:walkTo(16.5, 6.5) world:add("fled", 1) end)
    party:cutscene(function() wait(20) end)
    monk:setGuise("stone")
    ghost:fadeOut()
    return party:ask(elder, "Shall we stay?", { "Yes", "No" }, { face = "sad" })
  end)
  world.vars.verdict = verdict
  party:say(elder, "So be it.")
end

function scripts.quarrel(_, player)
  atOnce(function() wait(1) end, function() actor("elder"):walkTo(6.5, 8.5) player:say(nil, "Out of turn.") end)
end

function scripts.greeting(_, player)
  world.vars.met = actor("elder"):walkUpTo(player)
  player:setPose("kneel")
  player:fadeOut()
  player:say(nil, "Gone.")
  player:fadeIn()
end
