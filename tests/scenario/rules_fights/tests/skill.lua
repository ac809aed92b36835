-- Skill matters. This prints the tables of docs/fights.md; its argument is how many rounds to take the mean of.
local duel = require "support.duel"
local rules = require "rules"
local run = rules.run

local ROLES = { "warrior", "archer", "mystic" }
local MOMENT, LIMIT, ROUNDS = 1 / 15, 40, tonumber(arg[1]) or 1
local ENCOUNTERS = {
  { "clay_guard" }, { "iron_ox" }, { "crow_priest" }, { "hornet" }, { "ginseng", "'thug', 'ginseng'" },
}

local bots = {}
for _, role in ipairs(ROLES) do bots[role] = assert(join(role, { role = role })) end

---@return number damage taken
---@return number seconds until the last monster fell, or the limit
local function fight(names, monsters, style, onDefeat)
  run("openRing({ '%s' }, { %s }, %s)", table.concat(names, "', '"), monsters, onDefeat)
  local team, began = {}, now()
  for i, name in ipairs(names) do team[i] = duel.fighter(bots[name]) end
  repeat
    wait(MOMENT)
    local anyLeft = false
    for _, fighter in ipairs(team) do
      local foes = fighter:look()
      if foes[1] then style(fighter, foes, team) end
      anyLeft = anyLeft or foes[1] ~= nil
    end
  until not anyLeft or now() > began + LIMIT * (2 * #team - 1)
  for _, fighter in ipairs(team) do fighter:rest() end
  return run "return tally.damage", now() - began
end

local function average(role, monsters, style)
  local damage, longest = 0, 0
  for _ = 1, ROUNDS do
    local taken, seconds = fight({ role }, monsters, style)
    damage, longest = damage + taken / ROUNDS, math.max(longest, seconds)
  end
  return damage, longest
end

local faults = {}

for _, encounter in ipairs(ENCOUNTERS) do
  local id, row, allMashed, allAnswered = encounter[1], {}, 0, 0
  local monsters = encounter[2] or ("'%s'"):format(id)
  for i, role in ipairs(ROLES) do
    local mashed, mashing = average(role, monsters, duel.mash)
    local answered, seconds = average(role, monsters, duel.answers[id])
    row[i] = ("%.0f / %.0f%s"):format(answered, mashed, mashing > LIMIT and "+" or "")
    allMashed, allAnswered = allMashed + mashed, allAnswered + answered
    if seconds > LIMIT then faults[#faults + 1] = ("the %s's answer does not beat %s"):format(role, id) end
  end
  if allAnswered >= allMashed / 2 then faults[#faults + 1] = ("%s: %s"):format(id, table.concat(row, ", ")) end
  print(("| `%s` | %s |"):format(id, table.concat(row, " | ")))
end

for _, pair in ipairs { { "warrior", "archer" }, { "warrior", "mystic" }, { "archer", "mystic" } } do
  local seconds = {}
  for j, style in ipairs { duel.combine, duel.mash, duel.chargeAlone } do
    seconds[j] = 0
    for _ = 1, ROUNDS do
      run "for _, player in ipairs(world:players()) do player.jointReadyAt = 0 end"
      seconds[j] = seconds[j] + select(2, fight(pair, "'warlord'", style, "'nothing'")) / ROUNDS
    end
  end
  local row = ("| %s and %s | %.0f | %.0f | %.0f |"):format(pair[1], pair[2], table.unpack(seconds))
  print(row)
  if seconds[1] > 0.75 * math.min(seconds[2], seconds[3]) then faults[#faults + 1] = row end
end

assert(not faults[1], table.concat(faults, "\n"))
