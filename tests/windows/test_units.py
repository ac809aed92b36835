"""The unit tests. Check cannot fork on Windows, so each gets a process from here."""

import os
import re
import shutil
import unittest

from support import ROOT
from wine import BUILD, GAME, TOP, in_parallel

# Each is a program, or one of its tests.
LINUX_ONLY = {
    "db_faults": "it forks",
    "db_mishaps": "it deletes and replaces open files, which Windows refuses",
    "a_save_has_one_writer_under_any_name_and_any_number_of_readers": "Wine 8 cannot make a link",
    "no_path_leaves_the_stack_and_no_script_is_offered": "Wine 8 cannot make a link",
}


class Units(unittest.TestCase):
    def test_each_passes(self):
        jobs = []
        for source in sorted((ROOT / "tests/unit").glob(os.environ.get("WAYFARE_ONLY", "*") + ".c")):
            if source.stem in LINUX_ONLY:
                continue
            program = shutil.copy(BUILD / "unit" / f"{source.stem}.exe", GAME)
            jobs += [(f"{source.stem}/{name}", ["wine", program], {"CK_RUN_CASE": name, "WINETEMP": f"Z:{TOP}"})
                     for name in re.findall(r"^START_TEST\((\w+)", source.read_text(), re.M) if name not in LINUX_ONLY]
        in_parallel(self, jobs)
