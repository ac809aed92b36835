#include "server/host/server.h"

#include "common/base/each.h"
#include "common/base/log.h"
#include "common/net/local.h"
#include "common/platform/clock.h"
#include "common/platform/ip.h"
#include "server/host/safeguard.h"
#include "server/host/world_memory.h"
#include "server/save/store_records.h"
#include "server/session/loading.h"
#include "server/session/receive.h"
#include "server/session/replicate.h"

enum { IDLE_TICKS = 4, PORT_TRIES = 20 };
enum { COLLECTING_MARGIN = 4000 }; /* microseconds, for the one step of a round that is long */

static void announce_saving(void *server, const char *text)
{
    roster_announce(&((Server *)server)->roster, json_string(text));
}

static void reply_about_saving(void *server, const void *caller, bool ok, const char *text)
{
    server_reply(server, *(const Caller *)caller, ok, text);
}

static void save_access(void *server, const AccessRecord *record)
{
    saver_add_access(((Server *)server)->saver, record);
}

static void open_admission(Server *server, const Opening *opening)
{
    AccessSaver saver = {opening->save_path ? save_access : NULL, server};
    Admission *admission = &server->admission;
    *admission = admission_open(
        &server->roster, &server->clock, access_restore(&server->identity.key, opening->saved, saver),
        (Secret){.file = opening->save_path ? world_memory_secret_file(opening->save_path) : NULL});
    admission->max_players = server->options.max_players;
    admission->spectators_see_all = server->options.spectators_see_all;
    g_autoptr(GPtrArray) rows = access_rows(&admission->access);
    FOR_EACH (Access, access, rows)
        if (access->is_unconfirmed)
            log_warning(
                "the save lists %.100s (key %.12s) as %s admin, who has no rights on this host until you "
                "type `confirm NAME` or `confirm --all`",
                access->record.label, access->record.key,
                access->record.rights == ACCESS_READER ? "a read-only" : "an");
}

Server *server_open(const ServerOptions *options, ConsoleHooks console, Error *error)
{
    Identity identity;
    Opening opening;
    OpeningRequest request = {options->mission, options->mods, options->save, options->unsaved,
                              options->carried};
    if (!identity_load(&identity, error)) {
        g_clear_pointer(&request.carried, records_destroy);
        return NULL;
    }
    if (!opening_open(&opening, &request, error)) return NULL;

    Server *server = g_new0(Server, 1);
    server_options_copy(&server->options, options);
    if (options->seed < 0) server->options.seed = g_random_int();
    server->identity = identity;
    server->console = console;
    server->save = g_strdup(opening.save_path);
    if (server->save && opening.saved) world_memory_recognise(server->save, opening.saved->meta.world_id);
    server->listeners = g_ptr_array_new_with_free_func((GDestroyNotify)listener_destroy);
    g_ptr_array_add(server->listeners, listener_create(local_listen(&identity.key), true));
    server->roster = roster_empty();
    open_admission(server, &opening);
    server->interest = interest_create();
    Store *store = store_from_records(opening.saved, (uint64_t)server->options.seed);
    server->game = game_create(store, opening.loaded, options->script_args, roster_output(&server->roster));
    server->saver =
        saver_create(server->game, &opening, (SaverHooks){announce_saving, reply_about_saving, server},
                     options->simulated);
    return server;
}

static void remember_world(const Server *server)
{
    Error error;
    const ServerOptions *options = &server->options;
    world_memory_recognise(server->save, saver_world_id(server->saver));
    if ((options->hosting_is_chosen && !server_options_remember(options, server->save, &error)) ||
        !world_memory_note(server->save, NULL, &error))
        log_warning("%s", error.text);
}

