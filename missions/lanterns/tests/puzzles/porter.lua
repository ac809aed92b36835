return function(...) require("support.tomb").porter(require("support.band").of(...)) end
