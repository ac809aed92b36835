return function(...)
  require("support.bell_hall").gallery(require("support.band").of(...), {})
end