bool server_start(Server *server, Error *error)
{
    bool must_ask =
        server->options.asks_for_folders &&
        !hosting_check_files(server->game->loaded->content, server->options.allowed_folders, error);
    if (server->options.listen && !must_ask && !server_listen(server, error)) return false;
    if (server->options.record &&
        !(server->recorder =
              recorder_start(server->game, saver_opened_contents(server->saver), server->options.seed,
                             server->options.record, server->options.record_continues, error)))
        return false;
    const Records *saved = saver_opened_contents(server->saver);
    const char *own = saved && saved->has_meta ? saved->meta.mission : NULL;
    if (!safeguard_save(server->saver, server->game->store, server->game->loaded, own, error) ||
        !saver_finish_backup(server->saver, error) || !game_start(server->game, error) ||
        !saver_start(server->saver, error))
        return false;
    if (server->save) remember_world(server);
    return true;
}

bool server_load_password(Server *server, Error *error)
{
    const ServerOptions *options = &server->options;
    Password *password = &server->admission.password;
    if (options->password) return password_load(password, options->password, NULL, error);
    if (options->password_file || !server->save)
        return password_load(password, NULL, options->password_file, error);
    g_auto(WorldMemory) memory = {0};
    if (!world_memory_read(&memory, server->save, error))
        return error_set(error, "%s, and may have held this save's password; delete it, and set that again",
                         error->text);
    return password_load(password, memory.password, NULL, error);
}

void server_follow_options(Server *server)
{
    const ServerOptions *options = &server->options;
    server->admission.is_public = options->is_public;
    /* A public address may be a tunnel's, through which everyone comes from loopback. */
    server->open_listener->admits_loopback = !options->public_address;
    hosting_follow_options(&server->hosting, options);
}

bool server_serve_page(Server *server, Error *error)
{
    if (server->web_listener) return true;
    Transport *web = hosting_open_web(&server->hosting, &server->options, &server->identity, error);
    /* This one never admits loopback, as any site that the host visits could dial it. */
    if (web) server->web_listener = server_add_listener(server, web);
    return web;
}

static Transport *open_ports(Server *server, Error *error)
{
    Transport *transport = hosting_open(&server->hosting, &server->options, &server->identity, error);
    if (!transport || !server->options.web || server_serve_page(server, error)) return transport;
    transport_destroy(transport);
    hosting_close(&server->hosting);
    return NULL;
}

bool server_listen(Server *server, Error *error)
{
    if (server->hosting.is_open) return true;
    const ServerOptions *options = &server->options;
    if (!hosting_check_files(server->game->loaded->content, options->allowed_folders, error) ||
        !server_load_password(server, error) || !secret_load(&server->admission.secret, error))
        return false;
    /* The port that the system picks for UDP may be taken for TCP. */
    Transport *transport = NULL;
    for (int tries = options->web && options->port == 0 ? PORT_TRIES : 1; !transport && tries > 0; tries--)
        transport = open_ports(server, error);
    if (!transport) return false;
    server->open_listener = server_add_listener(server, transport);
    server_follow_options(server);
    if (server->admission.password.text && !options->password && !options->password_file)
        log_info("friends are asked for this save's password; `password none` removes it");
    return true;
}

Listener *server_add_listener(Server *server, Transport *transport)
{
    Listener *listener = listener_create(transport, false);
    g_ptr_array_add(server->listeners, listener);
    return listener;
}

Transport *server_connect_locally(Server *server, const PublicKey *key)
{
    const Listener *local = server->listeners->pdata[0];
    return local_connect(local->transport, key);
}

char *server_invitation(const Server *server, Reach *reach)
{
    return hosting_invitation(&server->hosting, &server->admission.secret, reach);
}

char *server_link(const Server *server, Reach *reach)
{
    return hosting_link(&server->hosting, &server->admission.secret, reach);
}

bool server_load(Server *server, const char *mission, const Caller *caller, Error *error)
{
    return mission_change_start(&server->change, server->game, mission, caller, error);
}

