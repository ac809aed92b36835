"""Runs the real programs on loopback, each test in a folder of its own.

    class Test(SystemTest):
        def test_a_player_can_join(self):
            server = self.serve(SCENARIOS / "yard")
            self.assertEqual(server.bot('print(join("Ann"):me().map)'), "yard\\n")
"""

import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCENARIOS = ROOT / "tests" / "scenario"
BIN = Path(os.environ["WAYFARE_BUILD"]).resolve() / "bin"
PATIENCE = 90


def until(condition, what):
    """Gives the first true result of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.05)
    return result


class Process:
    """A program in the background. What it prints goes to files, so that it never blocks on a pipe."""

    def __init__(self, home, program, *arguments):
        self.output_file, self.log_file = (tempfile.TemporaryFile() for _ in range(2))
        self.process = subprocess.Popen(
            [BIN / program, *map(str, arguments)], env={**os.environ, "WAYFARE_HOME": str(home)},
            stdin=subprocess.PIPE, stdout=self.output_file, stderr=self.log_file)

    @staticmethod
    def contents(file):
        return os.pread(file.fileno(), os.fstat(file.fileno()).st_size, 0).decode(errors="replace")

    @property
    def output(self):
        return self.contents(self.output_file)

    @property
    def log(self):
        return self.contents(self.log_file)

    def expect(self, pattern):
        """Waits for a regular expression on standard output or in the log, and gives the match."""
        def found():
            ended = self.process.poll() is not None
            match = re.search(pattern, self.output + self.log)
            assert match or not ended, f"it ended without printing {pattern!r}:\n{self.output}{self.log}"
            return match
        return until(found, repr(pattern))

    def type(self, line):
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()

    def wait(self):
        """Gives the exit code."""
        return self.process.wait(PATIENCE)

    def succeed(self):
        """Waits for exit code 0, and gives the output."""
        code = self.wait()
        assert code == 0, f"{self.process.args} ended with {code}:\n{self.output}{self.log}"
        return self.output

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.wait()

    def close(self):
        self.stop(signal.SIGKILL)
        for file in (self.process.stdin, self.output_file, self.log_file):
            file.close()


class Server(Process):
    """A dedicated server on loopback, which is listening once this returns."""

    def __init__(self, test, home, mission, *options):
        port = () if "--port" in options else ("--port", 0)
        super().__init__(home, "wayfare-server", "run", mission, "--bind", "127.0.0.1", *port, *options)
        test.addCleanup(self.close)
        self.test = test
        self.port = int(self.expect(r"listening on [\d.]+:(\d+)\s")[1])
        self.address = f"127.0.0.1:{self.port}"

    def start_bot(self, script, *arguments, options=(), home=None):
        return self.test.start_bot(("--join", self.address, *options), script, *arguments, home=home)

    def bot(self, script, *arguments, options=(), home=None):
        """Plays a script to its end, which must be a success, and gives what it printed."""
        return self.start_bot(script, *arguments, options=options, home=home).succeed()


class SystemTest(unittest.TestCase):
    """Has a scratch `folder`, and in it the `home` that programs share unless given another."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="wayfare-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.home = self.folder / "home"

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def start(self, program, *arguments, home=None):
        process = Process(home or self.home, program, *arguments)
        self.addCleanup(process.close)
        return process

    def serve(self, mission, *options, home=None):
        return Server(self, home or self.home, mission, *options)

    def start_bot(self, options, script, *arguments, home=None):
        """`script` is a Path, or Lua source."""
        if not isinstance(script, Path):
            script = self.write(Path(tempfile.mkdtemp(dir=self.folder)) / "bot.lua", script)
        return self.start("wayfare-bot", *options, script, *arguments, home=home)

    def local_bot(self, mission, script, *arguments, options=()):
        """As Server.bot, on simulated time."""
        return self.start_bot(("--local", mission, *options), script, *arguments).succeed()
