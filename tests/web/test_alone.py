"""The page by itself, on a static host."""

import json

from browser import CORRIDOR, FIRST_STEP_BYTES_MAX, TITLE_BYTES_MAX, BrowserTest, skip_the_opening
from support import until

SECOND_VISIT_BYTES_MAX = 50_000
KEY = "identity.key"


class Alone(BrowserTest):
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

    def test_the_campaign_starts_within_its_limits_of_bytes_and_is_still_there_after_a_reload(self):
        page = self.browser().open(self.publish())
        page.see("New game")
        self.assertNotIn("Host", page.texts())
        before_title = page.transfers(before=page.script("return shownAt"))
        self.assertGreater(before_title.total(), 1_000_000)
        self.assertLess(before_title.total(), TITLE_BYTES_MAX, before_title)

        page.click(page.place_of("New game"))
        until(lambda: page.script("return loudest") > 0.01 and page.music_fetched(), "the title's music")
        self.assertEqual(page.music_fetched(), {"title"})
        page.choose("Next")
        page.see("Who are you?")
        page.fill_in("ann")
        page.choose("Begin")
        skip_the_opening(page, lambda box: page.click(page.place_in(box)))
        start = page.place_on_map()
        page.hold_until("d", lambda: page.place_on_map() != start, "the first step")
        self.assertLess(page.bytes_but_for_music(), FIRST_STEP_BYTES_MAX, page.transfers())
        until(lambda: "inn" in page.music_fetched(), "the inn's music")
        self.assertFalse({"boss", "marsh", "ending"} & page.music_fetched())
        self.assertFalse([name for name in page.transfers() if "wqy" in name])
        page.pass_time(2)

        page.reload().see("Continue")
        again = page.transfers()
        self.assertLess(again.total(), SECOND_VISIT_BYTES_MAX, again)
        page.choose("Continue", "Play")
        page.expect("(opened)")
        page.see("Talk to Auntie Lan at the counter")
        self.assertNotEqual(page.place_on_map(), start)

    def test_an_authors_game_on_the_released_page_plays_in_a_frame(self):
        self.write("www/portal.html", f'<iframe src="{self.publish_game(site="site")}?name=Ann" width=400 height=300>')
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
        address = self.publish_game()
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
        page = self.browser().open(self.publish_game())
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
        address = self.publish_game() + "?name=Ann"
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
        page.open(self.publish_game() + "?name=Ann").read("warning", "does not let the page keep anything")
        self.take_the_tea(page)

    def test_storage_that_is_full_is_said_until_there_is_room_and_then_nothing_is_lost(self):
        page, address = self.browser(), self.publish_game() + "?name=Ann"
        page.command("Storage.overrideQuotaForOrigin", origin=self.url(""), quotaSize=20000)
        page.open(address).read("warning", "may be full")
        self.take_the_tea(page)
        page.command("Storage.overrideQuotaForOrigin", origin=self.url(""))
        until(lambda: not page.element("warning").is_displayed(), "the warning to go")
        self.quit(page)
        self.come_back_with_the_tea(page.reload())

    def test_a_part_that_is_missing_is_named_and_trying_again_mends_it(self):
        page, address = self.browser(), self.publish_game()
        part, = self.www.glob("game/engine-*")
        part.rename(self.folder / "aside")
        page.driver.get(address)
        page.read("message", f"{part.name}: 404")
        (self.folder / "aside").rename(part)
        page.reload().see("New game")
