#include "db/tables.h"

#include "common/base/each.h"
#include "db/row.h"

/* The first `count` field names, each followed by `suffix`. */
static char *list_fields(const RowShape *shape, int count, const char *suffix, const char *separator)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(list, "%s%s%s", i ? separator : "", shape->fields[i].name, suffix);
    return g_string_free(list, FALSE);
}

static sqlite3_stmt *prepare_select(sqlite3 *db, const RowShape *shape, Error *error)
{
    g_autofree char *names = list_fields(shape, shape->field_count, "", ", ");
    g_autofree char *order = list_fields(shape, MAX(shape->key_count, 1), "", ", ");
    g_autofree char *text = g_strdup_printf("SELECT %s FROM %s ORDER BY %s", names, shape->table, order);
    return sql_prepare(db, text, error);
}

static sqlite3_stmt *prepare_replace(sqlite3 *db, const RowShape *shape, Error *error)
{
    g_autofree char *names = list_fields(shape, shape->field_count, "", ", ");
    g_autofree char *values = list_fields(shape, shape->field_count, "", ", :");
    g_autofree char *text = g_strdup_printf("REPLACE INTO %s (%s) VALUES (:%s)", shape->table, names, values);
    return sql_prepare(db, text, error);
}

static sqlite3_stmt *prepare_delete(sqlite3 *db, const RowShape *shape, Error *error)
{
    g_autofree char *match = list_fields(shape, shape->key_count, " = ?", " AND ");
    g_autofree char *text = g_strdup_printf("DELETE FROM %s WHERE %s", shape->table, match);
    return sql_prepare(db, text, error);
}

/* Lends the statement's string. False for what is never written: NULL, a zero byte, a blob but a boolean. */
static bool column_value(sqlite3_stmt *rows, int column, Value *out)
{
    int type = sqlite3_column_type(rows, column);
    if (type == SQLITE_INTEGER || type == SQLITE_FLOAT) {
        *out = type == SQLITE_INTEGER ? INTEGER_VALUE(sqlite3_column_int64(rows, column))
                                      : REAL_VALUE(sqlite3_column_double(rows, column));
        return true;
    }
    const char *text = (const char *)sqlite3_column_text(rows, column);
    if (!text || strlen(text) != (size_t)sqlite3_column_bytes(rows, column)) return false;
    *out = type == SQLITE_TEXT ? STRING_VALUE(text) : BOOLEAN_VALUE(strcmp(text, "true") == 0);
    return type == SQLITE_TEXT || out->boolean || strcmp(text, "false") == 0;
}

static void bind_value(sqlite3_stmt *statement, int place, Value value)
{
    const char *word = value_equal(value, BOOLEAN_VALUE(true)) ? "true" : "false";
    switch (value.kind) {
    case VALUE_NIL: sqlite3_bind_null(statement, place); break;
    case VALUE_BOOLEAN: sqlite3_bind_blob(statement, place, word, (int)strlen(word), SQLITE_STATIC); break;
    case VALUE_INTEGER: sqlite3_bind_int64(statement, place, value.integer); break;
    case VALUE_REAL: sqlite3_bind_double(statement, place, value.real); break;
    case VALUE_STRING: sqlite3_bind_text(statement, place, value.string, -1, SQLITE_STATIC); break;
    }
}

static bool read_row(sqlite3_stmt *rows, const RowShape *shape, Row *row, Error *error)
{
    for (int i = 0; i < shape->field_count; i++) {
        Value value;
        if (!column_value(rows, i, &value))
            return error_set(error, "%s: it is not a boolean, a number or a string", shape->fields[i].name);
        if (!field_write(&shape->fields[i], row, value, error)) return false;
    }
    return true;
}

static bool read_table(sqlite3 *db, RowKind kind, Records *records, Error *error)
{
    const RowShape *shape = row_shape(kind);
    g_autoptr(sqlite3_stmt) rows = prepare_select(db, shape, error);
    if (!rows) return false;
    int result;
    for (int number = 1; (result = sqlite3_step(rows)) == SQLITE_ROW; number++) {
        Row row = {0};
        if (!read_row(rows, shape, &row, error)) return error_wrap(error, "%s, row %d", shape->table, number);
        if (!row_erases(kind, &row)) records_add_row(records, kind, &row);
    }
    return result == SQLITE_DONE || sql_error(db, error);
}

Records *tables_read(sqlite3 *db, Error *error)
{
    g_autoptr(Records) records = records_create();
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++)
        if (!read_table(db, kind, records, error)) return NULL;
    return g_steal_pointer(&records);
}

static bool run_bound(sqlite3_stmt *statement, Error *error)
{
    bool done = sqlite3_step(statement) == SQLITE_DONE || sql_error(sqlite3_db_handle(statement), error);
    sqlite3_reset(statement);
    return done;
}

static bool write_table(sqlite3 *db, RowKind kind, const Records *batch, Error *error)
{
    const RowShape *shape = row_shape(kind);
    g_autoptr(GPtrArray) rows = records_rows(batch, kind);
    g_autoptr(sqlite3_stmt) replace = NULL, erase = NULL;
    FOR_EACH (void, row, rows) {
        if (!row_check(kind, row, error)) return false;
        bool erases = row_erases(kind, row);
        if (erases && !erase) erase = prepare_delete(db, shape, error);
        if (!erases && !replace) replace = prepare_replace(db, shape, error);
        sqlite3_stmt *statement = erases ? erase : replace;
        if (!statement) return false;
        for (int i = 0; i < sqlite3_bind_parameter_count(statement); i++)
            bind_value(statement, i + 1, field_read(&shape->fields[i], row));
        if (!run_bound(statement, error)) return false;
    }
    return true;
}

static bool remove_character(sqlite3 *db, const char *name, Error *error)
{
    static const char *const STATEMENTS[] = {
        "DELETE FROM characters WHERE name = ?",
        "DELETE FROM items WHERE character = ?",
        "DELETE FROM variables WHERE character = ?",
        "DELETE FROM states WHERE character = ?",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(STATEMENTS); i++) {
        g_autoptr(sqlite3_stmt) statement = sql_prepare(db, STATEMENTS[i], error);
        if (!statement) return false;
        bind_value(statement, 1, STRING_VALUE(name));
        if (!run_bound(statement, error)) return false;
    }
    return true;
}

static bool clear_table(sqlite3 *db, RowKind kind, Error *error)
{
    g_autofree char *statement = g_strconcat("DELETE FROM ", row_shape(kind)->table, NULL);
    return sql_run(db, statement, error);
}

bool tables_write(sqlite3 *db, const Records *batch, Error *error)
{
    FOR_EACH (const char, name, batch->removed)
        if (!remove_character(db, name, error)) return false;
    if (batch->has_catalog && !clear_table(db, ROW_CATALOG, error)) return false;
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++)
        if (!write_table(db, kind, batch, error)) return false;
    return true;
}

bool tables_clear(sqlite3 *db, Error *error)
{
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++)
        if (!clear_table(db, kind, error)) return false;
    return true;
}
