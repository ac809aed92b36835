"""Plays the real window as a person does: by reading what is on it, with one device alone."""

import json
import os
import time

from support import PATIENCE, Process, until
from window_support import Display, Game, WindowTest

KEYS = {"up": "Up", "down": "Down", "left": "Left", "right": "Right", "confirm": "Return", "back": "Escape",
        "tab": "Next", "use": "e", "bag": "i", "journal": "l", "pause": "Escape"}
BUTTONS = {"up": "dpup", "down": "dpdown", "left": "dpleft", "right": "dpright", "confirm": "a", "back": "b",
           "tab": "rightshoulder", "use": "a", "bag": "y", "journal": "back", "pause": "start"}
PAD_KEYBOARD = ("1234567890-=", "qwertyuiop[]", "asdfghjkl:'#", "zxcvbnm,./\\`")


def centre(box):
    return box[0] + box[2] // 2, box[1] + box[3] // 2


class Puppet(Game):
    """A `wayfare-puppet` (tests/window/puppet.c), played by keyboard."""

    def __init__(self, display, home, *arguments, program="wayfare-puppet"):
        super().__init__(display, home, *arguments, program=program)
        self.read_so_far = 0

    def ask(self, command):
        """None when the game ends instead of answering."""
        Process.type(self, command)
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None:
            reply = os.pread(self.output_file.fileno(), 1 << 20, self.read_so_far)
            if reply.endswith(b"}\n"):
                self.read_so_far += len(reply)
                return json.loads(reply.splitlines()[-1])
            assert time.monotonic() < deadline, f"the game does not answer:\n{self.log}"
            time.sleep(0.005)
        return None

    def look(self):
        """The screen, once no fade hides it and it shows the server's answer to all that was done."""
        deadline = time.monotonic() + PATIENCE
        while True:
            screen = self.ask("look")
            assert screen, f"the game has ended:\n{self.log}"
            if not screen["busy"]:
                return screen
            assert time.monotonic() < deadline, f"the game stays busy: {screen['texts']}\n{self.log}"

    def texts(self):
        return [entry["text"] for entry in self.look()["texts"]]

    def see(self, text, exactly=False):
        """Waits until some text holds `text`, and gives all that were on the screen then."""
        def found():
            entries = self.look()["texts"]
            return any(text == it["text"] if exactly else text in it["text"] for it in entries) and entries
        return self.wait_for(found, text)

    def glimpse(self, text):
        """For what shows only for a while: waits until some text has held `text`, however long ago."""
        self.wait_for(lambda: any(text in shown for shown in self.ask("recall")["shown"]), text)

    def wait_for(self, condition, text):
        try:
            return until(condition, f'"{text}"')
        except AssertionError as error:
            raise AssertionError(f"{error}; the screen has {self.texts()}\n{self.log}") from None

    def miss(self, text):
        until(lambda: text not in self.texts(), f'"{text}" to go')

    def do(self, *actions):
        for action in actions:
            self.look()
            self.send(action)

    def send(self, action):
        self.display.xdotool("key", "--delay", 0, KEYS[action])

    def drop(self, file):
        self.look()
        self.ask(f"drop {file}")

    def box_of(self, label):
        """Waits for exactly that text, and gives the one drawn last. Hints at the foot come second."""
        boxes = [entry["box"] for entry in self.see(label, exactly=True) if entry["text"] == label]
        return max(reversed(boxes), key=lambda box: box[1] < self.display.size[1] * 0.93)

    def move_to(self, label, or_beside=False):
        x, y = centre(self.box_of(label))
        for _ in range(30):
            left, top, width, height = self.look()["focus"]
            way = ("up" if y < top else "down" if y >= top + height else None if or_beside else
                   "left" if x < left else "right" if x >= left + width else None)
            if not way:
                return
            self.do(way)
        raise AssertionError(f'the focus does not reach "{label}"')

    def choose(self, *labels):
        for label in labels:
            self.pick(label)

    def pick(self, label):
        self.move_to(label)
        self.do("confirm")

    def number_beside(self, label):
        x, y = centre(self.box_of(label))
        row = [(entry["box"][0], int(entry["text"])) for entry in self.look()["texts"]
               if entry["text"].isdigit() and entry["box"][0] > x and abs(centre(entry["box"])[1] - y) < 4]
        return min(row)[1]

    def enter(self, text):
        """Types into the field that has the focus, and confirms it."""
        self.look()
        self.type(text)
        self.do("confirm")

    def fill_in(self, text):
        """Types into the field that has the focus, and moves on to the next row."""
        self.look()
        self.type(text)
        self.do("down")


class PadPuppet(Puppet):
    def fill_in(self, text):
        self.enter(text)

    def send(self, action):
        self.ask("pad 0 " + BUTTONS[action])

    def enter(self, text):
        """The pad's keyboard opens on q, and starts an empty field with a capital."""
        self.do("confirm")
        row, column = 1, 0
        for letter in text.lower():
            to_row = next(index for index, letters in enumerate(PAD_KEYBOARD) if letter in letters)
            down, right = to_row - row, PAD_KEYBOARD[to_row].index(letter) - column
            self.do(*["down"] * down, *["up"] * -down, *["right"] * right, *["left"] * -right, "confirm")
            row, column = row + down, column + right
        self.do("pause")


class MousePuppet(Puppet):
    def pick(self, label):
        self.click(*centre(self.box_of(label)))


class PuppetTest(WindowTest):
    def play(self, *arguments, kind=Puppet, home=None, size=(800, 600), **how):
        display = Display(size)
        self.addCleanup(display.close)
        game = kind(display, home or self.home, *arguments, **how)
        self.addCleanup(game.close)
        return game.show()
