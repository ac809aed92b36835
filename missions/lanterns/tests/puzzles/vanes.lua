return function(...) require("support.terraces").vanes(require("support.band").of(...)) end
