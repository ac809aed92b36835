local Crew, route = require "support.crew", require "support.route"

local crew = Crew.join { "Ann", Ann = "medic" }
route.dock(crew)
route.concourse(crew)
console("save")
restart()
crew = Crew.join { "Ann" }
crew:admit("Bob", "loader")
crew[2]:chat("/travel Ann")
wait(1)
route.garden(crew)

crew:enter("hull")
local ann = crew[1]
assert(ann:walkTo(14.5, 22.5))
wait(4)
assert(ann:me().stats.mp < 70 and ann:me().map == "hull")
wait(10)
assert(ann:me().map == "concourse" and ann:me().stats.mp == 100, "she is reeled in")
