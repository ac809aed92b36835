/* Carries messages between a server and its clients, whatever lies between them. local.h and udp/remote.h
 * make one, and secure/secure.h makes one of another. Each tick: service, poll until false, send, flush,
 * wait. A transport is used from one thread at a time. */
#pragma once

#include "common/net/address.h"
#include "common/platform/sockets.h"

/* A server's peers are numbered from 0, lowest free number first, and fit for use as array indexes.
 * A client has one peer. */
enum { SERVER_PEER = 0 };

typedef enum {
    CHANNEL_RELIABLE,   /* arrives once, in order */
    CHANNEL_UNRELIABLE, /* may be lost, but never arrives twice or after a newer one */
    CHANNEL_BULK,       /* reliable too, in an order of its own, so that downloads hold nothing up */
    CHANNEL_COUNT
} Channel;

enum {
    UNRELIABLE_BYTES_MAX = 1150, /* so that no datagram is over 1,200 bytes */
    TO_CLIENT_BYTES_MAX = 1024 * 1024,
    TO_SERVER_BYTES_MAX = 8 * 1024,
    SILENCE_SECONDS_MAX = 25, /* then a peer is lost */
};

typedef enum {
    DISCONNECT_CLOSED,        /* this end dropped the peer, or the other end did so politely */
    DISCONNECT_LOST,          /* it vanished, or fell silent */
    DISCONNECT_STALLED,       /* too much was queued for it */
    DISCONNECT_BAD_DATA,      /* it broke the transport's rules */
    DISCONNECT_NO_ANSWER,     /* this and the rest come only to a client that has not connected */
    DISCONNECT_UNKNOWN_HOST,  /* the name was not found */
    DISCONNECT_FULL,          /* no free slot, or none for this address */
    DISCONNECT_OTHER_VERSION, /* the text names both */
    DISCONNECT_KEY_CHANGED,   /* the event's `key` is the one that the server has now */
} DisconnectReason;

#define BAD_DATA_FORMAT "%s sent data that is damaged or not Wayfare's"
#define LOCAL_ADDRESS "local"

typedef enum { TRANSPORT_CONNECTED, TRANSPORT_PACKET, TRANSPORT_DISCONNECTED } TransportEventKind;

/* A peer's events are CONNECTED, its packets, and exactly one DISCONNECTED, which frees its number. A client
 * that fails to connect gets DISCONNECTED alone. Pointers last until the next poll, service or destroy. */
typedef struct {
    TransportEventKind kind;
    int peer;

    PublicKey key;       /* CONNECTED: the peer's, proven; all zero from a bare carrier */
    const char *address; /* CONNECTED: as ip_text writes it, or LOCAL_ADDRESS */

    Channel channel;     /* PACKET */
    const uint8_t *data; /* a copy, which a wrapping transport may decrypt in place */
    size_t size;

    DisconnectReason reason; /* DISCONNECTED */
    const char *text;        /* one line in English, with the cause and any address */

    uint32_t code; /* CONNECTED: what the client called with. DISCONNECTED: what it was refused with, or 0 */
    bool is_relayed; /* CONNECTED: so the address is only the relay's word */
} TransportEvent;

typedef enum {
    DROP_POLITELY,  /* the peer gets the reliable messages sent so far, then DISCONNECT_CLOSED */
    DROP_AT_ONCE,   /* no goodbye: the peer finds the connection lost, over a network only by the silence */
    DROP_WITH_CODE, /* for transport_refuse */
} DropManner;

typedef struct {
    int round_trip_ms;
    size_t queued_bytes;          /* of reliable and bulk messages that the peer has not yet taken */
    uint64_t bytes_in, bytes_out; /* since it connected, with each message's overhead */
    bool is_relayed;
} PeerStatus;

/* A secret that two ends share, by which each can prove that a datagram is its own. */
typedef struct {
    uint8_t bytes[32];
} ProofKey;

