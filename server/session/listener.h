/* A listener is one way into a server, over any transport. An endpoint is one peer that has come in by it. */
#pragma once

#include "common/net/transport.h"
#include "common/proto/message.h"

typedef struct {
    uint64_t bytes_in, bytes_out;
} Traffic;

typedef struct {
    Transport *transport;
    bool is_local;        /* its peers are in this process, so no password or deadline applies to them */
    GPtrArray *sessions;  /* by peer; borrowed from the roster */
    GByteArray *packet;   /* in which each message is encoded */
    Traffic traffic;      /* of all its peers, past and present */
    bool admits_loopback; /* whoever comes from there needs no invitation. Not so where others can dial it */
} Listener;

/* Takes the transport. Its endpoints must be cleared before it is destroyed. */
Listener *listener_create(Transport *transport, bool is_local);
void listener_destroy(Listener *listener);

typedef struct {
    Listener *listener;
    int peer;
    bool is_local;
    bool closed; /* dropped: nothing more is sent, and its TRANSPORT_DISCONNECTED is on the way */
    KeyText key;
    char *address;
    const char *label; /* for the log: the address, until its owner has a better name to lend */
    Traffic counted;
    GQueue backlog; /* of GBytes: reliable messages that wait for room in the transport */
    size_t backlog_bytes;
    IpText subscriber; /* what its limits are counted for */
    bool is_at_home;   /* it has come straight from this machine */
} Endpoint;

Endpoint endpoint_accept(Listener *listener, const TransportEvent *connected);
void endpoint_clear(Endpoint *endpoint);

/* A message that cannot be encoded is logged. Reliable ones keep their order, however much is sent at once,
 * but a Goodbye does not wait. */
void endpoint_send(Endpoint *endpoint, const Message *message);

/* Once a tick. True when some of the backlog went. */
bool endpoint_send_backlog(Endpoint *endpoint);

void endpoint_send_snapshot(Endpoint *endpoint, const uint8_t *snapshot, size_t size);

/* Ends the connection after what has been sent. */
void endpoint_close(Endpoint *endpoint);

PeerStatus endpoint_status(const Endpoint *endpoint);

/* True while so much is queued for it that what can wait should. */
bool endpoint_is_behind(const Endpoint *endpoint);

/* Adds to the listener's traffic. Now and then, since a transport forgets a peer as soon as it has gone. */
void endpoint_count_traffic(Endpoint *endpoint);
