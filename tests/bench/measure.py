"""Runs one real server against one real swarm, and reads what that cost from the kernel."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

from network import PORT, await_invitation, firewall

BIN = Path(os.environ["WAYFARE_BUILD"]) / "bin"
DEFAULT_MAX_PLAYERS = 64
IP_AND_UDP_HEADERS = 28
WARM_UP_SECONDS = 4
JOIN_SECONDS_MAX = 120


def on_core(core):
    return lambda: os.sched_setaffinity(0, {sorted(os.sched_getaffinity(0))[core]})


def count_packets():
    """Has the namespace's firewall count what the server sends, and how much of that is over 1,200 bytes."""
    firewall(f"""
        table ip bench {{
            chain out {{
                type filter hook output priority 0;
                udp sport {PORT} counter
                udp sport {PORT} udp length > 1208 counter
            }}
        }}""")


def read_counters():
    listing = subprocess.run(["nft", "list", "table", "ip", "bench"], check=True, text=True, capture_output=True)
    (packets, size), (large, _) = (map(int, pair) for pair in re.findall(r"packets (\d+) bytes (\d+)", listing.stdout))
    return size - packets * IP_AND_UDP_HEADERS, large


def stolen_seconds():
    """For each core, the time that a virtual machine's host has given to others. It lengthens ticks."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK") / os.cpu_count()


def cpu_seconds(process):
    """User and system time of all its threads: the clock of clock_getcpuclockid(3)."""
    return time.clock_gettime(~process.pid << 3 | 2)


class Server:
    def __init__(self, folder, mission, players=0, relay=None):
        self.relay = relay
        self.env = {**os.environ, "WAYFARE_HOME": str(folder / "home")}
        self.log = open(folder / "server.log", "w")
        began = time.monotonic()
        self.process = subprocess.Popen(
            [BIN / "wayfare-server", "run", mission, "--bind", "127.0.0.1", "--seed", "1",
             *(["--relay", "127.0.0.1"] if relay else []),
             *(["--max-players", str(players)] if players > DEFAULT_MAX_PLAYERS else [])],
            env=self.env, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.log,
            preexec_fn=on_core(0))
        assert "listening" in self.process.stdout.readline(), self.complaints()
        self.launch_ms = (time.monotonic() - began) * 1000

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=60)
        self.log.close()

    def complaints(self):
        return "".join(re.findall(r"(?m)^[\d :-]*(?:error|warning): .*\n", Path(self.log.name).read_text())[:10])

    def ask(self, command):
        print(command, file=self.process.stdin, flush=True)
        return self.process.stdout.readline()

    def evaluate(self, lua):
        assert self.ask(f"eval {lua} return 'done'") == "done\n", self.complaints()

    def count_spawned(self):
        return int(self.ask("eval #world:players()"))

    def stats(self):
        return json.loads(self.ask("stats"))

    def address(self):
        return await_invitation(self.log.name) if self.relay else f"127.0.0.1:{PORT}"

    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024


def observe(server, players, seconds):
    deadline = time.monotonic() + JOIN_SECONDS_MAX
    while server.count_spawned() < players:
        assert time.monotonic() < deadline, "the swarm did not all join"
        time.sleep(0.5)
    time.sleep(WARM_UP_SECONDS)
    first, (sent, large), cpu, began = server.stats(), read_counters(), cpu_seconds(server.process), time.monotonic()
    stolen, relay_cpu = stolen_seconds(), server.relay and cpu_seconds(server.relay)
    time.sleep(seconds)
    elapsed, cpu = time.monotonic() - began, cpu_seconds(server.process) - cpu
    sent_after, large_after = read_counters()
    stats = server.stats()
    assert stats["players"] == players and stats["script_errors"] == 0, server.complaints()
    return {
        "players": players,
        "core_percent": 100 * cpu / elapsed,
        "relay_core_percent": server.relay and 100 * (cpu_seconds(server.relay) - relay_cpu) / elapsed,
        "stolen_percent": 100 * (stolen_seconds() - stolen) / elapsed,
        "cpu_us_per_player": 1e6 * cpu / elapsed / max(players, 1),
        "bytes_per_player": (sent_after - sent) / elapsed / max(players, 1),
        "datagrams_over_1200": large_after - large,
        "ticks_per_second": (stats["tick"] - first["tick"]) / elapsed,
        "tick_ms": stats["tick_ms"],
        "scripts": stats["scripts"],
        "megabytes": server.peak_megabytes(),
        "launch_ms": server.launch_ms,
    }


def measure(folder, mission, players, seconds, options=(), prepare=None, relay=None):
    with Server(folder, mission, players, relay) as server:
        if prepare:
            server.evaluate(prepare)
        if not players:
            return observe(server, players, seconds)
        swarm = subprocess.Popen(
            [BIN / "wayfare-bot", "--join", server.address(), "--swarm", str(players),
             "--seconds", str(JOIN_SECONDS_MAX + WARM_UP_SECONDS + seconds), *options],
            env=server.env, stdout=subprocess.PIPE, preexec_fn=on_core(-1))
        try:
            result = observe(server, players, seconds)
        finally:
            swarm.terminate()
            report = swarm.communicate(timeout=60)[0]
        return result | {"snapshots_per_second": json.loads(report)["snapshots_per_second"]}
