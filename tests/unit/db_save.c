#include "common/base/each.h"
#include "common/platform/files.h"
#include "db/backup.h"
#include "db/save_private.h"
#include "tests/support/db_samples.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void assert_holds_sample(const char *path)
{
    Error error;
    g_autoptr(Records) found = save_read(path, &error), expected = sample_records();
    assert_done(found);
    assert_same_records(found, expected);
}

static void assert_refused(const char *path, const char *cause)
{
    g_autoptr(GBytes) before = bytes_of(path);
    for (SaveMode mode = SAVE_READ; mode <= SAVE_CREATE; mode++) {
        Error error;
        ck_assert_ptr_null(save_open(path, mode, NULL, &error));
        assert_contains(error.text, path);
        assert_contains(error.text, cause);
    }
    g_autoptr(GBytes) after = bytes_of(path);
    ck_assert(g_bytes_equal(before, after));
}

static void write_trade(Save *save, int round)
{
    Error error;
    g_autoptr(Records) batch = trade_batch(round);
    assert_done(save_write(save, batch, &error));
}

static const char *back_up(const char *path, const char *reason)
{
    Error error;
    g_autoptr(Save) save = save_open(path, SAVE_EDIT, NULL, &error);
    g_autofree char *backup = backup_make(save, reason, &error);
    assert_done(backup);
    return g_intern_string(backup);
}

START_TEST(the_fixture_of_every_format_opens_whole)
{
    for (int format = 1; format <= format_migrations().count; format++) {
        Error error;
        g_autofree char *fixture = g_strdup_printf(SOURCE_DIR "/tests/fixtures/format-%d.db", format);
        g_autoptr(GBytes) bytes = bytes_of(fixture);
        const char *path = scratch_path("old.db");
        assert_done(file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error));
        g_autoptr(Save) save = save_open(path, SAVE_EDIT, NULL, &error);
        assert_done(save);
        ck_assert_int_eq(save_format(save), format);
        assert_holds_sample(path);
    }
}
END_TEST

START_TEST(a_closed_save_is_one_file_that_holds_every_value_with_its_type)
{
    Error error;
    const char *path = scratch_path(ON_WINDOWS ? "my sävés/存档 #1%20.db" : "my sävés/存档 #1?.db");
    g_autoptr(Records) contents = NULL, sample = sample_records();
    Save *save = save_open(path, SAVE_CREATE, &contents, &error);
    assert_done(save);
    ck_assert(records_is_empty(contents));
    assert_done(save_write(save, sample, &error));
    save_close(save);
    assert_holds_sample(path);
    g_autoptr(GPtrArray) files = folder_list(scratch_path("my sävés"));
    ck_assert_int_eq(files->len, 1);
}
END_TEST

START_TEST(names_that_mean_something_to_sqlite_are_plain_files_or_refused)
{
    ck_assert_int_eq(g_chdir(scratch_path("")), 0);
    const char *names[] = {":memory:", "file:world.db?mode=memory"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Error error;
        g_autoptr(Save) save = save_open(names[i], SAVE_CREATE, NULL, &error);
        if (ON_WINDOWS) {
            ck_assert_ptr_null(save);
            assert_contains(error.text, "Windows allows no such name");
            continue;
        }
        write_trade(save, 3);
        ck_assert_int_eq(traded_round(scratch_path(names[i])), 3);
    }
}
END_TEST

START_TEST(a_save_has_one_writer_under_any_name_and_any_number_of_readers)
{
    Error error;
    const char *path = sample_save("world.db"), *link = scratch_path("link.db");
    ck_assert_int_eq(symlink(path, link), 0);
    Save *writer = save_open(path, SAVE_EDIT, NULL, &error);
    write_trade(writer, 1);
    ck_assert(save_is_live(link));
    ck_assert_ptr_null(save_open(link, SAVE_CREATE, NULL, &error));
    assert_contains(error.text, "in use");
    ck_assert(!save_delete(path, &error));
    ck_assert_int_eq(traded_round(link), 1);
    ck_assert(save_is_live(path));

    save_close(writer);
    ck_assert(!save_is_live(path));
    g_autoptr(Save) next = save_open(link, SAVE_EDIT, NULL, &error);
    assert_done(next);
}
END_TEST

START_TEST(a_backup_of_a_live_save_holds_what_is_still_in_its_log)
{
    Error error;
    const char *path = sample_save("world.db"), *out = scratch_path("it's/a copy.db");
    g_autoptr(Save) writer = save_open(path, SAVE_EDIT, NULL, &error);
    write_trade(writer, 20);
    g_autoptr(Save) reader = save_open(path, SAVE_READ, NULL, &error);
    assert_done(backup_copy(reader, out, &error));
    write_trade(writer, 21);
    ck_assert(!backup_copy(reader, out, &error));
    ck_assert_int_eq(traded_round(out), 20);
}
END_TEST

