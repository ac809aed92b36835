"""Holds every #include to the directions that CMakeLists.txt declares, and calls to the system to one module."""

import re
import subprocess
import unittest

from objects import read_objects
from support import BIN, ROOT

# Headers of libraries that only some modules may see.
CONFINED = {
    r"SDL": {"client/device", "client/text", "client/ui", "client/render", "client/hud", "client/guide",
             "client/shell",
             "client/menus", "client/overlay", "client/app",
             "client/talk"},
    r"lua\.h|lauxlib|lualib": {"server/sandbox", "server/script", "server/api", "server/probe", "client/bot"},
    r"sqlite3": {"db"},
    r"png\.h|jpeglib|jerror|libexif/|sndfile|vorbis/": {"common/media"},
    r"libwebsockets": {"common/websocket"},
    r"histedit": {"server/cli"},
    r"enet/|miniupnpc/": {"common/udp"},
}
SYSTEM = (r"unistd|fcntl|poll|signal|termios|ifaddrs|dirent|pthread|netdb|sys/|net/|netinet/|arpa/|glib/gstdio"
          r"|glib-unix|windows|winsock|ws2|mswsock|shlobj|io\.h|system_sockets")
PROGRAMS = {"server/main.c": "server/cli", "server/embed.h": "server/admin", "client/main.c": "client/app"}

# All that other modules may take from the C library: what only computes, and streams that are already open.
HARMLESS_LIBC = r"""
    mem\w+ | str\w+ | stp\w+ | bcmp | bzero | mbrtowc | wc\w+ | ctype_\w+ | to(upper|lower) | ato[fil] | l*abs | qsort
    | bsearch | malloc | calloc | realloc | free | v?s?n?printf | v?sscanf | (set|long)jmp | errno_location | abort
    | stack_chk_\w+ | ldexp | frexp | modf | scalbn | copysign | is(nan|inf)
    | std(out|err) | v?fprintf | f?put(s|c|char) | fwrite | fflush | fclose | setvbuf"""
# What libraries offer as thin wrappers of the system.
WRAPPERS = r"""
    g_(open|close|creat|l?stat|access|chmod|chdir|rename|remove|unlink|mk(dir|stemp|dtemp)\w*|rmdir|utime|f(re)?open)
    | g_(fsync|usleep|poll|(get|set|unset|list)env|find_program_in_path|canonicalize_filename|date_time_new_now\w*)
    | g_(file|dir|mapped_file|key_file_(load_from|save_to)_file|io_channel|spawn|unix|timer|main)(_\w+)?
    | g_get_(\w+_(time|dirs?|name|names)|environ|num_processors)
    | enet_(socket\w*|address|time)_\w+ | SDL_(getenv|setenv|Delay|GetBasePath|GetPrefPath)"""
THREADS = r"""
    pthread_\w+ | (thrd|mtx|cnd)_\w+ | clone | g_(thread|cond|async_queue|private|rw_lock|rec_mutex|mutex)_\w+
    | SDL_(CreateThread\w*|AddTimer)"""
WORKER = "common/platform/worker.c"
# These are called from any thread and start none, so they have a lock and nothing more.
WITH_A_MUTEX = {"common/base/log.c", "common/net/local.c", "server/admin/console.c", "client/device/audio.c"}


def read_modules():
    """Gives each module's folder with the folders that it may include from, and those that embed a server."""
    declared = re.findall(r"wayfare_module\(([\w/]+)([^)]*)\)", (ROOT / "CMakeLists.txt").read_text())
    folders = {folder.split("/")[-1]: folder for folder, _ in declared}
    reach = {}
    for folder, arguments in declared:
        takes = re.search(r"TAKES((?: [a-z0-9]+)+)", arguments)
        reach[folder] = {folder}.union(*(reach[folders[name]] for name in (takes[1].split() if takes else ())))
    return reach, {folder for folder, arguments in declared if "EMBEDS" in arguments}


REACH, EMBEDDERS = read_modules()


def violations(path, text):
    module = PROGRAMS.get(path, re.sub(r"(/linux|/windows|/web)?/[^/]+$", "", path))
    for quote, header in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', text, re.MULTILINE):
        if quote == "<" and re.match(SYSTEM, header):
            allowed = module == "common/platform"
        elif quote == "<":
            allowed = all(module in users for pattern, users in CONFINED.items() if re.match(pattern, header))
        elif header == "common/platform/system.h":
            allowed = module == "common/platform"
        elif header == "server/embed.h":
            allowed = module in EMBEDDERS or "server/admin" in REACH[module]
        else:
            allowed = re.sub(r"(/linux|/windows|/web)?/[^/]+$", "", header) in REACH[module]
        if not allowed:
            yield f"{path} includes {header}"


