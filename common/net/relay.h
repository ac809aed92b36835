/* A BadLink beneath ENet: a socket that one client talks to in place of its server. */
#pragma once

#include "common/net/bad_link.h"
#include "common/net/udp.h"

typedef struct Relay Relay;

/* NULL on failure. The other calls take NULL, and then do nothing. */
Relay *relay_new(const BadLink *link, Error *error);

/* Names the server, and gives the address that the client should connect to. */
ENetAddress relay_aim(Relay *relay, ENetAddress server);

/* Takes in datagrams from both sides, and passes on those that are due. */
void relay_pump(Relay *relay, int64_t now);

/* What is still on its way goes on at once. */
void relay_free(Relay *relay);
