"""wayfare-server check: what an author wrote that would otherwise do nothing, in silence."""

from author_support import ROOM, AuthorTest, thing, tmx


class SilenceTest(AuthorTest):
    maxDiff = None

    def each_line(self, cases, before="", after="", **maps):
        """Each case is one line of main.lua, and gives the one finding that it leads to."""
        found = self.findings(self.mission(before + "\n" + "\n".join(cases) + "\n" + after, **maps))
        first = before.count("\n") + 2
        self.assertEqual(found, [f"main.lua:{line}: {said}" for line, said in enumerate(cases.values(), first) if said])

    def in_a_script(self, cases, before="", **maps):
        self.each_line(cases, before + " function scripts.talk(self, player)", "end", **maps)

    def each_object(self, cases, lua=""):
        found = self.findings(self.mission(lua, room=tmx(ROOM, *cases)))
        self.assertEqual(found, [f"room.tmx:{line}: warning: {said}"
                                 for line, said in enumerate(cases.values(), 5) if said])


class Calls(SilenceTest):
    def test_a_surplus_argument_is_an_error(self):
        many = "error: too many arguments: "
        self.in_a_script({
            'player:say(self, "One", "Two")': many + "say(speaker, text) takes 2, and is given 3",
            'player:place(3, 3, "garden")': many + "place(x, y) takes 2, and is given 3",
            'player:give("gold", 1, function(a, b) return a, b end)':
                many + "give(item, count) takes 2, and is given 3",
            'self:showEffect("poof", 2, 3, 4)': many + "showEffect(name, x, y) takes 3, and is given 4",
            "wait(1, 2)": many + "wait(seconds) takes 1, and is given 2",
            "self:stop { 1, 2 }": many + "stop() takes 0, and is given 1",
        })

    def test_what_lua_makes_natural_is_no_mistake_and_runs(self):
        mission = self.mission('''
            local Log = { say = function(self, a, b, c) return a, b, c end }
            function Log:place(a, b, c) return a, b, c end
            local function twice(wait) return wait(1, 2) end
            function scripts.talk(self, player)
              player:push(table.unpack { 0, 0, 1 })
              player:startTask(player.exists, { temporary = true })
              print(Log:say(1, 2, 3), Log:place(1, 2, 3), ("a.b"):find(".", 1, true), twice(math.max))
              player:setRooted(false) player:show("music") player:warp("room", 2, 2)
              player:face(player:facing())
            end''')
        self.assertEqual(self.findings(mission), [])
        self.assertIn("1 1 2 2", self.local_bot(mission, '''join("Ann") wait(0.5)
            print((console("eval scripts.talk(nil, world:player('Ann'))")))'''))

    def test_an_argument_that_is_missing_or_of_no_use(self):
        self.in_a_script({
            "player:setRooted()": "warning: setRooted is not given its `rooted`",
            'player:setRooted("false")': "warning: `rooted` cannot be a string",
            'self:setPose("hrut")': 'warning: unknown pose "hrut" (did you mean "hurt"?)',
            'self:setState("hiden")': 'error: unknown state "hiden" (did you mean "hidden"?)',
        })

    def test_a_number_that_is_cut_down_and_a_result_that_never_matches(self):
        never = "warning: these are never equal: "
        self.in_a_script({
            "self:setHealth(50) self:setHealth(0.5)": "warning: setHealth takes at most 1 here, so 50 counts as that",
            'print(player:ask(self, "Go?", { "Yes" }) == "Yes")':
                never + "ask gives the number of the choice, and not its text",
            'print(quest("q"):step() == "fetsh")': never + 'unknown step "fetsh" (did you mean "fetch"?)',
            'print(self:state() ~= "hiden")': never + 'unknown state "hiden" (did you mean "hidden"?)',
            'print(quest("q"):step() == "done", quest("q"):step() == "failed", self:state() == "hidden")': None,
            'player:cue("sond", {})': 'warning: unknown cue "sond" (did you mean "sound"?)',
        }, 'defineQuest("q", { steps = { { "fetch", "Go" } } })')

    def test_a_field_that_does_nothing_without_another(self):
        self.each_line({
            'defineItem("cap", { stats = { defence = 1 } })':
                'warning: item "cap": its stats count only while it is worn, and it has no `slot`',
            'defineItem("ring", { triggers = { { event = "kill", buff = "fury" } } })':
                'warning: item "ring": its trigger on "kill" runs only while it is worn, and it has no `slot`',
            'defineBuff("itch", { every = 2 })': 'warning: buff "itch": `every` does nothing without a `tick`',
            'defineMonster("wolf", { attacks = { { at = "target" } } })':
                "warning: monster \"wolf\": an attack's `at` does nothing without a `radius`",
            'defineMonster("boar", { phases = { { below = 0.5, attacks = { { charge = true, radius = 1 } } } } })':
                'warning: monster "boar": an attack with a `sprite` or a `radius` does not `charge`',
        })

    def test_a_field_that_nothing_reads(self):
        unread = 'warning: unknown field "{}" (did you mean "{}"?): nothing reads it'.format
        self.each_line({
            'defineItem("a", { prise = 3 })': unread("prise", "price"),
            'defineItem("b", { rarity = 3 }) print(({}).rarity)': None,
            'defineItem("c", { price = 3, price = 4 })': "warning: `price` is given twice, and only the last counts",
            'defineItem("d", { "Dagger" })': "warning: this entry of `fields` has no name, so nothing reads it",
            'defineMonster("wolf", { attacks = { {}, { rnage = 2 } } })': unread("rnage", "range"),
            'defineQuest("q", { steps = { { "go", "Go", traget = {} } } })': unread("traget", "target"),
            "function scripts.hit(self) self:swing { pwer = 2, arc = 90 } end": unread("pwer", "power"),
            'function scripts.make(map) map:spawn { x = 1, y = 1, sprit = "cat", onSprite = "cat" } end':
                'warning: unknown stock property "sprit" (did you mean "sprite"?): nothing reads it',
            'world:attach { event = "kil", buff = "fury" }':
                'warning: unknown event "kil" (did you mean "kill"?): nothing emits it',
            'world:attach { event = "fished", action = function(owner) owner:emit("fished") end }': None,
        })

    def test_a_mods_functions_are_held_to_its_own_annotations(self):
        mod = self.write("mod/main.lua", "---@param foes { boss?: string }\nfunction Player:fight(foes) end").parent
        mission = self.mission("function scripts.a(_, p) p:fight { bos = 1 }\np:fight({}, 2) end")
        self.assertEqual(self.findings(mission, "--mods", mod), [
            'main.lua:1: warning: unknown field "bos" (did you mean "boss"?): nothing reads it',
            "main.lua:2: error: too many arguments: fight(foes) takes 1, and is given 2"])

    def test_a_value_that_a_text_is_not_given_or_never_shows(self):
        lacks = "warning: this text is given no value for {name}: "
        self.in_a_script({
            'player:say(self, "Hi, {name}")': lacks + 'write { "...", name = ... }',
            'player:notify { "Hi, {name}", nmae = player.name }': lacks + "add `name = ...` to its table",
            'player:ask(self, "Who?", { "Me", { "{name}" } })': lacks + "add `name = ...` to its table",
            'player:notify { "{a}", a = { "{name}" } }': lacks + "add `name = ...` to its table",
            'local later = { "{n} for {name}", n = 1 }': lacks + "add `name = ...` to its table",
            'player:notify { "Hi", name = 1 }': "warning: this text has no {name}, so that value is never shown",
            'player:say(self, { "One", "Two" })':
                "warning: a text is one string and its named values, so this is never shown",
            'player:notify { "One for {name}", "Some for {name}", count = 2, name = "Ann" }': None,
            'local lines = { "Hi, {name}", "Bye, {name}" } player:notify { lines[1], name = "{x}" }': None,
            'player:say(self, "Wait{pause} for { it }") player:notify { "{a}", a = "{b}" }': None,
        })

    def test_a_value_that_turns_out_nil_is_logged_and_the_script_goes_on(self):
        mission = self.mission('function onPlayerSpawned(player) local name\n'
                               'player:notify { "Hi, {name}", name = name } print("went on") end')
        bot = self.start_bot(("--local", mission), 'join("Ann") wait(0.2)')
        bot.wait()
        self.assertRegex(bot.log, r"(?s)main.lua:2: this text is given no value for {name}.*went on")


