/* The transport over a network: a secure one, carried by ENet over UDP. See docs/transport.md. */
#pragma once

#include "common/routing/registration.h"

enum { REMOTE_PEERS_MAX = 4000 };

typedef struct {
    const Identity *identity; /* copied */
    uint16_t version;         /* of the protocol above; both ends must have the same */
    const char *bind;         /* an address or a name; NULL is every address of both families */
    uint16_t port;            /* 0 picks one */

    /* 1 to REMOTE_PEERS_MAX. Peers are numbered below it, and one more is told that the server is full, so
     * leave room for consoles and for players who come back before their old connection has timed out. */
    int max_peers;

    Registration *registration; /* with a relay: borrowed, and may be NULL */
} ListenOptions;

/* NULL on failure. `bound` gets the address as wire_listen gives it, the real port and the key's fingerprint.
 */
Transport *remote_listen(const ListenOptions *options, ServerAddress *bound, Error *error);

typedef struct {
    const Identity *identity; /* copied */
    uint16_t version;
    ServerAddress address;   /* its fingerprint, if any, must match the server, and overrules `pinned` */
    const PublicKey *pinned; /* copied; NULL trusts whoever answers */
    const BadLink *bad_link; /* usually NULL */
} ConnectOptions;

/* Starts connecting, without blocking; the outcome is an event. NULL only when no socket can be had. */
Transport *remote_connect(const ConnectOptions *options, Error *error);
