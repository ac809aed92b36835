-- The API's names are read from the files that declare them, so this never needs to follow a change there.

local function namesIn(paths)
  local names = {}
  local listing = assert(io.popen("cat " .. paths))
  for line in listing:lines() do
    names[#names + 1] = line:match("^function (%a+)%(") or line:match("^(%a+) = {}")
  end
  listing:close()
  return names
end

std = "lua54"
max_line_length = 120
self = false
exclude_files = { "build*/" }

-- What the sandbox leaves of Lua, with the server's API and base's.
stds.mission = {
  globals = namesIn("missions/base/types/engine.d.lua missions/base/main.lua missions/base/rules/*/*.lua "
    .. "missions/battles/battles/definitions.lua"),
  read_globals = {
    "assert", "error", "getmetatable", "ipairs", "math", "next", "pairs", "pcall", "print", "rawequal", "rawget",
    "rawlen", "rawset", "select", "setmetatable", "string", "table", "tonumber", "tostring", "type", "utf8", "xpcall",
  },
}
stds.bot = { read_globals = { "join", "wait", "now", "console", "tryConsole", "restart", "outage" } }

files["missions"] = { std = "mission" }
files["**/*.d.lua"] = { std = "lua54", allow_defined = true, unused = false, ignore = { "131" } }

-- Tests hold both missions and bot scripts, and a mission there may keep globals for `eval` to read.
files["tests"] = { std = "lua54+mission+bot", allow_defined_top = true, ignore = { "131" } }
files["missions/base/rules/solver"] = { std = "mission", globals = { "solver", "defineChatCommand" } }
files["server/solve/player.lua"] = { std = "lua54+bot" }
files["client/bot/explore.lua"] = { std = "lua54+bot" }
files["missions/**/tests"] = { std = "lua54+bot" }

-- An entry in `scripts` or a hook is given arguments that it need not use.
unused_args = false
