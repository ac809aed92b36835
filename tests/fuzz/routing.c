/* Datagrams to the routes of a server, which has one connection, and to the ways of its client. */
#include "common/routing/routes.h"
#include "common/routing/ways.h"
#include "tests/fuzz/fuzz.h"

enum { TO_CLIENT = 1, FROM_ELSEWHERE = 2, PROVEN = 4, SLOTS = 2 };

static const ProofKey KEY = {{7}};

static void prove(Datagram *datagram)
{
    Control control;
    if (!control_read((Payload){datagram->data, datagram->size}, &control)) return;
    control.token = token_of_key(&KEY);
    control_prove(&control, &KEY);
    memcpy(datagram->data, &control, sizeof control);
}

void fuzz_one(const uint8_t *data, size_t size)
{
    Error error;
    ServerAddress address = {0};
    Wire *wire = wire_listen("127.0.0.1", 0, 1, address.hosts, &error);
    if (!wire) g_error("%s", error.text);
    uint16_t port = address.hosts->port;
    Routes *routes = routes_create(wire, SLOTS, &(PublicKey){{9}}, NULL);
    Ways *ways = ways_create(wire, &address);
    int64_t now = 0;
    ways_service(ways, now);
    routes_open(routes, 0, &(Route){{IP_LOOPBACK_V4, port}});
    routes_set_key(routes, 0, &KEY);
    ways_set_key(ways, 0, &KEY);

    Frame frame;
    for (Bytes input = {data, size}; frame_take(&input, &frame); now += 300 * G_TIME_SPAN_MILLISECOND) {
        Datagram datagram = {{IP_V4(127, 0, 0, frame.flags & FROM_ELSEWHERE ? 2 : 1), port}};
        datagram_append(&datagram, frame.packet.data, MIN(frame.packet.size, DATAGRAM_ROOM));
        if (frame.flags & PROVEN) prove(&datagram);
        ways_service(ways, now);
        Payload payload;
        if (frame.flags & TO_CLIENT)
            ways_receive(ways, &datagram, &payload);
        else
            routes_receive(routes, &datagram, &(Route){0}, &payload);
        /* Without a cookie, not even the key moves a connection. */
        g_assert(ip_equal(routes_find(routes, 0)->guest.ip, IP_LOOPBACK_V4));
    }
    ways_destroy(ways);
    routes_destroy(routes);
    wire_close(wire);
}

void fuzz_make_seeds(void)
{
    g_autoptr(GByteArray) input = g_byte_array_new();
    for (int flags = 0; flags < 2 * PROVEN; flags++) {
        for (int type = CONTROL_RELAYED; type <= CONTROL_INTRODUCE; type++)
            frame_append(input, (uint8_t)flags, &(Control){(uint8_t)type, CONTROL_VERSION, 1, .number = 1},
                         sizeof(Control));
        fuzz_offer(input->data, input->len);
        g_byte_array_set_size(input, 0);
    }
}
