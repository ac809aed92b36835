return function(...)
  require("support.bell_hall").sleepers(require("support.band").of(...), {})
end
