local rules = require "rules"
local case, run, same, contains, count = rules.case, rules.run, rules.same, rules.contains, rules.count

local ann, bob = rules.joinBoth()

case("progress is shared, and the journal follows it", function()
  same(run "return quest('errand'):advance('fetch')", false)
  rules.visit(ann, "elder")
  contains(rules.told(bob), "New quest: An errand")
  run "world:add('fetched', 1)"
  same(bob:panel("journal")[1].objective, "Fetch (1/2)")
  same(run "return quest('errand'):advance('report')", false)
  same(run "return quest('errand'):advance('fetch')", true)
  local entry = bob:panel("journal")[1]
  same(entry.objective .. entry.target.x .. entry.recap[2], "Tell the elder2.5It was fetched.")
  contains(rules.try "quest('errand'):advance('reprot')", 'did you mean "report"')
  contains(rules.try "quest('erand')", 'did you mean "errand"')
end)

case("a scene that is undone pays nobody, and tells nobody else", function()
  bob:messages()
  ann:interact()
  same(count(ann, "gold") .. count(bob, "gold"), "200")
  ann:leave()
  same(rules.told(bob), "Ann has left the game.")
  ann = assert(join("Ann"))
  same(count(ann, "gold") .. count(bob, "gold"), "00")
end)

case("a reward reaches each character once: present, joining mid-scene, leaving mid-scene, or late", function()
  rules.visit(ann, "elder")
  local cai = assert(join("Cai"))
  run "bob:giveXp(1)"
  bob:leave()
  ann:answer()
  same(count(cai, "gold"), 20)
  for _ = 1, 2 do
    ann, bob = rules.restart()
    for _, bot in ipairs { ann, bob, assert(join("Cai")), (assert(join("Dee"))) } do
      same(count(bot, "gold") .. " " .. count(bot, "seal"), "20 1")
      same(bot:me().xp, bot == bob and 6 or 5)
      assert(bot:panel("journal")[1].done)
    end
  end
end)

case("a reload loses nothing and pays nothing", function()
  console("reload")
  wait(1)
  run "ann:give('gold', 1)"
  same(count(ann, "gold"), 21)
  same(ann:me().xp, 5)
end)

case("a save at a step that is gone stays there until it is given another", function()
  run "defineQuest('edited', { steps = { { 'only', 'Do it' } } }) world.vars['base.quest.edited'] = 'removed'"
  same(run "return quest('edited'):advance('only') or quest('edited'):step()", "removed")
  same(run "return quest('edited'):advance(nil, 'only') and quest('edited'):advance('only')", true)
  same(run "return quest('edited'):isDone()", true)
end)

case("a host who puts a finished quest at done hands out no second key item", function()
  assert(select(2, tryConsole("quest errand done")))
  same(run "return ann:count('seal')", 1)
end)
