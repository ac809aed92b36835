/* Every change that reaches a game from outside. One table, in order.c, says how each kind is run and which
 * of its fields a recording holds. An order borrows its strings. */
#pragma once

#include "server/game/loaded_mission.h"
#include "server/script/replies.h"

typedef struct Game Game;

typedef enum {
    ORDER_ASK,   /* `join`. Calls onConnectRequest, and makes a player's character if it is new */
    ORDER_ENTER, /* `join` */
    ORDER_LEAVE,
    ORDER_RIGHTS,
    ORDER_INPUT,
    ORDER_ANSWER,
    ORDER_REPLY,
    ORDER_COMMAND,
    ORDER_CHAT,
    ORDER_MARKER,
    ORDER_EVAL,
    ORDER_CONSOLE,
    ORDER_GIVE,
    ORDER_MOVE,
    ORDER_RENAME,
    ORDER_REMOVE,
    ORDER_CLAIM,
    ORDER_RELEASE,
    ORDER_SET,
    ORDER_SWAP,
    ORDER_SETTLE, /* writes everything's place to the store, for a save out of turn */
    ORDER_REVIEW, /* works out afresh what the save names and the mission lacks */
    ORDER_STAY,   /* gives up the mission that a scene asked for, which cannot be loaded */
    ORDER_KIND_COUNT
} OrderKind;

enum { ORDER_AIM = 16 };

typedef enum { MOVE_TO_POINT, MOVE_TO_START, MOVE_TO_SPAWN } MoveTo;

typedef struct {
    OrderKind kind;
    uint32_t client;       /* its id, down to ORDER_MARKER */
    const char *character; /* whom an edit is for, from ORDER_GIVE down to ORDER_RELEASE */
    union {
        struct {
            JoinRequest request;
            void *session; /* for the output. Not recorded */
        } join;
        struct {
            int32_t ways, buttons, lag; /* the direction, plus ORDER_AIM times the aim */
        } input;
        struct {
            uint32_t dialogue, choice;
        } answer;
        ViewReply reply;
        struct {
            const char *verb, *subject, *target;
            int32_t count;
        } command;
        bool is_admin;
        const char *chat;
        Point marker;
        const char *eval;
        struct {
            const char *command, *arguments; /* see script_run_command */
        } console;
        struct {
            const char *item;
            int32_t count; /* negative to take */
        } give;
        struct {
            const char *map;
            MoveTo to;
            const char *spawn;
            Point at;
        } move;
        const char *new_name;
        const char *claiming_key; /* not recorded, since a recording names no key */
        struct {
            const char *target, *field, *value; /* as typed; see target.h */
        } set;
        struct {
            LoadedMission *loaded; /* taken. A recording has it on lines of its own */
            bool is_reload;
        } swap;
    };
} Order;

/* Stored as a bool, 32 bits, a Point, and two kinds of string. A name is one that a character may have. */
typedef enum {
    ORDER_FIELD_NONE,
    ORDER_FIELD_FLAG,
    ORDER_FIELD_NUMBER,
    ORDER_FIELD_POINT,
    ORDER_FIELD_TEXT,
    ORDER_FIELD_NAME
} OrderFieldType;

typedef struct {
    OrderFieldType type;
    size_t offset;
} OrderField;

/* "ask", "enter" and so on. */
const char *order_name(OrderKind kind);

/* Those that are recorded, ended by ORDER_FIELD_NONE. */
const OrderField *order_fields(OrderKind kind);

/* False when it is refused. The reason, or what it prints, is appended to `reply` unless that is NULL, which
 * it may be for all but ORDER_EVAL and ORDER_CONSOLE. */
bool game_order(Game *game, const Order *order, GString *reply);
