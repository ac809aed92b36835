"""Drives the game's real window on an X server of its own, with real key presses."""

import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from PIL import Image, ImageGrab

BIN = Path(os.environ["WAYFARE_BUILD"]) / "bin"
PATIENCE = 40


def until(condition, what):
    """Gives the first true result of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.05)
    return result


def window_environment(home, display):
    """English, silent, and drawn in software, so that no test depends on the machine's drivers."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "LANGUAGE", "XMODIFIERS")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment.update(WAYFARE_HOME=str(home), LC_ALL="C.UTF-8", SDL_AUDIODRIVER="dummy",
                       SDL_RENDER_DRIVER="software", SDL_FRAMEBUFFER_ACCELERATION="0")
    if display:
        environment["DISPLAY"] = display
    return environment


class Display:
    """An Xvfb exactly as large as the window, so that a screenshot is the window and the mouse is in it."""

    def __init__(self, size=(800, 600)):
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "%dx%dx24" % size],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.name = ":" + self.server.stdout.readline().strip()
        self.size = size

    def close(self):
        self.server.terminate()
        self.server.communicate()

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env={**os.environ, "DISPLAY": self.name},
                              capture_output=True, text=True, timeout=PATIENCE).stdout.strip()


class Game:
    """One `wayfare` process. Keys have xdotool's names: "e", "Return", "Escape", "Down"."""

    def __init__(self, display, home, *arguments):
        self.display = display
        self.output = tempfile.NamedTemporaryFile("w+")
        self.process = subprocess.Popen([BIN / "wayfare", *map(str, arguments)], stdout=self.output,
                                        stderr=subprocess.STDOUT, env=window_environment(home, display.name))

    def log(self):
        return Path(self.output.name).read_text()

    def _window(self):
        if self.process.poll() is not None:
            raise AssertionError(f"the game ended with {self.process.returncode}:\n{self.log()}")
        return self.display.xdotool("search", "--onlyvisible", "--name", "Wayfare")

    def show(self):
        """Waits for the window, makes it fill the display and gives it the keyboard."""
        window = until(self._window, "the window")
        self.display.xdotool("windowmove", window, 0, 0, "windowsize", window, *self.display.size,
                             "windowfocus", window)
        return self

    def press(self, *keys):
        self.display.xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        self.display.xdotool("type", "--delay", 20, "--", text)

    def click(self, x, y, button=1):
        self.display.xdotool("mousemove", x, y, "click", button)

    def hold_until(self, key, condition, what):
        self.display.xdotool("keydown", key)
        try:
            return until(condition, what)
        finally:
            self.display.xdotool("keyup", key)

    def screenshot(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display.name).convert("RGB")

    def quit(self):
        """Stops it as closing the window does, and gives the exit code."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.wait()
        self.output.close()


class WindowTest(unittest.TestCase):
    """Gives each test a scratch `folder` with a `home` in it, and ends whatever it starts."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.home = self.folder / "home"

    def start(self, *arguments, home=None, size=(800, 600)):
        """Starts a game on a new display. Call `show` on it before pressing keys."""
        display = Display(size)
        self.addCleanup(display.close)
        game = Game(display, home or self.home, *arguments)
        self.addCleanup(game.close)
        return game
