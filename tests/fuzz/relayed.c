/* What a dishonest relay sends to a host that is registering there, and to a guest who is calling. */
#include "common/routing/routes.h"
#include "common/routing/ways.h"
#include "tests/fuzz/fuzz.h"

enum { TO_GUEST = 1, WITH_TOKEN = 2, SECONDS_SHIFT = 5 };

static void note_token(void *token, const Datagram *datagram)
{
    Control control;
    if (control_read((Payload){datagram->data, datagram->size}, &control) &&
        (control.type == CONTROL_REGISTER || control.type == CONTROL_CALL))
        *(ControlToken *)token = control.token;
}

void fuzz_one(const uint8_t *data, size_t size)
{
    const SocketAddress relay = {IP_V4(192, 0, 2, 1), 1};
    const ServerAddress address = {{{"192.0.2.2", 2}}, {"192.0.2.1", 1}, "21291320f461e24d34e4"};
    ControlToken tokens[2] = {0};
    Wire *wires[] = {wire_open_within(note_token, &tokens[0]), wire_open_within(note_token, &tokens[1])};
    Registration *registration = registration_create(&(Identity){{{9}}, {9}});
    registration_aim(registration, &address.relay, "plum", 2);
    Routes *routes = routes_create(wires[0], 1, &(PublicKey){{9}}, registration);
    Ways *ways = ways_create(wires[1], &address);

    int64_t now = 1;
    Bytes input = {data, size};
    for (Frame frame; frame_take(&input, &frame);
         now += (frame.flags >> SECONDS_SHIFT) * G_TIME_SPAN_SECOND) {
        routes_service(routes, now);
        ways_service(ways, now);
        for (int i = 0; i < 2; i++) wire_flush(wires[i]);
        Datagram datagram = {relay};
        datagram_append(&datagram, frame.packet.data, MIN(frame.packet.size, DATAGRAM_ROOM));
        size_t token_at =
            datagram.data[0] == CONTROL_RELAYED ? offsetof(RelayHeader, token) : offsetof(Control, token);
        if (frame.flags & WITH_TOKEN)
            memcpy(datagram.data + token_at, &tokens[frame.flags & TO_GUEST], sizeof *tokens);
        Payload payload;
        Route route;
        if (frame.flags & TO_GUEST)
            ways_receive(ways, &datagram, &payload);
        else if (routes_receive(routes, &datagram, &route, &payload))
            g_assert(!ip_is_loopback(route.guest.ip));
    }
    g_free(ways_explain_no_answer(ways));
    ways_destroy(ways);
    routes_destroy(routes);
    registration_destroy(registration);
    for (int i = 0; i < 2; i++) wire_close(wires[i]);
}

void fuzz_make_seeds(void)
{
    g_autoptr(GByteArray) input = g_byte_array_new();
    for (int flags = WITH_TOKEN; flags <= (WITH_TOKEN | TO_GUEST); flags++) {
        for (int type = CONTROL_INTRODUCE; type >= CONTROL_RELAYED; type--)
            frame_append(input, (uint8_t)flags,
                         &(Control){(uint8_t)type, CONTROL_VERSION, .number = 1,
                                    .address = {IP_V4(192, 0, 2, 3), 1}, .key = {{9}}},
                         sizeof(Control));
        fuzz_offer(input->data, input->len);
    }
}