def libc_symbols():
    libraries = subprocess.run(["ldd", BIN / "wayfare-server"], capture_output=True, text=True, check=True).stdout
    listed = subprocess.run(["nm", "--dynamic", "--defined-only", re.search(r"/\S+/libc\.so\S*", libraries)[0]],
                            capture_output=True, text=True, check=True).stdout
    return {line.split()[-1].partition("@")[0] for line in listed.splitlines()}


LIBC = libc_symbols()


def is_misplaced(path, symbol):
    """Whether that file may not use this symbol, which is none of the project's own."""
    name = re.sub(r"^_+(isoc\d+_)?|_chk$", "", symbol)  # as the C library's headers rename it
    if re.fullmatch(THREADS, name, re.VERBOSE):
        return path != WORKER and not (path in WITH_A_MUTEX and name.startswith("g_mutex_"))
    if path.startswith("common/platform/"):
        return False
    if symbol in LIBC:
        return not re.fullmatch(HARMLESS_LIBC, name, re.VERBOSE)
    return bool(re.fullmatch(WRAPPERS, name, re.VERBOSE))


class SystemCalls(unittest.TestCase):
    def test_only_the_platform_calls_the_system_and_only_its_worker_has_threads(self):
        objects = read_objects()
        self.assertIn("open", objects["common/platform/linux/files.c"].needed)
        self.assertIn("server/main.c", objects)
        ours = set().union(*(symbols.defined for symbols in objects.values()))
        self.assertEqual([f"{path} uses {symbol}" for path, symbols in objects.items()
                          for symbol in sorted(symbols.needed - ours) if is_misplaced(path, symbol)], [])

    def test_a_call_out_of_place_is_found(self):
        for symbol in ("getsockopt", "fopen", "__read_chk", "stat", "time", "getenv", "g_unlink", "g_file_test",
                       "g_get_monotonic_time", "enet_socket_wait"):
            with self.subTest(symbol):
                self.assertTrue(is_misplaced("client/bot/main.c", symbol))
                self.assertFalse(is_misplaced("common/platform/files.c", symbol))
        for symbol in ("g_thread_new", "pthread_create", "g_cond_wait", "SDL_CreateThread"):
            with self.subTest(symbol):
                self.assertTrue(is_misplaced("common/platform/spool.c", symbol))
                self.assertTrue(is_misplaced("common/net/local.c", symbol))
                self.assertFalse(is_misplaced(WORKER, symbol))


class Includes(unittest.TestCase):
    def test_each_module_includes_only_what_it_takes(self):
        sources = [path for top in ("common", "db", "server", "client") for path in (ROOT / top).rglob("*.[ch]")]
        self.assertGreater(len(sources), 100)
        found = [line for path in sources for line in violations(str(path.relative_to(ROOT)), path.read_text())]
        self.assertEqual(found, [])

    def test_an_include_against_the_grain_is_found(self):
        for path, line in [
            ("server/world/a.c", '#include "server/script/script.h"'),
            ("server/world/a.c", '#include "common/proto/message.h"'),
            ("server/host/a.c", "#include <lua.h>"),
            ("server/tools/a.c", '#include "server/admin/console.h"'),
            ("server/admin/a.c", "#include <histedit.h>"),
            ("server/cli/a.c", "#include <unistd.h>"),
            ("server/cli/windows/a.c", "#include <windows.h>"),
            ("db/a.c", '#include "common/platform/system.h"'),
            ("server/main.c", "#include <sys/resource.h>"),
            ("client/connection/a.c", "#include <SDL.h>"),
            ("client/ui/a.c", '#include "server/embed.h"'),
            ("client/menus/a.c", '#include "server/host/server.h"'),
        ]:
            with self.subTest(path=path, line=line):
                self.assertEqual(len(list(violations(path, line))), 1)

    def test_the_server_and_the_bot_link_no_sdl(self):
        for program in ("wayfare-server", "wayfare-bot"):
            libraries = subprocess.run(["ldd", BIN / program], capture_output=True, text=True, check=True).stdout
            self.assertIn("libenet", libraries)
            self.assertNotIn("SDL", libraries)