START_TEST(files_that_are_not_our_saves_are_refused_untouched)
{
    assert_refused(scratch_write("empty.db", ""), "it is empty");
    assert_refused(scratch_write("notes.txt", "Buy dumplings"), "not a Wayfare save");
    run_sql(scratch_path("other.db"), "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
    assert_refused(scratch_path("other.db"), "another program's database");
    run_sql(sample_save("newer.db"), "PRAGMA user_version = 99");
    assert_refused(scratch_path("newer.db"), "format 99, from a newer Wayfare");

    Error error;
    g_autoptr(Records) sample = sample_records();
    const char *names[] = {"notes.txt", "other.db", "newer.db"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        ck_assert(!save_replace(scratch_path(names[i]), sample, "before-import", &error));
    ck_assert_ptr_null(save_open(scratch_path("missing.db"), SAVE_EDIT, NULL, &error));
    assert_contains(error.text, "no such file");
    g_autoptr(GPtrArray) files = folder_list(scratch_path(""));
    ck_assert_int_eq(files->len, 4);
}
END_TEST

START_TEST(a_save_cut_short_anywhere_is_refused_and_names_its_newest_good_backup)
{
    const char *good = back_up(sample_save("world.db"), BACKUP_AUTOMATIC);
    ck_assert_int_eq(truncate(back_up(scratch_path("world.db"), BACKUP_AUTOMATIC), 5000), 0);
    g_autoptr(GBytes) whole = bytes_of(scratch_path("world.db"));
    off_t sizes[] = {(off_t)g_bytes_get_size(whole) - 1, 8192, 5000, 100, 50};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        ck_assert_int_eq(truncate(scratch_path("world.db"), sizes[i]), 0);
        assert_refused(scratch_path("world.db"), "cut short");
    }
    assert_refused(scratch_path("world.db"), good);
}
END_TEST

START_TEST(a_save_with_any_page_destroyed_is_refused)
{
    enum { PAGE = 4096 };
    g_autoptr(GBytes) whole = bytes_of(sample_save("world.db"));
    size_t size = g_bytes_get_size(whole);
    for (size_t at = 0; at < size; at += PAGE) {
        Error error;
        g_autofree char *copy = g_memdup2(g_bytes_get_data(whole, NULL), size);
        memset(copy + at, 0xa5, PAGE);
        assert_done(file_write(scratch_path("world.db"), copy, size, &error));
        assert_refused(scratch_path("world.db"), "damaged");
    }
}
END_TEST

START_TEST(a_damaged_save_keeps_the_log_that_a_crash_left)
{
    Error error;
    g_autoptr(sqlite3) live = sql_open(sample_save("live.db"), &error);
    assert_done(sql_run(live, "PRAGMA journal_mode = WAL; UPDATE items SET count = -1", &error));
    g_autoptr(GBytes) file = bytes_of(scratch_path("live.db")), log = bytes_of(scratch_path("live.db-wal"));
    const char *path = scratch_path("crashed.db"), *log_path = scratch_path("crashed.db-wal");
    assert_done(file_write(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), &error));
    assert_done(file_write(log_path, g_bytes_get_data(log, NULL), g_bytes_get_size(log), &error));

    assert_refused(path, "count");
    g_autoptr(GBytes) after = bytes_of(log_path);
    ck_assert(g_bytes_equal(log, after));

    /* Nor is that log played into a new save of the same name. */
    g_unlink(path);
    save_close(save_open(path, SAVE_CREATE, NULL, &error));
    ck_assert_int_eq(traded_round(path), 0);
}
END_TEST

