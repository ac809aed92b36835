-- The Shrine of Trials, where the stone lion dreams once the story is over: the way in, the examiner and the prizes.

local ledger = import("scripts/trial_ledger.lua")
local run = import("scripts/trial_run.lua")
local story = import("scripts/story.lua")
local road = quest("road")

local PRIZE_ROUNDS = { 3, 6, 12 }
local PARTIES = { "Alone", "Two together", "Three together", "Four or more" }

defineItem("dream_slippers", {
  name = "Dream slippers", icon = "straw_sandals", slot = "feet", stats = { speed = 0.4, dodgeWindow = 0.05 },
  triggers = { {
    event = "timedDodge", text = "A well-timed dodge stuns all that is around you",
    action = function(owner) owner:blast { radius = 3, power = 0, buff = "stun", effect = "frost" } end,
  } },
})
defineItem("mossy_mane", {
  name = "Mossy mane", icon = "pelt", slot = "armour", stats = { defence = 7, maxHp = 25, stagger = 0.25 },
  triggers = { {
    event = "stagger", buff = "counter", text = "After you break a wind-up, your next blow does double damage",
    condition = function(_, e) return e.broke end,
  } },
})
defineItem("gong_beater", {
  name = "Gong beater", icon = "thunder_drum", slot = "charm", stats = { chargeSpeed = 0.25 },
  triggers = { {
    event = "charged", text = "A charged attack rings out, and strikes all that is around you",
    action = function(owner) owner:blast { radius = 3, power = 1, stagger = 4, effect = "ring", sound = "bell" } end,
  } },
})

defineSkill("lions_roar", {
  name = "Lion's roar", description = "Staggers every foe near you, and leaves it exposed.", icon = "war_cry",
  mana = 15, cooldown = 18,
  action = function(caster)
    for _, foe in ipairs(caster:foes(5)) do foe:stagger(1.5, caster) end
    caster:blast { radius = 5, power = 0.8, push = 1, buff = "exposed", effect = "ring", sound = "roar" }
  end,
})
defineItem("diploma", {
  name = "The lion's diploma", description = "One paw print. Read it aloud, as loudly as you can.", icon = "scroll",
  teaches = "lions_roar",
})

local trials = quest("trials")

observe(function()
  if not road:isDone() then return end
  trials:start()
  world:object("bamboo", "little_lion"):setSprite("props/little_lion_asleep")
end)

function scripts.dreamingLion(self, player)
  if not road:isDone() then
    return player:say(nil, "A small stone lion, wide awake. On its base: COME BACK WHEN IT IS ALL OVER.")
  end
  self:emote("sleep")
  local answer = player:ask(nil, "The little lion is snoring. It is catching.", { "Doze off", "Stay awake" }, {
    cancel = 2,
  })
  if answer == 1 then player:warp("trials", "from_bamboo") end
end

function scripts.enterTrials(_, player)
  player:setShrine()
  story.bringXiaoman(player)
  trials:advance("find")
end

local function explain(lion, player)
  player:say(lion, "STRIKE THE GONG. I THINK OF THREE FIGHTS, AND YOU STAND ON THE ONE YOU DISLIKE LEAST.")
  player:say(lion, "IF YOU FALL, AND NO FRIEND PICKS YOU UP, I BURN A STICK OF INCENSE. THEY DO RUN OUT.")
  player:say(lion, "NINE ROUNDS IS A PASS. YOU MAY GO HOME BETWEEN THEM. I WILL KEEP YOUR PLACE.", { face = "happy" })
end

function scripts.examiner(self, player)
  if run.isOn then return player:notify("NO TALKING DURING THE EXAMINATION.") end
  if player:once("metTheExaminer") then
    player:say(self, "THIS IS MY DREAM. WIPE YOUR FEET.")
    player:say(self, "THERE IS NOTHING LEFT TO GUARD, SO I HAVE GONE INTO EDUCATION.", { face = "happy" })
    return explain(self, player)
  end
  local answer = player:ask(self, "YES, CANDIDATE?", { "Tell me the rules", "Start us from round one", "Nothing" }, {
    cancel = 3,
  })
  if answer == 1 then
    explain(self, player)
  elseif answer == 2 and not run.isOn then
    ledger.forget()
    checkpoint()
    player:say(self, "I HAVE FORGOTTEN EVERYTHING. IT WAS NO TROUBLE.")
  end
end

function scripts.trialGong(self)
  if run.isOn then return end
  self:playSound("bell")
  self:showEffect("ring")
  trials:advance("find")
  startTask(function()
    if not asFight(run.play) then return end
    trials:advance("pass")
    for _, player in ipairs(self:map():players()) do
      player:banner("You have passed", "Strike the gong to see how far the dream goes")
    end
  end, { temporary = true })
end

function scripts.recordStele(_, player)
  if run.isOn then return player:notify("The stele is busy taking notes.") end
  local board = view.column { title = "The most rounds won", width = 240 }
  for size, party in ipairs(PARTIES) do
    local rounds, names = ledger.record(size)
    board[size] = view.row {
      view.text { party, width = 90, colour = "pale" },
      view.text { rounds and view.plain(names) or "Nobody yet", grow = 1, colour = rounds and "text" or "dim" },
      view.text { view.plain(tostring(rounds or "")), bold = true, colour = "accent" },
    }
  end
  board[#board + 1] = view.text { "A prize waits at 3, 6, 9 and 12 rounds.", size = "small", colour = "dim" }
  player:menu(board)
end

for _, round in ipairs(PRIZE_ROUNDS) do
  story.uncoverWhen("trials", "prize_" .. round, function() return ledger.best() >= round end)
end
