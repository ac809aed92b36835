-- The looks that the sheets in art/hero make.

defineLooks {
  sprite = "hero/{build}body_{skin}+hero/{build}clothes_{clothes}_{dye}+hero/hair_{hair}_{shade}",
  { "build", name = "Build", options = {
    { "", name = "Lean" }, { "slight_", name = "Slight" }, { "broad_", name = "Broad" },
  } },
  { "skin", name = "Skin", options = { "1", "2", "3" } },
  { "clothes", name = "Clothes", options = {
    { "tunic", name = "Tunic" }, { "robe", name = "Robe" }, { "armour", name = "Armour" },
  } },
  { "dye", name = "Dye", options = {
    { "blue", name = "Blue" }, { "red", name = "Red" }, { "green", name = "Green" }, { "plum", name = "Plum" },
  } },
  { "hair", name = "Hairstyle", options = {
    { "spiky", name = "Spiky" }, { "topknot", name = "Topknot" }, { "ponytail", name = "Ponytail" },
    { "buns", name = "Buns" }, { "long", name = "Long" }, { "short", name = "Short" }, { "pinned", name = "Pinned up" },
  } },
  { "shade", name = "Hair colour", options = {
    { "brown", name = "Brown" }, { "black", name = "Black" }, { "silver", name = "Silver" },
    { "auburn", name = "Auburn" },
  } },
}
