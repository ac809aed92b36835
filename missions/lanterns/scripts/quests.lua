-- Every quest, and the journal's words for it.

local function at(map, object)
  return { map = map, object = object }
end

defineQuest("dinner", {
  title = "Earn Your Supper",
  main = true,
  recap = "You came to the Heron's Rest with sore feet and an empty purse.",
  steps = {
    { "ask", "Talk to Auntie Lan at the counter", target = at("inn", "innkeeper") },
    { "serve", recap = "You fed a scholar, a merchant, and a girl who paid in leaves.", parts = {
      { "servedScholar", "Serve the scholar at his desk", target = at("inn", "scholar") },
      { "servedMerchant", "Serve the merchant at the round table", target = at("inn", "merchant") },
      { "servedGirl", "Serve the girl under the plum tree, out in the yard", target = at("yard", "xiaoman") },
    } },
    { "report", "Take the tray back to Auntie Lan", target = at("inn", "innkeeper") },
  },
  reward = { gold = 20, xp = 10 },
})

defineQuest("road", {
  title = "The Lantern Road",
  main = true,
  steps = {
    { "bowl", "Hear Auntie Lan out", target = at("inn", "innkeeper"),
      recap = "Old Shen, the lantern keeper, is nine days late. Auntie Lan sent you after him with his supper." },
    { "guide", "Ask the girl in the yard to show you the way", target = at("yard", "xiaoman"),
      recap = "Xiaoman, a perfectly ordinary girl, came along." },
    { "elder", "Go east to the village, and see Elder Gu in his house", target = at("elder_house", "elder"),
      recap = "Elder Gu gave you a flame to relight the Great Lantern, which keeps the spirits asleep." },
    { "arm", "See the smith about a weapon", target = at("village", "smith") },
    { "pass", "Show the pass to the guard at the village's north gate", target = at("village", "guard") },
    { "raid", recap = "Imps came down with the mist, and you drove them out of Reedwater.", parts = {
      { "raider_1", "Drive the imps out of the square", target = { map = "village", x = 28.5, y = 19.5 } },
      { "raider_2", "Drive the imps out of the square", target = { map = "village", x = 24.5, y = 25.5 } },
      { "raider_3", "Drive the imps out of the square", target = { map = "village", x = 31.5, y = 26.5 } },
      { "raider_4", "Drive the imps out of the square", target = { map = "village", x = 37.5, y = 25.5 } },
      { "raider_5", "Drive the imps out of the fields", target = { map = "village", x = 25.5, y = 34.5 } },
      { "raider_6", "Drive the imps out of the fields", target = { map = "village", x = 14.5, y = 37.5 } },
    } },
    { "gate", "Tell the guard that it is safe to come out", target = at("village", "guard") },
    { "woodcutter", "Follow the road through the bamboo to the woodcutter", target = at("bamboo", "woodcutter"),
      recap = "Old Shen locked the Hollow Stair behind him. The other key was buried with the village's founder." },
    { "lamps", parts = {
      { "southLamp", "Light the founder's first lamp, in the south of Heron Marsh",
        target = at("marsh", "south_lamp") },
      { "eastLamp", "Light the second lamp, on the isle to the east", target = at("marsh", "east_lamp") },
      { "graveLamp", "Light the last lamp, among the graves to the north", target = at("marsh", "grave_lamp") },
    } },
    { "tomb", recap = "The founder cannot rise without his shadow, which he had buried separately.", parts = {
      { "tombOpen", "Knock at the slab beside the founder's stele", target = at("marsh", "tomb_slab") },
    } },
    { "mourner", recap = "A clay mourner gave you a lantern that shows things as they are.", parts = {
      { "tombLantern", "Go down into the tomb, and find who is crying", target = at("tomb", "mourner") },
    } },
    { "gutters", puzzle = "gutters", parts = {
      { "tombGutters", "Burn a way north, and get the gallery's three lamps alight at once",
        target = { map = "tomb", x = 30.5, y = 47.5 } },
    } },
    { "pit", puzzle = "pit", parts = {
      { "tombCrossed", "Cross the pit by the way that the mirror shows, and light the far lamp",
        target = at("tomb", "mirror") },
    } },
    { "porter", puzzle = "porter", parts = {
      { "tombPorter", "Lead the clay porter to his golden seal", target = { map = "tomb", x = 10.5, y = 21.5 } },
    } },
    { "vigil", puzzle = "vigil", parts = {
      { "tombVigil", "Put out the four lamps of the vigil, and quiet what wakes",
        target = { map = "tomb", x = 31.5, y = 20.5 } },
    } },
    { "gulf", puzzle = "gulf", parts = {
      { "tombGulf", "Cross the gulf on the pillars' shadows, and light the last lamp",
        target = at("tomb", "last_lamp") },
    } },
    { "coffin", parts = { { "tombCoffin", "Open the coffin in the vault", target = at("tomb", "coffin") } } },
    { "shadow", recap = "You fought the founder's shadow down to size, and sent it back to him.", parts = {
      { "tombShadow", "Bring the founder's shadow into the light", target = { map = "tomb", x = 53.5, y = 12.5 } },
    } },
    { "founder", "Speak to the founder's ghost", target = at("marsh", "founder"),
      recap = "The founder's ghost gave up his key. He has not slept well in three hundred years." },
    { "door", "Unlock the Hollow Stair, at the north end of the bamboo", target = at("bamboo", "stair_door") },
    { "grotto", "Find the winch for the inner gate, east past the bats", target = at("cave", "winch") },
    { "plates", "Stand on both plates at once, with a friend or Xiaoman", target = at("cave", "west_plate") },
    { "lever", "Pull the lever by the spring, north of the plates", target = at("cave", "spring_lever"),
      recap = "Deep in the Hollow Stair you found a spring with an iron collar round it." },
    { "bridge", "Weigh down all four plates in the eastern chamber", target = { map = "cave", x = 52, y = 27 } },
    { "bells", "Cross the chasm, and ring the shrine's bells in order", target = at("shrine", "bell_stele") },
    { "ringer", recap = "Under the shrine, a deaf ghost gave you her hand bell.", parts = {
      { "metRinger", "Go down into the bell hall, and follow the water", target = at("bell_hall", "ringer") },
    } },
    { "gallery", puzzle = "gallery", parts = {
      { "galleryRung", "Ring your way east, and sound the gong in the pool", target = at("bell_hall", "gallery_gong") },
    } },
    { "race", puzzle = "race", parts = {
      { "raceShut", "Get up the race, and sound the gong at its head", target = at("bell_hall", "race_gong") },
    } },
    { "sleepers", puzzle = "sleepers", parts = {
      { "poolWest", "Sound the two gongs in the dormitory's pool", target = at("bell_hall", "west_gong") },
      { "poolEast", "Sound the two gongs in the dormitory's pool", target = at("bell_hall", "east_gong") },
    } },
    { "weir", puzzle = "weir", parts = {
      { "weirNorth", "Steer the floating bell to each gong, and ring it", target = at("bell_hall", "north_gong") },
      { "weirSouth", "Steer the floating bell to each gong, and ring it", target = at("bell_hall", "south_gong") },
    } },
    { "sounding", puzzle = "sounding", parts = {
      { "hallSounded", "Find three sunken bells: one rings, and one watches the fish in the bowl",
        target = at("bell_hall", "bowl") },
    } },
    { "peal", puzzle = "peal", parts = {
      { "pealRung", "Ring the first bell, and light each ghost bell as the peal comes to it",
        target = at("bell_hall", "first_bell") },
    } },
    { "greatBell", "Overcome the great bell's keepers, and ring it", target = at("bell_hall", "great_bell"),
      recap = "The founders hung ninety bells to drown out a noise. When the last fell silent, you heard crying." },
    { "guardian", "Ask the stone lion to let you pass", target = at("shrine", "statue") },
    { "lion", "Defeat the stone lion", target = { map = "shrine", x = 26, y = 30 },
      recap = "You rang the shrine's bells and overcame its stone lion." },
    { "letter", "Read the letter on the temple steps", target = at("shrine", "letter"),
      recap = "The lantern chains the dragon whose spring feeds the valley. Old Shen let it go out on purpose." },
    { "hermit", "Go east to the cliffs, and ask the hermit to open the bridge", target = at("cliffs", "hermit"),
      recap = "Free the dragon, and the river goes with her. Light the lantern, and Xiaoman sleeps again." },
    { "marshal", recap = "You borrowed the Marshal, a kite that will lift one monk.", parts = {
      { "foundKite", "Cross the bridge, and look for the kite shop on the Wind Terraces, to the east",
        target = at("terraces", "shed_kite") },
    } },
    { "stones", puzzle = "stones", recap = "You rode the winds from one terrace to the next.", parts = {
      { "sluiceOpen", "Ride the winds east, and open the sluice on the high rock", target = at("terraces", "sluice") },
    } },
    { "vanes", puzzle = "vanes", parts = {
      { "vanesTied", "Turn the three vanes, and tie them fast from the other side",
        target = at("terraces", "vane_tie") },
    } },
    { "court", parts = {
      { "courtCleared", "Defeat the two wardens of the court", target = { map = "terraces", x = 40.5, y = 44.5 } },
    } },
    { "needles", puzzle = "needles", parts = {
      { "needlesCrossed", "Swing from post to post over the needles, and open the shutters",
        target = at("terraces", "shutters") },
    } },
    { "kiln", puzzle = "kiln", parts = {
      { "lampsAloft", "Light both sky lamps, to raise a wind", target = at("terraces", "kiln_torch") },
    } },
    { "nest", parts = {
      { "rocWoken", "Ride up to the last terrace, and see what lives there", target = at("terraces", "egg") },
    } },
    { "roc", recap = "The roc agreed to leave the beacons alone. Her egg needs two more days.", parts = {
      { "rocSettled", "Bring down the roc with the kite", target = { map = "terraces", x = 31.5, y = 14.5 } },
    } },
    { "beacons", "Get all three beacons on the cliffs burning at once", target = at("cliffs", "west_beacon") },
    { "keeper", "Climb to the summit, and give Old Shen his supper", target = at("summit", "keeper") },
    { "dragon", "Wear out the dragon's rage", target = { map = "summit", x = 22, y = 17 },
      recap = "You found Old Shen, and fought the dragon until she remembered her name." },
    { "choice", "Hear everyone out, then decide at the Great Lantern", target = at("summit", "great_lantern"),
      recap = "You made your choice at the Great Lantern." },
    { "home", "Take the bowl back to Auntie Lan", target = at("inn", "innkeeper") },
  },
  reward = { gold = 3, dumpling = 6 },
})

