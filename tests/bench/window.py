"""Frame and launch times of the window, with the software renderer at 800 x 600 under Xvfb.

    WAYFARE_BUILD=build python3 tests/bench/window.py

A frame includes the embedded server's tick and the copy to the X server, but not the wait for the next frame.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "system"))
from support import BIN, ROOT  # noqa: E402
from window_support import Display, window_environment  # noqa: E402

SCRIPT = """
defineMonster("sparring", { sprite = "wolf", stats = { maxHp = 9000, attack = 1 } })
definePackage("Bench", {
  onClientEnterGame = function(parent, client)
    parent(client)
    client.player:addBuff("tireless")
  end,
})
defineBuff("tireless", { icon = "shield", seconds = 600, stats = { maxHp = 90000 } })
activatePackage("Bench")
"""

APART = """
function onPlayerSpawned(player)
  local x, y = player:position()
  if player.name == "Bench" then return end
  startTask(function() wait(0.5) player:warp("busy" .. player.name:sub(-1), x, y) end)
end
"""


def add_properties(element, **values):
    properties = element.find("properties")
    if properties is None:
        properties = ElementTree.SubElement(element, "properties")
    for name, value in values.items():
        ElementTree.SubElement(properties, "property", name=name, value=str(value))


def write_mission(folder, mood, count, across, **event):
    """The campaign's village without its story, and with a block of event objects round its middle."""
    source = ROOT / "missions" / "lanterns" / "maps" / "village.tmx"
    root = ElementTree.parse(source).getroot()
    for tileset in root.iter("tileset"):
        tileset.set("source", str((source.parent / tileset.get("source")).resolve()))
    for group in root.iter("objectgroup"):
        group[:] = [it for it in group if it.get("type") not in ("event", "door", "spawn")]
    root.remove(root.find("properties"))
    add_properties(root, **mood)

    group = ElementTree.SubElement(root, "objectgroup", name="bench")
    for i in range(count):
        x = int(root.get("width")) // 2 + i % across - across // 2
        y = int(root.get("height")) // 2 + i // across - count // across // 2
        add_properties(ElementTree.SubElement(group, "object", name=f"thing{i}", type="event", x=str(16 * x),
                                              y=str(16 * y), width="16", height="16"), **event)
    (folder / "maps").mkdir(parents=True)
    ElementTree.ElementTree(root).write(folder / "maps" / "busy.tmx")
    (folder / "mission.json").write_text('{"title": "Bench", "start": "busy"}')
    (folder / "main.lua").write_text(SCRIPT)
    return folder


def write_apart(folder, fight):
    """The same fight four times over, with each player on a map of their own."""
    shutil.copytree(fight, folder)
    for seat in (2, 3, 4):
        shutil.copy(folder / "maps" / "busy.tmx", folder / "maps" / f"busy{seat}.tmx")
    (folder / "main.lua").write_text(SCRIPT + APART)
    return folder


def run(environment, program, *arguments):
    return subprocess.run([BIN / program, *arguments], env=environment, stdout=subprocess.PIPE, text=True,
                          check=True, timeout=300).stdout


def report_frames(environment, title, mission, *keys, players=1):
    """Gives the median of processor time."""
    output = run(environment, "frame_times", mission, str(players), *keys)
    rows = [line.split() for line in output.splitlines()]
    for clock, times in zip(("elapsed", "processor"), zip(*rows)):
        cuts = statistics.quantiles([int(it) / 1000 for it in times], n=100)
        print(f"{title}, {clock}: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    return cuts[49]


def report_launch(environment, folder):
    """Up to the exit, so the fade-in, the PNG and the last save count too."""
    times = []
    for _ in range(8):
        started = time.monotonic()
        run(environment, "wayfare", "--play", "--name", "Bench", "--screenshot", folder / "shot.png")
        times.append(time.monotonic() - started)
    print(f"launch to a screenshot of the campaign: median {statistics.median(times[1:]):.2f} s")


def main(folder, display):
    environment = {**window_environment(display.name), "WAYFARE_HOME": str(folder / "home")}
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    report_launch(environment, folder)
    fight = write_mission(folder / "fight", {"dark": 0.6, "mist": 0.5}, 40, 8, monster="sparring")
    alone = report_frames(environment, "40 monsters in dark and mist", fight, "Space")
    for title, mission in (("four players in that fight", fight),
                           ("four views, each of such a fight", write_apart(folder / "apart", fight))):
        cost = report_frames(environment, title, mission, "Space", players=4) / alone
        print(f"{title}: {cost:.2f} times one view's processor time")
    report_frames(environment, "500 inspector labels", write_mission(folder / "labels", {}, 500, 25), "F3")


if __name__ == "__main__":
    xvfb = Display()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch), xvfb)
    finally:
        xvfb.close()
