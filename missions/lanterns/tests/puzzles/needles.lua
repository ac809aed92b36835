return function(...) require("support.terraces").needles(require("support.band").of(...)) end
