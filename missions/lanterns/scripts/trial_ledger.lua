-- All that is saved of the trials: where the attempt stands between rounds, and the records.

local twists = import("scripts/trial_twists.lua")

local ledger = {}

local INCENSE, PARTY_MAX = 3, 4

local vars = world.vars

---@return integer rounds won so far in this attempt
function ledger.won()
  return vars["trials.won"] or 0
end

---@param boon Boon
---@return integer
function ledger.boonsHeld(boon)
  return vars["trials." .. boon.id] or 0
end

function ledger.forget()
  vars["trials.won"], vars["trials.burnt"], vars["trials.roll"] = nil, nil, nil
  for _, boon in ipairs(twists.BOONS) do vars["trials." .. boon.id] = nil end
end

-- Everyone who has fought in an attempt counts toward the size of its party, so nobody is carried to a lone record.
local function roll()
  local names = {}
  for name in (vars["trials.roll"] or ""):gmatch("[^\n]+") do names[#names + 1] = name end
  return names
end

---@param player Player
function ledger.enrol(player)
  local names = roll()
  for _, name in ipairs(names) do
    if name == player.name then return end
  end
  if #names < PARTY_MAX then vars["trials.roll"] = (vars["trials.roll"] or "") .. player.name .. "\n" end
end

---@return integer left
---@return integer most
function ledger.incense()
  local most = INCENSE + math.max(#roll() - 1, 0)
  return most - (vars["trials.burnt"] or 0), most
end

function ledger.burnIncense()
  world:add("trials.burnt", 1)
end

---@return integer rounds the most that any party has won
function ledger.best()
  return vars["trials.best"] or 0
end

---@param size integer of a party
---@return integer? rounds
---@return string? names
function ledger.record(size)
  return vars["trials.record." .. size], vars["trials.holders." .. size]
end

---Counts one more round as won.
---@param boon Boon
---@return boolean isRecord
function ledger.win(boon)
  local names = roll()
  vars["trials.won"], vars["trials." .. boon.id] = ledger.won() + 1, math.min(ledger.boonsHeld(boon) + 1, boon.most)
  vars["trials.best"] = math.max(ledger.best(), ledger.won())
  if ledger.won() <= (ledger.record(#names) or 0) then return false end
  vars["trials.record." .. #names], vars["trials.holders." .. #names] = ledger.won(), table.concat(names, ", ")
  return true
end

return ledger
