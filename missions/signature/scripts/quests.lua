-- Both quests, and the journal's words for them.

local function at(map, object)
  return { map = map, object = object }
end

local function holds(item)
  return world.bag:count(item) > 0
end

-- A step with several parts, each `{ is it done, objective, target }`. The journal shows the first that is not.
local function errands(step, parts)
  local function nextPart()
    for _, part in ipairs(parts) do
      if not (part[1] and part[1]()) then return part end
    end
  end
  step[2], step.target = function() return nextPart()[2] end, function() return nextPart()[3] end
  return step
end

local function either(one, other)
  return function() return holds(one) or holds(other) end
end

local MAKE_DO = at("concourse", "fabricator")

defineQuest("delivery", {
  title = "One parcel", main = true,
  recap = "A parcel turned up behind a radiator at the depot. It is for the manager of Halfway House.",
  steps = {
    { "bell", "Ring the bell at reception", target = at("dock", "bell"),
      recap = "MABEL, the manager, saw that it came from Head Office. She hid, and clamped the van." },
    { "porter", "Get past the porter", target = at("dock", "porter"), recap = "Pim, the cleaner, took your side." },
    { "fizz", "Find the vending machine", target = at("concourse", "fizz") },
    errands({ "fuse", recap = "You revived Mr Fizz, the vending machine, with a fork." }, {
      { either("fork", "fuse"), "Get a fork from the diner", at("concourse", "waiter") },
      { either("foil", "fuse"), "Look for foil in the workshop", at("concourse", "locker") },
      { either("fuse", "fuse"), "Make a fuse at the Make-Do", MAKE_DO },
      { false, "Give Mr Fizz his fuse", at("concourse", "fizz") },
    }),
    { "odile", "Ask in the garden for the code", target = at("garden", "odile"),
      recap = "Odile, the gardener, said that MABEL fears the parcel is her notice to close." },
    errands({ "airlock", recap = "You counted flowers, mended your helmets with a marrow, and went outside." }, {
      { either("rind", "seal"), "Get some rind off Gerald", at("garden", "marrow") },
      { either("seal", "seal"), "Make helmet seals at the Make-Do", MAKE_DO },
      { false, "Count the flowers, and try the keypad", at("concourse", "keypad") },
    }),
    { "office", "Cross the roof to the office", target = at("office", "manageress"),
      recap = "MABEL opened the parcel at last. It was the O for her sign." },
    { "sign", "Put the O in the sign", target = at("hull", "socket"), recap = "Halfway House is OPEN." },
  },
})

defineQuest("cards", {
  title = "Your opinion matters", recap = "The last guests filled in comment cards. Nobody collected them.",
  steps = {
    { "find", function() return { "Find the comment cards ({n}/3)", n = world.bag:count("card") } end,
      recap = "All three guests had loved the place." },
  },
  reward = { tea = 2, jump_lead = 1, xp = 60 },
})
