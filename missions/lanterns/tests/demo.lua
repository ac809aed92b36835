-- Two bots play the opening and print it as a story. This is what `./run demo` shows.
local talk = require "support.talk"

local WIDTH = 78

local function printWrapped(indent, text)
  local line = indent
  for word in text:gmatch("%S+") do
    if #line + #word > WIDTH then
      print(line)
      line = indent .. "  "
    end
    line = line .. (line:find("%S") and " " or "") .. word
  end
  print(line)
end

local ann = assert(join("Ann", { role = "warrior" }))
local bob = assert(join("Bob", { role = "mystic" }))

-- In a party scene both read the same line.
local lastLine
function talk.listener(bot, line, choice)
  if line.text ~= lastLine then
    printWrapped("    ", line.speaker and line.speaker .. ": " .. line.text or "(" .. line.text .. ")")
  end
  lastLine = line.text
  if choice then printWrapped("    ", ("> %s: %s"):format(bot.name, line.choices[choice])) end
end

local function scene(heading, ...)
  print("\n" .. heading)
  talk.to(...)
  wait(0.2)
  for _, notice in ipairs(ann:messages()) do printWrapped("    ", "* " .. notice) end
end

print("THE LANTERN ROAD\nTwo bots, Ann and Bob, play the opening on a real server.")
talk.finish { ann, bob }
ann:messages()

scene("Ann walks up to the counter of the Heron's Rest.", ann, "innkeeper")
scene("Ann takes a bowl to the desk in the corner.", ann, "scholar")
scene("The tray belongs to the whole party, so Bob can serve too.", bob, "merchant")
talk.enter(bob, "yard")
scene("Ann stays indoors while Bob goes out to the plum tree.", bob, "xiaoman")
talk.enter(bob, "inn")
scene("They meet again at the counter.", ann, "innkeeper", nil, { bob })
talk.enter(ann, "yard")
talk.enter(bob, "yard")
scene("Out in the yard, the girl has seen the bowl.", bob, "xiaoman", nil, { ann })

assert(talk.step(ann, "road") == "elder")
print(("\nAnn has %d gold and Bob has %d. The rest of the road is yours."):format(ann:me().items.gold,
  bob:me().items.gold))
