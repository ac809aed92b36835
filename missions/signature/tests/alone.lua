local crew = require("support.crew").join { "Ann", Ann = "loader" }
require("support.route").all(crew, true)
assert(crew:step("cards") == "done" and crew[1]:me().items.tea == 3)
assert(crew.battles == 8)
wait(15)
assert(crew[1]:me().map == "hull", "nobody runs out of air during the credits")
