/* A pack together with the engine for Windows: a game of an author's own, which starts on a double click. */
#pragma once

#include "common/base/error.h"

/* The zip, whose folder and program bear `name`. `engine` is a folder that Wayfare for Windows was unpacked
 * in, or NULL for this program's own. */
GBytes *windows_game_zip(const char *name, GBytes *pack, const char *engine, Error *error);
