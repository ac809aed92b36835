/* Joins a connection's parts: routes what arrives to each, and answers for them. */
#include "client/connection/feed.h"
#include "client/connection/loading.h"
#include "client/connection/play.h"

struct Connection {
    Uplink uplink;
    LoadState loading;
    Feed feed;
    Play play;
    uint32_t console_id;
    Knock knock; /* owns its strings */
};

static Connection *create(const ConnectionOptions *options, Transport *transport, Dialer *dialer)
{
    Connection *connection = g_new0(Connection, 1);
    uplink_init(&connection->uplink, options, transport, dialer);
    connection->loading.uplink = &connection->uplink;
    feed_init(&connection->feed);
    play_init(&connection->play, &connection->uplink, &connection->loading.terrain);
    return connection;
}

Connection *connection_open(const ConnectionOptions *options, Transport *transport)
{
    return create(options, transport, NULL);
}

Connection *connection_dial(const ConnectionOptions *options, Dialer *dialer)
{
    return create(options, NULL, dialer);
}

static void keep_knock(Connection *connection, Knock knock)
{
    Knock *kept = &connection->knock;
    const char *strings[] = {kept->name, kept->key, kept->address};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++) g_free((char *)strings[i]);
    *kept = (Knock){knock.count, g_strdup(knock.name), g_strdup(knock.key), g_strdup(knock.address),
                    knock.kind,  knock.claims};
}

void connection_close(Connection *connection, DropManner manner)
{
    if (manner == DROP_POLITELY) connection_send(connection, &(Message){MSG_BYE}, NULL);
    uplink_close(&connection->uplink, CLOSE_LEFT, "left the game", manner);
}

void connection_destroy(Connection *connection)
{
    if (!connection) return;
    connection_close(connection, DROP_POLITELY);
    play_clear(&connection->play);
    feed_clear(&connection->feed);
    loading_clear(&connection->loading);
    keep_knock(connection, (Knock){0});
    uplink_clear(&connection->uplink);
    g_free(connection);
}

static bool take_message(Connection *connection, const Message *message, Error *error)
{
    switch (message->type) {
    case MSG_SNAPSHOT:
    case MSG_PONG: return play_take(&connection->play, message, error);
    case MSG_PANEL:
    case MSG_CUES:
    case MSG_CONSOLE_REPLY: return feed_take(&connection->feed, message, connection->uplink.now, error);
    case MSG_KNOCK: keep_knock(connection, message->knock); return true;
    case MSG_MISSION_BEGIN:
        feed_drop_panels(&connection->feed);
        play_restart(&connection->play, 0);
        break;
    case MSG_MAP_BEGIN: play_restart(&connection->play, 0); break;
    case MSG_READY: play_restart(&connection->play, epoch_of_step(message->step)); break;
    default: break;
    }
    return loading_take(&connection->loading, message, error);
}

static const char *grounds_of(const Connection *connection)
{
    return json_string_value(json_object_get(connection_panel(connection, "grounds"), "names"));
}

void connection_update(Connection *connection, int64_t now)
{
    Uplink *uplink = &connection->uplink;
    Message message;
    Error error;
    uplink_service(uplink, now);
    for (UplinkEvent event; (event = uplink_poll(uplink, &message)) != UPLINK_QUIET;) {
        if (event == UPLINK_CONNECTED) {
            play_forget_inputs(&connection->play);
        } else if (event == UPLINK_LOST) {
            loading_abandon(&connection->loading);
            play_unsettle(&connection->play);
            keep_knock(connection, (Knock){0});
        } else if (!take_message(connection, &message, &error)) {
            uplink_close(uplink, CLOSE_FAILED, error.text, DROP_POLITELY);
        }
    }
    if (connection_closure(connection)) loading_abandon(&connection->loading);
    if (!loading_continue(&connection->loading, &error))
        uplink_close(uplink, CLOSE_FAILED, error.text, DROP_POLITELY);
    play_update(&connection->play, connection_panel_revision(connection, "paused"), grounds_of(connection));
    uplink_flush(uplink);
}

ConnectionStatus connection_status(const Connection *connection)
{
    return uplink_status(&connection->uplink);
}

