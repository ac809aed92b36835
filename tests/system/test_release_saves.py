"""The second promise: a game that the first release saved at any step opens whole, and plays on to the ending."""

import base64
import json
import re
import shutil
import signal
import sqlite3
import zlib
from array import array
from contextlib import closing

from release_support import KEPT, ReleaseTest
from support import ROOT

CAMPAIGN = ROOT / "missions/lanterns"
KEEP_EVERY_STEP = """
local band, walkthrough = require("support.band").new(), require "support.walkthrough"
band:add("Ann", { role = "warrior" })
assert(join("Zoë", { role = "mystic" })):leave()

local function keep(step)
  console("save")
  for _, suffix in ipairs { ".db", ".db-wal" } do
    local from <close> = assert(io.open(arg[1] .. "/playing" .. suffix, "rb"))
    local to <close> = assert(io.open(arg[1] .. "/" .. step .. suffix, "wb"))
    to:write(from:read("a"))
  end
  print("kept", step)
end

while band:step("dinner") ~= "done" do
  keep(band:step("dinner"))
  band:pursue("dinner")
end
walkthrough.begin(band)
while band:step("road") ~= "done" do
  keep(band:step("road"))
  walkthrough.playStep(band, { vote = 2, sideQuests = true })
end
keep("done")
"""
# The one step that passes within a cutscene, `bowl`, is among the things that are left going, below.
STEPS = """ask serve report guide elder arm pass raid gate woodcutter lamps founder door grotto plates lever bridge
    bells guardian lion letter hermit beacons keeper dragon choice home done""".split()
TOOLS_FROM = {"mourners_lantern": "founder", "hand_bell": "guardian", "swallow_kite": "beacons"}
LOOK_AROUND = """
local talk, ann = require "support.talk", assert(join("Ann"))
local entry, me = talk.entry(ann, "road") or talk.entry(ann, "dinner"), ann:me()
assert(not me.held and not ann:solid(me.x, me.y), "she cannot move")
assert(entry.target or entry.step == "done", "the journal points nowhere")
print(entry.step, console("eval world.vars.bellHallOpen == true"))
"""
PLAY_ON = """
local band, walkthrough = require("support.band").new(), require "support.walkthrough"
band:add("Ann")
walkthrough.play(band, { vote = 2, epilogue = "They dug one well" })
"""
ERRAND_REPORTED = """
local ann = assert(join("Ann"))
console('eval world.vars["base.quest.dinner"] = "report"')
assert(ann:walkTo("innkeeper"))
ann:interact()
ann:answer()
assert(ann:dialogue().text:find("one more bowl"))
"""
BOWL_GIVEN = """
local ann, bob = assert(join("Ann")), assert(join("Bob"))
ann:drop()
bob:drop()
ann = assert(join("Ann"))
for _ = 1, 30 do
  wait(1)
  if ann:dialogue() then ann:answer(ann:dialogue().choices[1] and 1) end
end
print(ann:panel("journal")[1].step, ann:me().items.supper)
"""
FOUNDER_RISEN = """
assert(join("Ann"))
console('eval world.vars["base.quest.road"] = "founder"')
console('eval world:player("Ann"):addCompanion("xiaoman")')
wait(1)
"""
TOMB_OPENS = """
local ann = assert(join("Ann"))
console("warp Ann marsh 42.5 8.5")
assert(ann:walkTo("tomb_slab"))
ann:interact()
while ann:me().held do
  if ann:dialogue() then ann:answer() else wait(0.2) end
end
assert(ann:walkTo(42.5, 7.5))
print(ann:me().items.mourners_lantern, ann:me().map)
"""
FAVOURS_DONE = """
assert(join("Zoë")):leave()
assert(join("Ann"))
console('eval quest("hens"):start() quest("hens"):advance("catch") quest("hens"):advance("return")')
console('eval quest("kite"):start() quest("kite"):advance("find") quest("kite"):advance("return")')
wait(1)
"""
FAVOURS_PAID = """
for _, name in ipairs { "Ann", "Zoë" } do
  local items = assert(join(name)):me().items
  print(items.hen_call, items.kite_tail, items.flute, items.chais_notches)
end
"""
LION_AWAKE = """
assert(join("Ann"))
console('eval world.vars["base.quest.road"], world.vars.shrineGateOpen = "lion", true')
console('eval world:object("shrine", "statue"):setState("hidden") world:object("shrine", "lion"):setState("normal")')
wait(1)
"""
LION_CRACKS = """
local ann = assert(join("Ann"))
console("warp Ann shrine 26.5 32.5")
for _ = 1, 2 do
  wait(0.6)
  print(console('eval world:object("shrine", "lion"):stacks("granite")'))
  ann:use("hand_bell")
end
"""
VOTED = """
local ann = assert(join("Ann"))
console('eval world.vars["base.quest.dinner"], world.vars["base.quest.road"] = "done", "choice"')
console('eval world:player("Ann"):warp("summit") startScene("theChoice", world:player("Ann"), { party = "all" })')
for _ = 1, 40 do
  wait(1)
  if ann:dialogue() then ann:answer(ann:dialogue().choices[1] and %d) end
end
assert(ann:panel("journal")[1].step == "home")
"""
VALLEY_CHANGED = """
local endings, talk = require "support.endings", require "support.talk"
local ann = assert(join("Ann"))
wait(1)
print(ann:me().held, endings.riverRuns(), endings.isShown("summit", "hot_chain"))
talk.enter(ann, "inn")
talk.to(ann, "innkeeper")
wait(1)
for _, entity in ipairs(ann:entities()) do assert(entity.sprite ~= "xiaoman", "she never joined this party") end
print(talk.step(ann, "road"))
"""
BEACON_LIT = """
local ann = assert(join("Ann"))
console('eval startScene("beacon", world:player("Ann"), { object = world:object("cliffs", "west_beacon") })')
wait(4)
"""
BEACON_BURNS_OUT = """
for _, seconds in ipairs { 7, 2 } do
  wait(seconds)
  print(console("eval world.vars.west_beacon"))
end
"""
PAST_THE_HERMIT = """console('eval world.vars["base.quest.road"] = "beacons"')"""
KITE_HELD = 'print(assert(join("Ann")):me().items.swallow_kite, console(\'eval quest("road"):step()\'))'
BRIDGE = """
local ann = assert(join("Ann"))
console("warp Ann cave 34.5 21.5")
wait(1)
for y = 15, 20 do assert(not ann:solid(34.5, y + 0.5) and not ann:solid(35.5, y + 0.5)) end
print(console('eval world:map("cave"):tile("bridge", 34, 15), world:map("cave"):tile("bridge", 35, 20)'))
"""


