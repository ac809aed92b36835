/* What a console command is given, and the commands of each file. */
#pragma once

#include "server/admin/table.h"
#include "server/admin/watch.h"

typedef struct {
    Server *server;
    Game *game;
    Watches *watches;
    Caller caller;
    const char *name;
    char **words; /* after the name, and ended by NULL; see split_words */
    int count;
    const char *rest; /* the same, as it was typed */
    bool json;        /* the line ended in --json */
    GString *reply;
    bool deferred; /* the server replies later, by itself */
    Error error;
} Call;

/* False, with `error` set, when it fails. */
typedef bool CommandFunction(Call *call);

CommandFunction command_status, command_players, command_objects, command_stats, command_scripts,
    command_watch;
CommandFunction command_eval, command_set, command_give, command_take, command_warp, command_rename,
    command_remove, command_release;
CommandFunction command_kick, command_ban, command_unban, command_admin, command_confirm, command_say,
    command_password;
CommandFunction command_invite, command_admit, command_deny, command_spectators;
CommandFunction command_show, command_mute, command_unmute;

/* Gives an order to the game, whose refusal becomes the call's error. */
bool call_order(Call *call, Order order);

/* Whether a word is the whole of that key, or enough of its start. */
bool call_word_is_key(const char *word, const char *key);

/* As server_invitation and server_link, but only an admin who may let people in is shown the secret. */
char *call_invitation(const Call *call, Reach *reach);
char *call_link(const Call *call, Reach *reach);

/* Whoever has knocked under the name or key that is the first word. NULL, with the error set, unless there is
 * exactly one. */
Session *call_find_knocker(Call *call);

/* Always true. The second takes `value`. */
bool call_reply_with(Call *call, const Table *table);
bool call_reply_with_json(Call *call, json_t *value);
