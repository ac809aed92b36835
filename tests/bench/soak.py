"""Plays soak.lua against the campaign, and fails on a sanitizer's report, a script's error or steady growth."""

import json
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import network

PLAYERS = 64
LINK = ["--lag", "60", "--jitter", "20", "--loss", "5"]
RELAYED_SHARE = 1 / 3
SAMPLE_SECONDS = 10
FACT_TABLES = {"items": "count", "states": "value", "variables": "value"}
GROWTH_MAX = 1.1  # from the third quarter of the run to the last


def resident_kilobytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])


def weigh(save):
    """Each step of the story rightly adds a row for every character, so a fact that many have counts once."""
    facts = " UNION ALL ".join(
        f"SELECT length(mission || map || object || name) + max(length({value})) AS bytes FROM {table}"
        " GROUP BY mission, map, object, name" for table, value in FACT_TABLES.items())
    with closing(sqlite3.connect(f"file:{save}?mode=ro", uri=True)) as db:
        (fact_bytes, characters, used), = db.execute(
            f"SELECT (SELECT sum(bytes) FROM ({facts})), (SELECT count(*) FROM characters),"
            " (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
    on_disk = sum(file.stat().st_size for file in save.parent.glob(save.name + "*") if file.is_file())
    return {"facts B": fact_bytes or 0, "characters": characters, "unused KB": (on_disk - used) // 1024}


def sample(server, relay, save):
    print("stats", file=server.stdin, flush=True)
    stats = json.loads(server.stdout.readline())
    return {"memory KB": resident_kilobytes(server), "relay KB": resident_kilobytes(relay),
            "Lua KB": stats["lua_bytes"] // 1024, "entities": stats["entities"]} | weigh(save)


def growing(samples):
    """Prints each quantity's median by quarter, and gives those that were still rising at the end."""
    quarter = len(samples) // 4
    for name in samples[0]:
        medians = [statistics.median(each[name] for each in samples[n * quarter:(n + 1) * quarter]) for n in range(4)]
        print(f"{name:10}", *(f"{median:9.0f}" for median in medians))
        if medians[3] > medians[2] * GROWTH_MAX:
            yield f"{name} kept growing"


def soak(home, server_program, bot_program, minutes):
    env = {**os.environ, "WAYFARE_HOME": str(home), "G_SLICE": "always-malloc", "ASAN_OPTIONS": "quarantine_size_mb=16"}
    save, log = home / "soak.db", home / "server.log"
    with (open(log, "a") as errors,
          network.relay(server_program, RELAYED_SHARE, env=env, stderr=errors) as relay,
          subprocess.Popen([server_program, "run", "--save", save, "--bind", "127.0.0.1", "--relay", "127.0.0.1"],
                           env=env, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors) as server):
        try:
            server.stdout.readline()
            address = network.await_invitation(log)
            script = [Path(__file__).with_suffix(".lua"), str(PLAYERS), str(minutes * 60)]
            bots = subprocess.Popen([bot_program, "--join", address, *LINK, *script], env=env)
            samples = []
            while bots.poll() is None and server.poll() is None:
                samples.append(sample(server, relay, save))
                time.sleep(SAMPLE_SECONDS)
        finally:
            server.terminate()
    faults = re.findall(r"(?m)^(?:[\d :-]*error: |SUMMARY: |.*runtime error).*", log.read_text())
    print(f"{server_program}, by quarter:")
    faults += growing(samples)
    return faults + [f"{process.args[:2]} ended with {process.wait()}"
                     for process in (server, relay, bots) if process.wait()]


network.leave_the_network()
with tempfile.TemporaryDirectory(prefix="wayfare-soak-") as folder:
    found = soak(Path(folder), sys.argv[1], sys.argv[2], float(sys.argv[3]) if sys.argv[3:] else 20)
sys.exit("\n".join(found) or None)
