"""Drives the page in real Chromium, in a network namespace that leads nowhere."""

import base64
import collections
import functools
import hashlib
import http.server
import io
import json
import shutil
import threading
import time
import zipfile
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from namespaces import configure, leave_the_network
from support import PATIENCE, ROOT, SCENARIOS, SystemTest, until
from window_puppet import KEYS, Puppet, centre

BUILT = ROOT / "build-web"
# Not loopback, to which a browser grants what a page on plain http does not get.
HOST = "192.0.2.1"

# The names that xdotool has for keys, with the browser's name and number.
NAMED_KEYS = {"Up": ("ArrowUp", 38), "Down": ("ArrowDown", 40), "Left": ("ArrowLeft", 37), "Right": ("ArrowRight", 39),
              "Return": ("Enter", 13), "Escape": ("Escape", 27), "Next": ("PageDown", 34), "F11": ("F11", 122),
              "Control": ("Control", 17)}

LISTENER = Path(__file__).with_name("listener.js").read_text()
CORRIDOR = SCENARIOS / "corridor"
TITLE_BYTES_MAX, FIRST_STEP_BYTES_MAX = 3_000_000, 6_000_000


@functools.cache
def isolate():
    leave_the_network()
    configure("link add cable type veth peer name other", f"address add {HOST}/24 dev cable", "link set other up",
              "link set cable up")


@functools.cache
def loops():
    """The name of each piece of music and ambience, by that of its file on the site."""
    paths = [path for kind in ("music", "ambience") for path in ROOT.glob(f"missions/*/audio/{kind}/*")]
    return {f"sound-{hashlib.blake2b(path.read_bytes(), digest_size=32).hexdigest()[:16]}.bin": path.stem
            for path in paths}


