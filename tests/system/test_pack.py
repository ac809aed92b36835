import json
import shutil
import stat
import struct
import zipfile

from author_support import ROOM, AuthorTest, tmx

GREETING = 'print(join("Ann"):me().map, console("eval return greeting"))'


class Pack(AuthorTest):
    def vale(self, greeting="hello"):
        """A mission with one mod beside it, one far away, and one inside it."""
        self.write("work/vale/mission.json", json.dumps(
            {"start": "room", "id": "vale", "requires": ["near", "../../far/away", "./mods/inner"]}))
        self.write("work/vale/maps/room.tmx", tmx(ROOM))
        self.write("work/vale/main.lua", f'greeting = "{greeting}" .. near .. away .. inner')
        for folder in ("work/near", "far/away", "work/vale/mods/inner"):
            name = folder.split("/")[-1]
            self.write(f"{folder}/main.lua", f'{name} = " {name}"')
        return self.folder / "work/vale"

    def pack(self, mission, name="vale.zip"):
        done = self.command("pack", mission, self.folder / name)
        self.assertEqual(done.code, 0, done.output + done.log)
        return self.folder / name

    def zipped(self, entries, name="made.zip"):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for entry, text in entries:
                archive.writestr(entry, text)
        return self.folder / name

    def small(self, prefix):
        return [(prefix + "mission.json", '{"start": "room"}'), (prefix + "maps/room.tmx", tmx(ROOM))]

    def refusal(self, pack):
        done = self.command("check", pack)
        self.assertEqual(done.code, 1)
        self.assertEqual(list(self.home.glob("**/packs/*")), [])
        return done.log

    def test_a_pack_plays_with_its_mods_where_none_of_them_is_installed(self):
        pack = self.pack(self.vale())
        shutil.rmtree(self.folder / "work")
        shutil.rmtree(self.folder / "far")
        self.assertIn("hello near away inner", self.local_bot(pack, GREETING))
        self.assertEqual(self.serve(pack).bot('print(join("Bo"):me().map)', home=self.folder / "guest"), "room\n")

    def test_saves_and_passwords_are_left_out_and_named(self):
        mission = self.vale()
        private = ["world.db", "password.txt", "export.json", "maps/export.json"]
        for name in private + ["README.md", ".git/config"]:
            self.write(mission / name, '{"secret": 1}')
        done = self.command("pack", mission, self.folder / "vale.zip")
        for name in private:
            self.assertIn(f"does not use it: vale/{name}\n", done.output)
        self.assertEqual(sorted(zipfile.ZipFile(self.folder / "vale.zip").namelist()), [
            "away/main.lua", "near/main.lua", "vale/README.md", "vale/main.lua", "vale/maps/room.tmx",
            "vale/mission.json", "vale/mods/inner/main.lua"])

    def test_the_same_mission_gives_the_same_file(self):
        mission = self.vale()
        self.assertEqual(self.pack(mission, "a.zip").read_bytes(), self.pack(mission, "b.zip").read_bytes())

    def test_a_mission_with_an_error_leaves_the_older_pack_alone(self):
        before = self.pack(self.vale()).read_bytes()
        self.write("work/vale/main.lua", "this is not Lua")
        done = self.command("pack", self.folder / "work/vale", self.folder / "vale.zip")
        self.assertEqual((done.code, (self.folder / "vale.zip").read_bytes()), (1, before))
        self.assertIn("main.lua:1", done.output)

    def test_a_tileset_outside_the_mission_is_named(self):
        mission = self.vale()
        self.write("work/tiles.tsx", '<tileset name="t" tilewidth="16" tileheight="16" tilecount="0" columns="0"/>')
        room = mission / "maps/room.tmx"
        tileset = '<tileset firstgid="900" source="../../tiles.tsx"/>'
        room.write_text(room.read_text().replace("<layer", tileset + "<layer", 1))
        done = self.command("pack", mission, self.folder / "vale.zip")
        self.assertEqual(done.code, 1)
        self.assertIn("tiles.tsx, which is outside it", done.log)

    def test_a_save_follows_its_pack_through_an_update_a_cleared_cache_and_installing(self):
        pack, save = self.pack(self.vale()), self.folder / "world.db"
        self.local_bot(pack, 'join("Ann")', options=("--save", save))

        def greeting():
            server = self.start("wayfare-server", "run", "--save", save, "--port", "0", "--bind", "127.0.0.1")
            server.type("eval return greeting")
            word = server.expect(r"(\w+) near away").group(1)
            self.assertEqual(server.stop(), 0)
            return word

        self.pack(self.vale("welcome"))
        self.assertEqual(greeting(), "welcome")
        shutil.rmtree(next(self.home.glob("**/packs")))
        (self.home / "missions").mkdir()
        pack.rename(self.home / "missions/vale.zip")
        self.assertEqual(greeting(), "welcome")
        self.assertIn("welcome near", self.local_bot("vale", GREETING))

    def test_a_folder_zipped_by_another_program_opens(self):
        windows = [(name.replace("/", "\\"), text) for name, text in self.small("山谷/")]
        mac = [("vale/", ""), ("__MACOSX/vale/._mission.json", "x"), ("vale/.DS_Store", "x")] + self.small("vale/")
        for number, entries in enumerate([self.small(""), self.small("./"), windows, mac]):
            self.assertEqual(self.findings(self.zipped(entries, f"{number}.ZIP")), [])

    def test_no_entry_leaves_its_folder(self):
        for name in ["../out.lua", "a/../../out.lua", "a\\..\\..\\out.lua", f"{self.folder}/out.lua", "C:out.lua"]:
            self.assertIn("leads out of its folder", self.refusal(self.zipped(self.small("vale/") + [(name, "")])))
        link = zipfile.ZipInfo("vale/main.lua")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        self.assertIn("vale/main.lua is a link", self.refusal(self.zipped(self.small("vale/") + [(link, "../x")])))
        self.assertIn("is there twice", self.refusal(self.zipped(self.small("vale/") + self.small("vale//"))))
        self.assertEqual(list(self.folder.glob("**/out.lua")), [])

    def test_a_pack_past_a_limit_or_lying_about_its_size_is_refused(self):
        many = self.zipped([(f"vale/{number}", "") for number in range(20001)])
        self.assertIn("limit of 20000 files", self.refusal(many))
        for stated, cause in [(2 ** 29 + 1, "limit of 512 MiB"), (10, "vale/big.lua: it is damaged")]:
            pack = self.zipped([("vale/big.lua", " " * 100000)])
            data = bytearray(pack.read_bytes())
            struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, stated)
            pack.write_bytes(data)
            self.assertIn(cause, self.refusal(pack))

    def test_a_file_that_is_no_pack_says_so(self):
        self.assertIn("not a zip file", self.refusal(self.write("letter.zip", "Dear Zoe")))
        self.assertIn("holds no mission", self.refusal(self.zipped([("photos/cat.png", "")])))
        self.assertIn("is a pack", self.command("extract", self.pack(self.vale())).log)
