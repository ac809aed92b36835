"""What only Windows has, and what passes between it and Linux."""

import contextlib
import json
import os
import pty
import re
import shutil
import signal
import subprocess
import termios
from pathlib import Path
from unittest import mock

from wine import GAME, LAUNCHERS, launcher, on_linux, unpack

from author_support import ROOM, AuthorTest, tmx
from hosting_support import ZOE, HostingTest
from support import ROOT, SCENARIOS, until
from window_puppet import PuppetTest
from window_support import WindowTest

CAMPAIGN_TESTS = ROOT / "missions/lanterns/tests"
on_windows = contextlib.nullcontext

# Each serves one guest, and the one who serves last goes back to the innkeeper.
OPENING = """
    local talk = require "support.talk"
    local bot = assert(join(arg[1], { role = "warrior" }))
    local function await(what, condition)
      for _ = 1, 3000 do
        if condition() then return end
        talk.finish { bot }
      end
      error("waited for " .. what)
    end
    talk.skipOpening(bot)
    if arg[1] == "Ann" then
      talk.to(bot, "innkeeper")
      talk.to(bot, "scholar")
      print("served")
      io.stdout:flush()
    else
      talk.to(bot, "merchant")
      talk.enter(bot, "yard")
      talk.to(bot, "xiaoman")
      talk.enter(bot, "inn")
      talk.to(bot, "innkeeper")
      talk.enter(bot, "yard")
      talk.to(bot, "xiaoman")
    end
    await("the road", function() return talk.step(bot, "road") == "elder" end)"""


