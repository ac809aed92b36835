-- Signature Required. What the story is made of comes first, then its places in the order they are reached.

exec("scripts/items.lua")
exec("scripts/crew.lua")
exec("scripts/foes.lua")
exec("scripts/quests.lua")
exec("scripts/air.lua")
exec("scripts/hud.lua")
exec("scripts/fabricator.lua")

exec("scripts/dock.lua")
exec("scripts/concourse.lua")
exec("scripts/garden.lua")
exec("scripts/hull.lua")
exec("scripts/office.lua")

function onMissionLoaded()
  quest("delivery"):start()
end
