from author_support import TILESET, AuthorTest, properties, thing

# Digits are the stream: 1 runs east, 2 is a torrent to the west, and = is a bridge over the stream.
# The letters are a ring of deep water, one cell wide, that runs clockwise.
RIVER = ["################",
         "#.111111=1111.##",
         "#.222222222222.#",
         "#..............#",
         "#..eees........#",
         "#..n##s........#",
         "#..nwww........#",
         "################"]

TOOLS = """
local function x(bot) return math.floor(bot:me().x) end
local function put(bot, atX, atY)
  console(('eval world:player("%s"):place(%s, %s)'):format(bot.name, atX, atY))
end
local function where(name)
  return console(('eval return ("%%d,%%d"):format(cellOf("%s"))'):format(name))
end
"""

CELL_OF = """
function cellOf(name)
  local x, y = world:object("river", name):position()
  return x // 1, y // 1
end
"""


def river(*things, stream="e"):
    def layer(name, marks, **values):
        cells = ",".join("1" if cell in marks else "0" for row in RIVER for cell in row)
        return (f'<layer name="{name}" width="16" height="8">{properties(values)}'
                f'<data encoding="csv">{cells}</data></layer>')
    return "\n".join([
        '<map orientation="orthogonal" tilewidth="16" tileheight="16" width="16" height="8">', TILESET,
        layer("stream", "1=", current=stream), layer("torrent", "2", current="W 7"),
        layer("bridge", "=", ground="wood"),
        *(layer(f"ring {way}", way, ground="water", current=f"{way} 3") for way in "eswn"),
        layer("collision", "#eswn"), "<objectgroup>", thing("spawn", "start", 1, 3), *things,
        "</objectgroup></map>"])


class Currents(AuthorTest):
    def play(self, script, *things, main="", options=()):
        mission = self.mission(CELL_OF + main, river=river(*things))
        return self.local_bot(mission, TOOLS + script, options=options).split()

    def test_a_stream_carries_an_idle_player_as_far_as_a_bridge_and_not_a_friend_on_the_bank(self):
        self.assertEqual(self.play("""
            local ann, bo = join("Ann"), join("Bo")
            put(ann, 2.5, 1.5)
            wait(1)
            print(x(ann))
            wait(4)
            print(x(ann), x(bo))"""), ["4", "8", "1"])

    def test_a_stream_can_be_waded_and_a_torrent_cannot_and_both_are_predicted_under_lag(self):
        self.assertEqual(self.play("""
            local ann, bo = join("Ann"), join("Bo")
            put(ann, 13.5, 1.5)
            put(bo, 1.5, 2.5)
            wait(1)
            ann:link() bo:link()
            ann:hold("w") bo:hold("e")
            wait(7)
            print(x(ann), x(bo) <= 2, ann:link().corrections, bo:link().corrections)""",
                                   options=("--lag", "200")), ["1", "true", "0", "0"])

    def test_a_player_in_a_scene_stays_put(self):
        main = 'function scripts.reed(_, player) player:say(nil, "Hush") return false end'
        seen = self.play("""
            local ann = join("Ann")
            put(ann, 2.5, 1.5)
            wait(2)
            print(ann:dialogue().text, x(ann))
            ann:answer()
            wait(4)
            print(x(ann))""", thing("event", "reed", 3, 1, script="reed", trigger="touch"), main=main)
        self.assertEqual(seen, ["Hush", "3", "8"])

    def test_monsters_are_carried_unless_they_fly_and_a_long_walk_still_ends(self):
        main = """
            defineMonster("wader", { sprite = "toad", sight = 0, roam = 0 })
            defineMonster("flier", { like = "wader", flies = true })
            function wade() world.vars.arrived = world:object("river", "wader"):walkTo(14.5, 2.5) end"""
        things = (thing("event", "wader", 12, 2, monster="wader"),
                  thing("event", "flier", 11, 2, monster="flier"),
                  thing("event", "post", 10, 2, sprite="props/sign"))
        self.assertEqual(self.play("""
            join("Ann")
            wait(4)
            print(where("wader"), where("flier"), where("post"))
            console("eval startTask(wade)")
            wait(8)
            print(console("eval return world.vars.arrived"))""", *things, main=main),
                         ["1,2", "11,2", "10,2", "true"])

    def test_what_floats_goes_round_a_ring_of_deep_water_and_is_home_after_a_restart(self):
        seen = self.play("""
            join("Ann")
            for _ = 1, 80 do wait(0.1) print(where("cork")) end
            wait(1)
            restart()
            print(where("cork"))""", thing("event", "cork", 3, 4, floats="true", sprite="props/bag"))
        ring = "3,4 4,4 5,4 6,4 6,5 6,6 5,6 4,6 3,6 3,5".split()
        visited = [cell for cell, before in zip(seen[:-1], ["", *seen]) if cell != before]
        self.assertEqual(visited[visited.index("3,4"):][:11], [*ring, "3,4"])
        self.assertEqual(seen[-1], "3,4")

    def test_a_changed_tile_stops_the_current(self):
        self.assertEqual(self.play("""
            local ann = join("Ann")
            console('eval world:map("river"):setTile("stream", 4, 1, 0)')
            put(ann, 2.5, 1.5)
            wait(3)
            print(x(ann), console('eval return world:map("river"):currentAt(5, 2) < -6.9'))"""),
                         ["4", "true"])

    def test_check_names_a_current_that_cannot_be_read_and_a_cork_on_dry_land(self):
        self.assertEqual(self.findings(self.mission("", river=river())), [])
        for stream, words in (("east", "must begin with n, ne"), ("e fast", "from 0 to 20"),
                              ("e 99", "from 0 to 20"), ("e nan", "from 0 to 20")):
            self.assertIn(words, " ".join(self.findings(self.mission("", river=river(stream=stream)))))
        cork = thing("event", "cork", 3, 3, floats="true", sprite="props/bag")
        self.assertIn("it `floats`, but", " ".join(self.findings(self.mission("", river=river(cork)))))
