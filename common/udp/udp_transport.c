#include "common/udp/udp_transport.h"

#include "common/net/inbox.h"
#include "common/platform/clock.h"
#include "common/udp/enet_guard.h"
#include "common/udp/enet_socket.h"

enum {
    TO_CLIENT_QUEUE_BYTES = 4 * 1024 * 1024,
    TO_SERVER_QUEUE_BYTES = 128 * 1024,
    QUEUE_MESSAGES = 32768,
    ENET_OVERHEAD_BYTES = 10,
    WATCH_INTERVAL_MS = 100,
    LINGER_MS = 1000,
    LINGER_STEP_MS = 5,
    KERNEL_BYTES_PER_PEER = 1280, /* what a tick's input and a share of the acknowledgements are charged */
};

typedef enum {
    SLOT_FREE,
    SLOT_RESOLVING, /* a client waits for the server's address */
    SLOT_CALLING,   /* ENet's own connect is under way */
    SLOT_UNFIT,     /* it has asked for too little, but may be another version that should be told so */
    SLOT_OPEN,
    SLOT_LEAVING, /* dropped politely, with data still to deliver */
    SLOT_REFUSED, /* the refusal is on its way */
} SlotState;

static const int DEADLINE_SECONDS[] = {
    [SLOT_RESOLVING] = 10, [SLOT_CALLING] = 5, [SLOT_UNFIT] = 5, [SLOT_OPEN] = SILENCE_SECONDS_MAX,
    [SLOT_LEAVING] = 10,   [SLOT_REFUSED] = 3,
};

/* What goes with one of ENet's peers, from a connection's first datagram to its last. */
typedef struct {
    ENetPeer *enet;
    int peer; /* its number while the caller knows of it, and otherwise negative */
    SlotState state;
    int64_t deadline;
    uint32_t connect_id, sign_of_life;
    size_t queued_messages;
    PeerStatus status;
} Slot;

typedef struct {
    Transport transport;
    EnetSocket socket;
    ENetHost *host;
    Slot *slots;
    GPtrArray *peers; /* of Slot, by number. A slot may be used again before its old number is free */
    int peer_count, socket_bytes;
    Inbox inbox;
    int64_t now, next_watch;

    /* A client's. */
    HostText server_name;
    uint32_t code;
} UdpTransport;

static const Route *route_of(const UdpTransport *udp, const Slot *slot)
{
    return routes_find(udp->socket.routes, slot->enet->incomingPeerID);
}

static bool is_relayed(const UdpTransport *udp, const Slot *slot)
{
    return udp->transport.is_server ? route_of(udp, slot)->circuit != 0 : ways_is_relayed(udp->socket.ways);
}

static HostText name_of(const UdpTransport *udp, const Slot *slot)
{
    HostText name = udp->server_name;
    if (udp->transport.is_server)
        g_strlcpy(name.text, ip_text(route_of(udp, slot)->guest.ip).text, sizeof name.text);
    return name;
}

static Slot *slot_of(const UdpTransport *udp, int peer)
{
    Slot *slot = peers_find(udp->peers, peer);
    return slot && slot->peer == peer ? slot : NULL;
}

static void enter(const UdpTransport *udp, Slot *slot, SlotState state)
{
    slot->state = state;
    slot->deadline = udp->now + DEADLINE_SECONDS[state] * G_TIME_SPAN_SECOND;
}

/* Ending */

static void release(const UdpTransport *udp, Slot *slot)
{
    if (udp->transport.is_server) routes_close(udp->socket.routes, slot->enet->incomingPeerID);
    enet_peer_reset(slot->enet);
    *slot = (Slot){slot->enet, .peer = -1};
}

static void report_end(UdpTransport *udp, Slot *slot, DisconnectReason reason, const char *text,
                       uint32_t code)
{
    if (slot->peer < 0) return;
    inbox_add(&udp->inbox, &(TransportEvent){TRANSPORT_DISCONNECTED, slot->peer, .reason = reason,
                                             .text = text, .code = code});
    slot->peer = -1;
}

/* Tells the other side once. Takes the text. */
static void fail(UdpTransport *udp, Slot *slot, DisconnectReason reason, char *text)
{
    report_end(udp, slot, reason, text, 0);
    g_free(text);
    enet_peer_disconnect_now(slot->enet, 0);
    release(udp, slot);
}

static bool is_lingering(const Slot *slot)
{
    return slot->state == SLOT_LEAVING && slot->queued_messages > 0;
}

/* Receiving */

