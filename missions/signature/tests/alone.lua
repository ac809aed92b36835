local crew = require("support.crew").join { "Ann", Ann = "loader" }
require("support.route").all(crew, true)
assert(crew:step("cards") == "done" and crew[1]:me().items.tea == 3)
assert(crew.battles == 8)
