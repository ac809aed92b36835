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

function scripts.greeting(_, player)
  world.vars.met = actor("elder"):walkUpTo(player)
  player:setPose("kneel")
  player:fadeOut()
  player:say(nil, "Gone.")
  player:fadeIn()
end

defineQuest("lamps", {
  title = "Lamps", main = true,
  steps = {
    { "light", parts = {
      { "westLamp", "Light the west lamp", target = { map = "stage", object = "elder" } },
      { "eastLamp", "Light the east lamp" },
      { "moth1", "Shoo moths" }, { "moth2", "Shoo moths" },
    } },
    { "rest", "Rest" },
  },
})
defineQuest("broom", { title = "Broom", steps = { { "sweep", "Sweep" } } })
defineQuest("tea", { title = "Tea", steps = { { "brew", "Brew it" } } })
