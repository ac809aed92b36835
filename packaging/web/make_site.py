"""make_site.py PROGRAM.mjs SOURCES FOLDER: gathers the page, the program and the game's files in one flat folder.

What is large is compressed here, since a static host may not do it, and named after its contents, so that a browser
can keep it. site.json says which is which. docs/browser.md describes the files."""

import gzip
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FONTS = Path("/usr/share/fonts/truetype")
FONT_FILES = [FONTS / "wqy/wqy-microhei.ttc"] + [
    FONTS / f"dejavu/DejaVu{family}{weight}.ttf"
    for family in ("Sans", "Serif", "SansMono") for weight in ("", "-Bold")]
CAMPAIGN = "lanterns"
SOUND = re.compile(r"\.(ogg|wav)$")
# The title needs only those of the interface.
LATER_PICTURE = re.compile(r"/art/(?!ui/|fonts/).*\.png$")


def write_part(site: Path, stem: str, data: bytes) -> dict[str, object]:
    packed = gzip.compress(data, 6, mtime=0)
    name = f"{stem}-{hashlib.sha256(packed).hexdigest()[:12]}.bin"
    (site / name).write_bytes(packed)
    return {"url": name, "size": len(packed)}


def write_bundle(site: Path, stem: str, files: dict[str, bytes]) -> dict[str, object]:
    """A line of JSON with each path and size, and then the contents in that order. Each sound is a file of the site
    instead, and the bundle has the pointer that common/assets/site_sounds.h describes."""
    contents, sounds = dict(files), set()
    for path in filter(SOUND.search, files):
        digits = hashlib.blake2b(files[path], digest_size=32).hexdigest()
        (site / f"sound-{digits[:16]}.bin").write_bytes(files[path])
        contents[path] = f"wayfare-sound {len(files[path])} {digits}\n".encode()
        sounds.add(digits[:16])
    index = json.dumps([[path, len(data)] for path, data in contents.items()])
    return write_part(site, stem, index.encode() + b"\n" + b"".join(contents.values())) | {"sounds": sorted(sounds)}


def mission_files(name: str) -> dict[str, bytes]:
    folder = ROOT / "missions" / name
    return {f"/share/wayfare/{path.relative_to(ROOT)}": path.read_bytes() for path in sorted(folder.rglob("*"))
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
    shutil.copy(ROOT / "missions/base/art/ui/icon.png", site)
    (site / "licences.txt").write_text(notices(sources), encoding="utf-8")
    engine = mission_files("base")
    engine |= {f"/share/wayfare/locale/{path.name}": path.read_bytes()
               for path in sorted(ROOT.glob("client/locale/*.po"))}
    pictures = {path: engine.pop(path) for path in list(filter(LATER_PICTURE.search, engine))}
    (site / "site.json").write_text(json.dumps({
        "script": write_part(site, "script", program.read_bytes()),
        "program": write_part(site, "program", program.with_suffix(".wasm").read_bytes()),
        "engine": write_bundle(site, "engine", engine),
        "pictures": write_bundle(site, "pictures", pictures),
        "campaign": write_bundle(site, "campaign", mission_files(CAMPAIGN)),
        "fonts": {font.name: write_part(site, font.stem, font.read_bytes()) for font in FONT_FILES},
    }))


if __name__ == "__main__":
    make(*map(Path, sys.argv[1:]))
