"""Unpacks the zip in a folder with Cyrillic and Chinese letters, where all homes lie too, and starts Wine.

From then on the system tests' helpers start the Windows programs, except `with on_linux()`."""

import atexit
import fcntl
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import namespaces
import support
import web_support
import window_support

BUILD = Path(os.environ["WAYFARE_WINDOWS_BUILD"])
LINUX_BIN = support.BIN
QUIETLY = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
LINUX_ONLY = {
    "test_a_server_answers_on_every_address_of_both_families": "Wine 8 ignores the source address of a datagram",
}

namespaces.leave_the_network()
namespaces.leave_the_network = lambda: None  # Wine's server makes all sockets, and it would stay behind
TOP = Path(tempfile.mkdtemp(prefix="wayfare игра 游戏 "))
atexit.register(shutil.rmtree, TOP)
tempfile.tempdir = str(TOP)
# Wine 8 can crash at exit, when it unloads XInput under a thread of its own.
os.environ.update(WINEDEBUG="-all", LC_ALL="C.UTF-8", SDL_AUDIODRIVER="dummy",
                  WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe,xinput1_3,xinput1_4,xinput9_1_0=")
os.environ.pop("DISPLAY", None)


def unpack(archive, folder):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder)
    [inner] = folder.iterdir()
    return inner


def launcher(program, folder=None):
    """A script that stands in for the Linux program of that name."""
    script = (folder or LAUNCHERS) / program.stem
    script.write_text(f'#!/bin/sh\nexec wine {shlex.quote(str(program))} "$@"\n')
    script.chmod(0o755)
    return script


def on_linux():
    return mock.patch.object(support, "BIN", LINUX_BIN)


def in_parallel(test, jobs):
    """Runs each (name, command, variables) in a home of its own, and fails a subtest unless it exits 0."""
    def run(job):
        with tempfile.TemporaryDirectory() as home:
            return subprocess.run(job[1], env={**os.environ, "WAYFARE_HOME": home, **job[2]}, cwd=home, timeout=900,
                                  stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    test.assertTrue(jobs)
    with ThreadPoolExecutor(os.cpu_count() + 1) as pool:
        for job, done in zip(jobs, pool.map(run, jobs)):
            with test.subTest(job[0]):
                test.assertEqual(done.returncode, 0, done.stdout.decode(errors="replace")[-2000:])


def new_wine():
    """Gives the variables of a prefix with a server of its own. One takes long to make, so all are copies."""
    first, ready = BUILD / "wine", BUILD / "wine/ready"
    with open(BUILD / "wine.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not ready.exists():
            for command in (["wine", "wineboot"], ["wineserver", "--wait"]):
                subprocess.run(command, env={**os.environ, "WINEPREFIX": str(first)}, check=True, **QUIETLY)
            ready.touch()
    prefix = tempfile.mkdtemp(prefix="wine-", dir=BUILD)
    atexit.register(shutil.rmtree, prefix)
    shutil.copytree(first, prefix, symlinks=True, dirs_exist_ok=True, ignore=shutil.ignore_patterns("wineserver"),
                    copy_function=lambda old, new: (os.link if "/drive_c/" in old else shutil.copy)(old, new))
    atexit.register(stop_wine, {"WINEPREFIX": prefix})
    return {"WINEPREFIX": prefix}


def stop_wine(variables):
    for order in ("--kill", "--wait"):
        subprocess.run(["wineserver", order], env={**os.environ, **variables}, **QUIETLY)


def open_game(game, *arguments, as_on_linux=window_support.Game.__init__, **options):
    """A Wine has one desktop, on one display."""
    game.wine = new_wine()
    with mock.patch.dict(os.environ, game.wine):
        as_on_linux(game, *arguments, **options)


def stop_game(game, how=None):
    """A program with no console gets no Ctrl+C, so its window is closed: again, if it asks about guests."""
    if how:
        code = support.Process.stop(game, how)
        stop_wine(game.wine)
        return code

    def has_closed():
        subprocess.run(["wine", "taskkill", "/im", f"{game.process.args[0].name}.exe"], **QUIETLY,
                       env={**os.environ, **game.wine, "DISPLAY": game.display.name})
        return game.process.poll() is not None
    support.until(has_closed, "the window to close")
    return game.wait()


def set_up(test, as_on_linux=support.SystemTest.setUp):
    if reason := LINUX_ONLY.get(test.id().split(".")[-1]):
        test.skipTest(reason)
    as_on_linux(test)


def install(folder, program):
    """As web_support's."""
    (folder / "share/wayfare").mkdir(parents=True, exist_ok=True)
    for name in (f"{program}.exe", "share/wayfare/missions", *(dll.name for dll in GAME.glob("*.dll"))):
        if not (folder / name).exists():
            (shutil.copytree if (GAME / name).is_dir() else shutil.copy)(GAME / name, folder / name)
    return launcher(folder / f"{program}.exe", folder)


GAME = unpack(max(BUILD.glob("wayfare-*-windows.zip"), key=os.path.getmtime), TOP / "unpacked")
LAUNCHERS = TOP / "launchers"
LAUNCHERS.mkdir()
for each in ("wayfare-puppet.exe", "net-probe.exe"):
    shutil.copy(BUILD / "bin" / each, GAME)
for each in GAME.glob("*.exe"):
    launcher(each)
support.BIN, support.SystemTest.setUp = LAUNCHERS, set_up
support.Process.stop.__defaults__ = (signal.SIGINT,)  # which Wine makes a Ctrl+C
window_support.Game.__init__, window_support.Game.stop, web_support.install = open_game, stop_game, install

# Wine's own processes would otherwise come and go with each program, and hold that program's output open.
os.environ.update(new_wine())
subprocess.run(["wineserver", "--persistent"], check=True, **QUIETLY)
subprocess.run(["wine", "wineboot"], check=True, **QUIETLY)
