return function(...) require("support.bell_hall").peal(require("support.band").of(...)) end
