-- Every quest, and the journal's words for it.

local function nextGuest()
  if not world.vars.servedScholar then return "Serve the scholar at his desk" end
  if not world.vars.servedMerchant then return "Serve the merchant at the round table" end
  return "Serve the girl under the plum tree, out in the yard"
end

defineQuest("dinner", {
  title = "Earn Your Supper",
  main = true,
  recap = "You came to the Heron's Rest with sore feet and an empty purse.",
  steps = {
    { "ask", "Talk to Auntie Lan at the counter", target = { map = "inn", object = "innkeeper" } },
    { "serve", nextGuest, recap = "You fed a scholar, a merchant, and a girl who paid in leaves." },
    { "report", "Take the tray back to Auntie Lan", target = { map = "inn", object = "innkeeper" } },
  },
  reward = { gold = 20, xp = 10 },
})

-- Each guest's scene sets only its own variable, so friends can serve all three at once.
observe(function()
  if world.vars.servedScholar and world.vars.servedMerchant and world.vars.servedGirl then
    quest("dinner"):advance("serve")
  end
end)
