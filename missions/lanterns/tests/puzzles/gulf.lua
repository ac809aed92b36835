return function(...) require("support.tomb").gulf(require("support.band").of(...)) end
