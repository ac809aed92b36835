"""Maps of every orientation, and files as people save them, played by bots."""

from author_support import ROOM, AuthorTest, point, thing, tmx

# A wall across the map, with a gap at its right end.
FIELD = ["........"] * 5 + ["######.."] * 2 + ["........"] * 5
STAGGERED = ('orientation="{}" tilewidth="32" tileheight="{}" staggeraxis="{}" staggerindex="{}" '
             'hexsidelength="16"')
# Each with the pixel at the middle of a cell, as Tiled places objects.
SHAPES = {
    'orientation="isometric" tilewidth="32" tileheight="16"': lambda x, y: (x * 16 + 8, y * 16 + 8),
    STAGGERED.format("staggered", 16, "y", "odd"): lambda x, y: (x * 32 + 16 + y % 2 * 16, y * 8 + 8),
    STAGGERED.format("staggered", 16, "x", "even"): lambda x, y: (x * 16 + 16, y * 16 + 16 - x % 2 * 8),
    STAGGERED.format("hexagonal", 32, "y", "even"): lambda x, y: (x * 32 + 32 - y % 2 * 16, y * 24 + 16),
    STAGGERED.format("hexagonal", 32, "x", "odd"): lambda x, y: (x * 24 + 16, y * 32 + 16 + x % 2 * 16),
}
SCRIPTS = '''
function scripts.talk(self, player) player:say(self, "Hello") end
function scripts.touched(self, player)
  local x, y = self:position()
  local px, py = player:position()
  player:notify(("touched from %d"):format(math.max(math.abs(x // 1 - px // 1), math.abs(y // 1 - py // 1))))
end'''
WALK = '''
local ann = assert(join("Ann"))
local function find(name)
  for _, each in ipairs(ann:entities()) do if each.name == name then return each end end
end
local wall, mat = find("inWall"), find("mat")
assert(ann:solid(wall.x, wall.y) and not ann:walkTo(wall.x, wall.y))
for _, direction in ipairs { "n", "e", "se", "s", "sw", "w" } do
  ann:move(direction, 0.3)
  assert(not ann:solid(ann:me().x, ann:me().y))
end
ann:interact()
assert(not ann:dialogue() and #ann:messages() == 0)
if not ann:walkTo("tom") then return print("barred") end
ann:interact()
print(ann:dialogue().text)
ann:answer()
assert(ann:walkTo(mat.x, mat.y))
print(ann:messages()[1])
local door = ann:level().doors[1]
assert(ann:walkTo(door.x, door.y))
print(ann:me().map)'''


class Orientations(AuthorTest):
    def field(self, shape, rows):
        at = SHAPES[shape]
        return self.mission(
            SCRIPTS, field=tmx(
                rows, point("spawn", "start", *at(1, 2)), point("event", "inWall", *at(2, 5), sprite="cat"),
                point("event", "tom", *at(6, 9), script="talk", sprite="cat"),
                point("door", "", *at(4, 10), map="room"),
                point("event", "mat", *at(1, 9), script="touched", trigger="touch", range=1, sprite="cat"),
                shape=shape), room=tmx(ROOM))

    def test_a_player_goes_round_walls_sets_off_events_and_takes_doors(self):
        for shape in SHAPES:
            with self.subTest(shape):
                self.assertEqual(self.local_bot(self.field(shape, FIELD), WALK),
                                 "Hello\ntouched from 1\nroom\n")

    def test_a_wall_without_a_gap_stops_both_the_player_and_the_checker(self):
        for shape in SHAPES:
            with self.subTest(shape):
                mission = self.field(shape, [row.replace("#..", "###") for row in FIELD])
                self.assertEqual(self.local_bot(mission, WALK), "barred\n")
                self.assertEqual(sum("cannot be reached" in each for each in self.findings(mission)), 3)


class AsPeopleSaveThem(AuthorTest):
    FILES = {
        "mission.json": '{\n "title": "Café",\n "start": "小 屋"\n}\n',
        "main.lua": 'exec("my scripts\\\\你好.lua")\n',
        "my scripts/你好.lua":
        "-- Café\nfunction scripts.talk(self, player)\n  player:say(self, [[Two\nlines]])\nend\n",
        "locale/fr.po": 'msgid "Two\\nlines"\nmsgstr "Deux lignes"\n\nmsgid "Café"\nmsgstr "Café"\n',
        "maps/小 屋.tmx": tmx(ROOM, thing("Event", "tom", 1, 1, Script="talk", Trigger="SEARCH", Range="2")),
        "password.txt": "sésame ouvre \t\n",
    }

    def test_a_byte_order_mark_and_any_line_ending_change_nothing(self):
        for ending in ("\r\n", "\r"):
            with self.subTest(ending):
                for name, text in self.FILES.items():
                    self.write(f"我的 mission/{name}", "").write_bytes(
                        ("\ufeff" + text.replace("\n", ending)).encode())
                mission = self.folder / "我的 mission"
                self.assertEqual(self.findings(mission), [])
                password = ("--password-file", mission / "password.txt")
                self.assertEqual(
                    self.serve(mission, *password, "--save", self.folder / f"{len(ending)}.db").bot(
                        '''
                    assert(not join("Eve", { password = "wrong" }))
                    assert(join("Bob", { password = "sésame ouvre" }))
                    local ann = assert(join("Ann", { language = "fr" }))
                    assert(ann:walkTo("tom"))
                    ann:interact()
                    print(ann:dialogue().text)''', options=password), "Deux lignes\n")
