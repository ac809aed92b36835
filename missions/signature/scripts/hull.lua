-- The roof, with its sign, where the story ends.

local story = import("scripts/story.lua")
local delivery = quest("delivery")

local CREDITS = {
  "Signature Required",
  "Halfway House served four thousand pies that week.",
  "MABEL answered every comment card in person.",
  "Pim found a footprint on the ceiling, and has had it framed.",
  "Mr Fizz kept the fork.",
  "Odile is leaving just as soon as the beans are in.",
  "Gerald came second.",
  "The delivery was logged as “slightly delayed”.",
  "Made with Wayfare",
  "Thank you for playing. Do call again.",
}

function scripts.outside(_, player)
  if not player:once("wentOutside") then return end
  player:say(story.pim(),
    "Those seals hold about ten seconds of {colour:magic}oxygen{/colour}. Stand by a blue post to fill up.")
  player:say(story.pim(), "I do not breathe, myself. It always looked like a lot of work.")
end

function scripts.limpets(self, party)
  if story.fight(self, party) then party:say(story.fizz(), "In my day one served those with lemon.") end
end

function scripts.warden(self, party)
  party:say(self, "THIS IS A RESTRICTED VOID. NO WAITING. NO LOADING. NO DELIVERIES AT ANY TIME.")
  if not story.fight(self, party) then return end
  party:cutscene(function()
    party.camera:moveTo(31.5, 8, 1.5)
    party:say(party.starter, "Why does your sign say PEN?")
    party:say(story.pim(), "Does it? We only ever see it from the back.")
  end)
end

local function reopen(party)
  local mabel, letter = story.mabel(), world:object("hull", "letter")
  party.camera:moveTo(31.5, 8.5, 1)
  party:say(story.fizz(), "Left a bit. No, your left.")
  party:hear("zap")
  party.camera:shake(0.4)
  letter:fadeIn()
  wait(1)
  party:say(mabel, "Is it on? I cannot look. Is it straight?")
  party:say(nil, "Far out in the through lane, one small light puts its indicator on.{pause:1} Then another.")
  party.camera:fadeOut()
  letter:map():setMusic("music/lobby")
  party:hud("ending", view.stack { over = true, anchor = "centre", grow = 1, view.picture { "open", cover = true } })
  party:hear("bell")
  party:say(mabel, "Oh.{pause} Oh, my. Pim, the floors! Odile, the pies! Somebody throw away that SOUP!")
  party:say(party.starter, "Before you get busy. We still need a signature.")
  party:say(mabel, "Of course, dear.{pause:1} Has anybody got a pen?")
  party:say(story.pim(), "Not any more.")
  party:hud("ending", nil)
end

local ending = story.chapter("sign", function(_, party)
  party.starter:take("letter")
  party:cutscene(function() reopen(party) end)
  delivery:advance("sign")
  endMission(CREDITS)
end)

function scripts.socket(self, player)
  if delivery:step() == "sign" then return ending(self, player) end
  player:say(nil, delivery:isDone() and "It hums. It is a very good O." or "An empty socket, full of moths.")
end
