/* A meeting point for many games. Hosts register with it, guests call them through it, and it carries the
 * datagrams of those who cannot reach each other directly. It holds no key of theirs. See docs/routing.md. */
#pragma once

#include "common/routing/control.h"

enum {
    RELAY_GAMES_MAX = 1024,
    RELAY_GAMES_PER_ADDRESS = 16,
    RELAY_CIRCUITS_MAX = 8192,
    RELAY_CIRCUITS_PER_GAME = 4096,
    RELAY_CIRCUITS_PER_ADDRESS = 32,
    RELAY_CIRCUIT_BYTES_PER_SECOND = 1 << 20,
    RELAY_GAME_BYTES_PER_SECOND = 16 << 20,
    RELAY_REQUESTS_PER_SECOND = 100, /* from one address */
    RELAY_IDLE_SECONDS = 20,         /* then a game or a circuit is forgotten */
};

typedef struct Relay Relay;

/* Where it sends: `queue` is as wire_queue. */
typedef struct {
    Datagram *(*queue)(void *context, SocketAddress peer, Ip own);
    void *context;
} RelayOutput;

RelayOutput relay_output_to(Wire *wire);

/* Hosts must know the password, unless that is NULL. */
Relay *relay_create(RelayOutput output, const char *password);
void relay_destroy(Relay *relay);

/* Queues whatever the datagram calls for. Anything may be given to it. */
void relay_receive(Relay *relay, const Datagram *datagram, int64_t now);

/* Forgets what has been idle. Call it about once a second. */
void relay_sweep(Relay *relay, int64_t now);
