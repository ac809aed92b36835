#include "common/routing/wire.h"

#include "common/net/inbox.h"

enum {
    DATAGRAMS_PER_ROUND = 16384,
    SOCKET_BYTES_MIN = 256 * 1024,
    SOCKET_BYTES_PER_PEER = 4096,
    SMALL_BATCH = 8, /* for a client, of which a process may have thousands */
    DELAYED_MAX = 4096,
    DELIVERED_MAX = 256,
};

static const SocketAddress FAR_END = {{{[15] = 1}}, 1};

struct Wire {
    Socket socket;
    int64_t now;
    int batch;
    Datagram *incoming, *outgoing;
    int incoming_count, incoming_next, outgoing_count;
    int reads_left; /* 0 once the socket has been found empty */
    bool is_over;

    const BadLink *bad_link;
    Random random;
    Inbox arriving, leaving; /* each packet is a Datagram */

    WireOutput *output; /* in place of the socket */
    void *context;
};

Wire *wire_open(SocketAddress own, int peers, const BadLink *bad_link, Error *error)
{
    Socket socket = udp_open(own, error);
    if (socket == NO_SOCKET) return NULL;
    socket_set_buffers(socket, MAX(SOCKET_BYTES_MIN, peers * SOCKET_BYTES_PER_PEER));
    int batch = peers > 1 ? DATAGRAM_BATCH_MAX : SMALL_BATCH;
    Wire *wire = g_new(Wire, 1);
    *wire =
        (Wire){socket,          .batch = batch,       g_new(Datagram, batch),         g_new(Datagram, batch),
               .is_over = true, .bad_link = bad_link, {bad_link ? bad_link->seed : 0}};
    return wire;
}

Wire *wire_listen(const char *bind, uint16_t port, int peers, HostPort *bound, Error *error)
{
    if (!host_port_parse(bind ? bind : "0.0.0.0", 0, bound, error)) return NULL;
    bool has_port = bound->port;
    bound->port = port;
    IpList found = bind ? ip_resolve(bound->host) : (IpList){{IP_ANY}, 1};
    Wire *wire = NULL;
    if (has_port)
        error_set(error, "give the port with --port");
    else if (!found.count)
        error_set(error, "that is not an address or a known name");
    else
        wire = wire_open((SocketAddress){found.all[0], port}, peers, NULL, error);
    if (wire)
        *bound = host_port_of(bind ? found.all[0] : IP_ANY_V4, socket_address(wire->socket).port);
    else
        error_wrap(error, "cannot listen on %s", host_port_text(bound).text);
    return wire;
}

Wire *wire_open_within(WireOutput *output, void *context)
{
    Wire wire = {NO_SOCKET,        .batch = 1, g_new(Datagram, 1), g_new(Datagram, 1), .is_over = true,
                 .output = output, context};
    return g_memdup2(&wire, sizeof wire);
}

HostPort wire_far_end(void)
{
    return host_port_of(FAR_END.ip, FAR_END.port);
}

void wire_deliver(Wire *wire, const void *data, size_t size)
{
    Datagram datagram = {FAR_END};
    datagram_append(&datagram, data, size);
    if (wire->arriving.waiting.length < DELIVERED_MAX)
        inbox_add_packet(&wire->arriving, 0, CHANNEL_UNRELIABLE, &datagram, offsetof(Datagram, data) + size);
}

Socket wire_socket(const Wire *wire)
{
    return wire->socket;
}

static void delay(Wire *wire, Inbox *delayed, const Datagram *datagram)
{
    int64_t wait;
    if (!bad_link_carries(wire->bad_link, &wire->random, &wait) || wire->bad_link->outage) return;
    TransportEvent event = {TRANSPORT_PACKET, .data = (const uint8_t *)datagram,
                            .size = offsetof(Datagram, data) + datagram->size};
    if (delayed->waiting.length < DELAYED_MAX) inbox_add_due(delayed, &event, wire->now + wait);
}

static bool take_delayed(const Wire *wire, Inbox *delayed, int64_t until, Datagram *datagram)
{
    for (TransportEvent event; inbox_take_due(delayed, &event, until);) {
        if (wire->bad_link && wire->bad_link->outage) continue;
        memcpy(datagram, event.data, event.size);
        return true;
    }
    return false;
}

void wire_begin(Wire *wire, int64_t now)
{
    wire->now = now;
    wire->reads_left = DATAGRAMS_PER_ROUND;
    wire->is_over = false;
}

static const Datagram *read_socket(Wire *wire)
{
    if (wire->incoming_next == wire->incoming_count) {
        if (wire->reads_left <= 0) return NULL;
        wire->incoming_next = 0;
        wire->incoming_count = udp_receive_batch(wire->socket, wire->incoming, wire->batch);
        wire->reads_left = wire->incoming_count < wire->batch ? 0 : wire->reads_left - wire->batch;
        if (wire->incoming_count == 0) return NULL;
    }
    return &wire->incoming[wire->incoming_next++];
}

const Datagram *wire_receive(Wire *wire)
{
    const Datagram *datagram = wire->output ? NULL : read_socket(wire);
    if (wire->bad_link || wire->output) {
        for (; datagram; datagram = read_socket(wire)) delay(wire, &wire->arriving, datagram);
        if (take_delayed(wire, &wire->arriving, wire->now, wire->incoming)) datagram = wire->incoming;
    }
    wire->is_over = !datagram;
    return datagram;
}

bool wire_round_is_over(const Wire *wire)
{
    return wire->is_over;
}

Datagram *wire_queue(Wire *wire, SocketAddress peer, Ip own)
{
    if (wire->outgoing_count == wire->batch) wire_flush(wire);
    Datagram *datagram = &wire->outgoing[wire->outgoing_count++];
    datagram->peer = peer;
    datagram->own = own;
    datagram->size = 0;
    return datagram;
}

void datagram_append(Datagram *datagram, const void *data, size_t size)
{
    g_assert(datagram->size + size <= DATAGRAM_ROOM);
    memcpy(datagram->data + datagram->size, data, size);
    datagram->size += size;
}

static void flush_until(Wire *wire, int64_t until)
{
    int count = wire->outgoing_count;
    wire->outgoing_count = 0;
    if (wire->output) {
        if (count) wire->output(wire->context, wire->outgoing);
        return;
    }
    if (!wire->bad_link) {
        udp_send_batch(wire->socket, wire->outgoing, count);
        return;
    }
    for (int i = 0; i < count; i++) delay(wire, &wire->leaving, &wire->outgoing[i]);
    while (take_delayed(wire, &wire->leaving, until, wire->outgoing))
        udp_send_batch(wire->socket, wire->outgoing, 1);
}

void wire_flush(Wire *wire)
{
    flush_until(wire, wire->now);
}

void wire_close(Wire *wire)
{
    flush_until(wire, INT64_MAX);
    if (!wire->output) socket_close(wire->socket);
    inbox_clear(&wire->arriving);
    inbox_clear(&wire->leaving);
    g_free(wire->incoming);
    g_free(wire->outgoing);
    g_free(wire);
}
