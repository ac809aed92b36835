"""The page as a guest of the server that serves it."""

import re
import subprocess

from browser import BUILT, CORRIDOR, FIRST_STEP_BYTES_MAX, HOST, BrowserTest, sit_through
from support import ROOT, until
from web_support import install
from window_puppet import Puppet
from window_support import Display

LINK = rf"link: (http://{HOST}:\d+/)(#\S+)"
SILENCE_SECONDS_MAX = 25
NGINX = BUILT / "tools/nginx/usr/sbin/nginx"
SETTINGS = """
user root; daemon off; master_process off; pid {folder}/pid; error_log stderr notice; events {{}}
http {{
  access_log off;
  {temporary}
  server {{
    listen {host}:8443 ssl; ssl_certificate {folder}/tls.pem; ssl_certificate_key {folder}/tls.pem;
    {location}
  }}
}}"""


class Guest(BrowserTest):
    def install(self, program):
        """Gives a copy of it that serves the puppet's page."""
        copy = install(self.folder, program)
        (self.folder / "share/wayfare/web").symlink_to(BUILT / "puppet")
        return copy

    def host(self, *options):
        server = self.start(self.install("wayfare-server"), "run", CORRIDOR, "--web", *options)
        return server, *server.expect(LINK).groups()

    def test_a_guest_and_a_desktop_host_play_the_opening_together(self):
        display = Display()
        self.addCleanup(display.close)
        host = Puppet(display, self.home, "--host", "--web", "--name", "Ann", program=self.install("wayfare-puppet"))
        self.addCleanup(host.close)
        address, secret = host.show().expect(LINK).groups()
        guest = self.browser().open(f"{address}?name=Bob{secret}")
        host.expect(f"Bob joined from {HOST}")
        for story in sit_through([host, guest], "Come to the counter"):
            self.assertTrue([line for line in story if "Oh. A customer." in line], story)
        sit_through([host, guest], "Journal")
        guest.see("Ann")
        start = guest.place_on_map()
        guest.hold_until("d", lambda: guest.place_on_map() != start, "the first step")
        self.assertGreater(guest.transfers()["socket"], 0)
        self.assertLess(guest.bytes_but_for_music(), FIRST_STEP_BYTES_MAX, guest.transfers())
        until(lambda: "inn" in guest.music_fetched(), "the inn's music")
        guest.press("t")
        guest.enter("hello")
        host.glimpse("hello")

        guest.reload()
        host.expect("(?s)Bob joined.*Bob joined")
        guest.see("Journal")
        host.do("pause")
        host.choose("Browser link…", "Copy the link")
        host.glimpse("opens it in a browser")
        self.assertEqual(host.stop(), 0, host.log)
        guest.see("host has")

    def test_loopback_must_knock_and_a_hidden_tab_stays_in_the_game(self):
        server, address, secret = self.host("--bind", "0.0.0.0")
        page = self.browser().open(f"{address.replace(HOST, '127.0.0.1')}?name=Bob{secret.partition('-')[0]}")
        server.expect("Bob knocks from 127.0.0.1")
        server.type("admit Bob")
        server.expect("Bob joined")
        page.see("Journal")
        page.script("document.onvisibilitychange = () => console.log(document.visibilityState)")
        game = page.new_tab()
        page.pass_time(SILENCE_SECONDS_MAX + 3)
        page.driver.switch_to.window(game)
        page.expect("hidden")
        page.hold_until("d", lambda: "Bob reached east" in server.log, "the walk east")
        self.assertEqual(server.log.count("Bob joined"), 1, server.log)
        server.type("ban Bob")
        page.see("banned")

    def test_a_guest_gets_their_character_back_at_the_hosts_new_address(self):
        server, address, secret = self.host("--bind", "0.0.0.0")
        page = self.browser().open(f"{address}?name=Bob{secret}")
        server.expect("Bob joined")
        page.hold_until("d", lambda: "Bob reached east" in server.log, "the walk east")
        page.driver.get(self.url(""))
        server.expect("Bob left")
        page.open(f"{address.replace(HOST, '127.0.0.1')}?name=Bob{secret}").choose("That is me")
        server.expect("Bob knocks")
        server.type("admit Bob")
        server.expect("(?s)Bob reached east.*Bob joined.*Bob reached east")

    def test_a_link_to_where_no_game_is_says_what_to_do(self):
        self.browser().open(self.publish() + "?name=Bob#" + "0" * 20).see("must be running with --web")

    def test_the_manuals_proxy_carries_a_guest_over_tls_with_their_own_address(self):
        server, _, secret = self.host("--trusted-proxy", "127.0.0.1")
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=game",
                        "-keyout", "tls.pem", "-out", "tls.pem"], cwd=self.folder, check=True, capture_output=True)
        location = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/browser.md").read_text(), re.DOTALL)[1]
        temporary = " ".join(f"{kind}_temp_path {self.folder}/{kind};"
                             for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        text = SETTINGS.format(folder=self.folder, host=HOST, location=location, temporary=temporary)
        settings = self.write("nginx.conf", text)
        self.start(NGINX, "-e", "stderr", "-c", settings)
        until((self.folder / "pid").exists, "nginx")
        page = self.browser()
        page.command("Security.setIgnoreCertificateErrors", ignore=True)
        page.open(f"https://{HOST}:8443/wayfare/?name=Bob{secret}")
        server.expect(f"Bob joined from {HOST}")
        page.see("Journal")
        page.hold_until("d", lambda: "Bob reached east" in server.log, "the walk east")
