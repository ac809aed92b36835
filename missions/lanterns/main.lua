-- The Lantern Road. What the story is made of comes first, then its places in the order they are reached.

exec("scripts/items.lua")
exec("scripts/favours.lua")
exec("scripts/monsters.lua")
exec("scripts/quests.lua")
exec("scripts/xiaoman.lua")

exec("scripts/opening.lua")
exec("scripts/inn.lua")
exec("scripts/yard.lua")
exec("scripts/village.lua")
exec("scripts/elder_house.lua")
exec("scripts/bamboo.lua")
exec("scripts/marsh.lua")
exec("scripts/tomb.lua")
exec("scripts/shadow.lua")
exec("scripts/cave.lua")
exec("scripts/shrine.lua")
exec("scripts/bell_hall.lua")
exec("scripts/lion.lua")
import("scripts/cliffs.lua")
exec("scripts/terraces.lua")
exec("scripts/roc.lua")
exec("scripts/kite_gear.lua")
exec("scripts/summit.lua")
exec("scripts/homecoming.lua")
exec("scripts/trials.lua")

exec("scripts/old_saves.lua")

function onMissionLoaded()
  quest("dinner"):start()
end
