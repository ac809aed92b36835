"""Two homes, each behind its router, and a small internet between them, from which no route leads out.

    host -- router 198.51.100.10 -- internet 198.51.100.1 -- router 198.51.100.20 -- guest
"""

import contextlib
import os
from pathlib import Path

from namespaces import CLONE_NEWNET, LIBC, configure, set_up

INTERNET, INTERNET_V6 = "198.51.100.1", "2001:db8::1"

# Without the last rule an early punch would take the port, and two ordinary routers would need the relay.
RULES = """
table ip home {{ chain out {{ type nat hook postrouting priority 100; oifname wan masquerade {how}; }}; }}
table inet wall {{
  chain through {{ type filter hook forward priority 0; iifname wan ct state != established drop; }}
  chain self {{ type filter hook input priority 0; iifname wan meta l4proto udp ct state != established drop; }}
}}
"""


class Network:
    """A namespace. What is started inside `with` runs there."""

    def __init__(self, stack):
        with open("/proc/self/ns/net") as outer:
            assert LIBC.unshare(CLONE_NEWNET) == 0
            self.file = stack.enter_context(open("/proc/self/ns/net"))
            configure("link set lo up")
            Path("/proc/sys/net/ipv6/conf/default/accept_dad").write_text("0")
            assert LIBC.setns(outer.fileno(), CLONE_NEWNET) == 0
        self.path = f"/proc/{os.getpid()}/fd/{self.file.fileno()}"

    def __enter__(self):
        self.outer = open("/proc/self/ns/net")
        assert LIBC.setns(self.file.fileno(), CLONE_NEWNET) == 0

    def __exit__(self, *_):
        with self.outer:
            assert LIBC.setns(self.outer.fileno(), CLONE_NEWNET) == 0

    def configure(self, *commands):
        with self:
            configure(*commands)


class Home:
    def __init__(self, stack, internet, number, is_symmetric, has_ipv6):
        self.router, self.machine = Network(stack), Network(stack)
        self.number, self.outside = number, f"198.51.100.{number}"
        self.router.configure(
            f"link add wan type veth peer name home{number} netns {internet.path}",
            f"link add lan type veth peer name cable netns {self.machine.path}",
            f"address add {self.outside}/24 dev wan", f"address add 192.168.{number}.1/24 dev lan",
            "link set wan up", "link set lan up", f"route add default via {INTERNET}")
        internet.configure(f"link set home{number} master hub up")
        self.machine.configure(f"address add 192.168.{number}.2/24 dev cable", "link set cable up",
                               f"route add default via 192.168.{number}.1")
        with self.router:
            Path("/proc/sys/net/ipv4/ip_forward").write_text("1")
            Path("/proc/sys/net/ipv6/conf/all/forwarding").write_text("1")
            set_up(["nft", "-f", "-"], RULES.format(how="fully-random" if is_symmetric else ""))
        if has_ipv6:
            self.router.configure(
                f"address add 2001:db8::{number}/64 dev wan", f"address add 2001:db8:{number}::1/64 dev lan",
                f"route add ::/0 via {INTERNET_V6}",
                f"route add 2001:db8:{30 - number}::/64 via 2001:db8::{30 - number}")
            self.machine.configure(f"address add 2001:db8:{number}::2/64 dev cable",
                                   f"route add ::/0 via 2001:db8:{number}::1")
            internet.configure(f"route add 2001:db8:{number}::/64 via 2001:db8::{number}")

    def change_address(self):
        """As when the provider gives the router another, and it forgets its mappings."""
        old, self.outside = self.outside, f"198.51.100.{self.number + 1}"
        self.router.configure(f"address delete {old}/24 dev wan", f"address add {self.outside}/24 dev wan",
                              f"route replace default via {INTERNET}")


class Lab(contextlib.ExitStack):
    """After leave_the_network."""

    def __init__(self, symmetric=(), has_ipv6=False):
        super().__init__()
        self.internet = Network(self)
        self.internet.configure("link add hub type bridge", f"address add {INTERNET}/24 dev hub",
                                f"address add {INTERNET_V6}/64 dev hub", "link set hub up")
        self.host = Home(self, self.internet, 10, "host" in symmetric, has_ipv6)
        self.guest = Home(self, self.internet, 20, "guest" in symmetric, has_ipv6)
