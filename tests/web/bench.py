"""The page's costs beside the desktop's, on the campaign at 800 x 600, each drawn by SDL's software renderer.

They are in processor time, which other work on the machine disturbs less. The page's is that of the process that runs
it: the browser's other processes, which fetch and composite, are left out."""

import os
import statistics
import subprocess
import sys
import time

from browser import BrowserTest, skip_the_opening
from support import BIN, ROOT, until
from window_puppet import Puppet
from window_support import Display, window_environment

sys.path.append(str(ROOT / "tests/bench"))
from measure import cpu_seconds  # noqa: E402

LAUNCHES = 3
# As in tests/bench/frame_times.c.
WARM_UP_FRAMES, FRAMES = 300, 900
COUNT_FRAMES = """
    const [count, done] = arguments;
    let frames = 0;
    requestAnimationFrame(function next() { ++frames < count ? requestAnimationFrame(next) : done(); });"""


def take_a_step(game):
    start = until(lambda: game.ask("survey 0 0").get("own"), "the player")
    way = "d" if start[0] < 14 else "a"
    game.hold_until(way, lambda: game.ask("survey 0 0")["own"] != start, "a step")


def spent(page, clock):
    return next(it["value"] for it in page.command("Performance.getMetrics")["metrics"] if it["name"] == clock)


def report(what, unit, page, desktop):
    print(f"{what}: page {page:.2f} {unit}, desktop {desktop:.2f} {unit}, {page / desktop:.1f} times")


class Bench(BrowserTest):
    def setUp(self):
        super().setUp()
        self.screen = Display()
        self.addCleanup(self.screen.close)
        self.page = self.browser()
        self.page.command("Performance.enable")

    def launch_window(self):
        game = Puppet(self.screen, self.home, "--play", "--name", "Ann")
        self.addCleanup(game.close)
        return game.show()

    def time_window(self):
        began = time.monotonic()
        game = self.launch_window()
        take_a_step(game)
        times = cpu_seconds(game.process), time.monotonic() - began
        game.stop()
        return times

    def time_page(self, address):
        self.page.driver.get(self.url(""))
        self.page.command("Network.clearBrowserCache")
        before, began = spent(self.page, "ProcessTime"), time.monotonic()
        take_a_step(self.page.open(address))
        return spent(self.page, "ProcessTime") - before, time.monotonic() - began

    def test_first_step(self):
        """From a save that is past the opening, with nothing in the browser's cache."""
        game = self.launch_window()
        skip_the_opening(game, lambda box: game.click(box[0] + 4, box[1] + 4))
        game.stop()
        address = self.publish() + "?name=Ann"
        skip_the_opening(self.page.open(address), lambda box: self.page.click(self.page.place_in(box)))
        self.page.pass_time(2)
        runs = [self.time_page(address) + self.time_window() for _ in range(LAUNCHES)]
        page, page_elapsed, desktop, desktop_elapsed = map(statistics.median, zip(*runs))
        print(f"\nload average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        report("to the first step, processor", "s", page, desktop)
        report("to the first step, elapsed", "s", page_elapsed, desktop_elapsed)

    def test_frames(self):
        """The opening, as it waits on its first line. The server's tick is on the same thread in the page."""
        page = self.page.open(self.publish("site") + "?name=Ann")
        page.driver.set_script_timeout(600)
        page.script("restMilliseconds = 0")
        page.driver.execute_async_script(COUNT_FRAMES, WARM_UP_FRAMES)
        before = spent(page, "ThreadTime")
        page.driver.execute_async_script(COUNT_FRAMES, FRAMES)
        in_page = (spent(page, "ThreadTime") - before) / FRAMES * 1000
        page.driver.get("about:blank")
        output = subprocess.run([BIN / "frame_times", "lanterns", "1"], stdout=subprocess.PIPE, text=True, check=True,
                                env={**window_environment(self.screen.name), "WAYFARE_HOME": str(self.home)}).stdout
        print()
        report("a frame", "ms", in_page, statistics.mean(int(line.split()[1]) for line in output.splitlines()) / 1000)
