"""What has been explored is shared, saved, and follows edits to its map."""

from author_support import thing, tmx
from edit_support import EditTest

SEEN = '''
local function seen(bot, map, x, y)
  wait(0.6)
  local place = bot:panel("explored")[map]
  x, y = (x - place.x) // 4, (y - place.y) // 4
  return tonumber(place.patches[x // 8 .. "," .. y // 8] or "0", 16) >> y % 8 * 8 + x % 8 & 1 == 1
end
local function strip(bot, map, left, y)
  local found = ""
  for x = left, left + 90, 10 do found = found .. (seen(bot, map, x, y) and "#" or ".") end
  return found
end
'''


def road(left=0, top=0, start=1):
    rows = ["#" * 100, "#" + "." * 98 + "#", "#" * 100]
    return tmx(["." * (100 + left)] * top + ["." * left + row for row in rows],
               thing("spawn", "start", left + start, top + 1))


class Exploring(EditTest):
    def setUp(self):
        super().setUp()
        self.edit(road=road(), inn=road())
        self.play(SEEN + '''wait(1) console("warp Ann road 70.5 1.5")
                            same(strip(bob, "road", 1, 1), "##....###.")
                            same(#bob:panel("places"), 1)''')

    def test_a_newcomer_has_it_after_the_map_is_resized_and_after_its_start_is_moved(self):
        self.edit(road=road(23, 40), inn=road())
        self.play(SEEN + 'same(strip(assert(join("Cy")), "road", 24, 41), "##....###.")', players="")
        self.edit(road=road(23, 40, start=70), inn=road())
        self.play(SEEN + 'same(strip(assert(join("Dee")), "road", 24, 41), "##....###.")', players="")

    def test_it_follows_a_rename_and_outlasts_the_absence_of_its_map(self):
        self.edit(inn=road())
        self.play('wait(1) same(#ann:panel("places") .. ann:panel("places")[1].map, "1inn")')
        self.edit('function onMigrate() renameMap("road", "lane") end', 1, inn=road(), lane=road())
        self.play(SEEN + 'same(strip(ann, "lane", 1, 1), "##....###.")')
