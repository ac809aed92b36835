/* What the window's menus ask of a server that is open to friends, or is about to be. */
#include "common/base/each.h"
#include "common/base/log.h"
#include "common/websocket/site.h"
#include "server/admin/console.h"
#include "server/embed.h"
#include "server/host/controls.h"

bool embed_get_hosting(const Embedded *embedded, ServerOptions *hosting, Error *error)
{
    CONSOLE_LOCKED(embedded);
    const Server *server = console_server(embedded);
    server_options_set_hosting(hosting, &server->options);
    if (!server->hosting.is_open) return server_options_recall(hosting, server->save, error);
    hosting->port = server->hosting.bound.hosts->port;
    text_replace(&hosting->password, server->admission.password.text);
    return true;
}

bool embed_set_hosting(Embedded *server, const ServerOptions *hosting, Error *error)
{
    CONSOLE_LOCKED(server);
    return controls_set_hosting(console_server(server), hosting, error);
}

bool embed_has_page(void)
{
    g_autofree char *folder = site_folder();
    return site_exists(folder);
}

void embed_close(Embedded *server)
{
    CONSOLE_LOCKED(server);
    controls_close(console_server(server));
}

/* Takes the text. */
static void tell_guests(const Server *server, json_t *text)
{
    g_autofree char *cue = world_encode(json_pack("{so}", "text", text));
    FOR_EACH (Session, session, server->roster.sessions)
        if (session_is_in_game(session) && !session->endpoint.is_local)
            outbox_cue(&session->outbox, "notice", cue);
}

void embed_warn_guests(Embedded *server, int seconds)
{
    CONSOLE_LOCKED(server);
    tell_guests(console_server(server),
                json_pack("{sss{si}}", "text", "The host is closing the game in {seconds} seconds.", "values",
                          "seconds", seconds));
}

void embed_reassure_guests(Embedded *server)
{
    CONSOLE_LOCKED(server);
    tell_guests(console_server(server), json_string("The host is keeping the game open."));
}

static Visitor *add_visitor(GArray *visitors, VisitorKind kind, const char *name, const char *key)
{
    g_autofree char *printable = text_printable(name);
    Visitor visitor = {kind};
    g_utf8_strncpy(visitor.name, printable, NAME_CHARACTERS_MAX);
    g_strlcpy(visitor.key.text, key, sizeof visitor.key.text);
    g_array_append_val(visitors, visitor);
    return &g_array_index(visitors, Visitor, visitors->len - 1);
}

GArray *embed_guests(const Embedded *server)
{
    CONSOLE_LOCKED(server);
    GArray *guests = g_array_new(FALSE, FALSE, sizeof(Visitor));
    FOR_EACH (Session, session, console_server(server)->roster.sessions) {
        const Endpoint *endpoint = &session->endpoint;
        if (!session_is_in_game(session) || endpoint->is_local) continue;
        Visitor *guest =
            add_visitor(guests, session->login.kind == CLIENT_PLAYER ? VISITOR_PLAYING : VISITOR_WATCHING,
                        session->login.name, endpoint->key.text);
        guest->session = session->id;
        guest->ping_ms = endpoint_status(endpoint).round_trip_ms;
        g_strlcpy(guest->address, endpoint->address, sizeof guest->address);
    }
    return guests;
}

GArray *embed_bans(const Embedded *server)
{
    CONSOLE_LOCKED(server);
    GArray *bans = g_array_new(FALSE, FALSE, sizeof(Visitor));
    g_autoptr(GPtrArray) rows = access_rows(&console_server(server)->admission.access);
    FOR_EACH (Access, access, rows)
        if (access->record.rights == ACCESS_BANNED)
            add_visitor(bans, VISITOR_BANNED, access->record.label, access->record.key);
    return bans;
}

void embed_kick(Embedded *server, const Visitor *guest)
{
    CONSOLE_LOCKED(server);
    Session *session = roster_find(&console_server(server)->roster, guest->session);
    if (!session) return;
    log_info("the host kicked %s", guest->name);
    session_dismiss(session, GOODBYE_KICKED, "kicked by the host");
}

bool embed_set_banned(Embedded *embedded, const Visitor *visitor, bool banned, Error *error)
{
    CONSOLE_LOCKED(embedded);
    Server *server = console_server(embedded);
    AccessRecord record = {visitor->key.text, visitor->name, banned ? ACCESS_BANNED : ACCESS_NONE};
    if (!access_set(&server->admission.access, &record, error)) return false;
    log_info("the host %s %s", banned ? "banned" : "unbanned", visitor->name);
    admission_apply_rights(&server->admission);
    /* A paused game does not save by the clock. */
    saver_save_now(server->saver);
    return true;
}
