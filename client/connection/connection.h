/* A client without a window: it joins a server, loads what it is told to, keeps a replica of what is in view,
 * predicts its own player, and comes back by itself after a loss. Each frame:
 *
 *     connection_steer(connection, direction, held, pressed);
 *     connection_update(connection, now);
 *     draw connection_replica(connection), if there is one
 *
 * Nothing blocks on the network. Whatever is lent is valid until the next update, unless it says otherwise.
 * Times are in microseconds, on any clock that never goes back. */
#pragma once

#include "client/connection/replica.h"
#include "common/level/terrain.h"
#include "common/mission/asset_cache.h"
#include "common/net/bad_link.h"

typedef struct Connection Connection;

/* Lets the connections of one thread share a mission's files and maps. It must outlive them. */
typedef struct SharedContent SharedContent;

SharedContent *shared_content_create(void);
void shared_content_destroy(SharedContent *shared);

/* Strings are copied, and may be NULL. A player with no name gets the character that the key played last. */
typedef struct {
    const char *name, *password, *role, *look, *language;
    ClientKind kind;
    const char *secret;    /* an invitation's; connection_open_remote takes it from the address */
    bool claims;           /* asks the host for the character, should another key have it */
    Preview preview;       /* if it is given one, it closes as CLOSE_NO_CHARACTER with the mission loaded */
    bool maps_only;        /* fetch no pictures or sounds */
    bool without_replica;  /* skip interpolation: connection_replica stays NULL */
    SharedContent *shared; /* usually NULL */
    bool keeps_dialling;   /* for as long as it takes, and when the host has quit too */
} ConnectionOptions;

/* Takes over a client's transport, such as embed_connect's. Never NULL. A loss closes it for good. */
Connection *connection_open(const ConnectionOptions *options, Transport *transport);

/* Makes transports for a connection, which owns the dialer. */
typedef struct Dialer Dialer;
struct Dialer {
    Transport *(*dial)(Dialer *dialer, Error *error);
    void (*answered)(Dialer *dialer, const PublicKey *server_key); /* may be NULL */
    void (*destroy)(Dialer *dialer);                               /* may be NULL */
};

/* Never NULL. After a loss it dials again, for RECONNECT_SECONDS, and returns to the same character. */
Connection *connection_dial(const ConnectionOptions *options, Dialer *dialer);

enum { RECONNECT_SECONDS = 90 };

/* While it dials again: whether that is because the host said goodbye. */
bool connection_awaits_host(const Connection *connection);

typedef struct {
    const char *address;           /* HOST[:PORT][#FINGERPRINT[-SECRET]] */
    const Identity *identity;      /* copied; NULL for the home's */
    const BadLink *bad_link;       /* NULL, or it outlives the connection */
    const PublicKey *accepted_key; /* after CLOSE_KEY_CHANGED and the player's consent: the new key to pin */
} RemoteOptions;

/* Dials over the network, checking and pinning the server's key. NULL when the address is malformed or a
 * key file cannot be read. */
Connection *connection_open_remote(const ConnectionOptions *options, const RemoteOptions *remote,
                                   Error *error);

/* Says goodbye if it is still open, and frees it. Takes NULL. */
void connection_destroy(Connection *connection);

/* Ends it as CLOSE_LEFT: politely, or without a word, as a pulled cable would. Updates after a polite one
 * help the goodbye across a bad link. */
void connection_close(Connection *connection, DropManner manner);

/* Takes in what has arrived, loads a little, sends the inputs that are due and builds the replica. */
void connection_update(Connection *connection, int64_t now);

/* Status. */

typedef enum {
    CONNECTION_CONNECTING,
    CONNECTION_KNOCKING,     /* the host has been asked to let it in */
    CONNECTION_LOADING,      /* at the start, and again at each door or change of mission */
    CONNECTION_PLAYING,      /* there is a level and a replica; a console is here once it is welcomed */
    CONNECTION_RECONNECTING, /* the last replica stays */
    CONNECTION_CLOSED,
} ConnectionStatus;

typedef enum {
    CLOSE_NO_ANSWER,
    CLOSE_UNKNOWN_HOST,
    CLOSE_OTHER_VERSION,
    CLOSE_KEY_CHANGED,
    CLOSE_PASSWORD,
    CLOSE_FULL,
    CLOSE_BANNED,
    CLOSE_NAME_TAKEN,
    CLOSE_BAD_NAME,
    CLOSE_NO_CHARACTER, /* the player must make one first */
    CLOSE_NOT_LET_IN,
    CLOSE_REFUSED, /* for another reason, which only the text tells */
    CLOSE_HOST_QUIT,
    CLOSE_KICKED,
    CLOSE_REPLACED,
    CLOSE_LOST,
    CLOSE_FAILED, /* a broken message, download or map */
    CLOSE_LEFT,
} CloseReason;

typedef struct {
    CloseReason reason;
    char *text;    /* one plain line that names the cause */
    PublicKey key; /* CLOSE_KEY_CHANGED: the one that the server has now */
} Closure;

