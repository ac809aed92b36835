-- The companion. What she has to say doubles as the hint for each step of the main quest.

local road = quest("road")

local REMARKS = {
  elder = "The elder's is the house with the green roof. I've never been in his henhouse. Why do you ask?",
  arm = "The elder's money, then the smith. I could pay, but it turns back into leaves.",
  raid = "They spit and run. Chase them into a corner, or spit back.",
  pass = "If you bought something sharp, open your bag and wear it. It's no use in there.",
  woodcutter = "Everything up here winds up before it bites. That's when you dodge.",
  lamps = "The marsh is east of the crossroads. If a dead man hops at you, don't let him touch you.",
  tomb = "There's a slab by the big stone with a knocker on it. Who puts a knocker on a grave?",
  mourner = "The crying's to the east. We won't get through those thorns without a light.",
  gutters = "Fire takes its time along the oil. Start the longest gutter first, and the one with the jar last.",
  pit = "Put me on the plate by the mirror. I'll hold the gate and shout the way. I'm good at shouting.",
  porter = "He walks toward a lamp until he bumps. East, north. Then raise the posts, and east, south.",
  vigil = "Pinch them out one at a time. And mind the lantern, or you'll light them again!",
  gulf = "Get behind a pillar, shine, and run along its shadow. If there's no behind, stand on another shadow!",
  coffin = "Rest at the shrine first. Nothing nice has ever needed that many locks.",
  shadow = "Shine, then hit! The false ones just pop. When he's too dark for that, light a lamp right next to him.",
  founder = "You talk to him. Ghosts make my hat stand on end.",
  door = "Back past the woodcutter, then north until you hit a mountain.",
  grotto = "Bats come all at once. Let them bunch up, then use something big.",
  plates = "Show me a plate and I'll stand on it. Then you take the other. I'm heavier than I look.",
  lever = "I hear water to the north. It sounds like someone trying not to cry.",
  bridge = "Four plates. Two blocks, one you, one me. If you push a block somewhere silly, ring the bell.",
  bells = "Rain falls, and runs down the river to the sea. And then how does it get home?",
  ringer = "Down the stair among the bells. The water's going somewhere. It may as well carry us.",
  gallery = "Cracks first, then the pool. Ring by the nearest bell, and it'll tell its friends.",
  race = "The water stops when a blue gong sounds. Ring, run, ring the next! Or one rings while the rest run.",
  sleepers = "Ring when the floating bell goes by a gong, and NOT by a soldier. The short sides are quietest.",
  weir = "The arrows turn the water. Get the bell in line, then put me on the east one and go round to ring.",
  sounding = "Put me by the bowl, and go and ring next door. I'll shout where the fish points. I won't eat him.",
  peal = "Ring the first bell, then take the lantern and run. Fish, crane, turtle, moon, each just before the note!",
  greatBell = "Bite the turnip first, or it mends the rest. And iron hates bells as much as stone does.",
  guardian = "It's only a big cat. I've been rude to bigger.",
  lion = "Ring in his ear! If he shouts over it, use a bigger bell. If he's cold, warm him at a brazier.",
  letter = "That's his handwriting. Go on. I can't read, and I think I don't want to.",
  hermit = "It's nice not to hold my tail in any more. You really couldn't tell?",
  marshal = "Over the bridge and keep going east. If I blow away, tell people it was on purpose.",
  stones = "Throw the kite at a vane to turn it. If I'm holding a plate for you, throw it at me afterwards.",
  vanes = "Put me on the lookout and I'll shout what I see. Tiger first, then Carp, then Crane, I think.",
  court = "That radish on the ledge keeps mending them. Go fishing!",
  needles = "Throw at a post and hang on. Ring for the blue ones, wait for the red. And there's a chime by that rock.",
  kiln = "Burn the thorns and light the torch. Then run, and throw the kite at a lamp.",
  nest = "Big feathers. Big twigs. I'm hoping for a great many small birds.",
  roc = "Dodge the swoop, then throw the kite while she's low. When she beats her wings, too!",
  beacons = "Clear the way first, then run! West, east, south. Or take one each, if you have the legs.",
  keeper = "Nearly there. If he's thin, I'm going to bite him.",
  dragon = "She isn't wicked, only woken. Lantern for the mist, bells for the howling, kite for the tail!",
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
