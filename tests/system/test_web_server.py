"""--web and `pack --web`, with a stand-in for the page. tests/web has the real one in a browser."""

import json
import socket
import zipfile
from pathlib import Path

from support import SCENARIOS, SystemTest
from web_limits import CORRIDOR, WebLimits, setUpModule  # noqa: F401


class WebServer(WebLimits, SystemTest):
    most_connections = 64 + 152

    def host(self, *options):
        self.play("--web", *options)

    def test_the_status_has_the_link_with_the_secret_after_its_hash(self):
        self.host()
        self.server.type("status --json")
        status = json.loads(self.server.expect(r'(?s)\{.*"link".*\}')[0])
        self.assertRegex(status["invitation"], r"#\w{20}-\w{20}$")
        self.assertEqual(status["link"], "http://" + status["invitation"].replace("#", "/#"))

    def test_it_does_not_start_without_its_port_or_its_page(self):
        def refusal(*options):
            server = self.start(self.program, "run", CORRIDOR, "--bind", "127.0.0.1", "--web", *options)
            self.assertEqual(server.wait(), 1, server.log)
            return server.log
        with socket.create_server(("127.0.0.1", 0)) as other:
            self.assertIn("cannot listen on TCP port", refusal("--port", other.getsockname()[1]))
        (self.site / "index.html").unlink()
        self.assertIn("there is no page in", refusal("--port", 0))

    def test_a_port_that_is_picked_is_free_for_the_page_too(self):
        picked_from = Path("/proc/sys/net/ipv4/ip_local_port_range")
        self.addCleanup(picked_from.write_text, picked_from.read_text())
        picked_from.write_text("30000 30127")
        for port in range(30000, 30064):
            self.enterContext(socket.create_server(("127.0.0.1", port)))
        for _ in range(8):
            self.host("--port", 0)
            self.assertIn(self.port, range(30064, 30128))
            self.server.stop()

    def test_a_pack_for_the_web_takes_the_campaigns_place(self):
        out = self.folder / "site.zip"
        own, stock = "a" * 16, "b" * 16
        for name in ("campaign-1.bin", f"sound-{own}.bin", f"sound-{stock}.bin"):
            self.write(f"share/wayfare/web/{name}", "")
        self.write("share/wayfare/web/site.json", json.dumps(
            {"campaign": {"url": "campaign-1.bin", "sounds": [own, stock]}, "engine": {"sounds": [stock]}}))
        self.start(self.program, "pack", SCENARIOS / "teahouse", out, "--web").succeed()
        with zipfile.ZipFile(out) as site:
            parts = json.loads(site.read("site.json"))
            self.assertCountEqual(parts, ["game", "engine"])
            self.assertCountEqual(site.namelist(),
                                  ["index.html", "site.json", f"sound-{stock}.bin", parts["game"]["url"]])
            with site.open(parts["game"]["url"]) as game, zipfile.ZipFile(game) as pack:
                self.assertIn("teahouse/main.lua", pack.namelist())
