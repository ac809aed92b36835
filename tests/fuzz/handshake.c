/* What arrives before there are keys: a bare carrier talks to a real server, or answers a real client. */
#include "common/udp/remote.h"
#include "common/udp/udp_transport.h"
#include "tests/fuzz/fuzz.h"

enum { ANSWERS_A_CLIENT = 0x80, ROUNDS = 3, FRAMES_MAX = 8 };

typedef struct {
    Transport *real, *bare;
    bool is_connected;
    GByteArray *heard; /* as frames */
} Pair;

static void pump(Pair *pair)
{
    for (int round = 0; round < ROUNDS; round++) {
        transport_service(pair->bare, g_get_monotonic_time());
        for (TransportEvent event; transport_poll(pair->bare, &event);) {
            pair->is_connected |= event.kind == TRANSPORT_CONNECTED;
            if (event.kind == TRANSPORT_PACKET)
                frame_append(pair->heard, event.channel, event.data, event.size);
        }
        transport_flush(pair->bare);
        transport_service(pair->real, g_get_monotonic_time());
        /* Nothing that a fuzzer makes up can prove a key. */
        for (TransportEvent event; transport_poll(pair->real, &event);)
            g_assert(event.kind == TRANSPORT_DISCONNECTED);
        transport_flush(pair->real);
    }
}

static GByteArray *converse(bool answers_a_client, Bytes input)
{
    static const Identity IDENTITY = {{{9}}, {9}};
    Pair pair = {.heard = g_byte_array_new()};
    ServerAddress address = {0};
    Error error;
    if (answers_a_client) {
        Wire *wire = wire_listen("127.0.0.1", 0, 1, address.hosts, &error);
        pair.bare = wire ? udp_transport_listen(wire, 1, &IDENTITY.key, NULL) : NULL;
        pair.real = remote_connect(&(ConnectOptions){&IDENTITY, PROTOCOL_VERSION, address}, &error);
    } else {
        pair.real =
            remote_listen(&(ListenOptions){&IDENTITY, PROTOCOL_VERSION, "127.0.0.1", 0, 1}, &address, &error);
        pair.bare = udp_transport_connect(&address, PROTOCOL_VERSION, NULL, &error);
    }
    if (!pair.real || !pair.bare) g_error("%s", error.text);
    for (int64_t began = g_get_monotonic_time();
         !pair.is_connected && g_get_monotonic_time() - began < G_USEC_PER_SEC;)
        pump(&pair);
    pump(&pair);

    Frame frame;
    for (int count = 0; count < FRAMES_MAX && frame_take(&input, &frame); count++) {
        transport_send(pair.bare, 0, (frame.flags & 3) % CHANNEL_COUNT, frame.packet.data, frame.packet.size);
        pump(&pair);
    }
    transport_refuse(pair.bare, 0, 0);
    pump(&pair);
    transport_destroy(pair.real);
    transport_destroy(pair.bare);
    return pair.heard;
}

void fuzz_one(const uint8_t *data, size_t size)
{
    if (size > 0) g_byte_array_unref(converse(data[0] & ANSWERS_A_CLIENT, (Bytes){data, size}));
}

void fuzz_make_seeds(void)
{
    g_autoptr(GByteArray) greeting = converse(true, (Bytes){0});
    g_autoptr(GByteArray) answer = converse(false, (Bytes){greeting->data, greeting->len});
    g_assert(greeting->len > 0 && answer->len > 0);
    fuzz_offer(greeting->data, greeting->len);
    g_byte_array_append(greeting, answer->data, answer->len);
    fuzz_offer(greeting->data, greeting->len);
    answer->data[0] |= ANSWERS_A_CLIENT;
    fuzz_offer(answer->data, answer->len);
}
