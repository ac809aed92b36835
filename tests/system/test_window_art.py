"""Art from other tools, as a guest with nothing installed sees and hears it."""

import numpy
from PIL import Image

from art_support import ArtTest, aseprite, encoded, grid, png, shade
from author_support import ROOM, thing, tmx
from support import until
from window_support import Game, WindowTest

HALL = ["#" * 13] + ["#" + "." * 11 + "#"] * 9 + ["#" * 13]
RED, GREEN, BLUE, CLEAR = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0, 0)
PACE = """
function scripts.pace(self)
  while not world.vars.go do wait(0.1) end
  local x, y = self:position()
  while true do
    self:walkTo(x - 3, y)
    self:place(x, y)
  end
end
function scripts.go() world.vars.go = true end
"""


def colours(picture):
    return {colour for _, colour in picture.getcolors(1 << 20)}


def box_of(picture, colour):
    near = (abs(numpy.asarray(picture).astype(int) - colour) < 12).all(axis=2)
    return Image.fromarray(near).getbbox()


class Art(ArtTest, WindowTest):
    def guest(self, mission):
        self.server = self.serve(mission)
        return self.open_window("--join", self.server.address, "--name", "Ann", home=self.folder / "ann").show()

    def test_each_layout_stands_and_walks_to_the_left_with_its_own_frames(self):
        tags = {"walk_down": (0, 0), "walk_left": (1, 3), "idle_left": (4, 4)}
        # The sheet, its layout, the row that faces left, the column that stands, and those that walk.
        cast = [
            (grid(0, 3, 4), {"layout": "rpgmaker"}, 1, 1, range(3)),
            (grid(1, 12, 8), {"layout": "rpgmaker", "index": 5}, 5, 4, range(3, 6)),
            (grid(2, 4, 4), {"layout": "rpgmaker-xp"}, 1, 0, range(4)),
            (grid(3, 13, 21, 64, 64), {"layout": "lpc"}, 9, 0, range(1, 9)),
            (grid(4, 5, 2), {"layout": "grid", "columns": 5, "rows": ["walk_up", "walk_right"]}, 1, 0, range(5)),
            (*aseprite(grid(5, 5, 1), 24, tags, False), 0, 4, range(1, 4)),
            (*aseprite(grid(6, 5, 1), 24, tags, True), 0, 4, range(1, 4)),
        ]
        things = [thing("spawn", "start", 6, 5), thing("event", "go", 6, 6, script="go", trigger="touch")]
        for number, (picture, layout, *_) in enumerate(cast):
            self.sheet(f"s{number}", picture, layout)
            things.append(thing("event", f"s{number}", 5 + number // 4 * 6, 3 + number % 4 * 2, sprite=f"s{number}",
                                facing="w", auto="pace"))
        mission = self.mission(PACE, hall=tmx(HALL, *things))
        self.assertEqual(self.findings(mission), [])
        every = {shade(sheet, column, row) for sheet in range(7) for column in range(13) for row in range(21)}
        standing = {shade(number, stands, row) for number, (_, _, row, stands, _) in enumerate(cast)}
        walking = {shade(number, column, row) for number, (_, _, row, _, walks) in enumerate(cast) for column in walks}

        window = self.guest(mission)
        until(lambda: colours(window.screenshot()) & every == standing, "all to stand")
        shot = window.screenshot()
        for colour in standing:
            left, top, right, _ = Image.fromarray((numpy.asarray(shot) == colour).all(axis=2)).getbbox()
            nose = left - 1 if colour == shade(4, 0, 1) else right
            self.assertEqual(shot.getpixel((nose, top + (right - left) * 3 // 14)), (255, 255, 255))
        seen = set(standing)

        def all_have_walked():
            seen.update(colours(window.screenshot()) & every)
            return seen >= walking
        window.hold_until("Down", lambda: all_have_walked() or seen > standing, "a step")
        until(all_have_walked, "every step")
        self.assertEqual(seen, walking | standing)

    def test_a_photograph_is_turned_upright_and_fits_the_portraits_frame_whole(self):
        upright = Image.new("RGB", (1200, 2400), RED)
        upright.paste(GREEN, (0, 0, 600, 600))
        upright.paste(BLUE, (0, 1800, 1200, 2400))
        exif = Image.Exif()
        exif[0x112] = 6
        photo = encoded(upright.transpose(Image.ROTATE_90), "JPEG", exif=exif)
        # It hides the stock monk_face.png.
        self.put("m/art/monk_face.jpg", photo)
        window = self.guest(self.mission(
            'function scripts.hello(map, player) player:say(world:object("room", "monk"), "Hello.") end',
            room=tmx(ROOM, thing("event", "monk", 1, 1, sprite="monk"), onEnter="hello")))
        until(lambda: box_of(window.screenshot(), BLUE), "the portrait")
        shot = window.screenshot()
        green, blue = box_of(shot, GREEN), box_of(shot, BLUE)
        self.assertEqual(green[0], blue[0])
        self.assertAlmostEqual(blue[3] - green[1], 96, delta=1)
        self.assertAlmostEqual(blue[2] - blue[0], 48, delta=1)
        self.assertAlmostEqual(green[2] - green[0], 24, delta=1)

    def test_every_kind_of_png_and_jpeg_has_its_own_colours(self):
        def opaque(*colour):
            return (*colour, 255)
        grey, plain = opaque(85, 85, 85), Image.new("RGB", (2, 2), (200, 40, 10))
        # Each file, and the two pixels of its last row.
        kinds = [
            (png(0, 8, [b"\x55\x20"] * 2, tRNS=b"\0\x20"), grey, CLEAR),
            (png(0, 2, [b"\x60"] * 2, tRNS=b"\0\2"), grey, CLEAR),
            (png(0, 1, [b"\x80"] * 2), opaque(255, 255, 255), opaque(0, 0, 0)),
            (png(0, 16, [b"\x55\x55\x55\x56"] * 2, tRNS=b"\x55\x56"), grey, CLEAR),
            (png(4, 8, [b"\x55\xff\x55\0"] * 2, gAMA=b"\0\1\x86\xa0"), grey, CLEAR),
            (png(2, 8, [b"\1\2\3\4\5\6"] * 2, tRNS=b"\0\4\0\5\0\6"), opaque(1, 2, 3), CLEAR),
            (png(3, 4, [b"\x10"] * 2, PLTE=b"\1\2\3\4\5\6", tRNS=b"\0"), opaque(4, 5, 6), CLEAR),
            (png(6, 16, [b"\1\1\2\2\3\3\xff\xff" + bytes(8)] * 2), opaque(1, 2, 3), CLEAR),
            (png(0, 8, [b"\0", b"\0", b"\x55\xff"], interlaced=True), grey, opaque(255, 255, 255)),
            (encoded(plain.convert("CMYK"), "JPEG", quality=100), *[opaque(200, 40, 10)] * 2),
            (encoded(Image.new("CMYK", (2, 2), (0, 255, 255, 127)), "JPEG", quality=100), *[opaque(128, 0, 0)] * 2),
            (encoded(plain, "JPEG", quality=100, progressive=True), *[opaque(200, 40, 10)] * 2),
            (encoded(Image.new("L", (2, 2), 85), "JPEG", quality=100), grey, grey),
        ]
        layers = ""
        for number, (data, *_) in enumerate(kinds):
            self.put(f"{number}.png", data)
            layers += f'<imagelayer offsetx="{2 * number}"><image source="{number}.png"/></imagelayer>'
        level = self.write("all.tmx",
                           f'<map width="{len(kinds)}" height="1" tilewidth="2" tileheight="2">{layers}</map>')
        game = Game(None, self.home, "--render-map", level, self.folder / "out.png")
        self.addCleanup(game.close)
        game.succeed()
        drawn = numpy.asarray(Image.open(self.folder / "out.png")).astype(int)
        for number, (_, *pixels) in enumerate(kinds):
            numpy.testing.assert_allclose(drawn[1, 2 * number:2 * number + 2], pixels, atol=1, err_msg=f"kind {number}")
