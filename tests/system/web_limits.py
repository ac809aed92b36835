"""What holds for whatever serves the page: a server, or a relay in front of one."""

import os
from pathlib import Path

from namespaces import leave_the_network
from support import SCENARIOS, until
from web_support import (CODE, PING, PONG, REFUSE_ADDRESS, REFUSE_VERSION, TEXT, VERSION, Tcp, WebSocket, frame,
                         install, note)

CORRIDOR = SCENARIOS / "corridor"


def setUpModule():
    leave_the_network()


def in_pieces(message):
    return b"".join(frame(message[i:i + 1], kind=0 if i else 2, is_last=i == len(message) - 1)
                    for i in range(len(message)))


def is_held_open(connection):
    """By the other end, whatever this end has yet to read."""
    own, far = (f"0100007F:{end[1]:04X}" for end in (connection.socket.getsockname(), connection.socket.getpeername()))
    return f"{far} {own} 01" in Path("/proc/net/tcp").read_text()


class WebLimits:
    """Its `host` takes options for what serves the page, and starts the `server` with `play`."""

    def setUp(self):
        super().setUp()
        self.program = install(self.folder, "wayfare-server")
        self.site = self.write("share/wayfare/web/index.html", "the page").parent
        self.running = []

    def launch(self, *arguments):
        self.running.append(self.start(self.program, *arguments))
        return self.running[-1]

    def play(self, *options):
        self.server = self.launch("run", CORRIDOR, "--bind", "127.0.0.1", *options)
        self.link, port, self.path, self.secret = self.server.expect(
            r"link: (http://127\.0\.0\.1:(\d+)(/\S*)#\w{20}-(\w{20}))").groups()
        self.port = int(port)

    def tearDown(self):
        for process in self.running:
            self.assertEqual(process.stop(), 0, process.log)

    def connect(self, kind=WebSocket, **options):
        connection = kind(self.port, **({"path": self.path} if kind is WebSocket else {}) | options)
        self.addCleanup(connection.close)
        return connection

    def request(self, line, headers="", **options):
        return self.connect(Tcp, **options).write(f"{line} HTTP/1.1\r\nHost: game\r\n{headers}\r\n".encode()).read()

    def greet(self, **options):
        """Sends the first message of a handshake."""
        return self.connect(**options).send(note(CODE, VERSION)).send(bytes([0]) + os.urandom(32))

    def survives(self, data):
        guest = self.greet()
        self.assertEqual(len(guest.receive()), 97)
        return (guest.write(data).send(note(PING, 7)).receive() or b"")[:1] == bytes([PONG])

    def test_the_page_is_served_and_nothing_else(self):
        part = os.urandom(3 << 20)
        (self.site / "part-1.bin").write_bytes(part)
        self.write("share/wayfare/web/inner/notes.txt", "private")
        self.write("share/wayfare/notes.txt", "private")
        self.host()
        self.assertRegex(self.request("GET /?name=Ann"), rb"(?s)^HTTP/1.1 200.*text/html.*no-cache.*\r\n\r\nthe page$")
        headers, _, body = self.request(f"GET {self.path}part-1.bin").partition(b"\r\n\r\n")
        self.assertIn(b"immutable", headers)
        self.assertTrue(body == part)
        for path in ("/inner/notes.txt", "/inner", "/../notes.txt", "/%2e%2e/notes.txt", "/..%2fnotes.txt", "/none"):
            self.assertRegex(self.request(f"GET {self.path[:-1]}{path}"), rb"^HTTP/1.\d 40[34]", path)
        self.assertEqual(self.request("GET /", "\r\nGET / HTTP/1.1\r\nHost: game\r\n").count(b"the page"), 1)
        self.assertRegex(self.request("POST /", "Content-Length: 0\r\n"), rb"^HTTP/1.\d 405")
        self.assertNotIn(b"the page", self.request("GET /", f"Cookie: {'x' * 9000}\r\n"))
        self.assertNotIn(b"the page", self.connect(Tcp).write(b"\x16\x03\x01 not a request\r\n\r\n").read())
        self.assertIn(b"the page", self.request("GET /", f"Cookie: {'x' * 7000}\r\n"))

    def test_a_frame_that_breaks_the_rules_ends_its_own_connection(self):
        self.host()
        bystander = self.connect().join("Bob", self.secret)
        endless = frame(bytes(100), is_last=False) + frame(bytes(100), kind=0, is_last=False) * 100
        for bad in (frame(b"\2" * 99, TEXT), frame(b""), frame(b"\0"), frame(b"\7data"), frame(b"\2" * 8257), endless,
                    b"\x82\xff" + (1 << 40).to_bytes(8, "big") + bytes(20000), in_pieces(b"\2" * 4100)):
            self.assertFalse(self.survives(bad), bad[:12])
        for good in (frame(b"\2" * 8209), in_pieces(b"\2" * 3900)):
            self.assertTrue(self.survives(good), good[:12])
        self.assertIsNone(self.connect().send(b"\0no call first").receive())
        bystander.send(note(PING, 7))
        until(lambda: bystander.receive()[0] == PONG, "an answer")
        self.assertEqual(self.connect().send(note(CODE, 999)).receive(), note(CODE, VERSION << 16 | REFUSE_VERSION))

    def test_those_who_dawdle_are_limited_and_ended_while_others_are_served(self):
        with open(self.site / "large.bin", "wb") as large:
            large.truncate(64 << 20)
        self.host()
        glutton = self.connect(Tcp).write(b"GET /large.bin HTTP/1.1\r\nHost: game\r\n\r\n")
        self.assertTrue(glutton.read(12).endswith(b"200") and is_held_open(glutton))
        slow = [self.connect(source="127.0.0.2"), self.connect(Tcp, source="127.0.0.2").write(b"GET / HTTP/1.1\r\nHo")]
        slow += [self.connect(Tcp, source="127.0.0.2") for _ in range(30)]
        self.assertEqual(self.request("GET /", source="127.0.0.2"), b"")
        self.assertIn(b"the page", self.request("GET /"))
        self.assertEqual(len(self.greet().receive()), 97)
        self.assertIsNone(slow.pop(0).receive())
        for connection in slow:
            self.assertNotIn(b"the page", connection.read())
        until(lambda: b"the page" in self.request("GET /", source="127.0.0.2"), "room again")
        until(lambda: not is_held_open(glutton), "the download to be ended")

    def test_the_trusted_proxy_may_take_every_connection_that_there_is_and_no_more(self):
        self.host("--trusted-proxy", "127.0.0.2")
        held = [self.connect(Tcp, source="127.0.0.2") for _ in range(self.most_connections)]
        self.assertEqual(self.request("GET /"), b"")
        self.assertIn(b"the page", held[-1].write(b"GET / HTTP/1.1\r\nHost: game\r\n\r\n").read())

    def test_a_forwarded_address_counts_only_from_the_trusted_proxy(self):
        self.host("--trusted-proxy", "127.0.0.2")
        refusal = note(CODE, VERSION << 16 | REFUSE_ADDRESS)

        def is_refused(source, forwarded):
            return self.greet(source=source, headers=f"X-Forwarded-For: {forwarded}\r\n").receive() == refusal
        self.assertEqual([is_refused("127.0.0.2", f"10.0.0.{i}, 192.0.2.7") for i in range(9)], [False] * 8 + [True])
        self.assertFalse(is_refused("127.0.0.2", "192.0.2.8"))
        self.assertEqual([is_refused("127.0.0.3", "192.0.2.7") for _ in range(9)], [False] * 9)
        for header in ("", "X-Forwarded-For: 192.0.2.9, nobody\r\n", "X-Forwarded-For: 0.0.0.0\r\n"):
            self.assertIsNone(self.greet(source="127.0.0.2", headers=header).receive(), header)

    def test_a_guest_is_let_in_and_refused_by_their_own_address_and_never_for_loopback(self):
        self.host("--trusted-proxy", "127.0.0.2")

        def come_from(address):
            return self.connect(source="127.0.0.2", headers=f"X-Forwarded-For: {address}\r\n")
        self.connect().join("Eve")
        self.server.expect("Eve knocks from 127.0.0.1")
        bob = come_from("192.0.2.7").join("Bob", self.secret)
        self.server.expect("Bob joined from 192.0.2.7")
        self.server.type("ban Bob")
        self.server.expect("(?i)banned")
        come_from("192.0.2.8").join("Bob", self.secret, keys=bob.keys)
        self.server.expect("refused a connection from 192.0.2.8: .*banned")
        self.server.type("password plum")
        self.server.expect("(?i)password")
        come_from("192.0.2.9").join("Cy", password="pear")
        self.server.expect("refused a connection from 192.0.2.9: .*password")
