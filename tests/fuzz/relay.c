/* Datagrams to a relay, from a host, a guest or a stranger. A frame's flags say which, what they have proved,
 * and how much time has passed. */
#include "tests/fuzz/fuzz.h"
#include "tests/support/relay_bench.h"

enum { WHO = 3, HOST = 0, GUEST = 1, WITH_PROOFS = 4, SECONDS_SHIFT = 4 };

/* A fuzzer cannot guess these. */
static void fill_in(Datagram *datagram, const RelayUser *user, uint32_t circuit)
{
    if (datagram->data[0] == CONTROL_RELAYED) {
        memcpy(datagram->data, &(RelayHeader){CONTROL_RELAYED, circuit, user->token}, sizeof(RelayHeader));
    } else {
        memcpy(datagram->data + offsetof(Control, cookie), &user->cookie, sizeof(Cookie));
    }
}

void fuzz_one(const uint8_t *data, size_t size)
{
    g_autoptr(RelayBench) bench = relay_bench_new(NULL);
    static RelayUser users[WHO + 1];
    for (uint8_t i = 0; i <= WHO && !users[WHO].address.port; i++)
        users[i] = relay_user((SocketAddress){IP_V4(192, 0, 2, i), 1});
    relay_bench_register(bench, &users[HOST], NULL);
    relay_bench_call(bench, &users[GUEST], &users[HOST]);
    Frame frame;
    for (Bytes input = {data, size}; frame_take(&input, &frame);) {
        int who = frame.flags & WHO;
        Datagram datagram = {users[who].address};
        datagram_append(&datagram, frame.packet.data, MIN(frame.packet.size, DATAGRAM_ROOM));
        if (frame.flags & WITH_PROOFS)
            fill_in(&datagram, &users[who > GUEST ? GUEST : who], users[GUEST].circuit);
        bench->now += (frame.flags >> SECONDS_SHIFT) * G_TIME_SPAN_SECOND;
        relay_sweep(bench->relay, bench->now);
        int count = relay_bench_send(bench, &datagram);
        g_assert(who <= GUEST || count == 0 ||
                 (count == 1 && bench->sent[0].size <= datagram.size &&
                  socket_address_equal(bench->sent[0].peer, datagram.peer)));
    }
}

void fuzz_make_seeds(void)
{
    g_autoptr(GByteArray) input = g_byte_array_new();
    for (int flags = 0; flags < 2 * WITH_PROOFS; flags++) {
        for (int type = CONTROL_RELAYED; type <= CONTROL_INTRODUCE; type++)
            frame_append(input, (uint8_t)flags, &(Control){(uint8_t)type, CONTROL_VERSION}, sizeof(Control));
        fuzz_offer(input->data, input->len);
        g_byte_array_set_size(input, 0);
    }
}
