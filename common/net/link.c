#include "common/net/link.h"

#include "common/net/enet_guard.h"
#include "common/net/remote.h"

#include <sodium.h>

enum {
    TO_CLIENT_QUEUE_BYTES = 4 * 1024 * 1024,
    TO_SERVER_QUEUE_BYTES = 128 * 1024,
    QUEUE_MESSAGES = 32768,
    ENET_OVERHEAD_BYTES = 10,
    BOTH_RELIABLE_CHANNELS = 1 << CHANNEL_RELIABLE | 1 << CHANNEL_BULK,
};

static const int DEADLINE_SECONDS[] = {
    [LINK_RESOLVING] = 10,
    [LINK_CALLING] = 5,
    [LINK_GREETING] = 10,
    [LINK_CONFIRMING] = 10,
    [LINK_OPEN] = SILENCE_SECONDS_MAX,
    [LINK_LEAVING] = 10,
    [LINK_REFUSED] = 3,
};

/* Sent in the low half of an ENet disconnect's data, under the server's version. Every version of the
 * protocol must read these alike. */
typedef enum { REFUSE_VERSION = 1, REFUSE_FULL = 2, REFUSE_ADDRESS = 3 } Refusal;

typedef struct {
    char text[HOST_BYTES_MAX + 8];
} PeerName;

static PeerName name_of(const Link *link)
{
    const Station *station = link->station;
    PeerName name;
    if (station->is_server)
        g_strlcpy(name.text, ip_text(link->enet->address.host).text, sizeof name.text);
    else
        g_snprintf(name.text, sizeof name.text, "%s:%u", station->server.host, station->server.port);
    return name;
}

Link *link_of_peer(const Station *station, int peer)
{
    Link *link = peer >= 0 && peer < station->max_peers ? station->peers[peer] : NULL;
    return link && link->peer == peer && link->state == LINK_OPEN ? link : NULL;
}

void link_enter(Link *link, LinkState state)
{
    link->state = state;
    link->deadline = link->station->now + DEADLINE_SECONDS[state] * G_TIME_SPAN_SECOND;
}

/* Ending */

static void forget_handshake(Link *link)
{
    if (link->handshake) sodium_memzero(link->handshake, sizeof *link->handshake);
    g_clear_pointer(&link->handshake, g_free);
}

static void release(Link *link)
{
    enet_peer_reset(link->enet);
    forget_handshake(link);
    *link = (Link){link->station, link->enet, .peer = -1};
}

static void report_end(Link *link, DisconnectReason reason, const char *text)
{
    if (link->peer < 0) return;
    TransportEvent event = {TRANSPORT_DISCONNECTED, link->peer, link->key, .reason = reason, .text = text};
    inbox_add(&link->station->inbox, &event);
    link->peer = -1;
}

void link_fail(Link *link, DisconnectReason reason, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report_end(link, reason, text);
    enet_peer_disconnect_now(link->enet, 0);
    release(link);
}

static void fail_on_bad_data(Link *link)
{
    link_fail(link, DISCONNECT_BAD_DATA, "%s sent data that is damaged or not Wayfare's", name_of(link).text);
}

static void refuse(Link *link, Refusal refusal)
{
    enet_peer_disconnect(link->enet, (uint32_t)link->station->version << 16 | refusal);
    link_enter(link, LINK_REFUSED);
    link->station->wants_flush = true;
}

static void on_disconnect(Link *link, uint32_t data)
{
    PeerName name = name_of(link);
    switch (link->state == LINK_OPEN ? 0 : data & UINT16_MAX) {
    case REFUSE_VERSION:
        link_fail(link, DISCONNECT_OTHER_VERSION,
                  "%s has protocol version %u, and this program has version %u", name.text, data >> 16,
                  link->station->version);
        break;
    case REFUSE_FULL: link_fail(link, DISCONNECT_FULL, "the server at %s is full", name.text); break;
    case REFUSE_ADDRESS:
        link_fail(link, DISCONNECT_FULL, "the server at %s is full: it takes %d connections from one address",
                  name.text, CONNECTIONS_PER_ADDRESS);
        break;
    default: link_fail(link, DISCONNECT_LOST, "the connection to %s was lost", name.text);
    }
}

/* Sending */

static void on_packet_freed(ENetPacket *packet)
{
    Link *link = packet->userData;
    link->status.queued_bytes -= packet->dataLength;
    link->queued_messages--;
}

/* An empty message is the transport's own: the server's first lets the client in, and any other closes its
 * channel. Unreliable messages go unsequenced, since the seal already keeps them in order. */
