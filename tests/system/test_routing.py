"""Friends who reach each other through home routers, over IPv6 and by relay, in networks that lead nowhere."""

import json
import signal

from author_support import ROOM, AuthorTest, thing, tmx
from namespaces import configure, leave_the_network, set_up
from nat_lab import INTERNET, INTERNET_V6, Lab
from support import until

WELL = """
function scripts.well(self, player)
  player:say(nil, "Make a wish")
  player:say(nil, "Granted")
  print("wished")
end
"""

# It stops in mid-scene until the test has made a file.
WISHER = """
io.stdout:setvbuf("line")
local bot = assert(join("Ann"))
bot:walkTo("well")
bot:interact()
print("in mid-scene")
repeat wait(0.05) until io.open(arg[1])
bot:answer()
assert(bot:dialogue().text == "Granted")
bot:answer()
"""


def setUpModule():
    leave_the_network()


class RoutingTest(AuthorTest):
    def host(self, *options):
        room = tmx(ROOM, thing("spawn", "start", 1, 1), thing("event", "well", 2, 1, script="well"))
        server = self.start("wayfare-server", "run", self.mission(WELL, room=room), *options)
        server.expect("invitation")
        return server

    def ask(self, server, command):
        seen = len(server.output)
        server.type(command + " --json")

        def answer():
            try:
                return [json.loads(server.output[seen:])]
            except ValueError:
                return None
        return until(answer, command)[0]

    def wish(self, invitation):
        self.go_on = self.folder / "go on"
        self.go_on.unlink(missing_ok=True)
        guest = self.start_bot(("--join", invitation), WISHER, self.go_on, home=self.folder / "ann")
        guest.expect("in mid-scene")
        return guest

    def finish(self, server, guest, joins=1):
        self.go_on.touch()
        guest.succeed()
        until(lambda: server.log.count("wished") + server.output.count("wished") == joins, "the scene to end")
        self.assertEqual(server.log.count("Ann joined"), joins, server.log)

    def route(self, server):
        return self.ask(server, "players")[0]["route"]


class HomeRouters(RoutingTest):
    def meet(self, relay_at=INTERNET, **kinds):
        self.lab = self.enterContext(Lab(**kinds))
        password = self.write("relay password", "plum\r\n")
        with self.lab.internet:
            self.relay = self.start("wayfare-server", "relay", "--password-file", password)
        self.relay.expect("listening on 0.0.0.0:27998\n")
        with self.lab.host.machine:
            server = self.host("--relay", relay_at, "--relay-password-file", password)
        server.expect("guests can come through the relay")
        status = self.ask(server, "status")
        self.assertEqual((status["relay"], status["lan_only"]), ("registered", False))
        self.invitation = status["invitation"]
        with self.lab.guest.machine:
            return server, self.wish(self.invitation)

    def test_two_ordinary_routers_go_direct_and_outlive_the_relay(self):
        server, guest = self.meet()
        until(lambda: self.route(server) == "direct", "a hole to be punched")
        self.relay.stop(signal.SIGKILL)
        self.finish(server, guest)
        self.assertRegex(self.invitation, r"^192\.168\.10\.2:28000\+198\.51\.100\.1#\w{20}-\w{20}$")

    def test_a_symmetric_router_on_either_side_or_both_is_relayed(self):
        for symmetric in (["host"], ["guest"], ["host", "guest"]):
            with self.subTest(symmetric):
                server, guest = self.meet(symmetric=symmetric)
                self.assertEqual(self.route(server), "relayed")
                self.finish(server, guest)
                self.assertIn("Ann joined from 198.51.100.20", server.log)
                self.assertEqual((server.stop(), self.relay.stop()), (0, 0))

    def test_a_scene_goes_on_when_either_router_gets_another_address(self):
        for symmetric, who in (((), "guest"), (["host"], "guest"), ((), "host")):
            with self.subTest(symmetric=symmetric, who=who):
                server, guest = self.meet(symmetric=symmetric)
                until(lambda: symmetric or self.route(server) == "direct", "a hole to be punched")
                getattr(self.lab, who).change_address()
                self.finish(server, guest)
                self.assertEqual((server.stop(), self.relay.stop()), (0, 0))

    def test_ipv6_goes_direct_through_two_firewalls_where_ipv4_could_not(self):
        server, guest = self.meet(f"[{INTERNET_V6}]", symmetric=["host", "guest"], has_ipv6=True)
        self.assertIn(",[2001:db8:10::2]+[2001:db8::1]#", self.invitation)
        until(lambda: self.route(server) == "direct", "a hole to be punched")
        self.relay.stop(signal.SIGKILL)
        self.finish(server, guest)


class OneMachine(RoutingTest):
    def test_a_server_answers_on_every_address_of_both_families(self):
        server = self.host("--port", 28001)
        for joins, address in enumerate(["[::1]:28001", "127.0.1.1:28001", "localhost:28001"], 1):
            self.finish(server, self.wish(address), joins)
        self.assertIn("Ann joined from ::1\n", server.log)

    def test_it_can_be_bound_to_an_ipv6_address(self):
        server = self.host("--bind", "::1", "--port", 28002)
        server.expect(r"listening on \[::1\]:28002\n")
        self.finish(server, self.wish(self.ask(server, "status")["invitation"]))

    def test_a_guest_whom_a_relay_places_on_loopback_still_needs_the_invitation(self):
        set_up(["nft", "-f", "-"], """table inet only_relayed {
            chain input { type filter hook input priority 0; udp dport 28004 udp sport != 28003 drop; }
        }""")
        self.start("wayfare-server", "relay", "--port", 28003).expect("listening")
        server = self.host("--port", 28004, "--relay", "127.0.0.1:28003")
        server.expect("guests can come through the relay")
        relayed = self.ask(server, "status")["invitation"].split("-")[0]
        self.start_bot(("--join", relayed), 'join("Eve")', home=self.folder / "eve").expect("waiting for the host")

    def test_connections_are_counted_for_each_64(self):
        configure(*(f"address add 2001:db8:{net}::{n}/64 dev lo nodad" for net in (1, 2) for n in (1, 2)))
        self.host("--port", 28005, "--public")

        def join(address, count):
            return self.start_bot(("--join", f"[{address}]:28005"), """
                io.stdout:setvbuf("line")
                for i = 1, arg[2] do print(select(2, join(arg[1] .. i)) or "in") end
                print("tried") wait(60)""", address[-4:].replace(":", "x"), count)
        for address, count, outcome in (("2001:db8:1::1", 8, "in\n" * 8), ("2001:db8:2::1", 1, "in\n")):
            self.assertEqual(join(address, count).expect(r"(?s)(.*)tried")[1], outcome)
        self.assertIn("8 connections from one address", join("2001:db8:1::2", 1).expect(r"(?s)(.*)tried")[1])
