-- Things for a bot to find its way round, and to talk and trade across a bad link.

defineItem("tea", { name = "Tea" })

function scripts.keeper(self, player)
  player:say(self, { "Hello, {name}", name = player.name })
  if player:ask(self, "Tea?", { "Yes", "No" }) == 1 then player:give("tea") end
end

function scripts.clerk(self, player)
  player:say(self, "Next, please")
end

function scripts.trap(_, player)
  player:say(nil, "Halt")
end

function scripts.patrol(self)
  self:walkTo(20.5, 2.5)
  wait(0.5)
  self:walkTo(20.5, 9.5)
  wait(0.5)
end
