#include "server/session/session.h"

#include "common/base/prefetch.h"

#include "common/base/log.h"

Session *session_create(uint32_t id, Game *game, Endpoint endpoint)
{
    Session *session = g_new(Session, 1);
    *session = (Session){.id = id,
                         .game = game,
                         .endpoint = endpoint,
                         .intake.pings = g_array_new(FALSE, FALSE, sizeof(Ping)),
                         .outbox = outbox_open(&session->endpoint),
                         .snapshots = snapshot_writer_create()};
    return session;
}

void session_destroy(Session *session)
{
    g_slist_free(session->spectators);
    snapshot_writer_destroy(session->snapshots);
    outbox_clear(&session->outbox);
    g_array_unref(session->intake.pings);
    download_clear(&session->download);
    g_free(session->login.name);
    g_free(session->login.role);
    g_free(session->login.look);
    endpoint_clear(&session->endpoint);
    g_free(session);
}

void session_close(Session *session, const char *why)
{
    if (session->endpoint.closed) return;
    if (session_is_in_game(session)) log_info("%s left: %s", session->login.name, why);
    endpoint_close(&session->endpoint);
    if (session_client(session)) game_order(session->game, &(Order){ORDER_LEAVE, session->id}, NULL);
    session_follow(session, NULL);
    while (session->spectators) session_follow(session->spectators->data, NULL);
}

void session_dismiss(Session *session, GoodbyeCode code, const char *text)
{
    outbox_flush_cues(&session->outbox);
    endpoint_send(&session->endpoint, &(Message){MSG_GOODBYE, .goodbye = {code, text}});
    session_close(session, text);
}

JoinRequest session_join_request(const Session *session)
{
    const Login *login = &session->login;
    return (JoinRequest){login->name,
                         login->role,
                         login->look,
                         login->rights == RIGHTS_ADMIN,
                         login->kind == CLIENT_SPECTATOR,
                         login->preview != PREVIEW_NEVER};
}

void session_notify(Session *session, const char *text)
{
    g_autofree char *json = world_encode(json_pack("{ss}", "text", text));
    outbox_cue(&session->outbox, "notice", json);
}

void session_inspect(Session *session, bool on)
{
    session->intake.wants_inspector = on;
    if (!on) outbox_set_panel(&session->outbox, "inspect", NULL);
}

void session_reply(Session *session, uint32_t request, bool ok, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)MIN(strlen(text), JSON_BYTES_MAX + 1));
    if (strlen(valid) > JSON_BYTES_MAX)
        strcpy(g_utf8_prev_char(valid + JSON_BYTES_MAX - 2), "..."); /* NOLINT: it shortens */
    endpoint_send(&session->endpoint, &(Message){MSG_CONSOLE_REPLY, .console_reply = {request, ok, valid}});
}

Client *session_client(const Session *session)
{
    return game_client(session->game, session->id);
}

void sessions_prefetch_from(const GPtrArray *sessions, guint index)
{
    prefetch(item_ahead(sessions, index, 4), sizeof(Session));
    clients_prefetch(session_client(item_ahead(sessions, index, 2)),
                     session_client(item_ahead(sessions, index, 1)));
}

Client *session_viewer(const Session *session)
{
    return session_client(session->followed ? session->followed : session);
}

Place session_view(const Session *session)
{
    const Client *viewer = session_viewer(session);
    if (viewer) return client_view(viewer);
    const Game *game = session->game;
    const Character *character =
        session->login.kind == CLIENT_PLAYER ? store_find_character(game->store, session->login.name) : NULL;
    return world_entry_place(game->world, character ? character : &(Character){0}, false);
}

/* What anyone who stood beside the player would see or hear. A mission's own are private. */
static const char *const PUBLIC_PANELS[] = {
    "party",    "paused",           "boss",          "music", "fade", "mood", "view.hud.party",
    "cutscene", "view.hud.minimap", "view.hud.boss", NULL};
static const char *const PUBLIC_CUES[] = {"chat",  "marker",  "sound", "effect", "number",
                                          "shake", "credits", "emote", NULL};

bool session_may_see_panel(const Session *spectator, const char *name)
{
    return spectator->login.sees_all || g_strv_contains(PUBLIC_PANELS, name);
}

bool session_may_see_cue(const Session *spectator, const char *name)
{
    return spectator->login.sees_all || g_strv_contains(PUBLIC_CUES, name);
}

void session_follow(Session *spectator, Session *player)
{
    Session *former = spectator->followed;
    if (former) former->spectators = g_slist_remove(former->spectators, spectator);
    spectator->followed = player;
    if (!player) return;
    player->spectators = g_slist_prepend(player->spectators, spectator);
    outbox_mirror_panels(&spectator->outbox, &player->outbox, &player->game->world->panels,
                         spectator->login.sees_all ? NULL : PUBLIC_PANELS);
}
