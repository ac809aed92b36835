#include "db/sql.h"

enum { BUSY_MILLISECONDS = 5000, VALUE_BYTES_MAX = 1 << 20, STATEMENT_BYTES_MAX = 1 << 16 };

sqlite3 *sql_open(const char *path, Error *error)
{
    /* Readers ask for writing too, or they could not recover a journal that a crash left. */
    g_autoptr(sqlite3) db = NULL;
    if (sqlite3_open_v2(path, &db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK) {
        sql_error(db, error);
        return NULL;
    }
    sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, VALUE_BYTES_MAX);
    sqlite3_limit(db, SQLITE_LIMIT_SQL_LENGTH, STATEMENT_BYTES_MAX);
    sqlite3_busy_timeout(db, BUSY_MILLISECONDS);
    return g_steal_pointer(&db);
}

bool sql_run(sqlite3 *db, const char *statements, Error *error)
{
    return sqlite3_exec(db, statements, NULL, NULL, NULL) == SQLITE_OK || sql_error(db, error);
}

sqlite3_stmt *sql_prepare(sqlite3 *db, const char *statement, Error *error)
{
    sqlite3_stmt *prepared = NULL;
    if (sqlite3_prepare_v2(db, statement, -1, &prepared, NULL) != SQLITE_OK) sql_error(db, error);
    return prepared;
}

char *sql_text(sqlite3 *db, const char *query, Error *error)
{
    g_autoptr(sqlite3_stmt) rows = sql_prepare(db, query, error);
    if (!rows) return NULL;
    bool found = sqlite3_step(rows) == SQLITE_ROW;
    g_autofree char *text = found ? g_strdup((const char *)sqlite3_column_text(rows, 0)) : NULL;
    /* A pragma that writes commits, and so may fail, only when it is reset. */
    if (sqlite3_reset(rows) == SQLITE_OK && text) return g_steal_pointer(&text);
    sql_error(db, error);
    return NULL;
}

bool sql_finish(sqlite3 *db, bool good, Error *error)
{
    if (good && sql_run(db, "COMMIT", error)) return true;
    /* A full disk may have rolled it back already. */
    if (!sqlite3_get_autocommit(db)) sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

bool sql_error(sqlite3 *db, Error *error)
{
    int code = sqlite3_errcode(db), system_code = sqlite3_system_errno(db);
    if (code == SQLITE_FULL) return error_set(error, "the disk is full");
    if (code == SQLITE_BUSY) return error_set(error, "another program has it locked");
    if (code == SQLITE_READONLY) return error_set(error, "it or its folder is read-only");
    if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_code)
        return error_set(error, "%s (%s)", sqlite3_errmsg(db), g_strerror(system_code));
    return error_set(error, "%s", sqlite3_errmsg(db));
}

bool sql_blames_contents(sqlite3 *db)
{
    int code = sqlite3_errcode(db);
    return code != SQLITE_BUSY && code != SQLITE_IOERR && code != SQLITE_FULL && code != SQLITE_CANTOPEN &&
           code != SQLITE_READONLY && code != SQLITE_NOMEM && code != SQLITE_PERM && code != SQLITE_PROTOCOL;
}
