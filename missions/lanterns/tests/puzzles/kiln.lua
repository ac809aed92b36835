return function(...) require("support.terraces").kiln(require("support.band").of(...)) end
