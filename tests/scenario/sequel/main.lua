-- Where the theatre's players go by loadMission.

function onMissionLoaded()
  world:add("loads", 1)
end
