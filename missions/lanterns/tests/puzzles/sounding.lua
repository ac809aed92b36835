return function(...) require("support.bell_hall").sounding(require("support.band").of(...)) end
