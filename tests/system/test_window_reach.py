"""How friends get to a game in the real window, and get back to it."""

import signal

from namespaces import configure
from support import Process
from test_lan import OUTSIDE, setUpModule  # noqa: F401
from test_window_menus import TEAHOUSE
from window_puppet import PuppetTest


class Reach(PuppetTest):
    def test_a_host_names_a_relay_and_is_told_who_can_come(self):
        configure(f"address add {OUTSIDE} dev lo")
        self.start("wayfare-server", "relay", "--password-file", self.write("word", "plum")).expect("listening")
        host = self.play("--play", TEAHOUSE, "--name", "Ann")
        host.see("Journal")
        host.do("pause")
        host.choose("Open to friends")
        host.move_to("Open to anyone")
        host.do("up", "up")
        host.enter(OUTSIDE)
        host.choose("Open")
        host.see(f"Only your own network can reach the game.\nthe relay {OUTSIDE}:27998 needs a password")
        host.choose("Hosting…")
        host.move_to("Open to anyone")
        host.do("up")
        host.enter("plum")
        host.choose("Apply")
        host.see("Friends anywhere can reach the game.")

    def test_a_guest_waits_for_a_server_that_has_quit_or_crashed_and_comes_back(self):
        options = "--save", self.folder / "world.db", "--port", 28001
        server = self.serve(TEAHOUSE, *options)
        guest = self.play("--join", server.address, "--name", "Bo", home=self.folder / "guest")
        guest.see("Journal")
        for how, said in ((signal.SIGTERM, "The host has ended the game"), (signal.SIGKILL, "Waiting for the host")):
            server.stop(how)
            guest.see(said)
            server = self.serve(TEAHOUSE, *options)
            server.expect("Bo joined")
            guest.miss(said)
            guest.see("Journal")

    def test_the_world_runs_while_the_hosts_window_is_stuck(self):
        host = self.play("--host", TEAHOUSE, "--name", "Ann", "--port", 28002)
        host.see("Journal")
        Process.type(host, f"stall {self.folder / 'go on'}")
        host.expect("stalled")
        self.start_bot(("--join", "127.0.0.1:28002"), """
            local bo = assert(join("Bo"))
            local x = bo:me().x
            bo:move("e", 0.3)
            assert(bo:me().x > x)""", home=self.folder / "guest").succeed()
        self.write("go on", "")
        self.assertEqual(host.stop(), 0, host.log)