typedef struct {
    Phase phase;                      /* PHASE_MISSION, PHASE_MAP or PHASE_READY while loading */
    uint64_t downloaded, to_download; /* bytes, of this mission; both 0 when nothing is lacking */
} LoadProgress;

typedef struct {
    int round_trip_ms;
    double silent_seconds; /* since anything arrived */
    double delay_ms;       /* how far behind the newest snapshot the others are drawn */
    uint64_t snapshots, snapshot_bytes, inputs;
    uint64_t corrections; /* of the own player, by more than an eighth of a cell */
} LinkReport;

ConnectionStatus connection_status(const Connection *connection);

/* NULL until it is closed; then valid until it is destroyed. */
const Closure *connection_closure(const Connection *connection);

LoadProgress connection_progress(const Connection *connection);
LinkReport connection_link(const Connection *connection);
Rights connection_rights(const Connection *connection);
bool connection_is_local(const Connection *connection);

/* As the server spells it, once that has answered. */
const char *connection_name(const Connection *connection);

/* For a full admin: who has waited longest to be let in, or NULL. `admit` and `deny` on the console answer.
 */
const Knock *connection_knock(const Connection *connection);

/* "" until the server has told. */
const char *connection_mission_title(const Connection *connection);

/* Likewise; for theme_decode. */
const char *connection_theme(const Connection *connection);

/* The world. */

/* NULL until a mission has loaded. Valid until its revision changes. */
const AssetCache *connection_assets(const Connection *connection);
uint32_t connection_assets_revision(const Connection *connection);

/* NULL until a map has loaded, and from a change of mission until its map has. Its revision rises with each
 * load, and it is valid until then. The terrain is the level with the tiles that the server has changed. */
const Level *connection_level(const Connection *connection);
const Terrain *connection_terrain(const Connection *connection);

/* What is solid to this player. Borrowed until the next call or update. */
const Grid *connection_grid(const Connection *connection);
uint32_t connection_level_revision(const Connection *connection);

/* As of the last update. NULL from the loading of a level until its first snapshot. */
const Replica *connection_replica(const Connection *connection);

/* The own body after every input made so far. NULL when the client controls nothing. */
const Body *connection_body(const Connection *connection);

/* What stops the own body, as the server last told. */
Blockers connection_blockers(const Connection *connection);

/* Panels, cues and text. Their JSON comes from the server unchecked, and may have any shape. */

/* NULL when the server has not set it, or has cleared it. Valid until its revision changes. */
const json_t *connection_panel(const Connection *connection, const char *name);

/* The view that a panel carries, which has passed view_check; NULL when there is none. See views.h. */
const json_t *connection_view(const Connection *connection, const char *panel);

/* In no order. The array is the caller's. */
GPtrArray *connection_panel_names(const Connection *connection);

/* Different each time that the panel arrives; 0 when there is none. */
uint32_t connection_panel_revision(const Connection *connection, const char *name);

/* Seconds since it arrived, as of the last update. */
double connection_panel_age(const Connection *connection, const char *name);

typedef struct {
    char *name;
    json_t *data; /* never NULL */
} Cue;

typedef struct {
    uint32_t id; /* what connection_console gave; 0 for a line that answers no command */
    bool ok;
    char *text;
} ConsoleReply;

/* The oldest not yet taken, valid until the next call; NULL when there is none. Past 1,024 waiting, the
 * oldest are dropped. */
const Cue *connection_next_cue(Connection *connection);
const ConsoleReply *connection_next_reply(Connection *connection);

/* The mission's catalogs in the player's language, for translation_render. May be NULL. */
const Translation *connection_translation(const Connection *connection);
void connection_set_language(Connection *connection, const char *language);

/* Acting. */

/* `direction`, on the grid, and the `held` Buttons last until the next call. `pressed` ones are kept until
 * an input has carried them, so a tap between two ticks is never lost. */
void connection_steer(Connection *connection, Direction direction, unsigned held, unsigned pressed);

/* The way to face, however the player walks, until the next call; DIR_NONE for the way that they walk. */
void connection_aim(Connection *connection, Direction aim);

/* Sends a client's message at the next update. False when a field is out of range, or when it cannot be sent
 * now, such as a command while loading. `error` may be NULL. The calls below are short for it. */
bool connection_send(Connection *connection, const Message *message, Error *error);

/* Answers the dialogue panel. Choices count from 1; 0 asks for the next line. */
bool connection_answer(Connection *connection, int choice);
bool connection_command(Connection *connection, const char *verb, const char *subject, const char *target,
                        int count);
bool connection_chat(Connection *connection, const char *text);
bool connection_marker(Connection *connection, Point at);
bool connection_follow(Connection *connection, const char *name);
bool connection_pause(Connection *connection, bool on);

/* The id that its reply will carry, or 0 when it was not sent. */
uint32_t connection_console(Connection *connection, const char *line);

/* Starts waiting for all that the server sends in answer to the inputs and messages so far: through any map
 * load that they cause, and through a reconnection. connection_settled tells when it has come. */
void connection_settle(Connection *connection);
bool connection_settled(const Connection *connection);
