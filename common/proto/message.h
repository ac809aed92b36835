/* Everything that a client and a server say to each other. One table, in message.c, gives each message its
 * sender, the states in which it is legal, its lane and the range of each field. docs/protocol.md tells the
 * order in which they come.
 *
 * A Message owns nothing. A decoded one lends its strings and bytes from the packet, and they are never NULL;
 * in one to encode, a NULL string means "". */
#pragma once

#include "common/base/error.h"
#include "common/base/text.h"
#include "common/sim/move.h"

enum { PROTOCOL_VERSION = 2 };

enum {
    WORD_BYTES_MAX = 128, /* an id, or the name of a map, panel, role or entity */
    SPRITE_BYTES_MAX = 200,
    PASSWORD_BYTES_MAX = 256,
    CHAT_BYTES_MAX = 800,
    LINE_BYTES_MAX = 8000,   /* of the console, a title or a reason */
    JSON_BYTES_MAX = 250000, /* of a piece of a panel, a cue or a console's reply */
    WIRE_PATH_BYTES_MAX = 512,
    ASSET_INDEX_MAX = 65535,
    CHUNK_BYTES_MAX = 16384,
    CHOICES_MAX = 255,
    INPUTS_MAX = 32,
    EPOCH_BITS = 5,
    WIRE_TICK_BITS = 16,
    COORDINATE_MAX = (1 << 29) - 1, /* in units, either way */
};

typedef enum {
    /* From the client. */
    MSG_HELLO,
    MSG_LOADED,
    MSG_ASSET_REQUEST,
    MSG_INPUTS,
    MSG_ANSWER,
    MSG_REPLY,
    MSG_COMMAND,
    MSG_CHAT,
    MSG_MARKER,
    MSG_CONSOLE,
    MSG_FOLLOW,
    MSG_PAUSE,
    MSG_PING,
    MSG_BYE,
    /* From the server. */
    MSG_REFUSE,
    MSG_WELCOME,
    MSG_MISSION_BEGIN,
    MSG_ASSET_LIST,
    MSG_LOAD_MISSION,
    MSG_ASSET_CHUNK,
    MSG_MAP_BEGIN,
    MSG_TILES,
    MSG_LOAD_MAP,
    MSG_READY,
    MSG_SNAPSHOT,
    MSG_PANEL,
    MSG_CUES,
    MSG_CONSOLE_REPLY,
    MSG_PONG,
    MSG_GOODBYE,
    MSG_WAIT,
    MSG_KNOCK,
    MSG_TYPE_COUNT
} MessageType;

typedef enum { FROM_CLIENT, FROM_SERVER } Sender;

/* The reliable lanes keep order, each within itself. */
typedef enum { LANE_RELIABLE, LANE_UNRELIABLE, LANE_BULK } Lane;

typedef enum {
    PHASE_GREETING, /* until Welcome */
    PHASE_CONSOLE,  /* a console stays here */
    PHASE_MISSION,  /* from MissionBegin */
    PHASE_MAP,      /* from MapBegin */
    PHASE_READY,    /* from Ready until its Loaded */
    PHASE_PLAYING,
} Phase;

typedef enum {
    DISPOSITION_ACCEPT,
    DISPOSITION_IGNORE,    /* it may have been legal when it was sent */
    DISPOSITION_VIOLATION, /* no honest peer sends it: end the connection */
} Disposition;

/* No Hello asks for the last: it is what a player becomes who is only shown the mission. */
typedef enum { CLIENT_PLAYER, CLIENT_SPECTATOR, CLIENT_CONSOLE, CLIENT_NEWCOMER } ClientKind;

/* When a player wants only the mission's files and shared panels, with which to make a character. */
typedef enum { PREVIEW_NEVER, PREVIEW_IF_NEW, PREVIEW_ALWAYS } Preview;

typedef enum { RIGHTS_NONE, RIGHTS_READER, RIGHTS_ADMIN } Rights;

typedef enum {
    REFUSE_OTHER, /* the text says why: a script's reason, say */
    REFUSE_PASSWORD,
    REFUSE_FULL,
    REFUSE_BANNED,
    REFUSE_NAME_TAKEN,
    REFUSE_BAD_NAME,
    REFUSE_NOT_ADMIN,
    REFUSE_TOO_MANY_TRIES,
    REFUSE_NO_CHARACTER, /* the Hello named none, and the key has none */
    REFUSE_NOT_LET_IN,   /* the host said no, or nothing */
    REFUSE_CODE_COUNT
} RefuseCode;

