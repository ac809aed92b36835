-- The skills that the stock roles gain later, and three that only a story teaches.

local reach = import("rules/combat/reach.lua")
local now = now

---Where the foe that they aim at stands, or else a point that far ahead.
local function ahead(caster, range)
  local dx, dy, foe = caster:aim(range)
  if foe then return foe:position() end
  local far, x, y = range * 0.6, caster:position()
  while far > 0 and caster:trace(x, y, x + dx * far, y + dy * far) do far = math.max(far - 0.5, 0) end
  return x + dx * far, y + dy * far
end

---Waits. Calls `beat` that many times, until it gives true or the caster falls, talks or leaves the map.
local function rhythm(caster, times, seconds, beat)
  local map = caster:map()
  for i = 1, times do
    if caster:isDown() or caster:isBusy() or caster:map() ~= map or beat(i) then return end
    wait(seconds)
  end
end

defineSkill("whirlwind", {
  name = "Whirlwind", description = "Spins five times as you walk, and fans any fire.", mana = 16, cooldown = 9,
  action = function(caster)
    rhythm(caster, 5, 0.3, function()
      caster:setPose("attack", 0.25)
      caster:blast { radius = 1.9, power = 0.7, element = "wind", effect = "whirl", sound = "whirl" }
    end)
  end,
})
defineSkill("war_cry", {
  name = "War cry", description = "Breaks the wind-ups around you, and fills your friends with fury.", mana = 14,
  cooldown = 24,
  action = function(caster)
    caster:blast { radius = 4, power = 0.2, stagger = 8, effect = "ring", sound = "roar" }
    for _, ally in ipairs(caster:allies(6)) do ally:addBuff("fury", { seconds = 8 }) end
  end,
})
defineSkill("quake", {
  name = "Quake", description = "Sends thunder along the ground ahead.", mana = 20, cooldown = 10,
  action = function(caster)
    local dx, dy = caster:aim(6)
    local fromX, fromY = caster:position()
    rhythm(caster, 4, 0.12, function(step)
      local x, y = fromX + dx * 1.6 * step, fromY + dy * 1.6 * step
      if caster:trace(fromX, fromY, x, y) then return true end
      caster:blast {
        x = x, y = y, radius = 1.2, power = 1.6, stagger = 3, element = "thunder", effect = "storm", sound = "slam",
      }
    end)
  end,
})

defineSkill("arrow_rain", {
  name = "Arrow rain", description = "Pelts one place for a while, and leaves all there wet.", mana = 18, cooldown = 10,
  action = function(caster)
    local x, y = ahead(caster, 8)
    rhythm(caster, 6, 0.4, function()
      caster:blast { x = x, y = y, radius = 2.2, power = 0.55, element = "water", effect = "rain", sound = "shoot" }
    end)
  end,
})
defineSkill("thunder_trap", {
  name = "Thunder trap", description = "Lies where you stand, and bursts when a foe comes near.", mana = 14,
  cooldown = 8,
  action = function(caster)
    local map, x, y = caster:map(), caster:position()
    local trap = map:spawn { x = x, y = y, sprite = "props/spikes_flat", trigger = "none", temporary = true }
    local ends = now() + 20
    trap:startTask(function()
      repeat wait(0.2) until now() >= ends or trap:foes(1.1)[1]
      if now() < ends and caster:exists() and caster:map() == map then
        caster:blast {
          x = x, y = y, radius = 2, power = 3, heavy = true, element = "thunder", effect = "storm", sound = "shock",
        }
      end
      trap:remove()
    end)
  end,
})
defineBuff("hawk_eye", {
  name = "Hawk's eye", description = "+50% critical chance.", seconds = 6, stats = { crit = 0.5 },
})
defineSkill("hawk_eye", {
  name = "Hawk's eye", description = "For six seconds, most of your arrows find a weak spot.", mana = 16, cooldown = 20,
  action = function(caster)
    caster:addBuff("hawk_eye")
    caster:showEffect("ring")
    caster:playSound("cast")
  end,
})

