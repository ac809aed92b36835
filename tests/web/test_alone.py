"""The page by itself, on a static host."""

import json
import re
import zipfile

from browser import BUILT, BrowserTest, sit_through
from support import SCENARIOS, until

CORRIDOR = SCENARIOS / "corridor"
KEY = "identity.key"


class Alone(BrowserTest):
    def publish_corridor(self, site="puppet"):
        packed = self.folder / "corridor.zip"
        self.start("wayfare-server", "pack", CORRIDOR, packed, "--web", "--engine", BUILT / site).succeed()
        with zipfile.ZipFile(packed) as files:
            files.extractall(self.www / "corridor")
        return self.url("corridor/")

    def take_the_tea(self, page):
        page.expect("Ann joined")
        page.hold_until("d", lambda: "Ann reached east" in page.log, "the walk east")
        until(lambda: "Yes" in page.texts() or page.press("e"), "the question")
        page.do("down")
        until(lambda: "Ann took the tea" in page.log or page.do("confirm"), "the tea")

    def come_back_with_the_tea(self, page):
        page.expect("Ann joined")
        until(lambda: "Ann came back with 1" in page.log or page.press("Return"), "the tea again")

    def quit(self, page):
        page.do("pause")
        page.choose("Save and quit")
        page.read("message", "The game has ended")

    def test_the_campaigns_opening_is_played_and_is_still_there_after_a_reload(self):
        page = self.browser().open(self.publish())
        page.see("New game")
        self.assertNotIn("Host", page.texts())
        self.assertFalse([path for path in self.static.asked if "wqy" in path])
        page.choose("New game", "Next")
        page.see("Who are you?")
        page.command("Input.insertText", text="小明")
        page.see("小明")
        until(lambda: any("wqy" in path for path in self.static.asked), "the Chinese font")
        page.do("down")
        page.choose("Begin")
        story, = sit_through([page], "Come to the counter")
        self.assertTrue([line for line in story if "Forty years, Lan" in line], story)
        sit_through([page], "Journal")
        page.pass_time(2)

        page.reload().choose("Continue", "Play")
        page.expect("(opened)")
        page.expect("小明 joined")
        page.see("Journal")
        parts = [path for path in self.static.asked if re.fullmatch(r"[^?]*\.bin", path)]
        self.assertGreater(len(parts), 3)
        self.assertCountEqual(parts, set(parts), "a part was fetched twice")

    def test_an_authors_game_on_the_released_page_plays_in_a_frame(self):
        self.write("www/portal.html", f'<iframe src="{self.publish_corridor("site")}?name=Ann" width=400 height=300>')
        page = self.browser(has_webgl=True)

        def visit(save):
            page.driver.get(self.url("portal.html"))
            page.driver.switch_to.frame(0)
            page.wait_for_game().element("canvas").click()
            page.expect(save)
        visit("(new)")
        page.hold_until("d", lambda: "Ann reached east" in page.log, "the walk east")
        page.pass_time(2)
        visit("(opened)")
        page.expect("Ann reached east")

    def test_an_exported_save_opens_on_the_desktop(self):
        address = self.publish_corridor()
        page = self.browser().open(address + "?name=Ann")
        self.take_the_tea(page)
        self.quit(page)
        page.open(address).choose("Continue", "Export…")
        save = page.downloaded("corridor.db")
        saved = json.loads(self.start("wayfare-server", "save", "show", save, "Ann", "--json").succeed())
        self.assertEqual(saved["items"]["cup"], 1)

    def test_the_desktops_save_and_key_are_uploaded_and_the_key_is_downloaded(self):
        save = self.folder / "ours.db"
        self.local_bot(CORRIDOR, 'assert(join("Zoe"))', options=("--save", save))
        page = self.browser().open(self.publish_corridor())
        page.use_menu("Use a key from a file")
        page.upload(self.home / KEY)
        until(lambda: not page.driver.find_elements("id", "upload"), "the reload")
        page.wait_for_game().use_menu("Download my key")
        self.assertEqual(page.downloaded(KEY).read_text(), (self.home / KEY).read_text())

        page.choose("Continue", "Open a file…")
        page.upload(save)
        page.choose("A copy")
        page.see("Zoe")

    def test_a_second_tab_waits_until_the_first_has_closed(self):
        address = self.publish_corridor() + "?name=Ann"
        page = self.browser().open(address)
        self.take_the_tea(page)
        first = page.new_tab()
        second = page.driver.current_window_handle
        page.driver.get(address)
        page.read("message", "open in another tab")
        page.pass_time(2)
        self.assertEqual(page.log, "")
        page.driver.switch_to.window(first)
        page.driver.close()
        page.driver.switch_to.window(second)
        self.come_back_with_the_tea(page.wait_for_game())

    def test_storage_that_is_forbidden_is_said_and_the_game_still_plays(self):
        page = self.browser(preferences={"profile.default_content_setting_values.cookies": 2})
        page.open(self.publish_corridor() + "?name=Ann").read("warning", "does not let the page keep anything")
        self.take_the_tea(page)

    def test_storage_that_is_full_is_said_until_there_is_room_and_then_nothing_is_lost(self):
        page, address = self.browser(), self.publish_corridor() + "?name=Ann"
        page.command("Storage.overrideQuotaForOrigin", origin=self.url(""), quotaSize=20000)
        page.open(address).read("warning", "may be full")
        self.take_the_tea(page)
        page.command("Storage.overrideQuotaForOrigin", origin=self.url(""))
        until(lambda: not page.element("warning").is_displayed(), "the warning to go")
        self.quit(page)
        self.come_back_with_the_tea(page.reload())

    def test_a_part_that_is_missing_is_named_and_trying_again_mends_it(self):
        page, address = self.browser(), self.publish_corridor()
        part, = self.www.glob("corridor/engine-*")
        part.rename(self.folder / "aside")
        page.driver.get(address)
        page.read("message", f"{part.name}: 404")
        (self.folder / "aside").rename(part)
        page.reload().see("New game")

    def test_the_game_fills_a_window_of_any_size_and_its_menus_are_tapped(self):
        page = self.browser().open(self.publish_corridor())
        for size, density, pixels in [((1280, 720), 1, (1280, 720)), ((600, 400), 2, (1200, 800)),
                                      ((400, 500), 1, (800, 1000)), ((844, 390), 2, (1688, 780))]:
            page.resize(size, density, is_phone=size == (844, 390))
            until(lambda: page.canvas_size() == pixels, f"a canvas of {pixels}")
        page.tap(page.place_of("New game"))
        page.tap(page.place_of("Next"))
        page.see("Who are you?")
