"""A game across real packet loss, between namespaces that lead nowhere."""

import json
import subprocess

from hosting_support import ANN, TRADING, ZOE, HostingTest
from namespaces import leave_the_network, move_next_door, set_up

HOST, GUEST = "10.77.0.1", "10.77.0.2"
LOSS = """table inet lossy {
    chain input { type filter hook input priority 0; meta l4proto udp numgen random mod 10 0 counter drop; }
    chain output { type filter hook output priority 0; meta l4proto udp numgen random mod 10 0 counter drop; }
}"""


def setUpModule():
    leave_the_network()


class LossTest(HostingTest):
    def test_talk_trades_and_map_changes_complete_when_a_tenth_is_lost_each_way(self):
        server = self.start("wayfare-server", "run", self.mission, "--save", self.save)
        server.expect("listening on 0.0.0.0:28000")
        move_next_door(HOST, GUEST)
        set_up(["nft", "-f", "-"], LOSS)
        self.start_bot(("--join", HOST), TRADING.read_text() + """
            console("warp 'Ann Lee' vault")
            repeat wait(0.1) until ann:me().map == "vault" """, 2).succeed()
        self.assertEqual(server.stop(), 0)

        self.assertIn(f"{ANN} joined from {GUEST}", server.log)
        self.assertEqual([self.report("save", "show", self.save, name)["items"].get(item)
                          for name, item in ((ANN, "receipt"), (ZOE, "coin"))], [4, 4])
        rules = json.loads(subprocess.check_output(["nft", "--json", "list", "ruleset"]))["nftables"]
        dropped = [part["counter"]["packets"] for rule in rules if "rule" in rule
                   for part in rule["rule"]["expr"] if "counter" in part]
        self.assertEqual([count > 0 for count in dropped], [True, True])