class Variables(SilenceTest):
    def test_one_that_is_read_and_never_written(self):
        unset = ": it is read, and nothing sets it"
        self.in_a_script({
            "world.vars.open, player.vars.met = true, true": None,
            "print(world.vars.opne)": 'warning: unknown world variable "opne" (did you mean "open"?)' + unset,
            'print(self.vars["asleep"])': 'warning: unknown variable "asleep"' + unset,
            "print(world.vars.met)":
                'warning: unknown world variable "met": only a player or an object has one of that name',
            "print(player.vars.open)": 'warning: unknown variable "open": only the world has one of that name',
            'world:add("n", 1) world.vars["saw." .. self.name] = true': None,
            'print(world.vars.n, world.vars["saw.inn"], world.vars.winch, world.vars["base.quest.x"])': None,
            "print(world.vars.setByTheHost) -- check: meant": None,
        }, "function onMigrate() print(world.vars.old) end",
            room=tmx(ROOM, thing("event", "winch", 2, 2, script="lever")))

    def test_a_computed_write_may_set_any_name_that_is_spelt_out(self):
        self.in_a_script({
            'for _, name in ipairs { "red", self.properties.flag } do world.vars[name] = true end': None,
            "print(world.vars.red, world.vars.blue)": None,
            "print(world.vars.green)": 'warning: unknown world variable "green": it is read, and nothing sets it',
        }, room=tmx(ROOM, thing("event", "tom", 2, 2, flag="blue")))

    def test_a_write_that_changes_nothing(self):
        self.in_a_script({
            'self.properties.sprite = "cat"':
                "warning: `properties` is a copy of what the map says, so a write to it is not saved and does not "
                "change the object: use `vars`, or a call such as `setSprite`",
            "print(self.properties.onSprite)": "warning: `onSprite` is always nil: in `properties`, write `onsprite`",
            'self.state = "hidden"': "warning: setting `self.state` changes nothing in the game: call `setState`",
            "world.paid = true":
                "warning: nothing reads `world.paid`, and it is not saved: did you mean `world.vars.paid`?",
            "self.weight = 0 player.mood = 1 print(player.mood)": None,
            "print { self.state, self.properties.sprite, last = true }": None,
        })


