/* All of a server's sessions, whichever listener they came in by, and the way from the game to them. */
#pragma once

#include "server/session/session.h"

typedef struct {
    GPtrArray *sessions; /* owned, oldest first */
    uint32_t last_id;
    GHashTable *muted;   /* the key of each person whom others do not hear, to their name */
    const char *warning; /* that each player is shown on entering; or NULL. Borrowed */
} Roster;

Roster roster_empty(void);
void roster_clear(Roster *roster);

/* Takes the endpoint, and gives the new session. */
Session *roster_add(Roster *roster, Game *game, Endpoint endpoint);

/* Destroys a session that is closed. */
void roster_remove(Roster *roster, Session *session);

/* NULL when they have gone. */
Session *roster_find(const Roster *roster, uint32_t id);

/* The player of that character, even one who is still loading; or NULL. */
Session *roster_find_player(const Roster *roster, const char *name);
int roster_count_players(const Roster *roster);

/* For every player and spectator. The second takes the text. */
void roster_set_panel(const Roster *roster, const char *name, Panel *panel);
void roster_announce(const Roster *roster, json_t *text);

/* In a larger crowd, telling everyone of everyone would drown the notices and cost more than the game. */
enum { ANNOUNCED_CROWD_MAX = 64 };

/* Tells the others if this player has entered the game, or left it, since the last call. True if so. */
bool roster_announce_presence(const Roster *roster, Session *session);

/* Sends to a client's session, and to its spectators. */
ClientOutput roster_output(Roster *roster);
