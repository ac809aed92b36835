-- Arrivals, where the van is.

local story = import("scripts/story.lua")
local delivery = quest("delivery")

function scripts.arrive(_, player)
  if delivery:step() ~= "bell" or not player:once("briefed") then return end
  player:say("Dispatch", "Last drop of the day. It turned up behind a radiator, so it is a little late.")
  player:say("Dispatch", "Forty-one years.{pause} Do not bring that up. Get a signature, and come home.")
end

local checkIn = story.chapter("bell", function(_, party)
  local mabel, pim, courier = story.mabel(), story.pim(), party.starter
  party:cutscene(function()
    mabel:emote("surprise")
    mabel:react("hop", 2)
    party:say(mabel, "Guests!{pause} GUESTS! Welcome to Halfway House! I am MABEL, the manager, and the building.")
    party:say(mabel, "A room? Pie? I have had the soup on since before you were born.")
    party:say(courier, "Just a parcel. Flat, round, fragile. It needs a signature.")
    party:say(mabel, "A parcel! For me! Who is it fr{pause:0.3}")
    party:say(courier, "It says {colour:accent}Head Office{/colour}.")
    mabel:emote("sweat")
    mabel:react("shake")
    party:say(mabel, "I am afraid the manager is out.")
    if party:ask(mabel, "She has gone to the shops. In space.",
      { "You are the building", "We can leave a card" }) == 1 then
      party:say(mabel, "The building is out.")
    else
      party:say(mabel, "And have you tell them where I am? I think not.")
    end
    party:hear("gate")
    party.camera:moveTo(8, 10, 0.8)
    party.camera:shake(0.4)
    party:say(mabel, "Your van has been clamped for your comfort. Do enjoy your stay, which is permanent.")
    party.camera:reset()
    pim:walkUpTo(courier)
    party:say(pim, "Pim. Floors. You are the first dirt I have seen in four decades, and I want to thank you.")
    party:say(pim, "She will be up in her office, with the lights off. She has told the staff to keep you busy.")
    party:say(courier, "Are you not staff?")
    party:say(pim, "I am agency.")
  end)
  courier:give("parcel")
  pim:setState("hidden")
  courier:addCompanion("pim")
  delivery:advance("bell")
end)

function scripts.bell(self, player)
  self:playSound("bell")
  if delivery:step() == "bell" then return checkIn(self, player) end
  player:say(story.mabel(), delivery:reached("sign") and "Coming, dear! Oh, I have missed saying that."
    or "This is a recording. There is nobody here. I am certainly not watching you.")
end

function scripts.pim(self, player)
  player:say(self, "Footprints.{pause} Real ones. Sorry, I need a moment. The bell is on the desk.")
end

function scripts.porter(self, party)
  if delivery:step() == "bell" then return party:say(self, "PLEASE CHECK IN AT RECEPTION.") end
  party:say(self, "MAY I TAKE YOUR PARCEL. MAY I TAKE IT A LONG WAY AWAY.")
  if not story.fight(self, party) then return end
  party:say(story.pim(), "He will be fine. He enjoys a lie-down.")
  party:say(story.pim(), "We want the vending machine on the concourse. People tell him things, while they kick him.")
  delivery:advance("porter")
end

function scripts.luggage(self, party)
  if delivery:step() == "bell" then return party:say(nil, "The suitcase growls. Better check in first.") end
  if story.fight(self, party) then party:say(story.pim(), "Socks. All that anger, and it was only ever socks.") end
end

function scripts.van(_, player)
  player:say(nil, delivery:step() == "bell" and "The van ticks as it cools. It is double-parked, in an empty hangar."
    or delivery:reached("sign") and "The clamps are off. Somebody has left a pie on the seat."
    or "Both clamps have a little chocolate on top.")
end
