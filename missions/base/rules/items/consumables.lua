-- Using items up.

local bag = import("rules/items/bag.lua")
local catalog = import("rules/core/catalog.lua")
local requests = import("rules/core/requests.lua")
local triggers = import("rules/actor/triggers.lua")

-- Whether all that the item does is to fill what is full.
local function wouldBeWasted(player, item)
  if item.use or item.buff or item.cures or #item.triggers > 0 then return false end
  if item.teaches and not player:knows(item.teaches) then return false end
  local heals = item.heal and player:stat("hp") < player:stat("maxHp")
  return not heals and not (item.mana and player:stat("mp") < player:stat("maxMp"))
end

local function takeEffect(player, item)
  if item.heal then player:heal(item.heal) end
  if item.mana then player:restoreMana(item.mana) end
  if item.cures then player:cure() end
  if item.teaches then player:learn(item.teaches) end
  if item.buff then player:addBuff(item.buff) end
  if item.heal or item.mana or item.cures or item.buff then player:playSound("drink") end
  local e = { item = item.id }
  for _, trigger in ipairs(item.triggers) do
    if trigger.event == "use" and not item.slot then triggers.try(trigger, player, e) end
  end
  player:emit("use", e)
end

---Uses one, and emits `use`.
---@param id string
---@return boolean used false when they have none, it has no use, or its `use` declined
function Player:use(id)
  local item = catalog.items:get(id)
  if not item.usable or self:count(id) == 0 then return false end
  if item.use and item.use(self) == false then return false end
  if not (item.key or item.reusable) then self:take(id) end
  takeEffect(self, item)
  return true
end

requests.on("use", function(player, id)
  local item = catalog.items.byId[id]
  if not item or player:count(id) == 0 then return bag.whyShort(player, id, 1) end
  if not item.usable then return "You cannot use that." end
  if wouldBeWasted(player, item) then return "You have no need of that now." end
  player:use(id)
end)
