local crew = require("support.crew").join { "Ann", "Bob", Ann = "sparks", Bob = "medic" }
require("support.route").all(crew)
assert(crew[1]:me().level == crew[2]:me().level)
