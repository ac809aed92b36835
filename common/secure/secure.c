#include "common/secure/secure.h"

#include "common/net/inbox.h"
#include "common/secure/seal.h"

#include <sodium.h>

enum {
    STEP_SECONDS_MAX = 10, /* for each step of a handshake */
    WATCH_INTERVAL_MS = 100,
    BOTH_RELIABLE_CHANNELS = 1 << CHANNEL_RELIABLE | 1 << CHANNEL_BULK,
};

typedef enum {
    PEER_CALLING,    /* a client waits for the carrier to connect */
    PEER_GREETING,   /* the handshake is under way */
    PEER_CONFIRMING, /* a client has keys, and waits to be let in */
    PEER_OPEN,
    PEER_OVER, /* kept only to hold its number until the DISCONNECTED has been polled */
} PeerState;

typedef struct {
    PeerState state;
    int carried; /* the carrier's number for it */
    int number;  /* our caller's; negative until the caller knows of it */
    Seal seal;
    bool confirmed;
    unsigned closed_channels;
    int64_t deadline;
    Handshake *handshake;
    PublicKey key;
    ProofKey routing_key;
    char *address;
    IpText subscriber;
    bool is_relayed;
    uint64_t handshake_bytes_in, handshake_bytes_out; /* which the status leaves out */
} SecurePeer;

typedef struct {
    Transport transport;
    Transport *carrier;
    Identity identity;
    uint16_t version;
    int max_peers;
    GPtrArray *by_carried, *by_number; /* of SecurePeer; NULL where a number is free */
    Inbox inbox;                       /* polled before the carrier */
    int64_t now, next_watch;
    bool wants_flush; /* a handshake has something to say */

    /* A client's. */
    ServerAddress server;
    char *server_name;
    bool has_pin;
    PublicKey pin;
} Secure;

static const char *name_of(const Secure *secure, const SecurePeer *peer)
{
    return secure->transport.is_server ? peer->address : secure->server_name;
}

static SecurePeer *open_peer(const Secure *secure, int number)
{
    SecurePeer *peer = peers_find(secure->by_number, number);
    return peer && peer->state == PEER_OPEN ? peer : NULL;
}

static void enter(Secure *secure, SecurePeer *peer, PeerState state)
{
    peer->state = state;
    peer->deadline = secure->now + STEP_SECONDS_MAX * G_TIME_SPAN_SECOND;
}

/* Ending. After any of these the peer may have been freed. */

static void forget_handshake(SecurePeer *peer)
{
    if (peer->handshake) sodium_memzero(peer->handshake, sizeof *peer->handshake);
    g_clear_pointer(&peer->handshake, g_free);
}

static void peer_free(SecurePeer *peer)
{
    forget_handshake(peer);
    g_free(peer->address);
    sodium_memzero(peer, sizeof *peer);
    g_free(peer);
}

static void end(Secure *secure, SecurePeer *peer, DisconnectReason reason, const char *text)
{
    secure->by_carried->pdata[peer->carried] = NULL;
    peer->state = PEER_OVER;
    if (peer->number < 0)
        peer_free(peer);
    else
        inbox_add(&secure->inbox, &(TransportEvent){TRANSPORT_DISCONNECTED, peer->number, peer->key,
                                                    .reason = reason, .text = text});
}

/* Takes the text. */
static void fail(Secure *secure, SecurePeer *peer, DisconnectReason reason, char *text)
{
    transport_refuse(secure->carrier, peer->carried, 0);
    end(secure, peer, reason, text);
    g_free(text);
}

static void fail_on_bad_data(Secure *secure, SecurePeer *peer)
{
    fail(secure, peer, DISCONNECT_BAD_DATA, g_strdup_printf(BAD_DATA_FORMAT, name_of(secure, peer)));
}

static void refuse(Secure *secure, int carried, Refusal refusal)
{
    transport_refuse(secure->carrier, carried, (uint32_t)secure->version << 16 | refusal);
    secure->wants_flush = true;
}

static void on_disconnect(Secure *secure, SecurePeer *peer, const TransportEvent *event)
{
    const char *name = name_of(secure, peer);
    g_autofree char *text = NULL;
    DisconnectReason reason = DISCONNECT_FULL;
    switch (peer->state == PEER_OPEN ? 0 : event->code & UINT16_MAX) {
    case REFUSAL_VERSION:
        reason = DISCONNECT_OTHER_VERSION;
        text = g_strdup_printf("%s has protocol version %u, and this program has version %u", name,
                               event->code >> 16, secure->version);
        break;
    case REFUSAL_FULL: text = g_strdup_printf("the server at %s is full", name); break;
    case REFUSAL_ADDRESS:
        text = g_strdup_printf("the server at %s is full: it takes %d connections from one address", name,
                               CONNECTIONS_PER_ADDRESS);
        break;
    case REFUSAL_NO_GAME:
        reason = DISCONNECT_NO_ANSWER;
        text = g_strdup_printf("the relay at %s cannot reach that game: is the server running?", name);
        break;
    default: reason = event->reason;
    }
    end(secure, peer, reason, text ? text : event->text);
}