static void fail_as_unfit(UdpTransport *udp, Slot *slot)
{
    fail(udp, slot, DISCONNECT_BAD_DATA, g_strdup_printf(BAD_DATA_FORMAT, name_of(udp, slot).text));
}

static void on_connect(UdpTransport *udp, Slot *slot, uint32_t code)
{
    bool is_server = udp->transport.is_server;
    enter(udp, slot, guard_adopt(slot->enet) ? SLOT_OPEN : SLOT_UNFIT);
    if (is_server) slot->peer = peers_add(udp->peers, slot);
    udp->peer_count += is_server;
    IpText ip = ip_text(is_server ? route_of(udp, slot)->guest.ip : ways_ip(udp->socket.ways));
    inbox_add(&udp->inbox, &(TransportEvent){TRANSPORT_CONNECTED, slot->peer, .address = ip.text,
                                             .code = code, .is_relayed = is_relayed(udp, slot)});
}

static void on_event(UdpTransport *udp, const ENetEvent *event)
{
    Slot *slot = &udp->slots[event->peer->incomingPeerID];
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (slot->state == SLOT_UNFIT) fail_as_unfit(udp, slot);
        if (slot->state == SLOT_OPEN)
            inbox_add_packet(&udp->inbox, slot->peer, event->channelID, event->packet->data,
                             event->packet->dataLength);
        enet_packet_destroy(event->packet);
    } else if (event->type == ENET_EVENT_TYPE_CONNECT) {
        on_connect(udp, slot, event->data);
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        g_autofree char *text = g_strdup_printf("the connection to %s was lost", name_of(udp, slot).text);
        report_end(udp, slot, DISCONNECT_LOST, text, event->data);
        release(udp, slot);
    }
}

/* Given no event to fill in, ENet would read on past a connect, and discard that peer's first message. */
static void drain_socket(UdpTransport *udp)
{
    do {
        ENetEvent event;
        enet_host_service(udp->host, &event, 0);
        do {
            if (event.peer) on_event(udp, &event);
        } while (enet_host_check_events(udp->host, &event) > 0);
    } while (!wire_round_is_over(udp->socket.wire));
}

/* Timers */

/* A client's deadlines run from its first service, which is when it first learns the time. */
static void follow_ways(UdpTransport *udp)
{
    Slot *slot = &udp->slots[0];
    WaysState state = ways_state(udp->socket.ways);
    if (slot->state == SLOT_OPEN && state == WAYS_FORGOTTEN)
        fail(udp, slot, DISCONNECT_LOST,
             g_strdup_printf("the connection to %s was lost: the server no longer knows it",
                             udp->server_name.text));
    if (slot->state != SLOT_RESOLVING) return;
    if (slot->deadline == INT64_MAX) enter(udp, slot, SLOT_RESOLVING);
    if (state == WAYS_NONE)
        fail(udp, slot, DISCONNECT_UNKNOWN_HOST,
             g_strdup_printf("cannot find the host %s", udp->server_name.text));
    if (state != WAYS_READY) return;
    guard_call(udp->host, SERVER_BEHIND_WAYS, udp->code);
    enter(udp, slot, SLOT_CALLING);
}

static void expire(UdpTransport *udp, Slot *slot)
{
    HostText name = name_of(udp, slot);
    if (slot->state == SLOT_OPEN)
        fail(udp, slot, DISCONNECT_LOST,
             g_strdup_printf("the connection to %s was lost: nothing came for %d seconds", name.text,
                             SILENCE_SECONDS_MAX));
    else if (slot->state == SLOT_RESOLVING)
        fail(udp, slot, DISCONNECT_UNKNOWN_HOST,
             g_strdup_printf("cannot find %s: the name server does not answer", name.text));
    else
        fail(udp, slot, DISCONNECT_NO_ANSWER,
             udp->transport.is_server ? g_strdup_printf("no answer from %s", name.text)
                                      : ways_explain_no_answer(udp->socket.ways));
}

static void watch(UdpTransport *udp, Slot *slot)
{
    ENetPeer *enet = slot->enet;
    /* ENet gives a caller a slot at its first datagram, and reports nothing until its second. */
    if (enet->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT &&
        (slot->state == SLOT_FREE || slot->connect_id != enet->connectID)) {
        slot->connect_id = enet->connectID;
        enter(udp, slot, SLOT_CALLING);
    }
    if (slot->state == SLOT_FREE) return;

    if (slot->state == SLOT_OPEN && slot->sign_of_life != guard_sign_of_life(enet)) {
        slot->sign_of_life = guard_sign_of_life(enet);
        enter(udp, slot, SLOT_OPEN);
    }
    if (slot->state == SLOT_LEAVING && !is_lingering(slot))
        release(udp, slot);
    else if (udp->now > slot->deadline)
        expire(udp, slot);
    else
        guard_hurry_resends(enet);
}

