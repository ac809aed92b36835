/* Lets the unit tests compile for Windows. Those that need one of these calls are listed in test_units.py. */
#pragma once

#include <fcntl.h>
#include <io.h>
#include <unistd.h>

#define pipe(ends) _pipe(ends, 65536, O_BINARY)
#define symlink(target, name) ((void)(target), (void)(name), -1)
#define SIGKILL SIGABRT

/* Check declares its messages as formats of an older printf than the one that it calls. */
#pragma GCC diagnostic ignored "-Wformat"
#pragma GCC diagnostic ignored "-Wformat-extra-args"
