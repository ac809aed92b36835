"""Letting browsers join from the host's window, with a stand-in for the page."""

import subprocess
import urllib.request

from support import until
from test_lan import HERE, setUpModule  # noqa: F401
from test_window_menus import TEAHOUSE
from web_support import install
from window_puppet import PuppetTest


def fetch_page():
    try:
        return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://{HERE}:28000/").read()
    except OSError:
        return None


class Link(PuppetTest):
    def open_to_friends(self):
        host = self.play("--play", TEAHOUSE, "--name", "Ann", "--save", self.folder / "world.db", program=self.program)
        host.see("Journal")
        host.do("pause")
        host.choose("Open to friends")
        return host

    def switch(self, host):
        host.move_to("Let browsers join", or_beside=True)
        host.do("confirm")

    def scan(self, host):
        host.screenshot().save(self.folder / "screen.png")
        return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable",
                               self.folder / "screen.png"], capture_output=True, text=True).stdout.strip()

    def setUp(self):
        super().setUp()
        self.program = install(self.folder, "wayfare-puppet")

    def test_the_switch_serves_the_page_and_is_remembered_and_the_link_can_be_scanned(self):
        self.write("share/wayfare/web/index.html", "the page")
        host = self.open_to_friends()
        self.switch(host)
        host.choose("Open")
        link = host.expect(rf"link: (http://{HERE}:28000/#\S+)")[1]
        host.choose("Browser link…", "Copy the link")
        host.glimpse("opens it in a browser")
        self.assertIn(link, [text.replace("\n", "") for text in host.texts()])
        until(lambda: self.scan(host) == link, "the code to be legible")
        self.assertEqual(host.stop(), 0, host.log)

        host = self.open_to_friends()
        host.choose("Open")
        host.see("Browser link…")
        self.assertEqual(fetch_page(), b"the page")
        for page in (None, b"the page"):
            host.choose("Hosting…")
            self.switch(host)
            host.choose("Apply")
            host.see("Browser link…")
            self.assertEqual(fetch_page(), page)

    def test_it_says_when_no_page_has_been_built(self):
        host = self.open_to_friends()
        self.switch(host)
        host.choose("Open")
        host.see("The page for browsers has not been built.")
        self.switch(host)
        host.choose("Open", "Browser link…")
        host.see("There is no link, as the page for browsers has not been built.")
