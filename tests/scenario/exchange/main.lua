-- Scenes whose parts add up, for the tests of saves, recordings and the console.

defineItem("coin", { name = "Coin" })
defineItem("receipt", { name = "Receipt" })

-- Coins, receipts and `minted` are always equal in all, unless half a scene takes hold.
function scripts.mint(self, player)
  player:give("coin")
  wait(0.1)
  world:add("minted", 1)
  player:say(self, "Here you are")
  player:give("receipt")
  world.vars.luck = random(1000)
end

function scripts.lever(self, _)
  self.vars.pulled = true
  return "leverPulled"
end

function scripts.leverPulled(self, player)
  player:say(self, "It is stuck")
end

function scripts.patrol(self)
  self:walkTo(8.5 + random(3), 8.5)
  wait(0.2)
end
