"""wayfare-server check: what it finds, and what it must not take for a mistake."""

import json

from author_support import ROOM, AuthorTest, thing, tmx

SPLIT = ["#######", "#..#..#", "#..#..#", "#..#..#", "#######"]
START = thing("spawn", "start", 1, 1)
TALK = "function scripts.talk() end\n"


class Names(AuthorTest):
    maxDiff = None

    def test_the_campaign_has_no_errors(self):
        self.assertEqual([each for each in self.findings("lanterns") if "translation" not in each], [])

    def test_the_pictures_and_formulas_of_a_view_are_checked_before_it_is_shown(self):
        lua = """function scripts.talk(_, player) player:show("cargo", {}) player:picture("icons/key")
          player:hud("hold", view.row { frame = "ui/slot", each = "cargo", as = "crate",
            view.picture { "icons/tea", when = "crate.kilos > 1" }, view.picture "icons/potion",
            view.text { view.bind "items[crate.id].name .. age('vitals') .. me.name" } }) end"""
        self.assertEqual(self.findings(self.mission(lua)), [])
        for old, new in (("s/key", "s/kye"), ("slot", "solt"), ("s/tea", "s/tae"), ("potion", "potoin"),
                         ('each = "cargo', 'each = "crago'), ("crate.k", "carte.k"), ("vitals", "vitlas"),
                         ("me.name", "(me.name")):
            lua = lua.replace(old, new)
        found = "\n".join(self.findings(self.mission(lua)))
        for words in ('main.lua:1: error: unknown picture "icons/kye"', 'main.lua:2: error: unknown picture "ui/solt"',
                      'warning: unknown panel or name "crago" (did you mean "cargo"', '"icons/tae"', '"icons/potoin"',
                      '"carte"', 'name "vitlas"', "a bracket is not closed"):
            self.assertIn(words, found)

    def test_a_party_that_makes_no_sense_is_found(self):
        lua = 'function scripts.talk(_, player) startScene("talk", player, { party = "%s" }) end'
        self.assertEqual(self.findings(self.mission(lua % "all")), [])
        self.assertEqual(self.findings(self.mission(lua % "al")),
                         ['main.lua:1: error: `party` must be true, false or "all", not "al"'])

    def test_each_misspelt_name_in_lua_is_found_with_the_nearest(self):
        calls = {
            'player:give("potoin")': "potion",
            "player:count 'glod'": "gold",
            'player:warp("rom")': "room",
            'player:warp("room", "strat")': "start",
            'world:object("room", "tomm")': "tom",
            'startScene("tlak", player)': "talk",
            'quest("erand")': "errand",
            'exec("mian.lua")': "main.lua",
            'quest("errand"):advance("fetsh")': "fetch",
            'self:playSound("bel")': "bell",
            'self:setSprite("cta")': "cat",
            'self:setState("hiden")': "hidden",
            'player:addBuff("furry")': "fury",
            'self:map():spawn { x = 1, y = 1, script = "tallk" }': "talk",
            'player:sayy(self, "Hi")': "say",
            "wiat(1)": "wait",
            'if self then return player and "talk" or "takl" end': "talk",
        }
        lua = 'defineQuest("errand", { steps = { { "fetch", "Go" } } }) function scripts.talk(self, player)\n'
        found = self.findings(
            self.mission(lua + "\n".join(calls) + "\nend function table.count() end",
                         room=tmx(ROOM, thing("event", "tom", 2, 2))))
        self.assertEqual(len(found), len(calls), found)
        for line, (finding, meant) in enumerate(zip(found, calls.values()), 2):
            self.assertRegex(finding, rf'^main.lua:{line}: .*did you mean "{meant}"')

    def test_what_only_looks_like_a_mistake_is_none(self):
        self.assertEqual(
            self.findings(
                self.mission('''
            -- player:give("comment")
            --[==[ player:give("long") ]] ]==]
            local Basket = {}
            function Basket:take(what) return what end
            for i = 1, 2 do defineItem("gem" .. i, {}) scripts["step" .. i] = function() end end
            local function mood() return "cheerful" end
            function scripts.talk(self, player)
              print('player:give("quoted")', Basket:take("apple"), ("x"):rep(2))
              defineItem("late", {})
              player:give("late") player:give("gem1") player:give("gem" .. 2)
              player:give(mood() == "sad" and "gold")
              player.bag:count("anything")
              self:map():spawn { name = "imp" .. 1, x = 1, y = 1 }
              world:object("room", "imp1"):setSprite("")
              table.sort({}, function() return "unsorted" end)
              if mood() then return "step" .. 1 end
              return mood() ~= "odd" and "step2"
            end''')), [])

    def test_a_syntax_error_hides_nothing_and_invents_nothing(self):
        mission = self.mission(
            'exec("a.lua")\nexec("b.lua")', room=tmx(ROOM,
                                                     thing("event", "box", 2, 2, script="chest", items="gem"),
                                                     thing("event", "tom", 3, 2, script="talk"),
                                                     thing("event", "tim", 4, 2, script="tlak")))
        self.write("m/a.lua", "\nif then")
        self.write("m/b.lua",
                   'defineItem("gem", {})\nfunction scripts.talk(_, p) p:give("gem") p:give("gme") end')
        self.assertEqual(self.findings(mission), [
            "a.lua:2: error: unexpected symbol near 'then'",
            'b.lua:2: error: unknown item "gme" (did you mean "gem"?)',
            'room.tmx:7: error: event "tim": unknown script "tlak" (did you mean "talk"?)'])

    def test_a_script_in_a_file_that_never_runs_asks_for_exec(self):
        mission = self.mission(room=tmx(ROOM, thing("event", "tom", 2, 2, script="talk")))
        self.write("m/scripts/tom.lua", TALK)
        self.assertIn('add exec("scripts/tom.lua")', self.findings(mission)[0])

    def test_lua_in_another_encoding_is_named(self):
        mission = self.mission()
        (mission / "main.lua").write_bytes('\nprint("你好")'.encode("gbk"))
        self.assertEqual(self.findings(mission),
                         ["main.lua:2: error: this is not UTF-8: save the file as UTF-8"])

    def test_every_mistake_in_the_maps_comes_in_one_run(self):
        mission = self.mission(
            TALK, room=tmx(ROOM, thing("door", "", 1, 1, map="hal"),
                           thing("door", "", 2, 1, map="hall", spawn="strat"),
                           thing("event", "tom", 3, 1, sprite="cta"), thing("event", "tom", 4, 1),
                           thing("spawn", "deep", 0, 0), thing("event", "tim", 5, 1, state="hiden"),
                           thing("event", "wolf", 5, 3, monster="wolff"),
                           thing("event", "box", 1, 3, script="chest", items="potoin"), music="music/in",
                           onEnter="tlak"), hall=tmx(ROOM), torn="<map")
        expected = [
            'room.tmx:0: .*script "tlak"', 'room.tmx:0: .*"music/inn"', 'room.tmx:5: .*mean "hall"',
            'room.tmx:6: .*mean "start"', 'room.tmx:7: .*mean "cat"', "room.tmx:8: .*another event",
            "room.tmx:9: .*inside a wall", 'room.tmx:10: .*mean "hidden"', 'room.tmx:11: .*monster "wolff"',
            'room.tmx:12: .*mean "potion"', "torn.tmx:1: error"
        ]
        found = self.findings(mission)
        self.assertEqual(len(found), len(expected), found)
        for finding, pattern in zip(found, expected):
            self.assertRegex(finding, pattern)

    def test_a_map_is_checked_in_its_mission_and_counted(self):
        mission = self.mission(TALK + 'function scripts.bad(_, p) p:give("x") end', room=tmx(
            ROOM, thing("event", "tom", 2, 2, script="talk"), thing("event", "tim", 3, 2, script="nope")))
        report = json.loads(self.command("check", mission / "maps/room.tmx", "--json").output)
        self.assertEqual(
            [report[key] for key in ("orientation", "tile_layers", "cells", "objects", "errors")],
            ["orthogonal", 1, 20, 2, 1])

    def test_what_cannot_be_read_at_all_is_an_error_and_no_report(self):
        for target in self.write("cut.tmx", "<map><layer"), self.folder / "absent":
            done = self.command("check", target)
            self.assertEqual((done.code, done.output), (1, ""))
            self.assertIn(target.name, done.log)

    def test_a_mod_supplies_what_the_mission_lacks(self):
        mission = self.mission(room=tmx(ROOM, thing("event", "tom", 2, 2, script="talk")))
        self.assertEqual(self.findings(mission, "--mods", self.write("mod/main.lua", TALK).parent), [])


