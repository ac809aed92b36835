"""What a server does to keep its ticks even: crowds of objects take turns, and chores wait for idle time."""

import json
import os
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from author_support import AuthorTest, thing, tmx
from support import until

WALKERS = 600


class Crowds(AuthorTest):
    def crowd(self, lua):
        walkers = [thing("event", f"hen{n}", 1, n, sprite="hen", auto="pace") for n in range(WALKERS)]
        return self.mission(lua, room=tmx(["." * 40] * WALKERS, thing("spawn", "start", 0, 0), *walkers))

    def ticks_noted(self, lua, seconds):
        """Plays a crowd whose scripts call note(name). Gives, for each name, how many did in each tick."""
        mission = self.crowd("""
            notes = {}
            function tick() return math.floor(now() * 30 + 0.5) end
            function note(name) table.insert(notes, name .. " " .. tick()) end
            function toil(calls) for _ = 1, calls do now() end end
            """ + lua)
        output = self.local_bot(mission, f"""
            join("Ann")
            wait({seconds})
            print(console("eval table.concat(notes, ' ')"))""").split()
        noted = defaultdict(Counter)
        for name, tick in zip(output[::2], output[1::2]):
            noted[name][int(tick)] += 1
        return noted

    def test_a_crowd_that_arrives_together_goes_on_in_turn(self):
        arrivals = self.ticks_noted("""
            function scripts.pace(self)
              local x, y = self:home()
              assert(self:walkTo(x + 1, y))
              note("arrived")
              self:walkTo(x + 30, y)
              return false
            end""", 3)["arrived"]
        first, *rest = sorted(arrivals)
        self.assertEqual(arrivals.total(), WALKERS)
        self.assertLess(arrivals[first], WALKERS / 4)
        self.assertEqual(rest, list(range(first + 1, first + 1 + len(rest))))
        self.assertEqual({arrivals[tick] for tick in rest[:-1]}, {16})

    def test_a_crowd_that_does_little_keeps_in_step(self):
        blinks = self.ticks_noted("""
            function scripts.pace()
              wait(0.5)
              note("blinked")
              return false
            end""", 1)["blinked"]
        self.assertEqual(list(blinks.values()), [WALKERS])

    def test_a_heavy_tick_puts_off_only_the_long_waits_of_objects_past_the_first_few(self):
        noted = self.ticks_noted("""
            local function later(name, ticks)
              return function()
                while tick() < 60 - ticks do wait(0) end
                wait(ticks / 30)
                note(name)
              end
            end
            function scripts.pace(self)
              self:startTask(later("short", 5))
              self:startTask(later("long", 6))
              startTask(later("unowned", 6))
              return false
            end
            startTask(function()
              while tick() < 60 do wait(0) end
              toil(100000)
            end)""", 4)
        self.assertEqual(noted["short"], {60: WALKERS})
        self.assertEqual(noted["unowned"], {60: WALKERS})
        self.assertEqual((noted["long"][60], noted["long"].total()), (32, WALKERS))

    def test_nobody_is_put_off_for_long_however_heavy_the_ticks_stay(self):
        woken = self.ticks_noted("""
            function scripts.pace(self)
              for _ = 1, 3 do
                self:startTask(function()
                  wait((60 - tick()) / 30)
                  note("woken")
                end)
              end
              return false
            end
            startTask(function()
              while true do
                toil(200 * tick())
                wait(0)
              end
            end)""", 5)["woken"]
        self.assertEqual((min(woken), max(woken), woken.total()), (60, 120, 3 * WALKERS))

    def test_walkers_are_saved_in_turn_but_one_that_a_script_has_placed_is_saved_at_once(self):
        save = self.home / "crowd.db"
        bot = self.start_bot(("--local", self.crowd("""
            function scripts.pace(self)
              local _, y = self:position()
              self:walkTo(39, y)
            end"""), "--save", save), """
            local function pause(word) print(word) io.stdout:flush() io.read() end
            join("Ann")
            wait(0.1)
            console("eval world:object('room', 'hen599'):place(20.5, 0.5)")
            repeat wait(0.03) until tonumber(console("eval math.floor(now() * 30 + 0.5)")) % 15 < 3
            pause("first")
            wait(1)
            pause("second")""")

        def saved():
            with closing(sqlite3.connect(save)) as db:
                return {name for name, in db.execute("SELECT object FROM states WHERE name = 'place'")}
        bot.expect("first")
        until(lambda: "hen599" in saved(), "the one that was placed")
        self.assertIn(len(saved()), [257, 513])
        bot.type("")
        bot.expect("second")
        until(lambda: len(saved()) == WALKERS, "every walker's turn")

    def test_an_observer_runs_for_each_thing_that_it_read_and_no_other_however_many_own_them(self):
        mission = self.mission("""
            runs = {}
            function hen(n) return world:object("room", "hen" .. n) end
            function onMissionLoaded()
              for count = 1, 8 do
                observe(function()
                  for n = 1, count do local _ = hen(n).vars.fed end
                  runs[count] = (runs[count] or 0) + 1
                end)
              end
            end""", room=tmx(["." * 9], *(thing("event", f"hen{n}", n, 0) for n in range(1, 9))))
        output = self.local_bot(mission, """
            join("Ann")
            for n = 1, 8 do
              for _, name in ipairs { "counted", "fed", "counted" } do
                console(("eval hen(%d).vars.%s = now()"):format(n, name))
                wait(0.1)
              end
            end
            print(console("eval table.concat(runs, ' ')"))""")
        self.assertEqual(output.split(), [str(count + 1) for count in range(1, 9)])

    def test_saving_gives_way_to_the_tick_only_where_they_must_share_a_core(self):
        def niceness_of_saving(cores):
            usual = os.sched_getaffinity(0)
            os.sched_setaffinity(0, cores)
            try:
                server = self.serve(self.mission(), home=self.folder / f"home{len(cores)}")
            finally:
                os.sched_setaffinity(0, usual)
            server.type("save")
            server.expect("saved to")
            tasks = Path(f"/proc/{server.process.pid}/task").iterdir()
            nices = {(task / "comm").read_text().strip(): os.getpriority(os.PRIO_PROCESS, int(task.name))
                     for task in tasks}
            self.assertEqual(nices["wayfare-server"], os.nice(0))
            return nices["save"] - os.nice(0)
        cores = os.sched_getaffinity(0)
        self.assertEqual(niceness_of_saving({min(cores)}), min(10, 19 - os.nice(0)))
        if len(cores) > 1:
            self.assertEqual(niceness_of_saving(cores), 0)

    def test_garbage_is_collected_however_fast_it_comes(self):
        server = self.serve(self.mission("""
            function onMissionLoaded()
              startTask(function()
                for round = 1, 60 do
                  for _ = 1, round % 20 < 10 and 100 or 50000 do local _ = { round, round, round, round } end
                  world.vars.rounds = round
                  wait(0)
                end
                print("finished")
              end, { upkeep = true })
            end"""))
        sizes = []

        def finished():
            server.type("stats")
            sizes.extend(json.loads(line)["lua_bytes"] for line in server.output.split("\n")[1:-1][len(sizes):])
            return sizes and "finished" in server.log
        until(finished, "the task's end")
        self.assertLess(max(sizes), 30 << 20, "it made 190 MB")