START_TEST(a_shared_save_with_strange_schema_or_values_is_refused)
{
    static const char *const CASES[][2] = {
        {"CREATE TRIGGER t AFTER INSERT ON meta BEGIN DELETE FROM items; END", "schema"},
        {"DROP TABLE items; CREATE VIEW items AS WITH RECURSIVE n(i) AS"
         " (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT * FROM n",
         "schema"},
        {"CREATE INDEX i ON items (length(name))", "schema"},
        {"DROP TABLE access", "schema"},
        {"PRAGMA user_version = -1", "no format"},
        {"UPDATE items SET count = -5", "items, row 1: count"},
        {"UPDATE characters SET x = 9e999", "x: it must be a number"},
        {"UPDATE characters SET name = name || char(27)", "control characters"},
        {"UPDATE variables SET value = 9e999", "finite"},
        {"UPDATE variables SET value = x'0102'", "not a boolean"},
        {"UPDATE variables SET value = 'a' || char(0) || 'b'", "not a boolean"},
        {"UPDATE variables SET value = CAST(x'ff' AS TEXT)", "UTF-8"},
        {"UPDATE states SET value = hex(zeroblob(10000))", "longer than"},
        {"UPDATE states SET value = hex(zeroblob(600000))", "too big"},
        {"UPDATE access SET rights = 'root'", "rights"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        run_sql(sample_save("shared.db"), CASES[i][0]);
        assert_refused(scratch_path("shared.db"), CASES[i][1]);
    }
}
END_TEST

START_TEST(a_batch_with_a_bad_row_is_not_written_at_all)
{
    Error error;
    g_autoptr(Save) save = save_open(sample_save("world.db"), SAVE_EDIT, NULL, &error);
    g_autoptr(Records) batch = trade_batch(1);
    records_add_fact(batch, &(Fact){FACT_STATE, {"market"}, "sign", STRING_VALUE("\xff")});
    ck_assert(!save_write(save, batch, &error));
    assert_contains(error.text, "states \"sign\": value");
    assert_holds_sample(scratch_path("world.db"));
}
END_TEST

START_TEST(an_older_format_is_backed_up_and_migrated_by_a_writer_and_left_alone_by_a_reader)
{
    Error error;
    const char *path = sample_save("world.db");
    const char *steps[] = {format_migrations().steps[0], format_migrations().steps[1],
                           "CREATE TABLE mail (text TEXT); UPDATE meta SET mods = 'migrated'"};
    for (SaveMode mode = SAVE_READ; mode <= SAVE_CREATE; mode++) {
        g_autoptr(Records) contents = NULL;
        g_autoptr(Save) save = save_open_with(path, mode, (Migrations){steps, 3}, &contents, &error);
        assert_done(save);
        ck_assert_str_eq(contents->meta.mods, "migrated");
        ck_assert_int_eq(save_format(save), mode == SAVE_CREATE ? 3 : 1);
    }
    g_autoptr(GPtrArray) backups = backup_list(path);
    ck_assert_int_eq(backups->len, 1);
    assert_holds_sample(((Backup *)backups->pdata[0])->path);
}
END_TEST

START_TEST(a_migration_that_fails_or_cannot_back_up_changes_nothing)
{
    Error error;
    const char *path = sample_save("world.db");
    const char *steps[] = {format_migrations().steps[0], format_migrations().steps[1], "DELETE FROM items",
                           "DROP TABLE nothing_here"};
    ck_assert_ptr_null(save_open_with(path, SAVE_EDIT, (Migrations){steps, 4}, NULL, &error));
    assert_contains(error.text, "cannot migrate");
    scratch_write("world.db.backups", "a file where the folder should be");
    ck_assert_ptr_null(save_open_with(path, SAVE_EDIT, (Migrations){steps, 3}, NULL, &error));
    assert_contains(error.text, "cannot back up");
    assert_holds_sample(path);
}
END_TEST

START_TEST(backups_rotate_but_keep_one_a_day_and_those_made_before_edits)
{
    const char *path = sample_save("world.db");
    for (int number = 1; number <= 30; number++) {
        g_autofree char *name = g_strdup_printf("world.db.backups/%d-200101%02dT120000Z-%s.db", number,
                                                (number + 2) / 3, number == 1 ? "before-remove" : "auto");
        scratch_write(name, "");
    }
    const char *stranger = scratch_write("world.db.backups/mine.db", "");
    assert_holds_sample(back_up(path, BACKUP_AUTOMATIC));

    g_autoptr(GPtrArray) backups = backup_list(path);
    g_autoptr(GString) kept = g_string_new(NULL);
    FOR_EACH (Backup, backup, backups) g_string_append_printf(kept, "%d ", backup->number);
    ck_assert_str_eq(kept->str, "32 31 30 29 28 27 26 25 24 23 22 21 18 15 1 "); /* 31 is the migration's */
    ck_assert(g_file_test(stranger, G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST(replacing_a_damaged_save_keeps_its_bytes)
{
    Error error;
    const char *path = sample_save("world.db");
    ck_assert_int_eq(truncate(path, 6000), 0);
    g_autoptr(GBytes) damaged = bytes_of(path);
    g_autoptr(Records) sample = sample_records();
    assert_done(save_replace(path, sample, "before-restore", &error));
    assert_holds_sample(path);
    g_autoptr(GPtrArray) backups = backup_list(path);
    g_autoptr(GBytes) kept = bytes_of(((Backup *)backups->pdata[0])->path);
    ck_assert(g_bytes_equal(kept, damaged));
}
END_TEST

SUITE(the_fixture_of_every_format_opens_whole, a_closed_save_is_one_file_that_holds_every_value_with_its_type,
      names_that_mean_something_to_sqlite_are_plain_files_or_refused,
      a_save_has_one_writer_under_any_name_and_any_number_of_readers,
      a_backup_of_a_live_save_holds_what_is_still_in_its_log,
      files_that_are_not_our_saves_are_refused_untouched,
      a_save_cut_short_anywhere_is_refused_and_names_its_newest_good_backup,
      a_save_with_any_page_destroyed_is_refused, a_damaged_save_keeps_the_log_that_a_crash_left,
      a_shared_save_with_strange_schema_or_values_is_refused, a_batch_with_a_bad_row_is_not_written_at_all,
      an_older_format_is_backed_up_and_migrated_by_a_writer_and_left_alone_by_a_reader,
      a_migration_that_fails_or_cannot_back_up_changes_nothing,
      backups_rotate_but_keep_one_a_day_and_those_made_before_edits, replacing_a_damaged_save_keeps_its_bytes)
