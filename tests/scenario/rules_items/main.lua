defineItem("seal", { name = "Seal", key = true, price = 50 })
defineShop("stall", { title = "Stall", goods = { "potion", "wood_sword", { "elixir", price = 10 } } })
defineMonster("dummy", { sprite = "wolf", stats = { maxHp = 1000000, attack = 0, speed = 0 }, scales = false })
defineBuff("ward", { seconds = 20, maxStacks = 3, stats = { defence = 2 } })

function scripts.gambler(self, player)
  player:give("iron_sword")
  player:equip("iron_sword")
  player:addBuff("ward")
  player:say(self, "Hold these.")
  if player:ask(self, "Keep them?", { "Yes", "No" }) == 2 then error("the gambler takes it all back") end
end

-- How many of `times` runs of `action` make `happened` true.
function tally(times, action, happened)
  local count = 0
  for _ = 1, times do
    action()
    if happened() then count = count + 1 end
  end
  return count
end

function defineWrongly(kind, fields)
  _G["define" .. kind]("wrong", fields)
end
