"""`relay --web`, with a stand-in for the page. tests/web/test_relay.py has the real one, behind real routers."""

import json
import signal

from namespaces import configure
from support import SystemTest, until
from web_limits import CORRIDOR, WebLimits, setUpModule  # noqa: F401
from web_support import CODE, REFUSE_NO_GAME, note


class WebRelay(WebLimits, SystemTest):
    most_connections = 384

    def host(self, *options):
        self.launch("relay", "--bind", "127.0.0.1", "--web", *options).expect("listening")
        self.play("--relay", "127.0.0.1")

    def test_the_link_names_the_game_to_the_relay_and_keeps_the_secret_from_it(self):
        self.host()
        self.server.type("status --json")
        self.assertEqual(json.loads(self.server.expect(r'(?s)\{.*"link".*\}')[0])["link"], self.link)
        self.assertRegex(self.link, r"^http://127\.0\.0\.1:27998/(\w{20})-28000/#\1-\w{20}$")
        for path in ("/", self.path.replace("28000", "28001")):
            self.assertEqual(self.greet(path=path).receive(), note(CODE, REFUSE_NO_GAME), path)
        self.server.type("invite new")
        self.server.expect(rf"link: \S+-(?!{self.secret})\w{{20}}\s")

    def test_a_guest_is_sent_away_to_dial_again_when_a_host_that_crashed_is_back(self):
        self.host()
        guest = self.connect().join("Bob", self.secret)
        self.server.expect("Bob joined")
        self.running.pop().stop(signal.SIGKILL)
        self.play("--relay", "127.0.0.1")
        until(lambda: guest.receive() == note(CODE, REFUSE_NO_GAME), "the end")
        self.connect().join("Bob", self.secret)
        self.server.expect("Bob joined")

    def test_a_server_that_serves_the_page_keeps_its_own_link_if_that_is_better(self):
        configure("address add 198.51.100.1 dev lo", "address add 198.51.100.2 dev lo", "address add 10.0.0.2 dev lo")
        self.launch("relay", "--bind", "198.51.100.1", "--web").expect("listening")
        self.launch("relay", "--bind", "198.51.100.1", "--port", 27000).expect("listening")
        for options, place in ((["10.0.0.2"], r"198.51.100.1:27998/\S+/"), (["198.51.100.2"], "198.51.100.2:28000/"),
                               (["10.0.0.2", "--public-address", "inn.example"], "inn.example:28000/"),
                               (["10.0.0.2", "--relay", "198.51.100.1:27000"], "10.0.0.2:28000/")):
            server = self.start(self.program, "run", CORRIDOR, "--web", "--relay", "198.51.100.1", "--bind", *options)
            self.assertRegex(server.expect(r"link: (\S+)")[1], f"^http://{place}#")
            self.assertEqual(server.stop(), 0)

    def test_it_does_not_start_without_its_page_or_with_a_proxy_alone(self):
        (self.site / "index.html").unlink()
        for options, code, cause in ((["--web"], 1, "there is no page in"), (["--trusted-proxy", "::1"], 2, "--web")):
            relay = self.start(self.program, "relay", *options)
            self.assertEqual(relay.wait(), code)
            self.assertIn(cause, relay.log)