const Closure *connection_closure(const Connection *connection)
{
    return connection->uplink.closure.text ? &connection->uplink.closure : NULL;
}

Rights connection_rights(const Connection *connection)
{
    return connection->uplink.rights;
}

bool connection_is_local(const Connection *connection)
{
    return connection->uplink.is_local;
}

const char *connection_name(const Connection *connection)
{
    return connection->uplink.options.name;
}

const Knock *connection_knock(const Connection *connection)
{
    return connection->knock.count ? &connection->knock : NULL;
}

LinkReport connection_link(const Connection *connection)
{
    return play_link(&connection->play);
}

LoadProgress connection_progress(const Connection *connection)
{
    LoadProgress progress = connection->loading.progress;
    progress.phase = connection->uplink.phase;
    return progress;
}

const char *connection_mission_title(const Connection *connection)
{
    return connection->loading.mission_title ? connection->loading.mission_title : "";
}

const char *connection_theme(const Connection *connection)
{
    return connection->loading.theme ? connection->loading.theme : "";
}

const AssetCache *connection_assets(const Connection *connection)
{
    return connection->loading.assets;
}

uint32_t connection_assets_revision(const Connection *connection)
{
    return connection->loading.assets_revision;
}

const Level *connection_level(const Connection *connection)
{
    return connection->loading.terrain.level;
}

bool connection_awaits_host(const Connection *connection)
{
    return connection->uplink.has_host_quit;
}

const Grid *connection_grid(const Connection *connection)
{
    const Play *play = &connection->play;
    return terrain_grid_for(play->terrain, grounds_of(connection), play->prediction.body.at);
}

const Terrain *connection_terrain(const Connection *connection)
{
    return connection_level(connection) ? &connection->loading.terrain : NULL;
}

uint32_t connection_level_revision(const Connection *connection)
{
    return connection->loading.level_revision;
}

const Translation *connection_translation(const Connection *connection)
{
    return connection->loading.translation;
}

void connection_set_language(Connection *connection, const char *language)
{
    if (g_strcmp0(language, connection->uplink.options.language) == 0) return;
    char *copy = g_strdup(language);
    g_free((char *)connection->uplink.options.language);
    connection->uplink.options.language = copy;
    loading_translate(&connection->loading);
}

bool connection_settled(const Connection *connection)
{
    return connection->play.settle == SETTLE_DONE;
}

const Replica *connection_replica(const Connection *connection)
{
    return playback_replica(connection->play.playback);
}

const Body *connection_body(const Connection *connection)
{
    return connection->play.prediction.active ? &connection->play.prediction.body : NULL;
}

Blockers connection_blockers(const Connection *connection)
{
    return play_blockers(&connection->play);
}

void connection_settle(Connection *connection)
{
    play_settle(&connection->play);
}

void connection_steer(Connection *connection, Direction direction, unsigned held, unsigned pressed)
{
    play_steer(&connection->play, direction, held, pressed);
}

void connection_aim(Connection *connection, Direction aim)
{
    play_aim(&connection->play, aim);
}

const json_t *connection_panel(const Connection *connection, const char *name)
{
    return feed_panel(&connection->feed, name);
}

uint32_t connection_panel_revision(const Connection *connection, const char *name)
{
    return feed_panel_revision(&connection->feed, name);
}

const json_t *connection_view(const Connection *connection, const char *panel)
{
    return feed_view(&connection->feed, panel);
}

GPtrArray *connection_panel_names(const Connection *connection)
{
    return feed_panel_names(&connection->feed);
}

double connection_panel_age(const Connection *connection, const char *name)
{
    return feed_panel_age(&connection->feed, name, connection->uplink.now);
}

const Cue *connection_next_cue(Connection *connection)
{
    return feed_next_cue(&connection->feed);
}

const ConsoleReply *connection_next_reply(Connection *connection)
{
    return feed_next_reply(&connection->feed);
}

bool connection_send(Connection *connection, const Message *message, Error *error)
{
    return uplink_send(&connection->uplink, message, error);
}

uint32_t connection_console(Connection *connection, const char *line)
{
    uint32_t id = ++connection->console_id;
    return connection_send(connection, &(Message){MSG_CONSOLE, .console = {id, line}}, NULL) ? id : 0;
}
