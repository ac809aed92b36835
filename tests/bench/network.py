"""The network that a benchmark has to itself, and a relay in it."""

import contextlib
import os
import re
import subprocess
import sys
import time
from pathlib import Path

PORT = 28000
REGISTER_SECONDS_MAX = 20


def leave_the_network():
    """Starts this program again, in a namespace that has only loopback."""
    if not os.environ.get("WAYFARE_OWN_NETWORK"):
        os.environ["WAYFARE_OWN_NETWORK"] = "1"
        os.execvp("unshare", ["unshare", "-n" if os.getuid() == 0 else "-rn", sys.executable, "-B", *sys.argv])
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


def firewall(rules):
    subprocess.run(["nft", "-f", "-"], check=True, text=True, input=rules)


@contextlib.contextmanager
def relay(program, share, **how):
    """A running relay, which that share of guests need: their ports cannot reach the server directly."""
    first, last = map(int, Path("/proc/sys/net/ipv4/ip_local_port_range").read_text().split())
    barred = f"{first}-{first + round((last - first) * share)}"
    firewall(f"""table inet relayed {{
        chain in {{ type filter hook input priority 0; udp dport {PORT} udp sport {barred} drop; }}
    }}""")
    with subprocess.Popen([program, "relay", "--bind", "127.0.0.1"], stdout=subprocess.PIPE, **how) as process:
        try:
            assert b"listening" in process.stdout.readline()
            yield process
        finally:
            process.terminate()
            firewall("delete table inet relayed")


def await_invitation(log):
    """That of the server which writes this log, once it leads through the relay."""
    deadline = time.monotonic() + REGISTER_SECONDS_MAX
    while "guests can come through the relay" not in (text := Path(log).read_text()):
        assert time.monotonic() < deadline, text
        time.sleep(0.1)
    return re.findall(r"(?m)invitation.*: (\S+)$", text)[-1]
