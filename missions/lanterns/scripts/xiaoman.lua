-- The companion. What she has to say doubles as the hint for each step of the main quest.

local road = quest("road")

local REMARKS = {
  elder = "The elder's is the house with the green roof. I've never been in his henhouse. Why do you ask?",
  arm = "The elder's money, then the smith. I could pay, but it turns back into leaves.",
  raid = "They spit and run. Chase them into a corner, or spit back.",
  pass = "If you bought something sharp, open your bag and wear it. It's no use in there.",
  woodcutter = "Everything up here winds up before it bites. That's when you dodge.",
  lamps = "The marsh is east of the crossroads. If a dead man hops at you, don't let him touch you.",
  founder = "You talk to him. Ghosts make my hat stand on end.",
  door = "Back past the woodcutter, then north until you hit a mountain.",
  grotto = "Bats come all at once. Let them bunch up, then use something big.",
  plates = "Show me a plate and I'll stand on it. Then you take the other. I'm heavier than I look.",
  lever = "I hear water to the north. It sounds like someone trying not to cry.",
  bridge = "Four plates. Two blocks, one you, one me. If you push a block somewhere silly, ring the bell.",
  bells = "Rain falls, and runs down the river to the sea. And then how does it get home?",
  guardian = "It's only a big cat. I've been rude to bigger.",
  lion = "When he turns to granite, light all four braziers. Hot stone cracks!",
  letter = "That's his handwriting. Go on. I can't read, and I think I don't want to.",
  hermit = "It's nice not to hold my tail in any more. You really couldn't tell?",
  beacons = "Clear the way first, then run! West, east, south. Or take one each, if you have the legs.",
  keeper = "Nearly there. If he's thin, I'm going to bite him.",
  dragon = "She isn't wicked. I'm like that too when I'm woken. Keep out of the circles!",
  choice = "Don't choose for my sake. I mean it. I mostly mean it.",
}

local function talk(self, player)
  if world.vars.ending == "free" then
    player:say(self, "Everyone keeps talking about winter. Is it good? Can you eat it?")
  elseif world.vars.ending == "lit" then
    player:say(self, "I've got until the flame takes hold. Let's not waste it standing here.")
  else
    player:say(self, REMARKS[road:step()] or "Lead on. I'm right behind you, being ordinary.")
  end
end

defineCharacter("xiaoman", {
  name = "Xiaoman",
  stats = { maxHp = 60, attack = 4, defence = 3, speed = 5 },
  growth = { maxHp = 10, attack = 0.8, defence = 0.6 },
  attacks = { { sprite = "props/fireball", range = 4, speed = 10, windup = 0.3, cooldown = 1.4, sound = "fire" } },
  talk = talk,
})
