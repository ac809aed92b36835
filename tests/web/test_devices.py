"""The screen, the keyboard, pads and sound, as a browser offers them."""

import shutil

from art_support import wav
from author_support import properties
from browser import CORRIDOR, BrowserTest
from support import until

CONTROL = 2

COPY = """
    document.oncopy = (event) => (event.clipboardData.setData('text/plain', ' Ann '), event.preventDefault());
    document.execCommand('copy');"""

PAD = """
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const axes = [0, 0, 0, 0];
    pads[0] = { id: 'A pad', index: 0, mapping: 'standard', connected: true, timestamp: 1, axes, buttons };
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pads[0] }));"""


class Devices(BrowserTest):
    def test_any_window_is_filled_and_a_name_is_pasted_and_composed_in_full_screen(self):
        page = self.browser().open(self.publish_game())
        for size, density, pixels in [((1280, 720), 1, (1280, 720)), ((1000, 600), 1.5, (1500, 900)),
                                      ((400, 500), 1, (800, 1000)), ((844, 390), 2, (1948, 900)),
                                      ((800, 600), 1, (800, 600))]:
            page.resize(size, density)
            until(lambda: page.canvas_size() == pixels, f"a canvas of {pixels}")
        page.see("New game")
        page.press("F11")
        until(lambda: page.script("return document.fullscreenElement === document.documentElement"), "full screen")
        page.choose("New game", "Next")
        page.see("Who are you?")

        page.command("Runtime.evaluate", expression=COPY, userGesture=True)
        until(lambda: page.script("return document.activeElement.id") == "typing", "the field")
        page.key("rawKeyDown", "Control", modifiers=CONTROL)
        page.key("rawKeyDown", "v", modifiers=CONTROL, commands=["paste"])
        page.key("keyUp", "v", modifiers=CONTROL)
        page.key("keyUp", "Control")
        page.see("Ann", exactly=True)

        page.command("Input.imeSetComposition", text="xiao", selectionStart=4, selectionEnd=4)
        page.see("Annxiao", exactly=True)
        page.command("Input.insertText", text="小明")
        page.see("Ann小明", exactly=True)
        until(lambda: any("wqy" in name for name in page.transfers()), "the Chinese font")
        page.do("confirm")
        page.expect("Ann小明 joined")
        page.use_menu("Full screen")
        until(lambda: not page.script("return document.fullscreenElement"), "the window again")

    def test_a_pad_walks_and_talks_and_an_authors_own_music_comes_after_the_game(self):
        mission = shutil.copytree(CORRIDOR, self.folder / "corridor")
        (mission / "audio").mkdir(exist_ok=True)
        (mission / "audio/tune.wav").write_bytes(wav(500, 1, 8000))
        room = mission / "maps/corridor.tmx"
        room.write_text(room.read_text().replace("<objectgroup", properties({"music": "tune"}) + "<objectgroup", 1))
        address = self.publish_game(mission)
        tune, = (path for path in self.www.glob("game/sound-*") if path.read_bytes().startswith(b"RIFF"))
        tune.rename(self.folder / "aside")
        page = self.browser().open(address + "?name=Ann")
        page.expect("Ann joined")
        page.click((400, 100))
        page.read("warning", "could not be fetched")
        (self.folder / "aside").rename(tune)

        page.script(PAD)
        # SDL takes an axis's first value for its rest.
        for tilt in (0.05, 1):
            page.look()
            page.script("pads[0].axes[0] = arguments[0]; pads[0].timestamp++", tilt)
        page.expect("Ann reached east")
        page.script("pads[0].axes[0] = 0; pads[0].timestamp++")

        def press_a():
            for is_down in (True, False):
                page.script("pads[0].buttons[0] = { pressed: arguments[0], value: +arguments[0] }; pads[0].timestamp++",
                            is_down)
                page.look()
        until(lambda: "Yes" in page.texts() or press_a(), "the question")
        until(lambda: not page.element("warning").is_displayed(), "the warning to go")
        page.script("loudest = 0")
        until(lambda: page.script("return loudest") > 0.01, "the tune")
