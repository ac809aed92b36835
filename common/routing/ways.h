/* A client's side of routing: the ways to one server that an invitation gives or a relay reveals. It starts
 * on the first that answers, moves to a better one when that does, and looks for another when its own falls
 * silent. What lies above it notices none of this. */
#pragma once

#include "common/routing/control.h"

typedef struct Ways Ways;

/* Borrows the wire, and starts to look the names up. */
Ways *ways_create(Wire *wire, const ServerAddress *server);
void ways_destroy(Ways *ways);

void ways_service(Ways *ways, int64_t now);

typedef enum {
    WAYS_LOOKING_UP,
    WAYS_NONE, /* no name was found */
    WAYS_READY,
    WAYS_FORGOTTEN, /* the server has said that it no longer knows this connection */
} WaysState;

WaysState ways_state(const Ways *ways);

/* Deals with a control datagram itself. True for any other that is the server's, with what it carries. */
bool ways_receive(Ways *ways, const Datagram *datagram, Payload *payload);

/* As wire_queue. While no way has answered, the last datagram is kept for the first that does. */
Datagram *ways_queue(Ways *ways);

/* From now on the connection can move. `slot` is the server's for it. */
void ways_set_key(Ways *ways, int slot, const ProofKey *key);

/* Of the way in use. */
Ip ways_ip(const Ways *ways);
bool ways_is_relayed(const Ways *ways);

/* What to tell someone whom no way has answered. The caller's. */
char *ways_explain_no_answer(const Ways *ways);
