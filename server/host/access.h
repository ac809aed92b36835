/* Who is an admin and who is banned, by key. The server's own key is always an admin's. */
#pragma once

#include "server/host/server.h"

typedef struct {
    char *label;
    AccessRights rights;
} Access;

/* `saved` may be NULL. */
void access_init(Server *server, const Records *saved);

AccessRights access_of(const Server *server, const char *key);
Rights access_console_rights(const Server *server, const char *key);

/* Saves it, and applies it to whoever is connected with that key. Refuses to change the server's own. */
bool access_set(Server *server, const char *key, const char *label, AccessRights rights, Error *error);