/* Sending */

typedef struct {
    OutgoingMessage sealed;
    Seal *seal;
    const void *data;
    size_t size;
} Sealing;

static void write_sealed(const OutgoingMessage *message, uint8_t *bytes)
{
    const Sealing *sealing = (const Sealing *)message;
    seal_message(sealing->seal, message->channel, sealing->data, sealing->size, bytes);
}

/* An empty message is this layer's own: the server's first lets the client in, and any other closes its
 * channel. */
static bool send_sealed(Secure *secure, SecurePeer *peer, Channel channel, const void *data, size_t size)
{
    Sealing sealing = {{channel, sealed_size(channel, size), .write = write_sealed}, &peer->seal, data, size};
    return secure->carrier->calls->send(secure->carrier, peer->carried, &sealing.sealed);
}

/* False, having ended the peer, when the other side's key is unusable. */
static bool send_greeting(Secure *secure, SecurePeer *peer)
{
    uint8_t message[HANDSHAKE_BYTES_MAX];
    size_t size = handshake_write(peer->handshake, message);
    if (size == 0) {
        fail_on_bad_data(secure, peer);
        return false;
    }
    transport_send(secure->carrier, peer->carried, CHANNEL_RELIABLE, message, size);
    secure->wants_flush = true;
    return true;
}

/* Opening */

static bool is_full(const Secure *secure)
{
    return (int)secure->by_number->len >= secure->max_peers &&
           !g_ptr_array_find(secure->by_number, NULL, NULL);
}

static bool address_has_room(const Secure *secure, const char *address)
{
    if (g_str_equal(address, LOCAL_ADDRESS) || address_is_loopback(address)) return true;
    IpText subscriber = address_subscriber(address);
    int count = 0;
    for (guint i = 0; i < secure->by_carried->len; i++) {
        const SecurePeer *other = secure->by_carried->pdata[i];
        count += other && g_str_equal(other->subscriber.text, subscriber.text);
    }
    return count < CONNECTIONS_PER_ADDRESS;
}

static SecurePeer *peer_new(Secure *secure, int carried)
{
    SecurePeer *peer = g_new(SecurePeer, 1);
    *peer = (SecurePeer){PEER_CALLING, carried, .number = -1};
    if ((guint)carried >= secure->by_carried->len) g_ptr_array_set_size(secure->by_carried, carried + 1);
    return secure->by_carried->pdata[carried] = peer;
}

static void start_handshake(Secure *secure, SecurePeer *peer, const TransportEvent *connected)
{
    bool is_client = !secure->transport.is_server;
    enter(secure, peer, PEER_GREETING);
    peer->address = g_strdup(connected->address);
    peer->subscriber = address_subscriber(peer->address);
    peer->is_relayed = connected->is_relayed;
    peer->handshake = g_new(Handshake, 1);
    handshake_start(peer->handshake, is_client, &secure->identity, secure->version);
    if (is_client) send_greeting(secure, peer);
}

static void on_call(Secure *secure, const TransportEvent *event)
{
    if (event->code != secure->version)
        refuse(secure, event->peer, REFUSAL_VERSION);
    else if (is_full(secure))
        refuse(secure, event->peer, REFUSAL_FULL);
    else if (!address_has_room(secure, event->address))
        refuse(secure, event->peer, REFUSAL_ADDRESS);
    else
        start_handshake(secure, peer_new(secure, event->peer), event);
}

static void announce(Secure *secure, SecurePeer *peer)
{
    peer->state = PEER_OPEN;
    peer->handshake_bytes_out = transport_status(secure->carrier, peer->carried).bytes_out;
    const TransportCalls *carrier = secure->carrier->calls;
    if (carrier->set_key) carrier->set_key(secure->carrier, peer->carried, &peer->routing_key);
    inbox_add(&secure->inbox, &(TransportEvent){TRANSPORT_CONNECTED, peer->number, peer->key, peer->address,
                                                .is_relayed = peer->is_relayed});
}

static void admit(Secure *secure, SecurePeer *peer)
{
    if (is_full(secure)) {
        refuse(secure, peer->carried, REFUSAL_FULL);
        end(secure, peer, DISCONNECT_FULL, "the server is full");
        return;
    }
    peer->number = peers_add(secure->by_number, peer);
    peer->confirmed = secure->wants_flush = true;
    announce(secure, peer);
    send_sealed(secure, peer, CHANNEL_RELIABLE, "", 0);
}

