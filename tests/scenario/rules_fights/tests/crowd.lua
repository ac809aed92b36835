local rules = require "rules"
local case, run, same = rules.case, rules.run, rules.same

for number = 1, 16 do assert(join(number == 1 and "Ann" or "Friend" .. number)) end
run [[
  defineMonster("slug", { sprite = "toad", stats = { speed = 0.1 }, sight = 9, roam = 0 })
  local approach = Object.approach
  function Object.approach(...) table.insert(aimedAt, now()) return approach(...) end
]]

---Of a monster that starts so many cells from everyone.
local function ticksBetweenAims(cells)
  run "setStage() aimedAt = {} for _, each in ipairs(world:players()) do each:place(8.5, 3.5) end"
  run("put('slug', 'slug', %f, 3.5)", 8.5 + cells)
  wait(2)
  return run "return math.floor((aimedAt[#aimedAt] - aimedAt[#aimedAt - 1]) * 30 + 0.5)"
end

case("a monster aims at every step, however far its foe", function()
  same(ticksBetweenAims(7), 8)
end)

case("among more than 16 players, it does so half as often until it is near", function()
  assert(join("Friend17"))
  same(ticksBetweenAims(7), 15)
  same(ticksBetweenAims(4), 8)
end)
