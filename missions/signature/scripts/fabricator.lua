-- The Make-Do, which makes things out of other things.

local bind = view.bind

-- What the story needs is made of key items, which everybody holds and nobody can spend on soup.
local RECIPES = {
  { "fuse", step = "fuse", needs = { fork = 1, foil = 1 } },
  { "seal", step = "airlock", needs = { rind = 1, hose = 1 } },
  { "plaster", needs = { scrap = 2 } },
  { "soup", needs = { tomato = 2, scrap = 1 } },
  { "tea", needs = { scrap = 2 } },
  { "jump_lead", needs = { scrap = 3 } },
}

local function nameOf(id, fields)
  fields[1] = bind(("items.%s.name"):format(id))
  return view.text(fields)
end

local function iconOf(id)
  return view.picture { bind(("'icons/' .. items.%s.icon"):format(id)), tooltip = bind(("items.%s.name"):format(id)) }
end

local function canMake(player, recipe)
  for item, count in pairs(recipe.needs) do
    if player:count(item) < count then return false end
  end
  return true
end

-- What the story is waiting for is offered alone, once it can be made, so that nobody overlooks it.
local function onOffer(player)
  local offered = {}
  for _, recipe in ipairs(RECIPES) do
    local isWanted = recipe.step and quest("delivery"):step() == recipe.step and player:count(recipe[1]) == 0
    if isWanted and canMake(player, recipe) then return { recipe } end
    if isWanted or not recipe.step then table.insert(offered, recipe) end
  end
  return offered
end

local function rowFor(player, recipe)
  local id = recipe[1]
  local row = view.row { grow = 1, gap = 2, iconOf(id), nameOf(id, { grow = 1 }) }
  for item, count in pairs(recipe.needs) do
    local held = player:count(item)
    table.insert(row, iconOf(item))
    table.insert(row, view.text {
      { "{held}/{count}", held = held, count = count }, width = 22, colour = held < count and "bad" or "good",
    })
  end
  return view.button { id = id, disabled = not canMake(player, recipe), padding = 3, indent = 3, row }
end

local function catalogue(player)
  local rows, notes = view.column { gap = 1 }, view.stack { height = 24 }
  for i, recipe in ipairs(onOffer(player)) do
    rows[i], notes[i] = rowFor(player, recipe), view.text {
      bind(("items.%s.description"):format(recipe[1])), when = ("focus == %q"):format(recipe[1]), align = "centre",
      colour = "pale",
    }
  end
  return view.column {
    id = "make-do", title = "The Make-Do", width = 250, cancel = "leave",
    rows, notes, view.button { "That will do", id = "leave" },
  }
end

local function make(player, id)
  for _, recipe in ipairs(RECIPES) do
    for item, count in pairs(recipe[1] == id and recipe.needs or {}) do player:take(item, count) end
  end
  player:hear("whirr")
  player:give(id)
end

function scripts.fabricator(_, player)
  local choice = player:menu(catalogue)
  if not choice or choice == "leave" then return end
  make(player, choice)
  if choice == "fuse" then
    player:say(nil, "It wraps the fork in the foil, and seems to feel that it has done enough.")
  end
  if choice == "seal" then player:say(nil, "Out come some damp green rings. Your helmet now smells of allotment.") end
end
