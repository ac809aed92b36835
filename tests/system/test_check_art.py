"""What `check` says of sheets, pictures and sounds."""

import subprocess

from PIL import Image, ImageOps

from art_support import DAMAGED_SMPL, ArtTest, aseprite, encoded, grid, png, wav
from author_support import ROOM, properties, thing, tmx


class Art(ArtTest):
    def wearing(self, sprite):
        return self.mission(room=tmx(ROOM, thing("event", "cat", 1, 1, sprite=sprite)))

    def assert_finds(self, mission, *expected):
        found = self.findings(mission)
        self.assertEqual(len(found), len(expected), found)
        for finding, words in zip(found, expected):
            self.assertRegex(finding, words)

    def test_a_sheet_from_another_tool_is_named_until_it_has_the_right_layout(self):
        xp = grid(0, 4, 4, 32, 48)
        for top in (48, 144):
            xp.paste(ImageOps.mirror(xp.crop((0, top, 128, top + 48))), (0, top))
        for picture, wrong, words, right in (
            (grid(0, 3, 4, 25, 32), None, "png:0: error: the sheet fits no layout: a picture of 75 x 128", "rpgmaker"),
            (grid(0, 3, 4, 48, 48), None, "png:0: warning: the sheet seems to fit no layout", "rpgmaker"),
            (grid(0, 13, 21, 64, 64), None, "png:0: warning: the sheet seems to fit no layout", "lpc"),
            (grid(0, 13, 21, 64, 64), "rpgmaker", "json:0: error: a picture of 832 x 1344 does not divide", "lpc"),
            (xp, None, "png:0: warning: its rows seem to face down, left, right and up", "rpgmaker-xp"),
        ):
            (self.folder / "m/art/cat.json").unlink(missing_ok=True)
            self.sheet("cat", picture, wrong and {"layout": wrong})
            self.assert_finds(self.wearing("cat"), words)
            self.sheet("cat", None, {"layout": right})
            self.assert_finds(self.wearing("cat"))

    def test_eight_characters_need_an_index_and_can_share_their_picture(self):
        self.sheet("people/all", grid(0, 12, 8))
        self.sheet("cat", None, {"layout": "rpgmaker", "image": "people/all.png"})
        self.assert_finds(self.wearing("cat"), 'cat.json:0: warning: .* lack an "index"')
        self.sheet("cat", None, {"layout": "rpgmaker", "image": "people/all.png", "index": 3})
        self.assert_finds(self.wearing("cat"))
        self.sheet("cat", None, {"layout": "rpgmaker", "image": "all.png"})
        self.assert_finds(self.wearing("cat"), "cat.json:0: error: there is no picture art/all.png")

    def test_nothing_beside_a_sheet_is_passed_over_but_a_tileset(self):
        self.sheet("a", *aseprite(grid(0, 2, 1), 24, {"idle": (0, 0), "wlak_left": (1, 1)}, True))
        self.sheet("b", grid(0, 3, 4), {"layuot": "rpgmaker"})
        self.sheet("c", grid(0, 3, 4))
        self.write("m/art/c.json", '{\n"layout": rpgmaker}')
        self.sheet("d", grid(0, 3, 4), {"type": "tileset", "tilewidth": 24})
        self.sheet("e", grid(0, 3, 4), {"layout": "rpgmaker"})
        self.assert_finds(self.wearing("monk+e"), 'the frames of "e" do not lie over',
                          'a.json.*never shown: "wlak_left"',
                          'b.json:0: error: "layout" must be', "c.json:2: error")

    def test_a_mod_that_replaces_a_sheet_leaves_its_layout_behind(self):
        self.sheet("cat", grid(0, 3, 4), {"layout": "rpgmaker"})
        self.sheet("cat", grid(0, 4, 8, 20, 32), mod="mod")
        self.write("mod/main.lua", "")
        self.assertEqual(self.findings(self.wearing("cat"), "--mods", self.folder / "mod"), [])

    def test_an_effect_that_replaces_a_stock_one_leaves_its_takes_behind(self):
        self.put("m/audio/hit.wav", wav(440, 0.1, 8000))
        self.assert_finds(self.mission(room=tmx(ROOM, music="hit.2", ambience="swing.2")), 'room.tmx.*sound "hit.2"')

    def test_an_unknown_ambience_or_footstep_is_named(self):
        room = tmx(ROOM, ambience="wnd").replace("<data", properties({"footsteps": "steps/wod"}) + "<data")
        room = room.replace("</tileset>", f'<tile id="0">{properties({"footsteps": "steps/mood"})}</tile></tileset>')
        self.assert_finds(self.mission(room=room), 'sound "wnd"', 'mean "steps/wood"', 'tileset "t".*"steps/mood"')

    def test_each_damaged_picture_and_sound_is_named_and_no_sound_one_is(self):
        whole = png(0, 8, [b"ab", b"cd"])
        photo = encoded(Image.effect_mandelbrot((64, 64), (-2, -2, 2, 2), 50), "JPEG")
        tone = wav(440, 0.5, 8000, note=b"odd")
        self.put("tone.wav", wav(440, 20, 8000))
        ogg = subprocess.check_output(["oggenc", "-Q", "-o", "-", self.folder / "tone.wav"])
        late = subprocess.check_output(["oggenc", "-Q", "-c", "LOOPSTART=999999", "-o", "-", self.folder / "tone.wav"])
        for name, data in {
            "art/a.png": whole[:43] + b"?" + whole[44:], "art/b.png": png(0, 8, [b"ab"]),
            "art/c.jpg": photo[:len(photo) // 2] + photo[-2:], "art/good.png": whole, "art/good.jpg": photo,
            "audio/d.wav": tone[:2000], "audio/e.wav": wav(440, 0.1, 8000, smpl=DAMAGED_SMPL), "audio/f.wav": b"ID3",
            "audio/g.ogg": ogg[:-6000] + bytes(50) + ogg[-5950:], "audio/h.ogg": late,
            "audio/good.wav": tone, "audio/good.ogg": ogg,
        }.items():
            self.put(f"m/{name}", data)
        self.assert_finds(
            self.mission(), "a.png:0: error: the PNG is damaged", "b.png:0: error: the PNG is damaged",
            "c.jpg:0: error: the JPEG is damaged", "d.wav:0: error: .*cut short", "e.wav:0: error: .*damaged",
            "f.wav:0: error: it is neither", "g.ogg:0: error: .*damaged", "h.ogg:0: error: .*loop lies outside")

    def test_an_unknown_key_of_mission_json_is_named_with_its_line(self):
        mission = self.mission()
        self.write("m/mission.json", '{"Start": "room", "id": "m", "version": 1, "requires": [],\n"titel": "M"}')
        self.assertEqual(self.findings(mission),
                         ['mission.json:2: warning: unknown key "titel" (did you mean "title"?)'])
