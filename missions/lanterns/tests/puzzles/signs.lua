return function(...)
  require("support.bell_hall").signs(require("support.band").of(...), {})
end
