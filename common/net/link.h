/* One encrypted connection over an ENet peer, from its first datagram to its last. remote.c owns the socket,
 * and hands each link its ENet events and the time. */
#pragma once

#include "common/net/inbox.h"
#include "common/net/seal.h"
#include "common/net/udp.h"

typedef enum {
    LINK_FREE,
    LINK_RESOLVING,  /* a client waits for the server's address */
    LINK_CALLING,    /* ENet's own connect is under way */
    LINK_GREETING,   /* the Noise handshake is */
    LINK_CONFIRMING, /* a client has keys, and waits to be let in */
    LINK_OPEN,
    LINK_LEAVING, /* dropped politely, with data still to deliver */
    LINK_REFUSED, /* the refusal is on its way */
} LinkState;

typedef struct Link Link;

/* What the links of one transport share. */
typedef struct {
    bool is_server;
    Identity identity;
    uint16_t version;
    int64_t now;
    Inbox inbox;
    bool wants_flush; /* a handshake has something to say */

    Link *links; /* one for each ENet peer */
    size_t link_count;
    Link **peers; /* by number; see link_of_peer */
    int max_peers;

    ServerAddress server; /* a client's */
    uint32_t server_ip;
    bool has_pin;
    PublicKey pin;
} Station;

struct Link {
    Station *station;
    ENetPeer *enet;
    LinkState state;
    int peer; /* its number while the caller knows of it, and otherwise negative */
    int64_t deadline;
    uint32_t connect_id, sign_of_life;
    Handshake *handshake;
    PublicKey key;
    Seal seal;
    bool confirmed;
    unsigned closed_channels;
    size_t queued_messages;
    PeerStatus status;
};

/* The open link with that number, or NULL. A number stays taken until its DISCONNECTED has been polled. */
Link *link_of_peer(const Station *station, int peer);

/* Enters a state, and starts its deadline. */
void link_enter(Link *link, LinkState state);

void link_handle(Link *link, const ENetEvent *event);

/* Runs the timers. Call it a few times a second. */
void link_watch(Link *link);

bool link_send(Link *link, Channel channel, const void *data, size_t size);
void link_drop(Link *link, DropManner manner);

/* Reports the end to the caller, if it knows of the link, and tells the other side once. */
void link_fail(Link *link, DisconnectReason reason, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Whether a polite drop still has data to deliver. */
bool link_is_lingering(const Link *link);
