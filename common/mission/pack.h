/* A pack is a zip file that holds a mission's folder, and beside it the mods that it requires. It is used
 * through a copy that is unpacked in the cache. Results are the caller's, and errors name the file. */
#pragma once

#include "common/base/error.h"

#define PACK_ENDING ".zip"

/* Among the installed missions, the pack that the window opens when it is given none. */
#define PACK_OF_OWN_GAME "../game" PACK_ENDING

/* By its ending alone. */
bool pack_is_named(const char *path);

/* The mission's folder, which is unpacked unless the file is as it was last time. It lies at the same path
 * for as long as the file does. */
char *pack_unpack(const char *path, Error *error);

/* The file, and its unpacked copy. */
void pack_remove(const char *path);

/* For a folder that was unpacked, or one inside it: the mod of that name that came with it. Otherwise NULL.
 */
char *pack_find_companion(const char *folder, const char *name);

/* True for a path in an unpacked copy, where a change would not last. */
bool pack_holds(const char *path);