/* The calls */

static void udp_flush(Transport *transport)
{
    UdpTransport *udp = (UdpTransport *)transport;
    enet_host_flush(udp->host);
    wire_flush(udp->socket.wire);
}

static void udp_service(Transport *transport, int64_t now)
{
    UdpTransport *udp = (UdpTransport *)transport;
    udp->now = now;
    wire_begin(udp->socket.wire, now);
    if (transport->is_server) {
        routes_service(udp->socket.routes, now);
    } else {
        ways_service(udp->socket.ways, now);
        follow_ways(udp);
    }
    drain_socket(udp);
    if (now >= udp->next_watch) {
        udp->next_watch = now + WATCH_INTERVAL_MS * G_TIME_SPAN_MILLISECOND;
        for (size_t i = 0; i < udp->host->peerCount; i++) watch(udp, &udp->slots[i]);
    }
    wire_flush(udp->socket.wire);
}

static bool udp_poll(Transport *transport, TransportEvent *event)
{
    UdpTransport *udp = (UdpTransport *)transport;
    if (!inbox_take(&udp->inbox, event)) return false;
    Slot *slot = slot_of(udp, event->peer);
    if (event->kind == TRANSPORT_PACKET && slot) slot->status.bytes_in += event->size + ENET_OVERHEAD_BYTES;
    if (event->kind == TRANSPORT_DISCONNECTED) {
        udp->peers->pdata[event->peer] = NULL;
        udp->peer_count -= transport->is_server;
    }
    return true;
}

static void on_packet_freed(ENetPacket *packet)
{
    Slot *slot = packet->userData;
    slot->status.queued_bytes -= packet->dataLength;
    slot->queued_messages--;
}

