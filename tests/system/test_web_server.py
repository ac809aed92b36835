"""--web and `pack --web`, with a stand-in for the page. tests/web has the real one in a browser."""

import json
import os
import re
import shutil
import socket
import zipfile

from support import BIN, ROOT, SCENARIOS, SystemTest, until
from web_support import CODE, PING, PONG, TEXT, Tcp, WebSocket, frame, note

VERSION = int(re.search(r"PROTOCOL_VERSION\W+(\d+)", (ROOT / "common/proto/message.h").read_text())[1])
REFUSE_VERSION, REFUSE_ADDRESS = 1, 3
CORRIDOR = SCENARIOS / "corridor"


class WebServer(SystemTest):
    def setUp(self):
        super().setUp()
        self.program = self.folder / "bin/wayfare-server"
        self.program.parent.mkdir()
        shutil.copy(BIN / "wayfare-server", self.program)
        self.site = self.write("share/wayfare/web/index.html", "the page").parent
        (self.site.parent / "missions").symlink_to(ROOT / "missions")

    def host(self, *options):
        self.server = self.start(self.program, "run", CORRIDOR, "--bind", "127.0.0.1", "--port", 0, "--web", *options)
        self.port = int(self.server.expect(r"link: http://127\.0\.0\.1:(\d+)/#")[1])

    def tearDown(self):
        if hasattr(self, "server"):
            self.assertEqual(self.server.stop(), 0, self.server.log)

    def connect(self, kind=WebSocket, **options):
        connection = kind(self.port, **options)
        self.addCleanup(connection.close)
        return connection

    def request(self, line, headers="", **options):
        return self.connect(Tcp, **options).write(f"{line} HTTP/1.1\r\nHost: game\r\n{headers}\r\n".encode()).read()

    def call(self, **options):
        """Gives the answer to the first message of a handshake."""
        return self.connect(**options).send(note(CODE, VERSION)).send(bytes([0]) + os.urandom(32)).receive()

    def test_the_page_is_served_and_nothing_else(self):
        part = os.urandom(3 << 20)
        (self.site / "part-1.bin").write_bytes(part)
        self.write("share/wayfare/web/inner/notes.txt", "private")
        self.write("share/wayfare/notes.txt", "private")
        self.host()
        self.assertRegex(self.request("GET /?name=Ann"), rb"(?s)^HTTP/1.1 200.*text/html.*no-cache.*\r\n\r\nthe page$")
        headers, _, body = self.request("GET /part-1.bin").partition(b"\r\n\r\n")
        self.assertIn(b"immutable", headers)
        self.assertTrue(body == part)
        for path in ("/inner/notes.txt", "/inner", "/../notes.txt", "/%2e%2e/notes.txt", "/..%2fnotes.txt", "/none"):
            self.assertRegex(self.request(f"GET {path}"), rb"^HTTP/1.\d 40[34]", path)
        self.assertRegex(self.request("POST /", "Content-Length: 0\r\n"), rb"^HTTP/1.\d 405")
        self.assertNotIn(b"the page", self.request("GET /", f"Cookie: {'x' * 9000}\r\n"))
        self.assertNotIn(b"the page", self.connect(Tcp).write(b"\x16\x03\x01 not a request\r\n\r\n").read())
        self.assertIn(b"the page", self.request("GET /", f"Cookie: {'x' * 7000}\r\n"))

    def test_the_status_has_the_link_with_the_secret_after_its_hash(self):
        self.host()
        self.server.type("status --json")
        status = json.loads(self.server.expect(r'(?s)\{.*"link".*\}')[0])
        self.assertRegex(status["invitation"], r"#\w{20}-\w{20}$")
        self.assertEqual(status["link"], "http://" + status["invitation"].replace("#", "/#"))

    def test_a_frame_that_breaks_the_rules_ends_its_own_connection(self):
        self.host()
        bystander = self.connect().send(note(CODE, VERSION))
        endless = frame(bytes(100), is_last=False) + frame(bytes(100), kind=0, is_last=False) * 100
        for bad in (frame(b"\0text", TEXT), frame(b""), frame(b"\0"), frame(b"\7data"), frame(bytes(9000)), endless,
                    b"\x82\xff" + (1 << 40).to_bytes(8, "big") + bytes(20000)):
            guest = self.connect().send(note(CODE, VERSION)).write(bad).send(note(PING, 7))
            self.assertIn(guest.receive(), (None, note(CODE, 0)), bad[:12])
        self.assertIsNone(self.connect().send(b"\0no call first").receive())
        self.assertEqual(bystander.send(note(PING, 7)).receive(), note(PONG, 7))
        self.assertEqual(self.connect().send(note(CODE, 999)).receive(), note(CODE, VERSION << 16 | REFUSE_VERSION))

    def test_those_who_dawdle_are_limited_and_ended_while_others_are_served(self):
        self.host()
        slow = [self.connect(source="127.0.0.2"), self.connect(Tcp, source="127.0.0.2").write(b"GET / HTTP/1.1\r\nHo")]
        slow += [self.connect(Tcp, source="127.0.0.2") for _ in range(30)]
        self.assertEqual(self.request("GET /", source="127.0.0.2"), b"")
        self.assertIn(b"the page", self.request("GET /"))
        self.assertIsNone(slow.pop(0).receive())
        for connection in slow:
            self.assertNotIn(b"the page", connection.read())
        until(lambda: b"the page" in self.request("GET /", source="127.0.0.2"), "room again")

    def test_a_forwarded_address_counts_only_from_the_trusted_proxy(self):
        self.host("--trusted-proxy", "127.0.0.2")
        refusal = note(CODE, VERSION << 16 | REFUSE_ADDRESS)

        def is_refused(source, forwarded):
            return self.call(source=source, headers=f"X-Forwarded-For: {forwarded}\r\n") == refusal
        self.assertEqual([is_refused("127.0.0.2", f"10.0.0.{i}, 192.0.2.7") for i in range(9)], [False] * 8 + [True])
        self.assertFalse(is_refused("127.0.0.2", "192.0.2.8"))
        self.assertFalse(is_refused("127.0.0.3", "192.0.2.7"))
        self.assertIsNone(self.call(source="127.0.0.2"))

    def test_it_does_not_start_without_its_port_or_its_page(self):
        def refusal(*options):
            server = self.start(self.program, "run", CORRIDOR, "--bind", "127.0.0.1", "--web", *options)
            self.assertEqual(server.wait(), 1, server.log)
            return server.log
        with socket.create_server(("127.0.0.1", 0)) as other:
            self.assertIn("cannot listen on TCP port", refusal("--port", other.getsockname()[1]))
        (self.site / "index.html").unlink()
        self.assertIn("there is no page in", refusal("--port", 0))

    def test_a_pack_for_the_web_takes_the_campaigns_place(self):
        out = self.folder / "site.zip"
        self.write("share/wayfare/web/campaign-1.bin", "")
        self.write("share/wayfare/web/site.json", '{"campaign": {"url": "campaign-1.bin"}, "later": {}}')
        self.start(self.program, "pack", SCENARIOS / "teahouse", out, "--web").succeed()
        with zipfile.ZipFile(out) as site:
            parts = json.loads(site.read("site.json"))
            self.assertCountEqual(parts, ["game", "later"])
            self.assertCountEqual(site.namelist(), ["index.html", "site.json", parts["game"]["url"]])
            with site.open(parts["game"]["url"]) as game, zipfile.ZipFile(game) as pack:
                self.assertIn("teahouse/main.lua", pack.namelist())
