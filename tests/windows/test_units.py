"""The unit tests. Check cannot fork on Windows, so each gets a process from here."""

import os
import re
import shutil
import subprocess
import unittest

from support import ROOT, until
from window_support import Display
from wine import BUILD, GAME, QUIETLY, in_parallel, new_wine, stop_wine

FORKS, LINKS = "it forks", "Wine 8 cannot make a symbolic link"
MOVES = "it deletes or moves an open file, which Windows refuses"
LINUX_ONLY = {
    "a_key_a_save_and_its_backup_need_no_links_and_no_rights": "it filters Linux's system calls",
    "a_kill_at_each_write_of_a_saves_life_leaves_a_whole_save_or_none": FORKS,
    "a_kill_at_a_random_moment_loses_nothing_that_was_reported_written": FORKS,
    "a_save_has_one_writer_under_any_name_and_any_number_of_readers": LINKS,
    "no_path_leaves_the_stack_and_no_script_is_offered": LINKS,
    "whatever_befalls_a_file_in_play_the_game_is_saved_and_no_other_file_is_written_over": MOVES,
    "an_idle_server_puts_back_a_save_whose_folder_is_moved": MOVES,
    "closed_connections_are_sent_what_waits_for_them_only_within_a_limit_for_all": "it calls Linux's sockets",
    "an_ogg_gives_its_tone_twice_and_is_called_damaged_wherever_it_is_cut": "this libsndfile cannot write its sample",
}


class Units(unittest.TestCase):
    def setUp(self):
        """SDL's controllers need a desktop, which Wine keeps only while a program has a window on it."""
        display = Display()
        self.addCleanup(display.close)
        self.wine = {**new_wine(), "DISPLAY": display.name}
        self.addCleanup(subprocess.Popen(["wine", "notepad"], env={**os.environ, **self.wine}, **QUIETLY).wait)
        self.addCleanup(stop_wine, self.wine)
        until(lambda: display.xdotool("search", "--onlyvisible", "--class", "notepad"), "the desktop")

    def test_each_passes(self):
        jobs = []
        for source in sorted((ROOT / "tests/unit").glob(os.environ.get("WAYFARE_ONLY", "*") + ".c")):
            program = GAME / f"{source.stem}.exe"
            for name in re.findall(r"^START_TEST\((\w+)", source.read_text(), re.M):
                if name in LINUX_ONLY:
                    with self.subTest(f"{source.stem}/{name}"):
                        self.skipTest(LINUX_ONLY[name])
                    continue
                if not program.exists():
                    shutil.copy(BUILD / "unit" / program.name, program)
                jobs.append((f"{source.stem}/{name}", ["wine", program], {"CK_RUN_CASE": name, **self.wine}))
        in_parallel(self, jobs)
