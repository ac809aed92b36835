/* Aligned tables for people. Widths are in terminal columns, so Chinese lines up, and cells are escaped, so a
 * player's text cannot drive the terminal. */
#pragma once

#include <glib.h>
#include <jansson.h>

typedef struct Table Table;

/* Headings are separated by "|", and one that starts with ">" aligns its column right: "Item|>Count".
 * When all are empty ("|") there is no line of headings. */
Table *table_create(const char *headings);
void table_destroy(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_destroy)

/* Adds the next cell; a row ends when it has one for each heading. */
void table_cell(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Cells for a Unix time, as local "2026-03-14 15:09" or "never" for 0, and for seconds, as "2h 05m". */
void table_time(Table *table, gint64 unix_time);
void table_duration(Table *table, gint64 seconds);

/* The lines, each ending in a newline. The caller's. */
char *table_format(const Table *table);

/* A list with an object for each row, keyed by the headings in snake case, in which a column that is aligned
 * right holds numbers. Without headings, a row is a list. The caller's. */
json_t *table_to_json(const Table *table);
