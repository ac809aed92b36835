-- The Heron's Rest, where the story begins and ends.

local dinner = quest("dinner")

function scripts.innkeeper(self, player)
  if dinner:step() == "ask" then
    local offer = "No money? Then you have legs. Carry these dumplings to my guests, and supper is free."
    if player:ask(self, offer, { "Gladly", "Later" }) ~= 1 then
      player:say(self, "Later they will be cold, and so will I.")
      return
    end
    player:give("tray")
    dinner:advance("ask")
    player:say(self, "The scholar, the merchant, and a girl out in the yard. Thumbs out of the bowls.")
  elseif dinner:step() == "serve" then
    player:say(self, "Scholar, merchant, girl in the yard. I can hear those dumplings cooling.")
  elseif dinner:step() == "report" then
    player:take("tray")
    dinner:advance("report")
    player:say(self, "Three bowls out, three bowls back. You may be the best I ever hired.")
  else
    player:say(self, "Old Shen is nine days late. Not that I am counting.")
  end
end

function scripts.keepersBowl(_, player)
  player:say(nil, "A place is laid for one. The tea has been poured fresh, and nobody has touched it.")
end

function scripts.cook(self, player)
  player:say(self, "Eighteen pleats in every dumpling. Eighteen! And they swallow them whole.")
end

function scripts.scholar(self, player)
  if dinner:step() == "serve" and not world.vars.servedScholar then
    player:say(self, "Dumplings! Set them on my essay. It can only improve it.")
    player:say(self, "I came for the famous light on Mount Cloudsleep. Nine nights now, and no light.")
    world.vars.servedScholar = true
  else
    player:say(self, "I have sat the imperial examination six times. They keep my chair for me.")
  end
end

function scripts.merchant(self, player)
  if dinner:step() == "serve" and not world.vars.servedMerchant then
    player:say(self, "Six dumplings for three coppers. In the capital I could get nine for them. Hm. No. Hungry.")
    player:say(self, "The pass is shut, you know. Mist. My mule looked into it, and something looked back.")
    world.vars.servedMerchant = true
  else
    player:say(self, "Every day I sit here costs me money. I have started charging myself interest.")
  end
end