defineQuest("kite", {
  title = "The General Is Missing",
  recap = "The mist wind took Doudou's kite toward the inn.",
  steps = {
    { "find", "Look for the kite in the inn's yard", target = at("yard", "kite") },
    { "return", "Take the kite back to Doudou in the village", target = at("village", "child") },
  },
  reward = { kite_tail = 1, flute = 1, xp = 25 },
})

defineQuest("hens", {
  title = "Three Hens at Large",
  recap = "The imps let Widow Pang's hens out. They run from whoever is nearest, so a friend can head them off.",
  steps = {
    { "catch", parts = {
      { "caught_empress", "Catch Empress, near the tea house", target = at("village", "empress") },
      { "caught_duchess", "Catch Duchess, near the fields", target = at("village", "duchess") },
      { "caught_soup", "Catch Soup, over the red bridge", target = at("village", "soup") },
    } },
    { "return", "Tell Widow Pang that her hens are home", target = at("village", "stallkeeper") },
  },
  reward = { hen_call = 1, dumpling = 4, gold = 25, xp = 25 },
})

defineQuest("poem", {
  title = "Three Lines Short",
  recap = "Scholar Wen is writing a poem about the outdoors, and would rather not go there.",
  steps = {
    { "look", parts = {
      { "sawWaterfall", "Look at the waterfall in the village", target = at("village", "waterfall_view") },
      { "sawMaple", "Look at the maple pool in the bamboo", target = at("bamboo", "maple_view") },
      { "sawHerons", "Look at the herons in the marsh", target = at("marsh", "heron_view") },
    } },
    { "return", "Tell Scholar Wen what you saw", target = at("inn", "scholar") },
  },
  reward = { fourth_line = 1, focus_charm = 1, xp = 70 },
})

