#include "server/session/roster.h"

#include "common/base/each.h"

Roster roster_empty(void)
{
    return (Roster){g_ptr_array_new_with_free_func((GDestroyNotify)session_destroy),
                    .muted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

void roster_clear(Roster *roster)
{
    g_ptr_array_unref(roster->sessions);
    g_hash_table_unref(roster->muted);
}

Session *roster_add(Roster *roster, Game *game, Endpoint endpoint)
{
    Session *session = session_create(++roster->last_id, game, endpoint);
    g_ptr_array_add(roster->sessions, session);
    return session;
}

void roster_remove(Roster *roster, Session *session)
{
    g_assert(session->endpoint.closed);
    g_ptr_array_remove(roster->sessions, session);
}

Session *roster_find(const Roster *roster, uint32_t id)
{
    FOR_EACH (Session, session, roster->sessions)
        if (session->id == id && !session->endpoint.closed) return session;
    return NULL;
}

static bool is_player(const Session *session)
{
    return session_is_in_game(session) && session->login.kind == CLIENT_PLAYER;
}

Session *roster_find_player(const Roster *roster, const char *name)
{
    FOR_EACH (Session, session, roster->sessions)
        if (is_player(session) && g_str_equal(session->login.name, name)) return session;
    return NULL;
}

int roster_count_players(const Roster *roster)
{
    int count = 0;
    FOR_EACH (Session, session, roster->sessions) count += is_player(session);
    return count;
}

void roster_set_panel(const Roster *roster, const char *name, Panel *panel)
{
    FOR_EACH (Session, session, roster->sessions)
        if (session_is_in_game(session)) outbox_set_panel(&session->outbox, name, panel);
}

static void announce_to_others(const Roster *roster, const Session *subject, json_t *text)
{
    g_autofree char *json = world_encode(json_pack("{so}", "text", text));
    FOR_EACH (Session, session, roster->sessions)
        if (session_is_in_game(session) && session != subject) outbox_cue(&session->outbox, "notice", json);
}

void roster_announce(const Roster *roster, json_t *text)
{
    announce_to_others(roster, NULL, text);
}

bool roster_announce_presence(const Roster *roster, Session *session)
{
    bool changed = session->announced ? session->endpoint.closed : session_client(session) != NULL;
    if (!changed) return false;
    session->announced = !session->announced;
    const char *name = session->login.name;
    /* One who has reconnected has not left. */
    if (!session->announced && roster_find_player(roster, name)) return true;
    if (roster->sessions->len > ANNOUNCED_CROWD_MAX) return true;
    const char *text = session->announced ? "{name} has joined the game." : "{name} has left the game.";
    announce_to_others(roster, session, json_pack("{sss{ss}}", "text", text, "values", "name", name));
    return true;
}

static void send_panel(void *player, const char *name, Panel *panel)
{
    Session *session = player;
    outbox_set_panel(&session->outbox, name, panel);
    for (GSList *each = session->spectators; each; each = each->next)
        if (session_may_see_panel(each->data, name))
            outbox_set_panel(&((Session *)each->data)->outbox, name, panel);
}

static void send_cue(void *player, const char *name, const char *json)
{
    Session *session = player;
    outbox_cue(&session->outbox, name, json);
    for (GSList *each = session->spectators; each; each = each->next)
        if (session_may_see_cue(each->data, name)) outbox_cue(&((Session *)each->data)->outbox, name, json);
}

static void send_tile(void *roster, const Map *map, int layer, Cell cell, uint32_t gid)
{
    FOR_EACH (Session, session, ((Roster *)roster)->sessions)
        if (session->progress.map == map &&
            !outbox_add_tile(&session->outbox, (TileChange){layer, cell, gid}))
            session->progress.map = NULL;
}

static void send_shared_panel(void *roster, const char *name, Panel *panel)
{
    roster_set_panel(roster, name, panel);
}

ClientOutput roster_output(Roster *roster)
{
    return (ClientOutput){send_panel, send_cue, send_tile, send_shared_panel, roster};
}
