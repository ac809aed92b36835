/* The log beside a save, which is judged before SQLite may play it. */
#include "db/journal.h"
#include "common/platform/files.h"
#include "db/save.h"
#include "tests/fuzz/fuzz.h"

static char *path;
static sqlite3 *db;

void fuzz_one(const uint8_t *data, size_t size)
{
    g_free(fuzz_write("logged.db-wal", data, size));
    g_assert(journal_inspect(db, path) == JOURNAL_OWN || size > 0);
}

static GBytes *copy_of(const char *file)
{
    Error error;
    GBytes *bytes = file_read(file, SIZE_MAX, &error);
    if (!bytes) g_error("%s", error.text);
    return bytes;
}

/* A save that is open, copied as a crash would leave it. */
void fuzz_make_seeds(void)
{
    Error error;
    g_autofree char *folder = home_path(HOME_CACHE, "open"), *live = g_build_filename(folder, "a.db", NULL),
                    *live_log = g_strconcat(live, "-wal", NULL);
    folder_remove(folder);
    g_autoptr(Save) save = save_open(live, SAVE_CREATE, NULL, &error);
    g_autoptr(Records) batch = records_create();
    records_set_meta(batch, &(SaveMeta){"inn"});
    if (!save || !save_write(save, batch, &error)) g_error("%s", error.text);
    g_autoptr(GBytes) file = copy_of(live), log = copy_of(live_log);
    path = fuzz_write("logged.db", g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    g_assert(sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK);
    fuzz_offer(g_bytes_get_data(log, NULL), g_bytes_get_size(log));

    /* Pages so small that several fit in a fuzzer's input. */
    uint8_t small[32 + 24 + 512] = {0x37, 0x7f, 0x06, 0x82, [10] = 2, [35] = 1, [39] = 1};
    memcpy(small + sizeof small - 24, "\377wayfare", sizeof "\377wayfare");
    fuzz_offer(small, sizeof small);
}
