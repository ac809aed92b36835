#include "server/session/loading.h"

enum { GREETING_SECONDS = 20, STEP_SECONDS = 120 };

static void allow_time(Session *session, int64_t seconds, const ServerClock *clock)
{
    session->progress.deadline = session->endpoint.is_local ? 0 : clock->now + seconds * G_USEC_PER_SEC;
}

void loading_await_hello(Session *session, const ServerClock *clock)
{
    allow_time(session, GREETING_SECONDS, clock);
}

bool loading_is_overdue(const Session *session, const ServerClock *clock)
{
    return session->progress.deadline && clock->now > session->progress.deadline;
}

static void await(Session *session, Phase phase, MessageType type, const ServerClock *clock)
{
    session->progress.phase = phase;
    allow_time(session, STEP_SECONDS, clock);
    input_queue_skip(&session->intake.inputs);
    endpoint_send(&session->endpoint, &(Message){type, .step = ++session->progress.step});
}

static gboolean set_shared_panel(void *name, void *panel, void *outbox)
{
    outbox_set_panel(outbox, name, panel);
    return FALSE;
}

void loading_begin(Session *session, const ServerClock *clock)
{
    if (session->login.kind == CLIENT_CONSOLE) {
        session->progress = (Progress){PHASE_CONSOLE};
        return;
    }
    const Content *content = session->game->loaded->content;
    download_clear(&session->download);
    g_autofree char *theme = theme_encode(&content->theme);
    endpoint_send(&session->endpoint,
                  &(Message){MSG_MISSION_BEGIN,
                             .mission_begin = {content->mission->name, content->mission->title, theme}});
    const GByteArray *listing = content->assets->listing;
    for (guint sent = 0; sent < listing->len; sent += CHUNK_BYTES_MAX) {
        Bytes piece = {listing->data + sent, MIN(listing->len - sent, CHUNK_BYTES_MAX)};
        endpoint_send(&session->endpoint, &(Message){MSG_ASSET_LIST, .asset_list = piece});
    }
    g_tree_foreach(session->game->world->panels.by_name, set_shared_panel, &session->outbox);
    if (clock->paused) outbox_show(&session->outbox, "paused", json_pack("{sb}", "held", clock->held));
    outbox_flush_panels(&session->outbox);
    await(session, PHASE_MISSION, MSG_LOAD_MISSION, clock);
}

void loading_forget_world(Session *session)
{
    session->progress.map = NULL;
    session->knows_party = false;
    outbox_forget_panels(&session->outbox);
    outbox_set_tiles(&session->outbox, NULL);
}

static void begin_map(Session *session, Map *map, const ServerClock *clock)
{
    Endpoint *to = &session->endpoint;
    session->progress.map = map;
    endpoint_send(to, &(Message){MSG_MAP_BEGIN, .map_begin = {map->name, map->level->asset}});
    outbox_set_tiles(&session->outbox, terrain_changes(&map->terrain));
    outbox_flush_tiles(&session->outbox);
    await(session, PHASE_MAP, MSG_LOAD_MAP, clock);
}

static void begin_play(Session *session, const char *warning)
{
    session->progress.phase = PHASE_PLAYING;
    session->progress.deadline = 0;
    if (session->login.kind != CLIENT_PLAYER || session_client(session)) return;
    if (warning) session_notify(session, warning);
    g_autoptr(GString) refusal = g_string_new(NULL);
    Order order = {ORDER_ENTER, session->id, .join = {session_join_request(session), session}};
    if (!game_order(session->game, &order, refusal)) session_dismiss(session, GOODBYE_OTHER, refusal->str);
}

static void choose_whom_to_watch(Session *session)
{
    const GPtrArray *clients = session->game->world->clients;
    if (session->login.kind != CLIENT_SPECTATOR || session_viewer(session) || clients->len == 0) return;
    session_follow(session, ((Client *)clients->pdata[0])->session);
}

void loading_hear_loaded(Session *session, uint32_t step, const char *warning, const ServerClock *clock)
{
    const Progress *progress = &session->progress;
    if (step != progress->step) return;
    if (session->login.kind == CLIENT_NEWCOMER) {
        session_dismiss(session, GOODBYE_PREVIEWED, "to make a character");
    } else if (progress->phase == PHASE_MISSION) {
        choose_whom_to_watch(session);
        begin_map(session, session_view(session).map, clock);
    } else if (progress->phase == PHASE_MAP) {
        await(session, PHASE_READY, MSG_READY, clock);
        snapshot_writer_reset(session->snapshots, epoch_of_step(progress->step));
    } else if (progress->phase == PHASE_READY) {
        begin_play(session, warning);
    }
}

Place loading_follow_camera(Session *session, const ServerClock *clock)
{
    choose_whom_to_watch(session);
    Place view = session_view(session);
    /* One who has fallen too many tiles behind has no map, and loads it again once they have caught up. */
    bool must_wait = !session->progress.map && session->endpoint.backlog_bytes > 0;
    if (view.map != session->progress.map && !must_wait) begin_map(session, view.map, clock);
    return view;
}

void loading_send_assets(Session *session, int64_t *budget, const ServerClock *clock)
{
    if (endpoint_send_backlog(&session->endpoint) && session->progress.deadline)
        allow_time(session, STEP_SECONDS, clock);
    /* A sound that is fetched during play must leave the link to the game. */
    bool is_waited_for = session->progress.phase == PHASE_MISSION;
    if (download_send(&session->download, session->game->loaded, &session->endpoint, budget,
                      is_waited_for ? INT_MAX : 1) &&
        is_waited_for)
        allow_time(session, STEP_SECONDS, clock);
}
