#include "server/save/saver.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/platform/clock.h"
#include "db/backup.h"
#include "server/save/store_records.h"

/* A character who only stands there is written this often, for their play time. */
enum { IDLE_SAVE_TICKS = 60 * SAVE_INTERVAL_TICKS, CLOSING_SECONDS = 10 };

#define SAVE_REWRITTEN "The save's files were changed during play. The whole game has been saved again."
#define SAVE_MOVED                                                                                           \
    "The save was replaced during play. The game is now saved under a name with \"rescued\" in it."
#define NO_SAVE "this game has no save"

typedef struct {
    void *asker;
    uint64_t batch;
} AwaitedSave;

struct Saver {
    Game *game;
    SaverHooks hooks;
    bool waits, failing, is_new;
    int rewrites; /* that the players have been told of */
    char *path, *world_id;
    Save *save;         /* until the game has started, */
    SaveWriter *writer; /* and from then on */
    Records *opened;
    Records *batch;  /* what will go with the next save */
    GArray *awaited; /* of AwaitedSave, oldest first */
    SaveCopy backup; /* how saver_begin_backup went, whose asker is NULL */
    GQueue copy_askers;
    GPtrArray *surprises;
};

Saver *saver_create(Game *game, const Opening *opening, SaverHooks hooks, bool waits)
{
    Saver *saver = g_new(Saver, 1);
    *saver = (Saver){.game = game,
                     .hooks = hooks,
                     .waits = waits,
                     .backup = {.made = true},
                     .path = opening->save_path,
                     .is_new = !opening->save,
                     .save = opening->save,
                     .opened = opening->saved,
                     .surprises = g_ptr_array_new_with_free_func(g_free),
                     .batch = records_create(),
                     .awaited = g_array_new(FALSE, FALSE, sizeof(AwaitedSave))};
    const char *id = opening->saved ? opening->saved->meta.world_id : "";
    saver->world_id = *id ? g_strdup(id) : g_uuid_string_random();
    return saver;
}

const Records *saver_opened_contents(const Saver *saver)
{
    return saver->opened;
}

bool saver_start(Saver *saver, Error *error)
{
    g_autoptr(Records) opened = g_steal_pointer(&saver->opened);
    if (saver->path && !saver->save && !(saver->save = save_open(saver->path, SAVE_CREATE, NULL, error)))
        return false;
    if (saver->save) opening_report(saver->path, opened, saver->game->loaded, saver->surprises);
    if (saver->save) saver->writer = save_writer_start(g_steal_pointer(&saver->save));
    saver_save_mission(saver);
    return true;
}

static void gather(Saver *saver)
{
    const Game *game = saver->game;
    int64_t now = clock_unix_seconds();
    FOR_EACH (Client, client, game->world->clients) {
        client->character->last_seen = now;
        client->character->unsaved |= game->store->clock % IDLE_SAVE_TICKS == 0;
    }
    store_take_changes(game->store, saver->batch);
}

/* The clock alone is worth a write only while someone plays or a timer runs. */
static uint64_t submit(Saver *saver, bool always)
{
    const Game *game = saver->game;
    bool clock_matters = game->world->clients->len > 0 ||
                         game->store->clock < game->store->last_deadline + SAVE_INTERVAL_TICKS;
    if (!always && !clock_matters && records_is_empty(saver->batch)) return 0;
    game_write_meta(game, saver->batch, clock_unix_seconds());
    SaveMeta meta = saver->batch->meta;
    meta.world_id = saver->world_id;
    records_set_meta(saver->batch, &meta);

    Records *batch = saver->batch;
    saver->batch = records_create();
    if (saver->writer) return save_writer_submit(saver->writer, batch);
    records_destroy(batch);
    return 0;
}

uint64_t saver_save_now(Saver *saver)
{
    game_order(saver->game, &(Order){ORDER_SETTLE}, NULL);
    gather(saver);
    return submit(saver, true);
}

void saver_save_mission(Saver *saver)
{
    game_write_catalog(saver->game, saver->batch);
    saver_save_now(saver);
}

static void reply(Saver *saver, void *asker, bool ok, const char *text)
{
    saver->hooks.reply(saver->hooks.context, asker, ok, text);
    g_free(asker);
}

void saver_save_and_reply(Saver *saver, void *asker)
{
    if (saver->writer)
        g_array_append_vals(saver->awaited, &(AwaitedSave){asker, saver_save_now(saver)}, 1);
    else
        reply(saver, asker, false, NO_SAVE);
}

void saver_copy_and_reply(Saver *saver, const char *out, void *asker)
{
    if (saver_save_now(saver)) {
        save_writer_copy(saver->writer, out, BACKUP_MANUAL);
        g_queue_push_tail(&saver->copy_askers, asker);
    } else {
        reply(saver, asker, false, NO_SAVE);
    }
}

void saver_back_up(Saver *saver, const char *reason)
{
    if (saver_save_now(saver)) save_writer_back_up(saver->writer, reason);
}

