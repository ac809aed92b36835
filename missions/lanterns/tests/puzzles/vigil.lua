return function(...) require("support.tomb").vigil(require("support.band").of(...)) end
