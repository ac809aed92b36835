/* A program of its own, so that other tests run while it sleeps. */
#include "db/sql.h"
#include "db/writer.h"
#include "tests/support/db_samples.h"

START_TEST(a_lock_held_for_thirty_seconds_delays_saving_and_loses_nothing)
{
    enum { BATCHES = 60 };
    Error error;
    const char *path = sample_save("world.db");
    SaveWriter *writer = save_writer_start(save_open(path, SAVE_EDIT, NULL, &error));
    save_writer_submit(writer, trade_batch(1));
    assert_done(save_writer_wait(writer, 60, &error));

    g_autoptr(sqlite3) other = sql_open(path, &error);
    assert_done(sql_run(other, "BEGIN EXCLUSIVE", &error));
    for (int i = 0; i < BATCHES; i++) {
        g_autofree char *name = g_strdup_printf("Guest %d", i);
        Records *batch = trade_batch(2 + i);
        records_add_character(batch, &(CharacterRecord){name});
        save_writer_submit(writer, batch);
        g_usleep(G_USEC_PER_SEC / 2);
    }
    SaveStatus status = save_writer_status(writer);
    ck_assert(!status.healthy && status.unsaved_seconds >= 30 && status.saved_seconds >= 30);
    assert_contains(status.problem.text, "another program has it locked");
    ck_assert_int_eq(traded_round(path), 1);

    assert_done(sql_run(other, "ROLLBACK", &error));
    assert_done(save_writer_wait(writer, 60, &error));
    ck_assert(save_writer_status(writer).healthy);
    ck_assert_int_eq(traded_round(path), 1 + BATCHES);
    g_autoptr(Records) saved = save_read(path, &error), sample = sample_records();
    ck_assert_int_eq(saved->characters->len, sample->characters->len + BATCHES);
    assert_done(save_writer_close(writer, 60, &error));
}
END_TEST

SUITE(a_lock_held_for_thirty_seconds_delays_saving_and_loses_nothing)
