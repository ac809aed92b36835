return function(...) require("support.tomb").gutters(require("support.band").of(...)) end
