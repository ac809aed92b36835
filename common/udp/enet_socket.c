#include "common/udp/enet_socket.h"

#include "common/net/packet_pool.h"
#include "common/platform/clock.h"
#include "common/secure/secure.h"
#include "common/udp/enet_guard.h"

#include <sodium.h>

enum {
    OUR_SOCKET = 0x7ffffffe,
    SPARE_SLOTS_PER_ADDRESS = 4, /* in which to tell it that it has too many */
};

G_STATIC_ASSERT(DATAGRAM_BYTES_MAX + sizeof(RelayHeader) + sizeof(WireAddress) <= DATAGRAM_ROOM);
G_STATIC_ASSERT(ENET_PROTOCOL_HEADER_FLAG_COMPRESSED >> 8 == CONTROL_RELAYED);

/* ENet passes these calls no context, but only ever addresses that lie inside its host or its peer. */
#define OWNER_OF(Type, field, pointer) ((Type *)(void *)((char *)(pointer)-offsetof(Type, field)))

/* With no compressor, ENet leaves its context alone. */
static EnetSocket *socket_of(const ENetHost *host)
{
    return host->compressor.context;
}

ENetHost *enet_socket_make_host(EnetSocket *socket, size_t slots)
{
    static gsize is_initialised;
    if (g_once_init_enter(&is_initialised)) {
        enet_initialize_with_callbacks(ENET_VERSION, &(ENetCallbacks){packet_pool_take, packet_pool_return});
        g_once_init_leave(&is_initialised, true);
    }
    ENetHost *host = enet_host_create(NULL, slots, CHANNEL_COUNT, 0, 0);
    if (host->socket != OUR_SOCKET)
        g_error("this libenet keeps its socket calls to itself: see docs/building.md");
    socket->naming_secret = proof_key_generate();
    host->compressor.context = socket;
    host->duplicatePeers = 0; /* nobody may call a client */
    return host;
}

/* Receiving */

/* ENet counts callers by `host`, and tells a repeated call from a new one by that and `port`. */
static ENetAddress name_caller(const EnetSocket *socket, const Route *route)
{
    Ip subscriber = ip_subscriber(route->guest.ip);
    WireAddress whole = address_to_wire(route->guest);
    ENetAddress name;
    memcpy(&name.host, proof_of(&socket->naming_secret, &subscriber, sizeof subscriber).bytes,
           sizeof name.host);
    memcpy(&name.port, proof_of(&socket->naming_secret, &whole, sizeof whole).bytes, sizeof name.port);
    name.host >>= 1; /* never the broadcast address, which ENet lets anyone speak for */
    return name;
}

/* ENet will give it the first free slot, unless it refuses it. */
static bool take_call(ENetHost *host, const Route *route)
{
    const EnetSocket *socket = socket_of(host);
    size_t slot = 0;
    while (slot < host->peerCount && host->peers[slot].state != ENET_PEER_STATE_DISCONNECTED) slot++;
    if (slot == host->peerCount) return false;
    routes_open(socket->routes, (int)slot, route);
    host->receivedAddress = name_caller(socket, route);
    host->duplicatePeers = ip_is_loopback(route->guest.ip)
                               ? ENET_PROTOCOL_MAXIMUM_PEER_ID
                               : CONNECTIONS_PER_ADDRESS + SPARE_SLOTS_PER_ADDRESS;
    return true;
}

static bool take_from_guest(ENetHost *host, const Datagram *datagram, Payload *payload)
{
    Routes *routes = socket_of(host)->routes;
    Route route;
    if (!routes_receive(routes, datagram, &route, payload) || !guard_accepts(payload->data, payload->size))
        return false;
    size_t slot = (size_t)(payload->data[0] << 8 | payload->data[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (slot == ENET_PROTOCOL_MAXIMUM_PEER_ID) return take_call(host, &route);
    if (slot >= host->peerCount || !routes_admit(routes, (int)slot, &route)) return false;
    host->receivedAddress = host->peers[slot].address;
    return true;
}

static bool take_from_server(ENetHost *host, const Datagram *datagram, Payload *payload)
{
    host->receivedAddress = SERVER_BEHIND_WAYS;
    return ways_receive(socket_of(host)->ways, datagram, payload) &&
           guard_accepts(payload->data, payload->size);
}

int enet_socket_receive(G_GNUC_UNUSED ENetSocket handle, ENetAddress *address, ENetBuffer *buffers,
                        G_GNUC_UNUSED size_t count)
{
    ENetHost *host = OWNER_OF(ENetHost, receivedAddress, address);
    const EnetSocket *socket = socket_of(host);
    Payload payload;
    for (const Datagram *datagram; (datagram = wire_receive(socket->wire));) {
        if (!(socket->routes ? take_from_guest : take_from_server)(host, datagram, &payload)) continue;
        memcpy(buffers->data, payload.data, payload.size);
        return (int)payload.size;
    }
    return 0;
}

/* Sending */

int enet_socket_send(G_GNUC_UNUSED ENetSocket handle, const ENetAddress *address, const ENetBuffer *buffers,
                     size_t count)
{
    const ENetPeer *peer = OWNER_OF(ENetPeer, address, address);
    const EnetSocket *socket = socket_of(peer->host);
    size_t size = 0;
    for (size_t i = 0; i < count; i++) size += buffers[i].dataLength;
    if (size > DATAGRAM_BYTES_MAX)
        return 0; /* a caller asked for larger ones, and has not been adopted yet */
    Datagram *datagram =
        socket->routes ? routes_queue(socket->routes, peer->incomingPeerID) : ways_queue(socket->ways);
    for (size_t i = 0; datagram && i < count; i++)
        datagram_append(datagram, buffers[i].data, buffers[i].dataLength);
    return (int)size;
}

/* The rest of what ENet asks of a system. It is never told to bind or to wait. */

int enet_initialize(void)
{
    return 0;
}

enet_uint32 enet_time_get(void)
{
    return (enet_uint32)(clock_now() / G_TIME_SPAN_MILLISECOND);
}

enet_uint32 enet_host_random_seed(void)
{
    return randombytes_random();
}

ENetSocket enet_socket_create(G_GNUC_UNUSED ENetSocketType type)
{
    return OUR_SOCKET;
}

int enet_socket_set_option(G_GNUC_UNUSED ENetSocket handle, G_GNUC_UNUSED ENetSocketOption option,
                           G_GNUC_UNUSED int value)
{
    return 0;
}

void enet_socket_destroy(G_GNUC_UNUSED ENetSocket handle)
{
}

int enet_socket_bind(G_GNUC_UNUSED ENetSocket handle, G_GNUC_UNUSED const ENetAddress *address)
{
    g_assert_not_reached();
}

int enet_socket_get_address(G_GNUC_UNUSED ENetSocket handle, G_GNUC_UNUSED ENetAddress *address)
{
    g_assert_not_reached();
}

int enet_socket_wait(G_GNUC_UNUSED ENetSocket handle, G_GNUC_UNUSED enet_uint32 *condition,
                     G_GNUC_UNUSED enet_uint32 timeout)
{
    g_assert_not_reached();
}
