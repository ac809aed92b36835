-- The Lantern Road. What the story is made of comes first, then its places in the order they are reached.

exec("scripts/items.lua")
exec("scripts/quests.lua")

exec("scripts/inn.lua")
exec("scripts/yard.lua")

function onMissionLoaded()
  quest("dinner"):start()
end
