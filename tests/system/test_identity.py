"""A mission's own title screen, colours, fonts, roles and looks: as `check`, a bot and a guest's window meet them."""

import json
import re
import shutil

from PIL import Image

from author_support import AuthorTest, blocks
from support import ROOT
from window_puppet import PuppetTest, centre

ART = ROOT / "missions/base/art"
ACCENT, PAINTING = (0x41, 0xe0, 0xc8), (10, 60, 90)
FONT = {"cell": [8, 8], "baseline": 7, "characters": ["HWho"], "monospace": True}
SHEETS = [*(f"{build}_{skin}" for build in ("slim", "broad") for skin in "123"),
          "suit_engineer", "suit_archer", "hair_bob", "hair_crest"]


class IdentityTest(AuthorTest):
    def orbit(self, lua="", **keys):
        """The manual's own examples, with the files that they name. Each letter of its fonts is a solid block."""
        examples = blocks("identity.md")
        mission = self.mission(next(text for language, text in examples if language == "lua") + lua)
        manifest = {**json.loads(examples[0][1]), "start": "room", **keys}
        self.write("m/mission.json", json.dumps(manifest, indent=1))
        sheet = Image.new("RGBA", (32, 8))
        sheet.paste("white", (0, 0, 32, 7))
        for name in ("terminal", "terminal_wide"):
            self.write(f"m/art/fonts/{name}.json", json.dumps(FONT))
            sheet.save(mission / f"art/fonts/{name}.png")
        Image.new("RGB", (400, 300), PAINTING).save(mission / "art/orbit.png")
        copies = {f"art/crew/{name}.png": ART / "monk.png" for name in SHEETS}
        copies |= {"art/helmet.png": ART / "ui/icon.png", "art/icons/wrench.png": ART / "icons/gold.png",
                   "audio/music/drift.ogg": ART / "../audio/bell.ogg"}
        for name, source in copies.items():
            shutil.copy(source, self.write(f"m/{name}", ""))
        return mission

    def assert_finds(self, mission, *expected):
        found = self.findings(mission)
        self.assertEqual(len(found), len(expected), found)
        for words in expected:
            self.assertTrue(any(words in finding for finding in found), (words, found))


class Check(IdentityTest):
    def test_the_manuals_example_is_clean(self):
        self.assert_finds(self.orbit())

    def test_each_mistake_in_a_theme_is_named_with_its_line_and_the_game_still_runs(self):
        mission = self.orbit(titleScreen={"pictuer": "orbit", "menu": "top", "logo": "orbt", "music": "drift"},
                             window={"title": 7}, colours={"accent": "teal"},
                             fonts={"text": "terminal", "title": "Futura.ttf"})
        self.assert_finds(
            mission, 'mission.json:5: warning: unknown key "pictuer" (did you mean "picture"?)',
            'mission.json:6: error: "menu" in "titleScreen" must be "left"', '"orbt" (did you mean "orbit"?)',
            'unknown sound "drift"', 'mission.json:11: error: "title" in "window" must be one short line',
            '"accent" in "colours" must be a colour', "TrueType and OpenType are not read",
            "terminal_wide.json:0: warning: this font is never used")
        self.assertEqual(self.local_bot(mission, 'print(join("Ann"):me().role)'), "engineer\n")

    def test_a_damaged_font_is_named(self):
        mission = self.orbit()
        for change, words in (({"cell": [65, 8]}, '"cell" must be'), ({"basline": 7}, 'did you mean "baseline"'),
                              ({"characters": ["HWhoa"]}, "the character a: its cell lies outside the sheet"),
                              ({"characters": ["HH"]}, "the character H: it is listed twice")):
            self.write("m/art/fonts/terminal.json", json.dumps({**FONT, **change}))
            self.assert_finds(mission, words)
        self.write("m/art/fonts/terminal.json", "\ufeff" + json.dumps(FONT, indent=1).replace("\n", "\r\n"))
        self.assert_finds(mission)
        Image.new("RGB", (32, 8)).save(mission / "art/fonts/terminal.png")
        self.assert_finds(mission, "terminal.png:0: error: a font's letters must be drawn on a clear ground")

    def test_mistakes_in_roles_and_looks_are_named(self):
        for lua, words in (
            ('offerRoles { "enginer" }', 'unknown role "enginer" (did you mean "engineer"?)'),
            ('defineLooks { sprite = "crew/suit_{rol}" }', 'unknown choice "rol" (did you mean "role"?)'),
            ('defineLooks { sprite = "monk", { "hat", options = { "a" } } }', 'the choice "hat" changes nothing'),
            ('defineLooks { sprite = "crew/slim_{n}", { "n", options = { 3, 4 } } }', 'unknown sprite "crew/slim_4"'),
        ):
            found = self.findings(self.orbit(lua))
            self.assertTrue(any("main.lua:" in each and words in each for each in found), found)


