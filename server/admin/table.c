#include "server/admin/table.h"

#include "common/base/text.h"

enum { GAP = 2 };

typedef struct {
    int width;
    bool right;
} Column;

struct Table {
    Column *columns;
    guint column_count;
    bool headed;
    GPtrArray *cells; /* row by row, the headings first */
};

static int terminal_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(c) ? 0 : g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

Table *table_create(const char *headings)
{
    g_auto(GStrv) names = g_strsplit(headings, "|", -1);
    Table *table = g_new0(Table, 1);
    table->column_count = g_strv_length(names);
    table->columns = g_new0(Column, table->column_count);
    table->cells = g_ptr_array_new_with_free_func(g_free);
    table->headed = headings[strspn(headings, "|>")];
    for (guint i = 0; names[i]; i++) {
        table->columns[i].right = names[i][0] == '>';
        if (table->headed) table_cell(table, "%s", names[i] + table->columns[i].right);
    }
    return table;
}

void table_destroy(Table *table)
{
    g_ptr_array_unref(table->cells);
    g_free(table->columns);
    g_free(table);
}

void table_cell(Table *table, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *raw = g_strdup_vprintf(format, values);
    va_end(values);
    char *cell = text_printable(raw);
    Column *column = &table->columns[table->cells->len % table->column_count];
    int width = terminal_width(cell);
    column->width = MAX(column->width, width);
    g_ptr_array_add(table->cells, cell);
}

void table_time(Table *table, gint64 unix_time)
{
    g_autoptr(GDateTime) time = unix_time ? g_date_time_new_from_unix_local(unix_time) : NULL;
    g_autofree char *text = time ? g_date_time_format(time, "%Y-%m-%d %H:%M") : NULL;
    table_cell(table, "%s", text ? text : "never");
}

void table_duration(Table *table, gint64 seconds)
{
    if (seconds < 3600)
        table_cell(table, "%dm %02ds", (int)(seconds / 60), (int)(seconds % 60));
    else
        table_cell(table, "%" G_GINT64_FORMAT "h %02dm", seconds / 3600, (int)(seconds / 60 % 60));
}

char *table_format(const Table *table)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < table->cells->len; i++) {
        const char *cell = table->cells->pdata[i];
        const Column *column = &table->columns[i % table->column_count];
        int padding = column->width - terminal_width(cell), before = column->right ? padding : 0;
        g_string_append_printf(out, "%*s%s%*s", before, "", cell, padding - before + GAP, "");
        if ((i + 1) % table->column_count != 0 && i + 1 < table->cells->len) continue;
        while (out->len && out->str[out->len - 1] == ' ') g_string_truncate(out, out->len - 1);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

static json_t *row_to_json(const Table *table, char *const *cells)
{
    json_t *row = table->headed ? json_object() : json_array();
    for (guint i = 0; i < table->column_count; i++) {
        json_t *number = table->columns[i].right
                             ? json_loads(cells[i], JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, NULL)
                             : NULL;
        json_t *value = number ? number : json_string(cells[i]);
        g_autofree char *key = g_strdelimit(g_ascii_strdown(table->cells->pdata[i], -1), " ", '_');
        if (table->headed)
            json_object_set_new(row, key, value);
        else
            json_array_append_new(row, value);
    }
    return row;
}

json_t *table_to_json(const Table *table)
{
    json_t *rows = json_array();
    guint columns = table->column_count;
    for (guint first = table->headed ? columns : 0; first + columns <= table->cells->len; first += columns)
        json_array_append_new(rows, row_to_json(table, (char *const *)table->cells->pdata + first));
    return rows;
}
