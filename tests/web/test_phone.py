"""The campaign on a phone: with fingers alone, and the keyboard on its screen."""

import itertools
import math
import time
from pathlib import Path

from browser import BrowserTest, Page, skip_the_opening
from support import PATIENCE, ROOT, until

PORTRAIT, LANDSCAPE = (375, 667), (667, 375)
THUMB, FINGER = 0, 1
CELLS_A_SECOND = 5
# Where the journal points, in turn.
RAIDERS = [(28, 19), (24, 25), (31, 26), (37, 25), (25, 34), (14, 37)]
VICTORY = "Tell the guard that it is safe to come out"


class Phone(Page):
    def turn(self, size):
        self.resize(size, is_phone=True)
        return self

    def pick(self, label):
        self.tap(self.place_of(label))

    def control(self, name):
        """Waits for it to show."""
        until(self.element(name).is_displayed, f"the {name} on the screen")
        box = self.element(name).rect
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def type_on_screen(self, key, text=None):
        """Such a keyboard's keys have no place."""
        numbers = {"Backspace": 8, "Enter": 13}
        self.command("Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=numbers[key],
                     **({"text": text} if text else {}))
        self.command("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=numbers[key])


def straight_stretch(own, way):
    """The last of the way's first few places that lie in one line."""
    across, down = (way[0][axis] // 1 - own[axis] // 1 for axis in (0, 1))
    in_line = [[way[0][0] + steps * across, way[0][1] + steps * down] for steps in range(5)]
    return list(itertools.takewhile(in_line.__contains__, way))[-1]


class OnAPhone(BrowserTest):
    def fight(self, page):
        stick, attack = page.control("stick"), page.control("attack")
        posts, deadline = list(RAIDERS), time.monotonic() + 5 * PATIENCE
        goal = posts[0]
        while True:
            screen = page.ask("survey %d %d" % goal)
            if VICTORY in [entry["text"] for entry in screen["texts"]]:
                return
            assert time.monotonic() < deadline, screen
            own, way = screen["own"], screen["way"]
            imp = min(screen["monsters"], key=lambda place: math.dist(own, place), default=None)
            is_near = imp and math.dist(own, imp) < 7
            if not is_near and len(way) < 3 and goal == posts[0]:
                posts.append(posts.pop(0))
            goal = tuple(imp) if is_near else posts[0]
            strikes = imp and math.dist(own, imp) < 1.8
            toward = imp if strikes else straight_stretch(own, way) if way else own
            gap = math.dist(own, toward)
            if gap:
                tilted = [stick[axis] + 40 * (toward[axis] - own[axis]) / gap for axis in (0, 1)]
                page.touch("touchStart", (THUMB, tilted), *([(FINGER, attack)] if strikes else []))
                page.pass_time(gap / CELLS_A_SECOND)
                page.touch("touchEnd")

    def test_a_new_game_is_named_and_begun_upright(self):
        page = self.browser(kind=Phone).turn(PORTRAIT).open(self.publish())
        page.choose("New game", "Next")
        page.see("Who are you?")
        until(lambda: page.script("return document.activeElement.id") == "typing", "the field")
        for text in ("Mei", " ", "Linx"):
            page.command("Input.insertText", text=text)
        page.see("Mei Linx", exactly=True)
        page.type_on_screen("Backspace")
        page.see("Mei Lin", exactly=True)
        page.type_on_screen("Enter", "\r")
        page.expect("Mei Lin joined")
        skip_the_opening(page, lambda box: page.tap(page.place_in(box)))

        x, y = page.control("stick")
        start = page.place_on_map()
        page.touch("touchStart", (THUMB, (x, y)))
        page.touch("touchMove", (THUMB, (x, y - 40)))
        until(lambda: page.place_on_map()[1] < start[1] - 0.5, "a step north")
        page.touch("touchEnd")
        page.tap(page.control("pause"))
        page.see("Resume")
        until(lambda: not page.element("stick").is_displayed(), "the stick to leave the menu")
        page.tap(page.control("back"))
        page.tap(page.control("chat"))
        until(lambda: page.script("return document.activeElement.id") == "typing", "the chat's field")
        page.command("Input.insertText", text="hello")
        page.type_on_screen("Enter", "\r")
        page.expect("hello")

    def test_the_first_fight_is_won_and_its_recording_replays_on_linux(self):
        save = self.folder / "raid.db"
        self.local_bot("lanterns", Path(__file__).with_name("to_the_raid.lua"), ROOT / "missions/lanterns/tests",
                       options=("--save", save))
        page = self.browser(kind=Phone).turn(LANDSCAPE).open(self.publish() + "?record")
        page.choose("Continue", "Open a file…")
        page.upload(save)
        page.choose("A copy", "Play")
        page.see("Who will you play?")
        page.choose("Play")
        page.see("Drive the imps out of the square")
        page.script("restMilliseconds = 20")
        self.fight(page)

        page.tap(page.control("pause"))
        page.choose("Save and quit")
        page.read("message", "The game has ended")
        replay = self.start("wayfare-server", "replay", page.downloaded("game.rec")).succeed()
        self.assertRegex(replay, r"^identical: \d{3,} ticks.* s\n$")
