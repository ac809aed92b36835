-- Two friends share the opening errand, and each is paid for it once.
local talk = require "support.talk"

local ann, bob = assert(join("Ann")), assert(join("Bob"))
talk.finish { ann, bob }

talk.to(ann, "innkeeper", { 2 })
assert(not ann:me().items.tray, "she said later")

talk.to(ann, "innkeeper", { 1 })
assert(ann:me().items.tray == 1 and bob:me().items.tray == 1, "a key item is everyone's")

talk.to(bob, "merchant")
local parts = talk.entry(ann, "dinner").parts
assert(parts[1].count == 0 and parts[2].count == 1, "the journal ticks the part that was done, though out of order")
talk.to(ann, "scholar")
assert(talk.step(ann, "dinner") == "serve", "one guest is still hungry")

talk.enter(bob, "yard")
assert(ann:me().map == "inn")
talk.to(bob, "xiaoman")
talk.waitFor("the last bowl to count", function() return talk.step(ann, "dinner") == "report" end)

local annHad, bobHad = ann:me().items.gold or 0, bob:me().items.gold or 0
assert(talk.to(ann, "innkeeper"):find("one more bowl"), "the errand leads into the story")
talk.to(ann, "innkeeper")
assert(talk.step(bob, "road") == "guide" and bob:me().items.supper == 1)
assert(talk.step(bob, "dinner") == "done")
assert(not ann:me().items.tray and not bob:me().items.tray)
assert(ann:me().items.gold == annHad + 20 and bob:me().items.gold == bobHad + 20, "both are paid, once")
