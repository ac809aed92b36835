-- A warrior alone does every side quest, returns the pearl and frees the dragon.
local band = require("support.band").new()

band:add("Ann", { role = "warrior" })
require("support.walkthrough").play(band, { sideQuests = true, vote = 1, epilogue = "every spring it rains" })
