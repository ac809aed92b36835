from author_support import TILESET, AuthorTest, properties, thing
from solve_support import QUEST

LAKE = ["##########",
        "#..~~~~..#",
        "#..~o~~..#",
        "#..~~~~..#",
        "##########"]

BOAT = """
function scripts.jetty(self, player)
  player:setGrounds("water")
  player:say(nil, "All aboard")
end
function scripts.shore(self, player) player:setGrounds() end
"""

STEER = """
local function cell(bot) return math.floor(bot:me().x) end
local function board(bot)
  bot:walkTo("jetty")
  bot:interact()
  bot:answer()
end
"""


def lake():
    """The water is kept clear of walkers by a layer of walls, and `o` is a rock in it."""
    def layer(name, marks, **values):
        cells = ",".join("1" if cell in marks else "0" for row in LAKE for cell in row)
        return (f'<layer name="{name}" width="10" height="5">{properties(values)}'
                f'<data encoding="csv">{cells}</data></layer>')
    return "\n".join([
        '<map orientation="orthogonal" tilewidth="16" tileheight="16" width="10" height="5">', TILESET,
        layer("lake", "~o", ground="water"), layer("rocks", "o", solid="true"), layer("collision", "#~"),
        "<objectgroup>", thing("spawn", "start", 1, 1), thing("event", "jetty", 2, 1, script="jetty"),
        thing("event", "shore", 7, 1, script="shore"), "</objectgroup></map>"])


class Grounds(AuthorTest):
    def play(self, script, *options):
        return self.local_bot(self.mission(BOAT, lake=lake()), STEER + script, options=options).split()

    def test_a_boat_keeps_to_the_water_that_stops_a_friend_and_is_predicted(self):
        self.assertEqual(self.play("""
            local ann, bo = join("Ann"), join("Bo")
            board(ann)
            for _, bot in ipairs { ann, bo } do bot:move("e", 3) print(cell(bot)) end
            ann:move("w", 3)
            print(cell(ann), ann:link().corrections)
            ann:walkTo(3.5, 2.5)
            ann:move("e", 1)
            print(cell(ann))
            ann:walkTo("shore")
            ann:interact()
            wait(0.2)
            print(cell(ann))"""), ["6", "2", "3", "0", "3", "7"])

    def test_a_boat_outlasts_a_restart(self):
        self.assertEqual(self.play("""
            local ann = join("Ann")
            board(ann)
            ann:walkTo(5.5, 3.5)
            wait(3)
            restart()
            ann = join("Ann")
            print(cell(ann))
            ann:move("e", 2)
            print(cell(ann))""", "--save", self.folder / "world.db"), ["5", "6"])

    def test_a_scene_that_is_rolled_back_gives_no_boat(self):
        self.assertEqual(self.play("""
            local ann = join("Ann")
            ann:walkTo("jetty")
            ann:interact()
            ann:leave()
            ann = join("Ann")
            ann:move("e", 2)
            print(cell(ann))"""), ["2"])

    def test_a_changed_tile_changes_the_way(self):
        self.assertEqual(self.play("""
            local ann = join("Ann")
            board(ann)
            ann:walkTo(3.5, 2.5)
            console('eval world:map("lake"):setTile("rocks", 4, 2, 0)')
            ann:move("e", 2)
            print(cell(ann), console('eval return world:map("lake"):groundAt(4, 2)'))"""), ["6", "water"])

    def test_a_misspelt_ground_is_an_error(self):
        said = self.play("""join("Ann") print(tryConsole('eval world:player("Ann"):setGrounds("watr")'))""")
        self.assertIn('unknown ground "watr" (did you mean "water"?)', " ".join(said))

    def test_check_knows_that_a_boat_reaches_the_far_shore_and_solve_claims_no_dead_end(self):
        far = lake()
        walking = BOAT.replace('player:setGrounds("water")', "").replace("player:setGrounds()", "")
        self.assertIn("shore", " ".join(self.findings(self.mission(walking, lake=far))))
        self.assertEqual(self.findings(self.mission(BOAT, lake=far)), [])
        quest = QUEST + 'function scripts.jetty(self, player) player:setGrounds("open", "water") end'
        far = far.replace('value="shore"', 'value="finish"')
        solved = self.command("solve", self.mission(quest, lake=far))
        self.assertEqual(solved.code, 0, solved.output + solved.log)
        self.assertIn("changes where a player can go", solved.output)
