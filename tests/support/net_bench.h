/* A server and its clients in one test, pumped together. */
#pragma once

#include "common/net/inbox.h"
#include "common/platform/sockets.h"
#include "common/udp/remote.h"
#include "tests/support/fast_clock.h"
#include "tests/support/suite.h"

enum { TEST_VERSION = 7, CLIENTS_MAX = 320 };

typedef enum {
    OVER_LOCAL,
    OVER_BAD_LOCAL,
    OVER_SECURE_LOCAL,
    OVER_SECURE_BAD_LOCAL,
    OVER_ENET,
    OVER_BAD_ENET,
    MEDIUM_COUNT
} Medium;

typedef struct {
    Transport *transport; /* NULL once destroyed */
    Identity identity;
    Inbox seen;
    bool frozen; /* is not serviced */
    int peer;    /* a client's number on the server */
} Node;

/* Stands between one client and the server, and keeps what passes. */
typedef struct {
    Socket socket;
    SocketAddress client;
    GPtrArray *to_server, *to_client; /* of GBytes */
    size_t corrupt_size;              /* the next datagram to the server of at least this size is damaged */
} Tap;

typedef struct Bench {
    Medium medium;
    Node server, clients[CLIENTS_MAX];
    int client_count;
    Transport *carrier; /* beneath a secure local server, which owns it */
    ServerAddress address;
    BadLink link;
    Tap *tap;
    Registration *registration;
    void (*pump_more)(struct Bench *bench); /* whatever else the test has on the network */
    int64_t now;                            /* simulated for the local media; for ENet, clock_now */
} Bench;

Bench *bench_new(Medium medium, int max_peers);
void bench_free(Bench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_free)

/* Later clients go through a tap. */
Tap *bench_tap(Bench *bench);
void tap_inject(const Bench *bench, const void *datagram, size_t size);

/* Starts a client. Whatever `options` leaves zero is filled in. */
Node *bench_call(Bench *bench, ConnectOptions options);

/* Starts a client, and waits until both sides have it. */
Node *bench_join(Bench *bench);

void bench_pump(Bench *bench);

/* Moves the clock on without waiting. */
void bench_skip(Bench *bench, int seconds);

/* Pumps until the node has an event, which must be of that kind. */
TransportEvent await_event(Bench *bench, Node *node, TransportEventKind kind);
TransportEvent await_end(Bench *bench, Node *node, DisconnectReason reason);
void await_text(Bench *bench, Node *node, const char *text);
void send_text(Node *node, int peer, Channel channel, const char *text);

/* Fails unless a message goes each way, and nothing else is waiting. */
void assert_talking(Bench *bench, Node *client);
void node_destroy(Node *node);