typedef enum {
    GOODBYE_OTHER,
    GOODBYE_HOST_QUIT,
    GOODBYE_KICKED,
    GOODBYE_REPLACED,
    GOODBYE_PREVIEWED,
    GOODBYE_CODE_COUNT
} GoodbyeCode;

/* The snapshots that a client has taken in this epoch. */
typedef struct {
    bool any;
    uint32_t tick;    /* the newest; its lowest WIRE_TICK_BITS travel */
    uint32_t earlier; /* bit n stands for tick - 1 - n */
} SnapshotAcks;

/* Sent each tick. Inputs are numbered from 1 on each connection; those of an old epoch leave a gap. */
typedef struct {
    uint32_t epoch;
    SnapshotAcks acks;
    uint32_t view_delay; /* others are drawn this many ticks before acks.tick */
    uint32_t first;      /* the number of inputs[0] */
    uint32_t count;      /* 0 from a spectator */
    PlayerInput inputs[INPUTS_MAX];
} Inputs;

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* The oldest of those who wait for the host to let them in, as admins are told of it. */
typedef struct {
    uint32_t count; /* of all who wait; the rest is empty when there are none */
    const char *name, *key, *address;
    ClientKind kind;
    bool claims; /* a character that is not this key's */
} Knock;

typedef struct {
    MessageType type;
    union {
        struct {
            const char *name, *password, *role, *look, *language; /* the name may still be a bad one */
            ClientKind kind;
            const char *secret; /* the invitation's */
            bool claims;        /* the character, though another key has it */
            Preview preview;
        } hello;              /* a player with no name asks for the character that the key played last */
        uint32_t step;        /* Loaded, LoadMission, LoadMap and Ready */
        uint32_t asset_index; /* AssetRequest */
        Inputs inputs;
        struct {
            uint32_t dialogue, choice; /* choices count from 1; 0 asks for the next line */
        } answer;
        struct {
            const char *panel;
            uint32_t revision;
            const char *element, *values; /* see common/view/reply.h; the values are JSON */
        } reply;
        struct {
            const char *verb, *subject, *target;
            int32_t count;
        } command;
        const char *chat;
        Point marker;
        struct {
            uint32_t id;
            const char *line;
        } console;
        const char *follow;
        bool pause;
        struct {
            uint32_t token, last_input; /* 0 when no input of this epoch is unapplied */
        } ping;

        struct {
            RefuseCode code;
            const char *text;
        } refuse;
        struct {
            Rights rights;
            bool is_local;
            const char *name; /* as the save spells it */
        } welcome;            /* may come again, when the rights change */
        struct {
            const char *name, *title, *theme; /* see common/mission/theme.h */
        } mission_begin;
        Bytes asset_list; /* the next piece; see common/assets/listing.h */
        struct {
            uint32_t index, offset;
            Bytes bytes;
        } asset_chunk;
        struct {
            const char *name, *asset; /* `asset` names the map's file in the index */
        } map_begin;
        Bytes tiles;    /* see tiles.h */
        Bytes snapshot; /* what follows the type; see snapshot_writer.h */
        struct {
            const char *name, *json;
            bool is_patch; /* a list of edits, as in patch.h */
            bool has_more; /* the next Panel goes on with this JSON */
        } panel;
        const char *cues; /* a JSON list: each one's name, and then its details */
        struct {
            uint32_t id; /* 0 for a line that answers no command */
            bool ok;
            const char *text;
        } console_reply;
        struct {
            uint32_t token, tick;
        } pong;
        struct {
            GoodbyeCode code;
            const char *text;
        } goodbye;
        Knock knock;
    };
} Message;

/* Replaces the contents of `packet`. False, naming the field, when one is out of its range. */
bool message_encode(const Message *message, GByteArray *packet, Error *error);

/* False when the packet is not exactly one message of that sender, with every field in range. It needs no
 * state, so a recorded packet decodes again. */
bool message_decode(const uint8_t *packet, size_t size, Sender sender, Message *message, Error *error);

/* What the receiver does with a message that came on `lane`. Inputs, Answer, Reply, Command, Marker and
 * Follow are accepted only in play; Chat, Console, Pause and Ping also while loading, even before the first
 * spawn. */
Disposition message_disposition(MessageType type, Lane lane, Phase phase);

Lane message_lane(MessageType type);
const char *message_name(MessageType type);

/* The epoch that begins with the Ready of that step. */
static inline uint32_t epoch_of_step(uint32_t step)
{
    return step & ((1U << EPOCH_BITS) - 1);
}
