-- Each stock skill, talent and piece of trigger gear changes how the same bout turns out.
local rules = require "rules"
local case, run, same = rules.case, rules.run, rules.same

rules.joinBoth()
run [[
  reviseStat('crit', false) reviseStat('maxHp', { regain = 0 }) reviseStat('maxMp', { regain = 0 })
  defineMonster('post', { sprite = 'wolf', stats = { maxHp = 9999, speed = 0 }, scales = false, attacks = {} })
  exec('bout.lua')
]]

local function bout(role, setUp, act)
  run("startBout(%q, function() %s end)", role, setUp)
  wait(0.2)
  run(act)
  wait(1.8)
  return run "return endBout()"
end

local function list(code)
  return run(code):gmatch("%S+")
end

case("the same bout turns out the same, so a difference means something", function()
  same(bout("mystic", "", "everythingHappens()"), bout("mystic", "", "everythingHappens()"))
end)

case("every skill does something, and no two the same", function()
  local outcomes, count = { [bout("mystic", "", "")] = "nothing" }, 0
  for id in list "return stock('skills')" do
    local outcome = bout("mystic", "", ("cast(%q)"):format(id))
    assert(not outcomes[outcome], ("%s does the same as %s"):format(id, outcomes[outcome]))
    outcomes[outcome], count = id, count + 1
  end
  same(count, 21)
end)

case("every talent adds to those before it", function()
  for _, role in ipairs { "warrior", "archer", "mystic" } do
    for branch = 1, 3 do
      local before
      for depth = 1, 4 do
        local outcome = bout(role, ("takeBranch(%d, %d)"):format(branch, depth), "everythingHappens()")
        assert(outcome ~= before, ("talent %d of branch %d of the %s does nothing"):format(depth, branch, role))
        before = outcome
      end
    end
  end
end)

case("the trigger of every piece of gear does something", function()
  for _, id in ipairs {
    "thunder_drum", "rain_ring", "crane_feather", "wolf_tooth", "ox_ring", "cinder_boots", "paper_armour",
    "prayer_beads", "red_thread",
  } do
    local without = bout("warrior", ("wear(%q, false)"):format(id), "everythingHappens()")
    assert(bout("warrior", ("wear(%q, true)"):format(id), "everythingHappens()") ~= without, id .. " does nothing")
  end
end)