class NeverRun(SilenceTest):
    def test_a_misspelt_hook(self):
        self.each_line({
            "function onPlayerSpawn() end":
                'warning: unknown hook "onPlayerSpawn" (did you mean "onPlayerSpawned"?): nothing calls it',
            "onTick = function() end": 'warning: unknown hook "onTick": nothing calls it',
            'definePackage("P", { onstart = function() end })':
                'warning: unknown hook "onstart" (did you mean "onStart"?): nothing calls it',
            "local function onExit() end": "warning: the hook onExit is never called, because it is `local`",
            "function onHarvest() end function one() onHarvest() end function onStart() end": None,
        })

    def test_two_definitions_in_one_mod(self):
        twice = "warning: {} is also at main.lua:1, and only one of the two counts".format
        self.each_line({
            "scripts.a = function() end": twice('the script "a"'),
            "function onStart() end": twice("the function onStart"),
            'defineItem("gem", {})': twice('defineItem "gem"'),
            "local old = scripts.b function scripts.b() old() end": None,
            "if now() > 1 then function scripts.c() end else function scripts.c() end end": None,
            'function scripts.chest() end defineItem("potion", {})': None,
        }, 'function scripts.a() end function scripts.b() end function onStart() end defineItem("gem", {})')

    def test_another_file_counts_and_another_mod_may_replace(self):
        mission = self.mission('exec("a.lua") function scripts.talk() end')
        self.write("m/a.lua", "\nfunction scripts.talk() end")
        mod = self.write("mod/main.lua", "function scripts.talk() end").parent
        self.assertEqual(self.findings(mission, "--mods", mod), [
            'main.lua:1: warning: the script "talk" is also at a.lua:2, and only one of the two counts'])

    def test_a_file_that_nothing_runs(self):
        mission = self.mission('exec("part" .. 1 .. ".lua") function scripts.talk() exec("late.lua") end')
        for name in "part1", "late", "scripts/lost", "tests/walk", "mods/fish/main", "mods/fish/rod":
            self.write(f"m/{name}.lua", "")
        self.assertEqual(self.findings(mission),
                         ['lost.lua:1: warning: nothing runs this file: add exec("scripts/lost.lua") to main.lua'])


