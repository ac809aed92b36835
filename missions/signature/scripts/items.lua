-- What can be carried, and what some of it does in a battle.

defineItem("parcel", { name = "The parcel", key = true, description = "Flat, round and FRAGILE. It tinkles." })
defineItem("letter", { name = "A large O", key = true, description = "Pink neon, size 40. Do not lick." })
defineItem("fork", { name = "Fork", key = true, description = "Conducts itself well." })
defineItem("foil", { name = "Foil", key = true, description = "Smells faintly of potato." })
defineItem("fuse", { name = "Fuse", key = true, description = "Rated for anything at all, briefly." })
defineItem("hose", { name = "Hosepipe", key = true, description = "Odile wants it back." })
defineItem("rind", { name = "Prize rind", key = true, description = "Tougher than the hull." })
defineItem("seal", { name = "Helmet seals", key = true, description = "Airtight, and one of your five a day." })
defineItem("card", { name = "Comment card", key = true, description = "Somebody's honest opinion." })

defineItem("scrap", { name = "Scrap", description = "The Make-Do turns it into things." })
defineItem("tomato", { name = "Tomato", description = "Quiet now. The Make-Do turns it into soup." })

local function defineSupply(id, name, description, icon, move)
  defineItem(id, { name = name, description = description, icon = icon })
  move.name, move.description, move.icon, move.item = name, description, icon, id
  defineMove(id, move)
end

defineSupply("plaster", "Plaster", "In a battle, heals one friend by more than half.", "plaster",
  { target = "friend", heal = 0.6, cures = true })
defineSupply("soup", "Soup", "In a battle, heals everyone a little.", "hot", { target = "friends", heal = 0.35 })
defineSupply("tea", "Strong tea", "In a battle, gives one friend 4 energy.", "tea",
  { target = "friend", energy = 4, effect = "boost" })
defineSupply("jump_lead", "Jump lead", "In a battle, gets a fallen friend up again.", "jump_lead",
  { target = "fallen", heal = 0.6, effect = "shock", sound = "revive" })
