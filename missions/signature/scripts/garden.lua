-- The garden, where Odile has planted the code.

local story = import("scripts/story.lua")
local delivery = quest("delivery")

local explain = story.chapter("odile", function(self, party)
  party:cutscene(function()
    party:say(self, "Couriers, is it? From Head Office? Oh, the poor old girl.")
    party:say(self, "We were full every night, once. Then one Tuesday they just stopped coming. She never knew why.")
    party:say(self, "She blames herself. And she knows what Head Office sends to a place with no guests.")
    party:say(story.fizz(), "A notice to close.")
    self:emote("sorrow")
    party:say(self, "It does not count until she signs for it. So she means to be out for good.")
    if party:ask(self, "What will you do?", { "Deliver it. It is the job", "Nobody should wait that long" }) == 1 then
      party:say(self, "Well, that is honest. She has dreaded it for longer than it could ever hurt.")
    else
      party:say(self, "No. Not knowing is a slow sort of weed.")
    end
    party:say(self, "I never remember numbers, so I planted the code. {colour:accent}Count the flowers{/colour}.")
    party:say(self, "And those helmets leak. Take my hose, and get some rind off Gerald. The Make-Do will do the rest.")
    party.camera:moveTo(15.5, 10.5, 1)
    party:say(self, "That is Gerald. He won a rosette once, and it went to his head.")
  end)
  party.starter:give("hose")
  delivery:advance("odile")
end)

function scripts.odile(self, player)
  if delivery:step() == "odile" then return explain(self, player) end
  player:say(self, delivery:reached("sign") and "An O? Forty-one years, for a vowel? Go on, put it up!"
    or delivery:reached("airlock") and "Four beds, four numbers. The keypad shows which comes first."
    or "Mind the tomatoes, they have turned. Is Mr Fizz not with you? I do not talk business without a cold drink.")
end

function scripts.marrow(self, party)
  if not delivery:reached("airlock") then
    return party:say(nil, "The marrow looks at you. It has not been introduced.")
  end
  party:say(self, "HRRRM.")
  if party:ask(story.fizz(), "He says that he was Best in Show.", { "Peel him", "Back away slowly" }) == 2 then
    return
  end
  if not story.fight(self, party) then return end
  party:say(world:object("garden", "odile"), "Do not fret, he grows back. He likes the attention.")
end

function scripts.salad(self, party)
  if story.fight(self, party) then party:say(story.pim(), "That will stain.{pause} Oh, happy day.") end
end

local BEDS = {
  pink_bed = "Pink flowers: {count}.", blue_bed = "Blue flowers: {count}.", gold_bed = "Yellow flowers: {count}.",
  cream_bed = "White flowers: {count}.",
}

function scripts.bed(self, player)
  player:say(nil, { BEDS[self.name], count = self.properties.flowers })
end
