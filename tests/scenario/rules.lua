-- What the scenarios of base's rules share.

local rules = {}

---Runs Lua on the server, with `ann` and `bob` at hand. Gives the reply, and whether it ran without an error.
function rules.try(code, ...)
  local line = (select("#", ...) > 0 and code:format(...) or code):gsub("%s+", " ")
  return console("eval (function(ann, bob) " .. line .. " end)(world:player('Ann'), world:player('Bob'))")
end

---As `try`, but it must succeed. Gives what it returned, as a number or a truth if it is one.
function rules.run(code, ...)
  local reply, ok = rules.try(code, ...)
  if not ok then error(reply, 2) end
  reply = reply:match("^%s*(.-)%s*$")
  if reply == "true" or reply == "false" then return reply == "true" end
  if reply ~= "nil" then return tonumber(reply) or reply end
end

function rules.same(found, expected)
  if found ~= expected then error(("expected %s, found %s"):format(expected, found), 2) end
end

function rules.contains(found, part)
  if not found:find(part, 1, true) then error(("expected %q in %q"):format(part, found), 2) end
end

---All that a bot has been told since the last call.
function rules.told(bot)
  return table.concat(bot:messages(), "\n")
end

---Gives the first true result of `condition`, which must come within `seconds`.
function rules.await(seconds, condition)
  for _ = 0, seconds * 10 do
    local result = condition()
    if result then return result end
    wait(0.1)
  end
  error(("it had not happened after %g s"):format(seconds), 2)
end

function rules.sees(bot, name)
  for _, entity in ipairs(bot:entities()) do
    if entity.name == name then return entity end
  end
end

function rules.count(bot, item)
  return bot:me().items[item] or 0
end

function rules.visit(bot, name)
  assert(bot:walkTo(name))
  bot:interact()
end

function rules.joinBoth(annRole, bobRole)
  return assert(join("Ann", { role = annRole })), assert(join("Bob", { role = bobRole }))
end

---Lets the save catch up, kills the server, and brings both back.
function rules.restart()
  assert(select(2, console("save")))
  restart()
  return rules.joinBoth()
end

---Names the behaviour that `check` holds, should it fail.
function rules.case(name, check)
  local ok, why = xpcall(check, debug.traceback)
  if not ok then error(name .. ": " .. why, 0) end
end

return rules
