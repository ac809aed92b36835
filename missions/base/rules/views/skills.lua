-- The stock page on which a player chooses their skills and talents.

local view = import("rules/views/elements.lua")
local hooks = import("rules/core/hooks.lua")
local loadout = import("rules/growth/loadout.lua")
local parts = import("rules/views/parts.lua")
local showing = import("rules/views/showing.lua")
local talents = import("rules/growth/talents.lua")
local text = import("rules/core/text.lua")
local bind, small = view.bind, parts.small

local RESET = "reset,all" -- no talent's id has a comma

local function note(words, when, colour)
  return small { words, when = when, colour = colour or "dim", lines = 1 }
end

local statLines = view.column { when = "#it.stats > 0", parts.statLines "(it.stats[stat.id] or 0)" }

local known = view.list {
  id = "skill", each = "growth.known", as = "entry", grow = 14, opens = "placing", text = "Put on a button",
  view.row {
    id = bind "entry.id", disabled = bind "entry.locked",
    parts.icon "skills[entry.id]",
    view.text { bind "skills[entry.id].name", grow = 1, lines = 1 },
    note({ "Lv {level}", level = bind "entry.locked" }, "entry.locked", "pale"),
    view.key { bind "'skill' .. entry.button", when = "entry.button", anchor = "centre" },
  },
}

local skillCard = parts.card("skills[skill]", view.column {
  gap = 0,
  note({ "Every {seconds} s", seconds = bind "it.cooldown" }, "it.mana == 0"),
  note({
    "{pool} {amount}, every {seconds} s", pool = { bind "pools.mp.name" }, amount = bind "it.mana",
    seconds = bind "it.cooldown",
  }, "it.mana > 0"),
}, {
  statLines,
  small { { "You learn that at level {level}.", level = bind "entry.locked" }, when = "entry.locked", colour = "bad" },
})

local placing = { id = "placing", title = bind "skills[skill].name", gap = 2, cancel = "back" }
for button = 1, loadout.BUTTONS do
  local there = ("skills[hotbar[%d].id]"):format(button)
  placing[button] = view.button {
    id = tostring(button), when = there, padding = 2, indent = 3,
    focus = bind(("(entry.button or #hotbar) == %d"):format(button)),
    view.key { "skill" .. button, anchor = "centre" }, parts.icon(there),
    view.text { bind(there .. ".name"), grow = 1, lines = 1 },
  }
end
table.insert(placing, view.button { "Cancel", id = "back" })

local STATE = "growth.states[id]"
local branch = view.column {
  grow = 1, gap = 0,
  small { bind "branch.name", colour = "accent", align = "centre", lines = 1 },
  view.column {
    each = "branch.talents", as = "id", gap = 0,
    view.row {
      when = "id ~= branch.talents[1]", width = 2, height = 3, anchor = "centre",
      fill = bind(STATE .. " == 'held' and 'accent' or 'faint'"),
    },
    view.button {
      id = bind "id", padding = 2, indent = 1, gap = 2,
      parts.icon("talents[id]", { opacity = bind(STATE .. " and 1 or 0.35") }),
      small {
        bind "talents[id].name", grow = 1, lines = 1,
        colour = bind(STATE .. " == 'held' and 'accent' or " .. STATE .. " and 'text' or 'dim'"),
      },
      small { "✓", when = STATE .. " == 'held'", colour = "accent" },
    },
  },
}

local tree = view.column {
  grow = 18, gap = 3, scroll = true,
  view.row { each = "growth.tree", as = "branch", gap = 2, branch },
  view.row {
    view.column {
      grow = 1, gap = 0, anchor = "left",
      note({ "Points to spend: {points}", points = bind "growth.points" }, "growth.points > 0", "good"),
      note({ "Next point at level {level}", level = bind "growth.nextPoint" },
        "growth.points == 0 and growth.nextPoint"),
    },
    view.button { "Start afresh", id = RESET, tooltip = "Free, at the shrine where you last rested." },
  },
}

local talentCard = parts.card("talents[focus]", view.column {
  gap = 0,
  note("You have this", "growth.states[focus] == 'held'", "good"),
  note("Costs one point", "growth.states[focus] == 'open'"),
  note("Needs the one above", "not growth.states[focus]"),
}, { statLines })

local function hear(player, choice, values)
  local function command(verb, id, count) onClientCommand(player.client, verb, id, "", count or 0) end
  if values.placing then return command("placeSkill", values.skill, math.tointeger(tonumber(choice))) end
  command(choice == RESET and "resetTalents" or "takeTalent", choice)
end

showing.defineStock("skills", "page.skills", view.column {
  title = "Skills", key = "skills", order = -2, width = 420, height = 170,
  view.tabs {
    id = "part,", grow = 1, value = bind "growth.points > 0 and 'talents' or 'skills'",
    view.row { id = "skills", title = "Skills", gap = 6, folds = true, known, skillCard },
    view.row { id = "talents", title = "Talents", when = "#growth.tree > 0", gap = 6, folds = true, tree, talentCard },
  },
  view.dialog(placing),
}, hear)

local function describe(nature)
  local growth = { known = {}, tree = {}, states = {}, points = nature.points, difficulty = nature.difficulty }
  growth.nextPoint = select(2, talents.pointsAt(nature.role, nature.level))
  for i, entry in ipairs(nature.known) do
    local id, locked = entry.skill.id, entry.level > nature.level and entry.level or nil
    growth.known[i] = { id = id, locked = locked, button = loadout.find(nature.hotbar, id) }
  end
  for i, ids in ipairs(nature.role.talents or {}) do
    growth.tree[i] = { name = text.field(ids.name), talents = { table.unpack(ids) } }
    for _, id in ipairs(ids) do
      growth.states[id] = nature.talents[id] and "held" or "open"
      if not nature.talents[id] then break end
    end
  end
  return growth
end

hooks.on("onSheetChanged", function(player, sheet, before)
  if not before or before.nature ~= sheet.nature then player:show("growth", describe(sheet.nature)) end
end)
