"""What a host's home remembers of a save: its password, where it lies, and whose its characters are."""

import json
import shutil

from support import SCENARIOS, SystemTest

TEAHOUSE = SCENARIOS / "teahouse"


class RememberedWorlds(SystemTest):
    def setUp(self):
        super().setUp()
        self.save = self.folder / "ours.db"

    def host(self, *options, **how):
        return self.serve(TEAHOUSE, "--save", self.save, *options, **how)

    def console(self, server, *words):
        return self.start("wayfare-server", "console", server.address, *words).succeed().strip()

    def lets_in(self, server, password=None):
        options = ("--password-file", self.write("guess", password)) if password else ()
        guest = server.start_bot('assert(join("Al"))', options=options, home=self.folder / "al")
        if guest.wait():
            self.assertIn("password", guest.log)
        return guest.wait() == 0

    def test_a_password_from_the_console_outlives_a_restart_and_is_written_nowhere_else(self):
        recording = self.folder / "game.rec"
        server = self.host("--record", recording)
        self.assertEqual(self.console(server, "password"), "no password is set")
        server.type("password Zoë's ripe  quince")
        server.expect("a password is set")
        self.assertEqual([self.lets_in(server), self.lets_in(server, "Zoë's ripe  quince")], [False, True])
        self.assertEqual(server.stop(), 0)
        self.assertIn("password ***", server.log)
        for written in (server.log.encode(), server.output.encode(), recording.read_bytes(), self.save.read_bytes()):
            self.assertNotIn(b"quince", written)

        link = self.folder / "link.db"
        link.symlink_to(self.save)
        server = self.serve(TEAHOUSE, "--save", link)
        self.assertEqual([self.lets_in(server), self.lets_in(server, "Zoë's ripe  quince")], [False, True])
        self.assertEqual(self.console(server, "password", "none"), "no password is set")
        self.assertTrue(self.lets_in(server))
        server.stop()
        self.assertEqual(self.console(self.host(), "password", "--json"), '{"password":false}')

    def test_a_password_and_a_secret_follow_a_save_that_is_renamed_rescued_or_moved_with_its_home(self):
        def secret(server):
            return self.console(server, "invite").split("-")[1]

        def assert_follows():
            server = self.host()
            self.assertEqual((secret(server), self.lets_in(server), self.lets_in(server, "plum")), (first, False, True))
            return server

        server = self.host()
        self.console(server, "password", "plum")
        first = secret(server)
        server.stop()
        renamed = self.save.rename(self.folder / "renamed.db")
        successor = self.host()
        for words in (("password", "none"), ("invite", "new")):
            self.console(successor, *words)
        successor.stop()
        old, self.save = self.save, renamed
        server = assert_follows()

        shutil.copy(old, self.save)
        self.save = server.expect("now saved to (.*)\n")[1]
        server.stop()
        assert_follows().stop()

        old_home, self.home = self.home, self.folder / "new home"
        shutil.copytree(old_home / "worlds", self.home / "worlds")
        self.save = shutil.move(self.save, self.folder / "moved.db")
        assert_follows().stop()

        original, self.save = self.save, shutil.copy(self.save, self.folder / "trial.db")
        trial = self.host()
        self.console(trial, "password", "none")
        trial.stop()
        self.save = original
        assert_follows()

    def test_a_password_file_wins_and_is_not_remembered_and_another_home_knows_no_password(self):
        server = self.host()
        self.console(server, "password", "plum")
        server.stop()
        server = self.host("--password-file", self.write("password", "pear\n"))
        self.assertEqual([self.lets_in(server, "plum"), self.lets_in(server, "pear")], [False, True])
        server.stop()
        server = self.host()
        self.assertEqual([self.lets_in(server, "plum"), self.lets_in(server, "pear")], [True, False])
        server.stop()
        self.assertTrue(self.lets_in(self.host(home=self.folder / "other")))

    def test_a_password_that_is_too_long_changes_nothing_and_a_damaged_memory_opens_no_game(self):
        server = self.host()
        self.console(server, "password", "plum")
        server.type("password " + "x" * 257)
        server.expect("at most 256 bytes")
        self.assertTrue(self.lets_in(server, "plum"))
        server.stop()
        memory, = (self.home / "worlds").glob("*.json")
        memory.write_text(memory.read_text()[:-9])
        refused = self.start("wayfare-server", "run", "--save", self.save, "--bind", "127.0.0.1", "--port", 0)
        self.assertEqual(refused.wait(), 1)
        self.assertIn(f"{memory} is damaged", refused.log)

    def test_save_list_has_a_save_from_elsewhere_with_the_hosts_character_first(self):
        def listed():
            return json.loads(self.start("wayfare-server", "save", "list", "--json").succeed())
        server = self.host()
        server.bot('join("Zoe")')
        self.assertTrue(self.lets_in(server))
        server.stop()
        row, = listed()
        self.assertEqual([row[field] for field in ("name", "character", "characters")],
                         [str(self.save), "Zoe", ["Zoe", "Al"]])
        self.save.rename(self.folder / "moved.db")
        self.assertEqual(listed(), [])
