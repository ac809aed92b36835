-- Two players who mint coins and hand them to each other, arg[1] times over, on the exchange.

local ann, zoe = assert(join("Ann Lee")), assert(join("Zoë 小明"))
assert(ann:walkTo("mint"))
assert(zoe:walkTo("teller"))
print("trading")
io.stdout:flush()
for _ = 1, tonumber(arg[1]) do
  for _, bot in ipairs { ann, zoe } do bot:interact() end
  for _, bot in ipairs { ann, zoe } do
    while not bot:dialogue() do wait(0.03) end
    bot:answer()
  end
  ann:give(zoe.name, "coin", 1)
  zoe:give(ann.name, "receipt", 1)
end
