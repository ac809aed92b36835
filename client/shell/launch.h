/* What the command line and the menus have gathered for the next game. */
#pragma once

#include "common/net/identity.h"
#include "server/embed.h"

typedef enum { LAUNCH_NOTHING, LAUNCH_PLAY, LAUNCH_HOST, LAUNCH_JOIN } LaunchKind;

/* Strings are owned, and NULL when not given. */
typedef struct {
    LaunchKind kind;
    ServerOptions server; /* a guest uses only its password */
    char *invitation;     /* HOST[:PORT][#FINGERPRINT[-SECRET]] */
    char *name, *role;    /* from the command line, for the first player */
    bool spectate;
    bool asks_hosting; /* the host's form comes once the world is chosen */
    bool accepts_key;  /* the player has agreed to the server's new `key` */
    PublicKey key;
} Launch;

void launch_init(Launch *launch);
void launch_clear(Launch *launch);

/* Replaces one of its strings with a copy of `text`, or with NULL when that is empty. */
void launch_set(char **string, const char *text);