static bool send_sealed(Link *link, Channel channel, const void *data, size_t size)
{
    bool reliable = channel != CHANNEL_UNRELIABLE;
    ENetPacket *packet =
        enet_packet_create(NULL, sealed_size(channel, size),
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (!packet) g_error("out of memory");
    seal_message(&link->seal, channel, data, size, packet->data);
    link->status.bytes_out += packet->dataLength + ENET_OVERHEAD_BYTES;
    if (reliable) {
        link->status.queued_bytes += packet->dataLength;
        link->queued_messages++;
        packet->userData = link;
        packet->freeCallback = on_packet_freed;
    }
    return guard_send(link->enet, channel, packet);
}

bool link_send(Link *link, Channel channel, const void *data, size_t size)
{
    size_t limit = link->station->is_server ? TO_CLIENT_QUEUE_BYTES : TO_SERVER_QUEUE_BYTES;
    if (channel == CHANNEL_UNRELIABLE ||
        (link->status.queued_bytes + size <= limit && link->queued_messages < QUEUE_MESSAGES))
        return send_sealed(link, channel, data, size);
    link_fail(link, DISCONNECT_STALLED, "%s is not taking what is sent to it", name_of(link).text);
    return false;
}

void link_drop(Link *link, DropManner manner)
{
    report_end(link, DISCONNECT_CLOSED, "the connection was closed");
    if (manner == DROP_POLITELY && link->state == LINK_OPEN) {
        send_sealed(link, CHANNEL_RELIABLE, "", 0);
        send_sealed(link, CHANNEL_BULK, "", 0);
        link_enter(link, LINK_LEAVING);
        return;
    }
    if (manner == DROP_POLITELY) enet_peer_disconnect_now(link->enet, 0);
    release(link);
}

bool link_is_lingering(const Link *link)
{
    return link->state == LINK_LEAVING && link->queued_messages > 0;
}

/* Opening */

static int free_number(const Station *station)
{
    for (int peer = 0; peer < station->max_peers; peer++)
        if (!station->peers[peer]) return peer;
    return -1;
}

static bool address_has_room(const Link *link)
{
    uint32_t host = link->enet->address.host;
    if (ip_is_loopback(host)) return true;
    int count = 0;
    for (size_t i = 0; i < link->station->link_count; i++) {
        const Link *other = &link->station->links[i];
        count +=
            (other->state == LINK_GREETING || other->state == LINK_OPEN) && other->enet->address.host == host;
    }
    return count < CONNECTIONS_PER_ADDRESS;
}

static bool send_greeting(Link *link)
{
    uint8_t message[HANDSHAKE_BYTES_MAX];
    size_t size = handshake_write(link->handshake, message);
    link->station->wants_flush = true;
    return size > 0 && guard_send(link->enet, CHANNEL_RELIABLE,
                                  enet_packet_create(message, size, ENET_PACKET_FLAG_RELIABLE));
}

static void on_connect(Link *link, uint32_t version)
{
    Station *station = link->station;
    if (station->is_server && version != station->version) {
        refuse(link, REFUSE_VERSION);
    } else if (station->is_server && free_number(station) < 0) {
        refuse(link, REFUSE_FULL);
    } else if (station->is_server && !address_has_room(link)) {
        refuse(link, REFUSE_ADDRESS);
    } else {
        link_enter(link, LINK_GREETING);
        link->handshake = g_new(Handshake, 1);
        handshake_start(link->handshake, !station->is_server, &station->identity, station->version);
        if (!guard_adopt(link->enet) || (!station->is_server && !send_greeting(link))) fail_on_bad_data(link);
    }
}

static void open_link(Link *link, int peer)
{
    Station *station = link->station;
    link->peer = peer;
    station->peers[peer] = link;
    link_enter(link, LINK_OPEN);
    IpText ip = ip_text(station->is_server ? link->enet->address.host : station->server_ip);
    inbox_add(&station->inbox, &(TransportEvent){TRANSPORT_CONNECTED, peer, link->key, ip.text});
}

static void admit(Link *link)
{
    int peer = free_number(link->station);
    if (peer < 0) {
        refuse(link, REFUSE_FULL);
        return;
    }
    open_link(link, peer);
    link->confirmed = true;
    send_sealed(link, CHANNEL_RELIABLE, "", 0);
    link->station->wants_flush = true;
}

/* Ends the link unless the server's key is the one expected. */
static bool check_server_key(Link *link)
{
    const Station *station = link->station;
    KeyText found = key_fingerprint(&link->key), pinned = key_fingerprint(&station->pin);
    const char *invited = station->server.fingerprint;
    if (*invited ? g_str_equal(invited, found.text)
                 : !station->has_pin || key_equal(&station->pin, &link->key))
        return true;
    link_fail(link, DISCONNECT_KEY_CHANGED, "the key of %s has changed: its fingerprint is %s, not %s",
              name_of(link).text, found.text, *invited ? invited : pinned.text);
    return false;
}

static void on_greeting(Link *link, const ENetPacket *packet)
{
    Handshake *handshake = link->handshake;
    if (!handshake_read(handshake, packet->data, packet->dataLength)) {
        fail_on_bad_data(link);
        return;
    }
    link->key = handshake->remote;
    if (!link->station->is_server && !check_server_key(link)) return;
    if (!handshake_is_done(handshake) && !send_greeting(link)) {
        fail_on_bad_data(link);
        return;
    }
    if (!handshake_is_done(handshake)) return;
    handshake_split(handshake, &link->seal.sending, &link->seal.receiving);
    forget_handshake(link);
    if (link->station->is_server)
        admit(link);
    else
        link_enter(link, LINK_CONFIRMING);
}

/* Receiving */

static void on_sealed(Link *link, Channel channel, ENetPacket *packet)
{
    size_t size = packet->dataLength;
    if (!seal_open(&link->seal, channel, packet->data, &size)) {
        /* An unreliable packet may only be late. A reliable channel cannot go on with a gap in it. */
        if (channel != CHANNEL_UNRELIABLE) fail_on_bad_data(link);
        return;
    }
    /* Another channel may overtake the confirmation, and proves as much. */
    if (link->state == LINK_CONFIRMING) open_link(link, SERVER_PEER);
    link->status.bytes_in += packet->dataLength + ENET_OVERHEAD_BYTES;

    if (transport_message_fits(channel, size, link->station->is_server)) {
        inbox_add_packet(&link->station->inbox, link->peer, channel, packet->data, size);
    } else if (size > 0 || channel == CHANNEL_UNRELIABLE) {
        fail_on_bad_data(link);
    } else if (channel == CHANNEL_RELIABLE && !link->confirmed) {
        link->confirmed = true;
    } else if ((link->closed_channels |= 1U << channel) == BOTH_RELIABLE_CHANNELS) {
        g_autofree char *text = g_strdup_printf("%s closed the connection", name_of(link).text);
        report_end(link, DISCONNECT_CLOSED, text);
        release(link);
    }
}

static void on_packet(Link *link, Channel channel, ENetPacket *packet)
{
    if (link->state == LINK_OPEN || link->state == LINK_CONFIRMING)
        on_sealed(link, channel, packet);
    else if (link->state == LINK_GREETING && channel == CHANNEL_RELIABLE)
        on_greeting(link, packet);
    enet_packet_destroy(packet);
}

void link_handle(Link *link, const ENetEvent *event)
{
    switch (event->type) {
    case ENET_EVENT_TYPE_CONNECT: on_connect(link, event->data); break;
    case ENET_EVENT_TYPE_RECEIVE: on_packet(link, event->channelID, event->packet); break;
    case ENET_EVENT_TYPE_DISCONNECT: on_disconnect(link, event->data); break;
    case ENET_EVENT_TYPE_NONE: break;
    }
}

/* Timers */

static void expire(Link *link)
{
    PeerName name = name_of(link);
    if (link->state == LINK_OPEN)
        link_fail(link, DISCONNECT_LOST, "the connection to %s was lost: nothing came for %d seconds",
                  name.text, SILENCE_SECONDS_MAX);
    else if (link->state == LINK_RESOLVING)
        link_fail(link, DISCONNECT_UNKNOWN_HOST, "cannot find %s: the name server does not answer",
                  name.text);
    else
        link_fail(link, DISCONNECT_NO_ANSWER,
                  "no answer from %s: is the server running, and is UDP port %u forwarded to it?", name.text,
                  link->station->server.port);
}

void link_watch(Link *link)
{
    ENetPeer *enet = link->enet;
    /* ENet gives a caller a slot at its first datagram, and reports nothing until its second. */
    if (enet->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT &&
        (link->state == LINK_FREE || link->connect_id != enet->connectID)) {
        link->connect_id = enet->connectID;
        link_enter(link, LINK_CALLING);
    }
    if (link->state == LINK_FREE) return;

    if (link->state == LINK_OPEN && link->sign_of_life != guard_sign_of_life(enet)) {
        link->sign_of_life = guard_sign_of_life(enet);
        link_enter(link, LINK_OPEN);
    }
    if (link->state == LINK_LEAVING && !link_is_lingering(link))
        release(link);
    else if (link->station->now > link->deadline)
        expire(link);
    else
        guard_hurry_resends(enet);
}