/* Takes the mission. False when the last one goes on instead. */
static bool swap_in(Server *server, LoadedMission *loaded, Error *error)
{
    Game *game = server->game;
    g_autoptr(GString) refusal = g_string_new(NULL);
    FOR_EACH (Session, session, server->roster.sessions) loading_forget_world(session);
    bool swapped =
        game_order(game, &(Order){ORDER_SWAP, .swap = {loaded, server->change.is_reload}}, refusal);
    interest_destroy(server->interest);
    server->interest = interest_create();
    FOR_EACH (Session, session, server->roster.sessions)
        if (session_is_in_game(session)) loading_begin(session, &server->clock);
    saver_save_mission(server->saver);
    return swapped || error_set(error, "%s", refusal->str);
}

/* An author who saves a file is looking at the game, not at its log. */
static void tell_admins(const Roster *roster, const char *line)
{
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    FOR_EACH (Session, session, roster->sessions)
        if (session_is_in_game(session) && session->login.rights == RIGHTS_ADMIN)
            session_notify(session, valid);
}

static void change_mission(Server *server)
{
    MissionChange *change = &server->change;
    mission_change_start_requested(change, server->game);
    Error outcome;
    LoadedMission *next;
    if (!mission_change_poll(change, server->game, server->saver, server->options.simulated, &next, &outcome))
        return;

    if (next && server->hosting.is_open &&
        !hosting_check_files(next->content, server->options.allowed_folders, &outcome))
        g_clear_pointer(&next, loaded_mission_destroy);
    bool loaded = next && swap_in(server, next, &outcome);
    if (loaded)
        error_set(&outcome, "%s %s", change->is_reload ? "reloaded" : "loaded",
                  server->game->loaded->content->mission->name);
    else
        error_wrap(&outcome, change->is_reload ? "cannot reload, so the old version keeps running"
                                               : "cannot load the mission");
    if (!loaded && !change->is_reload && !change->has_caller)
        game_order(server->game, &(Order){ORDER_STAY}, NULL);
    if (!change->has_caller || change->caller.session)
        log_line(loaded ? LOG_INFO : LOG_ERROR, "%s", outcome.text);
    if (change->has_caller) server_reply(server, change->caller, loaded, outcome.text);
    if (!loaded && !change->has_caller) tell_admins(&server->roster, outcome.text);
}

/* Every player must ask. A window asks for all who sit at it. */
static bool players_want_pause(const Server *server)
{
    const GPtrArray *clients = server->game->world->clients;
    FOR_EACH (Client, client, clients)
        if (!((const Session *)client->session)->intake.wants_pause) return false;
    return clients->len > 0 && (guint)roster_count_players(&server->roster) == clients->len;
}

static void update_pause(Server *server)
{
    ServerClock *clock = &server->clock;
    if (clock->hold.by && !roster_find(&server->roster, clock->hold.by)) clock->hold = (Hold){0};
    bool paused = clock->hold.on || players_want_pause(server);
    if (paused == clock->paused && clock->hold.on == clock->held) return;
    clock->paused = paused;
    clock->held = clock->hold.on;
    if (paused) saver_save_now(server->saver);
    Panel *panel = paused ? panel_create(json_pack("{sb}", "held", clock->held)) : NULL;
    roster_set_panel(&server->roster, "paused", panel);
    panel_unref(panel);
}

static void drain(Server *server, int64_t now)
{
    server->clock.now = now;
    FOR_EACH (Listener, listener, server->listeners) transport_service(listener->transport, now);
}

static void flush(Server *server)
{
    FOR_EACH (Listener, listener, server->listeners) transport_flush(listener->transport);
}

static void run_console_line(void *server, const Session *admin, uint32_t request, const char *line)
{
    const ConsoleHooks *console = &((Server *)server)->console;
    console->command(console->context, (Caller){admin->id, request, admin->login.rights}, line);
}

/* The player at the host's own window; or else this machine. */
static const char *host_name(const Roster *roster)
{
    FOR_EACH (Session, session, roster->sessions)
        if (session->endpoint.is_local && session_is_in_game(session) && session->login.kind == CLIENT_PLAYER)
            return session->login.name;
    return machine_name();
}

