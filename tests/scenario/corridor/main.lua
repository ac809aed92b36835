-- For tests of the window, which read what is printed here.
defineItem("cup", { name = "Cup of tea", icon = "tea" })

function scripts.report(self, player)
  print(player.name .. " reached " .. self.name)
end

function scripts.offer(self, player)
  player:say(self, string.rep("This is far too much to say on one page. ", 8))
  print(player.name .. " is asked")
  if player:ask(self, "Tea?", { "Yes", "No" }) ~= 1 then return end
  player:give("cup")
  checkpoint("greet")
  print(player.name .. " took the tea")
  return "greet"
end

function scripts.greet(_, player)
  print(player.name .. " came back with " .. player:count("cup"))
end
