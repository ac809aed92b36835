-- Chests, signs, locked doors, shrines and shops.

local bag = import("rules/items/bag.lua")
local catalog = import("rules/core/catalog.lua")
local mistakes = import("rules/core/mistakes.lua")
local properties = import("rules/core/properties.lua")
local props = import("rules/props/props.lua")
local rewards = import("rules/story/rewards.lua")
local shops = import("rules/items/shops.lua")
local text = import("rules/core/text.lua")

local furniture = {}

local OPENED, LIT = "base.opened", "base.lit"

local function unknownItem(id)
  if not catalog.items.byId[id] then return mistakes.unknown("item", id, catalog.items.byId) end
end

---Reads `items`, such as "potion 2, gold 30, xp 10".
---@param chest Object
---@return table<string, integer> goods
---@return string? problem
local function contentsOf(chest)
  local goods, problem = {}, nil
  for _, entry in ipairs(text.split(chest.properties.items)) do
    local id, count = entry:match("^(.-)%s+(%d+)$")
    id, count = id or entry, math.tointeger(tonumber(count or 1))
    problem = problem or id ~= "xp" and unknownItem(id) or nil
    if count and count > 0 and count <= bag.COUNT_MAX then
      goods[id] = (goods[id] or 0) + count
    else
      problem = ('"%s" has a bad count'):format(entry)
    end
  end
  return goods, problem
end
furniture.contentsOf = contentsOf

local function rewardIn(chest)
  return {
    name = ("chest.%s.%s"):format(chest:map().name, chest.name), goods = contentsOf(chest), source = chest,
    isEarned = function() return chest:exists() and chest.vars[OPENED] == true end,
  }
end

props.define("chest", {
  reads = { items = true, onsprite = true },
  setUp = function(self)
    props.makeSolid(self)
    props.dress(self, "props/chest", "props/chest_open", function() return self.vars[OPENED] end)
    rewards.offer(rewardIn(self))
  end,
  use = function(self, player)
    if self.vars[OPENED] then return player:notify("It is empty. You have had your share.") end
    local _, problem = contentsOf(self)
    if problem then mistakes.raise(problem, self.source) end
    self.vars[OPENED] = true
    self:playSound("chest")
    rewards.earn(rewardIn(self))
  end,
  check = function(self, fault)
    local goods, problem = contentsOf(self)
    if problem then fault(problem) elseif not next(goods) then fault("this chest has no `items`", "warning") end
  end,
})

props.define("sign", {
  reads = { text = "text" },
  setUp = function(self) props.dress(self, "props/sign") end,
  use = function(self, player)
    player:say(properties.string(self, "title"), properties.string(self, "text") or "…")
  end,
  check = function(self, fault)
    if not properties.string(self, "text") then fault("this sign has no `text`", "warning") end
  end,
})

props.define("lockedDoor", {
  reads = { key = true, text = "text", consume = "flag" },
  setUp = function(self)
    props.makeSolid(self)
    props.dress(self, "props/door_locked")
  end,
  use = function(self, player)
    local key = catalog.items:get(properties.string(self, "key") or "key", self.source)
    if player:count(key.id) == 0 then return player:say(nil, properties.string(self, "text") or "It is locked.") end
    if properties.flag(self, "consume") then player:take(key.id) end
    self:setState("hidden")
    self:playSound("door")
    player:notify { "Unlocked with {item}", item = text.value(key.name) }
  end,
  check = function(self, fault)
    local key = properties.string(self, "key") or "key"
    if unknownItem(key) then return fault(unknownItem(key)) end
    if not catalog.items.byId[key].key then
      fault(('"%s" is not a key item, so a player could leave with it'):format(key), "warning")
    end
  end,
})

props.define("shrine", {
  reads = { onsprite = true },
  setUp = function(self)
    props.dress(self, "props/shrine", "props/shrine_lit", function() return self.vars[LIT] end)
  end,
  use = function(self, player)
    self.vars[LIT] = true
    player:setShrine()
    player:restore()
    player:cure()
    player:showEffect("heal")
    player:playSound("bell")
    player:notify("You rest. If you fall, you will return here.")
  end,
})

local function shopOf(keeper)
  local id = properties.string(keeper, "shop")
  if id then return catalog.shops:get(id, keeper.source) end
  local title = properties.string(keeper, "title") or "Shop"
  local goods = text.split(keeper.properties.goods)
  return { name = keeper.name, title = title, goods = goods, buys = true, place = keeper.source }
end

props.define("shop", {
  reads = { shop = true, goods = true, text = "text" },
  use = function(self, player)
    local greeting = properties.string(self, "text")
    if greeting then player:say(self, greeting) end
    shops.open(player, shopOf(self), self)
  end,
  check = function(self, fault)
    local ok, why = pcall(function() catalog.shops.verify(shopOf(self)) end)
    if not ok then fault(why:sub(#self.source + 3)) end
    if not properties.string(self, "shop") then shops.noteKeepers(shopOf(self)) end
    if properties.string(self, "shop") and properties.string(self, "goods") then
      fault("`goods` is not read when there is a `shop`", "warning")
    end
  end,
})

return furniture
