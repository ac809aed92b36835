"""A server that cannot start says why in one line, and makes no save."""

from support import SCENARIOS, SystemTest

MAP = (SCENARIOS / "theatre/maps/hall.tmx").read_text()


class BadStarts(SystemTest):
    def assert_refused(self, code, cause, *arguments):
        server = self.start("wayfare-server", "run", "--bind", "127.0.0.1", "--port", 0, *arguments)
        self.assertEqual(server.wait(), code)
        self.assertRegex(server.log, f"\\Aerror: .*{cause}.*\n\\Z")
        self.assertEqual(list(self.home.glob("saves/*")), [])

    def mission(self, name, files=()):
        for path, text in {"mission.json": '{"start": "hall"}', "maps/hall.tmx": MAP, **dict(files)}.items():
            self.write(f"{name}/{path}", text)
        return self.folder / name

    def test_options_out_of_range_are_wrong_usage(self):
        self.assert_refused(2, "--port must be", "--port", 70000)
        self.assert_refused(2, "--max-players must be", "--max-players", 0)
        self.assert_refused(2, "--public-address", "--public-address", "a:b:c")

    def test_wrong_usage_points_to_the_verbs_own_help(self):
        self.assert_refused(2, r"\(see wayfare-server run --help\)", "--prot")
        self.assertIn("wayfare-server run [OPTION", self.start("wayfare-server", "run", "--help").succeed())

    def test_an_empty_password_file_does_not_open_the_server_to_all(self):
        self.assert_refused(1, "first line must be a password", "--password-file", self.write("password", "\n"))

    def test_what_is_not_a_mission_is_named(self):
        self.assert_refused(1, "notes.txt is not a mission's folder", self.write("notes.txt", "hello"))
        self.assert_refused(1, "mission.json:1: expected an object", self.mission("list", {"mission.json": "[]"}))
        self.assert_refused(1, 'are both the map "hall"', self.mission("twice", {"maps/hall.tmj": "{}"}))

    def test_a_wrong_definition_names_the_line_of_the_mission(self):
        wrong = {"main.lua": '\ndefineItem("hat", { slot = "hed" })'}
        self.assert_refused(1, "hats/main.lua:2: .*hed", self.mission("hats", wrong))

    def test_a_save_whose_mission_is_gone_names_both_and_is_kept(self):
        mission, save = self.mission("gone"), self.folder / "world.db"
        self.assertEqual(self.serve(mission, "--save", save).stop(), 0)
        mission.rename(self.folder / "elsewhere")
        before = save.stat().st_size
        self.assert_refused(1, "cannot load the mission of .*world.db.*gone", "--save", save)
        self.assertEqual(save.stat().st_size, before)
