#include "server/host/saving.h"

#include "common/base/log.h"
#include "server/host/persist.h"

enum { CLOSING_SECONDS = 10 };

static int64_t unix_time(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

static uint64_t submit(Server *server, bool always)
{
    persist_changes(server->game, server->batch, unix_time());
    if (always) persist_meta(server->game, server->batch, unix_time());
    if (records_is_empty(server->batch)) return 0;
    Records *batch = server->batch;
    server->batch = records_create();
    if (server->writer) return save_writer_submit(server->writer, batch);
    records_destroy(batch);
    return 0;
}

uint64_t saving_submit_now(Server *server)
{
    game_order(server->game, &(Order){ORDER_SETTLE}, NULL);
    return submit(server, true);
}

void saving_submit_for(Server *server, Caller caller)
{
    if (server->writer)
        g_array_append_vals(server->awaited_saves, &(AwaitedSave){caller, saving_submit_now(server)}, 1);
    else
        server_reply(server, caller, false, "this game has no save");
}

static void report_health(Server *server, const SaveStatus *status)
{
    if (server->save_failing != status->healthy) return;
    server->save_failing = !status->healthy;
    if (status->healthy)
        log_info("saving works again, and nothing was lost");
    else
        log_warning("%s; the changes are kept, and will be saved when that is mended", status->problem.text);
    server_announce(server, json_string(status->healthy ? "Saving works again." : SAVING_FAILS));
}

static void answer_callers(Server *server, const SaveStatus *status)
{
    while (server->awaited_saves->len > 0) {
        AwaitedSave awaited = g_array_index(server->awaited_saves, AwaitedSave, 0);
        bool written = status->written >= awaited.batch;
        if (!written && status->healthy) return;
        g_array_remove_index(server->awaited_saves, 0);
        g_autofree char *text =
            written ? g_strdup_printf("saved to %s", server->save_path) : g_strdup(status->problem.text);
        server_reply(server, awaited.caller, written, text);
    }
}

void saving_tick(Server *server)
{
    if (!server->paused && server->game->store->clock % SAVE_INTERVAL_TICKS == 0) submit(server, false);
    if (server->paused && server->tick % SAVE_INTERVAL_TICKS == 0 &&
        server->game->store->unsaved_slots->len > 0)
        saving_submit_now(server);
    if (!server->writer) return;
    Error ignored;
    if (server->options.simulated && server->awaited_saves->len > 0)
        save_writer_wait(server->writer, CLOSING_SECONDS, &ignored);
    SaveStatus status = save_writer_status(server->writer);
    report_health(server, &status);
    answer_callers(server, &status);
}

bool saving_close(Server *server, Error *error)
{
    if (!server->writer) return true;
    saving_submit_now(server);
    return save_writer_close(g_steal_pointer(&server->writer), CLOSING_SECONDS, error);
}
