"""Discovery, UPnP and the limit on one address, inside a network namespace that leads nowhere."""

import http.server
import re
import socket
import subprocess
import threading

from namespaces import configure, leave_the_network
from support import SCENARIOS, SystemTest, until
from web_support import install

HERE, BROADCAST, OUTSIDE = "192.168.77.2", "192.168.77.255", "198.51.100.7"
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DESCRIPTION = f"""<?xml version="1.0"?><root><device><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType></service>
<service><serviceType>{SERVICE}</serviceType><controlURL>/control</controlURL></service>
</serviceList></device></root>"""


def setUpModule():
    leave_the_network()
    configure("link add lan type veth peer name far", "link set far up", "link set lan up",
              f"address add {HERE}/24 broadcast + dev lan", "route add default dev lan")


class RouterPages(http.server.BaseHTTPRequestHandler):
    def reply(self, status, text):
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        self.reply(200, DESCRIPTION)

    def do_POST(self):
        action = self.headers["SOAPAction"].strip('"').split("#")[1]
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        answer = self.server.act(action, dict(re.findall(r"<New(\w+)>([^<]*)<", body)))
        fields = "".join(f"<{name}>{value}</{name}>" for name, value in answer.items())
        status = 500 if "errorCode" in answer else 200
        self.reply(status, f"<s:Envelope><s:Body>{fields}</s:Body></s:Envelope>")

    def log_message(self, *_):
        pass


class Router(http.server.HTTPServer):
    """Answers searches. `objection` gives the error code for a request to forward a port, or None."""

    outside = OUTSIDE

    def __init__(self, test, objection=lambda request: None):
        super().__init__((HERE, 0), RouterPages)
        self.objection, self.forwards, self.deletions = objection, {}, 0
        self.searches = socket.socket(type=socket.SOCK_DGRAM)
        self.searches.bind(("", 1900))
        self.searches.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                                 socket.inet_aton("239.255.255.250") + socket.inet_aton(HERE))
        for task in (self.answer_searches, self.serve_forever):
            threading.Thread(target=task, daemon=True).start()
        for cleanup in (self.server_close, self.shutdown, self.stop_answering):
            test.addCleanup(cleanup)

    def server_bind(self):
        """Without the base class's look-up of the address."""
        self.socket.bind(self.server_address)

    def answer_searches(self):
        location = f"http://{HERE}:{self.socket.getsockname()[1]}/root.xml"
        with self.searches:
            while (search := self.searches.recvfrom(2000))[0]:
                target = re.search(r"\nST: (\S+)", search[0].decode())[1]
                answer = f"HTTP/1.1 200 OK\r\nST: {target}\r\nLOCATION: {location}\r\n\r\n"
                self.searches.sendto(answer.encode(), search[1])

    def stop_answering(self):
        with socket.socket(type=socket.SOCK_DGRAM) as last:
            last.sendto(b"", (HERE, 1900))
        until(lambda: self.searches.fileno() < 0, "the router to stop")

    def act(self, action, request):
        port = request.get("Protocol"), request.get("ExternalPort")
        if action == "AddPortMapping":
            if code := self.objection(request):
                return {"errorCode": code}
            self.forwards[port] = request["InternalClient"], request["InternalPort"]
        elif action == "DeletePortMapping":
            self.deletions += 1
            del self.forwards[port]
        return {"NewConnectionStatus": "Connected", "NewExternalIPAddress": self.outside}


