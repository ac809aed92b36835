/* SQLite, set up for files that strangers share, with its errors in plain words. Private to db/. */
#pragma once

#include "common/base/error.h"

#include <sqlite3.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

/* Opens an existing file by its absolute path, or ":memory:", without reading it. NULL on failure. */
sqlite3 *sql_open(const char *path, Error *error);

bool sql_run(sqlite3 *db, const char *statements, Error *error);

/* NULL on failure. */
sqlite3_stmt *sql_prepare(sqlite3 *db, const char *statement, Error *error);

/* The first column of the first row, the caller's. NULL on failure. */
char *sql_text(sqlite3 *db, const char *query, Error *error);

/* Ends a transaction: commits when `good`, and otherwise, or when that fails, rolls back. */
bool sql_finish(sqlite3 *db, bool good, Error *error);

/* Sets the cause of the connection's last failure, and returns false. */
bool sql_error(sqlite3 *db, Error *error);

/* True when that failure lies in the file's contents, rather than in the disk or a lock. */
bool sql_blames_contents(sqlite3 *db);
