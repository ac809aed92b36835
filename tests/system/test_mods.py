"""Mods, hooks, the server's life cycle, and what a script's mistake leaves in the log."""

import json
import re
import shutil

from support import SCENARIOS, SystemTest

HOOKS = ["parseArgs", "onStart", "onServerCreated", "onMissionLoaded", "onConnectRequest",
         "onClientEnterGame", "onClientLeaveGame", "onMissionEnded", "onServerDestroyed", "onExit"]

SPY = """
local layers = {}
for name in ("displayHelp %s"):gmatch("%%a+") do
  layers[name] = function(parent, ...) print("hook " .. name); return parent(...) end
end
definePackage("Spy", layers)
activatePackage("Spy")
""" % " ".join(HOOKS)


class Mods(SystemTest):
    def mod(self, name, main, **manifest):
        if manifest:
            self.write(f"{name}/mission.json", json.dumps(manifest))
        return self.write(f"{name}/main.lua", main).parent

    def mission(self, main, name="tale", **manifest):
        shutil.copytree(SCENARIOS / "sequel" / "maps", self.folder / name / "maps")
        return self.mod(name, main, title=name, start="shore", **manifest)

    def play(self, mission, script, *arguments, options=()):
        bot = self.start_bot(("--local", mission, *options), script, *arguments)
        bot.succeed()
        return bot

    def test_each_loads_once_in_order_and_the_leftmost_file_wins(self):
        for name in "left", "right":
            self.mod(name, f'order = order .. " {name}"; function who() return "{name}" end',
                     requires=["shared"])
            self.write(f"{name}/scripts/word.lua", f'\ufeffreturn "{name}"\r\n')
        self.mod("shared", 'order = type(defineItem) .. " shared"')
        mission = self.mission('order = order .. " tale"; word = exec("scripts/word.lua")',
                               requires=["shared"])
        self.write("tale/scripts/word.lua", 'return "tale"')
        mods = f"{self.folder}/left,{self.folder}/right,{self.folder}/right"
        bot = self.play(mission, 'print((console "eval order, word, who()"))', options=("--mods", mods))
        self.assertEqual(bot.output, "function shared tale right left\tleft\tleft\n")

    def test_a_required_path_counts_from_the_missions_own_folder(self):
        self.mod("tale/mods/inner", 'order = "inner"')
        self.mod("outer", 'order = order .. " outer"')
        bot = self.play(self.mission("", requires=["mods/inner", "../outer"]), 'print(console "eval order")')
        self.assertEqual(bot.output, "inner outer\n")

    def test_hooks_fire_in_order_and_start_up_happens_once(self):
        self.mission("", "next")
        bot = self.play(self.mission(""), 'local ann = join "Ann"; console "mission next"; ann:me()',
                        options=("--mods", self.mod("spy", SPY)))
        change = ["onClientLeaveGame", "onMissionEnded", "onMissionLoaded", "onClientEnterGame"]
        self.assertEqual(re.findall(r"hook (\w+)", bot.log), HOOKS[:6] + change + HOOKS[6:])

    def test_what_start_up_sets_up_is_there_after_a_reload_and_counts_once(self):
        mission = self.mission("""
            function parseArgs(args) level = args[2] end
            function onStart() greeting = "Hello " .. level; world:add("starts", 1) end
            function onMissionLoaded() world.vars.greeting = greeting end""")
        script = 'print(console "reload"); print((console "eval greeting, world.vars.starts"))'
        bot = self.play(mission, script, "--", "--level", "hard")
        self.assertEqual(bot.output, "reloaded tale\nHello hard\t1\n")

    def test_only_display_help_runs_for_help(self):
        mission = self.mission(SPY)
        server = self.start("wayfare-server", "run", mission, "--mods", "noticeboard", "--", "--help")
        self.assertEqual(server.succeed(), "hook displayHelp\n--motd TEXT  greets each player who enters\n")
        self.assertEqual(list(self.home.rglob("*.db")), [])
        self.assertEqual(self.play(mission, 'print "played"', "--", "--help").output, "hook displayHelp\n")

    def test_a_shutdown_undoes_a_scene(self):
        mission, options = SCENARIOS / "relay", ("--save", self.folder / "world.db")
        begin = """local ann = join "Ann"; ann:walkTo "mayor"; ann:interact(); ann:answer(1)
                   assert(ann:me().items.letter); pcall(console, "quit")"""
        self.play(mission, begin, options=options)
        look = 'print(next(join("Ann"):me().items), (console "eval progress()"))'
        self.assertEqual(self.play(mission, look, options=options).output, "nil\tnil 0 0 nil 0\n")

    def test_a_broken_auto_script_is_logged_once_with_its_place_and_traceback(self):
        mission = self.mission("""exec("scripts/cat.lua")
            world:map("shore"):spawn { x = 1, y = 1, auto = "prowl", temporary = true }""")
        self.write("tale/scripts/cat.lua", "local function pounce()\n  return mouse.x\nend\n"
                                           "function scripts.prowl()\n  pounce()\nend")
        log = self.play(mission, 'join "Ann"; wait(25)').log
        self.assertEqual(log.count('tale/scripts/cat.lua:2: unknown global "mouse"'), 1, log)
        self.assertRegex(log, r"(?s)stack traceback:.*tale/scripts/cat.lua:5")

    def test_a_mission_that_cannot_load_says_where_and_why(self):
        for name, (main, cause) in enumerate({
            "\nif then": "main.lua:2:", "\nwhile true do end": "main.lua:2: the script ran too long",
            "wait(1)": "cannot wait", "\x1bLuaT": "binary chunk", "exec 'main.lua'": "main.lua",
        }.items()):
            with self.subTest(main):
                bot = self.start_bot(("--local", self.mission(main, str(name))), "")
                self.assertEqual(bot.wait(), 1)
                self.assertIn(cause, bot.log)

    def test_the_noticeboard_keeps_the_last_notes_for_those_who_were_away(self):
        bot = self.play(self.mission(""), """
            local function tell(bot) print(bot.name, table.concat(bot:messages(), "|")) end
            local ann = join "Ann"
            ann:chat "/note"
            ann:chat "/note Key is {under} the mat"
            tell(ann)
            restart()
            local bob = join("Bob", { language = "zh_CN" })
            tell(bob)
            bob:leave()
            ann = join "Ann"
            tell(ann)
            for i = 1, 11 do wait(2); ann:chat("/note " .. i) end
            local missed = join("Bob"):messages()
            print(#missed, missed[2])
            """, "--", "--motd", "Hi", options=("--mods", "noticeboard", "--save", self.folder / "world.db"))
        self.assertEqual(bot.output.splitlines(), [
            "Ann\tHi|The board is empty.|Note from Ann: Key is {under} the mat",
            "Bob\tHi|Ann的留言：Key is {under} the mat", "Ann\tHi", "11\tNote from Ann: 2"])
