/* Carries browsers to the games at a relay. For each it makes the UDP connection that a browser cannot, over
 * a circuit in the browser's own address, and passes the sealed messages between the two unread. */
#pragma once

#include "common/websocket/pipes.h"
#include "server/relay/relay.h"

enum {
    GATEWAY_GUESTS_MAX = 256,
    GATEWAY_BEHIND_BYTES = 128 << 10,  /* while more waits for a browser, nothing is taken from its host */
    GATEWAY_HELD_BYTES_MAX = 32 << 20, /* for all of them; past it, the one with the most is dropped */
};

typedef struct Gateway Gateway;

/* Takes the pipes, and borrows the relay. */
Gateway *gateway_create(Relay *relay, Pipes *pipes);
void gateway_destroy(Gateway *gateway);

/* Gives the time at which to call it again. */
int64_t gateway_service(Gateway *gateway, int64_t now);
