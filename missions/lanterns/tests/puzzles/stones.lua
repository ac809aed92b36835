return function(...) require("support.terraces").stones(require("support.band").of(...)) end
