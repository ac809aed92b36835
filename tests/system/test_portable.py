"""What `check` and `pack` say on Linux about Windows."""

from author_support import AuthorTest


class Portable(AuthorTest):
    def test_names_that_windows_cannot_hold_are_reported(self):
        mission = self.mission()
        for name in ("notes/aux.txt", "notes/why?.txt", "notes/a.txt", "Notes/b.txt", "notes/Б.txt", "notes/б.txt"):
            self.write(f"m/{name}", "")
        found = self.findings(mission)
        expected = ["aux.txt:0: warning: Windows cannot have this file, as it keeps that name for a device",
                    "why?.txt:0: warning: Windows cannot have this file", "Windows takes this for Notes,",
                    "б.txt:0: warning: Windows takes this for notes/Б.txt"]
        self.assertEqual(len(found), len(expected), found)
        for words in expected:
            self.assertTrue(any(words in finding for finding in found), (words, found))

    def test_a_game_for_windows_needs_the_engine(self):
        done = self.command("pack", self.mission(), self.folder / "Vale.zip", "--windows")
        self.assertEqual(done.code, 1)
        self.assertIn("give its folder as --engine", done.log)
        self.assertFalse((self.folder / "Vale.zip").exists())