class Properties(SilenceTest):
    def test_on_a_door_or_a_spawn(self):
        door = ("does nothing on a door, which lets everyone through: to lock or script it, put an event before it, "
                "such as a `lockedDoor`")
        self.each_object({
            thing("door", "", 1, 1, spawn="start", key="key"): "`key` " + door,
            thing("door", "", 2, 1, Map="room", script="talk", light=2): "`script` " + door,
            thing("light", "", 3, 1, radius="far"): "`radius` must be a number above 0",
            thing("spawn", "start", 3, 3, facing="n"): "`facing` does nothing on a spawn: an event can have it",
        })

    def test_a_gate_that_no_variable_opens(self):
        self.each_object({
            thing("event", "left", 1, 1, script="lever"): None,
            thing("event", "a", 2, 1, script="plate", variable="right"): None,
            thing("event", "b", 5, 1, script="gate", opens="left, right, !alarm"): None,
            thing("event", "c", 5, 3, script="gate", opens="left, !rihgt"):
                'c: `opens` names an unknown world variable "rihgt" (did you mean "right"?): no lever, plate or '
                "script sets it",
        }, "function scripts.ring() world.vars.alarm = true end")

    def test_one_that_nothing_reads_or_that_holds_nonsense(self):
        self.each_object({
            thing("event", "a", 1, 1, script="sign", text="Hi", items="potion"):
                "a: `items` is read only on a chest or a pot",
            thing("event", "b", 2, 1, script="lever", varaible="x"):
                'b: unknown property "varaible" (did you mean "variable"?): nothing reads it',
            thing("event", "c", 3, 1, script="lever", latch="ture"): "c: `latch` must be true or false",
            thing("event", "d", 4, 1, roam=3): "d: `roam` is read only on an `auto` of wander",
            thing("event", "e", 5, 1, auto="wander", roam="far"): "e: `roam` must be a number, 0 or more",
            thing("event", "f", 1, 3, script="sign", text="Hi, {name}"):
                "f: `text` is shown as it is, so a value in braces is never filled in",
            thing("event", "g", 2, 3, scrpt="sign"): 'unknown property "scrpt" (did you mean "script"?)',
            thing("event", "i", 4, 3, script="talk", trigger="none"):
                "i: its `script` never runs, because its `trigger` is none",
            thing("event", "h", 3, 3, script="talk", Mood="sad", note="Redraw him"): None,
        }, "function scripts.talk(self) print(self.properties.mood) end")

    def test_of_a_map(self):
        self.assertEqual(self.findings(self.mission(room=tmx(ROOM, dark=50, gravity=2, travel="no"))), [
            "room.tmx:0: warning: `dark` must be a number from 0 to 1",
            'room.tmx:0: warning: unknown property "gravity": nothing reads it'])

    def test_yes_latches_a_gate_as_true_does(self):
        mission = self.mission(room=tmx(ROOM, thing("event", "gate", 5, 1, script="gate", opens="a", latch="yes")))
        self.assertEqual(self.local_bot(mission, '''join("Ann")
            console("eval world.vars.a = true") wait(0.2) console("eval world.vars.a = false") wait(0.2)
            print((console("eval world:object('room', 'gate'):state()")))''').strip(), "hidden")


class Shops(SilenceTest):
    def test_goods_that_one_sells_for_less_than_another_pays(self):
        self.each_line({
            'defineShop("cheap", { goods = { { "gem", price = 10 } } })':
                'warning: this shop sells "gem" for 10, and "smith" pays 50 for it, so players can make gold '
                "without end",
            'defineShop("fair", { goods = { { "gem", price = 50 } }, buys = false })': None,
        }, 'defineItem("gem", { price = 100 })',
            room=tmx(ROOM, thing("event", "smith", 2, 2, script="shop", goods="potion")))
