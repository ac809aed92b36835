"""The console on a pipe and from another machine, and what admins may see."""

import json
import os
import re
import signal
import subprocess

from hosting_support import ZOE, HostingTest
from support import BIN, PATIENCE


class ConsoleTest(HostingTest):
    def console(self, server, *words, home=None):
        return self.verb("console", server.address, *words, home=home)

    def guest_key(self, server):
        refusal = self.refusal("console", server.address, "status", home=self.guest)
        return re.search(r"admin ([0-9a-f]{64})", refusal)[1]

    def test_a_pipe_gives_plain_lines_and_its_end_stops_nothing(self):
        server = self.host()
        server.type("\ufeffeval 6 * 7\r\n" + "x" * 200000)
        server.process.stdin.write(b"playrs\neval 'a\\27b', 2")
        server.process.stdin.close()
        server.expect("\n42\na\\\\u001bb\t2\n")
        server.expect(r'over 65536 bytes.*\n.* error: unknown command "playrs" \(did you mean "players"')
        self.assertEqual(self.console(server, "quit"), "stopping\n")
        self.assertEqual(server.wait(), 0)

    def test_output_that_nobody_reads_holds_up_neither_the_game_nor_its_end(self):
        command = [BIN / "wayfare-server", "run", self.mission, "--bind", "127.0.0.1", "--port", "0"]
        with subprocess.Popen(command, env={**os.environ, "WAYFARE_HOME": self.home}, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
            try:
                server.stdin.write(b"help\n" * 200 + b"quit\n")
                server.stdin.flush()
                self.assertEqual(server.wait(PATIENCE), 0)
            finally:
                server.kill()

    def test_a_remote_command_gives_its_reply_and_exit_code(self):
        server = self.host()
        self.stay(server, ZOE)
        self.assertEqual(self.console(server, "give", ZOE, "coin", 2), f"gave 2 coin to {ZOE}\n")
        self.assertEqual(self.console(server, "eval", "-1", "+", '#"a b"'), "2\n")
        self.assertEqual(json.loads(self.console(server, "stats"))["players"], 1)
        self.assertIn('did you mean "coin"', self.refusal("console", server.address, "give", ZOE, "cion"))
        self.assertTrue(self.console(server, 'eval ("\\255"):rep(2e5)').endswith("...\n"))
        server.expect(rf"admin 127.0.0.1 with key \w+: give '{ZOE}' coin 2")

        piped = self.start("wayfare-server", "console", server.address)
        piped.type("eval 1\nnonsense\nreload\neval 2")
        piped.process.stdin.close()
        self.assertEqual((piped.wait(), piped.output), (1, "1\nreloaded exchange\n2\n"))

    def test_whatever_reports_takes_json(self):
        server = self.host()
        self.stay(server, ZOE)
        report = {name: json.loads(self.console(server, name, "--json"))
                  for name in "help status players objects scripts stats watch ban admin".split()}
        self.assertEqual((report["status"]["mission"], report["status"]["players"]), ("exchange", 1))
        (player,) = report["players"]
        self.assertEqual((player["name"], type(player["x"]), type(player["ping"])), (ZOE, float, int))
        self.assertEqual((report["scripts"]["errors"], report["ban"]), ([], []))
        self.assertIn("busy_with", report["objects"][0])

    def test_rights_and_bans_outlast_the_server_and_a_reader_changes_nothing(self):
        server = self.host()
        rogue = self.folder / "rogue"
        player = self.stay(server, "Rogue", home=rogue)
        server.type(f"admin {self.guest_key(server)} read-only\nban Rogue")
        self.assertIn("banned", player.succeed())
        self.assertEqual(server.stop(), 0)

        server = self.host()
        self.assertIn("banned", server.bot('print(join("Someone Else"))', home=rogue))
        reader = self.start("wayfare-server", "console", server.address, home=self.guest)
        commands = [line.split()[0] for line in self.console(server, "help").splitlines()]
        reader.type("\n".join(commands) + "\nsave give Rogue coin")
        reader.expect(r"cannot use quit\n.*cannot use quest\n.*cannot use give")
        self.assertEqual(set(commands) - set(re.findall(r"read-only admin cannot use (\w+)", reader.log)),
                         {"help", "status", "invite", "players", "objects", "stats", "watch", "scripts", "show",
                          "quests"})
        server.type(f"admin {re.search('[0-9a-f]{64}', self.console(server, 'admin'))[0]} none\nunban Rogue")
        self.assertEqual(reader.wait(), 1)
        server.expect("may join again")
        server.bot('assert(join("Rogue"))', home=rogue)

    def test_a_watch_streams_changes_until_it_is_stopped(self):
        server = self.host()
        self.stay(server, "Ann", 'bot:walkTo("mint") bot:interact()')
        lever = self.start("wayfare-server", "console", server.address, "watch", "hall/lever")
        lever.expect('lever state = "normal"')
        watcher = self.start("wayfare-server", "console", server.address)
        watcher.type("watch Ann\nwatch world minted\nwatch scripts\nwatch")
        watcher.expect(r"(?s)minted = nil.*\+ [^\n]*mint.*main.lua:\d+.*3  world minted")

        server.type("set lever state hidden\nset lever next leverPulled\nset lever pulled true\n"
                    "set minted 7\nset Ann mood glad\nwarp Ann vault corner\nset lever next leverPuled")
        for change in ('state = "hidden"', 'next = "leverPulled"', "pulled = true"):
            lever.expect(change)
        for change in ("world minted = 7", 'Ann mood = "glad"', 'Ann position = "vault 9.50 9.50"'):
            watcher.expect(change)
        server.expect('did you mean "leverPulled"')
        self.assertEqual(lever.stop(signal.SIGINT), 0)
        watcher.type("watch stop")
        watcher.process.stdin.close()
        self.assertIn("nothing is being watched", watcher.succeed())

    def test_a_spectator_sees_what_the_chosen_player_does_and_only_an_admin_inspects(self):
        self.host().bot("""
            local ann, bob = join("Ann"), join("Bob", { key = "guest" })
            local eye = join("Eye", { spectate = true })
            console("warp Bob vault") console("give Bob coin 4")
            eye:follow("Bob") console("reload") wait(0.3)
            assert(eye:me().map == "vault" and eye:panel("bag").coin == 4)
            ann:walkTo("mint") ann:interact() eye:follow("Ann")
            repeat wait(0.1) until eye:dialogue()
            for _, bot in ipairs { eye, bob } do bot:command("inspect", "", "", 1) end
            repeat wait(0.4) until eye:panel("inspect")
            local labels = {}
            for _, label in ipairs(eye:panel("inspect")) do labels[label.name] = label end
            assert(labels.mint.busy == "Ann" and labels.mint.state == "blocker" and labels.lever.range == 1)
            assert(not labels.hermit and not bob:panel("inspect"))""")

    def test_the_inspector_labels_as_much_of_a_crowd_as_fits(self):
        self.edit("maps/vault.tmx", "</objectgroup>", "".join(
            f'<object id="{9 + i}" name="{i:0>120}" type="event" x="90" y="10"/>'
            for i in range(1500)) + "</objectgroup>")
        self.local_bot(self.mission, """
            local ann = join("Ann")
            console("warp Ann vault") ann:command("inspect", "", "", 1) wait(0.5)
            assert(#ann:panel("inspect") >= 500)""")
