"""Holds the source to its shape: small folders, one type to a name, and no files that call each other in a circle."""

import graphlib
import re
import unittest
from collections import Counter, defaultdict

from objects import Symbols, read_objects, sources
from support import ROOT

FOLDER_SOURCES_MAX = 18

# Maps, entities, clients and scenes are one model, in which each acts on the others.
ONE_MODEL = "server/world/"

DEFINITIONS = [
    r"^\} (\w+);",
    r"^(?:typedef )?(?:struct|union|enum) (\w+) \{",
    r"^typedef \w+ \{.*\} (\w+);",
    r"^typedef (?!struct (?:\w+) \w+;)[\w *]+?\b(\w+)[(;[]",
    r"^typedef [\w *]+\(\*(\w+)\)",
]


def circle_among(objects):
    """Gives some files that call each other in a circle, each with what it takes from the next; or nothing."""
    definer = {symbol: path for path, symbols in objects.items() for symbol in symbols.defined}
    calls = {path: {definer[symbol]: symbol for symbol in sorted(symbols.needed) if symbol in definer}
             for path, symbols in objects.items()}
    try:
        graphlib.TopologicalSorter(calls).prepare()
    except graphlib.CycleError as error:
        circle = error.args[1][::-1]
        return [f"{caller} uses {calls[caller][callee]} of {callee}" for caller, callee in zip(circle, circle[1:])]
    return []


def types_defined(text):
    return {name for pattern in DEFINITIONS for name in re.findall(pattern, text, re.MULTILINE)}


def types_hidden(source):
    """The structs that a source file defines for a header's `typedef struct Name Name;`."""
    return set(re.findall(r"^struct (\w+) \{", source, re.MULTILINE))


class Structure(unittest.TestCase):
    def test_no_files_call_each_other_in_a_circle(self):
        objects = {path: symbols for path, symbols in read_objects().items() if not path.startswith(ONE_MODEL)}
        self.assertGreater(len(objects), 100)
        self.assertEqual(circle_among(objects), [])

    def test_a_circle_is_found_and_named(self):
        objects = {name: Symbols({name[0]}, {needs}) for name, needs in [("a.c", "b"), ("b.c", "c"), ("c.c", "puts")]}
        self.assertEqual(circle_among(objects), [])
        objects["c.c"].needed.add("a")
        self.assertCountEqual(circle_among(objects), ["a.c uses b of b.c", "b.c uses c of c.c", "c.c uses a of a.c"])

    def test_no_folder_is_overfull(self):
        counts = Counter(str(path.parent.relative_to(ROOT)) for path in sources("*.c"))
        self.assertIn("server/world", counts)
        self.assertEqual({folder: count for folder, count in counts.items() if count > FOLDER_SOURCES_MAX}, {})

    def test_no_two_shared_types_have_one_name(self):
        places = defaultdict(list)
        # Each system has its own form of a few.
        for path in (path for path in sources("*.[ch]") if path.parent.name not in ("windows", "web")):
            for name in (types_defined if path.suffix == ".h" else types_hidden)(path.read_text()):
                places[name].append(str(path.relative_to(ROOT)))
        self.assertEqual(places["World"], ["server/world/world.h"])
        self.assertEqual({name: paths for name, paths in places.items() if len(paths) > 1}, {})

    def test_each_way_of_defining_a_type_is_seen(self):
        header = """typedef struct Opaque Opaque;
typedef struct {
    int x;
} Plain;
struct Tagged {
};
typedef enum { ONE, TWO } Short;
typedef uint32_t Number;
typedef void Function(int x);
typedef bool (*Pointer)(void);
"""
        self.assertEqual(types_defined(header), {"Plain", "Tagged", "Short", "Number", "Function", "Pointer"})
