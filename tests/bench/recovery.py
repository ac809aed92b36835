"""How long a guest's game stands still when their address changes, and when the server is restarted.

    WAYFARE_BUILD=build python3 tests/bench/recovery.py
"""

import signal
import sys
import time
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "system"))
import test_routing  # noqa: E402
from support import until  # noqa: E402
from test_routing import setUpModule  # noqa: E402, F401
from test_window_menus import TEAHOUSE  # noqa: E402
from window_puppet import PuppetTest  # noqa: E402

LISTENER = """
io.stdout:setvbuf("line")
local bot = assert(join("Bo"))
local heardAt, longest = now(), 0
print("listening")
for _ = 1, 400 do
  wait(0.02)
  if bot:link().snapshots > 0 then longest, heardAt = math.max(longest, now() - heardAt), now() end
end
print(("longest %.2f"):format(math.max(longest, now() - heardAt)))
"""


class Recovery(test_routing.HomeRouters, PuppetTest):
    def time_a_change_of_address(self):
        for symmetric, route in (((), "direct"), (["host"], "relayed")):
            server, first = self.meet(symmetric=symmetric)
            self.finish(server, first)
            with self.lab.guest.machine:
                guest = self.start_bot(("--join", self.invitation), LISTENER, home=self.folder / "bo")
            guest.expect("listening")
            until(lambda: self.route(server) == route, route)
            self.lab.guest.change_address()
            print(f"a {route} guest's address changes:", guest.expect(r"longest (\S+)")[1], "s without a snapshot")
            server.stop()
            self.relay.stop()

    def time_a_restart(self):
        options = "--save", self.folder / "world.db", "--port", 28001
        server = self.serve(TEAHOUSE, *options)
        self.play("--join", server.address, "--name", "Bo", home=self.folder / "guest").see("Journal")
        for how in signal.SIGTERM, signal.SIGKILL:
            for seconds_away in 0, 7:
                server.stop(how)
                time.sleep(seconds_away)
                server = self.serve(TEAHOUSE, *options)
                began = time.monotonic()
                server.expect("Bo joined")
                print(f"{how.name}, {seconds_away} s away: back {time.monotonic() - began:.2f} s after it listens")


if __name__ == "__main__":
    loader = unittest.TestLoader()
    loader.testMethodPrefix = "time_"
    unittest.main(testLoader=loader)
