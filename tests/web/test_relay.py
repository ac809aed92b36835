"""The page as a guest, through a relay, of a host whom nothing else can reach."""

from browser import BUILT, BrowserTest, sit_through
from nat_lab import INTERNET, Lab
from web_support import install
from window_puppet import Puppet
from window_support import Display


class Relayed(BrowserTest):
    def test_a_guest_and_a_desktop_host_play_the_opening_through_a_relay(self):
        lab = self.enterContext(Lab(symmetric=["host", "guest"]))
        program = install(self.folder, "wayfare-server")
        (self.folder / "share/wayfare/web").symlink_to(BUILT / "puppet")
        with lab.internet:
            self.start(program, "relay", "--web").expect("listening")
        with lab.host.machine:
            display = Display()
            self.addCleanup(display.close)
            host = Puppet(display, self.home, "--host", "--relay", INTERNET, "--name", "Ann")
            self.addCleanup(host.close)
            address, secret = host.show().expect(rf"link: (http://{INTERNET}:27998/\S+/)(#\S+)").groups()

        # The driver is reached by that machine's loopback, so the test stays there.
        self.enterContext(lab.guest.machine)
        guest = self.browser().open(f"{address}?name=Bob{secret}")
        host.expect(f"Bob joined from {lab.guest.outside}")
        for story in sit_through([host, guest], "Come to the counter"):
            self.assertTrue([line for line in story if "Oh. A customer." in line], story)
        sit_through([host, guest], "Journal")
        guest.see("Ann")
        self.assertEqual(host.log.count("Bob joined"), 1, host.log)
        self.assertEqual(host.stop(), 0, host.log)
        guest.see("host has")
