-- An archer alone keeps to the main quest, and lights the lantern.
local band = require("support.band").new()

band:add("Ann", { role = "archer" })
require("support.walkthrough").play(band, { vote = 2, epilogue = "They dug one well" })
