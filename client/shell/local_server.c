#include "client/shell/local_server.h"

#include "common/base/log.h"
#include "common/platform/clock.h"
#include "common/platform/worker.h"

/* After a longer stall the world slows down, rather than leaping ahead. */
enum { TICKS_PER_STEP_MAX = 8 };

struct LocalServer {
    Embedded *embedded;
    bool arrived;
    Worker worker; /* from then on; the rest is the worker's until it is done */
    int64_t tick_due;
    bool quit;
};

static LocalServer *start(const ServerOptions *options, Error *error)
{
    LocalServer server = {embed_start(options, error)};
    if (!server.embedded) return NULL;
    g_autofree char *invitation = embed_invitation(server.embedded, &(Reach){0});
    if (invitation) log_info("the invitation is %s", invitation);
    return g_memdup2(&server, sizeof server);
}

LocalServer *local_server_start(const Launch *launch, bool can_be_asked, Error *error)
{
    ServerOptions options = launch->server;
    options.listen = launch->kind == LAUNCH_HOST;
    options.asks_for_folders = can_be_asked;
    return start(&options, error);
}

LocalServer *local_server_start_preview(const Launch *launch, Error *error)
{
    ServerOptions options = launch->server;
    g_autoptr(SaveSummary) save = embed_summarise(&options);
    if (save && !options.mission && *save->source) options.mission = save->source;
    if (save && !options.mods) options.mods = save->mods;
    options.save = options.record = NULL;
    options.unsaved = true;
    options.listen = false;
    options.watch = false;
    return start(&options, error);
}

bool local_server_stop(LocalServer *server, Error *error)
{
    if (server->arrived) worker_finish(&server->worker);
    /* So that it hears the players' goodbyes first. */
    if (!server->quit) embed_tick(server->embedded, clock_now());
    bool saved = embed_stop(server->embedded, error);
    g_free(server);
    return saved;
}

static int64_t tick(void *data)
{
    LocalServer *server = data;
    if (server->quit || worker_is_closing(&server->worker)) return WORKER_DONE;
    int64_t now = clock_now();
    server->quit = !embed_tick(server->embedded, now);
    server->tick_due =
        MAX(server->tick_due + TICK_MICROSECONDS, now - TICKS_PER_STEP_MAX * TICK_MICROSECONDS);
    return server->tick_due;
}

/* Each phase of loading takes a tick, and at the very start nobody is there to see them hurried. */
static void hurry_arrival(LocalServer *server, Connection *first, int64_t now)
{
    for (int i = 0; i < TICKS_PER_STEP_MAX && !server->arrived && !server->quit; i++) {
        connection_update(first, now);
        server->arrived = connection_replica(first) || connection_closure(first);
        if (connection_replica(first)) embed_note_character(server->embedded, connection_name(first));
        server->quit = !embed_tick(server->embedded, now);
    }
    server->tick_due = now;
    if (server->arrived) worker_start(&server->worker, "server", tick, server);
}

bool local_server_step(LocalServer *server, Connection *first, int64_t now)
{
    if (!server->arrived) hurry_arrival(server, first, now);
    return server->arrived ? !worker_poll(&server->worker) : !server->quit;
}

Embedded *local_server_embedded(const LocalServer *server)
{
    return server ? server->embedded : NULL;
}
