/* Carries messages between a server and its clients, whatever lies between them. local.h and remote.h make
 * one. Each tick: service, poll until false, send, flush. A transport is used from one thread at a time. */
#pragma once

#include "common/net/address.h"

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

typedef enum { TRANSPORT_CONNECTED, TRANSPORT_PACKET, TRANSPORT_DISCONNECTED } TransportEventKind;

/* A peer's events are CONNECTED, its packets, and exactly one DISCONNECTED, which frees its number. A client
 * that fails to connect gets DISCONNECTED alone. Pointers last until the next poll, service or destroy. */
typedef struct {
    TransportEventKind kind;
    int peer;

    PublicKey key;       /* CONNECTED: the peer has proved that it holds this key */
    const char *address; /* CONNECTED: dotted and without a port, or "local" */

    Channel channel; /* PACKET */
    const uint8_t *data;
    size_t size;

    DisconnectReason reason; /* DISCONNECTED */
    const char *text;        /* one line in English, with the cause and any address */
} TransportEvent;

typedef enum {
    DROP_POLITELY, /* the peer gets the reliable messages sent so far, then DISCONNECT_CLOSED */
    DROP_AT_ONCE,  /* no goodbye: the peer finds the connection lost, over a network only by the silence */
} DropManner;

typedef struct {
    int round_trip_ms;
    size_t queued_bytes;          /* of reliable and bulk messages that the peer has not yet taken */
    uint64_t bytes_in, bytes_out; /* since it connected, with each message's overhead */
} PeerStatus;

typedef struct Transport Transport;

typedef struct {
    /* Takes in what has arrived, and runs the timers. Never blocks. `now` is in microseconds and never goes
     * back; over a network it keeps pace with real time. Call it while loading too. */
    void (*service)(Transport *transport, int64_t now);

    /* The next event, or false. Sending and dropping between polls is fine. */
    bool (*poll)(Transport *transport, TransportEvent *event);

    /* Copies a message into the queue. False when the peer is not connected, or the message is empty or
     * over its limit. Also false when the queue is full, and then DISCONNECT_STALLED follows. */
    bool (*send)(Transport *transport, int peer, Channel channel, const void *data, size_t size);

    /* Puts what is queued on the wire. Once a tick, for all peers: each call visits every slot. */
    void (*flush)(Transport *transport);

    /* Ends a connection, or a client's attempt at one. No more of its packets are polled, and its
     * DISCONNECTED comes without waiting for the network. Does nothing for a peer that has gone. */
    void (*drop)(Transport *transport, int peer, DropManner manner);

    /* All zero for a peer that is not connected. */
    PeerStatus (*status)(const Transport *transport, int peer);

    /* Frees it; peers that were not dropped find the connection lost. Polite drops are sent first, and a
     * listening server waits up to a second for them to arrive. */
    void (*destroy)(Transport *transport);
} TransportCalls;

struct Transport {
    const TransportCalls *calls;
};

void transport_service(Transport *transport, int64_t now);
bool transport_poll(Transport *transport, TransportEvent *event);
bool transport_send(Transport *transport, int peer, Channel channel, const void *data, size_t size);
void transport_flush(Transport *transport);
void transport_drop(Transport *transport, int peer, DropManner manner);
PeerStatus transport_status(const Transport *transport, int peer);
void transport_destroy(Transport *transport); /* takes NULL */

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transport, transport_destroy)

/* Whether `send` takes a message of this size. */
bool transport_message_fits(Channel channel, size_t size, bool to_server);