/* False, having ended the peer, unless the server's key is the one expected. */
static bool check_server_key(Secure *secure, SecurePeer *peer)
{
    KeyText found = key_fingerprint(&peer->key), pinned = key_fingerprint(&secure->pin);
    const char *invited = secure->server.fingerprint;
    if (*invited ? g_str_equal(invited, found.text) : !secure->has_pin || key_equal(&secure->pin, &peer->key))
        return true;
    fail(secure, peer, DISCONNECT_KEY_CHANGED,
         g_strdup_printf("the key of %s has changed: its fingerprint is %s, not %s", secure->server_name,
                         found.text, *invited ? invited : pinned.text));
    return false;
}

static void on_greeting(Secure *secure, SecurePeer *peer, const TransportEvent *event)
{
    Handshake *handshake = peer->handshake;
    if (!handshake_read(handshake, event->data, event->size)) {
        fail_on_bad_data(secure, peer);
        return;
    }
    peer->key = handshake->remote;
    if (!secure->transport.is_server && !check_server_key(secure, peer)) return;
    if (!handshake_is_done(handshake) && !send_greeting(secure, peer)) return;
    if (!handshake_is_done(handshake)) return;
    handshake_split(handshake, &peer->seal.sending, &peer->seal.receiving);
    handshake_export(handshake, "Wayfare routing", peer->routing_key.bytes);
    forget_handshake(peer);
    peer->handshake_bytes_in = transport_status(secure->carrier, peer->carried).bytes_in;
    if (secure->transport.is_server)
        admit(secure, peer);
    else
        enter(secure, peer, PEER_CONFIRMING);
}

/* Receiving. True when the carrier's event has been made into one for our caller. */

static bool on_sealed(Secure *secure, SecurePeer *peer, TransportEvent *event)
{
    Channel channel = event->channel;
    if (!seal_open(&peer->seal, channel, (uint8_t *)event->data, &event->size)) {
        /* An unreliable packet may only be late. A reliable channel cannot go on with a gap in it. */
        if (channel != CHANNEL_UNRELIABLE) fail_on_bad_data(secure, peer);
        return false;
    }
    /* Another channel may overtake the confirmation, and proves as much. */
    bool is_first = peer->state == PEER_CONFIRMING;
    if (is_first) announce(secure, peer);

    if (transport_message_fits(channel, event->size, secure->transport.is_server)) {
        event->peer = peer->number;
        if (is_first) inbox_add(&secure->inbox, event);
        return !is_first;
    }
    if (event->size > 0 || channel == CHANNEL_UNRELIABLE) {
        fail_on_bad_data(secure, peer);
    } else if (channel == CHANNEL_RELIABLE && !peer->confirmed) {
        peer->confirmed = true;
    } else if ((peer->closed_channels |= 1U << channel) == BOTH_RELIABLE_CHANNELS) {
        g_autofree char *text = g_strdup_printf("%s closed the connection", name_of(secure, peer));
        transport_drop(secure->carrier, peer->carried, DROP_AT_ONCE);
        end(secure, peer, DISCONNECT_CLOSED, text);
    }
    return false;
}

static bool on_event(Secure *secure, TransportEvent *event)
{
    SecurePeer *peer = peers_find(secure->by_carried, event->peer);
    if (!peer) {
        if (event->kind == TRANSPORT_CONNECTED && secure->transport.is_server) on_call(secure, event);
    } else if (event->kind == TRANSPORT_CONNECTED) {
        start_handshake(secure, peer, event);
    } else if (event->kind == TRANSPORT_DISCONNECTED) {
        on_disconnect(secure, peer, event);
    } else if (peer->state != PEER_GREETING) {
        return on_sealed(secure, peer, event);
    } else if (event->channel == CHANNEL_RELIABLE) {
        on_greeting(secure, peer, event);
    }
    return false;
}

static void end_slow_handshakes(Secure *secure)
{
    secure->next_watch = secure->now + WATCH_INTERVAL_MS * G_TIME_SPAN_MILLISECOND;
    for (guint i = 0; i < secure->by_carried->len; i++) {
        SecurePeer *peer = secure->by_carried->pdata[i];
        if (peer && (peer->state == PEER_GREETING || peer->state == PEER_CONFIRMING) &&
            secure->now > peer->deadline)
            fail(secure, peer, DISCONNECT_NO_ANSWER, address_explain_no_answer(&secure->server));
    }
}

/* The calls */

static void secure_service(Transport *transport, int64_t now)
{
    Secure *secure = (Secure *)transport;
    secure->now = now;
    transport_service(secure->carrier, now);
}

