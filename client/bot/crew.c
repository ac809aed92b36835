#include "client/bot/crew.h"

#include "common/base/each.h"
#include "common/platform/clock.h"

#include <sodium.h>

enum {
    UPDATES_A_TICK = 4, /* on a link with delays, so that they are not rounded up to ticks */
    TICKS_BEHIND_MAX = 8,
};

struct Crew {
    CrewOptions options;
    Embedded *server;
    bool saved; /* false once a local server has failed to save, and then `save_error` says why */
    Error save_error;
    Identity identity;
    SharedContent *shared;
    GPtrArray *bots;
    uint64_t bots_added;
    int64_t epoch; /* the real clock at time 0 */
    int64_t now;   /* always a whole number of ticks */
    int64_t outage_ends;
};

static void free_bot(gpointer data)
{
    Bot *bot = data;
    connection_destroy(bot->connection);
    meter_clear(&bot->meter);
    g_free(bot);
}

Crew *crew_start(const CrewOptions *options, Error *error)
{
    Crew crew = {.options = *options, .saved = true};
    if (options->address ? !identity_load(&crew.identity, error)
                         : !(crew.server = embed_start(options->server, error)))
        return NULL;
    crew.shared = shared_content_create();
    crew.bots = g_ptr_array_new_with_free_func(free_bot);
    crew.epoch = clock_now();
    return g_memdup2(&crew, sizeof crew);
}

static void stop_server(Crew *crew)
{
    if (crew->server) crew->saved = embed_stop(g_steal_pointer(&crew->server), &crew->save_error);
}

bool crew_stop(Crew *crew, Error *error)
{
    crew->outage_ends = 0;
    FOR_EACH (Bot, bot, crew->bots) connection_close(bot->connection, DROP_POLITELY);
    for (int left = crew->bots->len ? crew_goodbye_ticks(crew) : 0; left > 0; left--) crew_step(crew);
    g_ptr_array_unref(crew->bots);
    shared_content_destroy(crew->shared);
    stop_server(crew);
    bool saved = crew->saved || error_set(error, "%s", crew->save_error.text);
    g_free(crew);
    return saved;
}

/* The same label gives the same key in every run, so that its characters stay its own. */
static Identity derive_identity(const Identity *home, const char *label)
{
    Identity identity;
    crypto_generichash(identity.secret, KEY_BYTES, (const uint8_t *)label, strlen(label), home->secret,
                       KEY_BYTES);
    crypto_scalarmult_base(identity.key.bytes, identity.secret);
    return identity;
}

static Connection *open_connection(Crew *crew, const ConnectionOptions *options, const BadLink *link,
                                   const char *key_label, Error *error)
{
    if (crew->options.address) {
        Identity identity = key_label ? derive_identity(&crew->identity, key_label) : crew->identity;
        return connection_open_remote(options, &(RemoteOptions){crew->options.address, &identity, link},
                                      error);
    }
    if (key_label || !crew->server) {
        error_set(error, key_label ? "the option \"key\" needs --join: a local player has the home's key"
                                   : "the server has quit");
        return NULL;
    }
    Transport *transport = embed_connect(crew->server);
    return connection_open(options, link ? bad_link_wrap(transport, link) : transport);
}

Bot *crew_add(Crew *crew, ConnectionOptions options, const char *key_label, Error *error)
{
    options.maps_only = true;
    options.without_replica = crew->options.swarm;
    options.shared = crew->shared;
    if (!options.password) options.password = crew->options.password;

    Bot *bot = g_new0(Bot, 1);
    bot->direction = DIR_NONE;
    bool bad = crew->options.link && options.kind != CLIENT_CONSOLE;
    if (bad) bot->link = *crew->options.link;
    bot->link.seed += crew->bots_added++;
    bot->connection = open_connection(crew, &options, bad ? &bot->link : NULL, key_label, error);
    if (bot->connection)
        g_ptr_array_add(crew->bots, bot);
    else
        g_clear_pointer(&bot, free_bot);
    return bot;
}

void crew_remove(Crew *crew, Bot *bot)
{
    g_ptr_array_remove(crew->bots, bot);
}

static void update_bots(Crew *crew, int64_t now)
{
    int64_t early = crew->epoch + now - clock_now();
    if (crew->options.address && early > 0) clock_sleep(early);
    FOR_EACH (Bot, bot, crew->bots) {
        bot->link.outage = now < crew->outage_ends;
        connection_update(bot->connection, now);
        meter_observe(&bot->meter, bot->connection, bot->direction, now);
    }
}

void crew_step(Crew *crew)
{
    crew->now += TICK_MICROSECONDS;
    if (crew->options.address) {
        int64_t behind = (clock_now() - crew->epoch - crew->now) / TICK_MICROSECONDS;
        if (behind > TICKS_BEHIND_MAX) crew->now += behind * TICK_MICROSECONDS;
    }
    update_bots(crew, crew->now);
    if (crew->server && !embed_tick(crew->server, crew->now)) stop_server(crew);

    int updates = crew->options.swarm ? 1 : crew->options.address || crew->options.link ? UPDATES_A_TICK : 2;
    for (int i = 1; i < updates; i++) update_bots(crew, crew->now + TICK_MICROSECONDS * i / updates);
}

int64_t crew_time(const Crew *crew)
{
    return crew->now;
}

int crew_goodbye_ticks(const Crew *crew)
{
    const BadLink *link = crew->options.link;
    int round_trips = link && link->loss_percent > 0 ? 5 : 1;
    int ticks = link ? (link->lag_ms + link->jitter_ms) * TICKS_PER_SECOND / 1000 : 0;
    return round_trips * (ticks + 3);
}

bool crew_restart(Crew *crew, Error *error)
{
    if (crew->options.address) return error_set(error, "restart() needs --local");
    if (!crew->server && crew->options.server->unsaved)
        return error_set(error, "restart() after quit needs --save FILE: the game has gone with its server");
    crew->server = embed_restart(crew->server, crew->options.server, error);
    FOR_EACH (Bot, bot, crew->bots) connection_close(bot->connection, DROP_AT_ONCE);
    return crew->server || error_wrap(error, "cannot restart the server");
}

bool crew_outage(Crew *crew, int64_t microseconds, Error *error)
{
    crew->outage_ends = crew->now + microseconds;
    return crew->options.link ||
           error_set(error, "outage() needs the simulated link: give --lag, if only --lag 0");
}

void bot_steer(Bot *bot, Direction direction, unsigned pressed)
{
    bot->direction = direction;
    connection_steer(bot->connection, direction, bot->held, pressed);
}