class Lan(SystemTest):
    def host(self, bind, title="Inn"):
        server = self.start("net-probe", "serve", bind, title)
        server.port = int(server.expect(r"port (\d+)\n")[1])
        return server

    def remove_default_route(self):
        subprocess.run("ip route delete default".split(), check=True)
        self.addCleanup(subprocess.run, "ip route add default dev lan".split(), check=True)

    def test_games_are_listed_once_each_until_they_stop(self):
        self.host("127.0.0.1", "Private")
        inn, long = self.host("0.0.0.0"), self.host(HERE, "a" + "客" * 40)
        hostile = self.host("0.0.0.0", "\x1b[2J")
        browser = self.start("net-probe", "browse")

        def listed():
            """A game may be heard first on loopback."""
            lines = ["", *re.findall(r"games(.*)\n", browser.output.replace("127.0.0.1", HERE))]
            return sorted(lines[-1].split("|")[1:])
        games = [f"{HERE}:{server.port} 2/32 {title}"
                 for server, title in ((inn, "Inn"), (long, "a" + "客" * 31), (hostile, "?"))]
        until(lambda: listed() == sorted(games), "three games")
        self.assertEqual(inn.stop(), 0)
        until(lambda: listed() == sorted(games[1:]), "one game to go")
        self.assertNotIn("Private", browser.output)

    def test_only_a_question_as_large_as_its_answer_is_answered(self):
        self.host("0.0.0.0")
        with socket.socket(type=socket.SOCK_DGRAM) as asker:
            asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            asker.settimeout(60)
            for size in (16, 135, 137, 136):
                asker.sendto((b"WAYFARE?%8d" % size).ljust(size, b"\0"), (BROADCAST, 27999))
            answer = asker.recv(2000)
        self.assertEqual((answer[:16], len(answer)), (b"WAYFARE!     136", 136))

    def test_one_address_gets_eight_connections_and_loopback_any_number(self):
        server = self.host("0.0.0.0")
        for address, count in ((HERE, 8), ("127.0.0.1", 13)):
            for client in [self.start("net-probe", "call", f"{address}:{server.port}") for _ in range(count)]:
                client.expect(f"\nconnected {address}")
        self.start("net-probe", "call", f"{HERE}:{server.port}").expect("8 connections from one address")

    def test_the_machine_knows_its_address_with_or_without_a_default_route(self):
        self.host("0.0.0.0").expect(f"machine {HERE}")
        self.remove_default_route()
        self.host("0.0.0.0").expect(f"machine {HERE}")

    def test_an_unknown_host_is_named(self):
        self.start("net-probe", "call", "bad..name").expect(r"cannot find the host bad\.\.name")

    def test_a_port_is_forwarded_until_exit_even_by_a_router_without_leases(self):
        router = Router(self, lambda request: None if request["LeaseDuration"] == "0" else 725)
        probe = self.start("net-probe", "forward")
        probe.expect(f"open {OUTSIDE}")
        self.assertEqual(router.forwards, {("UDP", "28000"): (HERE, "28000")})
        self.assertEqual(probe.stop(), 0)
        self.assertEqual(router.forwards, {})

    def test_the_page_is_forwarded_too_and_its_link_leads_there_if_the_router_agrees(self):
        program = install(self.folder, "wayfare-server")
        self.write("share/wayfare/web/index.html", "the page")
        router = Router(self)
        server = self.start(program, "run", SCENARIOS / "corridor", "--web", "--upnp")
        server.expect(f"link: http://{OUTSIDE}:28000/#")
        server.expect("here for UDP")
        self.assertEqual(router.forwards, {(kind, "28000"): (HERE, "28000") for kind in ("TCP", "UDP")})
        self.assertEqual((server.stop(), router.forwards), (0, {}))
        router.objection = lambda request: 718 if request["Protocol"] == "TCP" else None
        server = self.start(program, "run", SCENARIOS / "corridor", "--web", "--upnp")
        server.expect(rf"(?s)forward TCP port 28000 by hand.*link: http://{HERE}:28000/#\S+ \(LAN only\)")

    def test_a_refusal_is_reported_and_the_other_forwarding_left_alone(self):
        router = Router(self, lambda request: 718)
        probe = self.start("net-probe", "forward")
        self.assertEqual(probe.wait(), 1)
        self.assertIn("cannot open UDP port 28000 by UPnP: the router refused with error 718", probe.log)
        self.assertEqual(router.deletions, 0)

    def test_a_router_behind_another_is_no_success(self):
        router = Router(self)
        router.outside = "100.64.0.9"
        probe = self.start("net-probe", "forward")
        self.assertEqual((probe.wait(), router.forwards), (1, {}))
        self.assertIn("100.64.0.9, is behind another router", probe.log)

    def test_the_lack_of_a_router_is_reported(self):
        self.remove_default_route()
        self.start("net-probe", "forward").expect("no router answered")
