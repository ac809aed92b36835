/* The servers that this home has played on, and as whom. A file that cannot be read counts as empty. */
#pragma once

#include "client/shell/local_player.h"

#include <jansson.h>

typedef struct {
    char *address; /* HOST:PORT; its key is pinned elsewhere */
    char *title, *name, *role, *look;
    int64_t played_at; /* Unix time; 0 when it is not known */
} RecentServer;

void recent_server_free(RecentServer *server);

/* Of RecentServer, newest first. The caller's. */
GPtrArray *recent_servers(void);

void recent_remember(const LocalPlayer *player, const char *title);
void recent_forget(const char *address);

/* The character that was last made here, in any game, with its `name`, `role` and `look`. The caller's; NULL
 * when there is none. */
json_t *recent_character(void);
void recent_remember_character(const ChosenCharacter *chosen);

/* The characters that have shared this machine in the game of that invitation, newest first, each with a
 * `name`, `role`, `look` and `seat`. The caller's. */
json_t *recent_couch(const char *invitation);
void recent_remember_seat(const LocalPlayer *player);

/* Names the first player's character, if they have shared this machine in the launch's game. The server knows
 * them all by one key, and would give whichever it saw last. */
void recent_take_first_seat(LocalPlayer *player);