class Page(Puppet):
    """A browser. With the site of build-web/puppet it is played as the window is; any site takes keys."""

    def __init__(self, profile, size, preferences, has_webgl):
        options = webdriver.ChromeOptions()
        for flag in ("headless=new", "no-sandbox", "no-proxy-server", "disable-background-networking", "mute-audio",
                     "disable-component-update", "disable-dev-shm-usage", "disable-gpu",
                     "enable-unsafe-swiftshader" if has_webgl else "disable-3d-apis", f"user-data-dir={profile}"):
            options.add_argument("--" + flag)
        self.downloads = profile / "downloads"
        options.add_experimental_option("prefs", preferences)
        options.add_experimental_option("excludeSwitches", ["disable-background-timer-throttling",
                                                            "disable-backgrounding-occluded-windows"])
        self.driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        self.driver.set_script_timeout(PATIENCE)
        # On plain http Chromium would ask whether to keep each.
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        self.size = size
        self.display = self
        self.prepare_tab()

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def script(self, text, *arguments):
        return self.driver.execute_script(text, *arguments)

    def prepare_tab(self):
        self.command("Page.addScriptToEvaluateOnNewDocument", source=LISTENER)
        # With no window Chromium would cancel its picker at once.
        self.command("Page.setInterceptFileChooserDialog", enabled=True)
        self.resize(self.size)

    def resize(self, size, density=1, is_phone=False):
        self.size = size
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=density,
                     mobile=is_phone)
        self.command("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def new_tab(self):
        """Gives the tab that it leaves."""
        former = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.prepare_tab()
        return former

    def element(self, name):
        return self.driver.find_element(By.ID, name)

    def wait_for_game(self):
        def started():
            assert not self.element("again").is_displayed(), f"{self.element('message').text}\n{self.log}"
            return not self.element("notice").is_displayed()
        until(started, "the game to start")
        return self

    def open(self, url):
        self.driver.get(url)
        return self.wait_for_game()

    def reload(self):
        self.driver.refresh()
        return self.wait_for_game()

    def read(self, name, text):
        """Waits for words of the page's own."""
        until(lambda: text in self.element(name).text, f'"{text}"')

    @property
    def log(self):
        return "\n".join(self.script("return printed"))

    def expect(self, text):
        until(lambda: text in self.log, f'"{text}" in the log')

    def ask(self, command):
        reply = self.driver.execute_async_script("""
            const [command, done] = arguments;
            const watch = setInterval(() => document.getElementById('again').hidden || onReply('null'), 200);
            window.onReply = (line) => (clearInterval(watch), done(line));
            puppetLines.push(command);""", command)
        return json.loads(reply)

    def transfers(self, before=None):
        """The bytes that came for each file, with headers, and under "socket" those of the game's connection."""
        entries = self.script("""
            return ['navigation', 'resource'].flatMap((kind) => performance.getEntriesByType(kind))
              .filter(({ startTime }) => startTime < (arguments[0] ?? Infinity))
              .map(({ name, transferSize }) => [name, transferSize]);""", before)
        sizes = collections.Counter(socket=self.script("return socketBytes"))
        for url, size in entries:
            sizes[url.rpartition("/")[2]] += size
        return sizes

    def bytes_but_for_music(self):
        return sum(size for name, size in self.transfers().items() if name not in loops())

    def music_fetched(self):
        return {loops()[name] for name in self.transfers() if name in loops()}

    def place_on_map(self):
        return until(lambda: self.ask("survey 0 0").get("own"), "the player")

    def key(self, kind, name, **more):
        code, number = NAMED_KEYS.get(name) or (f"Key{name.upper()}", ord(name.upper()))
        text = {"text": name} if kind == "keyDown" and name not in NAMED_KEYS else {}
        self.command("Input.dispatchKeyEvent", type=kind, code=code, key=code if name in NAMED_KEYS else name,
                     windowsVirtualKeyCode=number, **text, **more)

    def press(self, *keys):
        for name in keys:
            self.key("keyDown", name)
            self.key("keyUp", name)

    def send(self, action):
        self.press(KEYS[action])

    def type(self, text):
        self.press(*text)

    def hold_until(self, key, condition, what):
        self.key("keyDown", key)
        try:
            return until(condition, what)
        finally:
            self.key("keyUp", key)

    def canvas_size(self):
        return tuple(self.script("return [canvas.width, canvas.height]"))

    def place_in(self, box):
        """In the page's pixels, which are not the game's."""
        scale = self.script("return innerWidth / canvas.width")
        return [part * scale for part in centre(box)]

    def place_of(self, label):
        return self.place_in(self.box_of(label))

    def touch(self, kind, *places):
        """`places` has each finger that is down, by its number; for "touchEnd", each that lifts."""
        self.command("Input.dispatchTouchEvent", type=kind,
                     touchPoints=[{"id": finger, "x": x, "y": y} for finger, (x, y) in places])

    def tap(self, place):
        self.touch("touchStart", (0, place))
        self.touch("touchEnd")

    def click(self, place):
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.command("Input.dispatchMouseEvent", type=kind, x=place[0], y=place[1], button="left", clickCount=1)

    def downloaded(self, name):
        until((self.downloads / name).exists, name)
        return self.downloads / name

    def upload(self, path):
        until(lambda: self.driver.find_elements(By.ID, "upload"), "the picker")[0].send_keys(str(path))

    def pass_time(self, seconds):
        """For what is promised within a time, or for a time."""
        self.script("return new Promise((done) => setTimeout(done, arguments[0]))", seconds * 1000)

    def use_menu(self, label):
        self.driver.find_element(By.TAG_NAME, "summary").click()
        self.driver.find_element(By.XPATH, f"//button[text()='{label}']").click()

    def screenshot(self):
        return Image.open(io.BytesIO(base64.b64decode(self.command("Page.captureScreenshot")["data"]))).convert("RGB")

    def close(self):
        self.driver.quit()


def sit_through(players, last_text):
    """Reads a scene to each player until they are shown that text, and gives all that each saw."""
    stories = [set() for _ in players]
    earlier = [player.ask("recall")["shown"].keys() for player in players]
    deadline = time.monotonic() + 4 * PATIENCE
    while not all(any(last_text in text for text in story) for story in stories):
        assert time.monotonic() < deadline, f"{last_text} never came: {[player.texts() for player in players]}"
        for player, story, before in zip(players, stories, earlier):
            # A line may come and go between two looks.
            screen = player.ask("recall")
            story.update((entry["text"] for entry in screen["texts"]), screen["shown"].keys() - before)
            if not any(last_text in text for text in story):
                player.send("confirm")
    return stories


def skip_the_opening(page, press):
    """`press` clicks or taps in a box of the game's."""
    def is_over():
        screen = page.look()
        boxes = {entry["text"]: entry["box"] for entry in screen["texts"]}
        if "Hold to skip" in boxes:
            press(boxes["Hold to skip"])
        return "Talk to Auntie Lan at the counter" in boxes
    until(is_over, "the end of the opening")


class StaticFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class BrowserTest(SystemTest):
    def setUp(self):
        isolate()
        super().setUp()
        self.www = self.folder / "www"
        self.www.mkdir()
        self.static = http.server.ThreadingHTTPServer((HOST, 0), functools.partial(StaticFiles, directory=self.www))
        threading.Thread(target=self.static.serve_forever, daemon=True).start()
        self.addCleanup(self.static.server_close)
        self.addCleanup(self.static.shutdown)

    def url(self, path):
        return f"http://{HOST}:{self.static.server_port}/{path}"

    def publish(self, site="puppet"):
        """Puts a site in a subfolder of a plain static host, and gives its address."""
        shutil.copytree(BUILT / site, self.www / "games" / site)
        return self.url(f"games/{site}/")

    def publish_game(self, mission=CORRIDOR, site="puppet"):
        packed = self.folder / "game.zip"
        self.start("wayfare-server", "pack", mission, packed, "--web", "--engine", BUILT / site).succeed()
        with zipfile.ZipFile(packed) as files:
            files.extractall(self.www / "game")
        return self.url("game/")

    def browser(self, size=(800, 600), preferences={}, has_webgl=False, kind=Page):
        page = kind(self.folder / "profile", size, preferences, has_webgl)
        self.addCleanup(page.close)
        return page
