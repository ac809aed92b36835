-- Four friends keep to the main quest, and outvote the one who would light the lantern.
local band = require("support.band").new()

band:add("Ann", { role = "warrior" })
band:add("Bob", { role = "archer" })
band:add("Cai", { role = "mystic" })
band:add("Dee", { role = "warrior" })
require("support.walkthrough").play(band, { vote = { 2, 1, 1, 1 }, epilogue = "nineteen wells" })