static bool udp_queue(Transport *transport, int peer, const OutgoingMessage *message)
{
    UdpTransport *udp = (UdpTransport *)transport;
    Slot *slot = slot_of(udp, peer);
    if (slot && slot->state == SLOT_UNFIT) fail_as_unfit(udp, slot);
    if (!slot || slot->state != SLOT_OPEN) return false;
    bool reliable = message->channel != CHANNEL_UNRELIABLE;
    size_t limit = transport->is_server ? TO_CLIENT_QUEUE_BYTES : TO_SERVER_QUEUE_BYTES;
    if (reliable &&
        (slot->status.queued_bytes + message->size > limit || slot->queued_messages >= QUEUE_MESSAGES)) {
        fail(udp, slot, DISCONNECT_STALLED,
             g_strdup_printf("%s is not taking what is sent to it", name_of(udp, slot).text));
        return false;
    }

    ENetPacket *packet = enet_packet_create(
        message->data, message->size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (message->write) message->write(message, packet->data);
    slot->status.bytes_out += message->size + ENET_OVERHEAD_BYTES;
    if (reliable) {
        slot->status.queued_bytes += message->size;
        slot->queued_messages++;
        packet->userData = slot;
        packet->freeCallback = on_packet_freed;
    }
    return guard_send(slot->enet, message->channel, packet);
}

static void udp_drop(Transport *transport, int peer, DropManner manner, uint32_t code)
{
    UdpTransport *udp = (UdpTransport *)transport;
    inbox_forget_packets(&udp->inbox, peer);
    Slot *slot = slot_of(udp, peer);
    if (!slot) return;
    report_end(udp, slot, DISCONNECT_CLOSED, "the connection was closed", 0);
    if (manner == DROP_POLITELY && slot->state == SLOT_OPEN) {
        enter(udp, slot, SLOT_LEAVING);
    } else if (code != 0) {
        enet_peer_disconnect(slot->enet, code);
        enter(udp, slot, SLOT_REFUSED);
    } else {
        if (manner != DROP_AT_ONCE) enet_peer_disconnect_now(slot->enet, 0);
        release(udp, slot);
    }
}

static PeerStatus udp_status(const Transport *transport, int peer)
{
    const Slot *slot = slot_of((const UdpTransport *)transport, peer);
    if (!slot || slot->state != SLOT_OPEN) return (PeerStatus){0};
    PeerStatus status = slot->status;
    status.round_trip_ms = (int)slot->enet->roundTripTime;
    status.is_relayed = is_relayed((const UdpTransport *)transport, slot);
    return status;
}

static void udp_set_key(Transport *transport, int peer, const ProofKey *key)
{
    const UdpTransport *udp = (const UdpTransport *)transport;
    const Slot *slot = slot_of(udp, peer);
    if (!slot) return;
    if (transport->is_server)
        routes_set_key(udp->socket.routes, slot->enet->incomingPeerID, key);
    else
        ways_set_key(udp->socket.ways, slot->enet->outgoingPeerID, key);
}

static void udp_join_wait(const Transport *transport, TransportWait *wait)
{
    const UdpTransport *udp = (const UdpTransport *)transport;
    g_assert(wait->socket_count < WAIT_SOCKETS_MAX);
    wait->sockets[wait->socket_count++] = wire_socket(udp->socket.wire);
    wait->has_event |= udp->inbox.waiting.length > 0;
    int extra = udp->peer_count * KERNEL_BYTES_PER_PEER / MAX(udp->socket_bytes, 1);
    wait->extra_services = MAX(wait->extra_services, extra);
}

static bool any_lingers(const UdpTransport *udp)
{
    for (size_t i = 0; i < udp->host->peerCount; i++)
        if (is_lingering(&udp->slots[i])) return true;
    return false;
}

static void udp_destroy(Transport *transport)
{
    UdpTransport *udp = (UdpTransport *)transport;
    udp_flush(transport);
    int64_t give_up = clock_now() + LINGER_MS * G_TIME_SPAN_MILLISECOND;
    while (transport->is_server && any_lingers(udp) && clock_now() < give_up) {
        clock_sleep(LINGER_STEP_MS * G_TIME_SPAN_MILLISECOND);
        wire_begin(udp->socket.wire, udp->now);
        drain_socket(udp);
        wire_flush(udp->socket.wire);
    }
    for (size_t i = 0; i < udp->host->peerCount; i++) {
        Slot *slot = &udp->slots[i];
        /* ENet's disconnect would make the other side discard a goodbye that it has not read yet. */
        if (slot->state != SLOT_FREE && slot->state != SLOT_LEAVING) enet_peer_disconnect_now(slot->enet, 0);
    }
    enet_host_destroy(udp->host);
    g_clear_pointer(&udp->socket.routes, routes_destroy);
    g_clear_pointer(&udp->socket.ways, ways_destroy);
    wire_close(udp->socket.wire);
    inbox_clear(&udp->inbox);
    g_ptr_array_unref(udp->peers);
    g_free(udp->slots);
    g_free(udp);
}

static UdpTransport *udp_new(EnetSocket socket, int slots)
{
    static const TransportCalls calls = {udp_service, udp_poll,      udp_queue,   udp_flush,  udp_drop,
                                         udp_status,  udp_join_wait, udp_destroy, udp_set_key};
    UdpTransport *udp = g_new(UdpTransport, 1);
    *udp = (UdpTransport){{&calls, socket.routes != NULL},
                          socket,
                          .slots = g_new(Slot, slots),
                          g_ptr_array_new(),
                          .socket_bytes =
                              socket.routes ? socket_receive_buffer_bytes(wire_socket(socket.wire)) : 0,
                          .next_watch = INT64_MIN};
    udp->host = enet_socket_make_host(&udp->socket, (size_t)slots);
    guard_limit_host(udp->host, udp->transport.is_server);
    for (int i = 0; i < slots; i++) udp->slots[i] = (Slot){&udp->host->peers[i], .peer = -1};
    return udp;
}

Transport *udp_transport_listen(Wire *wire, int slots, const PublicKey *key, Registration *registration)
{
    return &udp_new((EnetSocket){wire, routes_create(wire, slots, key, registration)}, slots)->transport;
}

Transport *udp_transport_connect(const ServerAddress *server, uint32_t code, const BadLink *bad_link,
                                 Error *error)
{
    Wire *wire = wire_open((SocketAddress){IP_ANY}, 1, bad_link, error);
    if (wire) return udp_transport_connect_over(wire, server, code);
    error_wrap(error, "cannot open a UDP socket");
    return NULL;
}

size_t udp_transport_held_bytes(const Transport *transport)
{
    const Slot *slot = ((const UdpTransport *)transport)->slots;
    return slot->status.queued_bytes + slot->enet->totalWaitingData;
}

Transport *udp_transport_connect_over(Wire *wire, const ServerAddress *server, uint32_t code)
{
    UdpTransport *udp = udp_new((EnetSocket){wire, .ways = ways_create(wire, server)}, 1);
    udp->server_name = host_port_text(server->hosts);
    udp->code = code;
    udp->slots[0] = (Slot){udp->host->peers, peers_add(udp->peers, udp->slots), SLOT_RESOLVING, INT64_MAX};
    return &udp->transport;
}
