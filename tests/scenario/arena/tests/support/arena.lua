local checks = require "checks"

local arena = {}

function arena.begin(battle)
  assert(select(2, tryConsole(("eval startScene(%q, world:players()[1], { party = true })"):format(battle))))
  wait(0.2)
end

function arena.eval(lua)
  return (console("eval " .. lua):gsub("%s+$", ""))
end

---By a player's name or a kind, as the bot sees them.
function arena.fighter(bot, name)
  for _, fighter in ipairs(bot:panel("battle").fighters) do
    if fighter.id == "player:" .. name or fighter.id:find("^" .. name .. ":") then return fighter end
  end
end

---Waits until one of the bots is asked for a move, and gives that one.
function arena.asked(...)
  local bots = { ... }
  return checks.await(30, function()
    for _, bot in ipairs(bots) do
      if bot:menu() then return bot end
    end
  end)
end

function arena.act(bot, ...)
  arena.asked(bot)
  for _, choice in ipairs { ... } do assert(bot:choose(choice)) end
end

---Attacks until the battle is over.
function arena.finish(...)
  local bots = { ... }
  checks.await(120, function()
    for _, bot in ipairs(bots) do
      if bot:menu() then arena.act(bot, "attack", "target1") end
    end
    return not bots[1]:me().held
  end)
end

return arena
