-- What the scenes of every map have in common.

local story = {}

-- As speakers. Their bodies are companions once they have joined, and these objects are hidden.
function story.pim() return world:object("dock", "pim") end
function story.fizz() return world:object("concourse", "fizz") end

function story.mabel() return world:object("dock", "mabel") end

---Makes a scene that everyone in the game sees, wherever they are. It plays only while the quest is at that step.
---@param step string
---@param scene fun(self: Object, party: Party)
---@return fun(self: Object, player: Player) start
function story.chapter(step, scene)
  local name = step .. "Chapter"
  scripts[name] = function(self, party)
    if quest("delivery"):step() == step then scene(self, party) end
  end
  return function(self, player) startScene(name, player, { party = "all", object = self }) end
end

---Fights the battle that has the object's name. It is gone for good if the party wins.
---@return boolean won
function story.fight(self, party)
  if not party:battle(self.name) then return false end
  self:showEffect("poof")
  self:setState("hidden")
  return true
end

function scripts.remark(self, player)
  player:say(nil, self.properties.text)
end

local CARDS = {
  concourse = "A comment card: “Best pie this side of anywhere. The manager sang to our baby. Back next year!”",
  garden = "A comment card: “We only stopped for the toilets, and stayed nine days.”",
  hull = "A comment card, frozen to the roof: “Came back for more pie, but could only find a pen shop.”",
}

function scripts.card(self, player)
  player:say(nil, CARDS[self:map().name])
  self:setState("hidden")
  player:give("card")
  quest("cards"):start()
  if player:count("card") < 3 then return end
  player:say(nil, "That is all three. Stuck to the back of this one is a voucher, for tea and a jump lead.")
  quest("cards"):advance("find")
end

return story