/* Either has `data`, or writes its bytes straight into the transport's buffer, to save a copy. */
typedef struct OutgoingMessage {
    Channel channel;
    size_t size;
    const void *data;
    void (*write)(const struct OutgoingMessage *message, uint8_t *bytes);
} OutgoingMessage;

/* One wait on any number of transports. Start it zeroed, and let each of them join it. */
typedef struct {
    Socket sockets[WAIT_SOCKETS_MAX];
    int socket_count;
    bool has_event; /* one can be polled already */

    /* How often they should be serviced between two ticks so that no socket overflows. More than 0 only with
     * hundreds of peers, where the kernel caps the receive buffer (net.core.rmem_max). */
    int extra_services;
} TransportWait;

typedef struct Transport Transport;

typedef struct {
    /* Takes in what has arrived, and runs the timers. Never blocks. `now` is in microseconds and never goes
     * back; over a network it keeps pace with real time. Call it while loading too. */
    void (*service)(Transport *transport, int64_t now);

    /* The next event, or false. Sending and dropping between polls is fine. */
    bool (*poll)(Transport *transport, TransportEvent *event);

    /* Copies a message into the queue. False when the peer is not connected. Also false when the queue is
     * full, and then DISCONNECT_STALLED follows. Its size may pass the limits by what sealing adds. */
    bool (*send)(Transport *transport, int peer, const OutgoingMessage *message);

    /* Puts what is queued on the wire. Once a tick, for all peers: each call visits every slot. */
    void (*flush)(Transport *transport);

    /* Ends a connection, or a client's attempt at one. No more of its packets are polled, and its
     * DISCONNECTED comes without waiting for the network. Does nothing for a peer that has gone. */
    void (*drop)(Transport *transport, int peer, DropManner manner, uint32_t code);

    /* All zero for a peer that is not connected. */
    PeerStatus (*status)(const Transport *transport, int peer);

    /* Adds to the wait what should end it. */
    void (*join_wait)(const Transport *transport, TransportWait *wait);

    /* Frees it; peers that were not dropped find the connection lost. Polite drops are sent first, and a
     * listening server waits up to a second for them to arrive. */
    void (*destroy)(Transport *transport);

    /* Tells a carrier the key with which that peer may move to another address. May be NULL. */
    void (*set_key)(Transport *transport, int peer, const ProofKey *key);
} TransportCalls;

struct Transport {
    const TransportCalls *calls;
    bool is_server;
};

void transport_service(Transport *transport, int64_t now);
bool transport_poll(Transport *transport, TransportEvent *event);
void transport_flush(Transport *transport);
void transport_drop(Transport *transport, int peer, DropManner manner);
PeerStatus transport_status(const Transport *transport, int peer);
void transport_join_wait(const Transport *transport, TransportWait *wait);
void transport_destroy(Transport *transport); /* takes NULL */

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transport, transport_destroy)

/* The `send` above, but false too for a message that is empty or over its limit. */
bool transport_send(Transport *transport, int peer, Channel channel, const void *data, size_t size);
bool transport_message_fits(Channel channel, size_t size, bool to_server);

/* Drops a peer, which finds the connection lost without delay and is given the code. What was queued for it
 * may be lost. A code of 0 is sent only once. */
void transport_refuse(Transport *transport, int peer, uint32_t code);

/* Sleeps until something reaches a socket of those that joined, a signal comes or the time has passed. Their
 * timers do not end it, nor does a message that another thread sends locally, so keep it short. */
void transport_wait(const TransportWait *wait, int milliseconds);

/* For those who write a transport. */

/* The message's bytes, which are the caller's. */
void *outgoing_copy(const OutgoingMessage *message);

/* A list of whatever stands for a peer, with NULL where a number is free. Adding gives the lowest. */
int peers_add(GPtrArray *peers, void *peer);

static inline void *peers_find(const GPtrArray *peers, int number)
{
    return (guint)number < peers->len ? peers->pdata[number] : NULL;
}
