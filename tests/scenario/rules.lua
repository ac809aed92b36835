-- What the scenarios of base's rules share.

local rules = setmetatable({}, { __index = require "checks" })

---Runs Lua on the server, with `ann` and `bob` at hand. Gives the reply, and whether it ran without an error.
function rules.try(code, ...)
  local line = (select("#", ...) > 0 and code:format(...) or code):gsub("%s+", " ")
  return tryConsole("eval (function(ann, bob) " .. line .. " end)(world:player('Ann'), world:player('Bob'))")
end

---As `try`, but it must succeed. Gives what it returned, as a number or a truth if it is one.
function rules.run(code, ...)
  local reply, ok = rules.try(code, ...)
  if not ok then error(reply, 2) end
  reply = reply:match("^%s*(.-)%s*$")
  if reply == "true" or reply == "false" then return reply == "true" end
  if reply ~= "nil" then return tonumber(reply) or reply end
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
  assert(select(2, tryConsole("save")))
  restart()
  return rules.joinBoth()
end

---Names the behaviour that `check` holds, should it fail.
function rules.case(name, check)
  local ok, why = xpcall(check, debug.traceback)
  if not ok then error(name .. ": " .. why, 0) end
end

return rules