class Zip(WindowTest):
    def test_it_needs_only_what_windows_has_and_only_the_window_has_no_console(self):
        beside = {path.name.lower() for path in GAME.iterdir()}
        for program in (*GAME.glob("*.dll"), *(GAME / f"wayfare{name}.exe" for name in ("", "-server", "-bot"))):
            facts = subprocess.run(["x86_64-w64-mingw32-objdump", "-p", program], capture_output=True, text=True,
                                   check=True).stdout
            with self.subTest(program.name):
                self.assertLessEqual({name.lower() for name in re.findall(r"DLL Name: (lib\S+)", facts)}, beside)
                if program.suffix == ".exe":
                    self.assertEqual("(Windows GUI)" in facts, program.name == "wayfare.exe")
                    self.assertIn("Entry: ID: 0x00000e", facts, "an icon")

    def test_the_campaigns_maps_pictures_and_sounds_pass_the_check(self):
        check = self.start("wayfare-server", "check", "lanterns")
        self.assertEqual(check.process.wait(900), 0, check.output + check.log)

    def test_the_home_is_in_the_users_application_data(self):
        name = f"m{os.getpid()}"
        mission = shutil.copytree(SCENARIOS / "corridor", self.folder / name)
        manifest = json.loads((mission / "mission.json").read_text())
        self.write(mission / "mission.json", json.dumps({**manifest, "id": name}))
        server = subprocess.Popen([LAUNCHERS / "wayfare-server", "run", mission, "--bind", "127.0.0.1", "--port", "0"],
                                  stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        users = Path(os.environ["WINEPREFIX"], "drive_c/users")
        [save] = until(lambda: list(users.glob(f"*/AppData/Roaming/Wayfare/saves/{name}.db")), "the save")
        self.addCleanup(shutil.rmtree, save.parents[1], ignore_errors=True)


class Together(HostingTest):
    def finish_the_opening(self, host, guest):
        with mock.patch.dict(os.environ, LUA_PATH=f"{CAMPAIGN_TESTS}/?.lua"):
            with host():
                server = self.serve("lanterns")
                ann = server.start_bot(OPENING, "Ann")
            ann.expect("served")
            with guest():
                server.bot(OPENING, ZOE, home=self.guest)
        ann.succeed()
        self.assertEqual(server.stop(), 0, server.log)

    def test_windows_hosts_the_opening(self):
        self.finish_the_opening(on_windows, on_linux)

    def test_linux_hosts_the_opening(self):
        self.finish_the_opening(on_linux, on_windows)

    def test_a_recording_of_the_campaign_replays_on_linux(self):
        recording = self.folder / "запись.rec"
        player = self.start_bot(("--local", "lanterns", "--seed", 1, "--record", recording),
                                CAMPAIGN_TESTS / "warrior.lua")
        self.assertEqual(player.process.wait(900), 0, player.log)
        with on_linux():
            replay = self.start("wayfare-server", "replay", recording, "--json")
        self.assertEqual(replay.process.wait(900), 0, replay.output + replay.log)
        outcome = json.loads(replay.output)
        self.assertTrue(outcome["identical"] and outcome["ended"], outcome)
        self.assertGreater(outcome["ticks"], 10000)

    def test_a_home_with_its_key_and_save_goes_to_linux_and_back(self):
        for coins, system in enumerate((on_windows, on_linux, on_windows)):
            with system():
                server = self.host()
                self.assertEqual(server.bot('print(assert(join(arg[1])):me().items.receipt or 0)', ZOE), f"{coins}\n")
                self.assertEqual(server.stop(), 0, server.log)
                self.verb("save", "give", self.save, ZOE, "receipt")
                exported = self.verb("save", "export", self.save)
            with on_linux():
                self.assertEqual(self.verb("save", "export", self.save), exported)

    def test_a_linux_recording_replays_on_windows(self):
        recording = self.folder / "记录.rec"
        with on_linux():
            self.local_bot("lanterns", CAMPAIGN_TESTS / "demo.lua", options=("--record", recording))
        self.assertTrue(self.report("replay", recording)["identical"])


class Fence(AuthorTest):
    def errors_with_picture(self, source):
        text = tmx(ROOM).replace("../art/icons/gold.png", source)
        return [each for each in self.findings(self.mission(room=text)) if ": error: " in each]

    def test_a_map_reaches_no_drive_device_or_stream_and_no_name_in_other_capitals(self):
        gold = ROOT / "missions/base/art/icons/gold.png"
        for place in ("secret.png", "m/art/tile.png", "m/art/tile.png:hidden.png", "m/art/con.png"):
            shutil.copy(gold, self.write(place, ""))
        self.assertEqual(self.errors_with_picture("../art/tile.png"), [])
        for source in (f"Z:{self.folder}/secret.png", "Z:secret.png", f"//?/Z:{self.folder}/secret.png",
                       "../art/con.png", "../art/tile.png:hidden.png", "../art./tile.png", "../art/Tile.png",
                       "../ART/tile.png"):
            with self.subTest(source):
                self.assertIn("cannot read", "".join(self.errors_with_picture(source)))

    def test_a_required_mod_names_no_drive(self):
        self.write("mod/main.lua", "")
        mission = self.mission()
        self.write("m/mission.json", json.dumps({"start": "room", "requires": [f"Z:{self.folder}/mod"]}))
        done = self.command("check", mission)
        self.assertIn("names a drive or another machine", done.output + done.log)
        self.assertEqual(done.code, 1)


class Console(HostingTest):
    """Wine makes a console of the terminal."""

    def setUp(self):
        super().setUp()
        self.server, self.terminal = pty.fork()
        if self.server == 0:
            termios.tcsetwinsize(0, (50, 200))
            options = ["--save", self.save, "--bind", "127.0.0.1", "--port", "0"]
            os.execve(LAUNCHERS / "wayfare-server", ["wayfare-server", "run", self.mission, *options],
                      {**os.environ, "WAYFARE_HOME": str(self.home)})
        self.addCleanup(os.close, self.terminal)
        os.set_blocking(self.terminal, False)
        self.unread = b""

    def expect(self, pattern):
        def found():
            with contextlib.suppress(BlockingIOError):
                self.unread += os.read(self.terminal, 65536)
            return re.search(pattern, re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", self.unread.decode(errors="replace")))
        try:
            match = until(found, repr(pattern))
        except (AssertionError, OSError) as problem:
            os.kill(self.server, signal.SIGKILL)
            self.fail(f"{problem} in {self.unread}")
        self.unread = b""
        return match

    def type(self, keys):
        os.write(self.terminal, keys.encode())

    def test_lines_are_edited_completed_and_recalled_and_ctrl_c_saves(self):
        address = self.expect(r"listening ?on ?([\d.]+:\d+)\s")[1]
        self.start_bot(("--join", address), "join(arg[1])", ZOE).succeed()
        self.type("eval 72\x1b[D00*\r")
        self.expect("1400")
        self.type("gi\tZ\trec\t\r")
        self.expect("gave ?1 ?receipt")
        self.type("\x1b[A 2\r")
        self.expect("gave ?2 ?receipt")
        self.type("\x03")
        self.assertEqual(until(lambda: [code for pid, code in [os.waitpid(self.server, os.WNOHANG)] if pid], "the end"),
                         [0])
        self.assertEqual(self.report("save", "show", self.save, ZOE)["items"]["receipt"], 3)
        self.assertIn("小明 receipt 2", (self.home / "console-history.txt").read_text())


class OwnGame(PuppetTest):
    def test_a_pack_for_windows_starts_by_its_own_name_and_its_saves_outlast_a_move(self):
        made = self.folder / "茶馆 Чай.zip"
        self.start("wayfare-server", "pack", SCENARIOS / "teahouse", made, "--windows").succeed()
        with on_linux():
            twin = self.folder / "twin" / made.name
            self.start("wayfare-server", "pack", SCENARIOS / "teahouse", twin, "--windows", "--engine", GAME).succeed()
        folder = unpack(made, self.folder / "here")
        names = [sorted(path.relative_to(top) for path in top.rglob("*"))
                 for top in (folder, unpack(twin, self.folder / "there"))]
        self.assertEqual(*names)

        shot = self.folder / "shot.png"
        program = launcher(folder / "茶馆 Чай.exe").name
        self.open_window("--name", "Wu", "--screenshot", shot, program=program).succeed()
        self.assertTrue(shot.exists())

        moved = folder.rename(self.folder / "moved")
        self.addCleanup(launcher, GAME / "wayfare-puppet.exe")
        shutil.copy(GAME / "wayfare-puppet.exe", moved)
        launcher(moved / "wayfare-puppet.exe")
        game = self.play()
        game.see("The Teahouse")
        game.choose("Continue")
        game.see("Wu")
        game.do("confirm")
        game.see("Journal")