void saver_begin_backup(Saver *saver, const char *reason)
{
    if (saver->save) {
        g_autofree char *path = backup_make(saver->save, reason, &saver->backup.outcome);
        saver->backup.made = path;
    } else if (saver_save_now(saver)) {
        save_writer_copy(saver->writer, NULL, reason);
        g_queue_push_tail(&saver->copy_askers, NULL);
    }
}

bool saver_awaits_backup(Saver *saver)
{
    return g_queue_find(&saver->copy_askers, NULL);
}

bool saver_finish_backup(Saver *saver, Error *error)
{
    SaveCopy backup = saver->backup;
    saver->backup.made = true;
    return backup.made || error_set(error, "%s", backup.outcome.text);
}

void saver_add_access(Saver *saver, const AccessRecord *access)
{
    records_add_access(saver->batch, access);
}

static void report_rewrites(Saver *saver, const SaveStatus *status)
{
    if (saver->rewrites == status->rewrites) return;
    saver->hooks.announce(saver->hooks.context,
                          g_str_equal(status->name, saver->path) ? SAVE_REWRITTEN : SAVE_MOVED);
    saver->rewrites = status->rewrites;
    g_free(saver->path);
    saver->path = g_strdup(status->name);
}

static void report_health(Saver *saver, const SaveStatus *status)
{
    if (saver->failing != status->healthy) return;
    saver->failing = !status->healthy;
    if (status->healthy)
        log_info("saving works again, and nothing was lost");
    else
        log_warning("%s; the changes are kept, and will be saved when that is mended", status->problem.text);
    saver->hooks.announce(saver->hooks.context, status->healthy ? "Saving works again." : SAVING_FAILS);
}

static void answer_askers(Saver *saver, const SaveStatus *status)
{
    while (saver->awaited->len > 0) {
        AwaitedSave awaited = g_array_index(saver->awaited, AwaitedSave, 0);
        bool written = status->written >= awaited.batch;
        if (!written && status->healthy) return;
        g_array_remove_index(saver->awaited, 0);
        g_autofree char *text =
            written ? g_strdup_printf("saved to %s", status->name) : g_strdup(status->problem.text);
        reply(saver, awaited.asker, written, text);
    }
}

static void answer_copy_askers(Saver *saver)
{
    for (SaveCopy copy; save_writer_take_copy(saver->writer, &copy);) {
        void *asker = g_queue_pop_head(&saver->copy_askers);
        if (asker)
            reply(saver, asker, copy.made, copy.outcome.text);
        else
            saver->backup = copy;
    }
}

static bool is_due(const Saver *saver, bool paused)
{
    return !paused && saver->game->store->clock % SAVE_INTERVAL_TICKS == 0;
}

void saver_gather(Saver *saver, bool paused)
{
    if (is_due(saver, paused)) gather(saver);
}

void saver_tick(Saver *saver, uint32_t tick, bool paused)
{
    const Store *store = saver->game->store;
    if (is_due(saver, paused)) submit(saver, false);
    if (paused && tick % SAVE_INTERVAL_TICKS == 0 && store->unsaved_slots->len + store->erased->len > 0)
        saver_save_now(saver);
    if (!saver->writer) return;
    Error ignored;
    if (saver->waits && saver->awaited->len + saver->copy_askers.length > 0)
        save_writer_wait(saver->writer, CLOSING_SECONDS, &ignored);
    SaveStatus status = save_writer_status(saver->writer);
    report_rewrites(saver, &status);
    report_health(saver, &status);
    answer_askers(saver, &status);
    answer_copy_askers(saver);
}

const char *saver_path(const Saver *saver)
{
    return saver_status(saver).name;
}

const char *saver_world_id(const Saver *saver)
{
    return saver->world_id;
}

bool saver_is_new(const Saver *saver)
{
    return saver->is_new;
}

const GPtrArray *saver_surprises(const Saver *saver)
{
    return saver->surprises;
}

SaveStatus saver_status(const Saver *saver)
{
    return saver->writer ? save_writer_status(saver->writer) : (SaveStatus){true};
}

bool saver_is_failing(const Saver *saver)
{
    return saver->failing;
}

bool saver_close(Saver *saver, Error *error)
{
    if (!saver->writer) return true;
    saver_save_now(saver);
    return save_writer_close(g_steal_pointer(&saver->writer), CLOSING_SECONDS, error);
}

void saver_destroy(Saver *saver)
{
    Error error;
    if (!saver_close(saver, &error)) log_error("%s", error.text);
    save_close(saver->save);
    records_destroy(saver->opened);
    records_destroy(saver->batch);
    FOR_EACH_VALUE (AwaitedSave, awaited, saver->awaited) g_free(awaited->asker);
    g_array_unref(saver->awaited);
    g_queue_clear_full(&saver->copy_askers, g_free);
    g_ptr_array_unref(saver->surprises);
    g_free(saver->path);
    g_free(saver->world_id);
    g_free(saver);
}