def renumbered(tmx, by):
    """As Tiled saves a map once tiles have been added before all the others."""
    def shift_cells(data):
        gids = array("I", zlib.decompress(base64.b64decode(data[0])))
        return base64.b64encode(zlib.compress(array("I", (gid and gid + by for gid in gids)))).decode()
    tmx = re.sub(r'(?<=compression="zlib">)[^<]*', shift_cells, tmx)
    return re.sub(r'(?<=gid=")\d+', lambda gid: str(int(gid[0]) + by), tmx)


def progress(export):
    """What players have and have done. Left out is what changes as soon as time passes: health, buffs, plates, and
    where things have strolled or been pushed. So is what a migration rewrites: the form of a shrine's spot and of a
    tile, a beacon's time, the return of a monster, and the lion's statue."""
    passing = re.compile(r"^base\.(shrine|buffs|hp|mp)|plate|_beacon$|^place$|^tile |^vanished")

    def lasting(table):
        return {tuple(sorted(row.items())) for row in export.get(table, ())
                if not passing.search(row["name"]) and row.get("object") != "statue"}
    return ({tuple(row[field] for field in ("name", "owner", "map", "x", "y")) for row in export["characters"]}
            | lasting("items") | lasting("variables") | lasting("states"))


class ReleasedSave(ReleaseTest):
    def assert_holds(self, export, released):
        """Later formats may add tables, rows and columns."""
        for table in ("characters", "items", "variables", "states"):
            self.assertTrue(released[table])
            lost = [row for row in released[table] if not any(row.items() <= now.items() for now in export[table])]
            self.assertEqual(lost, [], table)
        self.assertLessEqual(released["meta"].items(), export["meta"].items())

    def assert_the_bridge_outlasts_a_renumbering(self, *saves):
        edited = shutil.copytree(CAMPAIGN, self.missions / "edited")
        cave = edited / "maps/cave.tmx"
        cave.write_text(renumbered(cave.read_text(encoding="utf-8"), 100), encoding="utf-8")
        for original in saves:
            save = shutil.copy(original, self.folder / f"bridge-{original.name}")
            for campaign, planks in ((CAMPAIGN, "1\t2\n"), (edited, "101\t102\n")):
                self.assertNotIn(save.name, self.today("wayfare-server", "check", campaign, "--save", save))
                self.assertEqual(self.today("wayfare-bot", "--local", campaign, "--save", save,
                                            self.write("bridge.lua", BRIDGE)), planks)

    def assert_it_migrates_whole(self, step, save, released):
        shown = self.today("wayfare-bot", "--local", CAMPAIGN, "--save", save, self.write("look.lua", LOOK_AROUND),
                           modules=CAMPAIGN / "tests")
        migrated = json.loads(self.today("wayfare-server", "save", "export", save))
        self.assertEqual(progress(released) - progress(migrated), set())
        tools = [tool for tool, since in TOOLS_FROM.items() if STEPS.index(step) >= STEPS.index(since)]
        self.assertEqual(shown.split(), [step, str("hand_bell" in tools).lower()])
        self.assertEqual({row["name"]: row["count"] for row in migrated.get("items", ())
                          if row["name"] in TOOLS_FROM}, dict.fromkeys(tools, 1))

    def test_one_from_any_step_opens_whole_and_plays_on(self):
        played = self.released("wayfare-bot", "--local", "lanterns", "--seed", 1, "--save", self.folder / "playing.db",
                               self.write("keep.lua", KEEP_EVERY_STEP), self.folder,
                               modules=KEPT / "missions/lanterns/tests")
        self.assertEqual(list(dict.fromkeys(re.findall(r"^kept\t(\w+)", played, re.M))), STEPS)
        exports = {step: self.released("wayfare-server", "save", "export", self.folder / f"{step}.db")
                   for step in STEPS}

        halfway, imported = self.folder / "halfway.db", self.folder / "imported.db"
        with closing(sqlite3.connect(self.folder / "bells.db")) as kept, closing(sqlite3.connect(halfway)) as copy:
            kept.backup(copy)
        self.today("wayfare-server", "save", "import", imported, self.write("halfway.json", exports["bells"]))
        for save in (halfway, imported):
            with self.subTest(save.name):
                self.assert_holds(json.loads(self.today("wayfare-server", "save", "export", save)),
                                  json.loads(exports["bells"]))
        self.assert_the_bridge_outlasts_a_renumbering(halfway, imported)

        for step in STEPS:
            with self.subTest(step):
                self.assert_it_migrates_whole(step, self.folder / f"{step}.db", json.loads(exports[step]))

        for campaign, save in ((self.missions / "lanterns", halfway), (CAMPAIGN, self.folder / "lion.db")):
            with self.subTest(f"{save.name} plays on in {campaign}"):
                self.today("wayfare-bot", "--local", campaign, "--seed", 1, "--save", save,
                           self.write("on.lua", PLAY_ON), modules=campaign / "tests")

    def test_one_that_crashed_opens_with_all_that_is_in_its_log(self):
        save = self.folder / "crashed.db"
        server = self.start(KEPT / "build/bin/wayfare-server", "run", self.missions / "vale", "--save", save,
                            "--bind", "127.0.0.1", "--port", 0)
        server.type("set bridge built\nsave")
        server.expect("saved to")
        server.stop(signal.SIGKILL)
        self.assertNotIn(b"built", save.read_bytes())
        shown = self.today("wayfare-bot", "--local", self.missions / "vale", "--save", save,
                           self.write("look.lua", 'print(console("eval world.vars.bridge"))'))
        self.assertIn("built", shown)

    def test_what_it_left_going_goes_on_in_the_campaign_of_today(self):
        for name, before, after, printed in (("bowl", ERRAND_REPORTED, BOWL_GIVEN, ["guide", "1"]),
                                             ("tomb", FOUNDER_RISEN, TOMB_OPENS, ["1", "tomb"]),
                                             ("kite", PAST_THE_HERMIT, KITE_HELD, ["1", "beacons"]),
                                             ("favours", FAVOURS_DONE, FAVOURS_PAID, ["1", "1", "1", "nil"] * 2),
                                             ("lion", LION_AWAKE, LION_CRACKS, ["1", "0"]),
                                             ("free", VOTED % 1, VALLEY_CHANGED, ["false", "false", "false", "done"]),
                                             ("lit", VOTED % 2, VALLEY_CHANGED, ["false", "true", "true", "done"]),
                                             ("beacon", BEACON_LIT, BEACON_BURNS_OUT, ["true", "nil"])):
            with self.subTest(name):
                save = self.folder / f"{name}.db"
                self.released("wayfare-bot", "--local", "lanterns", "--save", save, self.write("before.lua", before))
                played = self.today("wayfare-bot", "--local", CAMPAIGN, "--save", save,
                                    self.write("after.lua", after), modules=CAMPAIGN / "tests")
                self.assertEqual(played.split(), printed)

    def test_its_admins_and_bans_open_whole_and_one_command_confirms_the_admins(self):
        save, vale = self.folder / "rights.db", self.missions / "vale"
        self.released("wayfare-bot", "--local", vale, "--save", save, self.write("grant.lua", """
            console("admin " .. ("a"):rep(64)) console("admin " .. ("b"):rep(64) .. " read-only")
            console("ban " .. ("c"):rep(64))"""))
        rows = json.loads(self.released("wayfare-server", "save", "export", save))["access"]
        self.assertEqual([row["rights"] for row in rows], ["admin", "reader", "banned"])
        listing = self.write("list.lua", 'print(console("admin --json")) console("confirm --all")')
        for confirmed in ("no", "yes"):
            admins = json.loads(self.today("wayfare-bot", "--local", vale, "--save", save, listing))
            self.assertEqual([admin["confirmed"] for admin in admins], [confirmed] * 2)
        kept = json.loads(self.today("wayfare-server", "save", "export", save))["access"]
        self.assertEqual([{field: row[field] for field in rows[0]} for row in kept], rows)
