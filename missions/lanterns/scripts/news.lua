-- What the valley's people have to say as the story goes on.

local road = quest("road")

local news = {}

-- The step with which each chapter's news arrives: the raid, the founder, the letter, the beacons.
local CHAPTERS = { "gate", "door", "hermit", "keeper" }

-- By object: `first`, then a line for each chapter and each ending. A line may come with a face.
local LINES = {
  innkeeper = {
    first = { "You look dreadful. Drink this. And that bowl is not getting any warmer." },
    gate = { "Imps, in the square! And you chased them with my bowl in your bag?", "angry" },
    door = { "He locked a door behind him? That man has never shut a door in his life.", "surprised" },
    hermit = { "On purpose? That stubborn, soft-hearted old goat. He might have told me.", "sad" },
    keeper = { "Three fires on the cliffs. I happened to be looking. Why are you down here?", "angry" },
    free = { "Your room is the one over the kitchen. It is warm, it is yours, and don't thank me.", "happy" },
    lit = { "Your room is the one over the kitchen. Mind the basket on your way up.", "sad" },
  },
  cook = {
    first = { "Every year Old Shen orders one extra, with chicken. He doesn't even like chicken." },
    gate = { "They took the turnips raw? Raw! Somebody should have a word with them.", "angry" },
    door = { "You met a ghost? What did he die of? It wasn't anything he ate?", "surprised" },
    hermit = { "Three hundred years without a meal. No wonder she's in a temper.", "sad" },
    keeper = { "She has had me make his supper fresh every night. We've all put on weight." },
    free = { "A dragon ate my dumpling. A dragon! Did she mention the pleats?", "happy" },
    lit = { "One with chicken, every autumn. I've written it on the wall, for the next cook.", "sad" },
  },
  scholar = {
    first = { "I opened the window today. Research." },
    gate = { "I heard the battle from here. I have made it eight hundred imps, for the metre." },
    door = { "You met the founder, and took no notes? Not even what he was wearing?", "surprised" },
    hermit = { "So the Annals are wrong? I learnt those by heart. I want the years back.", "angry" },
    keeper = { "I have written both endings, to be safe. I cried at each.", "sad" },
    free = { "I shall write all this down. I may give the scholar a larger part.", "happy" },
    lit = { "The famous light, at last. I find I have nothing nice to say about it.", "sad" },
  },
  merchant = {
    first = { "Every day here costs me money. Buy something, and we can both feel better." },
    gate = { "Imps took turnips without paying? There is no future in that business.", "angry" },
    door = { "You were in a tomb, and brought out one lamp? Next time, take a sack.", "surprised" },
    hermit = { "Free water for three centuries. I did wonder who was paying." },
    keeper = { "If you mean to do anything to that river, tell me an hour before the others.", "happy" },
    free = { "Buckets, my friend. I have sent for four hundred buckets.", "happy" },
    lit = { "The pass is open and nothing has changed. My favourite kind of news.", "happy" },
  },
  boatman = {
    first = { "Same height, this river. Flood or drought, all my life. Rivers don't do that." },
    gate = { "Turnip went by. Imp on it." },
    door = { "Marsh has gone quiet. Your doing? Good." },
    hermit = { "Always did taste a bit of salt, this river. Never asked.", "sad" },
    keeper = { "Can row on less. If that helps." },
    free = { "River's down. Found my other oar.", "happy" },
    lit = { "River's the same as ever. Can't look at it the same, though.", "sad" },
  },
  guard = {
    first = { "Halt! Please. Rule One: nobody goes up without a pass from Elder Gu." },
    gate = { "If you're eaten, come back and tell me. There's a form." },
    door = { "You spoke to the founder? He wrote the rules! Did he say what Rule Three was?", "surprised" },
    hermit = { "Six years I thought I was keeping things out. I was keeping someone in.", "sad" },
    keeper = { "I've looked, and there's no rule for this. You'll have to use your judgement. Sorry.", "sad" },
    free = { "Rule Nine: visiting spirits will sign the book. I wrote that one myself.", "happy" },
    lit = { "Nothing to report. I've never enjoyed writing it so much.", "happy" },
  },
  stallkeeper = {
    first = { "You're the one carrying Lan's bowl! Forty years she's fed that man. I say nothing." },
    gate = { "I did not run. I went to see the elder's wall, in a hurry.", "angry" },
    door = { "The founder, up and about at his age! And in that robe. I say nothing.", "surprised" },
    hermit = { "Chained up, all this time, and me washing turnips in it. I... have nothing to say.", "sad" },
    keeper = { "Lan bought lamp oil three times this week. For the kitchen, she says.", "happy" },
    free = { "An imp bought a turnip this morning. Paid, too! Which is more than my brother does.", "happy" },
    lit = { "They say the elder was seen crying. I say nothing. I've said it to everyone." },
  },
  smith = {
    first = { "Sword. Bow. Staff. Bring three boar tusks, get something better." },
    gate = { "One came in the forge. Looked at me. Left." },
    door = { "That key. My family's work. Why so big a lock?" },
    hermit = { "Iron collar, you say. Our mark on it? ...Hm. Bad work. Well made.", "sad" },
    keeper = { "If it comes to that. Ninth link from the top. We always leave one.", "sad" },
    free = { "Shovels now. Good. Never liked swords.", "happy" },
    lit = { "They asked me to mend the chain. Said I was busy." },
  },
  herbalist = {
    first = { "If a toad lands on you, take an antidote. Then come and tell me exactly how it felt." },
    gate = { "One of them spat on me! I've kept some.", "happy" },
    door = { "Three hundred years without sleep? Oh, I'd love to have a look at him.", "happy" },
    hermit = { "So the mist is her breath, and the cough is... she's been screaming. Oh.", "sad" },
    keeper = { "I can't cure thirst, and I can't cure sleep. I did look them up.", "sad" },
    free = { "Blisters! Dozens of them, all different!", "happy" },
    lit = { "Nobody is coughing. It's lovely. It's a bit dull." },
  },
  child = {
    first = { "There's a treasure over the red bridge, way down south. It's secret. Everyone knows." },
    gate = { "I wasn't hiding. I was being an ambush. They just didn't come that way." },
    door = { "Was the ghost scary? Did you wet yourself? You can tell me. I'll only tell Widow Pang.", "happy" },
    hermit = { "When I take things I have to give them back. Is it different if it's big?" },
    keeper = { "The fox lady's going to teach me to catch hens. Next spring. She promised.", "happy" },
    free = { "I saw the dragon! She was longer than the General's whole string!", "happy" },
    lit = { "I'm allowed to stay up! Why does the fox lady keep yawning?" },
  },
  farmer = {
    first = { "Five children I've got, and not one knows what bark tastes like. You light that lantern." },
    gate = { "Not a leaf lost. I'll have to burn this shirt, mind.", "happy" },
    door = { "Forty days they walked, to find this river. Think of that, when you judge him." },
    hermit = { "I've heard. I'm sorry for her, I am. I've still got five.", "sad" },
    keeper = { "I dug a hole last night. Just to see how far down it is. It's a long way.", "sad" },
    free = { "Now I have to dig a well and look at the sky, like any fool. Grew a fine blister, mind." },
    lit = { "Water in the ditch, rice in the pot. I know who pays now. I'll carry the flame myself.", "sad" },
  },
  elder = {
    first = { "Light the lantern and come down. There is no need to read anything on the way." },
    gate = { "I am told there were imps. I was in here, taking decisions." },
    door = { "You have met my ancestor. Did he... look rested? No. None of us do.", "sad" },
    hermit = { "So you know. My father told me on his deathbed. I have often wished he had been quicker.", "sad" },
    keeper = { "Four hundred people drink from that river. I could never make the sum come out.", "sad" },
    free = { "Eleven generations dreaded this day. It has come, and I am rather good with a shovel.", "happy" },
    lit = { "I read the missing page aloud in the square. Nobody will light it in ignorance again.", "sad" },
  },
}

---Waits while they say the latest of their lines.
---@param speaker Object
---@param player Player
---@param name? string whose lines, unless the speaker's own
function news.tell(speaker, player, name)
  local lines = LINES[name or speaker.name]
  local line = lines.first
  for _, step in ipairs(CHAPTERS) do
    if lines[step] and road:reached(step) then line = lines[step] end
  end
  line = lines[world.vars.ending] or line
  speaker:face(player)
  player:say(speaker, line[1], { face = line[2] })
end

return news
