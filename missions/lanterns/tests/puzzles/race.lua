return function(...)
  require("support.bell_hall").race(require("support.band").of(...), {})
end