static void secure_flush(Transport *transport)
{
    Secure *secure = (Secure *)transport;
    secure->wants_flush = false;
    transport_flush(secure->carrier);
}

/* Packets are opened where the carrier holds them, and so are not copied again. */
static bool secure_poll(Transport *transport, TransportEvent *event)
{
    Secure *secure = (Secure *)transport;
    while (secure->inbox.waiting.length == 0) {
        if (!transport_poll(secure->carrier, event)) {
            if (secure->now >= secure->next_watch) end_slow_handshakes(secure);
            if (secure->wants_flush) secure_flush(transport);
            break;
        }
        if (on_event(secure, event)) return true;
    }
    if (!inbox_take(&secure->inbox, event)) return false;
    if (event->kind == TRANSPORT_DISCONNECTED)
        peer_free(g_steal_pointer(&secure->by_number->pdata[event->peer]));
    return true;
}

static bool secure_send(Transport *transport, int number, const OutgoingMessage *message)
{
    Secure *secure = (Secure *)transport;
    SecurePeer *peer = open_peer(secure, number);
    if (!peer) return false;
    if (!message->write) return send_sealed(secure, peer, message->channel, message->data, message->size);
    g_autofree void *data = outgoing_copy(message);
    return send_sealed(secure, peer, message->channel, data, message->size);
}

static void secure_drop(Transport *transport, int number, DropManner manner, uint32_t code)
{
    Secure *secure = (Secure *)transport;
    inbox_forget_packets(&secure->inbox, number);
    SecurePeer *peer = peers_find(secure->by_number, number);
    if (!peer || peer->state == PEER_OVER) return;
    if (manner == DROP_POLITELY && peer->state == PEER_OPEN) {
        send_sealed(secure, peer, CHANNEL_RELIABLE, "", 0);
        send_sealed(secure, peer, CHANNEL_BULK, "", 0);
    } else if (manner == DROP_POLITELY) {
        manner = DROP_WITH_CODE;
    }
    secure->carrier->calls->drop(secure->carrier, peer->carried, manner, code);
    end(secure, peer, DISCONNECT_CLOSED, "the connection was closed");
}

static PeerStatus secure_status(const Transport *transport, int number)
{
    const Secure *secure = (const Secure *)transport;
    const SecurePeer *peer = open_peer(secure, number);
    if (!peer) return (PeerStatus){0};
    PeerStatus status = transport_status(secure->carrier, peer->carried);
    status.bytes_in -= MIN(status.bytes_in, peer->handshake_bytes_in);
    status.bytes_out -= MIN(status.bytes_out, peer->handshake_bytes_out);
    return status;
}

static void secure_join_wait(const Transport *transport, TransportWait *wait)
{
    const Secure *secure = (const Secure *)transport;
    wait->has_event |= secure->inbox.waiting.length > 0;
    transport_join_wait(secure->carrier, wait);
}

static void secure_destroy(Transport *transport)
{
    Secure *secure = (Secure *)transport;
    transport_destroy(secure->carrier);
    for (guint i = 0; i < secure->by_carried->len; i++) {
        SecurePeer *peer = secure->by_carried->pdata[i];
        if (peer && peer->number < 0) peer_free(peer);
    }
    for (guint i = 0; i < secure->by_number->len; i++)
        if (secure->by_number->pdata[i]) peer_free(secure->by_number->pdata[i]);
    g_ptr_array_unref(secure->by_carried);
    g_ptr_array_unref(secure->by_number);
    inbox_clear(&secure->inbox);
    g_free(secure->server_name);
    sodium_memzero(secure, sizeof *secure);
    g_free(secure);
}

Transport *secure_listen(Transport *carrier, const Identity *identity, uint16_t version, int max_peers)
{
    static const TransportCalls calls = {secure_service, secure_poll,   secure_send,      secure_flush,
                                         secure_drop,    secure_status, secure_join_wait, secure_destroy};
    Secure *secure = g_new(Secure, 1);
    *secure = (Secure){{&calls, carrier->is_server},
                       carrier,
                       *identity,
                       version,
                       max_peers,
                       g_ptr_array_new(),
                       g_ptr_array_new(),
                       .next_watch = INT64_MIN};
    return &secure->transport;
}

Transport *secure_connect(Transport *carrier, const Identity *identity, uint16_t version,
                          const ServerAddress *address, const PublicKey *pinned)
{
    Secure *secure = (Secure *)secure_listen(carrier, identity, version, 1);
    secure->server = *address;
    secure->server_name = g_strdup(host_port_text(address->hosts).text);
    secure->has_pin = pinned != NULL;
    if (pinned) secure->pin = *pinned;
    SecurePeer *server = peer_new(secure, SERVER_PEER);
    server->number = peers_add(secure->by_number, server);
    return &secure->transport;
}
