#include "common/net/relay.h"

#include "common/net/inbox.h"

enum { TO_SERVER, TO_CLIENT };
enum { DATAGRAMS_MAX = 4096 }; /* on their way, and read in one pump */

struct Relay {
    const BadLink *link;
    Random random;
    ENetSocket socket;
    ENetAddress ends[2];
    Inbox travelling; /* an event's peer is the end that it goes to */
    int64_t now;
};

Relay *relay_new(const BadLink *link, Error *error)
{
    ENetSocket socket = udp_open((ENetAddress){ENET_HOST_ANY}, error);
    if (socket == ENET_SOCKET_NULL) return NULL;
    Relay *relay = g_new(Relay, 1);
    *relay = (Relay){link, {link->seed}, socket};
    return relay;
}

ENetAddress relay_aim(Relay *relay, ENetAddress server)
{
    if (!relay) return server;
    relay->ends[TO_SERVER] = server;
    ENetAddress own;
    enet_socket_get_address(relay->socket, &own);
    return (ENetAddress){LOOPBACK_HOST, own.port};
}

static bool is_same(ENetAddress a, ENetAddress b)
{
    return a.host == b.host && a.port == b.port;
}

static void take_in(Relay *relay, ENetAddress from, const uint8_t *data, size_t size)
{
    bool from_server = is_same(from, relay->ends[TO_SERVER]);
    if (!from_server && relay->ends[TO_CLIENT].port == 0 && ip_is_loopback(from.host))
        relay->ends[TO_CLIENT] = from;
    if (!from_server && !is_same(from, relay->ends[TO_CLIENT])) return;

    int64_t delay;
    if (!bad_link_carries(relay->link, &relay->random, &delay) || relay->link->outage) return;
    TransportEvent datagram = {TRANSPORT_PACKET, from_server ? TO_CLIENT : TO_SERVER, .data = data,
                               .size = size};
    if (relay->travelling.waiting.length < DATAGRAMS_MAX)
        inbox_add_due(&relay->travelling, &datagram, relay->now + delay);
}

static void pass_on(Relay *relay, int64_t until)
{
    for (TransportEvent datagram; inbox_take_due(&relay->travelling, &datagram, until);)
        if (!relay->link->outage)
            udp_send(relay->socket, relay->ends[datagram.peer], datagram.data, datagram.size);
}

void relay_pump(Relay *relay, int64_t now)
{
    if (!relay) return;
    relay->now = now;
    for (int i = 0; i < DATAGRAMS_MAX; i++) {
        uint8_t data[ENET_PROTOCOL_MAXIMUM_MTU];
        ENetAddress from;
        int size = udp_receive(relay->socket, &from, data, sizeof data);
        if (size == 0) break;
        if (size > 0) take_in(relay, from, data, (size_t)size);
    }
    pass_on(relay, now);
}

void relay_free(Relay *relay)
{
    if (!relay) return;
    relay_pump(relay, relay->now);
    pass_on(relay, INT64_MAX);
    enet_socket_destroy(relay->socket);
    g_free(relay);
}