defineQuest("moonwort", {
  title = "Mostly Harmless Herbs",
  recap = "Sister Mo needs three sprigs of moonwort for the village's mist cough.",
  steps = {
    { "gather", parts = {
      { "pickedPoolWort", "Pick the moonwort by the maple pool in the bamboo", target = at("bamboo", "moonwort") },
      { "pickedIsleWort", "Pick the moonwort on the marsh's middle isle", target = at("marsh", "isle_moonwort") },
      { "pickedEastWort", "Pick the moonwort in the marsh's south-east corner", target = at("marsh", "east_moonwort") },
    } },
    { "return", "Take the moonwort to Sister Mo in the village", target = at("village", "herbalist") },
  },
  reward = { moonwort_oil = 1, spring_pendant = 1, big_potion = 2, xp = 70 },
})

defineQuest("axe", {
  title = "Blossom",
  recap = "Imps have carried off the woodcutter's axe.",
  steps = {
    { "find", parts = {
      { "foundAxe", "Search the imps' den, north-west of the hut", target = at("bamboo", "axe") },
    } },
    { "return", "Take the axe back to Woodcutter Chai", target = at("bamboo", "woodcutter") },
  },
  reward = { chais_notches = 1, ember_ring = 1, gold = 30, xp = 40 },
})

defineQuest("deserter", {
  title = "Absent Without Leave",
  recap = "Guard Niu's shadow has deserted. It is somewhere in the village, pretending to be another.",
  steps = {
    { "washing", "Shine on the shadow too many, by the washing", target = at("village", "washing_shadow") },
    { "forge", "Look for the shadow where it is hot", target = at("village", "forge_shadow") },
    { "willow", "Look for the shadow over the water, by a tree that weeps", target = at("village", "willow_shadow") },
    { "return", "Tell Guard Niu that his shadow has terms", target = at("village", "guard") },
  },
  reward = { rule_three = 1, xp = 60 },
})

defineQuest("pearl", {
  title = "What Was Borrowed",
  recap = "The founder once borrowed something, and would like it to go back.",
  steps = {
    { "find", parts = {
      { "foundPearl", "Search the treasury beyond the chasm in the Hollow Stair", target = at("cave", "pearl") },
    } },
    { "return", "Take the pearl to its owner on the summit", target = at("summit", "lady") },
  },
  reward = { rain_word = 1, elixir = 1, xp = 150 },
})

defineQuest("trials", {
  title = "The Lion's Examination",
  recap = "They say that a stone lion in the bamboo has begun to snore.",
  steps = {
    { "find", "Find the little stone lion, where the bamboo begins", target = at("bamboo", "little_lion"),
      recap = "The stone lion has retired to a dream, and sets examinations there." },
    { "pass", "Strike the gong, and win nine rounds", target = at("trials", "gong") },
  },
  reward = { diploma = 1, xp = 300 },
})
