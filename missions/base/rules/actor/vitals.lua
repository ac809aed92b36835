-- Keeps what a player sees of themselves, and what the server knows of their body, in step with their variables.

local buffs = import("rules/actor/buffs.lua")
local catalog = import("rules/core/catalog.lua")
local health = import("rules/actor/health.lua")
local hooks = import("rules/core/hooks.lua")
local levels = import("rules/actor/levels.lua")
local pools = import("rules/actor/pools.lua")
local sheets = import("rules/actor/sheets.lua")
local text = import("rules/core/text.lua")
local now = now

---When a fallen player returns to their shrine.
Player.returnsAt = 0

local function showEffects(player, sheet)
  local effects = {}
  for i, held in ipairs(sheet.buffs) do
    local seconds = held.ends > 0 and held.ends - now() or nil
    local total = seconds and math.max(seconds, catalog.buffs.byId[held.id].seconds or 0)
    -- `ends` makes a refreshed buff differ from what was sent before, so that it is sent again.
    effects[i] = { id = held.id, stacks = held.stacks, seconds = seconds, total = total, ends = held.ends }
  end
  player:show("effects", effects)
end

local function showVitals(player, sheet, hp, mp, xp)
  local stats, nature = { hp = hp, mp = mp }, sheet.nature
  for _, id in ipairs(catalog.stats.ids) do
    local amount = sheet.stats[id]
    if amount ~= 0 or not catalog.stats.byId[id].minor then stats[id] = amount end
  end
  local blow = nature.role.moves.chain[1]
  player:show("vitals", {
    role = nature.role.id, roleName = text.field(nature.role.name), reviveRange = health.HELP_RANGE,
    attackSeconds = blow.seconds, attackEffect = blow.effect, attackSound = blow.sound,
    level = nature.level, xp = xp, xpNext = levels.cost(nature.level), stats = stats,
    down = hp == 0, returnSeconds = hp == 0 and math.max(player.returnsAt - now(), 0) or nil,
  })
end

-- Each fallen monster gives experience to all who are near, so that alone is most of what changes.
local function updateVitals(player, last, sheet, hp, mp)
  local xp = player.vars["base.xp"] or 0
  if xp ~= last.xp and sheet.stats == last.stats and hp == last.hp and mp == last.mp and hp > 0 then
    player:showField("vitals", "xp", xp)
  else
    showVitals(player, sheet, hp, mp, xp)
  end
  last.xp, last.stats, last.hp, last.mp = xp, sheet.stats, hp, mp
end

-- Announces onSheetChanged(player, sheet, before) and onDownChanged(player, down), whose listeners may not write.
local function watch(player)
  local shown, wasDown, wasRooted, speed, vitals = nil, false, false, nil, {}
  player:observe(function()
    local sheet, vars = sheets.watch(player), player.vars
    local maxHp, maxMp = sheet.stats.maxHp, sheet.stats.maxMp
    local hp, mp = math.min(vars["base.hp"] or maxHp, maxHp), math.min(vars["base.mp"] or maxMp, maxMp)
    local down, rooted = hp == 0, hp == 0 or sheet.stunned
    -- Each only when it changes, which leaves a mission free to set them for a while.
    if down ~= wasDown then hooks.announce("onDownChanged", player, down) end
    if rooted ~= wasRooted then player:setRooted(rooted) end
    if sheet.stats.speed ~= speed then player:setSpeed(sheet.stats.speed) end
    if sheet ~= shown then hooks.announce("onSheetChanged", player, sheet, shown) end
    if not shown or sheet.savedBuffs ~= shown.savedBuffs or #sheet.buffs ~= #shown.buffs then
      showEffects(player, sheet)
    end
    shown, wasDown, wasRooted, speed = sheet, down, rooted, sheet.stats.speed
    player:setHealth(hp / maxHp)
    updateVitals(player, vitals, sheet, hp, mp)
    if not down then pools.keepUp(player, hp < maxHp or mp < maxMp) end
    if buffs.needUpkeep(sheet) then buffs.keepUp(player) end
  end)
end

hooks.on("onPlayerSpawned", watch)
