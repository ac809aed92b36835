-- For tests of the menus. The player arrives facing the innkeeper.
defineItem("band", { name = "Copper band", icon = "ember_ring", slot = "ring", stats = { attack = 7 } })
defineItem("cup", { name = "Cup of tea", icon = "tea", price = 4 })
defineShop("counter", { title = "Tea counter", goods = { "cup" } })
defineQuest("thirst", { title = "A long thirst", steps = { { "buy", "Buy some tea" } } })

function scripts.welcome(self, player)
  if player:ask(self, "A gift?", { "No, thanks", "Yes, please" }) ~= 2 then return end
  player:give("band")
  player:give("gold", 100)
  quest("thirst"):start()
  return "trade"
end

function scripts.trade(self, player)
  player:say(self, { "Back again, {name}?", name = player.name })
  player:openShop("counter", self)
end
