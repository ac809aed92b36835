"""Tiny missions for the solver, each with a mistake and a twin in which that is mended."""

import json
import shlex

from author_support import AuthorTest, thing, tmx

HALL = ["#########", "#.......#", "#.......#", "#.......#", "#.......#", "#########"]
# Two rooms, joined by the gap at 4, 2.
ROOMS = ["#########", "#...#...#", "#.......#", "#...#...#", "#...#...#", "#########"]
START = thing("spawn", "start", 1, 2)
QUEST = '''defineQuest("q", { title = "The ferry", main = true, steps = { { "go", "Cross" } } })
function onMissionLoaded() quest("q"):start() end
function scripts.finish() quest("q"):advance() end
'''
# Long enough that no search is cut short, however slow the machine.
SECONDS = 3000


def event(name, x, y, script=None, **values):
    return thing("event", name, x, y, **{"script": script or name, **values})


def hall(*things, rows=HALL, **values):
    return tmx(rows, START, *things, **values)


def rooms(*things, **values):
    """The quest is finished in the second room."""
    return hall(event("finish", 7, 4), *things, rows=ROOMS, **values)


def summary(report):
    findings = [(each["steps"], each["cause"]) for each in report["dead_ends"]]
    return json.dumps([report["limits"], report["errors"], findings])


class SolveTest(AuthorTest):
    patience = 600

    def start_solving(self, mission, *options):
        return self.start("wayfare-server", "solve", mission, "--json", "--seconds", SECONDS, *options)

    def solve(self, mission, *options):
        return self.report_of(self.start_solving(mission, *options))

    def report_of(self, done):
        """Gives the report, once its exit code has been held to its verdict."""
        code = done.process.wait(self.patience)
        self.assertTrue(done.output, done.log)
        report = json.loads(done.output)
        self.assertEqual(code, int(report["verdict"] in ("dead_end", "unfinishable")), done.log)
        return report

    def replay(self, command):
        program, *arguments = shlex.split(command)
        return self.start(program, *arguments).succeed()

    def assert_proved(self, mission, *options):
        report = self.solve(mission, *options)
        self.assertTrue(report["verdict"] == "proved" and not report["errors"], summary(report))
        return report

    def assert_stuck(self, mission, steps, cause, *options, verdict="dead_end"):
        """`steps` and `cause` are regular expressions, for the first finding."""
        report = self.solve(mission, *options)
        self.assertEqual(report["verdict"], verdict, summary(report))
        finding = report["dead_ends"][0]
        self.assertRegex(" / ".join(finding["steps"]), f"^{steps}$", summary(report))
        self.assertRegex(finding["cause"], cause)
        return finding
