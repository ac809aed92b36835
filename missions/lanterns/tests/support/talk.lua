-- Finding people and talking to them, as a player would.

local talk = {}

---Called with each bot and line as it is read.
talk.listener = function() end

function talk.entry(bot, quest)
  for _, entry in ipairs(bot:panel("journal") or {}) do
    if entry.id == quest then return entry end
  end
end

function talk.step(bot, quest)
  local entry = talk.entry(bot, quest)
  return entry and entry.step
end

function talk.waitFor(what, condition)
  local deadline = now() + 60
  while not condition() do
    assert(now() < deadline, "waited a minute for " .. what)
    wait(0.1)
  end
end

---Reads on until none of `bots` is in a scene. `choices` are taken in order, and then always the first;
---a list among them holds each bot's vote.
---@return string text all that the first bot read
function talk.finish(bots, choices)
  local read, asked, busyAt = {}, {}, now()
  talk.waitFor("a scene to end", function()
    local busy = false
    for i, bot in ipairs(bots) do
      local line = bot:dialogue()
      if line and not (bot:panel("dialogue") or {}).waiting then
        local choice
        if #line.choices > 0 then
          asked[i] = (asked[i] or 0) + 1
          choice = choices and choices[asked[i]] or 1
          if type(choice) == "table" then choice = choice[i] end
        end
        if i == 1 then read[#read + 1] = line.text end
        talk.listener(bot, line, choice)
        bot:answer(choice)
      end
      busy = busy or line ~= nil or bot:me().held
    end
    if busy then busyAt = now() end
    -- One scene may start another, with a moment between them.
    return now() - busyAt > 0.15
  end)
  return table.concat(read, "\n")
end

---For a bot who has just joined. Those who have played before have no opening to skip.
function talk.skipOpening(bot)
  if not bot:panel("cutscene") then return end
  bot:command("skip")
  talk.waitFor("the opening to end", function()
    if bot:dialogue() then bot:answer() end
    return not bot:me().held
  end)
end

---Walks up to somebody in view and hears them out. `others` answer too, should it become a party scene.
function talk.to(bot, name, choices, others)
  local reached, why = bot:walkTo(name)
  assert(reached, ("%s cannot reach %s: %s"):format(bot.name, name, why))
  bot:interact()
  return talk.finish({ bot, table.unpack(others or {}) }, choices)
end

function talk.doorTo(bot, map)
  for _, door in ipairs(bot:level().doors) do
    if door.map == map then return door end
  end
  error(("%s has no door to %s"):format(bot:me().map, map))
end

function talk.enter(bot, map)
  local door = talk.doorTo(bot, map)
  assert(bot:walkTo(door.x, door.y))
  assert(bot:me().map == map)
end

return talk
