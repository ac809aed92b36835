-- The concourse: a diner, a vending machine, and the keypad of the airlock.

local story = import("scripts/story.lua")
local delivery = quest("delivery")

-- How many flowers there are of each colour, in the order of the keypad's lamps.
local LAMPS, CODE = { "gold", "pink", "cream", "blue" }, "6325"

function scripts.concourse(_, player)
  if delivery:step() ~= "fizz" or not player:once("announced") then return end
  player:hear("quest")
  player:say(story.mabel(), "Bing bong. Guests are reminded that the lift is broken.{pause} There. Now it is.")
end

local examine = story.chapter("fizz", function(_, party)
  local pim = story.pim()
  party:say(nil, "The vending machine is dark. Someone has taken out its fuse, and left a mint in its place.")
  party:say(pim, "She got to him first. The {colour:accent}Make-Do{/colour} in the workshop can run us up another.")
  party:say(pim, "A fork and some foil should do it. It is not safe, but then he never was.")
  delivery:advance("fizz")
end)

local revive = story.chapter("fuse", function(self, party)
  party.starter:take("fuse")
  local pim = story.pim()
  party:cutscene(function()
    party:hear("zap")
    self:showEffect("shock")
    self:setSprite("fizz")
    self:react("shake")
    party:say(self, "EXACT CHANGE ONLY!{pause} Ah. Forgive me. I was dreaming.")
    party:say(self, "Mr Fizz, purveyor of refreshment. Is that a fork in me? How bracing.")
    party:say(party.starter, "We need to get to the manager's office. The lift is out.")
    party:say(self, "Then you must cross the roof. Only {colour:accent}Odile{/colour} knows the airlock code.")
    party:say(pim, "The gardener. Her shift ended thirty years ago, but she has things coming up.")
    party:say(self, "I shall escort you. People assume that I cannot walk. I have simply never been asked.")
  end)
  self:setState("hidden")
  party.starter:addCompanion("fizz")
  delivery:advance("fuse")
end)

function scripts.fizz(self, player)
  if delivery:step() == "fizz" then return examine(self, player) end
  if player:count("fuse") > 0 then return revive(self, player) end
  player:say(nil, "Still dark. He needs a fuse.")
end

function scripts.waiter(self, party)
  party:say(self, "Cutlery is for diners. Does one have a reservation?")
  if party:ask(self, "We are terribly busy.", { "It is empty", "We only want a fork", "Another time" }) == 3 then
    return
  end
  party:say(self, "Then one must ask one to step outside. Chef!")
  if not story.fight(self, party) then return end
  party.starter:give("fork")
  party:say(story.pim(), "Do not tip him. He is already on his side.")
end

local function lamps()
  local row = view.row { anchor = "top", over = true, frame = "ui/panel", padding = 5, indent = 6, gap = 10 }
  for i, colour in ipairs(LAMPS) do row[i] = view.picture { "tiles/standing/" .. colour .. "_flower" } end
  return row
end

function scripts.keypad(_, player)
  if delivery:reached("office") then return player:say(nil, "The keypad says HAVE A NICE VACUUM.") end
  player:hud("lamps", lamps())
  local code = player:input("Staff only", { limit = 4, keypad = true, answers = { CODE } })
  player:hud("lamps", nil)
  if not code then return end
  if code ~= CODE then
    player:hear("ui_error")
    return player:say(nil, "The keypad sighs. Four flowers are painted above it: yellow, pink, white, blue.")
  end
  if player:count("seal") == 0 then
    return player:say(nil, "CODE ACCEPTED. HELMETS REFUSED: THOSE SEALS WOULD NOT KEEP OUT A RUMOUR.")
  end
  player:hear("gate")
  world:object("concourse", "airlock"):setState("hidden")
  delivery:advance("airlock")
  player:say(story.mabel(), "Bing bong. Guests are reminded that outside is not part of the tour.")
end
