-- The riverside yard of the inn.

local dinner = quest("dinner")

function scripts.girlUnderThePlum(self, player)
  if dinner:step() == "serve" and not world.vars.servedGirl then
    player:say(self, "For me? Is it chicken? Say it's chicken.")
    if player:ask(self, "You're staring.", { "Are those ears?", "Is that a tail?" }) == 1 then
      player:say(self, "It's a hat.")
    else
      player:say(self, "It's a scarf. It slipped.")
    end
    player:say(nil, "She pays with three bright coins. By the time you have counted them, they are plum leaves.")
    world.vars.servedGirl = true
  else
    player:say(self, "I'm Xiaoman. I'm an ordinary girl, and I'm waiting for an ordinary friend. He's late.")
  end
end

function scripts.boatman(self, player)
  player:say(self, "River's up. No rain. Think about that.")
end

function scripts.cat(self, player)
  player:say(self, "Mrrp.")
end

function scripts.hen(self, player)
  player:say(self, "Bok.")
end
