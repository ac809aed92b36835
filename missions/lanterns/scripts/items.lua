-- Key items are in the world's bag: everyone holds them, and nobody can leave with one.
defineItem("tray", { name = "Tray of dumplings", description = "Three bowls. Auntie Lan has counted.", key = true })
