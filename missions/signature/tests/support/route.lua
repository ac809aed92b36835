-- The whole game, a chapter at a time. `thorough` takes in the side quest and the fights that can be walked past.

local route = {}

local function make(crew, item)
  assert(crew:use(29, 11):choose(item))
  crew:listen()
end

local function breathe(crew, x, y)
  for _, bot in ipairs(crew) do
    assert(bot:walkTo(x + 0.5, y + 0.5))
    wait(2.2)
  end
end

function route.dock(crew, thorough)
  crew:use(3, 6)
  crew:use(17, 8)
  crew:expect("porter")
  crew:use(23, 5)
  crew:expect("fizz")
  if thorough then crew:go(23, 13) end
  crew:enter("concourse")
end

function route.concourse(crew, thorough)
  crew:use(16, 6)
  crew:go(9, 10)
  if thorough then crew:use(11, 7) end
  crew:use(27, 6)
  make(crew, "fuse")
  make(crew, "plaster")
  crew:use(16, 6)
  crew:expect("odile")
end

function route.garden(crew, thorough)
  crew:enter("garden")
  crew:use(12, 15)
  if thorough then crew:go(22, 18) end
  crew:go(15, 12)
  if thorough then crew:use(7, 6) end
  local code = ""
  for _, bed in ipairs { { 7, 8 }, { 6, 14 }, { 21, 8 }, { 21, 14 } } do
    local bot = crew[#crew]
    assert(bot:walkTo(bed[1] + 0.5, bed[2] + 1.4))
    bot:face("n")
    bot:interact()
    code = code .. bot:dialogue().text:match("%d")
    crew:listen()
  end
  crew:enter("concourse")
  make(crew, "seal")
  for _, typed in ipairs { code:reverse(), code } do
    crew:expect("airlock")
    assert(crew:use(34, 6):enter(typed))
    crew:listen()
  end
  crew:expect("office")
end

function route.roof(crew, thorough)
  crew:enter("hull")
  if thorough then
    crew:go(14, 14)
    breathe(crew, 8, 12)
    crew:use(8, 14)
    breathe(crew, 8, 12)
  end
  for _, post in ipairs { { 30, 21 }, { 47, 18 } } do breathe(crew, table.unpack(post)) end
  crew[1]:walkTo(40.5, 12.5)
  crew:listen()
  breathe(crew, 25, 11)
  crew:enter("office")
  crew:use(9, 8)
  crew:expect("sign")
  crew:enter("hull")
  crew:use(28, 10)
  crew:expect("done")
  for _, bot in ipairs(crew) do
    local ends = false
    for _, cue in ipairs(bot:cues()) do ends = ends or cue.name == "credits" and cue.data.ends end
    assert(ends, "the credits roll for everyone")
  end
end

function route.all(crew, thorough)
  for _, chapter in ipairs { route.dock, route.concourse, route.garden, route.roof } do chapter(crew, thorough) end
  local words = select(2, table.concat(crew.read, " "):gsub("%S+", ""))
  print(("%d s, %d battles, %d lost, %d words"):format(now() // 1, crew.battles, crew.defeats, words))
end

return route
