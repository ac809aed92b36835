-- A band in the Shrine of Trials.
local hero = require "support.hero"
local talk = require "support.talk"

local trials = {}

local MIDDLE = { map = "trials", x = 21, y = 14.5 }
local KIT = { warrior = "jade_sword", archer = "horn_bow", mystic = "star_staff" }

function hero.tactics.trials(bot, me, foe)
  if foe.opacity < 0.9 and hero.distance(me, foe) < 3 then bot:command("tool") end
end

function trials.order(line, ...)
  local reply, ok = tryConsole(line:format(...))
  assert(ok, reply)
  return reply
end

function trials.variable(name)
  return tonumber(trials.order("eval world.vars['trials.%s']", name))
end

---As the story leaves a player, in the bamboo.
function trials.outfit(band, bot)
  trials.order("eval world:player(%q):giveXp(4500)", bot.name)
  for _, item in ipairs { KIT[bot:me().role], "scale_armour" } do trials.order("give %s %s 1", bot.name, item) end
  trials.order("give %s big_potion 4", bot.name)
  if not bot:me().items.mourners_lantern then trials.order("give %s mourners_lantern 1", bot.name) end
  trials.order("warp %s bamboo from_trials", bot.name)
  band:dress()
end

function trials.enter(band, bot)
  band:use("little_lion", { 1 }, bot)
  assert(bot:me().map == "trials")
  assert(bot:walkTo(21.5, 17.5))
end

function trials.strikeGong(band)
  band:use("gong")
  assert(band.leader:hud("trial_offers"), "nothing is on offer")
end

function trials.standOn(bot, plate)
  assert(bot:walkTo(MIDDLE.x + (plate - 2) * 3, MIDDLE.y))
end

function trials.foes(bot)
  local found = {}
  for _, entity in ipairs(bot:entities()) do found[#found + 1] = entity.kind == "monster" and entity or nil end
  return found
end

function trials.awaitFoes(bot)
  talk.waitFor("the round's foes", function() return trials.foes(bot)[1] end)
  wait(0.3)
end

---Everyone goes to the middle plate.
function trials.begin(band)
  talk.waitFor("the offers", function() return band.leader:hud("trial_offers") end)
  for _, bot in ipairs(band.bots) do trials.standOn(bot, 2) end
  trials.awaitFoes(band.leader)
end

---Fights by input until the round is over, one way or the other.
function trials.fight(band)
  local deadline, won = now() + 300, trials.variable("won")
  while band.leader:hud("trial") and trials.variable("won") == won do
    assert(now() < deadline, "the round does not end")
    for _ = 1, 8 do
      for _, member in ipairs(band.heroes) do
        local foe = trials.foes(member.bot)[1] or MIDDLE
        hero.act(member, { map = "trials", x = foe.x, y = foe.y }, 1, band.tally)
      end
      wait(0.133)
    end
  end
  for _, bot in ipairs(band.bots) do bot:hold() end
end

function trials.fell(bot)
  talk.waitFor("a fall", function()
    trials.order("eval world:player(%q):damage(9999)", bot.name)
    return bot:me().down
  end)
end

function trials.boons(bot)
  local count = 0
  for id, stacks in pairs(bot:me().buffs) do count = count + (id:find("^boon_") and stacks or 0) end
  return count
end

---What the stele says.
function trials.records(bot)
  assert(bot:walkTo(17.5, 27.5) and bot:walkTo("stele"))
  bot:interact()
  local texts = table.concat(bot:menu().texts, "|")
  bot:closeMenu()
  return texts
end

return trials
