-- A seeded property: whatever scripts call, in whatever order, while players come and go, the server stays up and
-- everyone is free again once the scenes are over. Takes FIRST_SEED and LAST_SEED.

local t = require "theatre"

-- One call at random, on a player `p` and an object `o` that may be anybody's, or gone.
local MISCHIEF = [[
  local function pick(list) return list[random(math.max(#list, 1))] end
  local map = world:map(pick { 'hall', 'hall', 'hall', 'field' })
  local p, o = pick(world:players()) or player, random(3) == 1 and self or pick(map:objects())
  local x, y = random(8) - 0.5, random(4) - 0.5
  pcall(pick {
    function() map:spawn { x = x, y = y, script = 'meddle', leave = 'meddle', temporary = random(2) == 1,
      trigger = pick { 'touch', 'search' }, range = random(2), party = ({ true, 'all' })[random(6)] or false,
      state = pick { 'normal', 'blocker' }, scope = pick { 'world', 'player' },
      auto = random(4) == 1 and 'meddle' or nil } end,
    function() if random(3) == 1 then o:remove(); o:position(); o.vars.n = 1 end end,
    function() o:setState(pick { 'hidden', 'normal', 'blocker' }) end,
    function() o[pick { 'pause', 'vanish', 'vanishUntilUnseen', 'chase' }](o, 0.5) end,
    function() pick { o, p }:walkTo(x, y) end,
    function() pick { o, p }:place(x, y) end,
    function() pick { o, p }:push(1, 1, 0.1) end,
    function() o:follow(p, 1) end,
    function() pick { o, p }:warp(map, x, y) end,
    function() local name = pick { 'a', 'b' }; if map:find(name) then map:find(name):remove() end
      map:spawn { name = name, x = x, y = y, script = 'meddle', temporary = random(3) == 1 } end,
    function() schedule('meddle', random(), pick { p, false } or nil) end,
    function() pick { o, p }:startTask(function() p:setSprite 'cat'; o:walkTo(x, y) end, { temporary = true }) end,
    function() p:warp 'cellar' end,
    function() pick { player, p }:ask(o, 'Well?', { 'Yes', 'No' }) end,
    function() player:say(o, 'Well') end,
    function() p.client.camera:attach(o); player.camera:moveTo(x, y, 0.1, map) end,
    function() world.vars.n = (world.vars.n or 0) + 1; o.vars.n = o.vars.n end,
    function() p:give 'key'; p:take('key', 2) end,
    function() checkpoint(pick { 'meddle', false } or nil) end,
    function()
      if random(3) == 1 then startScene('meddle', p, { party = ({ true, 'all' })[random(4)], object = o }) end
    end,
    function() map:setTile('collision', x, y, random(4) // 4) end,
  })
]]

local function meddle(bots)
  local name, roll = ({ "Ann", "Bob", "Cy" })[math.random(3)], math.random(200)
  if not (bots[name] and bots[name]:connected()) then bots[name] = t.join(name) end
  local bot = bots[name]
  if roll == 1 then
    t.restart()
  elseif roll <= 10 then
    bot:drop()
  elseif bot:dialogue() then
    bot:answer(1)
  elseif roll <= 60 then
    t.run(("startScene('meddle', world:player %q)"):format(name))
  elseif roll <= 90 then
    t.run "for _ = 1, 3 do startTask(scripts.mischief) end"
  elseif roll <= 140 then
    bot:interact()
  else
    bot:move(({ "n", "e", "s", "w" })[math.random(4)], 0.2)
  end
end

for seed = tonumber(arg[1] or 1), tonumber(arg[2] or arg[1] or 2) do
  t.case("chaos with seed " .. seed, function()
    math.randomseed(seed)
    t.script("mischief", MISCHIEF)
    t.script("meddle", [[ for _ = 1, world.vars.calm and 0 or random(5) do scripts.mischief(self, player) end
      assert(random(20) > 1 or world.vars.calm, 'on purpose') ]])
    local bots = {}
    for _ = 1, 300 do meddle(bots) end
    t.run "world.vars.calm = true"
    for _, name in ipairs { "Ann", "Bob", "Cy" } do
      if not (bots[name] and bots[name]:connected()) then bots[name] = t.join(name) end
    end
    t.await(60, function()
      for _, bot in pairs(bots) do bot:answer(1) end
      return t.get [[ (function()
        for _, player in ipairs(world:players()) do if player:isBusy() then return false end end
        for _, object in ipairs(hall:objects()) do if object:isBusy() then return false end end
        return true
      end)() ]]
    end)
  end)
end
