/* A meeting point for many games. Hosts register with it, guests call them through it, and it carries the
 * datagrams of those who cannot reach each other directly. It holds no key of theirs. See docs/routing.md. */
#pragma once

#include "common/routing/control.h"
#include "common/websocket/link.h"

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

/* The rest is for guests inside this process, whom the gateway stands in for. The same quotas hold. */

/* Tells hosts that browsers can come through it. */
void relay_announce_page(Relay *relay);

/* Is given what the host sends, and must not call the relay. */
typedef struct {
    void (*take)(void *context, Payload payload);
    void *context;
} Inlet;

/* The caller vouches for the guest's address. VERDICT_GRANTED sets `id`, to a circuit that lasts until it is
 * hung up or idle, or its host has gone or started afresh. */
Verdict relay_call_from_within(Relay *relay, const GameName *name, Ip guest, Inlet inlet, int64_t now,
                               uint32_t *id);
bool relay_has_circuit(Relay *relay, uint32_t id);

/* These ignore a circuit that has ended. */
void relay_carry_from_within(Relay *relay, uint32_t id, Payload payload, int64_t now);
void relay_hang_up(Relay *relay, uint32_t id);
