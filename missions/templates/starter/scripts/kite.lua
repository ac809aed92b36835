-- A whole quest. Write it for one player: the server makes it work for any number.

-- A key item is in the world's bag, so every player holds it.
defineItem("kite", { name = "Paper kite", description = "A swallow with one bent wing.", key = true })

defineQuest("kite", {
  title = "The Lost Kite",
  steps = {
    { "find", "Look for the kite beyond the bridge", target = { map = "meadow", object = "kite" } },
    { "return", "Bring the kite to Little Tao", target = { map = "meadow", object = "child" } },
  },
  reward = { gold = 20, xp = 30 },
})

-- In maps/meadow.tmx, the object "child" has the property script = child.
function scripts.child(self, player)
  if player:ask(self, "The wind took my kite over the river! Will you look?", { "Of course", "Not now" }) ~= 1 then
    return
  end
  quest("kite"):start()
  player:say(self, "It went toward the plum tree.")
  return "childWaiting" -- what runs the next time that anyone talks to the child
end

function scripts.childWaiting(self, player)
  if not player:take("kite") then
    player:say(self, "Over the bridge, by the plum tree!")
    return
  end
  player:say(self, { "My kite! Thank you, {name}!", name = player.name })
  quest("kite"):advance("return")
  return "childHappy"
end

function scripts.childHappy(self, player)
  player:say(self, "This time I am tying it to my belt.")
end

function scripts.kite(self, player)
  if not quest("kite"):advance("find") then
    player:say(nil, "A paper kite. Somebody must be missing it.")
    return
  end
  player:give("kite")
  self:setState("hidden")
end
