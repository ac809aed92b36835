-- Plays the campaign up to its first fight. The extra levels let a player win who sees a few frames a second.
package.path = arg[1] .. "/?.lua;" .. package.path
local Band = require "support.band"
local walkthrough = require "support.walkthrough"

local band = Band.new()
band:add("Ann", { role = "warrior" })
walkthrough.begin(band)
while band:step("road") ~= "raid" do walkthrough.playStep(band, {}) end
console('eval world:player("Ann"):giveXp(2000)')