void server_tick(Server *server, int64_t now)
{
    Timings *timings = &server->timings;
    ServerClock *clock = &server->clock;
    const Receiver receiver = {server->game, &server->roster,  &server->admission,
                               clock,        run_console_line, server};
    timings_begin_tick(timings);
    clock->tick++;
    drain(server, now);
    FOR_EACH (Listener, listener, server->listeners) receive_events(&receiver, listener);
    hosting_tick(&server->hosting, clock->tick, server->game, server->admission.max_players,
                 server->admission.password.text != NULL, host_name(&server->roster));
    hosting_report_link(&server->hosting, &server->admission.secret);
    change_mission(server);
    update_pause(server);
    timings_mark(timings, TIME_RECEIVE);

    receive_tick(&receiver);
    timings_mark(timings, TIME_INPUTS);
    if (!clock->paused || clock->stirred) {
        clock->stirred = false;
        game_tick(server->game);
        timings_mark(timings, TIME_SCRIPTS);
        timings_shift(timings, TIME_SCRIPTS, TIME_WORLD, server->game->world_microseconds);
    }
    replicate_tick(&server->roster, server->interest, clock,
                   mission_change_is_leaving(&server->change, server->game));
    timings_mark(timings, TIME_REPLICATE);
    flush(server);
    timings_mark(timings, TIME_SEND);
    saver_gather(server->saver, clock->paused);
    timings_mark(timings, TIME_SAVE);
    /* Last, so that on one core the writer that it wakes cannot hold up the packets. */
    saver_tick(server->saver, clock->tick, clock->paused);
    server->roster.warning = saver_is_failing(server->saver) ? SAVING_FAILS : NULL;
}

void server_wait(Server *server, int64_t due)
{
    TransportWait wait = {0};
    FOR_EACH (Listener, listener, server->listeners) transport_join_wait(listener->transport, &wait);
    /* Waking is most of what an empty server costs, so it runs its ticks in bunches until somebody calls. */
    if (server->roster.sessions->len == 0 && due > clock_now())
        transport_wait(&wait, IDLE_TICKS * TICK_MICROSECONDS / 1000);
    int64_t services = 1 + wait.extra_services,
            first_service = due - TICK_MICROSECONDS * (services - 1) / services;
    script_collect_until(server->game->script, first_service - COLLECTING_MARGIN);
    for (int64_t left = services - 1; left > 0; left--) {
        clock_sleep_until(due - TICK_MICROSECONDS * left / services);
        drain(server, clock_now());
    }
    clock_sleep_until(due);
}

bool server_stop(Server *server, Error *error)
{
    if (server->recorder) recorder_end(server->recorder);
    game_end(server->game);
    flush(server);
    bool has_save = saver_path(server->saver), saved = saver_close(server->saver, error);
    const char *farewell = !has_save ? "the host has closed the game"
                           : saved   ? "the host has closed the game; your progress is saved"
                                     : "the host has closed the game, which could not be saved";
    FOR_EACH (Session, session, server->roster.sessions)
        session_dismiss(session, GOODBYE_HOST_QUIT, farewell);
    flush(server);
    return saved;
}

void server_destroy(Server *server)
{
    saver_destroy(server->saver);
    g_clear_pointer(&server->recorder, recorder_destroy);
    mission_change_cancel(&server->change);

    /* As in a crash, nothing that the game says on its way out is sent. */
    FOR_EACH (Session, session, server->roster.sessions) session->endpoint.closed = true;
    game_destroy(server->game);
    roster_clear(&server->roster);
    g_ptr_array_unref(server->listeners);
    hosting_close(&server->hosting);
    admission_clear(&server->admission);
    interest_destroy(server->interest);
    server_options_clear(&server->options);
    g_free(server->save);
    g_free(server);
}

void server_reply(Server *server, Caller caller, bool ok, const char *text)
{
    Session *session = roster_find(&server->roster, caller.session);
    if (session) session_reply(session, caller.request, ok, text);
    if (!caller.session) server->console.reply_locally(server->console.context, caller.request, ok, text);
}
