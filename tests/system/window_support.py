"""Drives the game's real window on an X server of its own, with real key presses."""

import os
import subprocess
from unittest import mock

from PIL import ImageGrab

from support import PATIENCE, ROOT, Process, SystemTest, until


def window_environment(display):
    """English, silent, and drawn in software, so that no test depends on the machine's drivers."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "LANGUAGE", "XMODIFIERS")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment.update(LC_ALL="C.UTF-8", SDL_AUDIODRIVER="dummy",
                       SDL_RENDER_DRIVER="software", SDL_FRAMEBUFFER_ACCELERATION="0")
    # SDL would drop a click that it reads in the frame in which the window gets the keyboard.
    environment["SDL_MOUSE_FOCUS_CLICKTHROUGH"] = "1"
    environment["LSAN_OPTIONS"] = f"suppressions={ROOT}/tests/window/leaks.supp:print_suppressions=0"
    if display:
        # sdl2-compat tries Wayland first, and with no name would find the desktop's.
        environment.update(DISPLAY=display, WAYLAND_DISPLAY="/dev/null/wayland")
    return environment


class Display:
    """An Xvfb exactly as large as the window, so that a screenshot is the window and the mouse is in it.

    Its keys do not repeat, or one whose release came late would be typed twice."""

    def __init__(self, size=(800, 600)):
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-noreset", "-r",
             "-screen", "0", "%dx%dx24" % size],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.name = ":" + self.server.stdout.readline().strip()
        self.size = size

    def close(self):
        self.server.terminate()
        self.server.communicate()

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env={**os.environ, "DISPLAY": self.name},
                              capture_output=True, text=True, timeout=PATIENCE).stdout.strip()


class Game(Process):
    """One `wayfare` process. Keys have xdotool's names: "e", "Return", "Escape", "Down"."""

    def __init__(self, display, home, *arguments, program="wayfare"):
        self.display = display
        with mock.patch.dict(os.environ, window_environment(display and display.name), clear=True):
            super().__init__(home, program, *arguments)

    def _window(self):
        if self.process.poll() is not None:
            raise AssertionError(f"the game ended with {self.process.returncode}:\n{self.log}")
        return self.display.xdotool("search", "--onlyvisible", "--class", "wayfare")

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

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display.name).convert("RGB")


class WindowTest(SystemTest):
    def open_window(self, *arguments, home=None, size=(800, 600), program="wayfare"):
        """Starts a game on a new display. Call `show` on it before pressing keys."""
        display = Display(size)
        self.addCleanup(display.close)
        game = Game(display, home or self.home, *arguments, program=program)
        self.addCleanup(game.close)
        return game
