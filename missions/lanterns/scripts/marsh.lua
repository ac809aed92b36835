-- Heron Marsh: three lamps, the way into the tomb, and the founder's ghost.

local story = import("scripts/story.lua")
local road = quest("road")

function scripts.fisher(self, player)
  if not world.vars.ferryRuns then
    player:say(self, "Shh. You'll scare the fish. There aren't any, but it's the principle.")
    player:say(self, "Lamps? One south, one east, one at the graves. The dead have been hopping all week.")
    player:say(self, "I can row you to the inn, and my brother Du will row you back. He's the chatty one.")
    world.vars.ferryRuns = true
  elseif world.vars.ending == "free" then
    player:say(self, "Less water, same fish. I'm finally gaining on them.")
  end
  local choice = player:ask(self, "Need something?", { "Show me your basket", "Row me to the inn", "Nothing" })
  if choice == 1 then
    player:openShop("fisher", self)
  elseif choice == 2 then
    player:hear("splash")
    player:warp("yard", 22.5, 24.5)
  end
end

-- Each lamp remembers something, and its light draws whatever lives nearby.
function scripts.foundersLamp(self, player)
  if world.vars[self.properties.variable] then return player:notify("It burns steadily.") end
  world.vars[self.properties.variable] = true
  self:playSound("fire")
  player:say(nil, self.properties.text)
  self:summon(self.properties.wakes, 2)
end

story.showOn("marsh", "south_lamp", "southLamp", "props/brazier_lit")
story.showOn("marsh", "east_lamp", "eastLamp", "props/brazier_lit")
story.showOn("marsh", "grave_lamp", "graveLamp", "props/brazier_lit")

observe(function()
  -- Whoever finds the lamps unaided need not go back to be told of them.
  if story.count("southLamp", "eastLamp", "graveLamp") > 0 then road:advance("woodcutter") end
end)

function scripts.tombSlab(self, player)
  if road:reached("tomb") then return startScene("tombOpens", player, { party = "all", object = self }) end
  player:say(nil, "A slab with a bronze knocker. It says: NOT AT HOME UNLESS ALL THREE LAMPS ARE LIT.")
end

function scripts.tombOpens(slab, party)
  local xiaoman, founder = story.xiaoman(party), world:object("marsh", "founder")
  -- In a game that was saved before there was a tomb, he may be up already.
  local isUp = founder:isAwake()
  local voice = isUp and founder or "A voice in the stone"
  party:cutscene(function()
    party.camera:moveTo(41.5, 8, 0.8)
    story.lineUp(party, 41.5, 9.8)
    for _ = 1, 3 do
      party:hear("block")
      wait(0.35)
    end
    party:say(voice, isUp and "You may have noticed that I have no shadow. I find that I miss him."
      or "I would get up, but I am not all here. Nobody can rise without his shadow.")
    party:say(xiaoman, "Where did you leave it?", { face = "surprised" })
    party:say(voice, "I did not leave it. I had it put somewhere safe. Behind a number of traps.")
    party:hear("push")
    party.camera:shake(1, 0.6)
    slab:showEffect("dust", { radius = 1.5 })
    slab:fadeOut()
    party:say(voice, "Wipe your feet. And there is no need to look closely at the paintings.")
  end)
  world.vars.tombOpen = true
end

observe(function()
  local founder = world:object("marsh", "founder")
  if not road:reached("founder") or founder:state() ~= "hidden" then return end
  founder:setState("normal")
  founder:showEffect("poof")
  founder:playSound("bell")
end)

function scripts.founder(self, player)
  if road:step() == "founder" then
    startScene("theFoundersKey", player, { party = "all", object = self })
  elseif world.vars.ending == "free" or quest("pearl"):isDone() then
    player:say(self, "She did not forgive me? No. Quite right. And yet I believe I could doze.")
  elseif road:reached("hermit") then
    player:say(self, "We had buried thirty children that summer. She offered us a cupful. I took the spring.")
    player:say(self, "I would do it again. That is what keeps me awake.")
  else
    player:say(self, "The stele says Wise and Blameless. I chose the words myself. It does not help.")
  end
end

function scripts.theFoundersKey(ghost, party)
  party.camera:moveTo(41.5, 8, 1)
  party:say(ghost, "One moment. I have had a speech ready for three hundred years.")
  party:say(ghost, "WHO DISTURBS THE REST OF... oh, never mind. I was not resting.")
  party:say(ghost, "Gu the First, founder of Reedwater. You want my key. So the lantern is out at last.")
  local answer = party:ask(ghost, "And what will you do up there?", { "Light it again", "Deliver a supper" })
  if answer == 1 then
    party:say(ghost, "Yes. That is what I would have said. You sound just as sure, too.")
  else
    party:say(ghost, "Three hundred years, and you are the first to go up there to give somebody something.")
  end
  party:say(story.xiaoman(party), "Why can't you sleep? Everyone else on this mountain does nothing but.")
  party:say(ghost, "I borrowed something, little fox. I have been meaning to return it.")
  party:say(story.xiaoman(party), "Little what? I don't know who he's talking to.")
  party:say(ghost, "It lies in my treasury, past the chasm. Carry it to the top. You will know whose it is.")
  party.starter:give("shrine_key")
  quest("pearl"):start()
  road:advance("founder")
end
