#include "server/admin/table.h"
#include "tests/support/suite.h"

START_TEST(columns_line_up_with_chinese_accents_and_escapes)
{
    g_autoptr(Table) table = table_create("Name|>Gold|Note");
    const char *cells[] = {"小满", "5", "", "Zoe\u0308", "12345", "a\x1b[2Jb"};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) table_cell(table, "%s", cells[i]);
    g_autofree char *text = table_format(table);
    ck_assert_str_eq(text, "Name   Gold  Note\n"
                           "小满      5\n"
                           "Zoe\u0308   12345  a\\u001b[2Jb\n");
}
END_TEST

START_TEST(times_and_durations_read_plainly_without_headings)
{
    g_setenv("TZ", "UTC", TRUE);
    g_autoptr(Table) table = table_create(">|");
    table_duration(table, 65);
    table_time(table, 0);
    table_duration(table, 36300);
    table_time(table, 86400 + 60);
    g_autofree char *text = table_format(table);
    ck_assert_str_eq(text, " 1m 05s  never\n10h 05m  1970-01-02 00:01\n");
}
END_TEST

SUITE(columns_line_up_with_chinese_accents_and_escapes, times_and_durations_read_plainly_without_headings)
