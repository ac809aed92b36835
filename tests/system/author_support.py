"""Small missions, drawn as text, and the authors' commands."""

import json
import re
from pathlib import Path
from xml.sax.saxutils import quoteattr

from support import ROOT, SystemTest

TILESET = """<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="../art/icons/gold.png" width="16" height="16"/></tileset>"""
ROOM = ["#######", "#.....#", "#.....#", "#.....#", "#######"]


def properties(values):
    return "<properties>" + "".join(
        f"<property name={quoteattr(name)} value={quoteattr(str(value))}/>" for name, value in values.items()
    ) + "</properties>"


def point(kind, name, x, y, /, **values):
    """An object at a point in pixels."""
    return f'<object type="{kind}" name="{name}" x="{x}" y="{y}">{properties(values)}<point/></object>'


def thing(kind, name, x, y, /, **values):
    """An object on a cell of an orthogonal map."""
    return point(kind, name, x * 16 + 8, y * 16 + 8, **values)


def tmx(rows, *objects, shape='orientation="orthogonal" tilewidth="16" tileheight="16"', **values):
    """`#` is a wall. The first object is on line 5, and each has one line."""
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    cells = ",".join("1" if cell == "#" else "0" for row in rows for cell in row)
    return "\n".join([
        f"<map {shape} {size}>{properties(values)}", TILESET,
        f'<layer name="collision" {size}><data encoding="csv">{cells}</data></layer><objectgroup>',
        *objects, "</objectgroup></map>\n"])


def blocks(page):
    """The language and text of each fenced block of a page in docs/."""
    return re.findall(r"^```(\w*)\n(.*?)^```$", (ROOT / "docs" / page).read_text(encoding="utf-8"),
                      re.M | re.S)


class AuthorTest(SystemTest):
    def mission(self, lua="", **maps):
        """Writes the mission `m`, which starts on the first map."""
        maps = maps or {"room": tmx(ROOM)}
        self.write("m/mission.json", json.dumps({"start": next(iter(maps))}))
        self.write("m/main.lua", lua)
        for name, text in maps.items():
            self.write(f"m/maps/{name}.tmx", text)
        return self.folder / "m"

    def command(self, *arguments):
        """Runs wayfare-server to its end."""
        process = self.start("wayfare-server", *arguments)
        process.code = process.wait()
        return process

    def findings(self, target, *options):
        """Each as "FILE:LINE: SEVERITY: MESSAGE", with the file's name alone."""
        done = self.command("check", target, "--json", *options)
        report = json.loads(done.output)
        self.assertEqual(done.code, 1 if report["errors"] else 0, done.log)
        return [
            f"{Path(each['file'] or '').name}:{each['line'] or 0}: {each['severity']}: {each['message']}"
            for each in report["findings"]
        ]
