"""The server's benchmark: ./run bench [SCENE...]. docs/performance.md explains it."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import missions
import network
from measure import BIN, Server, count_packets, measure, on_core
from plot import write_plot

ROOT = Path(__file__).resolve().parents[2]
LAUNCHES = 21  # on the save that a run of the campaign has left


def rooms(players):
    return lambda folder, seconds: measure(folder, missions.rooms(folder / "rooms", players, 16), players, seconds)


def walkers(objects):
    return lambda folder, seconds: measure(folder, missions.walkers(folder / "walkers", objects), 4, seconds)


def crowd(folder, seconds):
    return measure(folder, missions.rooms(folder / "crowd", 256, 256), 256, seconds)


def relayed(folder, seconds):
    with network.relay(BIN / "wayfare-server", 1, stderr=subprocess.DEVNULL, preexec_fn=on_core(-1)) as relay:
        return measure(folder, missions.rooms(folder / "rooms", 1000, 16), 1000, seconds, relay=relay)


def battle(folder, seconds):
    return measure(folder, missions.battle(folder / "battle", 1000), 200, seconds, ["--fight"])


def launch(folder):
    with Server(folder, "lanterns") as server:
        return server.launch_ms


def campaign(players):
    def play(folder, seconds):
        # A swarm answers no dialogue, and would stand in the opening for ever.
        result = measure(folder, "lanterns", players, seconds, prepare='deactivatePackage("Opening")')
        return result | {"launch_ms": statistics.median(launch(folder) for _ in range(LAUNCHES))}
    return play


SCENES = {
    **{f"rooms-{players}": rooms(players) for players in (100, 250, 500, 1000, 2000)},
    "relay-1000": relayed,
    "crowd": crowd,
    **{f"objects-{count}": walkers(count) for count in (1000, 10000)},
    "battle": battle,
    "campaign": campaign(4),
    "empty": campaign(0),
}
REPEATED = "rooms-2000"


def run_scene(name, seconds):
    with tempfile.TemporaryDirectory(prefix="wayfare-bench-") as folder:
        result = SCENES[name](Path(folder), seconds)
    tick = result["tick_ms"]
    print(f"{name:14} {result['core_percent']:6.2f}% of a core {result['cpu_us_per_player']:6.0f} us/player/s"
          f"  tick {tick['mean']:5.2f} ms, p99 {tick['p99']:5.2f}  {result['bytes_per_player']:6.0f} B/s"
          f"  {result['megabytes']:5.1f} MB  launch {result['launch_ms']:3.0f} ms"
          f"  {result['stolen_percent']:4.1f}% stolen", file=sys.stderr)
    if result["relay_core_percent"]:
        print(f"{'  its relay':14} {result['relay_core_percent']:6.2f}% of a core", file=sys.stderr)
    return result


def run_crossfire(driver):
    output = subprocess.run([driver, "256"], check=True, text=True, stdout=subprocess.PIPE).stdout
    cost = json.loads(output.splitlines()[-1])["cpu_us_per_player_s"]
    print(f"{'crossfire-256':33} {cost:6.0f} us/player/s", file=sys.stderr)
    return cost


def compare(options):
    """Takes turns with Crossfire, so that both meet the same machine."""
    has_peer = options.crossfire.exists() and Path("/usr/sbin/crossfire-server").exists()
    if not has_peer:
        print("Crossfire or its driver is not here, so the comparison is skipped.", file=sys.stderr)
    ours, theirs = [], []
    for _ in range(options.runs):
        ours.append(run_scene(REPEATED, options.seconds))
        theirs += [run_crossfire(options.crossfire)] if has_peer else []
    median = sorted(ours, key=lambda result: result["cpu_us_per_player"])[len(ours) // 2]
    if has_peer:
        median["crossfire_us_per_player"] = statistics.median(theirs)
        median["share_of_crossfire"] = median["cpu_us_per_player"] / statistics.median(theirs)
    return median


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help="of " + ", ".join(SCENES))
    parser.add_argument("--seconds", type=float, default=30, help="measured in each run; `stats` covers the last 30")
    parser.add_argument("--runs", type=int, default=3, help=f"of {REPEATED} and of Crossfire")
    parser.add_argument("--crossfire", type=Path, default=ROOT.parent / "shared/peers/crossfire.py", metavar="DRIVER")
    parser.add_argument("--plot", type=Path, metavar="OUT.svg", help="cost against players")
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(SCENES):
        parser.error(f"unknown scene {unknown.pop()}")

    network.leave_the_network()
    count_packets()

    results = {name: compare(options) if name == REPEATED else run_scene(name, options.seconds)
               for name in options.scenes or SCENES}
    print(json.dumps(results))
    if options.plot:
        write_plot(options.plot, [result for name, result in results.items() if name.startswith("rooms")])


if __name__ == "__main__":
    main()