defineSkill("tide", {
  name = "Tide", description = "A wave that sweeps foes away from you, and leaves them wet.", mana = 18, cooldown = 6,
  action = function(caster)
    caster:shoot {
      sprite = "props/water_orb", count = 5, spread = 16, speed = 9, range = 4.5, pierce = true, power = 0.45, push = 2,
      element = "water", sound = "splash",
    }
  end,
})

local function nextInChain(caster, from, struck)
  local x, y = from:position()
  local nearest
  for _, foe in ipairs(caster:foes(14)) do
    local isNearer = from:distanceTo(foe) < (nearest and from:distanceTo(nearest) or from == caster and 7 or 4)
    local toX, toY = foe:position()
    if isNearer and not struck[foe] and reach.isClear(caster, x, y, toX, toY) then nearest = foe end
  end
  return nearest
end

defineSkill("lightning", {
  name = "Lightning", description = "Leaps from foe to foe, up to four of them.", mana = 26, cooldown = 7,
  action = function(caster)
    local struck, foe = {}, select(3, caster:aim(7))
    foe = foe or nextInChain(caster, caster, struck)
    caster:playSound("shock")
    rhythm(caster, caster:hasTalent("overload") and 7 or 4, 0.1, function()
      if not (foe and foe:exists()) then return true end
      local target = foe
      struck[target] = true
      foe = nextInChain(caster, target, struck)
      target:showEffect("shock")
      reach.land(caster, target, { power = 1.7, stagger = 2, element = "thunder" }, target:position())
    end)
  end,
})
defineSkill("lotus", {
  name = "Lotus", description = "Opens where you stand, and heals and cures whoever stays in it.", mana = 35,
  cooldown = 20,
  action = function(caster)
    local map, x, y = caster:map(), caster:position()
    caster:playSound("heal")
    rhythm(caster, 8, 1, function()
      map:showEffect("ring", x, y, { radius = 2.5 })
      for _, ally in ipairs(caster:allies(16)) do
        local atX, atY = ally:position()
        if (atX - x) ^ 2 + (atY - y) ^ 2 <= 2.5 ^ 2 then
          ally:cure()
          if ally:heal(caster:stat("attack") * 0.5) > 0 then ally:showEffect("heal") end
        end
      end
    end)
  end,
})

-- For any role. Each has a scroll, `scroll_ID`, to pay as a reward.

local function defineTaught(id, fields)
  defineSkill(id, fields)
  defineItem("scroll_" .. id, { name = { "Scroll: {skill}", skill = { fields.name } }, icon = "scroll", teaches = id })
end

defineTaught("second_wind", {
  name = "Second wind", description = "Cures you, and gives back a third of your health.", cooldown = 45,
  action = function(caster)
    caster:cure()
    caster:heal(caster:stat("maxHp") / 3)
    caster:showEffect("heal")
    caster:playSound("heal")
  end,
})
defineBuff("ambush", {
  name = "Ambush", description = "Your next hit is critical.", icon = "shadow_step", seconds = 3, stats = { crit = 1 },
  triggers = { { event = "attack", action = function(owner) owner:removeBuff("ambush") end } },
})
defineTaught("shadow_step", {
  name = "Shadow step", description = "Slips ahead unharmed, and your next hit is critical.", mana = 8, cooldown = 7,
  action = function(caster)
    caster.untouchableUntil = math.max(caster.untouchableUntil, now() + 0.5)
    caster:showEffect("poof")
    caster:playSound("dodge")
    caster:dash(4, 0.15)
    caster:addBuff("ambush")
  end,
})
defineTaught("gust", {
  name = "Gust", description = "Blows back all that is ahead of you, and fans any fire.", mana = 8, cooldown = 5,
  action = function(caster)
    caster:swing {
      range = 4, arc = 90, power = 0.6, push = 4, stagger = 3, element = "wind", effect = "spread", sound = "whirl",
    }
  end,
})
