-- The manager's office.

local story = import("scripts/story.lua")
local delivery = quest("delivery")

local function openParcel(self, party)
  local courier = party.starter
  party:say(self, "Enough. You have scuffed my floor, and I have not had such a lovely day in years.")
  party:say(self, "I did try, you know. I changed the menu. I learnt the banjo. I gave up the banjo. Nobody came.")
  if courier:count("card") == 3 then
    party:say(courier, "We found your comment cards. They loved it here. One stayed nine days.")
    self:emote("love")
    party:say(self, "Room twelve.{pause} They said that? Then I can bear it.")
  end
  party:say(self, "You open it. My hands are not steady. How long have I got?")
  party:hear("chest")
  party:picture("icons/letter", { width = 64, anchor = "centre", frame = "ui/panel" })
  party:say(courier, "“Dear MABEL. Further to your report of a flicker in your sign, please find enclosed one O.”")
  party:say(courier, "“Do fit it promptly, or people may think that you sell pens. Keep up the good work.”")
  party:picture(nil)
  self:emote("silence", 2)
  wait(2)
  party:say(self, "Keep up the good work.")
  party:say(story.fizz(), "Madam, your screen is running.")
  party:say(self, "It is condensation. Well, do not stand there! It says PROMPTLY!")
end

local showdown = story.chapter("office", function(self, party)
  party:say(self, "You came over the ROOF? In those shoes?")
  party:say(party.starter, "It is one signature, MABEL.")
  party:say(self, "Eleven thousand guests I have tucked in. I will not be switched off by POST!")
  if not party:battle("manageress") then return party:say(self, "Thank you for visiting. Do not call again.") end
  party:cutscene(function() openParcel(self, party) end)
  party.starter:take("parcel")
  party.starter:give("letter")
  delivery:advance("office")
end)

function scripts.manageress(self, player)
  if delivery:step() == "office" then return showdown(self, player) end
  player:say(self, delivery:isDone() and "Not now, dear, we are FULL." or "The sign, dear! It is just outside.")
end
