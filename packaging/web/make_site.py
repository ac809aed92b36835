"""make_site.py PROGRAM.mjs SOURCES FOLDER: gathers the page, the program and the game's files in one flat folder.

What is large is compressed here, since a static host may not do it, and named after its contents, so that a browser
can keep it. site.json says which is which. docs/browser.md describes the files."""

import gzip
import hashlib
import json
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FONTS = Path("/usr/share/fonts/truetype")
FIRST_FONT = FONTS / "dejavu/DejaVuSans.ttf"
LATER_FONTS = [FONTS / "wqy/wqy-microhei.ttc", FONTS / "dejavu/DejaVuSans-Bold.ttf"] + [
    FONTS / f"dejavu/DejaVu{family}{weight}.ttf" for family in ("Serif", "SansMono") for weight in ("", "-Bold")]
CAMPAIGN = "lanterns"


def write_part(site: Path, stem: str, data: bytes) -> dict:
    packed = gzip.compress(data, 6, mtime=0)
    name = f"{stem}-{hashlib.sha256(packed).hexdigest()[:12]}.bin"
    (site / name).write_bytes(packed)
    return {"url": name, "size": len(packed)}


def bundle(files: dict[str, Path]) -> bytes:
    """A line of JSON with each path and size, and then the contents in that order."""
    contents = {path: source.read_bytes() for path, source in files.items()}
    index = json.dumps([[path, len(data)] for path, data in contents.items()])
    return index.encode() + b"\n" + b"".join(contents.values())


def mission_files(name: str) -> dict[str, Path]:
    folder = ROOT / "missions" / name
    return {f"/share/wayfare/{path.relative_to(ROOT)}": path for path in sorted(folder.rglob("*"))
            if path.is_file() and path.relative_to(folder).parts[0] not in ("tests", "types")}


def notices(sources: Path) -> str:
    """Debian's copyright files name the long licences, which it keeps in one place."""
    texts = {}
    for source in sorted(sources.iterdir()):
        version = (source / "debian/changelog").read_text(errors="replace").partition(")")[0] + ")"
        texts[version] = source / "debian/copyright"
    for package in ("fonts-dejavu-core", "fonts-wqy-microhei"):
        texts[package] = Path("/usr/share/doc") / package / "copyright"
    for licence in ("Apache-2.0", "GPL-2", "GPL-3", "LGPL-2", "LGPL-2.1"):
        texts[licence] = Path("/usr/share/common-licenses") / licence
    texts["Emscripten"] = Path(shutil.which("emcc")).resolve().with_name("LICENSE")
    return ("This page holds the libraries and fonts below, built from Debian's source packages of these versions.\n"
            "To link the game with your own copy of one, change it in build-web/libraries/sources of Wayfare's source, "
            "and run `./run web`.\n"
            + "".join(f"\n\n======== {name}\n\n{path.read_text(errors='replace')}" for name, path in texts.items()))


def make(program: Path, sources: Path, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(Path(__file__).with_name("page"), site)
    shutil.copy(program, site / "wayfare.js")
    shutil.copy(ROOT / "missions/base/art/ui/icon.png", site)
    (site / "licences.txt").write_text(notices(sources), encoding="utf-8")
    engine = {f"/fonts/{FIRST_FONT.name}": FIRST_FONT, **mission_files("base")}
    engine |= {f"/share/wayfare/locale/{path.name}": path for path in sorted(ROOT.glob("client/locale/*.po"))}
    (site / "site.json").write_text(json.dumps({
        "program": write_part(site, "program", program.with_suffix(".wasm").read_bytes()),
        "engine": write_part(site, "engine", bundle(engine)),
        "campaign": write_part(site, "campaign", bundle(mission_files(CAMPAIGN))),
        "later": {f"/fonts/{font.name}": write_part(site, font.stem, font.read_bytes()) for font in LATER_FONTS},
    }, indent=2))


if __name__ == "__main__":
    make(*map(Path, sys.argv[1:]))
