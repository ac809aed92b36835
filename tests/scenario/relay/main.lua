-- A quest written top to bottom, with no thought for friends or crashes. Most steps can be taken at either of two
-- objects, so that scenes overlap.

defineItem("letter", { name = "Letter", key = true })
defineItem("seal", { name = "Seal", key = true })
for _, id in ipairs { "fare", "tip", "charm", "medal" } do defineItem(id, { name = id }) end

defineQuest("relay", {
  title = "The relay",
  steps = { { "carry", "Carry the letter" }, { "vote", "Meet the council" }, { "offer", "Offer the seal" } },
  reward = { medal = 1 },
})

function scripts.mayor(self, player)
  if player:once("charm") then player:give("charm") end
  if quest("relay"):step() then return player:say(self, "Go on") end
  if player:ask(self, "Will you carry this?", { "Yes", "No" }) ~= 1 then return end
  player:give("letter")
  player:say(self, "Take it across")
  quest("relay"):start()
  player:give("fare")
  wait(0.2)
end

function scripts.ferry(self, player)
  if not player:take("letter") then return end
  player:say(self, "Hop in")
  player:warp("island")
  wait(0.2)
  player:give("tip")
  quest("relay"):advance("carry")
  player:say(nil, "Delivered")
  player:warp("square")
  checkpoint()
  player:say(self, "Mind the step")
end

function scripts.council(self, party)
  if quest("relay"):step() ~= "vote" then return end
  party:say(self, "Order!")
  if party:ask(self, "Seal it?", { "Aye", "Nay" }) ~= 1 then return end
  party:players()[1]:give("seal")
  self:walkTo(5.5, 3.5)
  party:say(self, "Carried")
  self:walkTo(5.5, 2.5)
  quest("relay"):advance("vote")
  return "adjourned"
end

function scripts.adjourned(self, party)
  party:say(self, "We have voted")
end

function scripts.shrine(self, player)
  if player:count("seal") == 0 then return end
  player:say(self, "It fits")
  quest("relay"):advance("offer")
  player:say(self, "Well done")
  player:take("seal")
  world:add("endings", 1)
end

---For the test: the step, the key items, the council's entry and how often the story has ended.
function progress()
  local entry = world:object("square", "council"):entry()
  return ("%s %d %d %s %d"):format(
    quest("relay"):step(), world.bag:count("letter"), world.bag:count("seal"), entry, world.vars.endings or 0)
end

function startOver()
  for name in pairs(world.vars) do world.vars[name] = nil end
  world:object("square", "council"):setEntry(nil)
end
