-- Four friends keep to the main quest, and vote to free the dragon.
local band = require("support.band").new()

band:add("Ann", { role = "warrior" })
band:add("Bob", { role = "archer" })
band:add("Cai", { role = "mystic" })
band:add("Dee", { role = "warrior" })
require("support.walkthrough").play(band, { vote = 1, epilogue = "nineteen wells" })
