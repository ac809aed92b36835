/* A database as files: making or moving one whole. A database is its file and any journal that SQLite keeps
 * beside it. Private to db/; errors give the cause alone. */
#pragma once

#include "common/base/error.h"

/* Absolute and through any link, so that a file has one lock and SQLite takes no name for a URI. The
 * caller's. */
char *disk_resolve(const char *path);

bool disk_has_journal(const char *path);

/* Makes the empty file PATH-new, in which the holder of PATH's lock builds a database. NULL on failure. */
char *disk_draft(const char *path, Error *error);

/* Syncs a closed database, and renames it to a name that no database has. */
bool disk_move(const char *from, const char *to, Error *error);

void disk_remove(const char *path);
