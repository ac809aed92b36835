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
import window_support

BUILD = Path(os.environ["WAYFARE_WINDOWS_BUILD"])
LINUX_BIN = support.BIN
QUIETLY = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

namespaces.leave_the_network()
namespaces.leave_the_network = lambda: None  # Wine's server makes all sockets, and it would stay behind
TOP = Path(tempfile.mkdtemp(prefix="wayfare игра 游戏 "))
atexit.register(shutil.rmtree, TOP)
tempfile.tempdir = str(TOP)
PREFIX = Path(tempfile.mkdtemp(prefix="wine-", dir=BUILD))
atexit.register(shutil.rmtree, PREFIX)
os.environ.update(WINEPREFIX=str(PREFIX), WINEDEBUG="-all", LC_ALL="C.UTF-8", SDL_AUDIODRIVER="dummy",
                  WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=")
os.environ.pop("DISPLAY", None)


def unpack(archive, folder):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder)
    [inner] = folder.iterdir()
    return inner


def launcher(program):
    """A script that stands in for the Linux program of that name."""
    script = LAUNCHERS / program.stem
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


def stop_game(game, how=None):
    """A program with no console gets no Ctrl+C, so its window is closed."""
    if how:
        return support.Process.stop(game, how)
    subprocess.run(["wine", "taskkill", "/im", f"{game.process.args[0].name}.exe"], stdout=subprocess.DEVNULL)
    return game.wait()


def copy_prefix():
    """Each prefix has a server of its own. A new one takes long to make, so the first is kept."""
    first, ready = BUILD / "wine", BUILD / "wine/ready"
    with open(BUILD / "wine.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not ready.exists():
            for command in (["wine", "wineboot"], ["wineserver", "--wait"]):
                subprocess.run(command, env={**os.environ, "WINEPREFIX": str(first)}, check=True, **QUIETLY)
            ready.touch()
    shutil.copytree(first, PREFIX, symlinks=True, dirs_exist_ok=True, ignore=shutil.ignore_patterns("wineserver"),
                    copy_function=lambda old, new: (os.link if "/drive_c/" in old else shutil.copy)(old, new))


def start_wine():
    """Its own processes would otherwise come and go with each program, and hold that program's output open."""
    subprocess.run(["wineserver", "--persistent"], check=True, **QUIETLY)
    atexit.register(subprocess.run, ["wineserver", "--wait"])
    atexit.register(subprocess.run, ["wineserver", "--kill"])
    subprocess.run(["wine", "wineboot"], check=True, **QUIETLY)


GAME = unpack(max(BUILD.glob("wayfare-*-windows.zip"), key=os.path.getmtime), TOP / "unpacked")
LAUNCHERS = TOP / "launchers"
LAUNCHERS.mkdir()
for each in ("wayfare-puppet.exe", "net-probe.exe"):
    shutil.copy(BUILD / "bin" / each, GAME)
for each in GAME.glob("*.exe"):
    launcher(each)
support.BIN = LAUNCHERS
support.Process.stop.__defaults__ = (signal.SIGINT,)  # which Wine makes a Ctrl+C
window_support.Game.stop = stop_game
copy_prefix()
start_wine()
