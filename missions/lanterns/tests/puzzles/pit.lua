return function(...) require("support.tomb").pit(require("support.band").of(...)) end