class Creation(IdentityTest):
    def test_only_what_is_on_offer_is_granted(self):
        output = self.local_bot(self.orbit(), """
            local ann = join("Ann", { role = "archer", look = "crew/broad_3+crew/suit_archer+crew/hair_crest" })
            local bob = join("Bob", { role = "mystic", look = "crew/slim_2+mist_dragon+crew/hair_bob" })
            wait(1)
            for _, bot in ipairs { ann, bob } do
              for _, seen in ipairs(bot:entities()) do print(seen.name, seen.sprite) end
            end
            print(bob:me().role)""")
        self.assertIn("Ann\tcrew/broad_3+crew/suit_archer+crew/hair_crest+hero/weapon_archer\n", output)
        self.assertIn("Bob\tcrew/slim_2+crew/suit_engineer+crew/hair_bob\n", output)
        self.assertTrue(output.endswith("engineer\n"), output)


class Window(IdentityTest, PuppetTest):
    def window_title(self, game):
        return game.display.xdotool("search", "--onlyvisible", "--class", "wayfare", "getwindowname")

    def test_a_guest_with_nothing_installed_chooses_in_the_missions_own_dress_once_it_lets_them_in(self):
        mission = self.orbit("""
            function onConnectRequest(client)
              if client.name ~= "Bo" then return "Crew only." end
              if client.role ~= "archer" then return "Archers only." end
            end
            function onClientEnterGame(client)
              client:spawnPlayer() client:spawnCamera() print(client.role .. " in " .. client.look)
            end""")
        self.write("m/locale/de.po", 'msgid "Begin"\nmsgstr "Los"\n\nmsgid "Engineer"\nmsgstr "Ingenieurin"')
        server = self.serve(mission)
        self.write("guest/settings.ini", "[settings]\nversion=1\nlanguage=de\n")
        game = self.play("--join", server.address, home=self.folder / "guest")
        game.see("The host will see this name.")
        self.assertEqual(self.window_title(game), "The Lantern Road")
        game.enter("Bo")
        game.see("Mends what others break.")
        game.see("Ingenieurin")
        self.assertEqual(self.window_title(game), "Cold Orbit")
        left, top, _, height = game.box_of("Who are you?")
        picture = game.screenshot()
        self.assertEqual(picture.getpixel((2, 2)), PAINTING)
        self.assertEqual({picture.getpixel((left + x, top + height // 2)) for x in range(3 * 16)}, {ACCENT})
        game.choose("Role", "Build", "Hair", "Los")
        server.expect(re.escape("archer in crew/broad_1+crew/suit_archer+crew/hair_crest"))

    def test_a_mission_opens_on_its_own_title_and_backing_out_of_creation_leaves_no_save(self):
        game = self.play(self.orbit())
        game.see("Somebody has to stay awake")
        self.assertLess(game.box_of("New game")[0], 200)
        game.choose("New game", "Next")
        game.see("Engineer")
        game.do("back", "back")
        self.assertEqual(list(self.home.glob("saves/*")), [])
        game.choose("Other games")
        game.click(*centre(game.box_of("The Lantern Road")))
        game.do("confirm")
        game.see("A tale to walk alone")
        self.assertNotEqual(game.screenshot().getpixel((2, 2)), PAINTING)

    def test_the_largest_text_is_whole_in_the_smallest_window(self):
        self.write("home/settings.ini", "[settings]\nversion=1\ntext_size=200\n")
        game = self.play(ROOT / "tests/scenario/teahouse")

        def assert_whole(text):
            game.see(text)
            for _ in range(3):
                shown = game.look()["texts"]
            for entry in shown:
                left, top, width, height = entry["box"]
                self.assertFalse(entry["cut"] or left < 0 or left + width > 800, entry)
            return shown

        self.assertGreater(max(entry["box"][3] for entry in assert_whole("Quit") if entry["text"] == "Quit"), 32)
        for steps, text in ((["Settings"], "Text speed"), ("tab", "Fullscreen"), ("back", "Quit"),
                            (["Continue"], "Open a file"), (["New game"], "Mods"), (["Next"], "Hairstyle")):
            game.do(steps) if isinstance(steps, str) else game.choose(*steps)
            assert_whole(text)
        game.enter("Wu")
        assert_whole("Journal")
        for action, text in (("pause", "Paused"), ("back", "Journal"), ("use", "Yes, please")):
            game.do(action)
            assert_whole(text)
