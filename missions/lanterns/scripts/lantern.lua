-- The mourner's lantern, the shades that only light makes solid, and the secrets that it shows.

local lantern = { ID = "mourners_lantern" }

local REACH, LAMP_REACH = 3, 4
local LIT_SECONDS, GLANCE_SECONDS = 5, 0.3
local DIM, DIM_OPACITY = "#c8b8ff", 0.65

-- Its flame is a blow of fire. Whatever answers to its light alone listens for `shone`.
defineTool(lantern.ID, {
  name = "Mourner's lantern", description = "Sets things alight, makes shadows solid, and shows what is hidden.",
  cooldown = 1.4,
  action = function(player)
    local x, y = player:position()
    for _, thing in ipairs(player:map():near(x, y, REACH + 0.5)) do thing:emit("shone", { bearer = player }) end
    player:blast {
      radius = REACH, power = 0.4, push = 1, stagger = 4, element = "fire", effect = "flare", sound = "fire",
    }
  end,
})

local setUps = {}

---Calls `setUp` with each object that has this `script`, or is this `monster`, as it comes into the world.
---@param name string
---@param setUp fun(object: Object)
function lantern.forEach(name, setUp)
  setUps[name] = setUp
end

definePackage("Lantern", {
  onObjectSpawned = function(parent, object)
    parent(object)
    local setUp = setUps[object.properties.script or object.properties.monster]
    if setUp then setUp(object) end
  end,
})
activatePackage("Lantern")

---@param script string
---@param answer fun(self: Object, bearer: Player) what objects with that script do in the lantern's light
function lantern.answer(script, answer)
  lantern.forEach(script, function(object)
    object:attach { event = "shone", action = function(self, e) answer(self, e.bearer) end }
  end)
end

-- Shades.

lantern.INSUBSTANTIAL = 2000 -- defence

defineBuff("lit", {
  name = "Lit", description = "Solid enough to be hit.", icon = lantern.ID, harmful = true, seconds = LIT_SECONDS,
  scale = { defence = 0 },
})

---@param shade Object
---@return Object[] lamps the burning torches in whose light it stands
function lantern.lampsOn(shade)
  local lamps, x, y = {}, shade:position()
  for _, object in ipairs(shade:map():near(x, y, LAMP_REACH, "object")) do
    if object:isBurning() then lamps[#lamps + 1] = object end
  end
  return lamps
end

---Draws a shade thin, unless it is lit, and calls `glance` with whether it is, for as long as it lives.
---@param shade Object
---@param glance fun(isLit: boolean)
function lantern.watch(shade, glance)
  shade:startTask(function()
    while true do
      local isLit = shade:stacks("lit") > 0
      if not shade:isBusy() and not shade:isDown() then
        shade:setTint(not isLit and DIM or nil, isLit and 1 or DIM_OPACITY)
        glance(isLit)
      end
      wait(GLANCE_SECONDS)
    end
  end, { upkeep = true })
end

---A trigger, so that neither scratches nor burns add up in the dark.
lantern.CLOSES_UP = {
  event = "hurt", condition = function(self) return self:stacks("lit") == 0 end,
  action = function(self, e) self:heal(e.damage) end,
}

-- Blows go through it: shine on it, or draw it to a lamp.
defineMonster("shade", {
  name = "Shade", stats = { maxHp = 60, attack = 19, defence = lantern.INSUBSTANTIAL, speed = 3 }, xp = 8,
  drops = { gold = 3 }, respawn = 300, leash = 12,
  attacks = { { range = 1.2, windup = 0.55, cooldown = 1.4, effect = "slash" } },
  triggers = { lantern.CLOSES_UP, { event = "shone", buff = "lit" } },
})

---Has a shade thin in the dark, and solid by any lamp.
---@param shade Object
function lantern.haunt(shade)
  lantern.watch(shade, function(isLit)
    if not isLit and lantern.lampsOn(shade)[1] then shade:addBuff("lit") end
  end)
end

lantern.forEach("shade", lantern.haunt)

-- Secrets.

---Marks the hidden object that it `reveals`, of which `text` tells.
function scripts.glimmer(_, player)
  player:say(nil, "The air glitters here, like something trying not to be seen. It wants a better light.")
end

lantern.answer("glimmer", function(self, bearer)
  local secret = self:map():find(self.properties.reveals)
  self:setState("hidden")
  secret:setState("blocker")
  secret:showEffect("level_up")
  secret:playSound("quest")
  bearer:notify(self.properties.text)
end)

return lantern
