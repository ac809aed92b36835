-- What every scenario needs to look at a bot and say what it expects.

local checks = {}

function checks.same(found, expected)
  if found ~= expected then error(("expected %s, found %s"):format(expected, found), 2) end
end

function checks.contains(found, part)
  if not found:find(part, 1, true) then error(("expected %q in %q"):format(part, found), 2) end
end

---All that a bot has been told since the last call.
function checks.told(bot)
  return table.concat(bot:messages(), "\n")
end

---Gives the first true result of `condition`, which must come within `seconds`.
function checks.await(seconds, condition)
  for _ = 0, seconds * 10 do
    local result = condition()
    if result then return result end
    wait(0.1)
  end
  error(("it had not happened after %g s"):format(seconds), 2)
end

function checks.sees(bot, name)
  for _, entity in ipairs(bot:entities()) do
    if entity.name == name then return entity end
  end
end

return checks
