return function(...)
  require("support.bell_hall").weir(require("support.band").of(...), {})
end