class Routes(AuthorTest):
    def split(self, lua, *objects, rows=SPLIT):
        return self.findings(self.mission(
            f"function scripts.talk(self, player) {lua} end",
            room=tmx(rows, thing("event", "tom", 5, 2, script="talk"), START, *objects)))

    def test_what_lies_behind_a_wall_is_an_error(self):
        self.assertEqual(
            self.split("", thing("door", "", 5, 3, spawn="start"), thing("spawn", "unused", 4, 1)), [
                'room.tmx:5: error: event "tom" cannot be reached',
                'room.tmx:7: error: door to "room" cannot be reached'
            ])

    def test_a_door_a_warp_or_a_changed_tile_is_a_way(self):
        east = thing("spawn", "east", 4, 1)
        self.assertEqual(self.split("", east, thing("door", "", 1, 3, spawn="east")), [])
        self.assertEqual(self.split('player:warp("room", "east")', east), [])
        self.assertEqual(self.split('player:warp("room", 4.5, 1.5)'), [])
        self.assertEqual(self.split('self:map():setTile("collision", 3, 2, 0)'), [])
        self.assertEqual(self.split('for y = 1, 3 do self:map():setTile("collision", 3, y, 0) end'), [])
        self.assertEqual(len(self.split('self:map():setTile("collision", 0, 2, 0)')), 1)

    def test_an_event_with_range_is_used_across_a_counter(self):
        self.assertEqual(len(self.split("", thing("event", "clerk", 4, 2, script="talk", range=2))), 1)

    def test_a_blocker_bars_the_way_unless_a_script_names_it(self):
        rows, rock = [SPLIT[0], "#.....#", *SPLIT[2:]], thing("event", "rock", 3, 1, state="blocker")
        self.assertEqual(len(self.split("", rock, rows=rows)), 1)
        self.assertEqual(self.split('world:object("room", "rock"):setState("hidden")', rock, rows=rows), [])

    def test_a_map_that_nothing_leads_to_is_a_warning(self):
        self.assertEqual(self.findings(self.mission(room=tmx(ROOM), attic=tmx(ROOM))),
                         ["attic.tmx:0: warning: no door or script leads to this map"])
